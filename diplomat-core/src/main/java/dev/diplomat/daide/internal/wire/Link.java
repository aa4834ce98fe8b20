package dev.diplomat.daide.internal.wire;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A connection. Sending never blocks, for a thread of the link's own does the writing: a peer that
 * does not read fills its queue, and is cut off. One thread reads.
 */
public final class Link {
  /** How long the last frames have to get through before the socket is closed regardless. */
  public static final Duration LINGER = Duration.ofSeconds(2);

  /** How much a peer may leave unread. */
  public static final int QUEUED_BYTES = 4 << 20;

  private static final Logger LOG = LoggerFactory.getLogger(Link.class);

  private final Socket socket;
  private final DataInputStream in;
  private final int maxQueuedBytes;
  private final BlockingQueue<Frame> queue = new LinkedBlockingQueue<>();
  private final AtomicInteger queuedBytes = new AtomicInteger();
  private final Thread writer;
  private volatile boolean overflowed;

  public Link(Socket socket, int maxQueuedBytes) throws IOException {
    this.socket = socket;
    this.maxQueuedBytes = maxQueuedBytes;
    socket.setKeepAlive(true);
    socket.setTcpNoDelay(true);
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    DataOutputStream out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
    writer = daemon("writer", () -> write(out));
    writer.start();
  }

  /** A thread, not yet started, that keeps no program alive. */
  public static Thread daemon(String job, Runnable task) {
    Thread thread = new Thread(task, "daide-" + job);
    thread.setDaemon(true);
    return thread;
  }

  public Frame read(int maxBytes) throws IOException {
    try {
      return Frame.read(in, maxBytes);
    } catch (IOException e) {
      throw overflowed ? new IOException("over " + maxQueuedBytes + " bytes went unread", e) : e;
    }
  }

  /** Queues a frame. Nothing goes out after a final message or an error. */
  public void send(Frame frame) {
    if (socket.isClosed()) {
      return;
    }
    if (queuedBytes.addAndGet(Frame.HEADER_BYTES + frame.length()) > maxQueuedBytes) {
      overflowed = true;
      abort();
    } else {
      queue.add(frame);
    }
  }

  /**
   * Closes, on the reading thread, once the peer has. Closing over unread input would reset the
   * connection, and the peer might never see why.
   */
  public void linger() {
    long end = System.nanoTime() + LINGER.toNanos();
    try {
      socket.setSoTimeout((int) LINGER.toMillis());
      byte[] ignored = new byte[4096];
      int count = 0;
      while (count >= 0 && System.nanoTime() - end < 0) {
        count = in.read(ignored);
      }
    } catch (IOException e) {
      LOG.debug("The peer did not close in good order: {}", e.toString());
    }
    flushAndClose();
  }

  /** Closes once the final message or the error that was sent has gone out. */
  public void flushAndClose() {
    try {
      writer.join(LINGER.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      abort();
    }
  }

  /** Closes at once, from any thread. */
  public void abort() {
    writer.interrupt();
    queue.clear();
    try {
      socket.close();
    } catch (IOException e) {
      LOG.debug("Could not close a socket", e);
    }
  }

  private void write(DataOutputStream out) {
    try {
      Frame frame;
      do {
        frame = queue.take();
        queuedBytes.addAndGet(-Frame.HEADER_BYTES - frame.length());
        frame.write(out);
        if (queue.isEmpty()) {
          out.flush();
        }
      } while (frame.type() != Frame.FINAL && frame.type() != Frame.ERROR);
      out.flush();
      socket.shutdownOutput();
    } catch (IOException | InterruptedException e) {
      // The reader meets the same end, but only after what the peer had already sent.
      LOG.debug("Stopped writing: {}", e.toString());
    }
  }
}
