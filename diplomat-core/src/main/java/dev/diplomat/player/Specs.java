package dev.diplomat.player;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads specs such as {@code diplomat:budget=5000}, and finds the factories that they name. */
final class Specs {
  private static final int MAX_BROKEN = 100;
  private static final int MAX_QUOTED = 80;

  private Specs() {}

  record Found(List<PlayerFactory> factories, List<String> broken) {}

  static ClassLoader defaultLoader() {
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    return context != null ? context : Specs.class.getClassLoader();
  }

  /** One broken provider must not hide the others. */
  static Found load(ClassLoader loader) {
    List<PlayerFactory> factories = new ArrayList<>();
    List<String> broken = new ArrayList<>();
    Iterator<PlayerFactory> providers = ServiceLoader.load(PlayerFactory.class, loader).iterator();
    while (broken.size() < MAX_BROKEN) {
      try {
        if (!providers.hasNext()) {
          break;
        }
        PlayerFactory factory = providers.next();
        checkName(factory.name());
        factories.add(factory);
      } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
        broken.add(String.valueOf(e.getMessage()));
      }
    }
    factories.sort(Comparator.comparing(PlayerFactory::name, String.CASE_INSENSITIVE_ORDER));
    return new Found(List.copyOf(factories), broken);
  }

  static PlayerFactory find(String spec, ClassLoader loader) {
    String[] halves = spec.split(":", 2);
    String name = halves[0].strip();
    Found found = load(loader);
    List<PlayerFactory> named =
        found.factories().stream().filter(it -> it.name().equalsIgnoreCase(name)).toList();
    if (named.isEmpty()) {
      throw new IllegalArgumentException(
          "no player is called "
              + quote(name)
              + ": choose from "
              + join(found.factories(), PlayerFactory::name)
              + (found.broken().isEmpty() ? "" : "; some failed to load: " + found.broken())
              + (name.contains("=")
                  ? "; options follow colons, as in diplomat:budget=500:risk=0.2"
                  : "; list one of your own in META-INF/services/"
                      + PlayerFactory.class.getName()));
    }
    if (named.size() > 1) {
      throw new IllegalArgumentException(
          "several players are called %s: rename one of %s"
              .formatted(quote(name), join(named, it -> it.getClass().getName())));
    }
    return halves.length == 1
        ? new Configured(named.get(0), spec.strip(), Options.none())
        : configure(named.get(0), spec.strip(), halves[1]);
  }

  static PlayerFactory configure(PlayerFactory factory, String spec, String text) {
    Options options = factory instanceof Configured earlier ? earlier.options() : Options.none();
    List<String> known = factory.optionNames();
    for (String option : text.split(":", -1)) {
      String[] halves = option.split("=", 2);
      String name = halves[0].strip();
      if (known.stream().noneMatch(it -> covers(it, name))) {
        throw new IllegalArgumentException(
            "%s has no option %s, in %s: it takes %s"
                .formatted(factory.name(), quote(name), quote(spec), join(known, it -> it)));
      }
      if (halves.length == 1 || halves[1].isBlank()) {
        throw new IllegalArgumentException(
            "option %s has no value, in %s: write %s=VALUE".formatted(name, quote(spec), name));
      }
      if (options.text(name).isPresent()) {
        throw new IllegalArgumentException("option " + name + " stands twice in " + quote(spec));
      }
      options = options.with(name, halves[1].strip());
    }
    return new Configured(factory instanceof Configured it ? it.base() : factory, spec, options);
  }

  private static boolean covers(String known, String name) {
    return known.endsWith(".*")
        ? name.regionMatches(true, 0, known, 0, known.length() - 1)
        : known.equalsIgnoreCase(name);
  }

  static PlayerFactory named(String name, Function<Seat, Player> maker) {
    return new Named(checkName(name), requireNonNull(maker, "maker"));
  }

  /** A spec may come from a file, so what is echoed is short and has no control characters. */
  static String quote(String text) {
    String start = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
    return '"' + start.replaceAll("[\\p{Cc}\\p{Cf}]", "?") + '"';
  }

  private static String checkName(String name) {
    if (!name.matches("[\\p{L}\\p{N}._-]+")) {
      throw new IllegalArgumentException(
          quote(name) + " is no player's name: use letters, digits, dots, hyphens and underscores");
    }
    return name;
  }

  private static <T> String join(List<T> items, Function<T, String> name) {
    return items.isEmpty() ? "none" : items.stream().map(name).collect(Collectors.joining(", "));
  }

  private record Named(String name, Function<Seat, Player> maker) implements PlayerFactory {
    @Override
    public Player create(Seat seat) {
      return maker.apply(seat);
    }

    @Override
    public String toString() {
      return name;
    }
  }

  private record Configured(PlayerFactory base, String spec, Options options)
      implements PlayerFactory {
    @Override
    public String name() {
      return base.name();
    }

    @Override
    public List<String> optionNames() {
      return base.optionNames();
    }

    @Override
    public Player create(Seat seat) {
      Options all = options;
      for (String name : seat.options().names()) {
        all = all.with(name, seat.options().text(name).orElseThrow());
      }
      return base.create(seat.withOptions(all));
    }

    @Override
    public String toString() {
      return spec;
    }
  }
}
