package dev.diplomat.language.internal.english;

import dev.diplomat.language.Term;
import dev.diplomat.language.Term.Help.Aim;
import dev.diplomat.language.Term.Reputation.Trait;
import dev.diplomat.language.Time;
import dev.diplomat.language.internal.text.Texts;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads the terms that hold no other term. */
final class ClauseReader {
  private final Cursor in;
  private final PhraseReader phrases;

  ClauseReader(Cursor in, PhraseReader phrases) {
    this.in = in;
    this.phrases = phrases;
  }

  /** An agreement, a division of centres or a draw, if one starts here. */
  Optional<Term> noun() {
    if (in.accept("a Cooperation Agreement between") || isSynonym("an alliance")) {
      Set<Power> parties = phrases.powers();
      Set<Power> enemies = in.accept("against") ? phrases.powers() : Set.of();
      return Optional.of(new Term.Cooperation(parties, enemies, lasting()));
    } else if (in.accept("a Non-Aggression Agreement between")
        || isSynonym("a non-aggression pact", "peace")) {
      return Optional.of(new Term.NonAggression(phrases.powers(), lasting()));
    } else if (in.accept("an Information Exchange between")) {
      return Optional.of(new Term.InformationExchange(phrases.powers(), lasting()));
    } else if (in.accept("a division of centres giving", "a division of centers giving")) {
      return Optional.of(new Term.Share(shares(), lasting()));
    } else if (in.accept("a draw")) {
      return Optional.of(new Term.Draw(in.accept("between") ? phrases.powers() : Set.of()));
    }
    return Optional.empty();
  }

  /** Takes another name for an agreement. An error then asks for the parties, not for the name. */
  private boolean isSynonym(String... names) {
    int mark = in.mark();
    if (in.tolerate(names) && in.accept("between")) {
      return true;
    }
    in.reset(mark);
    return false;
  }

  private Map<Power, Set<Province>> shares() {
    Map<Power, Set<Province>> shares = new LinkedHashMap<>();
    for (Map.Entry<Power, Set<Province>> share : phrases.list(this::share)) {
      shares.computeIfAbsent(share.getKey(), p -> new LinkedHashSet<>()).addAll(share.getValue());
    }
    return shares;
  }

  private Optional<Map.Entry<Power, Set<Province>>> share() {
    int mark = in.mark();
    if (phrases.optionalProvince().isEmpty()) {
      return Optional.empty();
    }
    in.reset(mark);
    Set<Province> centers = phrases.provinces();
    in.require("to");
    return Optional.of(Map.entry(phrases.power(), centers));
  }

  /** What is said of the powers that were just read. */
  Term predicate(Set<Power> subjects) {
    if (in.accept("will not enter", "will keep out of")) {
      return new Term.KeepOut(subjects, phrases.provinces(), lasting());
    } else if (subjects.size() > 1) {
      boolean friends = in.accept("are friends");
      if (!friends) {
        in.require("are enemies");
      }
      return new Term.Relation(subjects, friends);
    }
    Power subject = subjects.iterator().next();
    if (in.accept("is")) {
      for (Trait trait : Trait.values()) {
        if (in.accept(Texts.word(trait))) {
          return new Term.Reputation(subject, trait);
        }
      }
      throw in.failure();
    } else if (in.accept("will win alone")) {
      return new Term.Solo(subject);
    }
    in.require("will");
    return in.accept("not") ? new Term.Not(deed(subject)) : deed(subject);
  }

  private Term deed(Power power) {
    if (in.accept("attack")) {
      return attack(power);
    } else if (in.accept("move against")) {
      return new Term.MoveAgainst(power, phrases.power(), once());
    } else if (in.accept("defend")) {
      return new Term.Defend(power, phrases.province(), once());
    } else if (in.accept("help")) {
      return help(power);
    }
    in.require("order");
    return new OrderWords(in, phrases).read(power);
  }

  private Term attack(Power power) {
    Optional<Province> target = phrases.optionalProvince();
    if (target.isEmpty()) {
      return new Term.MoveAgainst(power, phrases.power(), once());
    }
    Optional<Time> time = phrases.optionalTime();
    Optional<Province> origin = Optional.empty();
    boolean byFleet = false;
    if (time.isEmpty()) {
      byFleet = in.accept("from the coast of");
      if (byFleet || in.accept("from")) {
        origin = Optional.of(phrases.province());
      } else {
        byFleet = in.accept("with a fleet");
      }
    }
    return new Term.Attack(power, target.get(), origin, byFleet, time.orElseGet(this::once));
  }

  private Term help(Power helper) {
    Power helped = phrases.power();
    Aim aim =
        in.accept("to attack") ? Aim.ATTACK : in.accept("to defend") ? Aim.DEFEND : Aim.EITHER;
    Optional<Time> time = phrases.optionalTime();
    Optional<Province> province = Optional.empty();
    if (time.isEmpty() && aim != Aim.EITHER) {
      province = phrases.optionalProvince();
    } else if (time.isEmpty() && in.accept("in")) {
      province = Optional.of(phrases.province());
    }
    return new Term.Help(helper, helped, aim, province, time.orElseGet(this::once));
  }

  private Time lasting() {
    return phrases.optionalTime().orElse(Time.FROM_NOW_ON);
  }

  private Time once() {
    return phrases.optionalTime().orElse(Time.NOW);
  }
}
