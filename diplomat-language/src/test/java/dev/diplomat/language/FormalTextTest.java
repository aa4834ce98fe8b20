package dev.diplomat.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormalTextTest {
  private static final Board BOARD = Board.standard();
  private static final FormalText FORMAL = FormalText.of(BOARD);
  private static final Daide DAIDE = Daide.of(BOARD);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          DMZ (RUS TUR) (ARM) | PRP (DMZ (RUS TUR) (ARM))
          drw | PRP (DRW)
          (FRA AMY PAR) MTO BUR | PRP (XDO ((FRA AMY PAR) MTO BUR))
          XDO (FRA AMY PAR) HLD | PRP (XDO ((FRA AMY PAR) HLD))
          PRP (XDO (FRA AMY PAR MTO BUR)) | PRP (XDO ((FRA AMY PAR) MTO BUR))
          PRP (AND ((GER AMY MUN) MTO RUH) (PCE (FRA GER))) | PRP (AND (XDO ((GER AMY MUN) MTO RUH)) (PCE (FRA GER)))
          PRP (NOT ((GER AMY MUN) MTO (BUR))) | PRP (NOT (XDO ((GER AMY MUN) MTO BUR)))
          PRP (DMZ (FRA ITA) (PIE (SPA SCS))) | PRP (DMZ (FRA ITA) (PIE SPA))
          PRP (DMZ (FRA, ITA) (LYO, Spa/sc)) | PRP (DMZ (FRA ITA) (GOL SPA))
          PRP (DMZ (ENG FRA) ENG) | PRP (DMZ (ENG FRA) (ECH))
          PRP (DMZ (England France) (English Channel Irish Sea)) | PRP (DMZ (ENG FRA) (ECH IRI))
          PRP (ALY (FRANCE GERMANY) VSS (ENGLAND)) | PRP (ALY (FRA GER) VSS (ENG))
          PRP (ALY (FRA GER) VSS ENG) | PRP (ALY (FRA GER) VSS (ENG))
          (PRP ((PCE (ENG) (FRA)))) | PRP (PCE (ENG FRA))
          PRP (PCE ENG FRA) | PRP (PCE (ENG FRA))
          PRP PCE (ENG FRA) | PRP (PCE (ENG FRA))
          `PRP (PCE (ENG FRA))`. | PRP (PCE (ENG FRA))
          DAIDE: "PRP (PCE (ENG FRA))" | PRP (PCE (ENG FRA))
          SND (FRA) (PRP (PCE (ENG FRA))) | PRP (PCE (ENG FRA))
          YES (PCE (ENG FRA)) | YES (PRP (PCE (ENG FRA)))
          REJ (XDO ((RUS F BOT) MTO STP/SC)) | REJ (PRP (XDO ((RUS FLT GOB) MTO (STP SCS))))
          FCT ((RUS FLT STP NCS) BLD) | FCT (XDO ((RUS FLT (STP NCS)) BLD))
          PRP (OR (PRP (DRW)) (SLO FRA)) | PRP (ORR (DRW) (SLO (FRA)))
          PRP (AND ((DRW) (SLO (FRA)))) | PRP (AND (DRW) (SLO (FRA)))
          PRP (AND (PCE (ENG FRA))) | PRP (PCE (ENG FRA))
          PRP (AND ((FRA AMY PAR) HLD)) | PRP (XDO ((FRA AMY PAR) HLD))
          XDO ((FRA FLT MAO) SUP (FRA FLT WES) MTO (SPA SCS)) | PRP (XDO ((FRA FLT MAO) SUP (FRA FLT WES) MTO SPA))
          XDO ((FRA AMY MAR) SUP ((FRA AMY PAR) MTO BUR)) | PRP (XDO ((FRA AMY MAR) SUP (FRA AMY PAR) MTO BUR))
          XDO ((FRA AMY MAR) SUP (FRA AMY BUR) HLD) | PRP (XDO ((FRA AMY MAR) SUP (FRA AMY BUR)))
          XDO ((ENG FLT NTH) CVY (ENG AMY YOR) MTO NWY) | PRP (XDO ((ENG FLT NTH) CVY (ENG AMY YOR) CTO NWY))
          XDO ((ENG AMY YOR) MTO NWY VIA NTH) | PRP (XDO ((ENG AMY YOR) CTO NWY VIA (NTH)))
          XDO (FRANCE WVE) | PRP (XDO (FRA WVE))
          SCD ((England NWY) (RUS Sweden)) | PRP (SCD (ENG NWY) (RUS SWE))
          PRP (FOR (F1901M) (DMZ (ITA) (TYR))) | PRP (FOR (FAL 1901) (DMZ (ITA) (TYR)))
          PRP (FOR (Spring 1902) DMZ (ITA) (TYR)) | PRP (FOR (SPR 1902) (DMZ (ITA) (TYR)))
          INS (IFF (SLO (TUR)) THN (DRW)) | IFF (SLO (TUR)) THN (INS (DRW))
          HPY (PCE (FRA GER)) | HPY (PCE (FRA GER))
          ANG (PRP (DRW)) | ANG (PRP (DRW))
          PRP (ULB (GER 0.4)) | PRP (ULB (GER 0.4))
          INS (ROF) | INS (ROF)
          """)
  void loosePressEqualsStrictPress(String loose, String strict) {
    assertThat(FORMAL.tryRead(loose).map(DAIDE::write)).contains(strict);
    if (!loose.equals(strict)) {
      assertThatThrownBy(() -> DAIDE.read(loose)).isInstanceOf(LanguageException.class);
    }
  }

  @Test
  void anAllianceNeedsNoEnemyAndAConvoyNoRoute() {
    assertThat(FORMAL.read("PRP (ALY (FRA GER))"))
        .isEqualTo(Body.suggest(Terms.cooperation(Power.FRANCE, Power.GERMANY)));
    assertThat(FORMAL.read("XDO ((ENG AMY YOR) CTO NWY)"))
        .isEqualTo(FORMAL.read("I suggest that England will order A YOR - NWY VIA"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Hey want to be friends",
        "Yes",
        "yes (if you move first)",
        "DMZ the channel?",
        "How France",
        "How (France)",
        "Huh (what)",
        "Try (not now)",
        "'tis a deal",
        "'Trust me'",
        "(just kidding)",
        "()",
        "",
        "I suggest we talk",
        "PRP (AND (DRW) (SLO (FRA))",
        "PRP (ALY (FRA GER) (ENG))",
        "PRP (DMZ (BLA))",
        "PRP (PCE (ENG FRA)) unless you move"
      })
  void anythingElseIsFreeText(String text) {
    assertThat(FORMAL.tryRead(text)).isEmpty();
  }

  @Test
  void anErrorIsOfTheFormThatTheTextOpensLike() {
    assertThatThrownBy(() -> FORMAL.read("Hey want to be friends"))
        .hasMessageContaining("I would like to suggest");
    assertThatThrownBy(() -> FORMAL.read("`DMZ (FRANCE, ITALY) (XXX)`"))
        .hasMessageContaining("column 23: found \"XXX\", but expected a province");
  }

  @Test
  void strictPressMeansTheSameAndDamagedPressThrowsNothingElse() {
    Random random = new Random(1);
    for (int i = 0; i < 1000; i++) {
      String press = RandomPress.message(random);
      assertThat(FORMAL.read(press)).as(press).isEqualTo(DAIDE.read(press));
      String damaged =
          Pattern.compile("\\w+|\\([^()]*\\)")
              .matcher(press)
              .replaceAll(it -> random.nextInt(6) == 0 ? "" : it.group());
      FORMAL
          .tryRead(damaged)
          .ifPresent(body -> assertThat(Body.parse(body.toString())).isEqualTo(body));
    }
  }
}
