package dev.diplomat.webdiplomacy;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.diplomat.webdiplomacy.SiteException.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Requests to one site, a polite pause apart. It alone holds the key, and never shows it. */
final class SiteConnection {
  static final ObjectMapper JSON = new ObjectMapper();

  /** The history of a game of fifty years takes about 3 MiB. */
  private static final int LONGEST_ANSWER = 32 << 20;

  private static final int TIMEOUT_MILLIS = 30_000;

  private final String api;
  private final String key;
  private final Duration pause;
  private long lastRequest;

  SiteConnection(URI site, String key, Duration pause) {
    checkArgument(
        site.getHost() != null
            && Set.of("http", "https").contains(site.getScheme())
            && site.getUserInfo() == null
            && site.getQuery() == null
            && site.getFragment() == null,
        "the site's address must be https://HOST or http://HOST, with a port and a path at most");
    checkArgument(
        !key.isEmpty() && CharMatcher.inRange('!', '~').matchesAllOf(key),
        "the API key must be one word of printable ASCII");
    this.api = site.toString().replaceFirst("(/api\\.php|/*)$", "") + "/api.php?route=";
    this.key = key;
    this.pause = pause;
    this.lastRequest = System.nanoTime() - pause.toNanos();
  }

  /** The route may be followed by {@code &name=value}. */
  JsonNode get(String route) throws IOException {
    return parse(route, request(route, null));
  }

  JsonNode post(String route, JsonNode body) throws IOException {
    return parse(route, request(route, body));
  }

  /** For a route whose answer is bare text, though it is labelled JSON. */
  void postIgnoringAnswer(String route, JsonNode body) throws IOException {
    request(route, body);
  }

  private String request(String route, @Nullable JsonNode body) throws IOException {
    LockSupport.parkNanos(lastRequest + pause.toNanos() - System.nanoTime());
    HttpURLConnection http = (HttpURLConnection) URI.create(api + route).toURL().openConnection();
    try {
      // The key must go to no address but the one given.
      http.setInstanceFollowRedirects(false);
      http.setConnectTimeout(TIMEOUT_MILLIS);
      http.setReadTimeout(TIMEOUT_MILLIS);
      http.setRequestProperty("Authorization", "Bearer " + key);
      http.setRequestProperty("User-Agent", "Diplomat bot");
      if (body != null) {
        send(http, JSON.writeValueAsBytes(body));
      }
      return answer(route, http);
    } finally {
      lastRequest = System.nanoTime();
      http.disconnect();
    }
  }

  private static void send(HttpURLConnection http, byte[] body) throws IOException {
    http.setRequestProperty("Content-Type", "application/json");
    http.setDoOutput(true);
    // Without a fixed length, the JDK silently sends a POST again when its answer is lost.
    http.setFixedLengthStreamingMode(body.length);
    try (OutputStream out = http.getOutputStream()) {
      out.write(body);
    }
  }

  private String answer(String route, HttpURLConnection http) throws IOException {
    int status = http.getResponseCode();
    byte[] bytes;
    try (InputStream in = status < 400 ? http.getInputStream() : http.getErrorStream()) {
      bytes = in == null ? new byte[0] : in.readNBytes(LONGEST_ANSWER + 1);
    }
    if (bytes.length > LONGEST_ANSWER) {
      throw new SiteException(Kind.UNAVAILABLE, route + ": the answer is over 32 MiB");
    }
    String text = new String(bytes, UTF_8);
    if (status != HttpURLConnection.HTTP_OK) {
      throw new SiteException(kind(status), route + ": HTTP " + status + " " + excerpt(text));
    }
    return text;
  }

  private static Kind kind(int status) {
    return switch (status) {
      case 401 -> Kind.KEY_REFUSED;
      case 400, 403, 501 -> Kind.REQUEST_REFUSED;
      default -> Kind.UNAVAILABLE;
    };
  }

  private JsonNode parse(String route, String text) throws SiteException {
    if (text.isBlank()) {
      throw new SiteException(
          Kind.KEY_REFUSED, route + ": an empty answer, which means that the key is unknown");
    }
    try {
      return JSON.readTree(text);
    } catch (JsonProcessingException e) {
      throw new SiteException(Kind.UNAVAILABLE, route + ": no JSON but " + excerpt(text));
    }
  }

  /** Fit for the log: short, on one line, and without the key, which an error page may echo. */
  private String excerpt(String text) {
    String safe = CharMatcher.javaIsoControl().collapseFrom(text.replace(key, "[key]"), ' ');
    return Ascii.truncate(safe.strip(), 200, "...");
  }
}
