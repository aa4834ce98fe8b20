package dev.diplomat.session.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Packs one part of a session: zlib, in URL-safe base 64. */
public final class Packing {
  /** The most bytes that a part may have when it is unpacked. */
  static final int MAX_BYTES = 4 << 20;

  /** Bounds what all the parts of a short text can unpack to. */
  private static final int MAX_RATIO = 24;

  private Packing() {}

  /**
   * Packs text.
   *
   * @throws IllegalStateException if it is longer than {@link #unpack} would read
   */
  public static String pack(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    if (bytes.length > MAX_BYTES) {
      throw new IllegalStateException(
          "a part of this session takes %s bytes, and at most %s can be saved"
              .formatted(bytes.length, MAX_BYTES));
    }
    byte[] packed = deflate(bytes, Deflater.DEFAULT_STRATEGY);
    if (bytes.length > MAX_RATIO * packed.length) {
      // Huffman codes alone cannot pack by more than 8.
      packed = deflate(bytes, Deflater.HUFFMAN_ONLY);
    }
    return Base64.getUrlEncoder().withoutPadding().encodeToString(packed);
  }

  static String packJson(JsonNode json) {
    try {
      return pack(Json.MAPPER.writeValueAsString(json));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String unpack(String text) {
    byte[] bytes;
    int limit;
    try {
      byte[] packed = Base64.getUrlDecoder().decode(text);
      limit = Math.min(MAX_BYTES, MAX_RATIO * packed.length);
      try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
        bytes = in.readNBytes(limit + 1);
      }
    } catch (IOException | IllegalArgumentException e) {
      throw SessionText.damaged("a part of it cannot be unpacked");
    }
    if (bytes.length > limit) {
      throw SessionText.damaged("a part of it unpacks to more than " + limit + " bytes");
    }
    return new String(bytes, UTF_8);
  }

  static JsonValue unpackJson(String text, String name) {
    return Json.parse(unpack(text), name, MAX_BYTES);
  }

  private static byte[] deflate(byte[] bytes, int strategy) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    Deflater deflater = new Deflater();
    deflater.setStrategy(strategy);
    try (OutputStream out = new DeflaterOutputStream(packed, deflater)) {
      out.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    return packed.toByteArray();
  }
}
