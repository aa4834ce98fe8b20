package dev.diplomat.daide.internal.server;

import dev.diplomat.daide.internal.wire.Link;
import dev.diplomat.daide.internal.wire.PeerCodes;
import dev.diplomat.daide.internal.wire.TokenCodec;
import dev.diplomat.language.internal.daide.Expr;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One connection to a server. Its state is guarded by the {@link ServerGame}'s lock. */
final class Client {
  /** The seconds before a deadline at which it wants to be told. */
  final NavigableSet<Integer> reminders = new TreeSet<>();

  /** Its seat, if it plays. */
  @Nullable RemoteSeat seat;

  /** Whether its NME, OBS or IAM has been accepted. */
  boolean introduced;

  /** Whether it has got through the handshake, and so hears the news. */
  boolean ready;

  /** Whether it is no longer listened to. */
  boolean gone;

  int wrongPasscodes;

  private final Link link;
  private final TokenCodec tokens;
  private final PeerCodes codes = new PeerCodes(false);

  Client(Link link, TokenCodec tokens) {
    this.link = link;
    this.tokens = tokens;
  }

  /** A decoded message as this client meant it. */
  String meant(String message) {
    return codes.inbound(message);
  }

  void send(String message) {
    link.send(tokens.encode(codes.outbound(message)));
  }

  /** Says YES or REJ to a request. */
  void answer(boolean granted, Expr request) {
    send((granted ? "YES (" : "REJ (") + request + ")");
  }
}
