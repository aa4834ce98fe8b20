package dev.diplomat.search;

import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static dev.diplomat.rules.Power.RUSSIA;
import static dev.diplomat.rules.Power.TURKEY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.agent.Decision;
import dev.diplomat.agent.Diplomat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class EndgameTest {
  private static final Search SEARCH = Search.builder().budget(6_000).seed(1).build();

  /** With Munich, Berlin and Kiel still to be given out. */
  private static final String[] WEST = {
    "BRE", "PAR", "MAR", "SPA", "POR", "BEL", "HOL", "LON", "LVP", "EDI", "NWY", "SWE", "DEN",
    "STP", "TUN"
  };

  private static Position.Builder franceHasTheWest(String phase) {
    return Position.builder(Board.standard()).phase(Phase.of(phase)).centers(FRANCE, WEST);
  }

  private static List<String> ordersOf(Strategy strategy) {
    return strategy.orders().stream().map(Order::toString).toList();
  }

  @Test
  void twoUnitsGuardThreeCentersByBouncingEachOther() {
    Position position =
        Position.builder(Board.standard())
            .phase(Phase.fall(1905))
            .units(ITALY, "A VEN", "A NAP")
            .centers(ITALY, "VEN", "ROM", "NAP", "TRI")
            .units(AUSTRIA, "A APU")
            .centers(AUSTRIA, "VIE", "BUD")
            .build();

    for (int seed = 0; seed < 20; seed++) {
      Strategy best = SEARCH.toBuilder().seed(seed).build().find(position, ITALY).best();
      assertThat(ordersOf(best))
          .as("seed %d", seed)
          .containsExactlyInAnyOrder("A VEN - ROM", "A NAP - ROM");
    }
  }

  /** It takes three units to be sure of Munich. */
  private static Position forcedWin() {
    return franceHasTheWest("F1910M")
        .centers(FRANCE, "KIE", "BER")
        .units(FRANCE, "A BUR", "A RUH", "A PIE", "A KIE")
        .centers(GERMANY, "MUN", "VEN")
        .units(GERMANY, "A MUN", "A BOH")
        .build();
  }

  @Test
  void aForcedWinIsPlayedAndProved() {
    SearchResult result = SEARCH.find(forcedWin(), FRANCE);
    assertThat(result.strategies())
        .allSatisfy(it -> assertThat(it.proof().map(Proof::kind)).contains(Proof.Kind.WIN));
    assertThat(result.best().proof().orElseThrow())
        .hasToString("France reaches 18 centres this year, whatever the other powers order");
    assertThat(result.spent()).isLessThanOrEqualTo(SEARCH.budget());
  }

  @Test
  void aPromiseComesBeforeAForcedWin() {
    Strategy best = SEARCH.find(forcedWin(), FRANCE, Constraints.none().sparing(GERMANY)).best();
    assertThat(ordersOf(best)).noneMatch(order -> order.matches(".* - (MUN|VEN)"));
    assertThat(best.proof().map(Proof::kind).stream()).doesNotContain(Proof.Kind.WIN);
  }

  @Test
  void theAgentStatesTheProofAndTheReplyToAnAlternative() {
    Position position =
        franceHasTheWest("F1910M")
            .centers(FRANCE, "KIE", "BER")
            .units(FRANCE, "A BUR", "A KIE")
            .centers(GERMANY, "MUN")
            .units(GERMANY, "A TYR")
            .build();
    Diplomat france = Diplomat.builder().budget(6_000).seed(1).build();
    france.orders(Turn.of(position, FRANCE));
    Decision decision = france.lastDecision();
    assertThat(decision.why().text()).contains("Proof: France reaches 18 centres this year");
    assertThat(decision.whyNot(position.parseOrder("A BUR - PAR")).text())
        .contains("The decision has a proof", "could be answered by A TYR - MUN")
        .doesNotContain("would have been chosen");
  }

  @Test
  void aWinIsSeenFromTheSpring() {
    Position position =
        franceHasTheWest("S1910M")
            .centers(FRANCE, "KIE", "BER")
            .units(FRANCE, "A GAS", "A BEL")
            .centers(GERMANY, "MUN")
            .units(GERMANY, "F BLA")
            .build();
    assertThat(SEARCH.find(position, FRANCE).best().proof().orElseThrow().toString())
        .startsWith("France can force 18 centres this year");
  }

  @Test
  void aBuildLooksAheadToNextYearsSolo() {
    Position position =
        Position.builder(Board.standard())
            .phase(Phase.of("W1909A"))
            .centers(RUSSIA, Arrays.copyOf(WEST, 13))
            .centers(RUSSIA, "TUN", "KIE", "BER", "MUN")
            .units(RUSSIA, "F WES")
            .centers(ITALY, "NAP", "ROM", "VEN")
            .units(ITALY, "A ROM", "A SIL")
            .build();
    Strategy best = SEARCH.find(position, ITALY).best();
    assertThat(best.proof().orElseThrow().toString())
        .startsWith("Italy can keep Russia below 18 centres next year");
  }

  @Test
  void twoPowersStopALeaderWithoutAWord() {
    Position position =
        franceHasTheWest("F1910M")
            .centers(FRANCE, "KIE", "BER")
            .units(FRANCE, "A BUR", "A RUH")
            .centers(GERMANY, "MUN")
            .units(GERMANY, "A MUN")
            .centers(RUSSIA, "WAR")
            .units(RUSSIA, "A SIL")
            .build();
    Strategy russian = SEARCH.find(position, RUSSIA).best();
    assertThat(ordersOf(russian)).containsExactly("A SIL S A MUN");
    assertThat(russian.proof().orElseThrow().isConditional()).isTrue();
    assertThat(SEARCH.find(position, GERMANY).best().orders())
        .noneMatch(Order.Move.class::isInstance);
  }

  @Test
  void aLineIsHeldInTheSpringToo() {
    Position position =
        franceHasTheWest("S1910M")
            .centers(FRANCE, "KIE", "BER")
            .units(FRANCE, "F WES", "F LYO", "F TUN", "A PIE", "F MAO", "F NTH", "A PAR")
            .centers(TURKEY, "ROM", "NAP", "VEN", "CON", "SMY", "ANK", "BUL", "GRE", "TRI")
            .units(TURKEY, "F TYS", "F ION", "F ROM", "F NAP", "A TUS", "A VEN", "F AEG")
            .build();
    Strategy best = SEARCH.find(position, TURKEY).best();
    assertThat(best.proof().map(Proof::kind)).contains(Proof.Kind.LINE);
    for (String province : List.of("TYS", "ION", "TUS", "VEN")) {
      assertThat(best.controlShare(FRANCE, Province.of(province))).isZero();
    }
  }

  @Test
  void everyCenterIsGuardedWhereNoneCanBeGained() {
    Position position =
        Position.builder(Board.standard())
            .phase(Phase.fall(1905))
            .centers(FRANCE, "PAR", "MAR", "SPA", "BRE", "POR")
            .units(FRANCE, "A POR", "A MAR")
            .centers(ENGLAND, "LON")
            .units(ENGLAND, "F LYO")
            .build();
    Strategy best = SEARCH.find(position, FRANCE).best();
    assertThat(best.proof().orElseThrow().toString())
        .startsWith("France ends the year with at least 5 centres");
    assertThat(ordersOf(best)).contains("A POR - SPA");
  }

  @Test
  void noProofIsClaimedWhereItTakesAGuess() {
    Position position =
        franceHasTheWest("F1910M")
            .centers(FRANCE, "KIE", "BER")
            .units(FRANCE, "A BOH")
            .centers(AUSTRIA, "VIE", "MUN")
            .units(AUSTRIA, "A TYR")
            .build();
    for (Power power : List.of(FRANCE, AUSTRIA)) {
      assertThat(SEARCH.find(position, power).best().proof().map(Proof::kind).stream())
          .doesNotContain(Proof.Kind.WIN, Proof.Kind.STOP_SOLO);
    }
  }
}
