package dev.diplomat.rules.internal.notation;

import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import dev.diplomat.rules.internal.names.Identifiers;
import dev.diplomat.rules.internal.notation.OrderDraft.Action;
import dev.diplomat.rules.internal.notation.OrderDraft.Piece;
import dev.diplomat.rules.internal.notation.OrderDraft.Place;
import java.util.List;
import java.util.Optional;

/** Reads exactly what {@link Order} prints, and quickly: whole archives come this way. */
final class CanonicalNotation {
  private static final int LONGEST = 150;

  private final Vocabulary vocabulary;
  private final boolean anyProvince;
  private final String[] words;
  private boolean failed;

  private CanonicalNotation(Vocabulary vocabulary, String text, boolean anyProvince) {
    this.vocabulary = vocabulary;
    this.anyProvince = anyProvince;
    this.words = text.split(" ", -1);
  }

  /** Empty if the text is in another notation, or names a province that the board lacks. */
  static Optional<OrderDraft> draft(Vocabulary vocabulary, String text) {
    return read(vocabulary, text, false);
  }

  /** The order that prints as this text, with nothing filled in or put right. */
  static Optional<Order> literal(
      Position position, Vocabulary vocabulary, Power power, String text) {
    return read(vocabulary, text, true).map(draft -> literal(position, vocabulary, power, draft));
  }

  private static Order literal(
      Position position, Vocabulary vocabulary, Power power, OrderDraft draft) {
    if (draft.action() == Action.WAIVE) {
      return Order.waive(power);
    }
    Unit unit = unit(power, draft.unit());
    Unit subject =
        draft
            .subject()
            .place()
            .byId()
            .map(at -> unit(position.unitAt(at).map(Unit::power).orElse(power), draft.subject()))
            .orElse(unit);
    Location to = draft.to().isSaid() ? location(draft.to()) : unit.location();
    return OrderDraft.assemble(vocabulary, draft.action(), unit, subject, to);
  }

  private static Unit unit(Power power, Piece piece) {
    return new Unit(power, piece.type().orElseThrow(), location(piece.place()));
  }

  private static Location location(Place place) {
    return new Location(place.byId().orElseThrow(), place.coast());
  }

  private static Optional<OrderDraft> read(
      Vocabulary vocabulary, String text, boolean anyProvince) {
    if (text.equals("WAIVE")) {
      return Optional.of(OrderDraft.of(Action.WAIVE, Piece.UNSAID));
    }
    return text.length() > LONGEST
        ? Optional.empty()
        : new CanonicalNotation(vocabulary, text, anyProvince).read();
  }

  private Optional<OrderDraft> read() {
    return action()
        .map(
            action -> {
              Piece subject =
                  words.length >= 5 && action != Action.MOVE_BY_CONVOY ? piece(3) : Piece.UNSAID;
              Place to =
                  switch (action) {
                    case MOVE, MOVE_BY_CONVOY, RETREAT -> place(3);
                    case SUPPORT_MOVE, CONVOY -> place(6);
                    default -> Place.UNSAID;
                  };
              return new OrderDraft(action, piece(0), subject, to);
            })
        .filter(draft -> !failed);
  }

  private Optional<Action> action() {
    String verb = words.length < 3 ? "" : words[2];
    return Optional.ofNullable(
        switch (words.length) {
          case 3 ->
              switch (verb) {
                case "H" -> Action.HOLD;
                case "D" -> Action.DISBAND;
                case "B" -> Action.BUILD;
                default -> null;
              };
          case 4 -> verb.equals("-") ? Action.MOVE : verb.equals("R") ? Action.RETREAT : null;
          case 5 ->
              verb.equals("-") && words[4].equals("VIA")
                  ? Action.MOVE_BY_CONVOY
                  : verb.equals("S") ? Action.SUPPORT_HOLD : null;
          case 7 ->
              switch (verb + words[5]) {
                case "S-" -> Action.SUPPORT_MOVE;
                case "C-" -> Action.CONVOY;
                default -> null;
              };
          default -> null;
        });
  }

  private Piece piece(int at) {
    boolean army = words[at].equals("A");
    failed |= !army && !words[at].equals("F");
    return new Piece(
        Optional.empty(), Optional.of(army ? UnitType.ARMY : UnitType.FLEET), place(at + 1));
  }

  private Place place(int at) {
    String word = words[at];
    int slash = word.indexOf('/');
    String id = slash < 0 ? word : word.substring(0, slash);
    Optional<Coast> coast = Optional.empty();
    if (slash >= 0) {
      for (Coast each : Coast.values()) {
        coast = word.substring(slash + 1).equals(each.abbreviation()) ? Optional.of(each) : coast;
      }
      failed |= coast.isEmpty();
    }
    int column = 1;
    for (int i = 0; i < at; i++) {
      column += words[i].length() + 1;
    }
    List<Province> named = vocabulary.provinces().find(id);
    for (Province province : named) {
      if (province.id().equals(id)) {
        return new Place(named, Optional.of(province), coast, column);
      }
    }
    if (anyProvince && Identifiers.isCanonical(id)) {
      return new Place(List.of(Province.of(id)), Optional.of(Province.of(id)), coast, column);
    }
    failed = true;
    return Place.UNSAID;
  }
}
