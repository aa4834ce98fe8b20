package dev.diplomat.agent;

import static dev.diplomat.agent.Scene.FLANDERS;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.beliefs.PromiseLedger;
import dev.diplomat.beliefs.PromiseOutcome;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.player.PressLevel;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * Any well-formed message is survived, and none talks a scrupulous agent into breaking its word.
 */
class OddMailProperties {
  private static final List<Power> POWERS =
      List.of(FRANCE, FRANCE, FRANCE, ENGLAND, ENGLAND, GERMANY, ITALY, Power.of("ATLANTIS"));
  private static final List<String> PLACES =
      List.of("BEL", "BUR", "SPA", "PIC", "ENG", "MAR", "LON", "SWI", "XYZ");
  private static final List<Order> ORDERS =
      Stream.concat(
              FLANDERS.legalOrders().stream(),
              Stream.of(
                  Order.waive(FRANCE),
                  Order.build(Unit.army(FRANCE, "PAR")),
                  Order.disband(Unit.army(FRANCE, "PIC")),
                  Order.hold(Unit.fleet(FRANCE, "XYZ"))))
          .toList();
  private static final List<Time> TIMES =
      List.of(
          Time.NOW,
          Time.FROM_NOW_ON,
          Time.ANY_TIME,
          Time.THIS_WINTER,
          Time.in(Phase.spring(1901)),
          Time.in(Phase.spring(1903)),
          Time.until(Phase.fall(1903)));

  @Property(tries = 60, seed = "1")
  void oddMailIsSurvived(@ForAll long seed) {
    Random random = new Random(seed);
    double loyalty = random.nextInt(3) == 0 ? 0 : 1;
    Scene scene =
        new Scene(
            FLANDERS,
            it -> it.budget(300).personality(Personality.balanced().withLoyalty(loyalty)),
            PressLevel.UNRESTRICTED);
    PromiseLedger ledger = PromiseLedger.empty();
    for (int phase = 0; phase < 3; phase++) {
      List<Message> mail = new ArrayList<>();
      for (int round = 0; round < 3; round++) {
        for (int i = 0; i < 6; i++) {
          mail.add(scene.write(random.nextBoolean() ? ENGLAND : GERMANY, body(random, 2)));
        }
        for (Message sent : scene.talk()) {
          mail.add(sent);
          if (random.nextBoolean()) {
            mail.add(scene.write(sent.recipients().iterator().next(), Body.yes(sent)));
          }
        }
      }
      List<Order> orders = scene.orders();
      ledger = ledger.after(mail, Adjudicator.adjudicate(scene.position, orders));

      assertThat(orders).allMatch(scene.position::isLegal);
      assertThat(scene.agent.lastDecision().spent()).isLessThanOrEqualTo(300);
      assertThat(scene.agent.notes()).containsKey("why");
      assertThat(ledger.outcomes())
          .filteredOn(it -> loyalty == 1 && it.promiser().equals(FRANCE) && !it.kept())
          .extracting(PromiseOutcome::term)
          .isEmpty();
      Diplomat restored = Diplomat.builder().build();
      restored.restoreState(scene.agent.saveState().orElseThrow());
      assertThat(restored.saveState()).isEqualTo(scene.agent.saveState());
      scene.play(orders);
    }
  }

  private static <T> T any(Random random, List<T> values) {
    return values.get(random.nextInt(values.size()));
  }

  private static Body body(Random random, int depth) {
    Term term = term(random, depth);
    return switch (random.nextInt(8)) {
      case 0, 1 -> new Body.Declaration(term, any(random, List.of(Strength.values())));
      case 2 -> new Body.Question(any(random, List.of(Body.Question.Kind.values())), term);
      case 3 ->
          new Body.Answer(
              new Body.Numbered(random.nextInt(9)),
              random.nextBoolean(),
              Strength.NORMAL,
              Optional.of(term));
      default -> Body.suggest(term);
    };
  }

  private static Term term(Random random, int depth) {
    Power one = any(random, POWERS);
    Power other = any(random, POWERS.stream().filter(it -> !it.equals(one)).toList());
    Province place = Province.of(any(random, PLACES));
    Term term =
        switch (random.nextInt(depth == 0 ? 15 : 23)) {
          case 0 -> Terms.nonAggression(one, other);
          case 1 -> Terms.cooperation(one, other, any(random, POWERS));
          case 2 -> Terms.informationExchange(one, other);
          case 3 -> Terms.keepOut(List.of(one, other), place);
          case 4 -> Terms.attack(one, place);
          case 5 -> Terms.moveAgainst(one, other);
          case 6 -> Terms.defend(one, place);
          case 7 -> Terms.perform(any(random, ORDERS));
          case 8 -> Terms.help(one, other);
          case 9 -> Terms.helpAttack(one, other, place);
          case 10 -> Terms.helpDefend(one, other, place);
          case 11 -> Terms.share(Map.of(one, Set.of(place), other, Set.of(Province.of("POR"))));
          case 12 -> Terms.enemies(one, other);
          case 13 -> Terms.reputation(one, any(random, List.of(Term.Reputation.Trait.values())));
          case 14 ->
              any(
                  random,
                  List.of(
                      Terms.draw(),
                      new Term.Solo(one),
                      new Term.Text("\0<b>"),
                      new Term.Opaque("XOY")));
          case 15, 16 -> term(random, depth - 1).and(term(random, depth - 1));
          case 17 -> Terms.anyOf(term(random, depth - 1), term(random, depth - 1));
          case 18 -> Terms.not(term(random, depth - 1));
          case 19 -> Terms.ifThen(term(random, depth - 1), term(random, depth - 1));
          case 20 -> Terms.cancel(term(random, depth - 1));
          case 21 -> Terms.intends(one, term(random, depth - 1));
          default -> new Term.Said(one, Set.of(other), body(random, depth - 1));
        };
    return random.nextInt(4) == 0 ? term.during(any(random, TIMES)) : term;
  }
}
