package dev.diplomat.language.internal.english;

import dev.diplomat.language.Term;
import dev.diplomat.language.Time;
import dev.diplomat.language.internal.text.Texts;
import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.List;
import java.util.Optional;

/**
 * Exact orders within a sentence: the canonical notation, plus the owner of a unit that is helped.
 * An order here may concern a later season, so nothing but that owner is taken from a position.
 */
final class OrderWords {
  private final Cursor in;
  private final PhraseReader phrases;
  private List<Province> route = List.of();

  OrderWords(Cursor in, PhraseReader phrases) {
    this.in = in;
    this.phrases = phrases;
  }

  static String write(Term.Perform perform) {
    if (!(perform.order() instanceof Order.ForUnit order)) {
      return "WAIVE";
    }
    String unit = write(order.unit());
    if (order instanceof Order.Move move) {
      String route =
          perform.route().isEmpty() ? "" : " " + EnglishWriter.provinces(perform.route());
      return unit + " - " + write(move.to()) + (move.viaConvoy() ? " VIA" : "") + route;
    } else if (order instanceof Order.SupportHold support) {
      return unit + " S " + owned(support.supported());
    } else if (order instanceof Order.SupportMove support) {
      return unit + " S " + owned(support.supported()) + " - " + write(support.to());
    } else if (order instanceof Order.Convoy convoy) {
      return unit + " C " + owned(convoy.army()) + " - " + Vocabulary.name(convoy.to());
    } else if (order instanceof Order.Retreat retreat) {
      return unit + " R " + write(retreat.to());
    }
    return unit + (order instanceof Order.Hold ? " H" : order instanceof Order.Build ? " B" : " D");
  }

  private static String owned(Unit unit) {
    return Vocabulary.name(unit.power()) + "'s " + write(unit);
  }

  private static String write(Unit unit) {
    return unit.type().abbreviation() + " " + write(unit.location());
  }

  private static String write(Location location) {
    String coast = location.coast().map(c -> "/" + c.abbreviation()).orElse("");
    return Vocabulary.name(location.province()) + coast;
  }

  Term read(Power power) {
    Order order = in.accept("WAIVE") ? Order.waive(power) : order(unit(power, in.require(type())));
    return new Term.Perform(order, route, phrases.optionalTime().orElse(Time.NOW));
  }

  private Order order(Unit unit) {
    if (in.accept("H", "holds", "hold", "to hold")) {
      return Order.hold(unit);
    } else if (in.accept("S", "supports", "support", "to support")) {
      Unit supported = helped(unit.power());
      int mark = in.mark();
      Optional<Location> to = moves() ? phrases.optionalProvince().map(this::on) : Optional.empty();
      if (to.isPresent()) {
        return Order.supportMove(unit, supported, to.get());
      }
      in.reset(mark);
      in.tolerate("H");
      return Order.supportHold(unit, supported);
    } else if (in.accept("C", "convoys", "convoy", "to convoy")) {
      Unit army = helped(unit.power());
      return Order.convoy(unit, army, destination().province());
    } else if (in.accept("R", "retreats to", "to retreat to")) {
      return Order.retreat(unit, on(phrases.province()));
    } else if (in.accept("D", "disbands", "to disband")) {
      return Order.disband(unit);
    } else if (in.accept("B")) {
      return Order.build(unit);
    }
    Location to = destination();
    boolean byConvoy = in.tolerate("via convoy", "by convoy") || in.accept("VIA");
    int mark = in.mark();
    if (byConvoy && phrases.optionalProvince().isPresent()) {
      in.reset(mark);
      route = phrases.list(phrases::optionalProvince);
    }
    return new Order.Move(unit, to, byConvoy);
  }

  private boolean moves() {
    return in.tolerate("->", "\u2192") || in.accept("-", "to");
  }

  private Location destination() {
    if (!moves()) {
      throw in.failure();
    }
    return on(phrases.province());
  }

  private Unit helped(Power orderer) {
    Optional<UnitType> type = type();
    if (type.isPresent()) {
      Location location = on(phrases.province());
      Power owner = phrases.ownerOfUnitIn(location.province()).orElse(orderer);
      return new Unit(owner, type.get(), location);
    }
    Power owner = phrases.power();
    in.accept("'s");
    return unit(owner, in.require(type()));
  }

  private Unit unit(Power power, UnitType type) {
    return new Unit(power, type, on(phrases.province()));
  }

  private Optional<UnitType> type() {
    if (in.accept("A", "army")) {
      return Optional.of(UnitType.ARMY);
    }
    return in.accept("F", "fleet") ? Optional.of(UnitType.FLEET) : Optional.empty();
  }

  /** The province that was just read, with the coast that may follow it. */
  private Location on(Province province) {
    for (Coast coast : Coast.values()) {
      String letters = coast.abbreviation();
      String words = Texts.word(coast) + " coast";
      if (in.accept("/" + letters, "(" + letters + ")", "(" + words + ")", words)) {
        return Location.of(province, coast);
      }
    }
    return Location.of(province);
  }
}
