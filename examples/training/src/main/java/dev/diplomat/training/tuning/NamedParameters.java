package dev.diplomat.training.tuning;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.agent.internal.settings.AgentParameters;
import dev.diplomat.player.internal.tuning.Parameter;
import dev.diplomat.search.internal.parameters.SearchParameters;
import java.util.List;
import java.util.stream.Stream;

/** The tunable numbers of the agent and the search. */
public final class NamedParameters {
  private NamedParameters() {}

  /** Sorted by name. */
  public static List<Parameter> all() {
    return Stream.concat(
            AgentParameters.tunables().list().stream(), SearchParameters.tunables().list().stream())
        .toList();
  }

  /** Those with one of some names. A name that ends in a star stands for all that start so. */
  public static List<Parameter> matching(List<String> names) {
    for (String name : names) {
      checkArgument(
          all().stream().anyMatch(parameter -> matches(name, parameter)),
          "no parameter is named \"%s\": tune without names lists them",
          name);
    }
    return all().stream()
        .filter(parameter -> names.stream().anyMatch(name -> matches(name, parameter)))
        .toList();
  }

  private static boolean matches(String name, Parameter parameter) {
    return name.endsWith("*")
        ? parameter.name().startsWith(name.substring(0, name.length() - 1))
        : parameter.name().equals(name);
  }
}
