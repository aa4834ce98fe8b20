package dev.diplomat.language.internal.prose.write;

import dev.diplomat.language.Body;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Term.Reputation.Trait;
import dev.diplomat.language.internal.text.Texts;
import dev.diplomat.language.internal.tree.Trees;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Words any term as clauses that can follow "that". A term with no wording stands as it prints. */
final class Statements {
  private final Style style;
  private final Clauses clauses;

  Statements(Style style) {
    this.style = style;
    this.clauses = new Clauses(style);
  }

  /** The parts of a term that powers do, as clauses, and the parts that are left. */
  record Parts(List<Clause> clauses, List<Term> rest) {}

  Parts parts(Term term) {
    List<Term> left = new ArrayList<>(term.parts());
    List<Clause> found = new ArrayList<>();
    List<Term> rest = new ArrayList<>();
    while (!left.isEmpty()) {
      Term part = left.remove(0);
      Optional<Term> mate =
          left.stream().filter(it -> clauses.bounce(part, it).isPresent()).findFirst();
      mate.ifPresent(left::remove);
      mate.flatMap(it -> clauses.bounce(part, it))
          .or(() -> clauses.of(part))
          .ifPresentOrElse(found::add, () -> rest.add(part));
    }
    return new Parts(found, rest);
  }

  /** In the present tense, as a deal is put. */
  String present(Term term) {
    return of(term, false);
  }

  /** In the future tense, as news is told. */
  String future(Term term) {
    return of(term, true);
  }

  private String of(Term term, boolean future) {
    Parts parts = parts(term);
    List<String> simple = new ArrayList<>();
    List<String> compound = new ArrayList<>();
    Clause last = null;
    for (Clause clause : parts.clauses()) {
      boolean shares = future || !style.isSingular(clause.subject());
      if (last != null
          && shares
          && last.subject().equals(clause.subject())
          && !last.denied()
          && !clause.denied()) {
        simple.add(simple.remove(simple.size() - 1) + " and " + clause.verb());
      } else {
        simple.add(future ? clause.future(style) : clause.present(style));
      }
      last = clause;
    }
    // What takes a whole clause runs to the end of the sentence, and so goes last.
    parts.rest().stream()
        .sorted(
            Comparator.comparing(
                it ->
                    it instanceof Term.Said || it instanceof Term.Cancel || it instanceof Term.Not))
        .forEach(
            part -> (Trees.children(part).isEmpty() ? simple : compound).add(other(part, future)));
    if (!simple.isEmpty()) {
      compound.add(0, Texts.list(simple, ", and "));
    }
    return String.join("; ", compound);
  }

  private String other(Term term, boolean future) {
    if (term instanceof Term.Share share) {
      return Texts.list(
          share.centers().entrySet().stream()
              .map(it -> share(it.getKey(), it.getValue()) + style.time(share))
              .toList(),
          ", and ");
    } else if (term instanceof Term.If fork) {
      return "if "
          + present(fork.condition())
          + ", "
          + future(fork.then())
          + fork.otherwise().map(it -> ", otherwise " + future(it)).orElse("");
    } else if (term instanceof Term.Or choice) {
      return choice.terms().stream()
          .map(it -> of(it, future))
          .collect(Collectors.joining(", or ", "either ", ""));
    } else if (term instanceof Term.Relation relation) {
      return style.subject(relation.powers())
          + (relation.friends() ? " are friends" : style.pick(" are enemies| are at war"));
    } else if (term instanceof Term.Reputation name) {
      List<Power> who = List.of(name.power());
      String be = " " + style.be(who) + " ";
      return style.subject(who)
          + (name.trait() == Trait.DISLOYAL ? " can't be trusted" : be + Texts.word(name.trait()));
    } else if (term instanceof Term.Intention aim) {
      return intention(aim);
    } else if (term instanceof Term.Said said) {
      return said(said);
    } else if (term instanceof Term.Cancel cancel) {
      return "we drop our deal that " + present(cancel.term());
    } else if (term instanceof Term.Not not) {
      return "it's not true that " + future(not.term());
    }
    return term.toString();
  }

  private String share(Power power, Set<Province> centers) {
    List<Power> who = List.of(power);
    String places = style.places(centers);
    if (!style.isMe(who) && !style.isYou(who)) {
      return power.displayName() + " gets " + places;
    }
    String owned = (centers.size() > 1 ? " are " : " is ") + (style.isMe(who) ? "mine" : "yours");
    return style.isExplicit() ? style.subject(who) + " get " + places : places + owned;
  }

  private String intention(Term.Intention aim) {
    List<Power> who = List.of(aim.power());
    return clauses
        .of(aim.term())
        .filter(it -> it.subject().equals(who))
        .map(
            it ->
                new Clause(who, it.denied(), style.pick("plan to |intend to |mean to ") + it.verb())
                    .present(style))
        .orElse(aim.toString());
  }

  private String said(Term.Said said) {
    String speaker = style.subject(List.of(said.speaker()));
    String whom = said.listeners().isEmpty() ? "" : " " + style.object(said.listeners());
    Body body = said.body();
    style.callThey(said.speaker());
    if (body instanceof Body.Declaration told) {
      String sure =
          told.strength() == Strength.STRONG && !whom.isEmpty()
              ? " assured"
              : whom.isEmpty() ? " said" : " told";
      return speaker
          + sure
          + whom
          + " that "
          + (told.strength() == Strength.WEAK ? "probably " : "")
          + future(told.term());
    } else if (body instanceof Body.Suggestion offer) {
      String lead = offer.strength() == Strength.WEAK ? "perhaps " : "";
      return speaker
          + " proposed"
          + (whom.isEmpty() ? "" : " to" + whom)
          + " that "
          + lead
          + present(offer.term());
    } else if (body instanceof Body.Question asked) {
      return speaker + " asked" + whom + " whether " + future(asked.term());
    } else if (body instanceof Body.Answer answer
        && answer.to() instanceof Body.Quoted quoted
        && quoted.body() instanceof Body.Suggestion offer) {
      return speaker
          + (answer.positive() ? " agreed with" : " would not agree with")
          + whom
          + " that "
          + present(offer.term());
    }
    return said.toString();
  }
}
