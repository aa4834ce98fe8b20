package dev.diplomat.player;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PostmasterTest {
  private static final Board BOARD = Board.standard();
  private static final Body PEACE = Body.suggest(Terms.nonAggression(FRANCE, ENGLAND));

  private final Postmaster post = Postmaster.of(BOARD);

  @Test
  void deliversOnceToTheRecipientsAndACopyToTheSender() {
    List<Message> sent = post.send(FRANCE, List.of(Draft.to(ENGLAND, PEACE)));

    assertThat(sent).singleElement().extracting(Message::sender).isEqualTo(FRANCE);
    assertThat(post.collect(ENGLAND)).isEqualTo(sent);
    assertThat(post.collect(ENGLAND)).isEmpty();
    assertThat(post.collect(GERMANY)).isEmpty();
    Turn turn = Turn.builder(BOARD.start(), FRANCE).inbox(post.collect(FRANCE)).build();
    assertThat(turn.sent()).isEqualTo(sent);
    assertThat(turn.inbox()).isEmpty();
  }

  @Test
  void aReplyGoesToAllOtherParties() {
    Message offer = post.send(FRANCE, List.of(Draft.to(List.of(ENGLAND, ITALY), PEACE))).get(0);
    Message reply = post.send(ITALY, List.of(Draft.replyTo(offer, Body.yes(offer)))).get(0);

    assertThat(reply.recipients()).containsExactly(ENGLAND, FRANCE);
  }

  @Test
  void numbersAreUniqueAndTellNothingOfOtherTraffic() {
    Postmaster onlyEnglands = Postmaster.of(BOARD);
    Random random = new Random(1);
    List<Message> all = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      Power sender = BOARD.powers().get(random.nextInt(7));
      List<Power> to =
          BOARD.powers().stream().filter(it -> !it.equals(sender) && random.nextBoolean()).toList();
      List<Draft> drafts = List.of(to.isEmpty() ? Draft.toAll(PEACE) : Draft.to(to, PEACE));
      all.addAll(post.send(sender, drafts));
      if (to.isEmpty() || to.contains(ENGLAND) || sender.equals(ENGLAND)) {
        onlyEnglands.send(sender, drafts);
      }
    }

    assertThat(all).map(Message::number).doesNotHaveDuplicates();
    assertThat(post.collect(ENGLAND)).isNotEmpty().isEqualTo(onlyEnglands.collect(ENGLAND));
  }

  @Test
  void numberingGoesOnFromRememberedMail() {
    List<Draft> drafts =
        List.of(Draft.to(ENGLAND, PEACE), Draft.to(List.of(ENGLAND, ITALY), PEACE));
    Postmaster successor = Postmaster.of(BOARD);
    successor.remember(post.send(FRANCE, drafts));

    assertThat(successor.collect(ENGLAND)).isEmpty();
    assertThat(successor.send(FRANCE, drafts)).isEqualTo(post.send(FRANCE, drafts));
  }

  @Test
  void oneBadDraftSendsNothingAndUsesNoNumber() {
    Draft good = Draft.to(ENGLAND, PEACE);
    for (Draft bad :
        List.of(
            Draft.to(FRANCE, PEACE),
            Draft.to(Power.of("SPAIN"), PEACE),
            Draft.to(ITALY, Body.text("x".repeat(70_000))))) {
      assertThatIllegalArgumentException().isThrownBy(() -> post.send(FRANCE, List.of(good, bad)));
    }

    assertThat(post.collect(ENGLAND)).isEmpty();
    assertThat(post.send(FRANCE, List.of(good)))
        .isEqualTo(Postmaster.of(BOARD).send(FRANCE, List.of(good)));
  }

  @Test
  void keepsToThePressLevel() {
    Postmaster ten = Postmaster.of(BOARD, PressLevel.daide(10));
    List<Draft> peace = List.of(Draft.to(ENGLAND, PEACE));

    assertThat(ten.send(FRANCE, peace)).hasSize(1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ten.send(FRANCE, List.of(Draft.toAll(Body.text("hello")))))
        .withMessageContaining("DAIDE level 10");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Postmaster.of(BOARD, PressLevel.daide(0)).send(FRANCE, peace))
        .withMessageContaining("no press");
  }
}
