package dev.diplomat.webdiplomacy;

import static dev.diplomat.webdiplomacy.SiteConnection.JSON;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Where one seat's memory is kept. One process holds it at a time, and a kill leaves it whole. */
final class SeatFile implements Closeable {
  private final Path file;
  private final FileChannel lock;

  SeatFile(Path folder, ActiveGame game) throws IOException {
    Files.createDirectories(folder);
    file = folder.resolve("game-" + game.id() + "-country-" + game.country() + ".json");
    lock = FileChannel.open(beside(".lock"), CREATE, WRITE);
    if (lock.tryLock() == null) {
      lock.close();
      throw new IOException(file + " is in use by another bot");
    }
  }

  /** A file that cannot be read is left as it is: starting afresh would repeat letters. */
  SeatMemory read() throws IOException {
    if (!Files.exists(file)) {
      return new SeatMemory();
    }
    try {
      JsonNode json = JSON.readTree(file.toFile());
      if (json.path("version").asInt() != SeatMemory.VERSION) {
        throw new IOException(
            file
                + " is not of version "
                + SeatMemory.VERSION
                + ", the only one that this bot reads");
      }
      return JSON.treeToValue(json, SeatMemory.class);
    } catch (JsonProcessingException e) {
      throw new IOException(file + " is damaged: " + e.getOriginalMessage(), e);
    }
  }

  void write(SeatMemory memory) throws IOException {
    Path draft = beside(".new");
    Files.write(draft, JSON.writeValueAsBytes(memory), CREATE, WRITE, TRUNCATE_EXISTING, SYNC);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private Path beside(String suffix) {
    return file.resolveSibling(file.getFileName() + suffix);
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  @Override
  public String toString() {
    return file.toString();
  }
}
