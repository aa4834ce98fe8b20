package dev.diplomat.cli.seat;

import dev.diplomat.cli.seat.Console.Tone;
import dev.diplomat.player.History;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.List;
import java.util.Optional;

/** What everybody may know, as text: the position, and the orders that led to it. */
final class BoardView {
  private final Console console;

  BoardView(Console console) {
    this.console = console;
  }

  void board(Position position, String subject) {
    Board board = position.board();
    if (subject.isEmpty()) {
      position.survivors().forEach(power -> holdings(position, power));
      List<Province> free =
          board.centers().stream().filter(it -> position.owner(it).isEmpty()).toList();
      if (!free.isEmpty()) {
        console.say(row(board, "Neutral", Names.list(free)));
      }
      console.say(Tone.ASIDE, "  " + board.victoryCenters() + " centres win.");
      return;
    }
    Optional<Power> power =
        Names.findPower(board, subject).filter(it -> board.findProvince(subject).isEmpty());
    if (power.isPresent()) {
      holdings(position, power.get());
    } else {
      Province province = Names.province(board, subject);
      console.say(describe(position, province) + ". It borders on");
      board.neighbors(province).forEach(it -> console.say("  " + describe(position, it)));
    }
  }

  private void holdings(Position position, Power power) {
    List<Unit> dislodged = position.dislodged(power);
    String units =
        Names.list(position.units(power))
            + (dislodged.isEmpty() ? "" : "; dislodged: " + Names.list(dislodged));
    String centers =
        Names.count(position.centerCount(power), "centre")
            + ": "
            + Names.list(position.centers(power));
    console.say(row(position.board(), power.displayName(), units));
    console.say(Tone.ASIDE, row(position.board(), "", centers));
  }

  private static String describe(Position position, Province province) {
    String owner = position.owner(province).map(it -> "of " + it.displayName()).orElse("of nobody");
    return province
        + "  "
        + Names.oneLine(position.board().name(province))
        + (position.board().isCenter(province) ? ", a centre " + owner : "")
        + position
            .unitAt(province)
            .map(unit -> ", with " + unit.power().displayName() + "'s " + unit)
            .orElse("");
  }

  /** Everybody's orders but the holds, a line for each power. */
  void moves(Adjudication played) {
    Board board = played.before().board();
    for (Power power : played.before().survivors()) {
      List<String> moves =
          played.results(power).stream()
              .filter(result -> !(result.order() instanceof Order.Hold))
              .map(result -> result.order() + (result.succeeded() ? "" : " (fails)"))
              .toList();
      console.say(row(board, power.displayName(), moves.isEmpty() ? "holds" : Names.list(moves)));
    }
  }

  /** The last movement phase and those after it, order by order. */
  void results(Board board, History history, String subject) {
    Optional<Power> only =
        subject.isEmpty() ? Optional.empty() : Optional.of(Names.power(board, subject));
    List<Adjudication> played = history.adjudications();
    if (played.isEmpty()) {
      console.say("Nothing has been played yet.");
      return;
    }
    int first = played.size() - 1;
    while (first > 0 && !played.get(first).before().phase().isMovement()) {
      first--;
    }
    for (Adjudication phase : played.subList(first, played.size())) {
      console.say(Tone.HEADING, phase.before().phase().displayName());
      for (OrderResult result : only.map(phase::results).orElse(phase.results())) {
        console.say(row(board, result.order().power().displayName(), result.toString()));
      }
    }
  }

  private static String row(Board board, String label, String text) {
    int width = board.powers().stream().mapToInt(it -> it.name().length()).max().orElse(0);
    return "  " + label + " ".repeat(Math.max(0, width - label.length()) + 2) + text;
  }
}
