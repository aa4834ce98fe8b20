package dev.diplomat.agent;

import static dev.diplomat.agent.Scene.FLANDERS;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.language.Body;
import dev.diplomat.language.Daide;
import dev.diplomat.language.Message;
import dev.diplomat.player.PressLevel;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a Diplomat makes of HUH, TRY, CCL, DMZ and press among several. */
class DaidePressTest {
  private static final Daide DAIDE = Daide.of(Board.standard());
  private static final String PEACE = "PRP (PCE (ENG FRA))";

  private static Scene scene(Position position) {
    Personality loyal = Personality.balanced().withLoyalty(1);
    return new Scene(position, it -> it.personality(loyal).budget(600), PressLevel.daide(30));
  }

  private static void hear(Scene scene, String... press) {
    List.of(press).forEach(it -> scene.write(ENGLAND, DAIDE.read(it)));
  }

  private static List<String> toEngland(Scene scene, int phases) {
    List<String> press = new ArrayList<>();
    for (int phase = 0; phase < phases; phase++) {
      scene.talkTo(ENGLAND).forEach(it -> press.add(DAIDE.write(it.body())));
      scene.play();
    }
    return press;
  }

  @ParameterizedTest
  @ValueSource(strings = {"TRY ()", "TRY (PRP PCE YES REJ)"})
  void aBotThatCannotReadAnAllianceIsStillOfferedPeace(String abilities) {
    Scene scene = scene(FLANDERS);
    hear(scene, "HUH (ERR PRP (ALY (FRA ENG) VSS (GER)))", abilities);
    String saved = scene.agent.saveState().orElseThrow();
    List<String> press = toEngland(scene, 4);

    assertThat(press).isNotEmpty().allMatch(it -> it.startsWith("PRP (PCE"));
    assertThat(scene.agent.saveState().orElseThrow()).contains("ALY").isNotEqualTo(saved);
  }

  @Test
  void aBotThatCannotReadPeaceIsLeftAloneUntilItOffersPeace() {
    Scene scene = scene(FLANDERS);
    hear(scene, "HUH (ERR " + PEACE + ")", "TRY ()");
    assertThat(toEngland(scene, 4)).isEmpty();

    hear(scene, PEACE);
    assertThat(toEngland(scene, 1)).contains("YES (" + PEACE + ")");
  }

  @Test
  void aProposalThatIsTakenBackInTimeIsNotAnswered() {
    Scene scene = scene(FLANDERS);
    hear(scene, PEACE, "CCL (" + PEACE + ")");

    assertThat(Scene.bodies(scene.talkTo(ENGLAND), Body.Answer.class)).isEmpty();
    assertThat(scene.agent.beliefs().agreements(ENGLAND)).isEmpty();
  }

  @Test
  void whatIsAgreedCannotBeTakenBack() {
    Scene scene = scene(FLANDERS);
    hear(scene, PEACE);
    scene.talk();
    hear(scene, "CCL (" + PEACE + ")");
    scene.talk();

    assertThat(scene.agent.beliefs().agreements(ENGLAND)).isNotEmpty();
  }

  @Test
  void aProposalToSeveralIsAnsweredToAllAndCanBeTakenBackUntilAllHaveAnswered() {
    Scene scene = scene(FLANDERS);
    Message offer = scene.write(ENGLAND, List.of(FRANCE, GERMANY), DAIDE.read(PEACE));
    assertThat(scene.talk())
        .filteredOn(it -> it.body().equals(Body.yes(offer.body())))
        .extracting(Message::recipients)
        .containsExactly(Set.of(ENGLAND, GERMANY));

    hear(scene, "CCL (" + PEACE + ")");
    scene.talk();
    assertThat(scene.agent.beliefs().agreements(ENGLAND)).isEmpty();
  }

  @Test
  void aUnitLeavesTheZoneThatItsPowerAccepted() {
    Scene scene =
        scene(FLANDERS.toBuilder().units(FRANCE, "F WAL").units(ENGLAND, "F ENG").build());
    hear(scene, "PRP (AND (PCE (ENG FRA)) (DMZ (ENG FRA) (WAL ECH)))");

    assertThat(scene.talkTo(ENGLAND)).anyMatch(it -> DAIDE.write(it.body()).startsWith("YES"));
    assertThat(scene.orders())
        .anyMatch(it -> it instanceof Order.Move && it.toString().startsWith("F WAL"));
    assertThat(scene.agent.beliefs().agreements(ENGLAND).toString())
        .contains("England will not defend ENG");
  }
}
