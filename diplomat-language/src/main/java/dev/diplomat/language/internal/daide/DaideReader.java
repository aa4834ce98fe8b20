package dev.diplomat.language.internal.daide;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import dev.diplomat.language.Body;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.language.internal.tree.Trees;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns press that {@link DaideSyntax} has passed into trees, and keeps the rest opaque. */
final class DaideReader {
  private final Notation notation;

  DaideReader(Notation notation) {
    this.notation = notation;
  }

  Body body(Expr message) {
    Body body = attempt(() -> meaningfulBody(message));
    if (body != null) {
      return body;
    }
    Term opaque = new Term.Opaque(message.toString());
    return switch (message.head()) {
      case "WHT", "HOW" -> Body.askHow(opaque);
      case "WHY", "EXP" -> new Body.Question(Body.Question.Kind.WHY, opaque);
      case "IFF" ->
          List.of("PRP", "INS").contains(message.get(3).head())
              ? Body.suggest(opaque)
              : Body.declare(opaque);
      default -> Body.declare(opaque);
    };
  }

  /** DAIDE allows what the trees refuse, such as a peace of one power; that has no meaning here. */
  private static <T> @Nullable T attempt(Supplier<@Nullable T> reading) {
    try {
      return reading.get();
    } catch (IllegalArgumentException refused) {
      return null;
    }
  }

  private @Nullable Body meaningfulBody(Expr message) {
    return switch (message.head()) {
      case "" -> Body.text(message.get(0).text());
      case "SUG" -> new Body.Suggestion(term(message.get(1)), Strength.WEAK);
      case "PRP" -> new Body.Suggestion(term(message.get(1)), Strength.NORMAL);
      case "INS" -> new Body.Suggestion(term(message.get(1)), Strength.STRONG);
      case "QRY" -> Body.ask(term(message.get(1)));
      case "THK" -> statement(message.get(1), Strength.WEAK, Strength.WEAK);
      case "FCT" -> statement(message.get(1), Strength.NORMAL, Strength.STRONG);
      case "YES" -> Body.yes(body(message.get(1)));
      case "REJ" -> Body.no(body(message.get(1)));
      case "FRM" ->
          Body.declare(
              new Term.Said(
                  notation.power(message.only(1)), powers(message.get(2)), body(message.get(3))));
      case "WHY" ->
          message.get(1).head().equals("FCT") && !DaideSyntax.isQuery(message.get(1).get(1))
              ? new Body.Question(Body.Question.Kind.WHY, term(message.get(1).get(1)))
              : null;
      case "IFF" -> conditional(message);
      default -> null;
    };
  }

  private Body statement(Expr content, Strength declared, Strength answered) {
    if (!DaideSyntax.isQuery(content)) {
      return new Body.Declaration(term(content), declared);
    }
    boolean positive = content.head().equals("QRY");
    return (positive ? Body.yes(body(content)) : Body.no(body(content.get(1))))
        .withStrength(answered);
  }

  /** DAIDE's "if" joins messages and ours joins terms: they meet when both messages are alike. */
  private @Nullable Body conditional(Expr message) {
    Expr then = message.get(3);
    Optional<Expr> otherwise = message.size() > 4 ? Optional.of(message.get(5)) : Optional.empty();
    String kind = leadingKind(then);
    if (!List.of("PRP", "INS", "SUG", "FCT", "THK", "QRY").contains(kind)
        || !isAll(kind, then)
        || !otherwise.map(o -> isAll(kind, o)).orElse(true)) {
      return null;
    }
    Term term = conditionalTerm(message);
    return switch (kind) {
      case "SUG" -> new Body.Suggestion(term, Strength.WEAK);
      case "PRP" -> new Body.Suggestion(term, Strength.NORMAL);
      case "INS" -> new Body.Suggestion(term, Strength.STRONG);
      case "THK" -> new Body.Declaration(term, Strength.WEAK);
      case "FCT" -> new Body.Declaration(term, Strength.NORMAL);
      default -> Body.ask(term);
    };
  }

  private static String leadingKind(Expr message) {
    return message.head().equals("IFF") ? leadingKind(message.get(3)) : message.head();
  }

  private static boolean isAll(String kind, Expr message) {
    if (message.head().equals("IFF")) {
      return isAll(kind, message.get(3)) && (message.size() == 4 || isAll(kind, message.get(5)));
    }
    return message.head().equals(kind) && !DaideSyntax.isQuery(message.get(1));
  }

  private Term conditionalTerm(Expr message) {
    if (!message.head().equals("IFF")) {
      return term(message.get(1));
    }
    return new Term.If(
        term(message.get(1)),
        conditionalTerm(message.get(3)),
        message.size() > 4 ? Optional.of(conditionalTerm(message.get(5))) : Optional.empty());
  }

  private Term term(Expr arrangement) {
    Term term = attempt(() -> meaningfulTerm(arrangement));
    return term != null ? term : new Term.Opaque(arrangement.toString());
  }

  private @Nullable Term meaningfulTerm(Expr node) {
    return switch (node.head()) {
      case "PCE" -> new Term.NonAggression(powers(node.get(1)), Time.FROM_NOW_ON);
      case "ALY" ->
          new Term.Cooperation(
              powers(node.get(1)),
              node.size() > 2 ? powers(node.get(3)) : Set.of(),
              Time.FROM_NOW_ON);
      case "DMZ" ->
          new Term.KeepOut(powers(node.get(1)), provinces(node.get(2).items()), Time.FROM_NOW_ON);
      case "DRW" -> new Term.Draw(node.size() == 1 ? Set.of() : powers(node.get(1)));
      case "SLO" -> new Term.Solo(notation.power(node.only(1)));
      case "XDO" -> PromisedOrders.read(node.get(1), notation);
      case "SCD" -> share(node);
      case "AND" -> Terms.allOf(node.from(1).stream().map(this::term).toList());
      case "ORR" -> Terms.anyOf(node.from(1).stream().map(this::term).toList());
      case "NAR" -> new Term.Cancel(term(node.get(1)));
      case "NOT" -> {
        // "Not in every phase of a span" is weaker than our "in none".
        Term term = term(node.get(1));
        yield hasDeedOverSpan(term) ? null : new Term.Not(term);
      }
      case "FOR" -> {
        Term term = term(node.get(2));
        Time time = period(node.get(1));
        yield takes(term, time) ? term.during(time) : null;
      }
      default -> null;
    };
  }

  private Term share(Expr node) {
    SetMultimap<Power, Province> centers = LinkedHashMultimap.create();
    for (Expr share : node.from(1)) {
      centers.putAll(notation.power(share.get(0)), provinces(share.from(1)));
    }
    return Terms.share(Multimaps.asMap(centers));
  }

  private static boolean hasDeedOverSpan(Term term) {
    return term instanceof Term.Perform perform
        ? DaideWriter.isSpan(perform.time())
        : Trees.children(term).stream().anyMatch(c -> c instanceof Term t && hasDeedOverSpan(t));
  }

  /** Whether {@code FOR time (term)} means the same as the term with that time in each part. */
  private static boolean takes(Term term, Time time) {
    boolean span = DaideWriter.isSpan(time);
    if (term instanceof Term.Timed timed) {
      return timed.time().last().isEmpty() && PromisedOrders.keepsItsVerb(timed, time);
    } else if (term instanceof Term.Not not) {
      return (!span || Trees.isDeed(not.term())) && takes(not.term(), time);
    } else if (term instanceof Term.Cancel cancel) {
      return takes(cancel.term(), time);
    } else if (term instanceof Term.Or or) {
      return !span && or.terms().stream().allMatch(part -> takes(part, time));
    }
    return term instanceof Term.And and && and.terms().stream().allMatch(part -> takes(part, time));
  }

  private static Time period(Expr node) {
    return node.get(0).isGroup()
        ? Time.between(Notation.phase(node.get(0)), Notation.phase(node.get(1)))
        : Time.in(Notation.phase(node));
  }

  private Set<Power> powers(Expr group) {
    return ImmutableSet.copyOf(notation.powers(group));
  }

  private Set<Province> provinces(List<Expr> nodes) {
    return nodes.stream().map(notation::province).collect(toImmutableSet());
  }
}
