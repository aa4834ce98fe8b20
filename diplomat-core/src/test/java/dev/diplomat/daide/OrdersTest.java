package dev.diplomat.daide;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.RUSSIA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.daide.internal.server.OrderBook;
import dev.diplomat.daide.internal.wire.ResultWriter;
import dev.diplomat.daide.internal.wire.WireText;
import dev.diplomat.language.internal.daide.DaideOrder;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Unit;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The notes with which orders are taken or refused, and the results with which they are told. */
class OrdersTest {
  private static final Notation NOTATION = new Notation(Board.standard());

  private static Position position(String phase) {
    Position.Builder builder =
        Position.builder(Board.standard())
            .phase(Phase.of(phase))
            .units(ENGLAND, "A LON", "F NTH", "F ENG", "F MAO", "F HOL")
            .centers(ENGLAND, "LON", "EDI", "BEL", "HOL", "POR", "NWY", "DEN")
            .units(FRANCE, "A PAR", "F BRE", "F IRI")
            .centers(FRANCE, "PAR", "LVP");
    if (phase.endsWith("R")) {
      builder.dislodged(Unit.army(ENGLAND, "BRE"), List.of(Location.of("GAS")));
    }
    return builder.build();
  }

  private static DaideOrder read(String order) {
    return DaideOrder.read(WireText.parse(order), NOTATION);
  }

  @ParameterizedTest
  @CsvSource({
    "S1902M, (ENG AMY LON) CTO BEL VIA (NTH), MBV",
    "S1902M, (ENG FLT MAO) MTO (SPA NCS), MBV",
    "S1902M, (ENG FLT MAO) CVY (ENG AMY LON) CTO NWY, MBV",
    "S1902M, (ENG FLT MAO) MTO SPA, CST",
    "S1902M, (ENG AMY LON) MTO BEL, FAR",
    "S1902M, (ENG AMY LON) CTO NWY VIA (ECH), FAR",
    "S1902M, (ENG FLT NTH) SUP (FRA AMY PAR), FAR",
    "S1902M, (ENG AMY LON) CTO NWY VIA (NTH NWG), NSF",
    "S1902M, (ENG AMY LON) CTO KIE VIA (NTH HOL), NAS",
    "S1902M, (ENG FLT HOL) CVY (ENG AMY LON) CTO KIE, NAS",
    "S1902M, (ENG FLT NTH) CVY (ENG AMY YOR) CTO BEL, NSA",
    "S1902M, (ENG FLT LON) HLD, NSU",
    "S1902M, (ENG AMY PAR) HLD, NSU",
    "S1902M, (FRA AMY PAR) HLD, NYU",
    "S1902M, (ENG AMY LON) DSB, NRS",
    "S1902R, (ENG AMY BRE) RTO GAS, MBV",
    "S1902R, (ENG AMY BRE) RTO PIC, NVR",
    "S1902R, (ENG AMY LON) RTO WAL, NRN",
    "S1902R, (ENG AMY BRE) REM, NRS",
    "W1902A, (ENG FLT EDI) BLD, MBV",
    "W1902A, (ENG FLT YOR) BLD, NSC",
    "W1902A, (ENG FLT BEL) BLD, HSC",
    "W1902A, (ENG FLT LVP) BLD, YSC",
    "W1902A, (ENG FLT LON) BLD, ESC",
    "W1902A, (ENG FLT (EDI NCS)) BLD, CST",
    "W1902A, (ENG AMY LON) REM, NMR",
    "W1902A, FRA WVE, NYU"
  })
  void eachFaultHasItsNote(String phase, String order, String note) {
    OrderBook book = new OrderBook(position(phase), ENGLAND);

    assertThat(book.submit(read(order))).isEqualTo(note);
    assertThat(book.orders()).hasSize(note.equals("MBV") ? 1 : 0);
  }

  @Test
  void missingOrdersAreListedOrCounted() {
    OrderBook builds = new OrderBook(position("W1902A"), ENGLAND);

    assertThat(new OrderBook(position("S1902R"), ENGLAND).missing(NOTATION))
        .isEqualTo("MIS (ENG AMY BRE MRT (GAS))");
    assertThat(new OrderBook(position("W1902A"), FRANCE).missing(NOTATION)).isEqualTo("MIS (1)");
    assertThat(builds.missing(NOTATION)).isEqualTo("MIS (-1)");
    assertThat(
            Stream.of("(ENG AMY EDI) BLD", "ENG WVE", "ENG WVE").map(it -> builds.submit(read(it))))
        .containsExactly("MBV", "MBV", "NMB");
    assertThat(builds.missing(NOTATION)).isEqualTo("MIS");
  }

  @Test
  void everyBuildThatIsNotMadeIsToldAsWaived() {
    assertThat(ResultWriter.of(Adjudicator.adjudicate(position("W1902A"), List.of()), NOTATION))
        .filteredOn("ORD (WIN 1902) (ENG WVE) (SUC)"::equals)
        .hasSize(2);
  }

  @Test
  void resultsNameWhatHappenedAndTheFleetsThatWereToConvoy() {
    Position position =
        position("S1902M").toBuilder().units(RUSSIA, "F NWG", "F SKA", "A KIE", "A GAS").build();
    List<String> told =
        List.of(
            "((ENG AMY LON) CTO BEL VIA (NTH)) (DSR)",
            "((ENG FLT NTH) CVY (ENG AMY LON) CTO BEL) (RET)",
            "((RUS FLT NWG) MTO NTH) (SUC)",
            "((RUS FLT SKA) SUP (RUS FLT NWG) MTO NTH) (SUC)",
            "((ENG FLT HOL) SUP (ENG AMY LON) MTO BEL) (CUT)",
            "((RUS AMY KIE) MTO HOL) (BNC)",
            "((ENG FLT MAO) CVY (ENG AMY LON) CTO NWY) (NSO)",
            "((FRA FLT BRE) SUP (FRA AMY PAR) MTO PIC) (NSO)",
            "((RUS AMY GAS) CTO POR VIA (MAO)) (NSO)");
    List<Order> orders =
        told.stream()
            .map(it -> DaideOrder.read(WireText.parse(it).get(0), NOTATION).order())
            .toList();

    assertThat(ResultWriter.of(Adjudicator.adjudicate(position, orders), NOTATION))
        .hasSameSizeAs(position.units())
        .containsAll(told.stream().map(it -> "ORD (SPR 1902) " + it).toList())
        .contains("ORD (SPR 1902) ((FRA AMY PAR) HLD) (SUC)");
  }
}
