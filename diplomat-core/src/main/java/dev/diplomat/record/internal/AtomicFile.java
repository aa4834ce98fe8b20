package dev.diplomat.record.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.UUID;

/** Replaces a file in one step: a reader, or a crash, finds the old content or the new. */
public final class AtomicFile {
  private AtomicFile() {}

  /** What a file is to hold. */
  public interface Content {
    /** Writes all of it, and leaves the stream open. */
    void writeTo(OutputStream out) throws IOException;
  }

  /** Writes text as UTF-8. */
  public static void write(Path file, String text) throws IOException {
    write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  /** Writes through a symbolic link, and keeps an older file's permissions. */
  public static void write(Path file, Content content) throws IOException {
    try {
      replace(file, content);
    } catch (IOException e) {
      throw naming(file, e);
    }
  }

  /** The error with the file's name in it: a full disk names none, and a draft's means nothing. */
  public static IOException naming(Path file, IOException error) {
    String message = Objects.requireNonNullElse(error.getMessage(), error.toString());
    if (error instanceof NoSuchFileException || message.startsWith(file.toString())) {
      return error;
    }
    IOException named =
        error instanceof AccessDeniedException
            ? new AccessDeniedException(file.toString())
            : new IOException(
                file + ": " + (error instanceof FileSystemException it ? it.getReason() : message));
    named.initCause(error);
    return named;
  }

  private static void replace(Path file, Content content) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder: name a file");
    }
    boolean exists = Files.exists(file);
    if (exists ? !Files.isRegularFile(file) : Files.isSymbolicLink(file)) {
      // A device, a pipe or a link to a file yet to be made is written to, never replaced.
      try (OutputStream out = Files.newOutputStream(file)) {
        content.writeTo(out);
      }
      return;
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    Path folder = target.resolveSibling(".").normalize();
    if (!Files.isDirectory(folder)) {
      throw new NoSuchFileException(folder.toString());
    }
    Path draft = target.resolveSibling(".diplomat-" + UUID.randomUUID() + ".tmp");
    // A channel closes itself on an interrupted thread, which is just when a host wants to save.
    boolean interrupted = Thread.interrupted();
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
        content.writeTo(Channels.newOutputStream(channel));
        channel.force(true);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
      Files.deleteIfExists(draft);
    }
  }
}
