package dev.diplomat.cli.seat;

import dev.diplomat.rules.Power;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A pipe, or a terminal that cannot edit. It echoes, so that the output reads as a dialogue. */
record PlainConsole(Console.Keyboard keyboard, PrintWriter screen) implements Console {
  @Override
  public void say(Tone tone, String text) {
    screen.println(text);
  }

  @Override
  public Typed read(
      Power power, String prompt, String begun, Function<String, List<String>> completions)
      throws IOException {
    if (!begun.isEmpty()) {
      screen.println("You had begun to type: " + begun);
    }
    screen.print(prompt);
    screen.flush();
    Optional<String> line = Optional.empty();
    try {
      line = keyboard.nextLine();
    } finally {
      screen.println(line.orElse(""));
    }
    return new Typed(line.orElse(begun), line.isEmpty());
  }

  @Override
  public boolean handOver(Power next) {
    return true;
  }

  @Override
  public void close() {
    screen.flush();
  }
}
