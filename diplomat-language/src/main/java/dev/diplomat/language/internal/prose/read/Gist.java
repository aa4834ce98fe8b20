package dev.diplomat.language.internal.prose.read;

import com.google.common.base.Splitter;
import dev.diplomat.language.Body;
import dev.diplomat.language.Term;
import dev.diplomat.language.Time;
import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.language.internal.tree.Trees;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Province;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Compares terms as people do, who say a deal again without its time or its details. */
public final class Gist {
  private Gist() {}

  /** Whether a body puts a deal on the table. */
  public static boolean isOffer(Body body) {
    return body instanceof Body.Suggestion
        || (body instanceof Body.Answer answer && answer.counter().isPresent());
  }

  /** What a body offers, tells or asks about. */
  public static Optional<Term> subject(Body body) {
    if (body instanceof Body.Suggestion offer) {
      return Optional.of(offer.term());
    } else if (body instanceof Body.Declaration told) {
      return Optional.of(told.term());
    } else if (body instanceof Body.Question asked) {
      return Optional.of(asked.term());
    }
    return ((Body.Answer) body).counter();
  }

  /** Whether a term says nothing that another does not. */
  public static boolean isWithin(Term part, Term whole) {
    return points(whole).containsAll(points(part));
  }

  /** Whether one term denies something in another. */
  static boolean denies(Term one, Term other) {
    Set<String> points = points(other);
    return points(one).stream().anyMatch(it -> points.contains(opposite(it)));
  }

  /** How many of the words name a place, a power or a kind of deal that is in a term. */
  static long mentions(List<Word> words, Term term) {
    Set<String> names = new HashSet<>();
    points(term).forEach(point -> names.addAll(Splitter.on(' ').splitToList(point)));
    return words.stream()
        .filter(
            word ->
                switch (word.tag()) {
                  case PLACE -> word.places().stream().anyMatch(it -> names.contains(it.id()));
                  case DMZ -> names.contains("not");
                  case ALLY, PEACE -> names.contains("peace");
                  case SUPPORT, HELP -> names.contains("help");
                  case BOUNCE -> names.contains("move") && !names.contains("not");
                  case DRAW -> term instanceof Term.Draw;
                  default -> false;
                })
        .count();
  }

  private static String opposite(String point) {
    return point.startsWith("not ") ? point.substring("not ".length()) : "not " + point;
  }

  private static Set<String> points(Term term) {
    Set<String> points = new HashSet<>();
    if (term instanceof Term.Not not) {
      points(not.term()).forEach(it -> points.add(opposite(it)));
    } else if (term instanceof Term.And || term instanceof Term.If || term instanceof Term.Or) {
      Trees.children(term).forEach(part -> points.addAll(points((Term) part)));
    } else if (term instanceof Term.Cooperation pact) {
      points.add("peace " + new TreeSet<>(pact.parties()));
      pact.parties()
          .forEach(power -> pact.enemies().forEach(it -> points.add("war " + power + " " + it)));
    } else if (term instanceof Term.KeepOut zone) {
      zone.powers()
          .forEach(
              power -> zone.provinces().forEach(it -> points.add("not move " + power + " " + it)));
    } else if (term instanceof Term.Share share) {
      share
          .centers()
          .forEach(
              (power, centers) -> centers.forEach(it -> points.add("gets " + power + " " + it)));
    } else {
      points.add(point(term));
    }
    return points;
  }

  private static String point(Term term) {
    if (term instanceof Term.NonAggression pact) {
      return "peace " + new TreeSet<>(pact.parties());
    } else if (term instanceof Term.MoveAgainst war) {
      return "war " + war.power() + " " + war.enemy();
    } else if (term instanceof Term.Attack move) {
      return "move " + move.power() + " " + move.target();
    } else if (term instanceof Term.Help help) {
      return "help " + help.helper() + " " + help.province().map(Province::id).orElse("");
    } else if (term instanceof Term.Perform given) {
      if (given.order() instanceof Order.Move move) {
        return "move " + move.power() + " " + move.to().province();
      } else if (given.order() instanceof Order.SupportMove support) {
        return "help " + support.power() + " " + support.to().province();
      } else if (given.order() instanceof Order.SupportHold support) {
        return "help " + support.power() + " " + support.supported().province();
      }
    }
    return term.during(Time.NOW).toString();
  }
}
