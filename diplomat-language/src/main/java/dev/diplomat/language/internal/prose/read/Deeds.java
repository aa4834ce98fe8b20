package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Term;
import dev.diplomat.language.Term.Help.Aim;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The terms that a verb of moving, holding, supporting or building stands for. */
final class Deeds {
  private final Scene scene;
  private final List<Power> doers;
  private final Power doer;
  private final Slots slots;

  Deeds(Scene scene, List<Power> doers, Slots slots) {
    this.scene = scene;
    this.doers = doers;
    this.doer = doers.get(0);
    this.slots = slots;
  }

  /** "Go to Burgundy", "send Paris to Burgundy", "move against Italy". */
  List<Term> move() {
    if (!slots.outOf.isEmpty() && slots.to.isEmpty()) {
      return Pacts.leave(scene, doers, slots.outOf);
    } else if (!slots.against.isEmpty() && slots.places().isEmpty()) {
      return fight(slots.against);
    } else if (!slots.whom.isEmpty()) {
      return slots.places().isEmpty() ? List.of() : attacks(slots.whom.get(0), slots.places());
    }
    Optional<UnitName> mover = slots.mover().or(() -> slots.from);
    List<Word> targets = slots.places();
    if (targets.isEmpty()) {
      // In "put an army in Burgundy" the place is where it goes.
      targets = slots.unit.flatMap(UnitName::place).stream().filter(this::isVacant).toList();
      return attacks(doer, targets);
    }
    Optional<Unit> unit = mover.flatMap(it -> it.unit(scene, doer));
    if (unit.isPresent() && targets.size() == 1) {
      return backed(order(unit.get(), targets.get(0)), unit.get().power(), targets);
    }
    return take();
  }

  private boolean isVacant(Word place) {
    return !scene.occupies(doer, scene.place(place, doer));
  }

  private Term order(Unit unit, Word target) {
    Location to = destination(scene, unit, target);
    boolean bySea =
        slots.byConvoy
            || (unit.type() == UnitType.ARMY
                && !scene.borders(unit, to.province())
                && scene.reaches(unit, to.province()));
    List<Province> route = slots.via.stream().map(it -> scene.place(it, doer)).toList();
    return new Term.Perform(new Order.Move(unit, to, bySea), bySea ? route : List.of(), Time.NOW);
  }

  /** Where a unit goes: the meaning of the name that it can reach, and the coast if it has one. */
  static Location destination(Scene scene, Unit unit, Word target) {
    Province place =
        target.places().stream()
            .filter(it -> scene.reaches(unit, it))
            .findFirst()
            .orElse(target.places().get(0));
    List<Location> coasts =
        scene.board().neighbors(unit.type(), unit.location()).stream()
            .filter(it -> it.province().equals(place))
            .toList();
    return target.coast().isEmpty() && coasts.size() == 1
        ? coasts.get(0)
        : new Location(place, target.coast());
  }

  /** "Take Belgium", "hit Munich from Burgundy", "attack Italy". */
  List<Term> take() {
    List<Word> targets = slots.outOf.isEmpty() ? slots.places() : slots.outOf;
    if (targets.isEmpty()) {
      return slots.unit.flatMap(UnitName::place).isPresent()
          ? attacks(doer, slots.unit.flatMap(UnitName::place).stream().toList())
          : fight(slots.whom.isEmpty() ? slots.against : slots.whom);
    }
    Power taker = doers.size() == 1 ? doer : onlyTaker(targets.get(0));
    if (taker == null) {
      return List.of();
    }
    List<Term> terms = new ArrayList<>();
    for (Term attack : attacks(taker, targets)) {
      terms.addAll(backed(attack, taker, targets));
    }
    return terms;
  }

  /** Who "we" is in "let's take Rumania": the one that it is for, or that alone can reach it. */
  private @Nullable Power onlyTaker(Word target) {
    List<Power> able =
        slots.forWhom.isEmpty()
            ? doers.stream().filter(it -> scene.reaches(it, scene.place(target, it))).toList()
            : slots.forWhom;
    return able.size() == 1 ? able.get(0) : null;
  }

  private List<Term> attacks(Power power, List<Word> targets) {
    Optional<UnitName> means = slots.from.or(() -> slots.using);
    Optional<Province> origin = means.flatMap(UnitName::place).map(it -> origin(it, power));
    boolean byFleet = means.filter(UnitName::isFleet).isPresent();
    return targets.stream()
        .<Term>map(it -> new Term.Attack(power, scene.place(it, power), origin, byFleet, Time.NOW))
        .toList();
  }

  private Province origin(Word name, Power power) {
    return scene.unitIn(name, power).map(Unit::province).orElse(scene.place(name, power));
  }

  private List<Term> backed(Term move, Power mover, List<Word> targets) {
    List<Term> terms = new ArrayList<>(List.of(move));
    for (Power backer : slots.backers) {
      if (!backer.equals(mover)) {
        terms.add(Terms.helpAttack(backer, mover, scene.place(targets.get(0), mover)));
      }
    }
    return terms;
  }

  /** For the two who talk to fight somebody together is an alliance. */
  List<Term> fight(List<Power> named) {
    Set<Power> side = new LinkedHashSet<>(doers);
    if (named != slots.with) {
      side.addAll(slots.with);
    }
    List<Power> enemies = named.stream().filter(it -> !side.contains(it)).toList();
    if (!enemies.isEmpty() && side.containsAll(scene.both())) {
      return List.of(new Term.Cooperation(side, new LinkedHashSet<>(enemies), Time.FROM_NOW_ON));
    }
    return side.stream()
        .flatMap(power -> enemies.stream().<Term>map(enemy -> Terms.moveAgainst(power, enemy)))
        .toList();
  }

  /** "Cover Munich", "hold with my army in Paris". */
  List<Term> hold() {
    Optional<Unit> unit = slots.unit.or(() -> slots.using).flatMap(it -> it.unit(scene, doer));
    if (unit.isPresent() && slots.places().isEmpty()) {
      return List.of(Terms.perform(Order.hold(unit.get())));
    } else if (slots.whom.size() == 1 && !slots.places().isEmpty()) {
      return helps(slots.whom.get(0), Aim.DEFEND, slots.places());
    }
    return doers.size() > 1
        ? List.of()
        : slots.places().stream()
            .<Term>map(it -> Terms.defend(doer, scene.place(it, doer)))
            .toList();
  }

  /** "Support me into Belgium", "support Paris to Burgundy from Munich", "help me". */
  List<Term> support(Tag verb) {
    Optional<UnitName> named = slots.mover();
    Optional<Unit> giver = slots.using.flatMap(it -> it.unit(scene, doer));
    Optional<Unit> origin = slots.from.flatMap(it -> it.unit(scene, doer));
    Power likely = slots.self ? doer : slots.whom.isEmpty() ? scene.other(doer) : slots.whom.get(0);
    Optional<Unit> taker = named.flatMap(it -> it.unit(scene, likely));
    if (taker.isEmpty()
        && origin.isPresent()
        && !slots.to.isEmpty()
        && (giver.isPresent() || !origin.get().power().equals(doer))) {
      taker = origin;
    } else if (giver.isEmpty()) {
      giver = origin;
    }
    boolean holding =
        verb == Tag.SUPPORT_HOLD
            || slots.aim.isWithin(Tag.HOLD, Tag.KEEP)
            || slots.aim == Tag.LETTER_H;
    List<Word> places = slots.places();
    if (taker.isEmpty()
        && slots.to.isEmpty()
        && slots.bare.size() == 1
        && slots.whom.isEmpty()
        && verb != Tag.HELP
        && !slots.aim.isWithin(Tag.MOVE, Tag.FIGHT)) {
      taker =
          scene
              .unitIn(slots.bare.get(0), likely)
              .filter(it -> !slots.self && (!scene.isThird(it.power()) || holding));
    }
    if (giver.isPresent() && taker.isPresent()) {
      return List.of(Terms.perform(exact(verb, giver.get(), taker.get())));
    }
    Power helped = taker.map(Unit::power).orElse(named.flatMap(UnitName::owner).orElse(likely));
    if (places.isEmpty() && taker.isPresent()) {
      return helps(helped, Aim.DEFEND, named.flatMap(UnitName::place).stream().toList());
    } else if (places.isEmpty()) {
      return helpAnywhere(helped, verb, holding);
    }
    boolean there = scene.occupies(helped, scene.place(places.get(0), helped));
    boolean moving = !slots.to.isEmpty() || slots.aim.isWithin(Tag.MOVE, Tag.FIGHT);
    Aim aim =
        holding
            ? Aim.DEFEND
            : moving ? Aim.ATTACK : verb == Tag.HELP ? Aim.EITHER : there ? Aim.DEFEND : Aim.ATTACK;
    return helps(helped, aim, places);
  }

  private Order exact(Tag verb, Unit giver, Unit taker) {
    if (slots.to.isEmpty()) {
      return Order.supportHold(giver, taker);
    }
    Word target = slots.to.get(0);
    Province place = destination(scene, taker, target).province();
    return verb == Tag.CONVOY
        ? Order.convoy(giver, taker, place)
        : Order.supportMove(giver, taker, new Location(place, target.coast()));
  }

  private List<Term> helpAnywhere(Power helped, Tag verb, boolean holding) {
    List<Term> terms = new ArrayList<>();
    if (slots.eachOther && doers.size() == 2) {
      return List.of(Terms.help(doer, doers.get(1)), Terms.help(doers.get(1), doer));
    }
    boolean named = !slots.whom.isEmpty() || (slots.against.isEmpty() && !slots.obscure);
    if (named && !slots.self && !helped.equals(doer) && doers.size() == 1) {
      if (verb == Tag.SUPPORT_HOLD) {
        List<Unit> within = supportable(helped);
        if (within.size() == 1) {
          return List.of(Terms.helpDefend(doer, helped, within.get(0).province()));
        }
      }
      Aim aim = holding ? Aim.DEFEND : slots.aim == Tag.ATTACK ? Aim.ATTACK : Aim.EITHER;
      terms.add(new Term.Help(doer, helped, aim, Optional.empty(), Time.NOW));
    }
    terms.addAll(fight(slots.against));
    return terms;
  }

  private List<Unit> supportable(Power helped) {
    return scene.position().units(helped).stream()
        .filter(
            it ->
                scene.position().units(doer).stream()
                    .anyMatch(own -> scene.borders(own, it.province())))
        .toList();
  }

  /** To support one's own unit is to make the move, or to defend. */
  private List<Term> helps(Power helped, Aim aim, List<Word> places) {
    Power helper = doers.stream().filter(it -> !it.equals(helped)).findFirst().orElse(doer);
    List<Term> terms = new ArrayList<>();
    for (Word name : places) {
      Province place = scene.place(name, helped);
      if (helper.equals(helped)) {
        terms.add(aim == Aim.DEFEND ? Terms.defend(helper, place) : Terms.attack(helper, place));
      } else {
        terms.add(new Term.Help(helper, helped, aim, Optional.of(place), Time.NOW));
      }
    }
    return terms;
  }

  /** "Convoy to Norway" is one's own move, and "convoy me to Norway" is help. */
  List<Term> convoy() {
    Optional<Unit> army = slots.mover().or(() -> slots.from).flatMap(it -> it.unit(scene, doer));
    boolean own = slots.whom.isEmpty() && army.map(it -> it.power().equals(doer)).orElse(true);
    return slots.places().isEmpty()
        ? List.of()
        : own && slots.using.isEmpty() ? move() : support(Tag.CONVOY);
  }

  /** "Build a fleet in Brest". With no centre named, any home centre will do. */
  List<Term> build(boolean negated) {
    Optional<UnitType> type = slots.unit.flatMap(UnitName::type);
    List<Word> named = slots.unit.flatMap(UnitName::place).map(List::of).orElse(slots.places());
    if (type.isEmpty() && (named.isEmpty() || !negated)) {
      return List.of();
    }
    List<Province> sites =
        named.isEmpty()
            ? scene.board().homeCenters(doer)
            : named.stream().map(it -> scene.place(it, doer)).toList();
    Optional<Coast> coast = named.stream().findFirst().flatMap(Word::coast);
    List<Term> builds = new ArrayList<>();
    for (UnitType each : type.map(List::of).orElse(List.of(UnitType.values()))) {
      for (Province site : sites) {
        scene.board().locations(each, site).stream()
            .filter(it -> coast.isEmpty() || it.coast().equals(coast))
            .forEach(it -> builds.add(Terms.perform(Order.build(new Unit(doer, each, it)))));
      }
    }
    return negated || builds.isEmpty() ? builds : List.of(Terms.anyOf(builds));
  }

  /** "Disband the army in Munich", "retreat from Munich to Kiel". */
  List<Term> withdraw(Tag verb) {
    Optional<UnitName> named =
        slots
            .mover()
            .or(() -> slots.from)
            .or(() -> slots.bare.stream().findFirst().map(UnitName::in));
    Optional<Unit> unit =
        named.flatMap(this::dislodged).or(() -> named.flatMap(it -> it.unit(scene, doer)));
    if (verb == Tag.DISBAND) {
      return unit.<Term>map(it -> Terms.perform(Order.disband(it))).stream().toList();
    } else if (slots.to.isEmpty()) {
      return Pacts.leave(
          scene, doers, named.flatMap(UnitName::place).map(List::of).orElse(slots.outOf));
    }
    return unit.<Term>map(
            it -> Terms.perform(Order.retreat(it, destination(scene, it, slots.to.get(0)))))
        .map(List::of)
        .orElseGet(this::take);
  }

  private Optional<Unit> dislodged(UnitName name) {
    return scene.position().dislodged(doer).stream()
        .filter(
            it -> name.place().map(place -> place.places().contains(it.province())).orElse(false))
        .findFirst();
  }
}
