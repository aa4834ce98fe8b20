package dev.diplomat.session;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.session.Sessions.PEACE;
import static dev.diplomat.session.Sessions.START;
import static dev.diplomat.session.Sessions.after;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.diplomat.language.Body;
import dev.diplomat.language.Conversation;
import dev.diplomat.language.Interpreter;
import dev.diplomat.language.Message;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Draft;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.session.Receipt.Status;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SessionMailTest {
  private static final Mail OFFER = Mail.of(ENGLAND, PEACE.toString());
  private static final Body ATTACK = Body.suggest(Terms.attack(FRANCE, Province.of("BUR")));

  private final Sessions.Spy spy = new Sessions.Spy();
  private final Session france = spy.seat(START);

  private static List<Body> formal(List<Letter> letters) {
    return letters.stream().flatMap(letter -> letter.formal().stream()).toList();
  }

  @Test
  void anAnswerQuotesWhatItAnswersAndGoesToAllWhoGotThat() {
    Receipt receipt = france.receive(OFFER.to(List.of(FRANCE, GERMANY)));
    assertThat(receipt.read()).containsExactly(PEACE);
    assertThat(formal(receipt.letters())).containsExactly(Body.yes(PEACE));
    assertThat(receipt.letters().get(0).to()).containsExactly(ENGLAND, GERMANY);
    assertThat(spy.turns).singleElement().matches(turn -> !turn.hasRounds());
  }

  @Test
  void readsDaide() {
    assertThat(france.receive(Mail.of(ENGLAND, "PRP (PCE (ENG FRA))")).read())
        .containsExactly(PEACE);
  }

  @Test
  void theSameWordsTwiceAreOneLetterInAPhaseAndTwoInTwo() {
    france.receive(OFFER);
    String once = france.save();
    assertThat(france.receive(OFFER))
        .isEqualTo(new Receipt(Status.REPEATED, List.of(PEACE), List.of()));
    assertThat(france.save()).isEqualTo(once);
    france.played(List.of(), after(START));
    assertThat(france.receive(OFFER).status()).isEqualTo(Status.READ);
  }

  @Test
  void anIdTellsARepeatInAnyPhaseAndNewMailInOldWords() {
    france.receive(OFFER.withId("1"));
    assertThat(france.receive(OFFER.withId("2")).letters()).isNotEmpty();
    france.played(List.of(), after(START));
    assertThat(france.receive(OFFER.withId("1")).status()).isEqualTo(Status.REPEATED);
  }

  @Test
  void anOfferInWinterIsAnsweredInSpringEvenAfterTheOrders() {
    Position winter = after(after(START, "A MAR - SPA"));
    Session session = spy.seat(winter);
    Receipt receipt = session.receive(OFFER);
    assertThat(receipt.status()).isEqualTo(Status.HELD);
    assertThat(receipt.read()).containsExactly(PEACE);
    assertThat(formal(session.talk())).isEmpty();
    session.played(List.of(), after(winter));
    session.orders();
    assertThat(formal(session.talk())).containsExactly(Body.yes(PEACE));
  }

  @Test
  void aYesInWinterReachesTheSpringOrdersWithoutAnyTalk() {
    Position winter = after(after(START, "A MAR - SPA"));
    Session session = spy.seat(winter);
    session.receive(ENGLAND, Body.yes(PEACE).toString());
    session.played(List.of(), after(winter));
    session.orders();
    assertThat(spy.heard()).containsExactly(Body.yes(PEACE));
  }

  @Test
  void lateMailKeepsOnlyWhatOutlastsItsSeason() {
    france.played(List.of(), after(START));
    Phase spring = Phase.spring(1901);
    Receipt spent = france.receive(Mail.of(ENGLAND, ATTACK.toString()).writtenIn(spring));
    assertThat(spent.letters()).singleElement().asString().contains("after Spring 1901");
    france.receive(OFFER.writtenIn(spring));
    assertThat(spy.heard()).containsExactly(PEACE);
  }

  @Test
  void ordersStandUntilMailComes() {
    spy.orders = List.of("A PAR - BUR");
    france.orders();
    spy.orders = List.of("A PAR - PIC");
    assertThat(france.orders()).hasToString("[A PAR - BUR]");
    france.receive(OFFER);
    assertThat(france.orders()).hasToString("[A PAR - PIC]");
  }

  @Test
  void talkRepeatsNothingAndThePlayerSeesItsOwnCopy() {
    spy.unasked = List.of(Draft.to(ENGLAND, PEACE), Draft.toAll(Body.text("Hello")));
    List<Letter> letters = france.talk();
    assertThat(formal(letters)).containsExactly(PEACE);
    assertThat(letters.get(1).text()).isEqualTo("Hello");
    assertThat(letters.get(1).to()).hasSize(6);
    assertThat(france.talk()).isEmpty();
    assertThat(spy.turns.get(1).sent()).hasSize(2);
  }

  @Test
  void anAnswerByAForeignNumberIsTakenForTheOnlyOffer() {
    spy.unasked = List.of(Draft.to(ENGLAND, PEACE));
    france.talk();
    Body yes = Body.yes(new Message(4711, FRANCE, ENGLAND, PEACE));
    france.receive(ENGLAND, yes.toString());
    assertThat(spy.heard()).containsExactly(Body.yes(PEACE));
  }

  @Test
  void aFloodFromOnePowerIsCutOffAndCostsTheOthersNothing() {
    for (int i = 0; i < 200; i++) {
      assertThat(france.receive(OFFER.withId("id" + i)).status()).isEqualTo(Status.READ);
    }
    assertThat(spy.heard()).hasSize(3);
    assertThat(france.receive(OFFER.withId("more")).status()).isEqualTo(Status.OVER_LIMIT);
    assertThat(formal(france.receive(GERMANY, ATTACK.toString()))).hasSize(1);
    assertThat(Session.load(france.save(), spy.factory()).save()).isEqualTo(france.save());
  }

  @Test
  void refusesMailThatIsNotForThisSeatOrPhase() {
    Map.of(
            Mail.of(FRANCE, "hi"), "whom this session plays",
            Mail.of(Power.of("SPAIN"), "hi"), "SPAIN is no power",
            OFFER.to(List.of(GERMANY)), "not to FRANCE",
            OFFER.writtenIn(Phase.fall(1901)), "still in S1901M")
        .forEach(
            (mail, cause) ->
                assertThatIllegalArgumentException()
                    .isThrownBy(() -> france.receive(mail))
                    .withMessageContaining(cause));
  }

  @Test
  void aCallThatThrowsChangesNothing() {
    String before = france.save();
    france.using(
        Conversation.of(
            Interpreter.standard(),
            (body, context) -> {
              throw new IllegalStateException("no voice");
            }));
    assertThatIllegalStateException().isThrownBy(() -> france.receive(OFFER));
    assertThat(france.save()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void sevenDiplomatsThatAnswerEachOtherMakeDealsAndFallSilent(boolean inWords) {
    record Posted(Power from, Letter letter) {}
    Map<Power, Session> seats = new TreeMap<>();
    Deque<Posted> post = new ArrayDeque<>();
    for (Power power : START.survivors()) {
      Session session = Session.builder("diplomat:budget=2000", power).seed(5).start(START);
      seats.put(power, session);
      session.talk().forEach(letter -> post.add(new Posted(power, letter)));
    }
    int agreed = 0;
    for (int carried = 0; !post.isEmpty(); carried++) {
      assertThat(carried).isLessThan(200);
      Posted next = post.remove();
      Letter letter = next.letter();
      String text =
          letter.formal().filter(it -> !inWords).map(Body::toString).orElse(letter.text());
      for (Power to : letter.to()) {
        Receipt receipt = seats.get(to).receive(Mail.of(next.from(), text).to(letter.to()));
        receipt.letters().forEach(reply -> post.add(new Posted(to, reply)));
        for (Body body : receipt.read()) {
          agreed += body instanceof Body.Answer answer && answer.positive() ? 1 : 0;
        }
      }
    }
    assertThat(agreed).isPositive();
  }
}
