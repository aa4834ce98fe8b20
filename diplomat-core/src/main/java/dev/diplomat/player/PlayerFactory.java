package dev.diplomat.player;

import java.util.List;
import java.util.function.Function;

/**
 * Makes a new player for each seat. Tables, tournaments and the command take factories.
 *
 * <pre>{@code
 * PlayerFactory silent = PlayerFactory.fromSpec("diplomat:budget=5000:press=off");
 * PlayerFactory turtle = PlayerFactory.of("turtle", seat -> turn -> List.of());
 * }</pre>
 *
 * <p>To be found by name, a factory is a public class with a public constructor without parameters,
 * listed in {@code META-INF/services/dev.diplomat.player.PlayerFactory} or in a module's {@code
 * provides} clause. Several threads may call a factory at once, so the players it makes should
 * share nothing that changes.
 */
public interface PlayerFactory {
  /** What a spec calls it: letters, digits, dots, hyphens and underscores. Case does not matter. */
  String name();

  /**
   * A new player.
   *
   * @throws IllegalArgumentException if the value of an option will not do
   */
  Player create(Seat seat);

  /**
   * The options that {@link #create} reads; a spec with any other is refused. One such as {@code
   * agent.*} stands for all that begin alike. By default none.
   */
  default List<String> optionNames() {
    return List.of();
  }

  /** The spec that gives this factory, as saved games and tournaments record it. */
  default String spec() {
    return name();
  }

  /**
   * This factory with options, written as in a spec: {@code budget=5000:press=off}.
   *
   * @throws IllegalArgumentException if an option is unknown, has no value or is given twice
   */
  default PlayerFactory withOptions(String options) {
    return Specs.configure(this, spec() + ":" + options, options);
  }

  /** A factory without options. */
  static PlayerFactory of(String name, Function<Seat, Player> maker) {
    return Specs.named(name, maker);
  }

  /** As {@link #fromSpec(String, ClassLoader)}, with the thread's context class loader. */
  static PlayerFactory fromSpec(String spec) {
    return fromSpec(spec, Specs.defaultLoader());
  }

  /**
   * The factory that a spec names, with the options that follow its name after colons. Their values
   * are checked when a player is made.
   *
   * @throws IllegalArgumentException if no factory has the name, or several have, or if an option
   *     is unknown, has no value or is given twice; the message lists what would do
   */
  static PlayerFactory fromSpec(String spec, ClassLoader loader) {
    return Specs.find(spec, loader);
  }

  /** The factories that {@link java.util.ServiceLoader} finds, in order of their names. */
  static List<PlayerFactory> available(ClassLoader loader) {
    return Specs.load(loader).factories();
  }
}
