package dev.diplomat.beliefs;

import dev.diplomat.rules.Power;
import java.util.Optional;

/**
 * What two powers are believed to be to each other.
 *
 * @param kind friends, enemies, or too little known to say
 * @param weight how firmly that is believed, from 0 to 1
 * @param source the power on whose word it partly rests, until the board bears it out or refutes it
 */
public record Relation(Kind kind, double weight, Optional<Power> source) {
  /** The paper's two relations, and the lack of one. */
  public enum Kind {
    FRIEND,
    ENEMY,
    UNKNOWN
  }

  /** The relation as one number: the weight for friends, minus the weight for enemies, else 0. */
  public double warmth() {
    return switch (kind) {
      case FRIEND -> weight;
      case ENEMY -> -weight;
      case UNKNOWN -> 0;
    };
  }
}
