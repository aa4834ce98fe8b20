package dev.diplomat.daide;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.diplomat.daide.internal.client.GameView;
import dev.diplomat.daide.internal.server.OrderBook;
import dev.diplomat.daide.internal.wire.LearntMap;
import dev.diplomat.daide.internal.wire.PressTranslator;
import dev.diplomat.daide.internal.wire.ResultWriter;
import dev.diplomat.daide.internal.wire.TokenCodec;
import dev.diplomat.daide.internal.wire.WireText;
import dev.diplomat.language.internal.daide.DaideOrder;
import dev.diplomat.language.internal.daide.Expr;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Replays the traffic of a game that five other bots played on a Parlance server. */
class RecordedGameTest {
  private static final Pattern LINE = Pattern.compile(" *[\\d.]+ (\\d):(\\S+) ([<>]) ([A-Z].*)");
  private static final Notation NOTATION = new Notation(Board.standard());

  private record Line(
      int connection, String power, boolean toServer, String logged, Expr message) {}

  private static final List<Line> LINES = new ArrayList<>();

  @BeforeAll
  static void readThroughTheCodec() throws IOException {
    String shared = System.getProperty("diplomat.shared", "");
    assumeFalse(shared.isEmpty(), "diplomat.shared is not set");
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(Path.of(shared, "daide", "game.log.gz")))) {
      for (String text : new String(in.readAllBytes(), ISO_8859_1).lines().toList()) {
        Matcher line = LINE.matcher(requoted(text));
        if (line.matches()) {
          String decoded = TokenCodec.STANDARD.decode(TokenCodec.STANDARD.encode(line.group(4)));
          LINES.add(
              new Line(
                  Integer.parseInt(line.group(1)),
                  line.group(2),
                  line.group(3).equals(">"),
                  line.group(4),
                  WireText.parse(decoded)));
        }
      }
    }
  }

  /** The log puts a string that holds an apostrophe in double quotes. */
  private static String requoted(String line) {
    return Pattern.compile("\\( \"(.*)\" \\)")
        .matcher(line)
        .replaceAll(it -> Matcher.quoteReplacement("( " + WireText.quote(it.group(1)) + " )"));
  }

  private static List<Expr> all(String head) {
    return LINES.stream().map(Line::message).filter(it -> it.head().equals(head)).toList();
  }

  @Test
  void everyMessageSurvivesTheCodec() {
    assertThat(LINES).hasSizeGreaterThan(6900);
    for (Line line : LINES) {
      assertThat(line.message().toString().replace(" ", ""))
          .isEqualTo(line.logged().replace(" ", ""));
    }
  }

  @Test
  void ourServerWouldHaveJudgedEachOrderAsParlanceDid() {
    // The log interleaves the connections, so each is followed by itself.
    Map<Integer, GameView> views = new HashMap<>();
    int notes = 0;
    for (Line line : LINES.stream().filter(it -> !it.toServer()).toList()) {
      Expr message = line.message();
      GameView view = views.computeIfAbsent(line.connection(), unused -> new GameView(NOTATION));
      switch (message.head()) {
        case "SCO" -> view.hearCenters(message);
        case "NOW" -> view.hearUnits(message);
        case "THX" -> {
          Power power = NOTATION.tokens().findPower(line.power()).orElseThrow();
          DaideOrder order = DaideOrder.read(message.get(1), NOTATION);
          if (!(order.order() instanceof Order.Disband it && view.doomed().contains(it.unit()))) {
            assertThat(new OrderBook(view.position().orElseThrow(), power).submit(order))
                .as(line.logged())
                .isEqualTo(message.get(2).toString());
            notes++;
          }
        }
        default -> {}
      }
    }
    assertThat(notes).isGreaterThan(600);
  }

  @Test
  void itsMapIsTheStandardBoard() {
    assertThat(all("MDF"))
        .filteredOn(message -> message.size() > 1)
        .isNotEmpty()
        .allMatch(message -> new LearntMap("standard", message).board().equals(Board.standard()));
  }

  @Test
  void allItsPressIsReadAndWrittenAlike() {
    PressTranslator press = new PressTranslator(NOTATION, 20, 20);

    assertThat(all("FRM")).hasSize(125);
    for (Expr frm : all("FRM")) {
      assertThat(press.write(press.read(frm.get(3)))).isEqualTo(frm.get(3).toString());
    }
  }

  @Test
  void ourServerWouldHaveSaidWhatParlanceSaid() {
    GameView view = new GameView(NOTATION);
    List<String> told = new ArrayList<>();
    int phases = 0;
    for (Line line : LINES) {
      Expr message = line.message();
      if (line.connection() == 0 && !line.toServer()) {
        switch (message.head()) {
          case "SCO" -> view.hearCenters(message);
          case "ORD" -> {
            view.hearOrder(message);
            told.add(message.toString());
          }
          case "NOW" -> {
            List<String> doomed =
                view.doomed().stream().map(it -> "(" + NOTATION.write(it) + ") DSB").toList();
            told.removeIf(ord -> doomed.stream().anyMatch(ord::contains));
            List<Order> orders = view.takeOrders();
            Optional<Adjudication> played =
                view.position()
                    .filter(any -> !orders.isEmpty())
                    .map(it -> Adjudicator.adjudicate(it, orders));
            Position next = view.hearUnits(message);
            if (played.isPresent()) {
              assertThat(ResultWriter.of(played.get(), NOTATION))
                  .containsExactlyInAnyOrderElementsOf(told);
              assertThat(played.get().after().units()).isEqualTo(next.units());
              assertThat(played.get().after().dislodged()).isEqualTo(next.dislodged());
              phases++;
            }
            told.clear();
          }
          default -> {}
        }
      }
    }
    assertThat(phases).isGreaterThan(30);
  }
}
