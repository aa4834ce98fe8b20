package dev.diplomat.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DaideTest {
  private static final Board BOARD = Board.standard();
  private static final Daide DAIDE = Daide.of(BOARD);
  private static final English ENGLISH = English.of(BOARD);

  @Test
  void allOfAlbertsPressBecomesRealTrees() throws IOException {
    String shared = System.getProperty("diplomat.shared", "");
    assumeFalse(shared.isEmpty());
    List<String> lines = Files.readAllLines(Path.of(shared, "daide", "albert-press.txt"));
    assertThat(lines).isNotEmpty();
    for (String line : lines) {
      Body body = DAIDE.withLevel(20).read(line);
      assertThat(body.toString()).doesNotContain("DAIDE");
      assertThat(body.problems(BOARD)).isEmpty();
      assertThat(DAIDE.write(ENGLISH.read(body.toString()))).isEqualTo(line);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          10 | true | PRP (NOT (PCE (FRA ENG)))
          10 | false | PRP (PCE (FRA))
          10 | false | HUH (ERR FRM (ENG) (FRA) ('what''s this'))
          10 | false | TRY (PRP WHY)
          10 | false | CCL (PRP (DRW))
          20 | false | BWX (PRP (DMZ (FRA) (ECH)))
          20 | false | PRP (XDO ((FRA FLT (SPA NWC)) HLD))
          30 | true | PRP (ORR (DRW) (SLO (FRA)))
          40 | false | PRP (AND (DRW) (OCC (ENG UNT BEL)))
          50 | true | PRP (ORR (DRW) (AND (SLO (FRA)) (SLO (ENG))))
          50 | false | PRP (CHO (1 1) (SCD (ENG NWY)) (SCD (ENG DEN)))
          60 | true | FCT (QRY (DRW))
          60 | false | IDK (QRY (DRW))
          70 | false | REJ (HOW (MUN))
          70 | false | WHT (FRA AMY PAR)
          80 | false | SRY (EXP (SPR 1901) (YES (PRP (DRW))))
          90 | true | PRP (FOR ((SPR 1901) (FAL 1902)) (NOT (XDO ((FRA AMY PAR) HLD))))
          90 | false | PRP (NOT (FOR ((SPR 1901) (FAL 1902)) (XDO ((FRA AMY PAR) HLD))))
          90 | true | PRP (FOR (WIN 1901) (XDO ((FRA AMY PAR) REM)))
          90 | false | PRP (FOR (WIN 1901) (XDO ((FRA AMY PAR) DSB)))
          100 | true | IFF (SLO (TUR)) THN (PRP (DRW)) ELS (PRP (PCE (ENG FRA)))
          100 | false | IFF (SLO (TUR)) THN (PRP (DRW)) ELS (INS (PCE (ENG FRA)))
          110 | false | PRP (YDO (ENG) (FRA AMY PAR))
          120 | true | FRM (ENG) (FRA GER) (PRP (DRW))
          120 | false | PRP (BCC (ENG) (FRA GER) (ITA))
          130 | false | IDK (PRP (DRW))
          130 | false | POB (WHY (THK (DRW)))
          8000 | true | 'it''s (all) over'
          """)
  void pressHasItsLevelAndPrintsBackUnchanged(int level, boolean meaningful, String press) {
    Body body = DAIDE.withLevel(level).read(press);
    assertThat(body.toString().contains("the DAIDE press")).isNotEqualTo(meaningful);
    assertThat(DAIDE.levelOf(body)).hasValue(level);
    assertThat(DAIDE.write(body)).isEqualTo(press);
    Daide lower = DAIDE.withLevel(level - 10);
    assertThatThrownBy(() -> lower.read(press)).hasMessageContaining("needs level " + level);
    assertThatThrownBy(() -> lower.write(body)).hasMessageContaining("it needs " + level);
  }

  @Test
  void aTimeReachesEachPartAndSpellingDoesNotCount() {
    assertThat(DAIDE.read(" prp(for(spr 1902)(and(pce(eng fra))\n(dmz(eng)(ech))))"))
        .isEqualTo(
            ENGLISH.read(
                "I suggest England will not enter ENG in Spring 1902"
                    + " and peace between France and England in Spring 1902"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          PRP (PCE (ENG XXX)) | column 15: found "XXX", but expected a power
          PRP (DMZ (FRA) (ENG)) | (English Channel is ECH)
          PRP (ALY (ENG FRA)) | column 19: found ")", but expected VSS
          PRP (AND (DRW)) | column 15: found ")", but expected "("
          PRP (DRW) (DRW) | expected the end of the text
          PRP (DRW | column 5: this bracket is never closed
          PRP (DRW)) | column 10: this bracket closes nothing
          PRP (FOR (SPR 99999) (DRW)) | a number from 0 to 8191
          """)
  void anErrorPointsAtTheFirstWrongToken(String press, String error) {
    assertThatThrownBy(() -> DAIDE.read(press))
        .isInstanceOf(LanguageException.class)
        .hasMessageContaining(error);
  }

  @Test
  void aPartWithoutAFormIsNamed() {
    Body body = ENGLISH.read("I suggest a draw and Italy will attack TUN now");
    assertThatThrownBy(() -> DAIDE.write(body))
        .isInstanceOf(NoDaideFormException.class)
        .hasMessageEndingWith(": Italy will attack TUN now");
  }

  @Test
  void opaqueTextCannotSmuggleInOtherPress() {
    assertThat(DAIDE.levelOf(Body.suggest(new Term.Opaque("PCE (ENG FRA)")))).isEmpty();
    assertThat(DAIDE.levelOf(Body.suggest(new Term.Opaque("DRW) (DRW")))).isEmpty();
    assertThat(DAIDE.levelOf(Body.ask(new Term.Opaque("YES (PRP (DRW))")))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          In answer to (I suggest a draw): Yes, absolutely | YES (PRP (DRW))
          I assure you that a draw | FCT (DRW)
          I suggest Italy will not enter TYR now | PRP (FOR (SPR 1901) (DMZ (ITA) (TYR)))
          I suggest Italy will not enter TYR until Fall 1902 | PRP (FOR ((SPR 1901) (FAL 1902)) (DMZ (ITA) (TYR)))
          I suggest England will order A LON - POR VIA | PRP (XDO ((ENG AMY LON) CTO POR VIA (ECH MAO)))
          I suggest France will order F MAO S F WES - SPA/SC | PRP (XDO ((FRA FLT MAO) SUP (FRA FLT WES) MTO SPA))
          """)
  void changesAreMadeOnlyOnRequest(String english, String press) {
    Position position =
        Position.builder(BOARD)
            .units(Power.ENGLAND, "A LON", "F NTH", "F ENG")
            .units(Power.FRANCE, "F MAO", "F WES")
            .build();
    Body body = ENGLISH.read(english);
    assertThat(DAIDE.levelOf(body)).isEmpty();
    assertThat(DAIDE.write(Daide.adapt(body, position))).isEqualTo(press);
  }

  @Test
  void aWeakYesIsNeverMadeAnAgreement() {
    Body weak = Body.yes(Body.suggest(Terms.draw())).withStrength(Strength.WEAK);
    assertThat(DAIDE.levelOf(Daide.adapt(weak, BOARD.start()))).isEmpty();
  }

  @Test
  void theStandardBoardHasDaidesTokens() {
    assertThat(BOARD.powers().stream().map(DAIDE::token))
        .containsExactly("AUS", "ENG", "FRA", "GER", "ITA", "RUS", "TUR");
    assertThat(BOARD.provinces().stream().filter(p -> !DAIDE.token(p).equals(p.id())))
        .map(p -> p + "=" + DAIDE.token(p))
        .containsExactly("BOT=GOB", "ENG=ECH", "LYO=GOL");
  }

  @Test
  void anyBoardGetsDistinctTokensThatAreNoKeywords() {
    Board.Builder builder = BOARD.toBuilder();
    for (String id : List.of("AND", "X", "LONDON2", "12", "FRA")) {
      builder.province(id, "Isle " + id, Terrain.LAND);
    }
    Board board = builder.center("X").power(Power.of("AUSTRALIA"), "X").build();
    Daide daide = Daide.of(board);
    List<String> tokens = new ArrayList<>();
    for (Province province : board.provinces()) {
      tokens.add(daide.token(province));
      assertThat(daide.province(daide.token(province))).contains(province);
    }
    for (Power power : board.powers()) {
      tokens.add(daide.token(power));
      assertThat(daide.power(daide.token(power))).contains(power);
    }
    assertThat(tokens).doesNotHaveDuplicates().doesNotContain("AND").allMatch(t -> t.length() == 3);
    assertThat(daide.token(Province.of("LON"))).isEqualTo("LON");
  }
}
