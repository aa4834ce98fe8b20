package dev.diplomat.session;

import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static dev.diplomat.rules.Power.RUSSIA;
import static dev.diplomat.rules.Power.TURKEY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.language.Body;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Briefing;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a session asks of the Diplomat itself. */
class DiplomatSessionTest {
  /** England's fleet can put France into Belgium, and six powers can write. */
  private static final Position FLANDERS =
      Sessions.START.toBuilder()
          .phase(Phase.fall(1902))
          .withoutUnit(Province.of("PAR"))
          .withoutUnit(Province.of("EDI"))
          .withoutUnit(Province.of("BER"))
          .units(FRANCE, "A PIC")
          .units(ENGLAND, "F NTH")
          .units(GERMANY, "A BEL")
          .centers(GERMANY, "BEL")
          .build();

  private static final Term HELP =
      Terms.allOf(
          Sessions.parse(FLANDERS, "F NTH S A PIC - BEL", "A PIC - BEL").stream()
              .map(Terms::perform)
              .toList());

  private static Session france(Position position) {
    return Session.builder("diplomat:budget=3000:loyalty=1", FRANCE).seed(7).start(position);
  }

  private static List<Body> replies(Session session, Power sender, Term deal) {
    return bodies(session.receive(sender, Body.suggest(deal).toString()));
  }

  private static List<Body> bodies(List<Letter> letters) {
    return letters.stream().flatMap(it -> it.formal().stream()).toList();
  }

  private static boolean isYes(Body body) {
    return body instanceof Body.Answer answer && answer.positive() && answer.counter().isEmpty();
  }

  @Test
  void theFiftiethLetterAndTheSixthCorrespondentAreWeighedLikeTheFirst() {
    Session france = france(FLANDERS);
    List<Power> writers = List.of(AUSTRIA, GERMANY, ITALY, RUSSIA, TURKEY);
    List<String> junk =
        List.of("A PIC - PAR", "A PIC - BRE", "A PIC - BUR", "A PIC H", "A PIC S F BRE");
    for (int i = 0; i < 50; i++) {
      Term order = Terms.perform(FLANDERS.parseOrder(junk.get(i / 5 % 5)));
      Term deal =
          i < 25 ? order : order.and(Terms.keepOut(FRANCE, Province.of("SPA"), Province.of("POR")));
      assertThat(replies(france, writers.get(i % 5), deal)).as("letter %s", i).isNotEmpty();
    }
    Session fresh = france(FLANDERS);

    assertThat(replies(fresh, ENGLAND, HELP)).anyMatch(DiplomatSessionTest::isYes);
    assertThat(replies(france, ENGLAND, HELP)).anyMatch(DiplomatSessionTest::isYes);
    assertThat(france.orders()).contains(FLANDERS.parseOrder("A PIC - BEL"));
  }

  @Test
  void aDealAfterTheOrdersIsKeptByTheNextAndIsInTheBriefing() {
    Session france = france(FLANDERS);
    france.orders();
    replies(france, ENGLAND, HELP);
    String before = france.save();

    Briefing briefing = france.brief();

    assertThat(france.save()).isEqualTo(before);
    assertThat(briefing.deals()).containsExactly(new Briefing.Deal(ENGLAND, HELP));
    assertThat(briefing.trust()).hasSize(6);
    assertThat(briefing.options().get(0).orders())
        .contains(FLANDERS.parseOrder("A PIC - BEL"))
        .containsExactlyInAnyOrderElementsOf(france.orders());
  }

  @Test
  void aYesThatComesTwiceOrAfterANoBreaksNoPromise() {
    Session france = france(Sessions.START);
    Letter offer =
        france.talk().stream()
            .filter(it -> it.formal().orElseThrow() instanceof Body.Suggestion)
            .findFirst()
            .orElseThrow();
    Body.Suggestion deal = (Body.Suggestion) offer.formal().orElseThrow();
    Power partner = offer.to().get(0);

    france.receive(partner, Body.no(deal).toString());
    Receipt first = france.receive(Mail.of(partner, Body.yes(deal).toString()).withId("1"));
    france.receive(Mail.of(partner, Body.yes(deal).toString()).withId("2"));

    assertThat(bodies(first.letters())).anyMatch(DiplomatSessionTest::isYes);
    assertThat(france.brief().deals()).containsExactly(new Briefing.Deal(partner, deal.term()));
    assertThat(deal.term().judge(Sessions.START, france.orders()).brokenBy())
        .doesNotContain(FRANCE);
  }

  @Test
  void anOfferMadeInWinterIsAnsweredAndKeptInSpring() {
    Position winter = Sessions.after(FLANDERS, "F BRE - MAO", "A MAR - SPA");
    Session france = Session.load(france(winter).save());
    Term peace = Terms.nonAggression(ENGLAND, FRANCE);
    assertThat(winter.phase().isMovement()).isFalse();
    assertThat(replies(france, ENGLAND, peace)).isEmpty();
    Sessions.playAmongBots(france);

    List<Letter> spring = Session.load(france.save()).talk();

    assertThat(bodies(spring)).anyMatch(it -> it instanceof Body.Answer);
    assertThat(france.talk()).isEqualTo(spring);
    assertThat(france.brief().deals()).contains(new Briefing.Deal(ENGLAND, peace));
  }
}
