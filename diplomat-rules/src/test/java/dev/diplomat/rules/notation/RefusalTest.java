package dev.diplomat.rules.notation;

import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.RUSSIA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Outcome;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.UnreadableOrderException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalTest {
  private static UnreadableOrderException refusal(Position position, String text) {
    return catchThrowableOfType(
        UnreadableOrderException.class, () -> position.parseOrder(FRANCE, text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          F EDI             | F Edi - Nor      | 9  | F EDI - NTH or F EDI - NWG
          F EDI             | F Edi - Nor Sea  | 9  | F EDI - NTH or F EDI - NWG
          F NTH             | F Nth - Norw     | 9  | F NTH - NWG or F NTH - NWY
          F POR             | F Por - Spain    | 9  | F POR - SPA/NC or F POR - SPA/SC
          A LVN+A LVP       | A Liv holds      | 3  | A LVN H or A LVP H
          A MAR+A PAR+A MUN | A Mar S A - Bur  | 13 | A MAR S A MUN - BUR or A MAR S A PAR - BUR
          """)
  void ambiguityNamesTheChoices(String units, String text, int column, String choices) {
    UnreadableOrderException e = refusal(Scenes.movement(units), text);
    assertThat(e.isAmbiguous()).isTrue();
    assertThat(e).hasMessage("line 1, column %d: \"%s\" could mean %s", column, text, choices);
    assertThat(e.readings()).map(Order::toString).containsExactly(choices.split(" or ", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A Par                       | 6  | what the unit does
          A Par -                     | 8  | a destination
          A Par - Burgondy            | 9  | is it Burgundy?
          A XYZ H                     | 3  | "XYZ" is no province
          A Par <- Bur                | 7  | not "<"
          A Par - Bur - Mun           | 13 | BUR is no sea
          A Par - Bur Pic             | 13 | the end of the order
          A Par - Bur (or Pic)        | 14 | without conditions
          A Par - Bur?                | 12 | the end of the order
          A Mar S A Par (Bur)         | 16 | the end of the order
          A Mar S A Par - Bxr today   | 17 | "Bxr" is no province
          A Mar S                     | 8  | a unit
          A Mar S fleet into Bur      | 1  | none fits
          A Par - Bur (A Mar - Spa)   | 14 | one order
          A Par - Bur; A Mar - Spa    | 14 | one order
          // nothing                  | 1  | expected an order
          """)
  void badSyntaxIsPlaced(String text, int column, String reason) {
    UnreadableOrderException e = refusal(Scenes.movement("A PAR+A MAR"), text);
    assertThat(e).hasMessageContaining(reason);
    assertThat(e.isAmbiguous()).isFalse();
    assertThat(e.column()).isEqualTo(column);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A Par - Mos          | A PAR - MOS | does not border
          A Par - Switzerland  | A PAR - SWI | impassable
          Bur H                | A BUR H     | no unit in BUR
          Russia: A War - Gal  | A WAR - GAL | belongs to RUSSIA
          F POR - SPA          | F POR - SPA | [SPA/NC, SPA/SC]
          Build A Mar          | A MAR B     | takes only
          """)
  void illegalOrdersAreLeftToTheAdjudicator(String text, String canonical, String reason) {
    Position position = Scenes.movement("A PAR+F POR+a war");
    Order order = position.parseOrder(FRANCE, text);
    OrderResult result = Adjudicator.adjudicate(position, List.of(order)).results().get(0);
    assertThat(order).hasToString(canonical);
    assertThat(order.power()).isEqualTo(FRANCE);
    assertThat(result.outcome()).isEqualTo(Outcome.ILLEGAL);
    assertThat(result.reason()).contains(reason);
  }

  @Test
  void orderWrittenForAnotherPowerIsNotCarriedOutForTheSender() {
    UnreadableOrderException e =
        catchThrowableOfType(
            UnreadableOrderException.class,
            () -> Scenes.winter().parseOrder(RUSSIA, "France: waive"));
    assertThat(e).hasMessageContaining("written for FRANCE, but given by RUSSIA");
  }

  @Test
  void savedOrderKeepsItsSlips() {
    Position retreat = Scenes.retreat("A GAL");
    assertThat(retreat.isLegal(retreat.parseSavedOrder(FRANCE, "A GAL - BOH"))).isFalse();
    assertThat(retreat.parseSavedOrder(FRANCE, "F XYZ/NC H")).hasToString("F XYZ/NC H");
    assertThat(retreat.parseSavedOrder(FRANCE, "a gal - boh")).hasToString("A GAL R BOH");
  }

  @Test
  void limitsAreExact() {
    Position position = Scenes.movement("A PAR");
    String order = "A Par H";
    String padded = order + " ".repeat(64 * 1024 - order.length());
    assertThat(position.parseOrder(padded)).hasToString("A PAR H");
    assertThat(refusal(position, padded + " ")).hasMessageContaining("64 KiB");
    assertThat(refusal(position, order + " //" + "é".repeat(33_000)))
        .hasMessageContaining("64 KiB");
    assertThat(position.parseOrder("(".repeat(64) + order + ")".repeat(64))).hasToString("A PAR H");
    assertThat(refusal(position, "(".repeat(65) + order)).hasMessageContaining("deeper than 64");
  }

  @Test
  void messagesCarryNoControlCharacters() {
    assertThat(refusal(Scenes.movement("A PAR"), "A Par \033[2J").getMessage())
        .doesNotContain("\033");
  }
}
