package dev.diplomat.benchmarks.negotiation;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import dev.diplomat.agent.Choice;
import dev.diplomat.agent.Diplomat;
import dev.diplomat.agent.Disclosure;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Counts the paper's behaviours, and the kinds of deal, in games among seven Diplomats. */
final class BehaviorTally {
  enum Behavior {
    MESSAGES,
    QUESTIONS,
    COUNTER_OFFERS,
    CHANGED_AGREEMENTS,
    FEIGNED_YESES,
    REPORTS_PASSED_ON,
    RUMOURS,
    DMZS_AGREED,
    BOUNCES_AGREED,
    DIVISIONS_AGREED,
    EXCHANGES_AGREED,
    PLANS_AMONG_SEVERAL_AGREED
  }

  private final Multiset<Behavior> counts = EnumMultiset.create(Behavior.class);

  /** Plays a game. What is said is counted in its mail, and what is not meant in the journals. */
  void play(int budget, long seed, int lastYear) {
    List<Diplomat> players = new ArrayList<>();
    PlayerFactory seated =
        PlayerFactory.of(
            "diplomat",
            seat -> {
              Diplomat player = Diplomat.builder().seed(seat.seed()).budget(budget).build();
              players.add(player);
              return player;
            });
    Table table = Table.builder().fillWith(seated).seed(seed).build();
    while (table.result().isEmpty() && table.position().phase().year() <= lastYear) {
      table.step().ifPresent(phase -> count(phase, players));
    }
  }

  private void count(PhaseRecord phase, List<Diplomat> players) {
    for (Message message : phase.messages()) {
      Body body = message.body();
      counts.add(Behavior.MESSAGES);
      add(Behavior.QUESTIONS, body instanceof Body.Question);
      add(Behavior.COUNTER_OFFERS, body instanceof Body.Answer it && it.counter().isPresent());
      if (body instanceof Body.Declaration said) {
        add(Behavior.REPORTS_PASSED_ON, said.term() instanceof Term.Said);
        add(
            Behavior.CHANGED_AGREEMENTS,
            said.term() instanceof Term.Cancel cancel
                && cancel.term().parts().stream().noneMatch(Term.Agreement.class::isInstance));
      }
      if (phase.messages().stream().anyMatch(reply -> TalkTally.accepts(reply, message))) {
        (body instanceof Body.Suggestion offer
                ? Stream.of(offer.term())
                : body instanceof Body.Answer answer
                    ? answer.counter().stream()
                    : Stream.<Term>empty())
            .forEach(deal -> countDeal(deal.parts()));
      }
    }
    for (Diplomat player : players) {
      for (Choice choice : player.journal()) {
        if (choice.phase().equals(phase.phase())
            && choice.explanation().isSelected()
            && choice.explanation().candidate() instanceof Disclosure told) {
          add(Behavior.RUMOURS, told.kind() == Disclosure.Kind.RUMOR);
          add(Behavior.FEIGNED_YESES, told.kind() == Disclosure.Kind.FEIGNED_YES);
        }
      }
    }
  }

  private void countDeal(List<Term> parts) {
    add(Behavior.DMZS_AGREED, parts.stream().anyMatch(Term.KeepOut.class::isInstance));
    add(Behavior.BOUNCES_AGREED, parts.stream().filter(Term.Attack.class::isInstance).count() == 2);
    add(Behavior.DIVISIONS_AGREED, parts.stream().anyMatch(Term.Share.class::isInstance));
    add(
        Behavior.EXCHANGES_AGREED,
        parts.stream().anyMatch(it -> it instanceof Term.If || it instanceof Term.Help));
    add(
        Behavior.PLANS_AMONG_SEVERAL_AGREED,
        parts.stream()
                .filter(Term.Perform.class::isInstance)
                .map(it -> ((Term.Perform) it).order().power())
                .distinct()
                .count()
            > 2);
  }

  private void add(Behavior behavior, boolean occurs) {
    counts.add(behavior, occurs ? 1 : 0);
  }

  @Override
  public String toString() {
    return Stream.of(Behavior.values())
        .map(it -> it.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ": " + counts.count(it))
        .collect(Collectors.joining("\n"));
  }
}
