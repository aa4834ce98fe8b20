package dev.diplomat.cli;

import dev.diplomat.record.SavedGames;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Opens and checks what a user gave as FILE. Gzip is known by its first bytes, whatever the name.
 */
final class FileArgument {

  private FileArgument() {}

  /** How messages speak of the file. */
  static String name(String file) {
    return file.equals("-") ? "standard input" : file;
  }

  /** Whether it can be written again and again, as standard output, a pipe or a device cannot. */
  static boolean isRewritable(String file) {
    Path path = Path.of(file);
    return !file.equals("-")
        && (!Files.exists(path) || Files.isRegularFile(path) || Files.isDirectory(path));
  }

  /** Whether two arguments name one file, which need not exist yet. */
  static boolean isSame(@Nullable String one, @Nullable String other) throws IOException {
    if (one == null || other == null || one.equals("-") || other.equals("-")) {
      return false;
    }
    Path first = Path.of(one).toAbsolutePath().normalize();
    Path second = Path.of(other).toAbsolutePath().normalize();
    return first.equals(second)
        || (Files.exists(first) && Files.exists(second) && Files.isSameFile(first, second));
  }

  /** The bytes, unzipped. An error in reading them names the file. */
  static InputStream open(String file, InputStream stdin) throws IOException {
    InputStream in = file.equals("-") ? stdin : openPath(file);
    try {
      return new NamedStream(SavedGames.unzipped(in), name(file));
    } catch (IOException e) {
      in.close();
      throw failure(name(file), e);
    }
  }

  /** Refuses, before any work is done, a place that cannot take the file that an option names. */
  static void checkWritable(String option, @Nullable String file) throws IOException {
    if (file == null || file.equals("-")) {
      return;
    }
    String argument = option + " " + file;
    Path path = Path.of(file).toAbsolutePath();
    Path folder = path.getParent();
    if (folder == null || Files.isDirectory(path)) {
      throw new IOException(argument + " is a folder: give a file");
    }
    if (!Files.isDirectory(folder)) {
      throw new IOException(argument + ": there is no folder " + folder);
    }
    if (isRewritable(file)) {
      // Only trying shows a disk that is read-only, or a name that is too long.
      try {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
          Path home = Files.exists(path) ? path.toRealPath().resolveSibling(".") : folder;
          Files.delete(Files.createTempFile(home, ".diplomat-", ".tmp"));
        } else {
          Files.delete(Files.createFile(path));
        }
      } catch (FileSystemException e) {
        String reason = e instanceof AccessDeniedException ? "permission denied" : e.getReason();
        throw new IOException(
            argument + ": " + Objects.requireNonNullElse(reason, "no file can be made there"), e);
      }
    }
  }

  /** Not Files.newInputStream, which seeks, and so fails on a named pipe. */
  private static InputStream openPath(String file) throws IOException {
    Path path = Path.of(file);
    path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
    if (Files.isDirectory(path)) {
      throw new IOException(file + " is a folder: give a file, or - for standard input");
    }
    return new FileInputStream(file);
  }

  private static IOException failure(String name, IOException cause) {
    return new IOException(name + ": " + cause.getMessage(), cause);
  }

  private static final class NamedStream extends FilterInputStream {
    private final String name;

    NamedStream(InputStream in, String name) {
      super(in);
      this.name = name;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      try {
        return in.read(bytes, offset, length);
      } catch (IOException e) {
        throw failure(name, e);
      }
    }
  }
}
