package dev.diplomat.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.agent.Alternative;
import dev.diplomat.agent.Decision;
import dev.diplomat.agent.Diplomat;
import dev.diplomat.language.Message;
import dev.diplomat.player.History;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "advise",
    sortOptions = false,
    description = "Gives orders for a position of a saved game, with reasons.")
final class AdviseCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A saved game, or - for standard input.")
  String file = "";

  @Option(names = "--power", paramLabel = "P", required = true, description = "Whom to advise.")
  String power = "";

  @Option(
      names = "--phase",
      paramLabel = "NAME",
      description = "A phase of the game, such as F1903M. Default: the latest.")
  @Nullable String phase;

  @Option(
      names = "--why-not",
      paramLabel = "ORDER",
      description = "Compare with the best strategy that has this order.")
  @Nullable String whyNot;

  @Option(names = "--json", description = "Write one JSON object.")
  boolean json;

  @Option(
      names = "--player",
      paramLabel = "SPEC",
      description = "The adviser, such as diplomat:risk=0.2:budget=100000. Default: diplomat.")
  String player = "diplomat";

  @Option(names = "--seed", paramLabel = "N", description = "Default: 0.")
  long seed;

  @Mixin MapOption map = new MapOption();

  @Override
  public Integer call() throws IOException {
    GameRecord game = GameFile.read(this, file, map);
    Power advised = GameFile.power(game, power);
    Position position = position(game);
    Optional<Order> asked = Optional.ofNullable(whyNot).map(it -> position.parseOrder(advised, it));
    if (!(PlayerFactory.fromSpec(player).create(Seat.of(advised, seed))
        instanceof Diplomat adviser)) {
      throw new IllegalArgumentException(
          "--player " + player + " gives no reasons: use diplomat, with any of its options");
    }
    adviser.orders(turn(game, position, advised));
    Decision decision = adviser.lastDecision();
    Optional<Alternative> alternative = asked.map(decision::whyNot);
    if (json) {
      out().println(toJson(decision, alternative));
    } else {
      print(decision, alternative);
    }
    return OK;
  }

  private Position position(GameRecord game) {
    List<PhaseRecord> played = game.phases();
    if (phase == null) {
      boolean over = game.result().isPresent() && !played.isEmpty();
      return over ? played.get(played.size() - 1).position() : game.position();
    }
    Phase last = game.position().phase();
    Phase first = played.isEmpty() ? last : played.get(0).phase();
    return game.position(Phase.of(phase))
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "--phase %s is not in this game: choose one that was played, from %s to %s"
                        .formatted(phase, first, last)));
  }

  /** What the power knew when its orders were due. */
  private static Turn turn(GameRecord game, Position position, Power power) {
    History history = History.empty();
    List<Message> mail = game.pendingMessages();
    for (PhaseRecord played : game.phases()) {
      if (played.phase().equals(position.phase())) {
        mail = played.messages();
        break;
      }
      history = history.then(played.adjudication(), played.messages());
    }
    List<Message> own =
        mail.stream()
            .filter(it -> it.sender().equals(power) || it.recipients().contains(power))
            .toList();
    return Turn.builder(position, power).history(history).inbox(own).build();
  }

  private void print(Decision decision, Optional<Alternative> alternative) {
    String heading =
        decision.power().displayName() + ", " + decision.position().phase().displayName();
    if (decision.orders().isEmpty()) {
      out().println(heading + ": nothing to order.");
    } else {
      out().println(heading + ":");
      decision.orders().forEach(order -> out().println("  " + order));
      printSection("Why", decision.why().text());
    }
    alternative.ifPresent(it -> printSection("Why not " + it.order(), it.text()));
  }

  private void printSection(String title, String text) {
    out().println();
    out().println(title + ":");
    text.lines().forEach(line -> out().println("  " + line));
  }

  private static ObjectNode toJson(Decision decision, Optional<Alternative> alternative) {
    ObjectNode root = JsonNodeFactory.instance.objectNode();
    decision.orders().stream().map(Order::toString).forEach(root.putArray("orders")::add);
    root.putObject("profit")
        .put("min", decision.profit().minimum())
        .put("average", decision.profit().average())
        .put("max", decision.profit().maximum());
    root.put("why", decision.why().text());
    alternative.ifPresent(it -> root.put("whyNot", it.text()));
    return root;
  }
}
