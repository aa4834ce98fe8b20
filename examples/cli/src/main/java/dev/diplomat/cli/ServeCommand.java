package dev.diplomat.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.diplomat.protocol.SessionServer;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "serve",
    description = "Plays for another program: answers each JSON line of standard input at once.")
final class ServeCommand extends Subcommand {
  private static final int LONGEST_LINE = 16 << 20;

  @Mixin MapOption map = new MapOption();

  @Override
  public Integer call() throws IOException {
    SessionServer server = SessionServer.of(map.board());
    // Not through lines("-"), which waits for enough bytes to tell whether they are gzipped.
    try (Lines lines = new Lines(in(), LONGEST_LINE)) {
      while (!out().checkError() && lines.next()) {
        try {
          String request = lines.text();
          if (!request.isBlank()) {
            out().println(server.answer(request));
          }
        } catch (IllegalArgumentException e) {
          out().println(JsonNodeFactory.instance.objectNode().put("error", e.getMessage()));
        }
      }
    }
    return OK;
  }
}
