package dev.diplomat.rules.notation;

import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.RUSSIA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
          A PAR       | A Paris–Holds                                | A PAR H
          A PAR       | A(Par) Std.                                  | A PAR H
          A PAR       | The army at Paris hold.                      | A PAR H
          A PAR       | Hold A Par                                   | A PAR H
          A PAR       | Paris: holds position                        | A PAR H
          A PAR       | (FRA AMY PAR) HLD                            | A PAR H
          F ENG       | Eng H                                        | F ENG H
          F ENG       | English Channel holds                        | F ENG H
          F ENG       | Eng: hold                                    | F ENG H
          A PAR       | 1. **A PAR -> BUR** (to block Germany, if I can) | A PAR - BUR
          A PAR       | - `A Par => Bur`: keeps Munich honest        | A PAR - BUR
          A PAR       | A PAR - BUR — to block Germany               | A PAR - BUR
          A PAR       | A PAR (Paris) - BUR (Burgundy)               | A PAR - BUR
          A PAR       | Move the army from Paris to Burgundy         | A PAR - BUR
          A PAR       | France's army in Paris attacks Burgundy.     | A PAR - BUR
          A PAR       | French Army Paris -> Burgundy.  (*bounce*)   | A PAR - BUR
          A PAR       | A Par - Bur [bounce, dislodged]              | A PAR - BUR
          A PAR       | A Par - Bur FAILS # again                    | A PAR - BUR
          A PAR       | Ａ Ｐａｒ − Búr                                | A PAR - BUR
          A PAR       | F Par - Bur                                  | A PAR - BUR
          A PAR       | Order 1: Army moves from Paris to Burgundy   | A PAR - BUR
          A MAR+A PAR | Mar supports the move of the army in Par to Bur | A MAR S A PAR - BUR
          A BEL       | A Bel - Hol                                  | A BEL - HOL
          F MAO       | F Mid-Atlantic-N. Atl.                       | F MAO - NAO
          F MAO       | F Mid-Wes                                    | F MAO - WES
          F NTH       | F North Sea-Heligoland Bight                 | F NTH - HEL
          F NTH       | F Nth Sea to the Skag                        | F NTH - SKA
          F ION       | F(IOS)-TYS                                   | F ION - TYS
          F ION       | F ION - TYR                                  | F ION - TYS
          A VEN       | A Ven - Tyr                                  | A VEN - TYR
          A TYR+F TYS | F Tyr H                                      | F TYS H
          A TYR+F TYS | Tyr - Nap                                    | F TYS - NAP
          A LVN+A LVP | A Liv - Wal                                  | A LVP - WAL
          F WES       | F West Med - Gulf Lyon                       | F WES - LYO
          F MAO       | F Mid - Spa(s)                               | F MAO - SPA/SC
          F MAO       | F Mid - Spa/n                                | F MAO - SPA/NC
          F MAO       | F Mid - Spa n.c.                             | F MAO - SPA/NC
          F MAO       | F Mid - Spain, south coast                   | F MAO - SPA/SC
          F MAO       | F Mid to the north coast of Spain            | F MAO - SPA/NC
          F MAO       | F Mid-Spa-sc                                 | F MAO - SPA/SC
          F MAO       | (FRA FLT MAO) MTO (SPA NCS)                  | F MAO - SPA/NC
          F MAO       | F Mid - Bre/nc                               | F MAO - BRE
          F STP/SC    | F StPsc - Fin                                | F STP/SC - FIN
          F STP/SC    | F St. Pete/nc - Fin                          | F STP/SC - FIN
          F GAS       | F GAS - SPA                                  | F GAS - SPA/NC
          F BLA       | F Bla - Bul(nc)                              | F BLA - BUL/EC
          A LON+F NTH | A LON - BEL                                  | A LON - BEL VIA
          A LON+F NTH | (FRA AMY LON) CTO BEL VIA (NTH)              | A LON - BEL VIA
          A PIC+F ENG | A Pic - Bel                                  | A PIC - BEL
          A PIC+F ENG | A Pic - Bel (C)                              | A PIC - BEL VIA
          A PIC+F ENG | A Pic - Bel, by convoy                       | A PIC - BEL VIA
          A PIC+F ENG | A Pic moves via convoy to Bel                | A PIC - BEL VIA
          A PIC+F ENG | A Pic convoyed to Bel by F Eng               | A PIC - BEL VIA
          A PIC+F ENG | Army Picardy -> English Channel -> Belgium.  | A PIC - BEL VIA
          A BRE+F MAO+F WES | (FRA AMY BRE) CTO TUN VIA (MAO WES)    | A BRE - TUN VIA
          A MAR+A PAR | A Mar S A Par-Bur                            | A MAR S A PAR - BUR
          A MAR+A PAR | A(Mar) (S) A(Par)-Bur                        | A MAR S A PAR - BUR
          A MAR+A PAR | (FRA AMY MAR) SUP (FRA AMY PAR) MTO BUR      | A MAR S A PAR - BUR
          A MAR+A PAR | Marseilles supports Paris's move to Burgundy | A MAR S A PAR - BUR
          A MAR+A PAR | A Mar supports a move from Par to Bur        | A MAR S A PAR - BUR
          A MAR+A PAR | A Mar supports the attack on Bur by A Par    | A MAR S A PAR - BUR
          A MAR+A PAR | A Mar supports army into Bur                 | A MAR S A PAR - BUR
          A MAR+A PAR | Support A Par - Bur with A Mar               | A MAR S A PAR - BUR
          A MAR+A PAR | A Mar S A Par (to Bur)                       | A MAR S A PAR - BUR
          A MAR+a par | A Mar - S Russian Par - Bur                  | A MAR S A PAR - BUR
          A MAR+a par | A Mar S A Par (Russia) - Bur                 | A MAR S A PAR - BUR
          A MAR+A BUR | A Mar supports A Bur to hold                 | A MAR S A BUR
          A MAR+A BUR | A Mar supports the army in Burgundy          | A MAR S A BUR
          F LYO+F MAR | F Gulf of Lyon S F Mar                       | F LYO S F MAR
          F SPA/SC+F MAR | F Spa (S) F Mar                           | F SPA/SC S F MAR
          F NTH+F ENG | F North S English Channel                    | F NTH S F ENG
          F POR+F MAO | F Por S F Mid - Spa                          | F POR S F MAO - SPA
          F POR+F MAO | F Por S F Mid - Spa(nc)                      | F POR S F MAO - SPA/NC
          A LON+F NTH+A HOL | A Hol S A Lon - Nth - Bel              | A HOL S A LON - BEL
          A LON+F NTH+A HOL | A Hol S A Lon - Bel VIA                | A HOL S A LON - BEL
          A LON+F ENG | F Eng C A Lon-Bel                            | F ENG C A LON - BEL
          A LON+F NTH | The fleet at North Sea convoy to Belgium from London. | F NTH C A LON - BEL
          A LON+F NTH | (FRA FLT NTH) CVY (FRA AMY LON) CTO BEL      | F NTH C A LON - BEL
          A LON+F NTH | f nth t a lon m bel                          | F NTH C A LON - BEL
          """)
  void movement(String units, String text, String canonical) {
    Position position = Scenes.movement(units);
    Order order = position.parseOrder(FRANCE, text);
    assertThat(order).hasToString(canonical).isIn(position.legalOrders(FRANCE));
    assertThat(position.parseOrder(text)).isEqualTo(order);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A GAL | A GAL - BOH                     | A GAL R BOH
          A GAL | A(Gal) ret. Boh                 | A GAL R BOH
          A GAL | Retreat A Gal to Boh            | A GAL R BOH
          A GAL | (FRA AMY GAL) RTO BOH           | A GAL R BOH
          F GAS | Gas r Spa                       | F GAS R SPA/NC
          A GAL | A Gal-OTB                       | A GAL D
          A GAL | A Gal retreats off the board    | A GAL D
          A GAL | (FRA AMY GAL) DSB               | A GAL D
          A GAL | The army at Galicia disband.    | A GAL D
          """)
  void retreats(String unit, String text, String canonical) {
    Position position = Scenes.retreat(unit);
    assertThat(position.parseOrder(text)).hasToString(canonical).isIn(position.legalOrders(FRANCE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Russia: Builds an army in St Petersburg. | A STP B
          Build a fleet at Sevastopol              | F SEV B
          Build F in Sev                           | F SEV B
          Russia builds A(War)                     | A WAR B
          Build StP(nc)                            | F STP/NC B
          (RUS FLT (STP SCS)) BLD                  | F STP/SC B
          Sevastopol builds fleet                  | F SEV B
          + A Mos                                  | A MOS B
          RUS WVE                                  | WAIVE
          Waive a build                            | WAIVE
          Russia: Build waived.                    | WAIVE
          France: Removes the fleet in Spain (north coast). | F SPA/NC D
          Disband Par                              | A PAR D
          A Par R                                  | A PAR D
          (FRA AMY PAR) REM                        | A PAR D
          """)
  void adjustments(String text, String canonical) {
    Position winter = Scenes.winter();
    assertThat(winter.parseOrder(text)).hasToString(canonical).isIn(winter.legalOrders());
  }

  @Test
  void everyNameOfEveryProvinceIsRead() {
    Board board = Board.standard();
    for (Province province : board.provinces()) {
      UnitType type =
          board.terrain(province).admits(UnitType.FLEET) ? UnitType.FLEET : UnitType.ARMY;
      Location at = board.locations(type, province).get(0);
      Unit unit = new Unit(RUSSIA, type, at);
      Position position = Position.builder(board).unit(unit).build();
      for (String name : board.names(province)) {
        assertThat(position.parseOrder(name + " holds")).as(name).isEqualTo(Order.hold(unit));
      }
    }
  }

  @Test
  void hostAddsItsOwnNames() {
    Board board =
        Board.standard().toBuilder()
            .alias(Province.of("MUN"), "München")
            .alias(Province.of("BUR"), "Route D 6")
            .alias(GERMANY, "Deutsches Reich")
            .build();
    Order order = board.start().parseOrder("Deutsches Reich: A Munchen - Route D 6");
    assertThat(order).hasToString("A MUN - BUR");
  }
}
