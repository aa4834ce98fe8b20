package dev.diplomat.player;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class TurnTest {
  private static final Adjudication SPRING =
      Adjudicator.adjudicate(Board.standard().start(), List.of());
  private static final Message OURS = new Message(1, ENGLAND, FRANCE, Body.text("for France"));
  private static final Message THEIRS = new Message(2, ENGLAND, GERMANY, Body.text("secret"));

  private final History history = History.empty().then(SPRING, List.of(OURS, THEIRS));

  @Test
  void aPlayerCannotReachOthersMail() {
    History seen = Turn.builder(SPRING.after(), FRANCE).history(history).build().history();

    assertThat(seen.messages(Phase.spring(1901))).containsExactly(OURS);
    assertThat(seen.seenBy(ENGLAND).messages(Phase.spring(1901))).containsExactly(OURS);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Turn.builder(SPRING.after(), FRANCE).inbox(List.of(THEIRS)))
        .withMessageContaining("not for FRANCE");
  }

  @Test
  void historiesThatBranchDoNotDisturbEachOther() {
    Adjudication held = Adjudicator.adjudicate(SPRING.after(), List.of());
    Adjudication moved =
        Adjudicator.adjudicate(SPRING.after(), List.of(SPRING.after().parseOrder("A PAR - BUR")));
    History one = history.then(held);
    History other = history.then(moved);

    assertThat(one.adjudications()).containsExactly(SPRING, held);
    assertThat(other.adjudications()).containsExactly(SPRING, moved);
    assertThat(history.adjudications()).containsExactly(SPRING);
    assertThatIllegalArgumentException().isThrownBy(() -> one.then(held));
  }

  @Test
  void isEqualByContent() {
    Turn turn =
        Turn.builder(SPRING.after(), FRANCE)
            .history(history)
            .inbox(List.of(OURS))
            .round(2, 0)
            .press(PressLevel.daide(20))
            .deadline(Instant.EPOCH)
            .build();

    assertThat(turn.toBuilder().build()).isEqualTo(turn).hasSameHashCodeAs(turn);
    assertThat(turn.toBuilder().history(History.empty()).build()).isNotEqualTo(turn);
  }

  @Test
  void refusesAPowerThatIsNotOnTheBoard() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Turn.of(SPRING.after(), Power.of("SPAIN")))
        .withMessageContaining("no power SPAIN");
  }
}
