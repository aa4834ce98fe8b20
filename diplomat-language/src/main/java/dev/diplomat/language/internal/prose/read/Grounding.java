package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Term;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.Optional;

/** Holds a term against the position: when it can be done, and how far to believe it. */
record Grounding(Term term, double doubt) {
  /** A deed with no time is for now if it can be done now, and otherwise for when it can. */
  static Grounding of(Term term, Optional<When> when, Scene scene) {
    Term timed = when.map(it -> it.apply(term)).orElse(term);
    if (when.isPresent() || !scene.position().phase().isMovement()) {
      boolean far =
          timed instanceof Term.Attack attack
              && attack.time().equals(Time.NOW)
              && !scene.reaches(attack.power(), attack.target());
      return new Grounding(timed, far ? 0.15 : 0);
    } else if (term instanceof Term.Attack attack) {
      return move(attack, attack.power(), attack.target(), scene);
    } else if (term instanceof Term.Help help && help.province().isPresent()) {
      Province place = help.province().get();
      boolean able =
          scene.reaches(help.helper(), place)
              || (help.aim() == Term.Help.Aim.ATTACK && scene.reaches(help.helped(), place));
      return able ? new Grounding(term, 0) : move(term, help.helper(), place, scene);
    } else if (term instanceof Term.Defend defend
        && !scene.occupies(defend.power(), defend.province())) {
      return move(term, defend.power(), defend.province(), scene);
    } else if (term instanceof Term.MoveAgainst war && !scene.touches(war.power(), war.enemy())) {
      return new Grounding(term.during(Time.ANY_TIME), 0);
    } else if (term instanceof Term.Perform given
        && !(given.order() instanceof Order.Build)
        && !(given.order() instanceof Order.Disband)
        && !(given.order() instanceof Order.Waive)) {
      return new Grounding(term, scene.position().isLegal(given.order()) ? 0 : 0.3);
    }
    return new Grounding(term, 0);
  }

  private static Grounding move(Term term, Power power, Province place, Scene scene) {
    if (scene.reaches(power, place)) {
      return new Grounding(term, 0);
    } else if (scene.occupies(power, place)) {
      return new Grounding(term, 0.3);
    }
    return scene.isNear(power, place)
        ? new Grounding(term.during(Time.in(scene.nextSeason())), 0.1)
        : new Grounding(term.during(Time.ANY_TIME), 0.35);
  }
}
