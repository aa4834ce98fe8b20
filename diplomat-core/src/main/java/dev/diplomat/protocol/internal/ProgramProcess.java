package dev.diplomat.protocol.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.collect.ImmutableList;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.diplomat.internal.json.Json;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One running program, which gives a line for a line. Its calls block: {@link #kill} ends them. */
final class ProgramProcess {
  private static final Logger LOG = LoggerFactory.getLogger(ProgramProcess.class);

  /** Starts a process group, by which children can be found after their parent has died. */
  private static final Path SETSID = Path.of("/usr/bin/setsid");

  private static final int KEPT_OF_STANDARD_ERROR = 300;

  private final boolean hasGroup = Files.isExecutable(SETSID);
  private final Process process;
  private final Thread watcher;
  private volatile String lastWords = "";

  ProgramProcess(List<String> command) throws IOException {
    ImmutableList.Builder<String> whole = ImmutableList.builder();
    if (hasGroup) {
      whole.add(SETSID.toString());
    }
    process = new ProcessBuilder(whole.addAll(command).build()).start();
    start("diplomat-program-log", this::readStandardError);
    watcher = start("diplomat-program-watch", this::killGroupAtExit);
  }

  private static Thread start(String name, Runnable task) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /** The next line that is not blank, after the request. */
  String exchange(String request) throws IOException {
    InputStream in = process.getInputStream();
    for (int waiting = in.available(); waiting > 0; waiting--) {
      if (!Character.isWhitespace(in.read())) {
        throw new IOException("the program wrote more than one line for a request");
      }
    }
    try {
      OutputStream out = process.getOutputStream();
      out.write((request + "\n").getBytes(UTF_8));
      out.flush();
    } catch (IOException e) {
      throw ended();
    }
    return readLine(in);
  }

  private String readLine(InputStream in) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int count = 0; count <= ProtocolLine.LONGEST; count++) {
      int next = in.read();
      if (next < 0) {
        throw ended();
      }
      if (next == '\n' && line.size() > 0) {
        return UTF_8.newDecoder().decode(ByteBuffer.wrap(line.toByteArray())).toString();
      }
      if (line.size() > 0 || !Character.isWhitespace(next)) {
        line.write(next);
      }
    }
    throw new IOException("the program wrote over " + ProtocolLine.LONGEST + " bytes in a line");
  }

  private IOException ended() {
    Uninterruptibles.joinUninterruptibly(watcher, 500, MILLISECONDS);
    String how =
        process.isAlive() ? "closed its output" : "exited with status " + process.exitValue();
    String words = lastWords.strip();
    String last = words.substring(words.lastIndexOf('\n') + 1);
    return new IOException(
        "the program " + how + (last.isEmpty() ? "" : ", saying " + Json.quote(last)));
  }

  /** Unread, the pipe would fill and stop the program. */
  private void readStandardError() {
    char[] block = new char[8192];
    try (BufferedReader in = process.errorReader(UTF_8)) {
      for (int length = in.read(block); length >= 0; length = in.read(block)) {
        String text = new String(block, 0, length);
        LOG.debug("Process {} says: {}", process.pid(), text.strip());
        String all = lastWords + text;
        lastWords = all.substring(Math.max(0, all.length() - KEPT_OF_STANDARD_ERROR));
      }
    } catch (IOException e) {
      LOG.trace("Killing a process closes its streams", e);
    }
  }

  /** At once, since the group's number may later be given to another. */
  private void killGroupAtExit() {
    try {
      process.waitFor();
      if (hasGroup) {
        new ProcessBuilder("/bin/sh", "-c", "kill -KILL -" + process.pid()).start().waitFor();
      }
    } catch (IOException | InterruptedException e) {
      LOG.warn("Cannot end what process {} started", process.pid(), e);
    }
  }

  /** Ends the program and all that it started. */
  void kill() {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      // Through its handle, as the process itself would wait to close a pipe that is being written.
      process.toHandle().destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
    Uninterruptibles.joinUninterruptibly(watcher, 5, SECONDS);
  }
}
