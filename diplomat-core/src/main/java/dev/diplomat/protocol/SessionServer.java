package dev.diplomat.protocol;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.protocol.internal.Operations;
import dev.diplomat.protocol.internal.ProtocolLine;
import dev.diplomat.rules.Board;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Answers the requests of {@code diplomat serve}, for those who would rather carry them over HTTP
 * or a queue.
 *
 * <pre>{@code
 * SessionServer server = SessionServer.of(Board.standard());
 * String answer = server.answer("{\"op\":\"orders\",\"session\":\"" + session + "\"}");
 * }</pre>
 *
 * <p>It keeps nothing between requests and does no I/O, so any number of threads may call it.
 */
public final class SessionServer {
  private static final Logger LOG = LoggerFactory.getLogger(SessionServer.class);

  private final Operations operations;

  private SessionServer(Board board) {
    this.operations = new Operations(board);
  }

  /** A server whose new sessions are on this board. A session that it is shown brings its own. */
  public static SessionServer of(Board board) {
    return new SessionServer(requireNonNull(board, "board"));
  }

  /**
   * The answer to a JSON object of at most 16 MiB, on one line of ASCII. If the request cannot be
   * served, the answer's key {@code error} names the cause.
   */
  public String answer(String request) {
    ObjectNode echo = Json.object();
    ObjectNode answer;
    try {
      JsonValue parsed = ProtocolLine.read(request);
      parsed.optional("id").ifPresent(id -> echo.set("id", id.node()));
      answer = operations.serve(parsed);
    } catch (IllegalArgumentException e) {
      answer = Json.object().put("error", e.getMessage());
    } catch (RuntimeException | StackOverflowError e) {
      LOG.warn("A request failed", e);
      answer = Json.object().put("error", "the player or the library failed: " + e);
    }
    return ProtocolLine.write(echo.setAll(answer));
  }
}
