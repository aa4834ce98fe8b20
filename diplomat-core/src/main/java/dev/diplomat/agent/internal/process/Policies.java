package dev.diplomat.agent.internal.process;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.diplomat.agent.Choice;
import dev.diplomat.agent.Claim;
import dev.diplomat.agent.Disclosure;
import dev.diplomat.agent.DrawPolicy;
import dev.diplomat.agent.Ruling;
import dev.diplomat.agent.Situation;
import dev.diplomat.agent.StrategyPolicy;
import dev.diplomat.agent.internal.memory.ChoiceLog;
import dev.diplomat.agent.internal.settings.Settings;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.explain.Explanation;
import dev.diplomat.explain.Selection;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Strategy;
import java.util.List;
import java.util.Optional;

/** Puts the processes' questions to the policies, and writes each answer in the journal. */
final class Policies {
  private final Settings settings;
  private final ChoiceLog log;

  Policies(Settings settings, ChoiceLog log) {
    this.settings = settings;
    this.log = log;
  }

  Optional<Power> partner(Situation situation, List<Power> powers) {
    Optional<Power> partner =
        chosen(situation, Choice.Topic.PARTNER, settings.partnerPolicy().select(situation, powers));
    checkState(
        partner.map(powers::contains).orElse(true),
        "The partner policy selected %s; it must select among %s",
        partner.orElse(null),
        powers);
    return partner;
  }

  Optional<Agreement> offer(Situation situation, Power partner) {
    return chosen(situation, Choice.Topic.OFFER, settings.offerPolicy().select(situation, partner));
  }

  Explanation<Agreement> accept(Situation situation, Agreement offered) {
    return answer(
        situation,
        Choice.Topic.ACCEPT,
        settings.acceptPolicy().select(situation, offered),
        offered);
  }

  Explanation<Claim> believe(Situation situation, Claim claim) {
    return answer(
        situation, Choice.Topic.BELIEVE, settings.beliefPolicy().select(situation, claim), claim);
  }

  Explanation<Agreement> giveUp(Situation situation, Agreement agreement) {
    return answer(
        situation,
        Choice.Topic.BREAK,
        settings.breakPolicy().select(situation, agreement),
        agreement);
  }

  boolean allows(Situation situation, Disclosure disclosure) {
    Choice.Topic topic =
        disclosure.kind().isDeceit() ? Choice.Topic.DECEIVE : Choice.Topic.DISCLOSE;
    return answer(
            situation, topic, settings.disclosurePolicy().select(situation, disclosure), disclosure)
        .isSelected();
  }

  /** A selection that has selected something, since orders must be given. */
  Selection<Strategy> strategy(Situation situation, List<Strategy> strategies) {
    Selection<Strategy> selection = settings.strategyPolicy().select(situation, strategies);
    if (!answer(situation, Choice.Topic.STRATEGY, selection, strategies.get(0)).isSelected()) {
      selection = StrategyPolicy.standard().select(situation, strategies);
      answer(situation, Choice.Topic.STRATEGY, selection, strategies.get(0));
    }
    return selection;
  }

  Explanation<DrawPolicy.Step> draw(Situation situation, DrawPolicy.Step step) {
    return answer(
        situation, Choice.Topic.ACCEPT, settings.drawPolicy().select(situation, step), step);
  }

  /** Whether to ask for a draw unasked. That none is wanted is not written down. */
  boolean proposesDraw(Situation situation) {
    DrawPolicy policy = settings.drawPolicy();
    return checked(policy.select(situation, DrawPolicy.Step.ACCEPT), Choice.Topic.ACCEPT)
            .first()
            .isPresent()
        && chosen(situation, Choice.Topic.OFFER, policy.select(situation, DrawPolicy.Step.PROPOSE))
            .isPresent();
  }

  /** The answer to an open question. That nothing was worth choosing is not written down. */
  private <T> Optional<T> chosen(Situation situation, Choice.Topic topic, Selection<T> selection) {
    Optional<T> first = checked(selection, topic).first();
    first.ifPresent(it -> log.add(situation.position().phase(), topic, selection.why(it)));
    return first;
  }

  /** Why the first that was selected was, or else why the first candidate was not. */
  private <T> Explanation<T> answer(
      Situation situation, Choice.Topic topic, Selection<T> given, T asked) {
    Selection<T> selection =
        checked(given, topic).candidates().isEmpty()
            ? Ruling.no(asked, "The policy had no candidate.")
            : given;
    Explanation<T> answer =
        selection.explain(selection.first().orElse(selection.candidates().get(0)));
    log.add(situation.position().phase(), topic, answer);
    return answer;
  }

  private static <T> Selection<T> checked(Selection<T> selection, Choice.Topic topic) {
    return requireNonNull(
        selection, () -> "The policy for " + topic + " returned null; to say no, return Ruling.no");
  }
}
