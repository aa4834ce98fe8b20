package dev.diplomat.rules.internal.mapfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.diplomat.rules.internal.names.Identifiers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The lines of a map, with those of the files that it includes in their places. */
final class MapSource {
  static final int MOST_BYTES = 4 << 20;
  static final int MOST_FILES = 32;

  private static final String NOT_UTF_8 =
      "the text is not UTF-8 (it may be Latin-1 or UTF-16): save the file as UTF-8";

  static final Set<String> INCLUDES = Set.of("USE", "USES", "MAP");
  private static final Pattern FILE_NAME =
      Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}_.+-]{0,99}");

  /** The board's name, unless the text gives one. */
  final String name;

  /** How messages speak of the whole. */
  final String file;

  final List<MapLine> lines = new ArrayList<>();
  private final Optional<Path> folder;
  private final Set<String> included = new HashSet<>();
  private int size;

  private MapSource(String name, String file, Optional<Path> folder) {
    this.name = name;
    this.file = file;
    this.folder = folder;
  }

  static MapSource of(String text) {
    MapSource source = new MapSource("custom", "the map", Optional.empty());
    source.add(source.file, text);
    return source;
  }

  static MapSource of(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      throw new IOException(path + " is a folder, not a .map file");
    }
    String file = String.valueOf(path.getFileName());
    MapSource source =
        new MapSource(
            file.replaceFirst("(?i)(?<=.)\\.map$", ""),
            path.toString(),
            Optional.ofNullable(path.toAbsolutePath().getParent()));
    source.included.add(file);
    source.add(source.file, source.text(path));
    return source;
  }

  private void add(String file, String text) {
    checkSize(text.length());
    size += text.length();
    Iterator<String> each = text.lines().iterator();
    for (int number = 1; each.hasNext(); number++) {
      String content = each.next().replace('\uFEFF', ' ').replace('\u00A0', ' ').strip();
      MapLine line = new MapLine(file, number, content);
      if (content.indexOf(0) >= 0) {
        throw line.error(NOT_UTF_8);
      }
      if (content.isEmpty() || (content.startsWith("#") && !line.isExtension())) {
        continue;
      }
      if (line.isName() || !INCLUDES.contains(line.directive())) {
        lines.add(line);
      } else if (line.words().size() == 1) {
        throw line.error(line.directive() + " needs the name of a file");
      } else {
        line.words().stream().skip(1).forEach(word -> include(line, word));
      }
    }
  }

  private void include(MapLine line, String word) {
    if (!FILE_NAME.matcher(word).matches()) {
      throw line.error(
          Identifiers.quote(word) + " cannot be included: name a file in the same folder");
    }
    String file = word.contains(".") ? word : word + ".map";
    if (!included.add(file)) {
      throw line.error(file + " is included twice, or includes itself");
    }
    if (included.size() > MOST_FILES) {
      throw line.error("a map may consist of at most " + MOST_FILES + " files");
    }
    Optional<Path> path = folder.map(it -> it.resolve(file)).filter(Files::isRegularFile);
    if (path.isEmpty()) {
      String where =
          folder.isPresent()
              ? "neither in the map's folder nor a shipped board"
              : "no shipped board";
      add(file, ShippedBoards.text(file).orElseThrow(() -> line.error(file + " is " + where)));
      return;
    }
    try {
      add(file, text(path.get()));
    } catch (IOException e) {
      throw line.error("cannot read " + file + ": " + e);
    }
  }

  private String text(Path path) throws IOException {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(path)) {
      bytes = in.readNBytes(MOST_BYTES + 1);
    }
    checkSize(bytes.length);
    ByteBuffer unread = ByteBuffer.wrap(bytes);
    try {
      return UTF_8.newDecoder().decode(unread).toString();
    } catch (CharacterCodingException e) {
      int line = (int) new String(bytes, 0, unread.position() + 1, UTF_8).lines().count();
      throw new MapLine(path.toString(), line, "").error(NOT_UTF_8);
    }
  }

  private void checkSize(int more) {
    if (more > MOST_BYTES - size) {
      throw new IllegalArgumentException(file + " is larger than 4 MiB, with what it includes");
    }
  }
}
