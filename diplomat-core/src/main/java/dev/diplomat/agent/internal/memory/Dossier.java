package dev.diplomat.agent.internal.memory;

import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Term;
import dev.diplomat.language.internal.daide.Fluency;
import java.util.List;
import org.immutables.value.Value;

/** The state of the dealings with one power. It outlives the phase. */
@Value.Immutable
public interface Dossier {
  /** Terms that stay in the table, but that we do not mean to keep in this season. */
  List<Term> feigned();

  /** Terms that we have called off, but keep to the end of this season all the same. */
  List<Term> underNotice();

  /** Terms that the host has revoked, of which the power has yet to be told. */
  List<Term> revoked();

  /** What the power says that it will do in this phase, as far as we believe it. */
  List<Term> announced();

  /** What it told us, when asked, that it is likely to do in this phase. That is no promise. */
  List<Term> expected();

  /** The deals about our border that we have suggested to it, and that have not run out. */
  List<Term> raised();

  /** Fingerprints of its latest messages, by which one that is shown twice is known. */
  List<String> seen();

  /** Which DAIDE keywords it can read. */
  @Value.Default
  default Fluency fluency() {
    return Fluency.UNKNOWN;
  }

  /** The power cannot even read an offer of peace, so we start no talk with it. */
  @Value.Default
  default boolean mute() {
    return false;
  }

  /** How many offers of peace in a row came to nothing. */
  @Value.Default
  default int rebuffs() {
    return 0;
  }

  /** Movement phases for which we offer no pact. */
  @Value.Default
  default int pause() {
    return 0;
  }

  /** Movement phases for which we answer a betrayal with hostility. */
  @Value.Default
  default int grudge() {
    return 0;
  }

  /** Messages read in this phase. */
  @Value.Default
  default int read() {
    return 0;
  }

  /** Adjudications spent in this phase on its mail. */
  @Value.Default
  default int spent() {
    return 0;
  }

  /** In this phase we have decided whether to keep what was agreed with it before. */
  @Value.Default
  default boolean reviewed() {
    return false;
  }

  /** In this phase a joint plan has been looked for, or agreed. */
  @Value.Default
  default boolean planned() {
    return false;
  }

  /** In this phase we have already pressed an offer after a weak yes. */
  @Value.Default
  default boolean argued() {
    return false;
  }

  /** It gave our offer of peace a weak yes too late in the season for us to press it. */
  @Value.Default
  default boolean wavering() {
    return false;
  }

  default boolean feignsPeace() {
    return feigned().stream().anyMatch(Clauses::hasPeace);
  }
}
