package dev.diplomat.protocol;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.protocol.internal.ProcessPool;
import dev.diplomat.protocol.internal.ProgramPlayer;
import java.util.List;

/**
 * A player in any language: a program that answers the requests of {@code diplomat serve} on its
 * standard input and output.
 *
 * <pre>{@code
 * try (Program mine = Program.of("mine", List.of("python3", "player.py"))) {
 *   Table.builder().seat(FRANCE, mine).build().play();
 * }
 * }</pre>
 *
 * <p>Each power that it plays gets a process, which serves one game after another, and more of them
 * when games run at once. If one exits, writes what is no answer, or is late, the player throws,
 * which a table records as an incident. The process and all that it started are then killed, and
 * the next request goes to a new one. Where a turn has no deadline, an answer may take a minute.
 */
public final class Program implements PlayerFactory, AutoCloseable {
  private final PlayerFactory players;
  private final ProcessPool processes;

  private Program(String name, ProcessPool processes) {
    this.players = PlayerFactory.of(name, seat -> new ProgramPlayer(seat, processes));
    this.processes = processes;
  }

  /**
   * A program that is started when it is first needed.
   *
   * @param name what saved games and tournaments call it; they never hold the command
   * @param command the program and its arguments; no shell reads them
   * @throws IllegalArgumentException if the name is not fit for a spec, or there is no command
   */
  public static Program of(String name, List<String> command) {
    checkArgument(!command.isEmpty(), "the player %s has no command", name);
    return new Program(name, new ProcessPool(List.copyOf(command)));
  }

  @Override
  public String name() {
    return players.name();
  }

  @Override
  public Player create(Seat seat) {
    return players.create(seat);
  }

  /** Ends its processes, as the end of the JVM also does. Its players can then answer no more. */
  @Override
  public void close() {
    processes.close();
  }
}
