package dev.diplomat.daide.internal.server;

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
import dev.diplomat.table.internal.PartialDraws;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a table sees of a server: a listener, and a player for each remote seat. The table needs
 * them to be built, and the game needs the table's board, so the game is attached afterwards.
 */
public final class TableAdapter implements TableListener, PartialDraws {
  private volatile @Nullable ServerGame game;

  public void attach(ServerGame attached) {
    game = attached;
  }

  public PlayerFactory players() {
    return PlayerFactory.of("remote", seat -> new Remote(seat.power()));
  }

  private ServerGame game() {
    return requireNonNull(game, "the server is not open");
  }

  @Override
  public void phaseStarted(Position position) {
    game().beginPhase(position);
  }

  @Override
  public void messageSent(Message message) {
    game().forward(message);
  }

  @Override
  public void phaseEnded(PhaseRecord phase) {
    game().endPhase(phase);
  }

  @Override
  public void gameEnded(GameResult result) {
    game().endGame(result);
  }

  @Override
  public Optional<Set<Power>> sharers() {
    return game().agreedDraw();
  }

  private final class Remote implements Player {
    private final Power power;

    Remote(Power power) {
      this.power = power;
    }

    @Override
    public List<Draft> negotiate(Turn turn) {
      return game().drafts(turn);
    }

    @Override
    public List<Order> orders(Turn turn) {
      return game().orders(power);
    }

    @Override
    public boolean acceptsDraw(Turn turn) {
      return game().agreedDraw().isPresent();
    }

    @Override
    public Map<String, String> notes() {
      return game().isAbsent(power)
          ? Map.of("disorder", "Its client did not give all its orders in time.")
          : Map.of();
    }
  }
}
