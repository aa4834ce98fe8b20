package dev.diplomat.rules.notation;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.RUSSIA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.diplomat.rules.OrderBlock;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.UnreadableOrderException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Orders as people type them in a hurry: no dash, initials, a reason, several in a line. */
class EverydayOrdersTest {
  private static final Position WEST =
      Scenes.movement("A PAR+F BRE+A MAR+A GAS+A PIC+A LON+F NTH+F MAO+F CON+a mun+a ruh");

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '^',
      textBlock =
          """
          A PAR BUR                                 # A PAR - BUR
          paris burgundy                            # A PAR - BUR
          Move Par Bur                              # A PAR - BUR
          A(Par) Bur.                               # A PAR - BUR
          F Mid Spa nc                              # F MAO - SPA/NC
          Mao Spasc                                 # F MAO - SPA/SC
          F Con Bul EC                              # F CON - BUL/EC
          F Con - Bul-ec                            # F CON - BUL/EC
          Mid Atlantic North Africa                 # F MAO - NAF
          A Lon Nth Bel                             # A LON - BEL VIA
          A LON BEL VIA                             # A LON - BEL VIA
          Lon - Bel, convoyed by Nth                # A LON - BEL VIA
          A MAR S A PAR BUR                         # A MAR S A PAR - BUR
          nth c lon bel                             # F NTH C A LON - BEL
          F Bre - EC                                # F BRE - ENG
          bre-ec                                    # F BRE - ENG
          Bre EC                                    # F BRE - ENG
          F Brest to the E.C.                       # F BRE - ENG
          Mao S Bre - EC                            # F MAO S F BRE - ENG
          Mao - WM                                  # F MAO - WES
          Mao - IS                                  # F MAO - IRI
          Nth - HB                                  # F NTH - HEL
          NSea - EChan                              # F NTH - ENG
          I'll move Paris to Burgundy               # A PAR - BUR
          Paris will take Burgundy                  # A PAR - BUR
          Par - Pic to cover Brest                  # A PAR - PIC
          Par Pic to cover Brest                    # A PAR - PIC
          Par to Pic, to cover Brest                # A PAR - PIC
          Par - Bur because Munich is coming        # A PAR - BUR
          Par - Bur to stop Mun - Bur               # A PAR - BUR
          Par - Bur so that Mar can go to Spain     # A PAR - BUR
          Par - Bur, hoping for a bounce            # A PAR - BUR
          Par - Bur in case Germany attacks         # A PAR - BUR
          Par - Bur as agreed                       # A PAR - BUR
          Par - Bur to put pressure on Munich       # A PAR - BUR
          Par - Bur to attack Munich next turn      # A PAR - BUR
          Bre - EC to threaten London and Wales     # F BRE - ENG
          Bre holds to protect St. Petersburg       # F BRE H
          Par H for now                             # A PAR H
          Gas S Mar to keep Italy out               # A GAS S A MAR
          Gas S Mar as planned                      # A GAS S A MAR
          Mar S Par to take Bur                     # A MAR S A PAR - BUR
          Mar S Par - Bur to make sure of it        # A MAR S A PAR - BUR
          Nth C Lon - Bel to get a build            # F NTH C A LON - BEL
          Mar and Gas S Par - Bur                   # A MAR S A PAR - BUR, A GAS S A PAR - BUR
          A Mar & A Gas both support Par to Bur     # A MAR S A PAR - BUR, A GAS S A PAR - BUR
          Both Mar and Gas support Par              # A MAR S A PAR, A GAS S A PAR
          Par - Bur, Mar and Gas support it         # A PAR - BUR, A MAR S A PAR - BUR, A GAS S A PAR - BUR
          Par-Bur Mar-Spa                           # A PAR - BUR, A MAR - SPA
          Par - Pic to cover Brest. Mar - Spa.      # A PAR - PIC, A MAR - SPA
          Par - Pic and cover Brest                 # A PAR - PIC
          Par - Bur with Russian support            # A PAR - BUR
          Gas S Mar because Bur may attack          # A GAS S A MAR
          Nth - Den ec                              # F NTH - DEN
          Mar+Gas S Par Bur                         # A MAR S A PAR - BUR, A GAS S A PAR - BUR
          Mar/Gas S Par                             # A MAR S A PAR, A GAS S A PAR
          France: Mar, Gas S Par-Bur                # A MAR S A PAR - BUR, A GAS S A PAR - BUR
          Bre, Gas, and Pic support Par             # F BRE S A PAR, A GAS S A PAR, A PIC S A PAR
          Support Par - Bur with Mar, Gas           # A MAR S A PAR - BUR, A GAS S A PAR - BUR
          The armies in Par and Mar hold            # A PAR H, A MAR H
          Hold Par and Mar - Spa                    # A PAR H, A MAR - SPA
          Nth and Mao C Lon - Por                   # F NTH C A LON - POR, F MAO C A LON - POR
          Par - Bur supported by Mar                # A PAR - BUR, A MAR S A PAR - BUR
          Par - Bur, with support from Mun, Mar     # A PAR - BUR, A MAR S A PAR - BUR
          Par - Bur with Mar supporting             # A PAR - BUR, A MAR S A PAR - BUR
          Par H w/ support from Gas                 # A PAR H, A GAS S A PAR
          Par - Bur supported by Russia             # A PAR - BUR
          Par - Bur (supported by Mar)              # A PAR - BUR
          Par - Bur and Mar - Spa                   # A PAR - BUR, A MAR - SPA
          Par Bur, Mar Spa                          # A PAR - BUR, A MAR - SPA
          Gas S Par A Mar - Spa                     # A GAS S A PAR, A MAR - SPA
          Gas S Par. Pic - Bel.                     # A GAS S A PAR, A PIC - BEL
          Gas S Par | Pic Bel                       # A GAS S A PAR, A PIC - BEL
          Par - Bur / Mar and Gas S Par - Bur       # A PAR - BUR, A MAR S A PAR - BUR, A GAS S A PAR - BUR
          Lon - Bel via Nth and Nth C Lon - Bel     # A LON - BEL VIA, F NTH C A LON - BEL
          Par - Bur to block Munich and Mar - Spa   # A PAR - BUR, A MAR - SPA
          Par - Bur to block Munich, and Mar - Spa  # A PAR - BUR, A MAR - SPA
          """)
  void reads(String text, String orders) {
    assertThat(WEST.parseOrderLine(FRANCE, text)).hasToString("[" + orders + "]");
    assertThat(WEST.parseOrders(text)).hasToString("[" + orders + "]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          Par Bur Pic                               # the end of the order
          Par Bur or Pic                            # without conditions
          Par - Bur and Pic                         # the end of the order
          Par - Bur then Mun                        # the end of the order
          Par - Bur to Mnuich                       # the end of the order
          Par - Bur to Munick next                  # the end of the order
          Par - Bur with Mar                        # the end of the order
          Par - Bur supporting Mar                  # the end of the order
          Par - Bur supported by Mra                # is no province
          Par H to support Gas                      # the end of the order
          Par to cover Brest                        # a destination
          Mao Spa                                   # SPA/NC or F MAO - SPA/SC
          Par - Pic to cover Brest if England moves # without conditions
          Par - Pic to cover Brest or Bur           # without conditions
          Par - Pic to cover Brest so Mar - Spa     # one order
          Par - Pic to cover Brest and hold Mar     # one order
          Par - Pic to cover Brest and Mra - Spa    # one order
          Mar S Par to Bxr today                    # is no province
          Mar S Par to cover Bur                    # could support a hold, or a move to BUR
          Mar S Par pushing into Bur                # could support a hold, or a move to BUR
          Mar Gas Pic S Par                         # the end of the order
          Mar S Par and Gas                         # the end of the order
          Mar or Gas S Par - Bur                    # what the unit does
          Mar Gas S Par - Bur                       # the end of the order
          Mar and Gas - Bur                         # cannot make one move
          Mar, Gas - Bur                            # what the unit does
          Par, Gas S Par                            # what the unit does
          Mar; Gas S Par - Bur                      # what the unit does
          """)
  void refusesToGuess(String text, String reason) {
    assertThatExceptionOfType(UnreadableOrderException.class)
        .isThrownBy(() -> WEST.parseOrderLine(FRANCE, text))
        .withMessageContaining(reason);
    assertThat(WEST.parseOrders(FRANCE, text).errors()).isNotEmpty();
  }

  @Test
  void oneOrderIsNotPickedFromSeveral() {
    assertThatExceptionOfType(UnreadableOrderException.class)
        .isThrownBy(() -> WEST.parseOrder(FRANCE, "Mar and Gas S Par"))
        .withMessageContaining("gives [A MAR S A PAR, A GAS S A PAR]");
  }

  @Test
  void stringsOfAListStayApart() {
    OrderBlock block = WEST.parseOrders("[\"A MAR\", \"A GAS S A PAR\"]");
    assertThat(block.orders()).hasToString("[A GAS S A PAR]");
    assertThat(block.errors()).hasSize(1);
  }

  @Test
  void thePositionTellsTheChannelFromEngland() {
    Position channel = Scenes.movement("F ENG+F NTH+A LON");
    assertThat(channel.parseOrders("Eng Bel; Nth S Eng Bel; Eng, Nth C Lon Bel; EC H"))
        .hasToString(
            "[F ENG - BEL, F NTH S F ENG - BEL, F ENG C A LON - BEL, F NTH C A LON - BEL, F ENG H]");
    Position belgium = Scenes.movement("F NTH").toBuilder().units(ENGLAND, "A BEL").build();
    assertThat(belgium.parseOrder("Nth S Eng Bel")).hasToString("F NTH S A BEL");
    Position both = belgium.toBuilder().units(FRANCE, "F ENG").build();
    assertThatExceptionOfType(UnreadableOrderException.class)
        .isThrownBy(() -> both.parseOrder("Nth S Eng Bel"))
        .matches(UnreadableOrderException::isAmbiguous);
  }

  @Test
  void retreatsAndAdjustments() {
    assertThat(Scenes.retreat("A GAL").parseOrder("Gal Boh to cover Vienna"))
        .hasToString("A GAL R BOH");
    Position winter = Scenes.winter();
    assertThat(winter.parseOrders(FRANCE, "Disband A Par, F Spa"))
        .hasToString("[A PAR D, F SPA/NC D]");
    assertThat(winter.parseOrders(RUSSIA, "Build armies in Mos and Sev and waive"))
        .hasToString("[A MOS B, A SEV B, WAIVE]");
    assertThat(winter.parseOrders(RUSSIA, "Build A Mos F Sev to face Turkey and A War"))
        .hasToString("[A MOS B, F SEV B, A WAR B]");
  }
}
