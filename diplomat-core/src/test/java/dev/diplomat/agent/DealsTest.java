package dev.diplomat.agent;

import static dev.diplomat.agent.Scene.ENTENTE;
import static dev.diplomat.agent.Scene.FLANDERS;
import static dev.diplomat.agent.Scene.START;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static dev.diplomat.rules.Power.RUSSIA;
import static dev.diplomat.rules.Power.TURKEY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.language.Body;
import dev.diplomat.language.English;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.player.PressLevel;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The deals that people make: each is priced, answered, and then kept. */
class DealsTest {
  private static final Province BLACK_SEA = Province.of("BLA");
  private static final Province BELGIUM = Province.of("BEL");
  private static final Province BURGUNDY = Province.of("BUR");
  private static final Time NEXT_FALL = Time.in(Phase.fall(1901));
  private static final String PAPERS_MESSAGE =
      """
      I would like to suggest to you a Cooperation Agreement between Russia and Turkey against \
      Austria from now on; The Terms:
      - Russia and Turkey will not enter BLA any time,
      - Russia and Turkey will not enter ALB any time,
      - Russia will attack RUM from the coast of SEV now,
      - Turkey will attack SER now -""";

  private static Position afterSpring(String... orders) {
    return Adjudicator.adjudicate(START, Stream.of(orders).map(START::parseOrder).toList()).after();
  }

  private static void isAcceptedAndKept(Scene scene, Power sender, Term deal) {
    assertThat(scene.accepts(sender, deal)).isTrue();
    assertThat(scene.breaks(deal, scene.orders())).isFalse();
  }

  @Test
  void acceptsAndKeepsADmz() {
    isAcceptedAndKept(
        Scene.of(START, TURKEY), RUSSIA, Terms.keepOut(List.of(RUSSIA, TURKEY), BLACK_SEA));
  }

  @Test
  void acceptsAndKeepsABounce() {
    isAcceptedAndKept(
        Scene.of(START, TURKEY),
        RUSSIA,
        Terms.attack(RUSSIA, BLACK_SEA).and(Terms.attack(TURKEY, BLACK_SEA)));
  }

  @Test
  void acceptsADivisionOfCentres() {
    Term division =
        Terms.share(Map.of(FRANCE, Set.of(BELGIUM), GERMANY, Set.of(Province.of("HOL"))));
    isAcceptedAndKept(Scene.of(START), GERMANY, division);
  }

  @Test
  void acceptsAPactOfThree() {
    isAcceptedAndKept(Scene.of(START), GERMANY, Terms.nonAggression(FRANCE, GERMANY, ENGLAND));
  }

  @Test
  void acceptsThePapersMessageOnceSerbiaIsWithinReach() {
    Position fall = afterSpring("A CON - BUL");
    Body.Suggestion message = (Body.Suggestion) English.of(fall).read(PAPERS_MESSAGE);
    isAcceptedAndKept(Scene.of(fall, TURKEY), RUSSIA, message.term());
  }

  @Test
  void movesToTheFallWhatThePapersMessageAsksTooEarly() {
    Body message = English.of(START).read(PAPERS_MESSAGE);
    Term later = Terms.attack(TURKEY, Province.of("SER")).during(NEXT_FALL);
    // The deal is worth little more than plain peace, which some seeds offer instead.
    long countered =
        LongStream.rangeClosed(1, 5)
            .mapToObj(seed -> Scene.of(START, TURKEY, seed).ask(RUSSIA, message).orElseThrow())
            .map(answer -> answer.counter().orElseThrow().parts())
            .filter(parts -> parts.size() == 5 && parts.contains(later))
            .count();
    assertThat(countered).isGreaterThanOrEqualTo(3);
  }

  @Test
  void acceptsHelpThatIsPromisedForTheFall() {
    assertThat(
            Scene.of(START)
                .accepts(ENGLAND, Terms.helpAttack(ENGLAND, FRANCE, BELGIUM).during(NEXT_FALL)))
        .isTrue();
  }

  @Test
  void getsAUnitInPlaceForHelpThatItHasPromised() {
    Scene scene = Scene.withLoyalty(START, 1);
    Term help = Terms.helpAttack(FRANCE, ENGLAND, BELGIUM).during(NEXT_FALL);
    scene.agent.agree(Agreement.of(ENGLAND, help));
    List<Order> spring = scene.orders();
    scene.play(Stream.concat(spring.stream(), Stream.of(scene.order("F LON - NTH"))).toList());

    assertThat(help.judge(scene.position, scene.orders()).keptBy()).contains(FRANCE);
  }

  @Test
  void callsOffAPromiseThatCanNoLongerBeKept() {
    Scene scene = Scene.withLoyalty(START, 1);
    Term help = Terms.helpAttack(FRANCE, ENGLAND, BELGIUM).during(NEXT_FALL);
    scene.agent.agree(Agreement.of(ENGLAND, help));
    scene.orders();
    scene.play("F LON - NTH");

    assertThat(Scene.declared(scene.talkTo(ENGLAND))).contains(Terms.cancel(help));
  }

  @Test
  void acceptsAConditionAndDoesItsHalf() {
    Scene scene = Scene.of(FLANDERS).alliedWith(ENGLAND);
    Term deal = Terms.ifThen(scene.perform("F NTH S A PIC - BEL"), scene.perform("A PIC - BEL"));

    assertThat(scene.accepts(ENGLAND, deal)).isTrue();
    assertThat(scene.orders()).contains(scene.order("A PIC - BEL"));
  }

  @Test
  void givesNoFreedomAwayForNothingButOffersADmzAndIsBoundByAYes() {
    Scene scene = Scene.of(START);
    scene.write(GERMANY, Body.suggest(Terms.keepOut(FRANCE, BURGUNDY).during(Time.NOW)));
    Message reply = scene.talkTo(GERMANY).get(0);
    Body.Answer answer = (Body.Answer) reply.body();
    Term zone = Terms.keepOut(List.of(FRANCE, GERMANY), BURGUNDY).during(Time.NOW);
    scene.write(GERMANY, Body.yes(reply));

    assertThat(answer.positive()).isFalse();
    assertThat(answer.counter()).contains(zone);
    assertThat(scene.breaks(zone, scene.orders())).isFalse();
    assertThat(scene.agent.beliefs().agreements()).extracting(Agreement::terms).contains(zone);
  }

  @Test
  void refusesPeaceThatComesWithAnAttack() {
    assertThat(Scene.of(START).accepts(ENGLAND, ENTENTE.and(Terms.moveAgainst(ENGLAND, FRANCE))))
        .isFalse();
  }

  @Test
  void saysThatItHadNoTimeRatherThanInventAProfit() {
    Scene scene = new Scene(FLANDERS, it -> it.budget(1), PressLevel.UNRESTRICTED);

    assertThat(scene.accepts(ENGLAND, scene.perform("A MAR - SPA"))).isFalse();
    assertThat(scene.agent.journal().toString())
        .contains("no time was left")
        .doesNotContain("-1.00");
  }

  @Test
  void leavesSwedenToAnAlly() {
    Position fall = afterSpring("F KIE - DEN", "A BER - KIE", "A MUN - RUH", "F STP/SC - BOT");
    Scene scene = Scene.of(fall, GERMANY).alliedWith(RUSSIA);

    assertThat(scene.orders()).doesNotContain(scene.order("F DEN - SWE"));
  }

  @Test
  void sendsOnePlanToAllWhoFaceALeaderEvenIfAnotherIsCloseBehind() {
    Position position =
        Position.builder(Board.standard())
            .phase(Phase.spring(1910))
            .centers(
                TURKEY, "ANK", "CON", "SMY", "BUL", "GRE", "SER", "RUM", "SEV", "BUD", "VIE", "TRI",
                "MOS", "WAR", "NAP", "ROM", "TUN")
            .units(TURKEY, "A TYR", "A BOH", "A SIL", "A PRU", "F TYS", "A TRI", "F ADR")
            .centers(
                FRANCE, "BRE", "PAR", "MAR", "SPA", "POR", "BEL", "HOL", "LON", "LVP", "EDI", "NWY",
                "SWE", "DEN", "STP")
            .units(FRANCE, "A BUR", "A RUH", "F WES", "F LYO", "F BAL", "A PIE")
            .centers(GERMANY, "MUN", "BER", "KIE")
            .units(GERMANY, "A MUN", "A BER", "A KIE")
            .centers(ITALY, "VEN")
            .units(ITALY, "A VEN")
            .build();
    List<Message> mail = Scene.of(position).talk();
    Term plan =
        Scene.suggested(mail).stream()
            .filter(it -> it.parts().size() > 4)
            .findFirst()
            .orElseThrow();

    assertThat(mail)
        .filteredOn(it -> it.body().equals(Body.suggest(plan)))
        .flatExtracting(Message::recipients)
        .containsExactlyInAnyOrder(GERMANY, ITALY);
    assertThat(Scene.suggested(mail)).contains(Terms.nonAggression(FRANCE, GERMANY));
    isAcceptedAndKept(Scene.of(position, GERMANY), FRANCE, plan);
  }
}
