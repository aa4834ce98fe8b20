package dev.diplomat.agent.internal.settings;

import com.google.common.collect.Lists;
import dev.diplomat.internal.json.Json;
import dev.diplomat.player.Options;
import dev.diplomat.player.internal.tuning.Parameter;
import dev.diplomat.search.internal.parameters.SearchParameters;
import java.util.List;
import java.util.function.ObjDoubleConsumer;

/** Reads the tunable numbers among a spec's options, whose names have lost their case. */
public final class SpecParameters {
  private SpecParameters() {}

  /**
   * Hands over each option whose name has a full stop in it.
   *
   * @throws IllegalArgumentException if one is no parameter, or its value is out of range
   */
  public static void forEach(Options options, ObjDoubleConsumer<String> setter) {
    for (String name : options.names()) {
      if (name.contains(".")) {
        Parameter parameter = named(name);
        setter.accept(
            parameter.name(), options.number(name, parameter.min(), parameter.max()).orElseThrow());
      }
    }
  }

  private static Parameter named(String name) {
    List<Parameter> known =
        (name.startsWith("search.") ? SearchParameters.tunables() : AgentParameters.tunables())
            .list();
    return known.stream()
        .filter(it -> it.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "no parameter is named "
                        + Json.quote(name)
                        + ": there are "
                        + Lists.transform(known, Parameter::name)));
  }
}
