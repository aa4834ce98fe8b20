package dev.diplomat.daide.internal.wire;

import static com.google.common.base.Preconditions.checkArgument;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;

/** Where a server listens. The name is looked up only when it is needed. */
public record Endpoint(String host, int port) {
  /** Most DAIDE programs speak IPv4 alone, so this is not simply "localhost". */
  public static final Endpoint DEFAULT = new Endpoint("127.0.0.1", 16713);

  private static final int MAX_PORT = 0xFFFF;

  public Endpoint {
    checkArgument(!host.isBlank(), "the host is blank: give a name or an address");
    checkArgument(port >= 0 && port <= MAX_PORT, "a port is from 0 to %s, not %s", MAX_PORT, port);
  }

  public InetSocketAddress resolve() throws UnknownHostException {
    return new InetSocketAddress(InetAddress.getByName(host), port);
  }

  @Override
  public String toString() {
    return host + ":" + port;
  }
}
