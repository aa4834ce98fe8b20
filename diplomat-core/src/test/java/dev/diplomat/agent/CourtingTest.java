package dev.diplomat.agent;

import static dev.diplomat.agent.Scene.ENTENTE;
import static dev.diplomat.agent.Scene.FLANDERS;
import static dev.diplomat.agent.Scene.START;
import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static dev.diplomat.rules.Power.RUSSIA;
import static dev.diplomat.rules.Power.TURKEY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Relation;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.player.PressLevel;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the agent suggests and tells of its own accord. */
class CourtingTest {
  private static final Position SPRING = FLANDERS.toBuilder().phase(Phase.spring(1902)).build();

  private static Message pactOffer(List<Message> mail) {
    return mail.stream()
        .filter(
            it ->
                it.body() instanceof Body.Suggestion offer
                    && offer.term() instanceof Term.Agreement)
        .findFirst()
        .orElseThrow();
  }

  @Test
  void offersPeaceAndEntersItOnAYes() {
    Scene scene = Scene.of(FLANDERS);
    Message offer = pactOffer(scene.talkTo(ENGLAND));
    scene.write(ENGLAND, Body.yes(offer));
    scene.orders();

    assertThat(offer.body()).isEqualTo(Body.suggest(ENTENTE));
    assertThat(scene.agent.beliefs().agreements(ENGLAND)).hasSize(1);
    assertThat(scene.agent.journal()).extracting(Choice::topic).contains(Choice.Topic.PARTNER);
  }

  @Test
  void namesACommonEnemyOnceThereHasBeenFighting() {
    Scene scene = Scene.of(SPRING.toBuilder().units(GERMANY, "F HEL").build()).alliedWith(GERMANY);
    scene.play("F HEL - NTH", "A BEL - PIC");

    assertThat(Scene.suggested(scene.talkTo(ENGLAND)))
        .contains(Terms.cooperation(FRANCE, ENGLAND, GERMANY));
  }

  @Test
  void silenceMarksNoEnemy() {
    Scene scene = Scene.of(START);
    List<Term> suggested = new ArrayList<>();
    for (int season = 0; season < 6; season++) {
      suggested.addAll(Scene.suggested(scene.talk()));
      scene.play();
    }

    assertThat(suggested).isNotEmpty().allMatch(Term.NonAggression.class::isInstance);
    for (Power power : START.survivors()) {
      assertThat(scene.agent.beliefs().relation(FRANCE, power).kind())
          .isNotEqualTo(Relation.Kind.ENEMY);
      assertThat(scene.agent.beliefs().loyalty(power).weight()).isZero();
    }
  }

  @Test
  void afterAWeakYesItOffersLessThenANoEndsTheTalk() {
    Scene scene = Scene.of(SPRING.toBuilder().units(GERMANY, "F HEL").build()).alliedWith(GERMANY);
    scene.play("F HEL - NTH", "A BEL - PIC");
    scene.write(ENGLAND, Body.yes(pactOffer(scene.talkTo(ENGLAND))).withStrength(Strength.WEAK));

    Message second = pactOffer(scene.talkTo(ENGLAND));
    scene.write(ENGLAND, Body.no(second));

    assertThat(second.body()).isEqualTo(Body.suggest(ENTENTE));
    assertThat(scene.talkTo(ENGLAND)).isEmpty();
    assertThat(scene.agent.beliefs().agreements()).isEmpty();
  }

  @Test
  void afterAWeakYesToPlainPeaceItArguesAndInsists() {
    Scene scene =
        Scene.of(SPRING.toBuilder().units(RUSSIA, "F NWG").centers(RUSSIA, "STP").build());
    scene.play("F NWG - EDI");
    scene.write(ENGLAND, Body.yes(pactOffer(scene.talkTo(ENGLAND))).withStrength(Strength.WEAK));

    assertThat(scene.talkTo(ENGLAND))
        .extracting(Message::body)
        .containsExactly(
            Body.declare(Terms.enemies(ENGLAND, RUSSIA)),
            new Body.Suggestion(ENTENTE, Strength.STRONG));
  }

  /** What France suggests to its ally England, in a position in which Portugal can be taken. */
  private static List<Body.Suggestion> plansFor(Position position) {
    Scene scene = new Scene(position, it -> it.budget(10_000), PressLevel.UNRESTRICTED);
    scene.agent.agree(Agreement.of(ENGLAND, ENTENTE).withStrength(1));
    return Scene.bodies(scene.talkTo(ENGLAND), Body.Suggestion.class);
  }

  /** Italy's army in Portugal cannot stir, and falls only to both together. */
  private static Position.Builder siege() {
    return Position.builder(Board.standard())
        .phase(Phase.fall(1902))
        .units(FRANCE, "F SPA/NC")
        .centers(FRANCE, "PAR", "SPA")
        .units(ENGLAND, "F MAO", "A GAL")
        .centers(ENGLAND, "LON", "EDI", "LVP")
        .units(ITALY, "A POR")
        .centers(ITALY, "POR", "ROM");
  }

  @Test
  void revealsOnlyTheOrdersThatHelpNeeds() {
    List<Body.Suggestion> plans = plansFor(siege().build());

    assertThat(plans).hasSize(1);
    assertThat(plans.get(0).term().parts())
        .extracting(part -> ((Term.Perform) part).order())
        .hasExactlyElementsOfTypes(Order.SupportMove.class, Order.Move.class)
        .allMatch(order -> order.toString().endsWith("- POR"));
  }

  @Test
  void advisesAWeakAllyOnItsOtherUnits() {
    List<Body.Suggestion> plans =
        plansFor(siege().centers(ITALY, "NAP", "VEN", "TUN", "GRE").build());

    assertThat(plans)
        .extracting(Body.Suggestion::strength)
        .containsExactly(Strength.NORMAL, Strength.WEAK);
    assertThat(plans.get(1).term().parts())
        .allMatch(part -> ((Term.Perform) part).order().power().equals(ENGLAND));
  }

  @Test
  void ralliesEvenDistantPowersAgainstARunawayLeader() {
    Position runaway =
        SPRING.toBuilder()
            .centers(GERMANY, "HOL", "DEN", "SWE", "NWY", "MOS", "STP", "VIE", "BUD", "TRI")
            .units(TURKEY, "A CON")
            .centers(TURKEY, "CON")
            .build();
    List<Message> mail = Scene.of(runaway).talk();
    List<Message> toTurkey = mail.stream().filter(it -> it.recipients().contains(TURKEY)).toList();

    assertThat(Scene.declared(toTurkey)).contains(Terms.intends(GERMANY, new Term.Solo(GERMANY)));
    assertThat(Scene.suggested(toTurkey)).contains(Terms.cooperation(FRANCE, TURKEY, GERMANY));
    assertThat(mail)
        .filteredOn(it -> it.recipients().contains(GERMANY))
        .allMatch(it -> it.body().equals(Body.suggest(Terms.draw())));
  }

  @Test
  void ralliesOthersAgainstADangerousCoalition() {
    Scene scene =
        Scene.of(
            FLANDERS.toBuilder()
                .centers(GERMANY, "HOL", "DEN", "SWE", "NWY")
                .units(AUSTRIA, "A BOH")
                .centers(AUSTRIA, "VIE", "BUD", "TRI", "SER", "GRE", "RUM", "BUL", "VEN")
                .build());
    scene.play("A BOH S A MUN");
    scene.play();

    List<Message> mail = scene.talkTo(ENGLAND);

    assertThat(Scene.declared(mail)).contains(Terms.friends(GERMANY, AUSTRIA));
    assertThat(Scene.suggested(mail)).anyMatch(Term.Cooperation.class::isInstance);
  }

  @Test
  void tellsItsAlliesOfATraitorAndTurnsOnIt() {
    Scene scene = Scene.of(SPRING).alliedWith(ENGLAND).alliedWith(GERMANY);
    scene.play("A BEL - PIC");

    List<Message> mail = scene.talk();

    assertThat(Scene.declared(mail))
        .containsExactly(Terms.reputation(GERMANY, Term.Reputation.Trait.DISLOYAL));
    assertThat(mail).allMatch(it -> it.recipients().equals(Set.of(ENGLAND)));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1})
  void misleadsAnEnemyOnlyIfDisloyal(double loyalty) {
    Scene scene =
        Scene.withLoyalty(
            FLANDERS.toBuilder().units(AUSTRIA, "A BOH").centers(AUSTRIA, "VIE").build(), loyalty);
    scene.play("A BOH S A MUN", "A BEL - PIC");
    Term rumor = Terms.intends(AUSTRIA, Terms.moveAgainst(AUSTRIA, GERMANY));

    assertThat(Scene.declared(scene.talkTo(GERMANY)).contains(rumor)).isEqualTo(loyalty == 0);
  }

  @Test
  void withoutPressItWritesNothing() {
    assertThat(new Scene(START, it -> it.press(false), PressLevel.UNRESTRICTED).talk()).isEmpty();
    assertThat(new Scene(START, it -> it, PressLevel.NONE).talk()).isEmpty();
  }
}
