package dev.diplomat.agent;

import static dev.diplomat.agent.Scene.START;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static dev.diplomat.rules.Power.RUSSIA;
import static dev.diplomat.rules.Power.TURKEY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Terms;
import dev.diplomat.player.DrawVote;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.session.Session;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When the agent accepts a draw, when it asks for one, and why. */
class DrawTest {
  /** France and Germany have these centres and a unit each, and two others share the rest. */
  private static Position endgame(int french, int german) {
    List<Province> centers = List.copyOf(Board.standard().centers());
    Position.Builder position = Position.builder(Board.standard()).phase(Phase.spring(1912));
    for (int i = 0; i < centers.size(); i++) {
      Power rest = i % 2 == 0 ? ITALY : TURKEY;
      position.centers(
          i < french ? FRANCE : i < french + german ? GERMANY : rest, centers.get(i).toString());
    }
    return position.units(FRANCE, "A GAS").units(GERMANY, "A SIL").build();
  }

  private static DrawVote vote(Position position, Power power) {
    return Diplomat.builder().seed(1).build().drawVote(Turn.of(position, power));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 9, 12, 16})
  void wantsADrawAgainstALeaderOnSeventeenWhoWantsNone(int own) {
    DrawVote behind = vote(endgame(own, 17), FRANCE);

    assertThat(behind.accepts()).isTrue();
    assertThat(behind.proposes()).isTrue();
    assertThat(behind.why()).contains("Germany has 17 of the 18", "France has " + own + " of");
    assertThat(vote(endgame(own, 17), GERMANY).accepts()).isFalse();
  }

  @Test
  void theSmallSayWhyTheyWouldDrawAndDoNotAskForIt() {
    DrawVote small = vote(endgame(2, 11), FRANCE);

    assertThat(small.accepts()).isTrue();
    assertThat(small.proposes()).isFalse();
    assertThat(small.why()).contains("worth 25% of a win, and playing on about");
  }

  @Test
  void nobodyGivesUpAnOpenGame() {
    assertThat(START.survivors()).noneMatch(power -> vote(START, power).accepts());
    assertThat(vote(endgame(10, 10), FRANCE).accepts()).isFalse();
  }

  @Test
  void aSlowStartIsNoReasonForADraw() {
    Position slow =
        START.toBuilder()
            .phase(Phase.spring(1902))
            .centers(FRANCE, "SPA", "POR", "BEL")
            .centers(GERMANY, "HOL", "DEN")
            .centers(RUSSIA, "SWE", "RUM", "NWY")
            .build();

    assertThat(slow.survivors()).noneMatch(power -> vote(slow, power).accepts());
    assertThat(vote(slow, ENGLAND).why()).contains("too young");
  }

  @Test
  void aDeadlockIsEndedEvenByTheLeader() {
    Scene scene = Scene.of(endgame(15, 9));
    assertThat(scene.accepts(GERMANY, Terms.draw())).isFalse();
    while (scene.position.phase().year() < 1918) {
      scene.play();
    }

    assertThat(Scene.suggested(scene.talkTo(GERMANY))).contains(Terms.draw());
    assertThat(scene.accepts(GERMANY, Terms.draw())).isTrue();
    assertThat(scene.agent.drawVote(Turn.of(scene.position, FRANCE)).why())
        .contains("No centre has changed hands for 12 seasons");
  }

  @Test
  void proposesOnceAndLetsAYesRest() {
    Scene scene = Scene.of(endgame(9, 17));
    Message proposal =
        scene.talkTo(ITALY).stream()
            .filter(it -> it.body().equals(Body.suggest(Terms.draw())))
            .findFirst()
            .orElseThrow();
    scene.write(ITALY, Body.yes(proposal));

    List<Message> next = scene.talkTo(ITALY);

    assertThat(Scene.suggested(next)).doesNotContain(Terms.draw());
    assertThat(Scene.bodies(next, Body.Answer.class)).isEmpty();
  }

  @Test
  void tellsAPersonWhy() {
    Session france = Session.builder("diplomat:budget=100", FRANCE).seed(1).start(endgame(17, 9));

    assertThat(france.receive(GERMANY, "Shall we call it a draw?").get(0).text())
        .contains("I expect more from playing on");
  }
}
