package dev.diplomat.rules.notation;

import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.ITALY;
import static dev.diplomat.rules.Power.RUSSIA;
import static dev.diplomat.rules.UnitType.ARMY;
import static dev.diplomat.rules.UnitType.FLEET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.MapFile;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapFileTest {
  static final String STRAIT =
      """
      # Two powers across a strait.
      BEGIN SPRING 1 MOVEMENT
      VICTORY 3
      RULES BUILD_ANY NO_DEADLINE

      RED (CRIMSON:R) TOR
      A TOR
      BLUE (DEEP+BLUE) CAP
      F CAP/NC
      UNOWNED ISL HIL

      Port Étoile = ISL the+isle star?
      Cape (north coast) = CAP/NC point/nc
      Cape = CAP
      WATER SOU    ABUTS TOR ISL CAP/SC
      PORT  ISL    ABUTS SOU Tor CAP/NC
      COAST TOR    ABUTS SOU Isl HIL cap
      COAST CAP/NC ABUTS ISL
      COAST CAP/SC ABUTS SOU
      COAST cap    ABUTS SOU ISL TOR
      LAND  HIL    ABUTS TOR ALP
      SHUT  ALP    ABUTS HIL
      """;

  @TempDir Path folder;

  @Test
  void readsEveryKindOfPlaceAndBorder() {
    Board board = MapFile.parse(STRAIT);
    assertThat(board.start().phase()).isEqualTo(Phase.spring(1));
    assertThat(board.victoryCenters()).isEqualTo(3);
    assertThat(board.buildsAnywhere()).isTrue();
    assertThat(board.terrain(Province.of("ISL"))).isEqualTo(Terrain.PORT);
    assertThat(board.impassableProvinces()).hasToString("[ALP]");
    assertThat(board.neighbors(ARMY, Location.of("TOR"))).hasToString("[CAP, HIL]");
    assertThat(board.neighbors(FLEET, Location.of("TOR"))).hasToString("[ISL, SOU]");
    assertThat(board.neighbors(FLEET, Location.of("ISL"))).hasToString("[CAP/NC, SOU, TOR]");
    assertThat(board.names(Province.of("ISL")))
        .containsExactly("ISL", "Port Étoile", "the isle", "star");
    assertThat(board.start().parseOrder("Deep Blue: F Point - Port Etoile"))
        .hasToString("F CAP/NC - ISL");
  }

  @Test
  void franceAgainstAustriaIsTheStandardBoardWithoutFivePowers() {
    Board.Builder expected = Board.standard().toBuilder();
    Board.standard().powers().stream()
        .filter(it -> !it.equals(FRANCE) && !it.equals(AUSTRIA))
        .forEach(expected::withoutPower);
    assertThat(Board.franceAgainstAustria()).isEqualTo(expected.build());
    assertThat(Board.shipped(Board.franceAgainstAustria().name()))
        .containsSame(Board.franceAgainstAustria());
    assertThat(Board.shipped(Board.standard().name())).containsSame(Board.standard());
    assertThat(Board.shipped("modern")).isEmpty();
  }

  @Test
  void powersAreNamedAsInThePythonPackage() {
    Board board = MapFile.parse(STRAIT + "_New-York (Yankee) HIL");
    assertThat(board.findPower("New York")).contains(Power.of("NEWYORK"));
  }

  @Test
  void laterLinesAlterAnIncludedMap() {
    Board board =
        MapFile.parse(
            """
            MAP standard
            RULE BUILD_ANY NO_SUCH_RULE !NO_SUCH_RULE !BUILD_ANY
            ITALY
            F ROM
            RUSSIA -WAR
            UNITS
            A MOS
            OWNS MOS RUM
            HOME MOS SEV
            UNOWNED -WAR
            UNPLAYED TURKEY, ENGLAND
            DROP SPA
            """);
    assertThat(board.name()).isEqualTo("custom");
    assertThat(board.buildsAnywhere()).isFalse();
    assertThat(board.powers()).hasSize(5);
    assertThat(board.start().units(ITALY)).hasToString("[F NAP, F ROM, A VEN]");
    assertThat(board.start().units(RUSSIA)).hasToString("[A MOS]");
    assertThat(board.start().centers(RUSSIA)).hasToString("[MOS, RUM]");
    assertThat(board.homeCenters(RUSSIA)).hasToString("[MOS, SEV]");
    assertThat(board.centers())
        .contains(Province.of("STP"), Province.of("LON"))
        .doesNotContain(Province.of("WAR"));
    assertThat(board.neighbors(Province.of("POR"))).hasToString("[MAO]");
  }

  @Test
  void filesIncludeTheirNeighbours() throws IOException {
    Files.writeString(folder.resolve("old.geography"), STRAIT.replace('\n', '\r'));
    Path file =
        Files.writeString(folder.resolve("strait.map"), "\uFEFFuse old.geography\r\nvictory 4\r\n");
    Board board = MapFile.read(file);
    assertThat(board.name()).isEqualTo("strait");
    assertThat(board).isEqualTo(MapFile.parse("\uFEFF" + STRAIT + "VICTORY 4"));
    assertThat(board.name(Province.of("ISL"))).isEqualTo("Port Étoile");
  }

  @ParameterizedTest
  @CsvSource({"ISO-8859-1, 12", "UTF-16, 1", "UTF-16LE, 1"})
  void textThatIsNotUtf8IsRefusedByLine(String encoding, int line) throws IOException {
    String text = encoding.equals("UTF-16LE") ? "MAP standard" : STRAIT;
    Path file = Files.writeString(folder.resolve("old.map"), text, Charset.forName(encoding));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MapFile.read(file))
        .withMessageContaining("old.map, line " + line + ": the text is not UTF-8");
  }

  @Test
  void bordersAreAmended() {
    Board board =
        MapFile.parse(
            """
            USE standard.map
            NOTIFY someone@example.org
            FLAGS standard
            AMEND ADR ABUTS TYS -ALB
            AMEND TYS ABUTS ADR TYS
            AMEND ALB ABUTS -ADR
            AMEND TUS ABUTS VEN
            AMEND VEN ABUTS TUS
            AMEND WES ABUTS -SPA
            AMEND SPA/SC ABUTS -WES
            LAND SWI
            """);
    assertThat(board.neighbors(FLEET, Location.of("ADR"))).hasToString("[APU, ION, TRI, TYS, VEN]");
    assertThat(board.neighbors(FLEET, Location.of("VEN"))).hasToString("[ADR, APU, TRI, TUS]");
    assertThat(board.neighbors(FLEET, Location.of("WES"))).hasToString("[LYO, MAO, NAF, TUN, TYS]");
    assertThat(board.neighbors(ARMY, Location.of("SWI"))).hasToString("[BUR, MAR, MUN, PIE, TYR]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "STP -> Novgorod = nov",
        "STP -> Novgorod = nov\nSTP/SC -> Novgorod (south coast) = nov/sc",
        "STP/SC -> Novgorod (south coast) = nov/sc\nSTP -> Novgorod = nov"
      })
  void renamingKeepsBordersCentresAndUnits(String lines) {
    Board board =
        MapFile.parse(
            "MAP standard\nGAS -> Aquitaine = aqu gas\nRUSSIA -> U.S.S.R. (Soviet)\n" + lines);
    Power soviets = Power.of("USSR");
    assertThat(board.names(Province.of("AQU"))).containsExactly("AQU", "Aquitaine", "gas");
    assertThat(board.start().parseOrder("Par - Gas")).hasToString("A PAR - AQU");
    assertThat(board.findPower("U.S.S.R.")).contains(soviets);
    assertThat(board.homeCenters(soviets)).hasToString("[MOS, NOV, SEV, WAR]");
    assertThat(board.start().units(soviets)).hasToString("[A MOS, F NOV/SC, F SEV, A WAR]");
    assertThat(board.neighbors(FLEET, Location.of("BAR"))).hasToString("[NOV/NC, NWG, NWY]");
    assertThat(board.centers()).hasSize(34);
  }

  /** The expected values are what the Python package makes of the same lines. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          UNPLAYED TURKEY                     | [BRE, MAR, PAR] | [BRE, MAR, PAR] | 34 | 18
          UNPLAYED TURKEY; UNOWNED -ANK       | [BRE, MAR, PAR] | [BRE, MAR, PAR] | 33 | 17
          UNOWNED BUR PIC                     | [BRE, MAR, PAR] | [BRE, MAR, PAR] | 36 | 19
          UNOWNED BUR PIC; VICTORY 10         | [BRE, MAR, PAR] | [BRE, MAR, PAR] | 36 | 10
          FRANCE; INHABITS PAR                | [PAR]           | [PAR]           | 34 | 18
          FRANCE; INHABITS PAR; INHABITS BUR  | [BUR, PAR]      | [BUR, PAR]      | 35 | 18
          FRANCE; INHABITS PAR; OWNS MAR BRE  | [PAR]           | [BRE, MAR]      | 34 | 18
          FRANCE; INHABITS PAR; FRANCE POR    | [POR]           | [POR]           | 34 | 18
          FRANCE; HOMES                       | []              | []              | 34 | 18
          """)
  void centresAreAsInThePythonPackage(
      String lines, String homes, String owned, int centers, int victory) {
    Board board = MapFile.parse("MAP standard\n" + lines.replace(';', '\n'));
    assertThat(board.homeCenters(FRANCE)).hasToString(homes);
    assertThat(board.start().centers(FRANCE)).hasToString(owned);
    assertThat(board.centers()).hasSize(centers);
    assertThat(board.victoryCenters()).isEqualTo(victory);
  }

  @Test
  void includesAreBounded() throws IOException {
    Path loop = Files.writeString(folder.resolve("loop.map"), "USE loop");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MapFile.read(loop))
        .withMessageContaining("includes itself");
    for (int i = 0; i < 40; i++) {
      Files.writeString(folder.resolve(i + ".map"), "USE " + (i + 1));
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MapFile.read(folder.resolve("0.map")))
        .withMessageContaining("at most 32 files");
    Path large = Files.writeString(folder.resolve("large.map"), "#".repeat(3 << 20) + "\nUSE half");
    Files.writeString(folder.resolve("half.map"), "#".repeat(2 << 20));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MapFile.read(large))
        .withMessageContaining("4 MiB");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          RULE PAYOLA                    | the rule "PAYOLA", which Diplomat does not play
          DUMMY ALL                      | needs DUMMY
          FLOW SPRING:MOVEMENT           | needs FLOW
          VICTORY 2 3                    | changes from year to year
          AMEND SOU ABUTS HIL(TOR,CAP)   | a strait that only the owner of a centre may pass
          AMEND SOU ABUTS ISL~           | without strength or support
          AMEND SOU ABUTS *ISL           | at half strength
          AMEND SOU ABUTS R:ISL          | for some powers only
          AMEND XYZ ABUTS SOU            | XYZ is not declared
          HIL -> Torbay = TOR            | TOR is declared too
          RED -> BLUE                    | BLUE is a power too
          PAYOLA DIRECTIVES              | needs DIRECTIVES
          RED +HIL                       | factory
          LAND HIL ABUTS TOR CAP         | one-way border (an army may go from HIL to CAP, but not back)
          LAND HIL ABUTS TOR XYZ         | XYZ is not declared
          LAND HIL TOR                   | expected a place, ABUTS
          LNAD HIL ABUTS TOR             | "LNAD" is no directive
          WATER SOU ABUTS TOR ISL CAP    | must name the coast of CAP
          water sou abuts tor            | write it in upper case
          Europe                         | is no directive, nor a power
          GREEN (GREEN) XYZ              | centres of the power GREEN, province XYZ is not declared
          GREEN (GREEN) TOR              | TOR is owned by both RED and GREEN
          A HIL                          | must follow a power
          Nowhere = XYZ                  | XYZ is not declared
          BEGIN SUMMER 1 MOVEMENT        | is no phase
          VICTORY many                   | like VICTORY 18
          UNPLAYED PINK                  | none of the powers [RED, BLUE]
          USE ../other.map               | name a file in the same folder
          USE other                      | other.map is no shipped board
          """)
  void refusalNamesTheLineAndTheRule(String line, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MapFile.parse(STRAIT + line))
        .withMessageStartingWith("the map, line 23: ")
        .withMessageContaining(reason);
  }

  @Test
  void impossibleSetUpsAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MapFile.parse(STRAIT + "RED\nF HIL"))
        .withMessageContaining("line 24: F HIL cannot stand");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MapFile.parse(""))
        .withMessageContaining("no province is declared");
    StringBuilder large = new StringBuilder(STRAIT);
    for (int i = 0; i < 252; i++) {
      large.append("LAND P").append(i).append('\n');
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MapFile.parse(large.toString()))
        .withMessageContaining("1 to 256 passable provinces, not 257");
  }

  @Test
  void boardBuiltInCodeIsPlayable() {
    Power red = Power.of("RED");
    Power blue = Power.of("BLUE");
    Board board =
        Board.builder("bridge")
            .province("WES", "West Bank", Terrain.LAND)
            .province("BRI", "Bridge", Terrain.LAND)
            .province("EAS", "East Bank", Terrain.LAND)
            .armyBorder("WES", "BRI")
            .armyBorder("BRI", "EAS")
            .center("BRI")
            .power(red, "WES")
            .power(blue, "EAS")
            .unit(Unit.army(red, "WES"))
            .unit(Unit.army(blue, "EAS"))
            .build();
    assertThat(board.victoryCenters()).isEqualTo(2);
    assertThat(board.start().parseOrder("West Bank to Bridge"))
        .isIn(board.start().legalOrders(red));
  }
}
