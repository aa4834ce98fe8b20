package dev.diplomat.session.internal;

import com.google.common.base.Splitter;
import dev.diplomat.internal.json.Json;
import dev.diplomat.player.PlayerFactory;
import java.util.regex.Pattern;

/**
 * Finds the player for a spec that anybody may have written. The name only chooses among the
 * factories that the application has installed. No value can be a path, a command, a class or a
 * vast budget.
 */
public final class UntrustedSpecs {
  private static final int LONGEST = 1000;
  private static final Pattern HARMLESS =
      Pattern.compile("(?i)[-+]?(1000000|\\d{0,6}(\\.\\d{0,20})?)|on|off|true|false|yes|no");

  private UntrustedSpecs() {}

  /**
   * The factory.
   *
   * @throws IllegalArgumentException if there is none, or a value is no switch or small number
   */
  public static PlayerFactory find(String spec) {
    if (spec.length() > LONGEST) {
      throw new IllegalArgumentException("a spec may have at most " + LONGEST + " characters");
    }
    for (String option : Splitter.on(':').split(spec)) {
      int equals = option.indexOf('=');
      if (equals >= 0 && !HARMLESS.matcher(option.substring(equals + 1).strip()).matches()) {
        throw new IllegalArgumentException(
            "the option %s is refused: in a session's spec, a value is on, off or a number up to 1000000"
                .formatted(Json.quote(option)));
      }
    }
    return PlayerFactory.fromSpec(spec);
  }
}
