package dev.diplomat.language.internal.tree;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import dev.diplomat.language.Body;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.Function;

/** What the constructors of the trees share, and ways to walk them. */
public final class Trees {
  private Trees() {}

  public static void requireAll(Object... values) {
    for (Object value : values) {
      requireNonNull(value);
    }
  }

  /** A copy in the collection's own order. Hash order differs between runs, so that is sorted. */
  public static <T> Set<T> ordered(Collection<? extends T> items) {
    List<T> list = new ArrayList<>(items);

    if (!items.spliterator().hasCharacteristics(Spliterator.ORDERED)) {
      list.sort(Comparator.comparing(Object::toString));
    }
    return ImmutableSet.copyOf(list);
  }

  @SafeVarargs
  @SuppressWarnings("varargs")
  public static <T> Set<T> setOf(T... items) {
    return ImmutableSet.copyOf(items);
  }

  public static <T> Set<T> set(Collection<T> items, int least, String what) {
    Set<T> set = ordered(items);
    checkArgument(set.size() >= least, "there must be at least %s %s, not %s", least, what, set);
    return set;
  }

  public static Map<Power, Set<Province>> shares(Map<Power, Set<Province>> centers) {
    return Maps.toMap(
        set(centers.keySet(), 1, "power with a share"),
        power -> set(requireNonNull(centers.get(power)), 1, "centre in a share"));
  }

  /** The terms, with those that are themselves of the joining kind replaced by theirs. */
  public static Set<Term> flatten(Collection<? extends Term> terms, Class<? extends Term> kind) {
    Set<Term> flat = new LinkedHashSet<>();
    for (Term term : Trees.<Term>ordered(terms)) {
      if (kind.isInstance(term)) {
        flat.addAll(term instanceof Term.Or or ? or.terms() : term.parts());
      } else {
        flat.add(term);
      }
    }
    return flat;
  }

  public static List<Term> branches(Term condition, Term then, Optional<Term> otherwise) {
    return otherwise.map(t -> List.of(condition, then, t)).orElse(List.of(condition, then));
  }

  public static List<Object> answered(Body.Reference to, Optional<Term> counter) {
    List<Object> children = new ArrayList<>(2);
    if (to instanceof Body.Quoted quoted) {
      children.add(quoted.body());
    }
    counter.ifPresent(children::add);
    return children;
  }

  /** The terms and bodies directly under a term or a body. */
  public static Collection<?> children(Object node) {
    if (node instanceof Term.And and) {
      return and.terms();
    } else if (node instanceof Term.Or or) {
      return or.terms();
    } else if (node instanceof Term.Not not) {
      return List.of(not.term());
    } else if (node instanceof Term.Cancel cancel) {
      return List.of(cancel.term());
    } else if (node instanceof Term.Intention intention) {
      return List.of(intention.term());
    } else if (node instanceof Term.Said said) {
      return List.of(said.body());
    } else if (node instanceof Term.If conditional) {
      return branches(conditional.condition(), conditional.then(), conditional.otherwise());
    } else if (node instanceof Body.Declaration declaration) {
      return List.of(declaration.term());
    } else if (node instanceof Body.Question question) {
      return List.of(question.term());
    } else if (node instanceof Body.Suggestion suggestion) {
      return List.of(suggestion.term());
    } else if (node instanceof Body.Answer answer) {
      return answered(answer.to(), answer.counter());
    } else if (node.getClass().getNestHost() != Term.class) {
      throw foreign(node);
    }
    return List.of();
  }

  public static IllegalArgumentException foreign(Object node) {
    return new IllegalArgumentException(
        node.getClass().getName() + " is no term of the language; use the records in Term");
  }

  /** Replaces the timed terms that a term promises; conditions and reports are left alone. */
  public static Term mapTimed(Term term, Function<Term.Timed, Term> change) {
    if (term instanceof Term.Timed timed) {
      return change.apply(timed);
    } else if (term instanceof Term.And and) {
      return Terms.allOf(and.terms().stream().map(t -> mapTimed(t, change)).toList());
    } else if (term instanceof Term.Or or) {
      return Terms.anyOf(or.terms().stream().map(t -> mapTimed(t, change)).toList());
    } else if (term instanceof Term.Not not) {
      return new Term.Not(mapTimed(not.term(), change));
    } else if (term instanceof Term.Cancel cancel) {
      return new Term.Cancel(mapTimed(cancel.term(), change));
    } else if (term instanceof Term.If t) {
      return new Term.If(
          t.condition(), mapTimed(t.then(), change), t.otherwise().map(o -> mapTimed(o, change)));
    }
    return term;
  }

  public static Term withTime(Term.Timed term, Time time) {
    if (term instanceof Term.Cooperation t) {
      return new Term.Cooperation(t.parties(), t.enemies(), time);
    } else if (term instanceof Term.NonAggression t) {
      return new Term.NonAggression(t.parties(), time);
    } else if (term instanceof Term.InformationExchange t) {
      return new Term.InformationExchange(t.parties(), time);
    } else if (term instanceof Term.KeepOut t) {
      return new Term.KeepOut(t.powers(), t.provinces(), time);
    } else if (term instanceof Term.Attack t) {
      return new Term.Attack(t.power(), t.target(), t.origin(), t.byFleet(), time);
    } else if (term instanceof Term.MoveAgainst t) {
      return new Term.MoveAgainst(t.power(), t.enemy(), time);
    } else if (term instanceof Term.Defend t) {
      return new Term.Defend(t.power(), t.province(), time);
    } else if (term instanceof Term.Perform t) {
      return new Term.Perform(t.order(), t.route(), time);
    } else if (term instanceof Term.Help t) {
      return new Term.Help(t.helper(), t.helped(), t.aim(), t.province(), time);
    } else if (term instanceof Term.Share t) {
      return new Term.Share(t.centers(), time);
    }
    throw foreign(term);
  }

  /** Whether a term is something to be done, rather than a state to be maintained. */
  public static boolean isDeed(Term term) {
    return term instanceof Term.Attack
        || term instanceof Term.MoveAgainst
        || term instanceof Term.Defend
        || term instanceof Term.Perform
        || term instanceof Term.Help;
  }

  /** The power that does a deed. */
  public static Power doer(Term deed) {
    if (deed instanceof Term.Attack t) {
      return t.power();
    } else if (deed instanceof Term.MoveAgainst t) {
      return t.power();
    } else if (deed instanceof Term.Defend t) {
      return t.power();
    } else if (deed instanceof Term.Help t) {
      return t.helper();
    }
    return ((Term.Perform) deed).order().power();
  }
}
