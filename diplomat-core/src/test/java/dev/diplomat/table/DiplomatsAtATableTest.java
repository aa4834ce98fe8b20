package dev.diplomat.table;

import static dev.diplomat.rules.Power.FRANCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.bots.Bots;
import dev.diplomat.player.Player;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class DiplomatsAtATableTest {
  @Test
  void aDiplomatKeepsThePlayersContract() {
    PlayerCheck.of(Diplomat.factory().withOptions("budget=1000")).assertPasses();
  }

  @Test
  @Timeout(60)
  void interruptingTheHostCutsASearchShortAndBlamesNobody() {
    Diplomat deep = Diplomat.builder().budget(Integer.MAX_VALUE).seed(1).build();
    Thread host = Thread.currentThread();
    Player watched =
        turn -> {
          CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS).execute(host::interrupt);
          return deep.orders(turn);
        };
    Table table = Table.builder().seat(FRANCE, watched).fillWith(Bots.hold()).build();

    assertThatThrownBy(table::play).isInstanceOf(CancellationException.class);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(table.record().phases()).isEmpty();
    assertThat(table.record().incidents()).isEmpty();
  }

  @Test
  void aThousandAgentsOnSeveralThreadsEachPlayAsIfAlone() {
    Turn turn = Turn.of(Board.standard().start(), Power.RUSSIA);
    List<List<Order>> alone =
        IntStream.range(0, 10).mapToObj(seed -> small(seed).orders(turn)).toList();
    List<Diplomat> crowd = IntStream.range(0, 1000).mapToObj(i -> small(i % 10)).toList();

    List<List<Order>> together = crowd.parallelStream().map(agent -> agent.orders(turn)).toList();

    assertThat(alone.stream().distinct()).hasSizeGreaterThan(1);
    assertThat(together)
        .isEqualTo(IntStream.range(0, 1000).mapToObj(i -> alone.get(i % 10)).toList());
  }

  private static Diplomat small(long seed) {
    return Diplomat.builder().budget(100).seed(seed).build();
  }
}
