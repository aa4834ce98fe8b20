package dev.diplomat.cli;

import dev.diplomat.daide.DaideClient;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "join", sortOptions = false, description = "Plays one game on a DAIDE server.")
final class DaideJoinCommand extends DaideCommand.Side {
  private static final Pattern SEAT = Pattern.compile("(\\w+):(-?\\d{1,4})");

  @Option(names = "--player", paramLabel = "SPEC", description = "Who plays. Default: diplomat.")
  String player = PlayersOption.DEFAULT;

  @Option(
      names = "--rejoin",
      paramLabel = "POWER:PASSCODE",
      description = "Take over the seat of a client that is gone.")
  @Nullable String rejoin;

  @Override
  public Integer call() throws IOException {
    PlayerFactory factory = players(player).factory(player);
    // A bad option must be found before a seat is taken, and others wait for us.
    factory.create(Seat.of(Power.AUSTRIA, 0));
    DaideClient.Builder builder = DaideClient.builder(factory).notices(this::notice);
    if (host != null) {
      builder.host(host);
    }
    if (port != null) {
      builder.port(port);
    }
    if (seed != null) {
      builder.seed(seed);
    }
    try (DaideClient client = rejoin == null ? builder.join() : rejoin(builder, rejoin)) {
      notice(
          "Playing %s; to come back, use --rejoin %s:%s"
              .formatted(client.power().displayName(), client.power(), client.passcode()));
      out()
          .println(
              client.play().map(result -> result + ".").orElse("The server stopped the game."));
    }
    return OK;
  }

  private static DaideClient rejoin(DaideClient.Builder builder, String seat) throws IOException {
    Matcher parts = SEAT.matcher(seat);
    if (!parts.matches()) {
      throw new IllegalArgumentException("--rejoin takes a seat like FRANCE:1234, not " + seat);
    }
    return builder.rejoin(Power.of(parts.group(1)), Integer.parseInt(parts.group(2)));
  }
}
