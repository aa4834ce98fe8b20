package dev.diplomat.tournament;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URISyntaxException;
import java.nio.file.Path;

/** Asks another process whether a file is locked: the one that holds the lock cannot tell. */
final class LockProbe {
  private static final int LOCKED = 7;

  private LockProbe() {}

  static boolean findsLocked(Path file)
      throws IOException, InterruptedException, URISyntaxException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Path classes =
        Path.of(LockProbe.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    return new ProcessBuilder("" + java, "-cp", "" + classes, LockProbe.class.getName(), "" + file)
            .start()
            .waitFor()
        == LOCKED;
  }

  public static void main(String[] args) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(args[0], "rw")) {
      System.exit(file.getChannel().tryLock() == null ? LOCKED : 0);
    }
  }
}
