package dev.diplomat.search.internal.plan;

import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static dev.diplomat.rules.Power.RUSSIA;
import static dev.diplomat.rules.Power.TURKEY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.player.PlayerFactory;
import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.internal.board.Situation;
import dev.diplomat.table.Table;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpponentEstimatesTest {
  @Test
  void tellsASearchFromRandomPlayAndFromAPowerThatNeverAttacks() {
    GameRecord game =
        Table.builder()
            .seed(1)
            .seat(RUSSIA, PlayerFactory.fromSpec("random"))
            .seat(TURKEY, PlayerFactory.fromSpec("hold"))
            .fillWith(PlayerFactory.fromSpec("diplomat:press=off:budget=600"))
            .build()
            .playUntil(1903);
    OpponentEstimates estimates =
        new OpponentEstimates(new Situation(game.position()), Evaluation.standard());
    estimates.study(game.history().adjudications(), -1, 6, new SplitMix64(1));

    BoardIndex index = game.board().index();
    double ofSearches =
        Stream.of(AUSTRIA, ENGLAND, FRANCE, GERMANY, ITALY)
            .mapToDouble(power -> estimates.cleverness(index.number(power)))
            .average()
            .orElseThrow();
    assertThat(ofSearches).isGreaterThan(0.6);
    assertThat(estimates.cleverness(index.number(RUSSIA))).isLessThan(ofSearches - 0.2);
    assertThat(estimates.aggression(index.number(TURKEY)))
        .isNegative()
        .isLessThan(
            Stream.of(AUSTRIA, ENGLAND, FRANCE, GERMANY, ITALY)
                .mapToDouble(power -> estimates.aggression(index.number(power)))
                .average()
                .orElseThrow());
  }
}
