package dev.diplomat.language;

import static dev.diplomat.language.TalkScenes.FRANCE_TO_ENGLAND;
import static dev.diplomat.language.TalkScenes.formal;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A person plays France, and writes to a program that plays England. */
class ConversationTest {
  private static final Phase NOW = Phase.spring(1902);
  private static final Body ZONE = formal("I suggest England and France will not enter ENG");
  private static final Body SUPPORT = formal("I suggest France will help England to attack BEL");

  private final List<Remark> remarks = new ArrayList<>();
  private Conversation conversation = Conversation.standard();

  private Conversation.Heard write(String text) {
    Conversation.Heard heard = conversation.hear(text, FRANCE_TO_ENGLAND.withEarlier(remarks));
    if (heard.bodies().isEmpty()) {
      remarks.add(Remark.of(FRANCE, NOW, text));
    }
    heard
        .bodies()
        .forEach(
            body ->
                remarks.add(Remark.of(NOW, new Message(remarks.size(), FRANCE, ENGLAND, body))));
    heard.reply().ifPresent(reply -> remarks.add(Remark.of(ENGLAND, NOW, reply)));
    return heard;
  }

  private void offer(Body body) {
    remarks.add(Remark.of(NOW, new Message(remarks.size(), ENGLAND, FRANCE, body)));
  }

  @Test
  void whatABareOkAcceptsIsSaidBackAndCanBeTakenBack() {
    offer(ZONE);
    Conversation.Heard heard = write("ok");
    assertThat(heard.bodies()).containsExactly(Body.yes(ZONE));
    assertThat(heard.reply().orElseThrow()).contains("agreed", "English Channel");

    assertThat(write("no wait").bodies())
        .containsExactly(formal("I cancel (England and France will not enter ENG)"));
  }

  @Test
  void sayingTheDealAgainIsNoSecondOffer() {
    offer(ZONE);
    assertThat(write("Yes, let's keep the channel empty").bodies()).containsExactly(Body.yes(ZONE));
  }

  @Test
  void ofTwoOffersOkAcceptsNeitherUntilItIsClearWhich() {
    offer(ZONE);
    offer(SUPPORT);
    Conversation.Heard heard = write("ok");
    assertThat(heard.bodies()).isEmpty();
    assertThat(heard.reply().orElseThrow()).startsWith("Do you mean").contains("Belgium");

    assertThat(write("yes").bodies()).containsExactly(Body.yes(SUPPORT));
  }

  @Test
  void anAnswerMayNameItsOffer() {
    offer(ZONE);
    offer(SUPPORT);
    assertThat(write("Yes to the DMZ. No to Belgium.").bodies())
        .containsExactly(Body.yes(ZONE), Body.no(SUPPORT));
  }

  @Test
  void aDoubtfulOfferCountsOnlyOnceItIsConfirmed() {
    conversation =
        Conversation.of(
            (text, context) -> text.equals("mumble") ? List.of(new Reading(ZONE, 0.6)) : List.of(),
            Voice.standard());
    assertThat(write("mumble").bodies()).isEmpty();
    assertThat(write("no").bodies()).isEmpty();
    assertThat(write("yes").bodies()).isEmpty();

    write("mumble");
    assertThat(write("yes").bodies()).containsExactly(ZONE);
  }

  @Test
  void okToNewsOrToAnOldOfferAgreesToNothing() {
    offer(formal("I think Germany is disloyal"));
    assertThat(write("ok").bodies()).isEmpty();
    remarks.clear();
    remarks.add(Remark.of(Phase.fall(1901), new Message(1, ENGLAND, FRANCE, ZONE)));
    assertThat(write("ok").bodies()).isEmpty();
  }

  @Test
  void smallTalkGetsOneAnswerAPhase() {
    assertThat(write("Hello and good luck!").reply().orElseThrow()).contains("France");
    assertThat(write("lovely weather"))
        .isEqualTo(new Conversation.Heard(List.of(), Optional.empty()));
  }

  @Test
  void itSaysThatItIsAProgram() {
    write("hi");
    for (String question :
        List.of("are you a bot?", "r u human", "Am I talking to a real person?")) {
      assertThat(write(question).reply().orElseThrow()).contains("program, not a person");
    }
  }

  @Test
  void repliesRunOut() {
    long replies =
        Stream.generate(() -> write("are you a bot? what's the plan?"))
            .limit(40)
            .filter(it -> it.reply().isPresent())
            .count();
    assertThat(replies).isBetween(1L, 12L);
  }
}
