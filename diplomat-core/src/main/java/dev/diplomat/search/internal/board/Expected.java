package dev.diplomat.search.internal.board;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import java.util.List;

/** The content of {@code Expectations}: what binds each power, and the latest phases played. */
public record Expected(List<Entry> entries, List<Adjudication> history) {
  public static final Expected NONE = new Expected(List.of(), List.of());

  /** That a power will keep to some constraints, with a probability. */
  public record Entry(Power power, Constraints constraints, double probability) {}

  /** What a power keeps to in a sample whose temptation, from 0 to 1, is given. */
  public Constraints keptBy(Power power, double temptation) {
    Constraints kept = Constraints.none();
    for (Entry entry : entries) {
      if (entry.power.equals(power) && temptation < entry.probability) {
        kept = kept.and(entry.constraints);
      }
    }
    return kept;
  }

  /** Equal for two temptations exactly when the power keeps to the same entries. */
  public int countKeptBy(Power power, double temptation) {
    int count = 0;
    for (Entry entry : entries) {
      count += entry.power.equals(power) && temptation < entry.probability ? 1 : 0;
    }
    return count;
  }

  /** The pacts that are more likely than not to be kept. */
  public Pacts likelyPacts(Situation situation) {
    Pacts pacts = Pacts.NONE;
    for (Entry entry : entries) {
      int power = situation.position.board().powers().indexOf(entry.power);
      int spared = entry.probability < 0.5 ? 0 : situation.setOf(entry.constraints.spared());
      if (power >= 0 && spared != 0) {
        pacts = pacts.withSpared(power, pacts.sparedBy(power) | spared);
      }
    }
    return pacts;
  }

  public double chanceOfSparing(Power power, Power spared) {
    double chance = 0;
    for (Entry entry : entries) {
      if (entry.power.equals(power) && entry.constraints.spared().contains(spared)) {
        chance = Math.max(chance, entry.probability);
      }
    }
    return chance;
  }
}
