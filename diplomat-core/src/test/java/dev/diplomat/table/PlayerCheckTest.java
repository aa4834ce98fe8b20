package dev.diplomat.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.diplomat.bots.Bots;
import dev.diplomat.language.Body;
import dev.diplomat.player.Draft;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class PlayerCheckTest {
  private static PlayerCheck check(Function<Seat, Player> maker) {
    return PlayerCheck.of(PlayerFactory.of("mine", maker));
  }

  @Test
  void theBaselinesPass() {
    for (PlayerFactory bot : List.of(Bots.hold(), Bots.random(), Bots.dumbBot())) {
      assertThat(PlayerCheck.of(bot).problems()).as(bot.name()).isEmpty();
    }
  }

  @Test
  void aPlayerMayQuoteNonsenseToRefuseIt() {
    Player refuser =
        new Player() {
          @Override
          public List<Order> orders(Turn turn) {
            return List.of();
          }

          @Override
          public List<Draft> negotiate(Turn turn) {
            return turn.inbox().stream()
                .filter(message -> message.body() instanceof Body.Suggestion)
                .map(message -> Draft.replyTo(message, Body.no(message.body())))
                .toList();
          }
        };

    assertThat(check(seat -> refuser).problems()).isEmpty();
  }

  @Test
  void namesTheTrialAndTheIllegalOrder() {
    PlayerCheck turtle = check(seat -> turn -> turn.units().stream().map(Order::hold).toList());

    assertThatThrownBy(turtle::assertPasses)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("one build and three free homes: in W1905A gave A BUR H: illegal");
  }

  @Test
  void findsAPlayerThatCountsOnHavingAUnit() {
    Player hasty =
        turn -> turn.phase().isMovement() ? List.of(Order.hold(turn.units().get(0))) : List.of();

    assertThat(check(seat -> hasty).problems())
        .singleElement()
        .asString()
        .startsWith("a centre and no unit: orders threw");
  }

  @Test
  void findsAPlayerThatKnowsOneBoardUnlessThatIsAllowed() {
    Player parisian =
        turn -> turn.board().isCenter(Province.of("PAR")) ? List.of() : turn.legalOrders();

    assertThat(check(seat -> parisian).problems()).singleElement().asString().contains("PAR");
    assertThat(check(seat -> parisian).withoutOtherBoards().problems()).isEmpty();
  }

  @Test
  void findsTalkAboveThePressLevel() {
    assertThat(PlayerCheck.of(Chatterbox.FACTORY).problems())
        .isNotEmpty()
        .allMatch(problem -> problem.startsWith("DAIDE level 10: the post refused"));
  }

  @Test
  void findsRandomnessThatIsNotTheSeats() {
    AtomicLong shared = new AtomicLong();
    PlayerCheck check =
        check(seat -> Bots.random().create(Seat.of(seat.power(), shared.incrementAndGet())));

    assertThat(check.problems()).singleElement().asString().contains("with the same seed");
    assertThat(check.withoutRepeatability().problems()).isEmpty();
  }

  @Test
  void findsAMemoryThatIsNotSaved() {
    Function<Seat, Player> forgetful =
        seat -> {
          Chatterbox mind = new Chatterbox(seat);
          return turn -> List.copyOf(mind.orders(turn));
        };

    assertThat(check(forgetful).problems())
        .singleElement()
        .asString()
        .contains("once saved and resumed");
  }

  @Test
  void findsAFactoryThatThrowsAndAPlayerThatCannotLose() {
    Player sore =
        new Player() {
          @Override
          public List<Order> orders(Turn turn) {
            return List.of();
          }

          @Override
          public void gameEnded(GameResult result) {
            throw new UnsupportedOperationException();
          }
        };

    assertThat(check(seat -> sore).problems())
        .anyMatch(problem -> problem.startsWith("the end of the game: gameEnded threw"));
    assertThat(check(seat -> null).problems()).anyMatch(it -> it.contains("made no player"));
  }
}
