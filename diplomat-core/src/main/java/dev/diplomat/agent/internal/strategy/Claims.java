package dev.diplomat.agent.internal.strategy;

import dev.diplomat.agent.internal.terms.Reach;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Season;
import dev.diplomat.rules.Unit;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which of two allies should have a neutral centre that both can enter. It depends on the position
 * alone, so two Diplomats agree on it without a word.
 */
public final class Claims {
  private final Position position;
  private final List<Power> pair;

  /** The units that have been given a centre. */
  private final Set<Unit> busy = new HashSet<>();

  private Claims(Position position, Power one, Power other) {
    this.position = position;
    this.pair = Stream.of(one, other).sorted().toList();
  }

  /** The empty neutral centres that both can enter, each with the power that should have it. */
  public static Map<Province, Power> between(Position position, Power one, Power other) {
    return new Claims(position, one, other).allotted();
  }

  private Map<Province, Power> allotted() {
    Map<Province, Power> claims = new LinkedHashMap<>();
    for (Province center : position.board().centers()) {
      if (isOpen(center) && isContested(center)) {
        Power first =
            Collections.max(
                pair,
                Comparator.comparingInt((Power it) -> need(it, center))
                    .thenComparingInt(it -> Reach.bordering(position, it, center).size())
                    .thenComparingInt(it -> -position.centerCount(it)));
        claims.put(center, first);
        Reach.bordering(position, first, center).stream()
            .max(Comparator.comparingInt(this::need))
            .ifPresent(busy::add);
      }
    }
    return claims;
  }

  private boolean isOpen(Province province) {
    return isNeutral(province) && position.unitAt(province).isEmpty();
  }

  private boolean isNeutral(Province province) {
    return position.board().isCenter(province) && position.owner(province).isEmpty();
  }

  private boolean isContested(Province center) {
    return pair.stream().noneMatch(it -> Reach.bordering(position, it, center).isEmpty());
  }

  private int need(Power power, Province center) {
    return Reach.bordering(position, power, center).stream().mapToInt(this::need).max().orElse(0);
  }

  /** 0 if a unit has its centre, 1 if it could take an uncontested one, and 2 if not. */
  private int need(Unit unit) {
    if (busy.contains(unit) || isNeutral(unit.province())) {
      return 0;
    }
    boolean elsewhere =
        position.board().neighbors(unit.type(), unit.location()).stream()
            .map(Location::province)
            .anyMatch(it -> isOpen(it) && !isContested(it));
    return elsewhere ? 1 : 2;
  }

  /** Whether a power left a centre alone last fall, when it could have entered it. */
  static boolean wasPassedOver(Province center, Power power, List<Adjudication> history) {
    return history.stream()
        .filter(it -> it.before().phase().isMovement())
        .filter(it -> it.before().phase().season() == Season.FALL)
        .reduce((earlier, later) -> later)
        .filter(fall -> !Reach.bordering(fall.before(), power, center).isEmpty())
        .filter(fall -> !Terms.attack(power, center).judge(fall).keptBy().contains(power))
        .isPresent();
  }
}
