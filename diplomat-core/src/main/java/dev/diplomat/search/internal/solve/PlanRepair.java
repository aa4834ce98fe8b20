package dev.diplomat.search.internal.solve;

import com.google.common.primitives.Ints;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.PackedOrder;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.internal.board.Geography;
import dev.diplomat.search.internal.board.Restrictions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Solves one move. It finds the reply that defeats a plan, tries each change that bears on what was
 * lost, and goes on from the most promising plan so far. So it ends with few changes, and units
 * that have no part in the aim keep their orders.
 */
final class PlanRepair {
  /** Replies that defeated earlier plans are tried first, which is cheaper than a search. */
  private static final int REPLIES_KEPT = 6;

  // Plans are tried by rising cost: that of their changes, and of the provinces that they fall
  // short by.
  private static final int SUPPORT_COST = 3;
  private static final int MOVE_COST = 4;
  private static final int PROVINCE_COST = 4;

  /** What setting up a front costs, in steps. */
  private static final int SETUP = 48;

  /** A plan, with the units whose orders were changed on the way to it, and may not be again. */
  private static final class Candidate {
    final int[] plan;
    final long settled;
    final int changes;
    final int cost;
    final int number;

    Candidate(int[] plan, long settled, int changes, int cost, int number) {
      this.plan = plan;
      this.settled = settled;
      this.changes = changes;
      this.cost = cost;
      this.number = number;
    }
  }

  private final Front front;
  private final Changes changes;
  private final Stakes stakes;
  private final WorstCase worstCase;
  private final ReplySearch replies;
  private final Effort effort;
  private final int[] required;
  private final List<Reply> kept = new ArrayList<>();
  private final Set<Long> seen = new HashSet<>();
  private final PriorityQueue<Candidate> queue =
      new PriorityQueue<>(
          Comparator.<Candidate>comparingInt(it -> it.cost).thenComparingInt(it -> it.number));

  PlanRepair(
      Geography geography, KernelState state, Aim aim, Restrictions restrictions, Effort effort) {
    effort.charge(SETUP);
    this.effort = effort;
    required = restrictions.required;
    front = new Front(geography, state, aim);
    changes = new Changes(front, restrictions);
    stakes = new Stakes(front, changes::isInReach);
    worstCase = new WorstCase(front, stakes, effort);
    replies = new ReplySearch(front, stakes, worstCase, effort);
  }

  int[] allHold() {
    return Arrays.stream(front.units).map(PackedOrder::hold).toArray();
  }

  /** Some orders as a whole plan, in which those that help no unit of ours have become holds. */
  int[] planOf(int[] orders) {
    return changes.apply(allHold(), orders);
  }

  /** Whether an order is for a unit that idles in a plan, and keeps clear of the stakes' fights. */
  boolean isAside(int order, int[] plan) {
    int unit = PackedOrder.province(order);
    int to = PackedOrder.isMove(order) ? PackedOrder.target(order) : unit;
    return Ints.contains(plan, PackedOrder.hold(unit))
        && !(stakes.includes(unit) && front.rivalsNear(unit) != 0)
        && Arrays.stream(plan)
            .filter(other -> PackedOrder.kind(other) != PackedOrder.Kind.HOLD)
            .noneMatch(
                other ->
                    PackedOrder.target(other) == unit
                        || PackedOrder.target(other) == to
                        || PackedOrder.province(other) == to);
  }

  /** Whether any reply could make the aim fail, even against the worst of plans. */
  boolean isInDoubt() {
    return stakes.shortfall(stakes.all) > 0;
  }

  /** Orders that help a foreign unit, or that do not go together, are never called sure. */
  boolean isSureAsGiven(int[] orders) {
    int[] plan = planOf(orders);
    if (stakes.isHopeless() || !Arrays.stream(orders).allMatch(it -> Ints.contains(plan, it))) {
      return false;
    }
    worstCase.setPlan(plan);
    return replies.proves();
  }

  /** The rivals' orders that could go into a reply which defeats a plan; null if none is found. */
  @Nullable IntPredicate dangerousOrders(int[] orders) {
    worstCase.setPlan(planOf(orders));
    Reply reply = replies.proves() ? null : replies.refutation();
    return reply == null
        ? null
        : order -> reply.admits(order, front.rivalIn[PackedOrder.province(order)]);
  }

  /** A sure plan that is close to one of some others, the first for choice; or null. */
  int @Nullable [] repair(List<int[]> starts) {
    if (stakes.isHopeless()) {
      return null;
    }
    for (int i = 0; i < starts.size(); i++) {
      if (obeys(starts.get(i))) {
        offer(starts.get(i), changes.unitsOf(required), Math.min(i, 1), front.anyReply);
      }
    }
    while (!queue.isEmpty() && effort.remains()) {
      Candidate candidate = queue.remove();
      worstCase.setPlan(candidate.plan);
      Reply reply = keptRefutation();
      if (reply == null) {
        if (replies.proves()) {
          return candidate.plan;
        }
        reply = replies.refutation();
      }
      if (reply != null) {
        keep(reply);
        expand(candidate, reply);
      }
    }
    return null;
  }

  private @Nullable Reply keptRefutation() {
    for (Reply reply : kept) {
      if (stakes.shortfall(worstCase.lost(reply, stakes.all)) > 0) {
        return reply;
      }
    }
    return null;
  }

  private void keep(Reply reply) {
    if (!kept.remove(reply) && kept.size() == REPLIES_KEPT) {
      kept.remove(REPLIES_KEPT - 1);
    }
    kept.add(0, reply);
  }

  private void expand(Candidate parent, Reply reply) {
    long lost = stakes.decisive(worstCase.lost(reply, stakes.all));
    worstCase.lost(reply, lost);
    BitSet around = involved(parent.plan, reply);
    List<int[]> offers = new ArrayList<>();
    for (long left = lost; left != 0; left &= left - 1) {
      long stake = Long.lowestOneBit(left);
      int province = stakes.provinces[Long.numberOfTrailingZeros(stake)];
      changes.at(province, parent.plan, (stakes.toOccupy & stake) == 0, offers::add);
      if ((stakes.toVacate & stake) != 0) {
        changes.awayFrom(province, parent.plan, offers::add);
      }
      around.clear(province);
      for (int order : parent.plan) {
        if (PackedOrder.isMove(order) && PackedOrder.province(order) == province) {
          // If the unit that left is bounced by one of ours, it guards both places.
          around.set(PackedOrder.target(order));
        }
      }
    }
    around.stream().forEach(province -> changes.at(province, parent.plan, true, offers::add));
    for (int[] orders : offers) {
      long units = changes.unitsOf(orders);
      if ((units & parent.settled) == 0 || keepsSettled(parent, orders)) {
        effort.charge(2 + parent.plan.length / 2);
        int[] plan = changes.apply(parent.plan, orders);
        if (obeys(plan)) {
          int size = Arrays.stream(orders).anyMatch(PackedOrder::isMove) ? MOVE_COST : SUPPORT_COST;
          offer(plan, parent.settled | units, parent.changes + size, reply);
        }
      }
    }
  }

  /** A settled unit may still change its part in the fight for the same province. */
  private boolean keepsSettled(Candidate parent, int[] orders) {
    for (int order : orders) {
      long unit = changes.unitsOf(new int[] {order});
      int present = parent.plan[Long.numberOfTrailingZeros(unit)];
      if ((unit & parent.settled) != 0
          && (PackedOrder.kind(present) == PackedOrder.Kind.CONVOY
              || (PackedOrder.kind(present) == PackedOrder.Kind.HOLD
                  ? PackedOrder.isMove(order)
                  : PackedOrder.target(present) != PackedOrder.target(order)))) {
        return false;
      }
    }
    return true;
  }

  /** Where the rivals that the losses rest on stand, and where they meet our moves and convoys. */
  private BitSet involved(int[] plan, Reply reply) {
    BitSet supporting = new BitSet();
    for (int order : plan) {
      supporting.set(PackedOrder.province(order), PackedOrder.isSupport(order));
    }
    BitSet provinces = new BitSet();
    Reliance reliance = worstCase.reliance();
    for (int entry = 0; entry < reliance.size(); entry++) {
      int province = reply.provinceOf(reliance.option(entry));
      // Nothing can be done about a unit that cuts a support.
      if (province < 0 || !supporting.get(province)) {
        if (province >= 0) {
          provinces.set(province);
        }
        for (long rivals = reliance.rivals(entry); rivals != 0; rivals &= rivals - 1) {
          provinces.set(front.provinceOf(rivals));
        }
      }
    }
    return provinces;
  }

  private boolean obeys(int[] plan) {
    for (int order : required) {
      if (!Ints.contains(plan, order)) {
        return false;
      }
    }
    return changes.leavesFriends(plan);
  }

  private void offer(int[] plan, long settled, int changeCount, Reply reply) {
    long hash = 0;
    for (int order : plan) {
      hash = SplitMix64.mix(hash, order);
    }
    if (seen.add(hash)) {
      worstCase.setPlan(plan);
      long atRisk = worstCase.lost(front.anyReply, stakes.all);
      int cost =
          changeCount
              + PROVINCE_COST
                  * (stakes.shortfall(atRisk) + stakes.shortfall(worstCase.lost(reply, atRisk)));
      queue.add(new Candidate(plan, settled, changeCount, cost, seen.size()));
    }
  }
}
