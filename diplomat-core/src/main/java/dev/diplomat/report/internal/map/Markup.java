package dev.diplomat.report.internal.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;

/** Writes elements of SVG or HTML. Every attribute value and every text is escaped. */
public final class Markup {
  private final StringBuilder out = new StringBuilder();
  private final Deque<String> unclosed = new ArrayDeque<>();

  /** Opens an element. Attributes are given as a name, its value, a name, its value. */
  public Markup open(String tag, Object... attributes) {
    start(tag, attributes).append('>');
    unclosed.push(tag);
    return this;
  }

  public Markup close() {
    out.append("</").append(unclosed.pop()).append('>');
    return this;
  }

  /** An element with no content. */
  Markup leaf(String tag, Object... attributes) {
    start(tag, attributes).append("/>");
    return this;
  }

  public Markup text(String text) {
    out.append(escape(text));
    return this;
  }

  /** A tooltip for the open element. */
  public Markup title(String text) {
    return open("title").text(text).close();
  }

  public Markup label(Point at, String text) {
    return open("text", "x", Math.round(at.x()), "y", Math.round(at.y())).text(text).close();
  }

  /** Places a shape that the picture defines. */
  Markup use(String id, Point at) {
    return leaf("use", "href", "#" + id, "x", Math.round(at.x()), "y", Math.round(at.y()));
  }

  public Markup add(Markup other) {
    out.append(other.out);
    return this;
  }

  private StringBuilder start(String tag, Object[] attributes) {
    out.append('<').append(tag);
    for (int i = 0; i < attributes.length; i += 2) {
      // Single quotes, which need no backslash when the markup travels in JSON.
      out.append(' ').append(attributes[i]).append("='");
      out.append(escape(attributes[i + 1].toString())).append('\'');
    }
    return out;
  }

  @Override
  public String toString() {
    return out.toString();
  }

  /** Text made safe for content and for attributes. What XML cannot hold becomes U+FFFD. */
  public static String escape(String text) {
    StringBuilder safe = new StringBuilder();
    for (int letter : text.codePoints().toArray()) {
      switch (letter) {
        case '&' -> safe.append("&amp;");
        case '<' -> safe.append("&lt;");
        case '>' -> safe.append("&gt;");
        case '"' -> safe.append("&quot;");
        case '\'' -> safe.append("&#39;");
        default -> safe.appendCodePoint(fitsXml(letter) ? letter : 0xFFFD);
      }
    }
    return safe.toString();
  }

  private static boolean fitsXml(int letter) {
    return letter == '\n'
        || letter == '\t'
        || (letter >= ' ' && letter < Character.MIN_SURROGATE)
        || (letter > Character.MAX_SURROGATE && letter != 0xFFFE && letter != 0xFFFF);
  }

  /** A text file of the report, with the line ends that a browser would see. */
  public static String resource(String name) {
    try (InputStream in =
        requireNonNull(Markup.class.getResourceAsStream("/dev/diplomat/report/" + name), name)) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
