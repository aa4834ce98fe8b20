package dev.diplomat.rules.notation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderBlock;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.UnreadableOrderException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;

class OrderReaderProperties {
  private static final List<Position> SCENES =
      List.of(Board.standard().start(), Scenes.retreat("F MAO"), Scenes.winter());

  @Property(seed = "1", tries = 10)
  void everyLegalOrderIsReadBackInOtherSpellings(@ForAll long seed) {
    Random random = new Random(seed);
    Position position = Board.standard().start();
    for (int phases = random.nextInt(40); phases > 0; phases--) {
      List<Order> legal = new ArrayList<>(position.legalOrders());
      Collections.shuffle(legal, random);
      List<Object> ordered = new ArrayList<>();
      legal.removeIf(
          it ->
              !(it instanceof Order.ForUnit given)
                  || ordered.contains(given.unit())
                  || !ordered.add(given.unit()));
      position = Adjudicator.adjudicate(position, legal).after();
    }
    for (Order order : position.legalOrders()) {
      String text = order.toString();
      assertThat(position.parseSavedOrder(order.power(), text)).isEqualTo(order);
      for (String spelling :
          List.of(
              text,
              text.toLowerCase(Locale.ROOT).replace(" - ", "-"),
              text.replace(" - ", " "),
              inFull(position.board(), text).replace(" - ", " "),
              inFull(position.board(), text))) {
        assertThat(position.parseOrder(order.power(), spelling)).as(spelling).isEqualTo(order);
      }
    }
  }

  private static String inFull(Board board, String text) {
    List<String> words = new ArrayList<>();
    for (String word : text.split("[ /]", -1)) {
      words.add(
          board
              .findProvince(word)
              .filter(it -> it.id().equals(word))
              .map(board::name)
              .orElse(word));
    }
    return String.join(" ", words);
  }

  @Property(seed = "2", tries = 2000)
  void nothingButTheDocumentedExceptionEscapes(@ForAll("soup") String text) {
    for (Position position : SCENES) {
      OrderBlock block = position.parseOrders(Power.FRANCE, text);
      assertThat(block.orders()).allMatch(order -> order.power().equals(Power.FRANCE));
      assertThat(Adjudicator.adjudicate(position, block.orders()).givenOrders())
          .isEqualTo(block.orders());
      try {
        Order order = position.parseOrder(text);
        assertThat(position.parseSavedOrder(order.power(), order.toString()))
            .hasToString(order.toString());
      } catch (UnreadableOrderException e) {
        assertThat(e.line()).isBetween(1, (int) text.lines().count() + 1);
        assertThat(e.column()).isBetween(1, text.length() + 1);
      }
    }
  }

  @Provide
  Arbitrary<String> soup() {
    String pieces =
        "A|F|a|army|the|Par|Bur|Mar|Bre|Mid|Spa|StP|Nor|Swi|Eng|North|Sea|coast|of|nc|S|C|H|R|D|B|-|->|to|from|via"
            + "|and|&|+|.|EC|is|because|cover|supported|by|Gas|build|waive|move|with|France|Russian|SUB|(|)|[|]|/|:|,|#|1.|\n|A Par|F Bre|F MAO";
    Arbitrary<String> piece =
        Arbitraries.frequencyOf(
            Tuple.of(20, Arbitraries.of(pieces.split("\\|", -1)).map(it -> it + " ")),
            Tuple.of(1, Arbitraries.strings().ofMaxLength(3)));
    return piece.list().ofMaxSize(8).map(all -> String.join("", all));
  }
}
