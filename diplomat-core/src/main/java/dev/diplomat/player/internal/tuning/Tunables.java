package dev.diplomat.player.internal.tuning;

import java.lang.reflect.Method;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The {@link Tunable} numbers of a parameter object, by name. The object's type is public and has
 * an Immutables implementation, whose {@code with} methods do the setting.
 *
 * <pre>{@code
 * Tunables<SearchParameters> all = new Tunables<>("search", SearchParameters.class, standard);
 * SearchParameters changed = all.with(standard, "search.guessShare", 0.4);
 * }</pre>
 */
public final class Tunables<T> {
  private record Entry(Parameter parameter, Method getter) {}

  private final Class<T> type;
  private final SortedMap<String, Entry> entries = new TreeMap<>();

  /** Each name is the prefix, a full stop, and the name of the attribute. */
  public Tunables(String prefix, Class<T> type, T standard) {
    this.type = type;
    for (Method getter : type.getMethods()) {
      Tunable tunable = getter.getAnnotation(Tunable.class);
      if (tunable != null) {
        Parameter parameter =
            new Parameter(
                prefix + "." + getter.getName(),
                read(getter, standard),
                tunable.min(),
                tunable.max(),
                getter.getReturnType() == int.class,
                tunable.meaning());
        parameter.check(parameter.standard());
        entries.put(parameter.name(), new Entry(parameter, getter));
      }
    }
  }

  /** All the parameters, sorted by name. */
  public List<Parameter> list() {
    return entries.values().stream().map(Entry::parameter).toList();
  }

  /** Whether one of the parameters has this name. */
  public boolean has(String name) {
    return entries.containsKey(name);
  }

  /** The value of one parameter. */
  public double get(T values, String name) {
    return read(entry(name).getter, values);
  }

  /**
   * A copy with one parameter changed.
   *
   * @throws IllegalArgumentException for an unknown name, or a value out of range
   */
  public T with(T values, String name, double value) {
    Entry entry = entry(name);
    entry.parameter.check(value);
    String attribute = entry.getter.getName();
    String copier = "with" + Character.toUpperCase(attribute.charAt(0)) + attribute.substring(1);
    try {
      Method method = values.getClass().getMethod(copier, entry.getter.getReturnType());
      method.setAccessible(true); // The generated class may be package-private.
      return type.cast(
          entry.parameter.whole()
              ? method.invoke(values, (int) value)
              : method.invoke(values, value));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot set " + name, e);
    }
  }

  private Entry entry(String name) {
    Entry entry = entries.get(name);
    if (entry == null) {
      throw new IllegalArgumentException(
          "no parameter is named \"" + name + "\": there are " + entries.keySet());
    }
    return entry;
  }

  private static double read(Method getter, Object values) {
    try {
      return ((Number) getter.invoke(values)).doubleValue();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot read " + getter, e);
    }
  }
}
