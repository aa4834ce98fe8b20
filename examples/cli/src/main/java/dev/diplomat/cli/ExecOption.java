package dev.diplomat.cli;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.player.PlayerFactory;
import dev.diplomat.protocol.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import picocli.CommandLine.Option;

/** Players that are programs, which a subcommand mixes in. No command comes from anywhere else. */
final class ExecOption {
  @Option(
      names = "--exec",
      paramLabel = "NAME=COMMAND",
      description =
          "Makes NAME a player that is a program, which answers as diplomat serve does. Repeat it.")
  private List<String> definitions = new ArrayList<>();

  /** Their processes end with the JVM. */
  private final Map<String, Program> programs = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  boolean isGiven() {
    return !definitions.isEmpty();
  }

  /** The program that a spec names, if it names one. */
  Optional<PlayerFactory> find(String spec, ClassLoader loader) {
    if (programs.isEmpty()) {
      definitions.forEach(definition -> define(definition, loader));
    }
    String[] halves = spec.split(":", 2);
    Optional<PlayerFactory> program = Optional.ofNullable(programs.get(halves[0].strip()));
    checkArgument(
        program.isEmpty() || halves.length == 1,
        "%s is a program and has no options: put them in its command",
        halves[0]);
    return program;
  }

  private void define(String definition, ClassLoader loader) {
    String[] halves = definition.split("=", 2);
    checkArgument(
        halves.length == 2 && !halves[1].isBlank(),
        "--exec takes NAME=COMMAND, such as --exec 'mine=python3 player.py', not %s",
        definition);
    String name = halves[0].strip();
    checkArgument(
        !programs.containsKey(name)
            && PlayerFactory.available(loader).stream()
                .noneMatch(other -> other.name().equalsIgnoreCase(name)),
        "--exec: there is a player called %s already",
        name);
    programs.put(name, Program.of(name, List.of("/bin/sh", "-c", halves[1])));
  }
}
