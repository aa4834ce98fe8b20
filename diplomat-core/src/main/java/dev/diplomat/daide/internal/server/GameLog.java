package dev.diplomat.daide.internal.server;

import dev.diplomat.daide.internal.wire.PositionWriter;
import dev.diplomat.daide.internal.wire.ResultWriter;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.player.GameResult;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Season;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The game as a server's clients have been told it, and the messages that tell it. */
final class GameLog {
  private final Notation notation;
  private final List<PhaseRecord> phases;
  private Position position;
  private List<String> ending = List.of();

  GameLog(Notation notation, GameRecord game) {
    this.notation = notation;
    phases = new ArrayList<>(game.phases());
    position = game.position();
  }

  Position position() {
    return position;
  }

  /** Adds a phase, and gives what clients hear of it before the next NOW. */
  List<String> add(PhaseRecord phase) {
    phases.add(phase);
    position = phase.after();
    List<String> news = ResultWriter.of(phase.adjudication(), notation);
    if (phase.phase().season() == Season.FALL && position.phase().season() != Season.FALL) {
      news.add(PositionWriter.sco(notation, position));
    }
    return news;
  }

  /** Ends the game. Each player's name and version come in their brackets. */
  List<String> end(GameResult result, Map<Power, String> players, boolean listsDraw) {
    StringJoiner summary = new StringJoiner(" ");
    summary.add("SMR (" + Notation.turn(position.phase()) + ")");
    for (Power power : notation.board().powers()) {
      int centers = position.centerCount(power);
      String fate = centers > 0 ? Integer.toString(centers) : "0 " + lastYearOf(power);
      summary.add("(" + notation.token(power) + " " + players.get(power) + " " + fate + ")");
    }
    String draw = !listsDraw ? "DRW" : "DRW (" + notation.writePowers(result.powers()) + ")";
    String verdict = result.winner().map(it -> "SLO (" + notation.token(it) + ")").orElse(draw);
    ending = List.of(verdict, summary.toString());
    return result.winner().isEmpty()
        ? ending
        : List.of(verdict, PositionWriter.now(notation, position), summary.toString());
  }

  private int lastYearOf(Power power) {
    int year = start().phase().year();
    for (PhaseRecord phase : phases) {
      year = phase.position().centerCount(power) > 0 ? phase.phase().year() : year;
    }
    return year;
  }

  /** The answer to SMR; empty while the game goes on. */
  List<String> ending() {
    return ending;
  }

  /** The answer to a bare HST. */
  List<String> opening() {
    return List.of(PositionWriter.sco(notation, start()), PositionWriter.now(notation, start()));
  }

  private Position start() {
    return phases.isEmpty() ? position : phases.get(0).position();
  }

  /** The answer to HST; empty if no such phase was played. */
  List<String> history(Phase wanted) {
    for (PhaseRecord phase : phases) {
      if (phase.phase().equals(wanted)) {
        List<String> messages = ResultWriter.of(phase.adjudication(), notation);
        messages.add(PositionWriter.sco(notation, phase.after()));
        messages.add(PositionWriter.now(notation, phase.after()));
        return messages;
      }
    }
    return List.of();
  }

  /** The answer to ORD: the last movement phase, and those since. */
  List<String> lastOrders() {
    List<String> messages = new ArrayList<>();
    for (int i = phases.size() - 1; i >= 0; i--) {
      messages.addAll(0, ResultWriter.of(phases.get(i).adjudication(), notation));
      if (phases.get(i).phase().isMovement()) {
        break;
      }
    }
    return messages;
  }
}
