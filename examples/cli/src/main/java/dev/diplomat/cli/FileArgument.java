package dev.diplomat.cli;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Opens what a user gave as FILE. Gzip is known by its first bytes, whatever the name. */
final class FileArgument {
  private static final int BUFFER = 1 << 16;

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

  static InputStream open(String file, InputStream stdin) throws IOException {
    InputStream in = new BufferedInputStream(file.equals("-") ? stdin : openPath(file), BUFFER);
    try {
      in.mark(2);
      boolean gzipped = in.read() == 0x1f && in.read() == 0x8b;
      in.reset();
      return gzipped ? new BufferedInputStream(new Gunzip(in, name(file)), BUFFER) : in;
    } catch (IOException e) {
      in.close();
      throw e instanceof EOFException || e instanceof ZipException ? damaged(name(file), e) : e;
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

  private static IOException damaged(String name, IOException cause) {
    return new IOException(name + ": the gzip data is cut short or damaged", cause);
  }

  /** Names the file when its data turns out bad. Only a buffer reads it, and only in blocks. */
  private static final class Gunzip extends FilterInputStream {
    private final String name;

    Gunzip(InputStream gzipped, String name) throws IOException {
      super(new GZIPInputStream(gzipped, BUFFER));
      this.name = name;
    }

    /** Makes the buffer hand over each block as it comes, and so all that precedes damage. */
    @Override
    public int available() {
      return 0;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      try {
        return in.read(bytes, offset, length);
      } catch (EOFException | ZipException e) {
        throw damaged(name, e);
      }
    }
  }
}
