package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

import java.util.Arrays;

/** Lists the legal orders of a state. It must agree with {@link Legality}. */
final class OrderGenerator {
  private static final int[] NOWHERE = {};

  private final BoardIndex index;
  private final ConvoyRoutes routes;

  /** By province: the units, of the powers asked about, that could support into it. */
  private final short[][] supporters;

  private final int[] supporterCounts;
  private int[] out = NOWHERE;
  private int count;
  private int power;

  OrderGenerator(BoardIndex index, ConvoyRoutes routes) {
    this.index = index;
    this.routes = routes;
    supporters = new short[index.size][];
    Arrays.setAll(supporters, province -> new short[index.touching[province].length]);
    supporterCounts = new int[index.size];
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
    Arrays.fill(supporterCounts, 0);
    for (int province = 0; province < index.size; province++) {
      if (state.pieces[province] != NONE && isWanted(state.occupant(province))) {
        int node = state.unitNode(province);
        add(PackedOrder.hold(province));
        for (int to : index.steps[node]) {
          add(PackedOrder.move(province, to));
        }
        for (int to : index.stepProvinces[node]) {
          supporters[to][supporterCounts[to]++] = (short) province;
        }
      }
    }
    for (int province = 0; province < index.size; province++) {
      if (state.pieces[province] != NONE) {
        int node = state.unitNode(province);
        supportsFor(province, node);
        if (!index.isFleet(node) && index.ferries[province].length > 0) {
          convoysFor(state, province, node);
        }
      }
    }
  }

  private void supportsFor(int subject, int node) {
    addSupports(PackedOrder.SUPPORT_HOLD, subject, Nodes.of(subject, 0));
    for (int to : index.stepProvinces[node]) {
      addSupports(PackedOrder.SUPPORT_MOVE, subject, Nodes.of(to, 0));
    }
    if (index.isFleet(node)) {
      for (int to : index.steps[node]) {
        if (Nodes.slot(to) >= Nodes.FIRST_COAST) {
          addSupports(PackedOrder.SUPPORT_MOVE, subject, to);
        }
      }
    }
  }

  private void addSupports(int code, int subject, int to) {
    short[] able = supporters[Nodes.province(to)];
    for (int i = supporterCounts[Nodes.province(to)] - 1; i >= 0; i--) {
      if (able[i] != subject) {
        add(PackedOrder.pack(code, able[i], subject, to));
      }
    }
  }

  private void convoysFor(KernelState state, int army, int node) {
    routes.explore(state, army);
    for (int i = 0; i < routes.landingCount(); i++) {
      int to = routes.landing(i);
      if (isWanted(state.occupant(army))) {
        add(PackedOrder.moveByConvoy(army, to));
      }
      for (int fleet = routes.nextUseful(to, 0);
          fleet != NONE;
          fleet = routes.nextUseful(to, fleet + 1)) {
        if (isWanted(state.occupant(fleet))) {
          add(PackedOrder.convoy(fleet, army, to));
        }
      }
      if (!index.reaches(node, to)) {
        supportsForLanding(state, army, to);
      }
    }
  }

  private void supportsForLanding(KernelState state, int army, int to) {
    for (int i = 0; i < supporterCounts[to]; i++) {
      int supporter = supporters[to][i];
      // A fleet cannot both carry the army and support it (DATC 6.D.31).
      if (!routes.isNeeded(state, army, supporter, to)) {
        add(PackedOrder.supportMove(supporter, army, to));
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
