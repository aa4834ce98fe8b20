package dev.diplomat.beliefs.internal;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.rules.Power;
import java.util.Set;
import org.immutables.value.Value;

/** A suggestion that awaits one recipient's answer. */
@Value.Immutable
public interface OpenOffer {
  /** The number of an offer whose stamped copy has not come back to its writer. */
  int UNSTAMPED = -1;

  Power sender();

  /** The recipient whose answer is awaited. */
  Power to();

  /** All who were sent it. */
  Set<Power> recipients();

  Body body();

  /** What a yes would agree to, less what has been spent since. */
  Term term();

  @Value.Default
  default int number() {
    return UNSTAMPED;
  }

  /** The round in which it was made; 0 if that was before this movement phase. */
  @Value.Default
  default int round() {
    return 1;
  }

  /** The strength that the agreement would have in its writer's table. */
  @Value.Default
  default double strength() {
    return 0;
  }

  /** Whether it was made since the last movement phase began. */
  default boolean isFresh() {
    return round() > 0;
  }

  /** The stamped message that made it. */
  default Message message() {
    return new Message(number(), sender(), recipients(), body());
  }
}
