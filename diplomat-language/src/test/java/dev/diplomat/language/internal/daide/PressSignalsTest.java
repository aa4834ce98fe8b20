package dev.diplomat.language.internal.daide;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import dev.diplomat.language.Body;
import dev.diplomat.language.Daide;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PressSignalsTest {
  private static final Board BOARD = Board.standard();
  private static final Daide DAIDE = Daide.of(BOARD);
  private static final PressSignals SIGNALS = new PressSignals(BOARD);
  private static final ImmutableMap<String, String> OFFERS =
      ImmutableMap.of(
          "peace", "PRP (PCE (FRA ENG))",
          "alliance", "PRP (ALY (FRA ENG) VSS (GER))",
          "zone", "PRP (DMZ (FRA ENG) (ECH))",
          "both", "PRP (AND (PCE (FRA ENG)) (DMZ (FRA ENG) (ECH)))");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          REJ (PRP (DRW)) | peace alliance zone both
          HUH (ERR PRP (ALY (FRA ENG) VSS (GER))) | peace zone both
          HUH (ERR PRP (AND (PCE (FRA ENG)) (DMZ (FRA) (ECH)))) | peace alliance zone
          HUH (PRP (AND (PCE (FRA ENG)) (ERR DMZ (FRA) (ECH)))) | peace alliance
          HUH (ERR PRP (DRW)); TRY (PRP PCE DMZ YES REJ) | peace zone
          TRY (PRP ALY VSS) | alliance
          HUH (ERR FRM (FRA) (ENG) (PRP (ALY (FRA ENG) VSS (GER)))); TRY () | peace
          HUH (ERR FRM (FRA) (ENG) (PRP (PCE (FRA ENG)))); TRY () | ''
          HUH (ERR PRP (PCE (FRA ENG))); TRY (); PRP (PCE (ENG FRA)) | peace
          TRY (); PRP (DMZ (ENG FRA) (IRI)) | peace zone
          """)
  void aPeersPressShowsWhatItCanRead(String sent, String readable) {
    Fluency peer = Fluency.UNKNOWN;
    for (String press : Splitter.on(';').split(sent)) {
      peer = SIGNALS.after(peer, DAIDE.read(press));
    }
    Fluency last = peer;
    assertThat(
            OFFERS.keySet().stream()
                .filter(it -> SIGNALS.canRead(last, DAIDE.read(OFFERS.get(it))))
                .collect(joining(" ")))
        .isEqualTo(readable);
  }

  @Test
  void whatHasNoDaideFormIsOnlyForThoseWhoWriteFreeText() {
    Body attack = Body.suggest(Terms.attack(Power.FRANCE, Province.of("BEL")));
    assertThat(SIGNALS.canRead(Fluency.UNKNOWN, attack)).isFalse();
    assertThat(SIGNALS.canRead(SIGNALS.after(Fluency.UNKNOWN, Body.text("olá")), attack)).isTrue();
  }

  @Test
  void huhAndCclNameWhatTheyConcern() {
    Body offer = DAIDE.read("PRP (DRW)");
    assertThat(SIGNALS.withdrawn(DAIDE.read("CCL (PRP (DRW))"))).contains(offer);
    assertThat(SIGNALS.notUnderstood(DAIDE.read("HUH (PRP (ERR DRW))"))).contains(offer);
    assertThat(SIGNALS.withdrawn(Body.declare(new Term.Opaque("CCL (")))).isEmpty();
    assertThat(PressSignals.isComplaint(offer)).isFalse();
  }

  @Test
  void aUnitThatStaysInADemilitarizedZoneBreaksIt() {
    Position position = BOARD.start();
    Term zone = ((Body.Suggestion) DAIDE.read("PRP (DMZ (AUS ITA) (VEN TYR))")).term();
    Term deal = PressSignals.withLeaving(zone, position);
    assertThat(deal.judge(position, List.of()).brokenBy()).containsExactly(Power.ITALY);
    assertThat(deal.judge(position, List.of(position.parseOrder("A VEN - PIE"))).brokenBy())
        .isEmpty();
  }
}
