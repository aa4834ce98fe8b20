package dev.diplomat.report.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.hash.Hashing;
import dev.diplomat.report.internal.map.BoardPainter;
import dev.diplomat.report.internal.map.Curve;
import dev.diplomat.report.internal.map.Markup;
import dev.diplomat.report.internal.map.Point;
import dev.diplomat.report.internal.map.PowerStyle;
import dev.diplomat.report.internal.map.Symbols;
import dev.diplomat.report.internal.map.Symbols.Line;
import dev.diplomat.rules.UnitType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** Puts the replay page together from its resources, the map and a game's data. */
public final class PageTemplate {
  /** Data up to this many characters stays plain JSON, which can be searched and needs no wait. */
  private static final int LONGEST_PLAIN = 1_000_000;

  private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

  private static final List<String> SCRIPTS =
      List.of("panels.js", "chart.js", "zoom.js", "replay.js");

  private PageTemplate() {}

  public static String fill(String title, String summary, BoardPainter painter, JsonNode data) {
    String script =
        SCRIPTS.stream().map(Markup::resource).collect(joining("", "'use strict';\n", ""));
    Map<String, String> parts =
        Map.of(
            "title", Markup.escape(title),
            "summary", Markup.escape(summary),
            "style", Markup.resource("replay.css"),
            "map", painter.picture("The board", new Markup(), new Markup()),
            "key", key(),
            "game", embed(data.toString()),
            "script", script,
            "hash", hash(script));
    // In one pass, so that a blank inside a player's words is never filled.
    return BLANK
        .matcher(Markup.resource("replay.html"))
        .replaceAll(blank -> Matcher.quoteReplacement(requireNonNull(parts.get(blank.group(1)))));
  }

  /** JSON that cannot end its script element: plain, or a string of gzip in Base64. */
  private static String embed(String json) {
    if (json.length() <= LONGEST_PLAIN) {
      return json.replace("<", "\\u003c");
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(json.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return '"' + Base64.getEncoder().encodeToString(packed.toByteArray()) + '"';
  }

  /** How the page's security policy names the one script that it lets run. */
  private static String hash(String script) {
    byte[] digest = Hashing.sha256().hashString(script, UTF_8).asBytes();
    return "sha256-" + Base64.getEncoder().encodeToString(digest);
  }

  /** The map's symbols with their meanings. */
  private static String key() {
    PowerStyle style = new PowerStyle("", "#6b6558", "#fff", "#fff");
    Curve line = Curve.bowed(new Point(-42, 0), 0, new Point(42, 0), 0, 0);
    Markup support = Symbols.line(line, Line.SUPPORT, style).add(Symbols.knot(line.end(), style));
    Markup out = new Markup();
    entry(out, "army", 27, 30, Symbols.unit(UnitType.ARMY, style));
    entry(out, "fleet", 36, 30, Symbols.unit(UnitType.FLEET, style));
    entry(out, "centre", 14, 20, Symbols.unownedCenter());
    entry(out, "move", 50, 28, Symbols.arrow(line, Line.MOVE, style));
    entry(out, "support", 54, 28, support);
    entry(
        out, "convoy", 30, 30, Symbols.line(Symbols.ring(new Point(0, 0), 24), Line.CONVOY, style));
    entry(out, "retreat", 50, 28, Symbols.arrow(line, Line.RETREAT, style));
    entry(out, "failed or lost", 16, 20, Symbols.cross());
    entry(out, "dislodged", 48, 48, Symbols.burst());
    entry(out, "built", 45, 45, Symbols.halo());
    return out.toString();
  }

  private static void entry(
      Markup out, String meaning, int halfWidth, int halfHeight, Markup symbol) {
    String box = -halfWidth + " " + -halfHeight + " " + 2 * halfWidth + " " + 2 * halfHeight;
    out.open("span").open("svg", "viewBox", box, "stroke-linecap", "round", "aria-hidden", true);
    out.add(symbol).close().text(meaning).close();
  }
}
