package dev.diplomat.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DeliberationTest {
  final Row takeEye = new Row("remove an eye", 3);
  final Row takeBase = new Row("remove the base", 2);
  final Row takeGroup = new Row("take the group", 0);
  final Row hane = new Row("hane", 5);
  final Row peep = new Row("peep", 2);
  final Row cut = new Row("cut", 1);
  final Row net = new Row("net", 9);
  final Map<Row, List<Row>> options =
      Map.of(
          takeEye, List.of(hane, peep, cut), takeBase, List.of(peep, cut), takeGroup, List.of(net));
  final List<Row> consulted = new ArrayList<>();

  final Deliberation<String, Row, Row> thought =
      Deliberation.of(
          "attack a group",
          plan ->
              Selector.conjunctive(Row.column("chance", 0).above(1))
                  .select(List.of(takeEye, takeBase, takeGroup)),
          goal -> {
            consulted.add(goal);
            return Selector.maximum(Row.column("gain", 0).times(1)).select(options.get(goal));
          });

  @Test
  void theTacticRunsOnceForEachSelectedGoal() {
    assertThat(thought.moves()).containsExactly(hane, peep);
    assertThat(thought.movesFor(takeBase).selected()).containsExactly(peep);
    assertThat(consulted).containsExactly(takeEye, takeBase);
  }

  @Test
  void aMovesExplanationRunsUpToThePlan() {
    assertThat(thought.why(peep).text().lines())
        .containsExactly(
            "Move: peep was selected largely because its gain is 2 (adding 2). It scores 2, and no candidate scores higher.",
            "Goal: remove the base was selected because its chance is 2 (above 1).",
            "Plan: attack a group");
  }

  @Test
  void aRejectedMoveNamesItsRivalForTheFirstGoal() {
    Chain<String, Row, Row> chain = thought.whyNot(cut);
    assertThat(chain.isSelected()).isFalse();
    assertThat(chain.goal().candidate()).isSameAs(takeEye);
    assertThat(chain.move().rival()).contains(hane);
  }

  @Test
  void aGoodMoveCanFailForItsGoal() {
    Chain<String, Row, Row> chain = thought.explain(takeGroup, net);
    assertThat(chain.move().isSelected()).isTrue();
    assertThat(chain.goal().isSelected()).isFalse();
    assertThat(chain.isSelected()).isFalse();
  }

  @Test
  void theWrongQuestionNamesTheRightOne() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> thought.why(cut))
        .withMessageEndingWith("ask whyNot");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> thought.whyNot(peep))
        .withMessageEndingWith("ask why");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> thought.whyNot(net))
        .withMessageEndingWith("explain(goal, move)");
  }
}
