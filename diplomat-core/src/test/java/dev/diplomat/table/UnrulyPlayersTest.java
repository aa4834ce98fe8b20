package dev.diplomat.table;

import static dev.diplomat.record.Incident.Kind.FLOOD;
import static dev.diplomat.record.Incident.Kind.FOREIGN_ORDER;
import static dev.diplomat.record.Incident.Kind.LATE;
import static dev.diplomat.record.Incident.Kind.MALFORMED;
import static dev.diplomat.record.Incident.Kind.REFUSED_MAIL;
import static dev.diplomat.record.Incident.Kind.THREW;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.diplomat.bots.Bots;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.player.Draft;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.Player;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.Incident;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Unit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class UnrulyPlayersTest {
  private static final Order MARCH =
      Order.move(Unit.army(FRANCE, "PAR"), Unit.army(FRANCE, "BUR").location());
  private static final Draft HELLO = Draft.to(ENGLAND, Body.text("hello"));

  /** Does as it is told in the first spring, and marches on Burgundy in the fall. */
  private record Rogue(Supplier<List<Draft>> drafts, Supplier<List<Order>> orders)
      implements Player {
    @Override
    public List<Draft> negotiate(Turn turn) {
      return turn.phase().equals(Phase.spring(1901)) ? drafts.get() : List.of();
    }

    @Override
    public List<Order> orders(Turn turn) {
      return turn.phase().equals(Phase.spring(1901)) ? orders.get() : List.of(MARCH);
    }
  }

  private static Player ordering(Supplier<List<Order>> orders) {
    return new Rogue(List::of, orders);
  }

  private static Player writing(Supplier<List<Draft>> drafts) {
    return new Rogue(drafts, () -> List.of(MARCH));
  }

  private static Table.Builder with(Player france) {
    return Table.builder().seat(FRANCE, france).fillWith(Chatterbox.FACTORY).seed(5);
  }

  private static <T> List<T> fail() {
    throw new IllegalStateException("boom\n\u001b[2J");
  }

  private static <T> List<T> overflow() {
    throw new StackOverflowError();
  }

  private static <T> List<T> sleep() {
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
    throw new AssertionError("nobody opens the latch");
  }

  @SuppressWarnings("unchecked") // The only way to put a sender on what a player returns.
  private static List<Draft> forgery() {
    return (List<Draft>) (List<?>) List.of(new Message(1, GERMANY, ENGLAND, Body.text("war")));
  }

  static Stream<Arguments> rogues() {
    Draft tome = Draft.to(ENGLAND, Body.text("x".repeat(60_000)));
    return Stream.of(
        arguments(THREW, ordering(UnrulyPlayersTest::fail)),
        arguments(THREW, ordering(UnrulyPlayersTest::overflow)),
        arguments(THREW, writing(UnrulyPlayersTest::fail)),
        arguments(MALFORMED, ordering(() -> null)),
        arguments(MALFORMED, ordering(() -> Arrays.asList(MARCH, null))),
        arguments(MALFORMED, writing(() -> null)),
        arguments(MALFORMED, writing(UnrulyPlayersTest::forgery)),
        arguments(
            FOREIGN_ORDER, ordering(() -> List.of(MARCH, Order.hold(Unit.army(GERMANY, "MUN"))))),
        arguments(
            FOREIGN_ORDER, ordering(() -> List.of(MARCH, Order.hold(Unit.army(FRANCE, "MUN"))))),
        arguments(FLOOD, ordering(() -> Collections.nCopies(Integer.MAX_VALUE, MARCH))),
        arguments(FLOOD, writing(() -> Collections.nCopies(Integer.MAX_VALUE, HELLO))),
        arguments(FLOOD, writing(() -> Collections.nCopies(3, tome))));
  }

  @ParameterizedTest
  @MethodSource("rogues")
  void aRogueLosesThePhaseAndTheOthersLoseNothing(Incident.Kind kind, Player rogue) {
    assertCostsOnlyThePhase(kind, with(rogue));
    assertCostsOnlyThePhase(kind, with(rogue).concurrent());
  }

  @Test
  void soDoesOneThatSleepsPastItsDeadline() {
    Table.Builder table = with(ordering(UnrulyPlayersTest::sleep));
    assertCostsOnlyThePhase(LATE, table.deadline(Phase.Kind.MOVEMENT, Duration.ofSeconds(2)));
  }

  private static void assertCostsOnlyThePhase(Incident.Kind kind, Table.Builder table) {
    GameRecord game = table.build().playUntil(1901);

    assertThat(game.incidents()).map(Incident::kind).containsExactly(kind);
    assertThat(game.incidents().get(0).power()).isEqualTo(FRANCE);
    assertThat(game.incidents().get(0).detail()).doesNotContain("\n", "\u001b");
    GameRecord absent = with(ordering(List::of)).build().playUntil(1901);
    assertThat(game.history()).isEqualTo(absent.history());
    assertThat(game.phases().get(1).adjudication().givenOrders()).contains(MARCH);
    assertThat(SavedGames.fromJson(SavedGames.toJson(game)).incidents())
        .isEqualTo(game.incidents());
  }

  @Test
  void theLimitOnMailCoversAllRoundsOfAPhase() {
    Table table =
        with(writing(() -> List.of(HELLO, HELLO))).fillWith(Bots.hold()).mailLimit(5, 9999).build();

    PhaseRecord spring = table.step().orElseThrow();

    assertThat(spring.messages()).hasSize(4);
    assertThat(spring.incidents()).map(Incident::kind).containsExactly(FLOOD);
  }

  @Test
  void aDraftThatCannotBeCarriedCostsOnlyItself() {
    Player muddled = writing(() -> List.of(Draft.to(FRANCE, Body.text("to myself")), HELLO));

    PhaseRecord spring = with(muddled).fillWith(Bots.hold()).rounds(1).build().step().orElseThrow();

    assertThat(spring.incidents()).map(Incident::kind).containsExactly(REFUSED_MAIL);
    assertThat(spring.messages()).hasSize(1);
    assertThat(spring.adjudication().givenOrders()).contains(MARCH);
  }

  @Test
  void oneThatIgnoresInterruptsIsNotWaitedForAndCatchesUpWhenItWakes() {
    Semaphore wake = new Semaphore(0);
    Semaphore observed = new Semaphore(0);
    List<Phase> seen = new CopyOnWriteArrayList<>();
    Player stuck =
        new Player() {
          @Override
          public List<Order> orders(Turn turn) {
            wake.acquireUninterruptibly();
            return List.of(MARCH);
          }

          @Override
          public void observe(Adjudication adjudication) {
            seen.add(adjudication.before().phase());
            observed.release();
          }
        };
    Table table = with(stuck).fillWith(Bots.hold()).deadline(Duration.ofSeconds(1)).build();

    GameRecord game = table.playUntil(1902);

    assertThat(game.incidents()).map(Incident::kind).containsExactly(LATE, LATE, LATE, LATE);
    assertThat(game.incidents().get(3).detail()).contains("still busy");
    assertThat(seen).isEmpty();
    wake.release(2);
    observed.acquireUninterruptibly(4);
    assertThat(seen).isEqualTo(game.phases().stream().map(PhaseRecord::phase).toList());
  }

  @Test
  void throwingOutsideOrdersAndTalkIsReportedToo() {
    List<String> heard = new ArrayList<>();
    Player clumsy =
        new Player() {
          @Override
          public List<Order> orders(Turn turn) {
            return List.of();
          }

          @Override
          public void observe(Adjudication adjudication) {
            fail();
          }

          @Override
          public Optional<String> saveState() {
            return Optional.of(fail().toString());
          }

          @Override
          public void gameEnded(GameResult result) {
            fail();
          }
        };
    TableListener listener =
        new TableListener() {
          @Override
          public void incidentOccurred(Incident incident) {
            heard.add(incident.detail().split(" ", 2)[0]);
          }
        };
    Table table = with(clumsy).fillWith(Bots.hold()).stalemateYears(1).listener(listener).build();

    assertThat(table.record().states()).isEmpty();
    assertThat(table.play().result()).isPresent();
    assertThat(heard).containsExactly("saveState", "observe", "observe", "gameEnded");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void interruptingTheHostStopsTheGameAndItCanGoOn(boolean concurrent) {
    Thread host = Thread.currentThread();
    AtomicBoolean first = new AtomicBoolean(true);
    Player thinker =
        new Rogue(
            () -> List.of(HELLO),
            () -> {
              if (first.getAndSet(false)) {
                host.interrupt();
                return sleep();
              }
              return List.of(MARCH);
            });
    Table.Builder builder = with(thinker).fillWith(Bots.hold()).rounds(1);
    Table table = (concurrent ? builder.concurrent() : builder).build();

    assertThatThrownBy(table::play).isInstanceOf(CancellationException.class);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(table.record().pendingMessages()).hasSize(1);
    PhaseRecord spring = table.step().orElseThrow();
    assertThat(spring.incidents()).isEmpty();
    assertThat(spring.adjudication().givenOrders()).contains(MARCH);
    assertThat(spring.messages()).hasSize(1);
  }

  @Test
  void aPlayersOwnInterruptedExceptionIsItsOwnFailure() {
    Player rogue =
        ordering(
            () -> {
              throw new IllegalStateException(new InterruptedException("mine"));
            });

    assertCostsOnlyThePhase(THREW, with(rogue));
    assertCostsOnlyThePhase(THREW, with(rogue).concurrent());
  }
}
