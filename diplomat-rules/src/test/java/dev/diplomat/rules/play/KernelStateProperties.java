package dev.diplomat.rules.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(tries = 40, shrinking = ShrinkingMode.OFF)
class KernelStateProperties {
  private static List<Adjudication> play(long seed) {
    Random random = new Random(seed);
    List<Adjudication> phases = new ArrayList<>();
    Position position = RandomPlay.crowded(random);
    for (int phase = 0; phase < 6; phase++) {
      phases.add(Adjudicator.adjudicate(position, RandomPlay.legalOrders(position, random)));
      position = phases.get(phase).after();
    }
    return phases;
  }

  private static long fingerprint(Position position) {
    return KernelState.of(position).fingerprint();
  }

  @Property(seed = "1")
  void unitsAreCountedThroughEveryKindOfPhase(@ForAll long seed) {
    for (Adjudication played : play(seed)) {
      KernelState state = KernelState.of(played.after());
      for (Power power : Board.standard().powers()) {
        assertThat(state.unitCount(Board.standard().index().number(power)))
            .isEqualTo(played.after().units(power).size());
      }
      assertThat(state.unitCount(KernelState.NONE)).isZero();
    }
  }

  @Property(seed = "2")
  void aFingerprintDoesNotDependOnHowThePositionCameAbout(@ForAll long seed) {
    for (Adjudication played : play(seed)) {
      assertThat(fingerprint(played.after()))
          .isEqualTo(fingerprint(played.after().toBuilder().build()));
    }
  }

  @Example
  void everyPartOfAPositionIsInItsFingerprint() {
    Position start = Board.standard().start();
    Phase retreats = new Phase(1901, start.phase().season(), Phase.Kind.RETREAT);
    Unit beaten = Unit.army(Power.GERMANY, "PAR");
    List<Location> both = List.of(Location.of("PIC"), Location.of("GAS"));
    List<Position> positions =
        List.of(
            start,
            start.toBuilder().phase(Phase.fall(1901)).build(),
            start.toBuilder().phase(Phase.spring(1902)).build(),
            start.toBuilder().center(Power.AUSTRIA, Province.of("BEL")).build(),
            start.toBuilder().center(Power.FRANCE, Province.of("BEL")).build(),
            start.toBuilder().unit(Unit.army(Power.AUSTRIA, "BEL")).build(),
            start.toBuilder().unit(Unit.army(Power.FRANCE, "BEL")).build(),
            start.toBuilder().unit(Unit.fleet(Power.FRANCE, "SPA/NC")).build(),
            start.toBuilder().unit(Unit.fleet(Power.FRANCE, "SPA/SC")).build(),
            start.toBuilder().phase(retreats).dislodged(beaten, both).build(),
            start.toBuilder().phase(retreats).dislodged(beaten, both.subList(0, 1)).build(),
            start.toBuilder().phase(retreats).dislodged(beaten, both.subList(1, 2)).build());
    assertThat(positions).map(KernelStateProperties::fingerprint).doesNotHaveDuplicates();
  }

  @Example
  void aStateHoldsMoreDislodgedUnitsThanPlayCouldBring() {
    Board board = Board.standard();
    Position.Builder rout =
        Position.builder(board)
            .phase(new Phase(1901, board.start().phase().season(), Phase.Kind.RETREAT));
    for (Province province : board.provinces()) {
      for (Location at : board.locations(UnitType.ARMY, province)) {
        rout.dislodged(
            new Unit(Power.ITALY, UnitType.ARMY, at), board.neighbors(UnitType.ARMY, at));
      }
    }
    KernelState state = KernelState.of(board.start());
    state.set(rout.build());
    assertThat(state.dislodgedCount()).isGreaterThan(board.provinces().size() / 2);
    assertThat(state.toPosition()).isEqualTo(rout.build());
  }

  @Property(seed = "3", tries = 3)
  void threadsThatAdjudicateAtOnceDoNotDisturbOneAnother(@ForAll long seed) {
    List<Adjudication> phases = play(seed);
    IntStream.range(0, 3_000)
        .parallel()
        .mapToObj(i -> phases.get(i % phases.size()))
        .forEach(
            played -> {
              List<Order> orders = played.givenOrders();
              assertThat(Adjudicator.adjudicate(played.before(), orders)).isEqualTo(played);
            });
  }
}
