package dev.diplomat.webdiplomacy;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static dev.diplomat.webdiplomacy.SiteIds.location;
import static dev.diplomat.webdiplomacy.SiteIds.power;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The site's account of a game: each phase so far, with the present one last. */
final class GameStatus {
  private static final Board BOARD = Board.standard();

  private final JsonNode status;
  private final ImmutableList<JsonNode> phases;

  GameStatus(JsonNode status) {
    this.status = status;
    // A game that has just ended has entries without units at its end.
    this.phases =
        Streams.stream(status.path("phases"))
            .filter(phase -> !phase.path("units").isEmpty())
            .filter(phase -> !phase.path("phase").asText().equals("Finished"))
            .collect(toImmutableList());
    checkArgument(!phases.isEmpty(), "the site lists no phase with units");
  }

  int phaseCount() {
    return phases.size();
  }

  Phase phase(int index) {
    JsonNode entry = phases.get(index);
    return SiteIds.phase(entry.path("turn").asInt(), entry.path("phase").asText());
  }

  boolean votesForDraw() {
    return status.path("votes").asText("").contains("Draw");
  }

  /** Whether votes are public, and nobody has yet voted for a draw. */
  boolean aDrawVoteWouldBeTheFirst() {
    return status.path("drawType").asText().equals("draw-votes-public")
        && Streams.stream(status.path("publicVotes"))
            .noneMatch(votes -> votes.asText("").contains("Draw"));
  }

  /** Everybody's orders in a phase that has been played. */
  List<Order> orders(int index) {
    OrderTranslator translator = new OrderTranslator(position(index));
    return Streams.stream(phases.get(index).path("orders"))
        .flatMap(
            order ->
                translator
                    .fromSite(power(order.path("countryID").asInt()), SiteOrder.of(order))
                    .stream())
        .toList();
  }

  Position position(int index) {
    JsonNode entry = phases.get(index);
    Position.Builder position = Position.builder(BOARD).phase(phase(index));
    for (JsonNode owned : entry.path("centers")) {
      // The site lists all that a country has passed through, seas too.
      Location place = location(owned.path("terrID").asInt());
      int country = owned.path("countryID").asInt();
      if (country != SiteIds.NOBODY
          && place.coast().isEmpty()
          && BOARD.isCenter(place.province())) {
        position.center(power(country), place.province());
      }
    }
    Set<Province> occupied = new HashSet<>();
    List<Unit> dislodged = new ArrayList<>();
    for (JsonNode listed : entry.path("units")) {
      Unit unit = unit(listed);
      if (listed.path("retreating").asText().equals("Yes")) {
        dislodged.add(unit);
      } else {
        position.unit(unit);
        occupied.add(unit.province());
      }
    }
    for (Unit unit : dislodged) {
      Set<Province> barred = index == phases.size() - 1 ? barredTo(unit) : Set.of();
      position.dislodged(
          unit,
          BOARD.neighbors(unit.type(), unit.location()).stream()
              .filter(to -> !occupied.contains(to.province()) && !barred.contains(to.province()))
              .toList());
    }
    return position.build();
  }

  /** The bounces, and where the attacker came from. The site gives them for the present only. */
  private Set<Province> barredTo(Unit unit) {
    Set<Province> barred = new HashSet<>();
    for (JsonNode standoff : status.path("standoffs")) {
      barred.add(location(standoff.path("terrID").asInt()).province());
    }
    String place = Integer.toString(SiteIds.territory(unit.province()));
    int origin = status.path("occupiedFrom").path(place).asInt();
    if (origin != SiteIds.NOBODY) {
      barred.add(location(origin).province());
    }
    return barred;
  }

  private static Unit unit(JsonNode listed) {
    UnitType type =
        listed.path("unitType").asText().equals("Fleet") ? UnitType.FLEET : UnitType.ARMY;
    return new Unit(
        power(listed.path("countryID").asInt()), type, location(listed.path("terrID").asInt()));
  }
}
