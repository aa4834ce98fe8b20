package dev.diplomat.session;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.session.Sessions.START;
import static dev.diplomat.session.Sessions.after;
import static dev.diplomat.session.Sessions.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.diplomat.player.Briefing;
import dev.diplomat.player.History;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PositionJson;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.table.Table;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SessionPhasesTest {
  private static final Phase SPRING = Phase.spring(1901);

  private final Sessions.Spy spy = new Sessions.Spy();
  private final Session france = spy.seat(START);

  private void order(String... orders) {
    spy.orders = List.of(orders);
    france.orders();
  }

  @Test
  void theHostsPositionCountsWhereOurRulesGiveAnother() {
    Position hosts = after(START, "A PAR - BUR");
    france.played(parse(START, "A PAR - BUR", "A MUN - BUR"), hosts);
    order();
    assertThat(france.position()).isEqualTo(hosts);
    assertThat(spy.turns.get(0).position()).isEqualTo(hosts);
  }

  @Test
  void unknownOrdersAreInferredAndMarkedAsGuesses() {
    order("A PAR - PIC");
    france.played(List.of(), after(START, "A PAR - PIC", "A MUN - BUR"));
    order();
    assertThat(spy.observed)
        .singleElement()
        .matches(it -> it.givenOrders().equals(parse(START, "A PAR - PIC", "A MUN - BUR")));
    assertThat(spy.guessed).contains(GERMANY).doesNotContain(FRANCE);
    assertThat(france.why(SPRING))
        .isEqualTo("France, Spring 1901: A PAR - PIC.\nI liked [A PAR - PIC]");
  }

  @Test
  void missedYearsAreNotInvented() {
    Position later = START.toBuilder().phase(Phase.fall(1904)).build();
    france.played(List.of(), later);
    order();
    assertThat(spy.observed).isEmpty();
    assertThat(spy.turns.get(0).history()).isEqualTo(History.empty());
    assertThat(france.why(SPRING)).contains("not asked for orders");
  }

  @Test
  void aResultToldTwiceHappenedOnce() {
    Map<Power, List<String>> orders = Map.of(GERMANY, List.of("mun-bur"));
    france.played(orders, after(START, "A MUN - BUR"));
    order();
    String once = france.save();
    france.played(orders, after(START, "A MUN - BUR"));
    assertThat(france.save()).isEqualTo(once);
  }

  @Test
  void aCorrectedResultReplacesTheFirst() {
    france.played(parse(START, "A MUN - BUR"), after(START, "A MUN - BUR"));
    france.played(parse(START, "A MUN - RUH"), after(START, "A MUN - RUH"));
    order();
    assertThat(france.position()).isEqualTo(after(START, "A MUN - RUH"));
    assertThat(spy.observed)
        .singleElement()
        .asString()
        .contains("A MUN - RUH")
        .doesNotContain("BUR");
  }

  @Test
  void aPhaseThatWasPlayedCannotComeAgain() {
    france.played(List.of(), after(START));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> france.played(List.of(), START))
        .withMessageContaining("S1901M has been played");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> france.played(List.of(), Board.franceAgainstAustria().start()))
        .withMessageContaining("board");
  }

  @Test
  void textThatIsNoOrderIsReportedAndCountsAsUnknown() {
    assertThat(france.played(Map.of(ENGLAND, List.of("sail away")), after(START, "F LON - ENG")))
        .singleElement()
        .asString()
        .startsWith("ENGLAND, \"sail away\"");
    order();
    assertThat(spy.observed.get(0).givenOrders()).isEqualTo(parse(START, "F LON - ENG"));
  }

  @Test
  void aWonPositionThatHasLostItsYearEndsTheGame() {
    Position.Builder won = Position.builder(START.board()).phase(Phase.winter(1909));
    START.board().centers().forEach(center -> won.center(GERMANY, center));
    Session session = spy.seat(START.toBuilder().phase(Phase.fall(1909)).build());
    session.played(List.of(), PositionJson.read(START.board(), PositionJson.write(won.build())));
    Session loaded = Session.load(session.save(), spy.factory());
    assertThat(loaded.position()).isEqualTo(won.build());
    assertThat(loaded.orders()).isEmpty();
    assertThat(loaded.talk()).isEmpty();
  }

  @Test
  void whyIsOfTheOrdersThatTheHostPlayedEvenIfLaterOnesWereGiven() {
    order("A PAR - BUR");
    france.receive(ENGLAND, Sessions.PEACE.toString());
    order("A PAR - PIC");
    assertThat(france.why()).contains("I liked [A PAR - PIC]");
    france.played(parse(START, "A PAR - BUR", "A MAR H"), after(START, "A PAR - BUR"));
    assertThat(france.why()).contains("I liked [A PAR - BUR]").doesNotContain("PIC");
  }

  @Test
  void whySaysSoWhenTheHostPlayedOtherOrders() {
    order("A PAR - BUR");
    france.played(parse(START, "A PAR - GAS"), after(START, "A PAR - GAS"));
    assertThat(france.why(SPRING))
        .contains("the host played A PAR - GAS. That was not the player's choice");
  }

  @Test
  void whyExplainsNoOrdersThatWereNeverGiven() {
    assertThatIllegalArgumentException().isThrownBy(france::why).withMessageContaining("no orders");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> france.why(Phase.fall(1905)))
        .withMessageContaining("has not seen F1905M");
    order("A PAR - BUR");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> france.whyNot("A PAR - MUN"))
        .withMessageContaining("cannot be ordered");
  }

  @Test
  void aDiplomatsReasonsOutliveTheYears() {
    Session session = Session.builder(Sessions.QUICK, FRANCE).seed(1).start(START);
    session.orders();
    String atTheTime = session.why();
    while (session.position().phase().year() < 1904) {
      Sessions.playAmongBots(session);
    }
    assertThat(Session.load(session.save()).why(SPRING)).isEqualTo(atTheTime).contains("Plan:");
  }

  @Test
  void takesOverFromASavedGameWithItsHistoryAndOnlyItsOwnMail() {
    GameRecord game =
        Table.builder()
            .fillWith(PlayerFactory.fromSpec(Sessions.QUICK))
            .seed(2)
            .build()
            .playUntil(1901);
    Session session = Session.builder(spy.factory(), FRANCE).start(game);
    Session.load(session.save(), spy.factory()).orders();
    History shown = spy.turns.get(0).history();
    assertThat(shown).isEqualTo(game.history().seenBy(FRANCE));
    assertThat(shown.messages(SPRING)).isNotEmpty();
    assertThat(session.why(SPRING)).endsWith(game.phases().get(0).notes(FRANCE).get("why"));
    assertThat(Session.builder(Sessions.QUICK, FRANCE).start(game).orders()).isNotEmpty();
  }

  @Test
  void anyPlayersBriefingHasTheThreats() {
    Briefing briefing = spy.seat(after(START, "A MUN - BUR", "A PAR - PIC")).brief();
    assertThat(briefing.threats())
        .contains(
            new Briefing.Threat(
                Province.of("MAR"),
                GERMANY,
                List.of(Unit.army(GERMANY, "BUR")),
                List.of(Unit.army(FRANCE, "MAR"))))
        .hasSize(2);
    assertThat(briefing.text())
        .contains("Germany can reach Paris with A BUR; you can defend it with A PIC.");
  }
}
