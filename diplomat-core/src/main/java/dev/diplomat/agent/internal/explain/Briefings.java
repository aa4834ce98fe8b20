package dev.diplomat.agent.internal.explain;

import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.player.Briefing;
import java.util.List;
import java.util.stream.Stream;

/** A Diplomat's view of a position, for a hint panel or a prompt. */
public final class Briefings {
  private static final int MOST_OPTIONS = 3;

  private Briefings() {}

  public static Briefing of(OrderDeliberation made) {
    AgentSituation situation = made.basis().situation();
    Beliefs beliefs = situation.beliefs();
    List<Briefing.Option> options =
        Stream.concat(Stream.of(made.chosen()), made.selection().candidates().stream())
            .distinct()
            .filter(it -> !it.orders().isEmpty())
            .limit(MOST_OPTIONS)
            .map(
                it ->
                    new Briefing.Option(
                        it.orders(),
                        it.profit().average(),
                        it.profit().minimum(),
                        it.profit().maximum()))
            .toList();
    return Briefing.of(situation.position(), situation.power())
        .withOptions(options)
        .withDeals(
            beliefs.agreements().stream()
                .map(it -> new Briefing.Deal(it.ally(), it.terms()))
                .toList())
        .withTrust(
            situation.others().stream()
                .map(
                    it ->
                        new Briefing.Trust(
                            it, beliefs.loyalty(it).value(), situation.memory().friendship(it)))
                .toList());
  }
}
