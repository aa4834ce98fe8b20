package dev.diplomat.daide.internal.server;

import dev.diplomat.daide.internal.wire.Link;
import java.time.Duration;

/**
 * What a server allows each client.
 *
 * @param handshake from connecting to accepting the map, or to rejoining
 * @param rejoin how long a phase waits for a power whose connection was lost
 * @param queuedBytes of messages that the client has not yet read
 * @param clients connections at a time, of which half may be observers
 */
public record Limits(Duration handshake, Duration rejoin, int queuedBytes, int clients) {
  public static final Limits DEFAULTS =
      new Limits(Duration.ofSeconds(30), Duration.ofSeconds(10), Link.QUEUED_BYTES, 64);

  /** Far more than a full set of orders needs, and little enough for any echo to fit a frame. */
  public static final int FRAME_BYTES = 16 * 1024;

  public static final int MESSAGES_A_SECOND = 500;
  public static final int REMINDERS = 16;
  public static final int DRAW_VOTES = 128;
  public static final int WRONG_PASSCODES = 3;

  /** After so many deadlines in a row without an order, a client is no longer waited for. */
  public static final int MISSED_DEADLINES = 3;

  /** Of one power's press in one phase, in English; a little below what a table allows. */
  public static final int PRESS_CHARACTERS = 128_000;
}
