package dev.diplomat.daide;

import static java.util.Objects.requireNonNull;

import dev.diplomat.language.Message;
import dev.diplomat.player.Draft;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Turn;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.table.TableListener;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a table sees of a server: a listener, and a player for each remote seat. The table needs
 * them to be built, and the host needs the table's board, so the host is attached afterwards.
 */
final class Bridge implements TableListener {
  private volatile @Nullable Host host;

  void attach(Host attached) {
    host = attached;
  }

  PlayerFactory players() {
    return PlayerFactory.of("remote", seat -> new Remote(seat.power()));
  }

  private Host host() {
    return requireNonNull(host, "the server is not open");
  }

  @Override
  public void phaseStarted(Position position) {
    host().beginPhase(position);
  }

  @Override
  public void messageSent(Message message) {
    host().forward(message);
  }

  @Override
  public void phaseEnded(PhaseRecord phase) {
    host().endPhase(phase);
  }

  @Override
  public void gameEnded(GameResult result) {
    host().endGame(result);
  }

  private final class Remote implements Player {
    private final Power power;

    Remote(Power power) {
      this.power = power;
    }

    @Override
    public List<Draft> negotiate(Turn turn) {
      return host().drafts(turn);
    }

    @Override
    public List<Order> orders(Turn turn) {
      return host().orders(power);
    }

    @Override
    public boolean acceptsDraw(Turn turn) {
      return host().wantsDraw(power);
    }

    @Override
    public Map<String, String> notes() {
      return host().isAbsent(power)
          ? Map.of("disorder", "Its client did not give all its orders in time.")
          : Map.of();
    }
  }
}
