package dev.diplomat.player.internal.tuning;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks an {@code int} or {@code double} attribute of a parameter object. See {@link Tunables}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Tunable {
  /** The least value allowed. */
  double min();

  /** The greatest value allowed. */
  double max();

  /** One line that says what the number does. */
  String meaning();
}
