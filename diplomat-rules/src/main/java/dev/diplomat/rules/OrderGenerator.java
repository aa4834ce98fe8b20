package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

import java.util.Arrays;

/** Lists the legal orders of a state. It must agree with {@link Legality}. */
final class OrderGenerator {
  private static final int[] NOWHERE = {};

  private final BoardIndex index;
  private final ConvoyRoutes routes;

  /** A row for each province: the units that could move, and so support, into it. */
  private final int[] reachers;

  private final int mostReachers;
  private final int[] reacherCounts;
  private final int[] units;

  /** By province: whether its unit is of a power asked about. */
  private final boolean[] wanted;

  private int[] out = NOWHERE;
  private int count;
  private int power;

  OrderGenerator(BoardIndex index, ConvoyRoutes routes) {
    this.index = index;
    this.routes = routes;
    mostReachers =
        Arrays.stream(index.touching).mapToInt(neighbors -> neighbors.length).max().orElse(0);
    reachers = new int[index.size * mostReachers];
    reacherCounts = new int[index.size];
    units = new int[index.size + 1];
    wanted = new boolean[index.size];
  }

  int[] all(KernelState state, int power) {
    int[] orders = new int[generate(state, power, NOWHERE)];
    generate(state, power, orders);
    return orders;
  }

  /**
   * Writes the orders of one power, or of all for none, as far as they fit; returns how many there
   * are.
   */
  int generate(KernelState state, int power, int[] out) {
    this.out = out;
    this.power = power;
    count = 0;
    if (state.kind == Phase.Kind.MOVEMENT) {
      movement(state);
    } else if (state.kind == Phase.Kind.RETREAT) {
      retreats(state);
    } else if (state.winner == NONE) {
      adjustments(state);
    }
    this.out = NOWHERE;
    return count;
  }

  private boolean isWanted(int owner) {
    return power == NONE || owner == power;
  }

  private void add(int order) {
    if (count < out.length) {
      out[count] = order;
    }
    count++;
  }

  private void movement(KernelState state) {
    Arrays.fill(reacherCounts, 0);
    int unitCount = state.listUnits(units);
    for (int i = 0; i < unitCount; i++) {
      int node = state.unitNode(units[i]);
      wanted[units[i]] = isWanted(state.occupant(units[i]));
      if (wanted[units[i]]) {
        addAll(index.holdsAndMoves[node]);
      }
      for (int to : index.stepProvinces[node]) {
        reachers[to * mostReachers + reacherCounts[to]++] = units[i];
      }
    }
    for (int province = 0; province < index.size; province++) {
      supportsOfMovesInto(province);
    }
    for (int i = 0; i < unitCount; i++) {
      int node = state.unitNode(units[i]);
      addSupports(PackedOrder.SUPPORT_HOLD, units[i], Nodes.of(units[i], 0));
      for (int coast : index.namedCoasts[node]) {
        addSupports(PackedOrder.SUPPORT_MOVE, units[i], coast);
      }
      if (!index.isFleet(node) && routes.canEmbark(state, units[i])) {
        convoysFor(state, units[i], node);
      }
    }
  }

  private void addAll(int[] orders) {
    if (count < out.length) {
      System.arraycopy(orders, 0, out, count, Math.min(orders.length, out.length - count));
    }
    count += orders.length;
  }

  /** Of any two units that reach a province, either may support the other into it. */
  private void supportsOfMovesInto(int province) {
    int first = province * mostReachers;
    int pairs = reacherCounts[province] * (reacherCounts[province] - 1) / 2;
    int later = 1;
    int earlier = 0;
    // One loop over the pairs: the end of each inner loop would be mispredicted.
    for (int pair = 0; pair < pairs; pair++) {
      int one = reachers[first + later];
      int other = reachers[first + earlier];
      addIfWanted(PackedOrder.supportMove(one, other, province));
      addIfWanted(PackedOrder.supportMove(other, one, province));
      int goesOn = (++earlier - later) >> 31;
      earlier &= goesOn;
      later += 1 + goesOn;
    }
  }

  private void addIfWanted(int order) {
    if (power == NONE || wanted[PackedOrder.province(order)]) {
      add(order);
    }
  }

  private void addSupports(int code, int subject, int to) {
    int first = Nodes.province(to) * mostReachers;
    for (int i = first + reacherCounts[Nodes.province(to)] - 1; i >= first; i--) {
      if (reachers[i] != subject) {
        addIfWanted(PackedOrder.pack(code, reachers[i], subject, to));
      }
    }
  }

  private void convoysFor(KernelState state, int army, int node) {
    routes.explore(state, army);
    for (int i = 0; i < routes.landingCount(); i++) {
      int to = routes.landing(i);
      addIfWanted(PackedOrder.moveByConvoy(army, to));
      for (int fleet = routes.nextUseful(to, 0);
          fleet != NONE;
          fleet = routes.nextUseful(to, fleet + 1)) {
        addIfWanted(PackedOrder.convoy(fleet, army, to));
      }
      if (!index.reaches(node, to)) {
        supportsForLanding(state, army, to);
      }
    }
  }

  private void supportsForLanding(KernelState state, int army, int to) {
    for (int i = 0; i < reacherCounts[to]; i++) {
      int supporter = reachers[to * mostReachers + i];
      // A fleet cannot both carry the army and support it (DATC 6.D.31).
      if (!routes.isNeeded(state, army, supporter, to)) {
        addIfWanted(PackedOrder.supportMove(supporter, army, to));
      }
    }
  }

  private void retreats(KernelState state) {
    for (int i = 0; i < state.dislodgedCount; i++) {
      if (isWanted(state.dislodgedPower(i))) {
        int province = Nodes.province(state.dislodgedNode(i));
        add(PackedOrder.disband(province));
        for (int to : index.steps[state.dislodgedNode(i)]) {
          if (state.mayRetreat(i, Nodes.province(to))) {
            add(PackedOrder.retreat(province, to));
          }
        }
      }
    }
  }

  private void adjustments(KernelState state) {
    for (int owner = 0; owner < index.powerCount(); owner++) {
      int due = isWanted(owner) ? state.adjustment(owner) : 0;
      for (int province = 0; due != 0 && province < index.size; province++) {
        if (due < 0 && state.occupant(province) == owner) {
          add(PackedOrder.disband(province));
        } else if (due > 0 && state.mayBuildIn(owner, province)) {
          for (int node : index.nodesIn[province]) {
            add(PackedOrder.build(node));
          }
        }
      }
      if (due > 0) {
        add(PackedOrder.waive(owner));
      }
    }
  }
}
