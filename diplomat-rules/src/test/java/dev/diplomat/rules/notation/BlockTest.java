package dev.diplomat.rules.notation;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderBlock;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.UnreadableOrderException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlockTest {
  private static final Position START = Board.standard().start();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "England:\nF Lon-Nth\n\nFrance:\nA Par-Bur\nA Mar S A Par-Bur\n",
        "\uFEFFSpring 1901\r\nENGLAND\r\n\tF Lon-Nth\r\nFRANCE\r\n\tA Par-Bur\r\n\tA Mar S A Par-Bur",
        "ENGLAND (Ann Lee): F(Lon)-NTH\nFRANCE (Bo): A(Par)-Bur, A(Mar) S A(Par)-Bur.",
        "Eng: F Lon-Nth; Fra: A Par-Bur; A Mar S A Par-Bur",
        "Here are my orders for S1901M:\n```text\n## England\n* F Lon-Nth\n# a remark, A Par H\n"
            + "**France's orders:**\n1. A Par-Bur // first\n2) A Mar S A Par-Bur\n```\n---",
        "{\"orders\": {\n\"ENGLAND\": [\"F LON - NTH\"],\n\"FRANCE\": [\n\"A PAR - BUR\",\n\"A MAR S A PAR - BUR\"\n]}}",
        "[\"F LON - NTH\", \"A PAR - BUR\", \"A MAR S A PAR - BUR\"]",
        "{\"orders\": [\"F LON - NTH\", \"A PAR - BUR\", \"A MAR S A PAR - BUR\"]}",
        "SUB (SPR 1901) ((ENG FLT LON) MTO NTH) ((FRA AMY PAR) MTO BUR)"
            + " ((FRA AMY MAR) SUP (FRA AMY PAR) MTO BUR)",
        "English F Lon-Nth\nA Par-Bur\nA Mar S A Par-Bur"
      })
  void readsEachLayout(String text) {
    OrderBlock block = START.parseOrders(text);
    assertThat(block.errors()).isEmpty();
    assertThat(block.orders())
        .containsExactly(
            START.parseOrder(ENGLAND, "F LON - NTH"),
            START.parseOrder(FRANCE, "A PAR - BUR"),
            START.parseOrder(FRANCE, "A MAR S A PAR - BUR"));
  }

  @Test
  void badOrderSpoilsOnlyItself() {
    OrderBlock block =
        START.parseOrders("England:\n  F Edi - Nor, F Lon - Nth\n  A Lvp dances\nFrnace:\nA Par H");
    assertThat(block.orders()).map(Order::toString).containsExactly("F LON - NTH", "A PAR H");
    assertThat(block.orders()).allMatch(START::isLegal);
    assertThat(block.errors())
        .map(e -> e.line() + ":" + e.column())
        .containsExactly("2:11", "3:9", "4:1");
    assertThat(block.errors())
        .map(UnreadableOrderException::isAmbiguous)
        .containsExactly(true, false, false);
  }

  @Test
  void headingCannotForgeAnOrder() {
    OrderBlock block = START.parseOrders(FRANCE, "A Par H\nGermany:\nA Mun - Boh");
    assertThat(block.orders()).map(Order::power).containsExactly(FRANCE, FRANCE);
    assertThat(block.orders()).map(START::isLegal).containsExactly(true, false);
  }

  @Test
  void titleSaysWhatBecomesOfBareUnits() {
    OrderBlock block =
        Scenes.winter().parseOrders("French disbands: A Par, Spa\nRussia\nBuilds:\nA Mos");
    assertThat(block).hasToString("[A PAR D, F SPA/NC D, A MOS B]");
  }

  @Test
  void headingSaysWhoWaives() {
    OrderBlock block = Scenes.winter().parseOrders("France\nwaive\nRussia\nBuilds:\nwaive");
    assertThat(block.orders())
        .map(order -> order.power().name())
        .containsExactly("FRANCE", "RUSSIA");
  }
}
