package dev.diplomat.daide;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;

/** Where a server listens. The name is looked up only when it is needed. */
record Endpoint(String host, int port) {
  /** Most DAIDE programs speak IPv4 alone, so this is not simply "localhost". */
  static final Endpoint DEFAULT = new Endpoint("127.0.0.1", 16713);

  private static final int MAX_PORT = 0xFFFF;

  Endpoint {
    if (host.isBlank()) {
      throw new IllegalArgumentException("the host is blank: give a name or an address");
    }
    if (port < 0 || port > MAX_PORT) {
      throw new IllegalArgumentException("a port is from 0 to " + MAX_PORT + ", not " + port);
    }
  }

  InetSocketAddress resolve() throws UnknownHostException {
    return new InetSocketAddress(InetAddress.getByName(host), port);
  }

  @Override
  public String toString() {
    return host + ":" + port;
  }
}
