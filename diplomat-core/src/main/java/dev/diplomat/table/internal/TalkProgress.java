package dev.diplomat.table.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.primitives.Ints;
import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * How far the talk of a phase has come, so that an interrupted one goes on where it stopped. A
 * saved game has it among its settings.
 *
 * @param round the round under way; after the last one, orders are due
 * @param earlierMail how many of the phase's messages were written before this round
 * @param answered the powers that have had their say in this round
 */
record TalkProgress(int round, int earlierMail, Set<Power> answered) {
  private static final String PHASE = "stopped_phase";
  private static final String ROUND = "stopped_round";
  private static final String EARLIER_MAIL = "stopped_mail";
  private static final String ANSWERED = "stopped_after";

  static final TalkProgress NONE = new TalkProgress(1, 0, Set.of());

  TalkProgress {
    answered = ImmutableSortedSet.copyOf(answered);
  }

  /** A game that says nothing of it begins at the first round, with all its mail so far. */
  static TalkProgress of(GameRecord game) {
    Map<String, String> saved = game.settings();
    int mail = game.pendingMessages().size();
    if (!game.position().phase().toString().equals(saved.get(PHASE))) {
      return new TalkProgress(1, mail, Set.of());
    }
    return new TalkProgress(
        Math.max(1, number(saved, ROUND)),
        Ints.constrainToRange(number(saved, EARLIER_MAIL), 0, mail),
        Splitter.on(',')
            .omitEmptyStrings()
            .splitToStream(saved.getOrDefault(ANSWERED, ""))
            .map(Power::of)
            .collect(ImmutableSortedSet.toImmutableSortedSet(Power::compareTo)));
  }

  TalkProgress withAnswerOf(Power power) {
    return new TalkProgress(
        round,
        earlierMail,
        ImmutableSortedSet.<Power>naturalOrder().addAll(answered).add(power).build());
  }

  void writeTo(GameRecord.Builder record, Phase phase) {
    if (round == 1 && answered.isEmpty()) {
      List.of(PHASE, ROUND, EARLIER_MAIL, ANSWERED).forEach(record::withoutSetting);
      return;
    }
    record
        .setting(PHASE, phase.toString())
        .setting(ROUND, "" + round)
        .setting(EARLIER_MAIL, "" + earlierMail)
        .setting(ANSWERED, answered.stream().map(Power::name).collect(joining(",")));
  }

  private static int number(Map<String, String> saved, String name) {
    return Objects.requireNonNullElse(Ints.tryParse(saved.getOrDefault(name, "")), 0);
  }
}
