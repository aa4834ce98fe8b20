package dev.diplomat.quickstart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.beliefs.PromiseLedger;
import dev.diplomat.beliefs.PromiseOutcome;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.table.PlayerCheck;
import dev.diplomat.table.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayerExamplesTest {
  @Test
  void grabberKeepsTheContract() {
    PlayerCheck.of(new Grabber.Factory()).assertPasses();
  }

  @Test
  void aLoopOfOnesOwnRecordsTheGameAndAPeacemakerLearnsInIt() {
    Map<Power, Player> players = new TreeMap<>();
    for (Power power : Board.standard().powers()) {
      players.put(
          power, Diplomat.factory().withOptions("budget=200:loyalty=1").create(Seat.of(power, 1)));
    }
    Peacemaker germany = new Peacemaker(Seat.of(Power.GERMANY, 1));
    players.put(Power.GERMANY, germany);

    GameRecord game = RunYourOwnLoop.play(players, 1902);

    assertThat(game.position().phase()).isEqualTo(Phase.spring(1903));
    assertThat(game.phases().get(0).messages()).isNotEmpty();
    assertThat(germany.beliefs().agreements())
        .isNotEmpty()
        .anyMatch(deal -> germany.beliefs().loyalty(deal.ally()).weight() > 0);
    PromiseLedger ledger = PromiseLedger.empty();
    for (PhaseRecord phase : game.phases()) {
      ledger = ledger.after(phase.messages(), phase.adjudication());
      assertThat(ledger.outcomes()).allMatch(PromiseOutcome::kept);
    }
  }

  @Test
  void anEmbeddedDiplomatAnswersAndExplains() {
    assertThat(String.join("\n", SelectionExamplesTest.outputOf(EmbedADiplomat::main)))
        .contains("FROM France TO England", "Plan: France", "A PAR - PIC", "With Italy");
  }

  @Test
  void theSearchKeepsPromisesAndPricesADeal() {
    assertThat(String.join("\n", SelectionExamplesTest.outputOf(SearchForOrders::main)))
        .contains("A MAR - SPA", "The deal pays")
        .doesNotContain("ENG");
  }

  @Test
  void theRegretMatcherOutgrowsPowersThatHold() {
    GameRecord game =
        Table.builder()
            .seat(
                Power.FRANCE,
                PlayerFactory.of("regret", seat -> new RegretMatcher(10, seat.seed())))
            .fillWith(PlayerFactory.fromSpec("hold"))
            .seed(1)
            .build()
            .playUntil(1902);

    assertThat(game.incidents()).isEmpty();
    assertThat(game.position().centerCount(Power.FRANCE)).isGreaterThan(4);
  }

  @Test
  void aReplacedEvaluationDecidesTheOrders() {
    Turn opening = Turn.of(Board.standard().start(), Power.FRANCE);

    assertThat(ReplaceTheJudgement.channelLover().orders(opening))
        .contains(opening.position().parseOrder("F BRE - ENG"));
  }

  @Test
  void grabberIsFoundByNameAndPlaysAtATable(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("game.json");

    HostAGame.main(new String[] {file.toString()});

    GameRecord game = SavedGames.read(file);
    assertThat(game.specs()).containsEntry(Power.FRANCE, "grabber:budget=500");
    assertThat(game.position().phase()).isEqualTo(Phase.spring(1903));
    assertThat(game.incidents()).isEmpty();
  }

  @Test
  void aUsersPoliciesAreInTheJournal() {
    assertThat(SelectionExamplesTest.outputOf(FaithfulDiplomat::main))
        .contains("Spring 1901: We never betray Italy.", "Fall 1901: No draw: we play to win.");
  }
}
