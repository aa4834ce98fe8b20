package dev.diplomat.language;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;

/** Draws trees of every kind, sensible or not. */
final class RandomTrees {
  private static final List<String> AWKWARD_IDS =
      List.of(
          ("A F S C H R D B AN AND OR NOT IF IT THE NOW FROM IN TO ON ANY VIA WILL SAID IS ARE END"
                  + " SPRING FALL WINTER S1901M 7 1901 X-Y A_B P1 NC NORTH COAST THAT THERE PEACE"
                  + " BETWEEN AGAINST WITH RETREATS WAIVE ARMY HOLDS BY CONVOY THEN ELSE MESSAGE")
              .split(" "));
  private static final String AWKWARD_CHARACTERS =
      "ab \"\\'[]()\n\r\t\0\033\u2028\u202e\u201d\u00e9\ud83d\ude00";

  private final Random random;
  private final List<Power> powers;
  private final List<Province> provinces;

  private RandomTrees(Random random, List<Power> powers, List<Province> provinces) {
    this.random = random;
    this.powers = powers;
    this.provinces = provinces;
  }

  static RandomTrees standard(Random random) {
    return new RandomTrees(random, Board.standard().powers(), Board.standard().provinces());
  }

  /** With powers and provinces named after the words of the language. */
  static RandomTrees awkward(Random random) {
    return new RandomTrees(
        random,
        AWKWARD_IDS.stream().map(Power::of).toList(),
        AWKWARD_IDS.stream().map(Province::of).toList());
  }

  Message message() {
    return new Message(random.nextInt(Integer.MAX_VALUE), power(), powers(1), body(3));
  }

  Body body(int depth) {
    return switch (random.nextInt(4)) {
      case 0 -> new Body.Declaration(term(depth), of(Strength.values()));
      case 1 -> new Body.Question(of(Body.Question.Kind.values()), term(depth));
      case 2 -> new Body.Suggestion(term(depth), of(Strength.values()));
      default ->
          new Body.Answer(
              depth > 0 && random.nextBoolean()
                  ? new Body.Quoted(body(depth - 1))
                  : new Body.Numbered(random.nextInt(100)),
              random.nextBoolean(),
              of(Strength.values()),
              maybe(() -> term(depth - 1)));
    };
  }

  Term term(int depth) {
    Supplier<Term> inner = () -> term(depth - 1);
    return switch (depth <= 0 ? -1 : random.nextInt(14)) {
      case 0, 1 -> Terms.allOf(some(2, inner));
      case 2 -> Terms.anyOf(some(2, inner));
      case 3 -> Terms.not(inner.get());
      case 4 -> new Term.If(inner.get(), inner.get(), maybe(inner));
      case 5 -> Terms.cancel(inner.get());
      case 6 -> Terms.intends(power(), inner.get());
      case 7 -> new Term.Said(power(), powers(0), body(depth - 1));
      default -> leaf();
    };
  }

  private Term leaf() {
    return switch (random.nextInt(18)) {
      case 0 -> new Term.Cooperation(powers(2), powers(0), time());
      case 1 -> new Term.NonAggression(powers(2), time());
      case 2 -> new Term.InformationExchange(powers(2), time());
      case 3 -> new Term.KeepOut(powers(1), some(1, this::province), time());
      case 4 ->
          new Term.Attack(power(), province(), maybe(this::province), random.nextBoolean(), time());
      case 5 -> new Term.MoveAgainst(power(), power(), time());
      case 6 -> new Term.Defend(power(), province(), time());
      case 7 ->
          new Term.Help(
              power(), power(), of(Term.Help.Aim.values()), maybe(this::province), time());
      case 8 -> share();
      case 9 -> new Term.Draw(random.nextBoolean() ? Set.of() : powers(2));
      case 10 -> new Term.Solo(power());
      case 11 -> new Term.Relation(powers(2), random.nextBoolean());
      case 12 -> Terms.reputation(power(), of(Term.Reputation.Trait.values()));
      case 13 -> new Term.Text(text());
      case 14 -> new Term.Opaque(random.nextBoolean() ? text() : "XOY (ENG) (FRA)");
      default -> perform();
    };
  }

  private Term share() {
    Map<Power, Set<Province>> centers = new LinkedHashMap<>();
    powers(1).forEach(power -> centers.put(power, some(1, this::province)));
    return new Term.Share(centers, time());
  }

  private Term perform() {
    Order order =
        switch (random.nextInt(10)) {
          case 0 -> Order.hold(unit());
          case 1 -> Order.move(unit(), location());
          case 2 -> new Order.Move(unit(), location(), true);
          case 3 -> Order.supportHold(unit(), unit());
          case 4 -> Order.supportMove(unit(), unit(), location());
          case 5 -> Order.convoy(unit(), unit(), province());
          case 6 -> Order.retreat(unit(), location());
          case 7 -> Order.disband(unit());
          case 8 -> Order.build(unit());
          default -> Order.waive(power());
        };
    boolean routed = order instanceof Order.Move move && move.viaConvoy();
    List<Province> route = routed ? new ArrayList<>(some(0, this::province)) : List.of();
    return new Term.Perform(order, route, time());
  }

  private Time time() {
    return switch (random.nextInt(9)) {
      case 0, 1 -> Time.NOW;
      case 2, 3 -> Time.FROM_NOW_ON;
      case 4 -> Time.ANY_TIME;
      case 5 -> Time.THIS_WINTER;
      case 6 -> Time.in(phase(1901 + random.nextInt(2)));
      case 7 -> Time.until(phase(1902));
      default -> Time.between(phase(1901), phase(1902));
    };
  }

  private Phase phase(int year) {
    String name = of(new String[] {"SM", "SR", "FM", "FR", "WA"});
    return Phase.of(name.substring(0, 1) + year + name.charAt(1));
  }

  private String text() {
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(6); i > 0; i--) {
      text.append(AWKWARD_CHARACTERS.charAt(random.nextInt(AWKWARD_CHARACTERS.length())));
    }
    return text.toString();
  }

  private Unit unit() {
    return new Unit(power(), of(UnitType.values()), location());
  }

  private Location location() {
    return random.nextInt(6) == 0
        ? Location.of(province(), of(Coast.values()))
        : Location.of(province());
  }

  private Power power() {
    return powers.get(random.nextInt(powers.size()));
  }

  private Set<Power> powers(int least) {
    return some(least, this::power);
  }

  private Province province() {
    return provinces.get(random.nextInt(provinces.size()));
  }

  private <T> Set<T> some(int least, Supplier<T> item) {
    Set<T> items = new LinkedHashSet<>();
    for (int size = least + random.nextInt(3); items.size() < size; ) {
      items.add(item.get());
    }
    return items;
  }

  private <T> Optional<T> maybe(Supplier<T> item) {
    return random.nextBoolean() ? Optional.of(item.get()) : Optional.empty();
  }

  private <T> T of(T[] values) {
    return values[random.nextInt(values.length)];
  }
}
