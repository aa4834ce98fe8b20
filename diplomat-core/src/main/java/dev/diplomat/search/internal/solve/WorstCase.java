package dev.diplomat.search.internal.solve;

import static dev.diplomat.rules.KernelState.NONE;

/**
 * Counts strengths as a player does, to tell which stakes a plan might lose. Every rival is counted
 * for every option that a {@link Reply} leaves it, all at once, and all doubt goes against us: our
 * own retreats win nothing, and the rivals' convoys never fail. So a stake that is not lost here is
 * safe against any real orders within the reply, and closing an option never loses one.
 *
 * <p>Our units are named by the provinces in which they stand.
 */
final class WorstCase {
  private final Front front;
  private final Stakes stakes;
  private final Reliance reliance;
  private final Placement plan;
  private final Effort effort;
  private Reply reply;

  WorstCase(Front front, Stakes stakes, Effort effort) {
    this.front = front;
    this.stakes = stakes;
    this.effort = effort;
    reliance = new Reliance();
    plan = new Placement(front);
    reply = front.anyReply;
  }

  void setPlan(int[] orders) {
    effort.charge(1 + orders.length / 2);
    plan.set(orders);
  }

  /** The options on which the losses that were last counted rest. */
  Reliance reliance() {
    return reliance;
  }

  /** Which of some stakes might be lost. */
  long lost(Reply against, long among) {
    reply = against;
    reliance.truncate(0);
    effort.charge(Long.bitCount(among));
    long lost = 0;
    for (long left = among; left != 0; left &= left - 1) {
      long stake = Long.lowestOneBit(left);
      int mark = reliance.size();
      if (isLost(stake, stakes.provinces[Long.numberOfTrailingZeros(stake)])) {
        lost |= stake;
      } else {
        reliance.truncate(mark);
      }
    }
    return lost;
  }

  private boolean isLost(long stake, int province) {
    if ((stakes.toOccupy & stake) != 0) {
      return !endsOccupied(province);
    }
    return ((stakes.toVacate & stake) != 0 && !endsFreeOfOurs(province)) || isInvaded(province);
  }

  private long may(int option, long rivals) {
    return reliance.note(option, reply.get(option) & rivals);
  }

  private boolean endsOccupied(int province) {
    return isWon(province) || (remains(province) && !isEntered(province, -1L));
  }

  private boolean endsFreeOfOurs(int province) {
    for (int mover = plan.firstMover[province]; mover != NONE; mover = plan.next[mover]) {
      if (!fails(mover)) {
        return false;
      }
    }
    return !front.isOurs(province) || getsAway(province, front.units.length);
  }

  private boolean isInvaded(int province) {
    long occupant = front.rivalIn[province] & stakes.intruders;
    if (occupant != 0 && isWon(province)) {
      return false;
    }
    return may(Reply.STAY, occupant) != 0
        || isEntered(province, stakes.intruders)
        || isRetreatedTo(province);
  }

  /** Whether our one move into a province beats all rivals there. */
  private boolean isWon(int province) {
    int mover = plan.firstMover[province];
    if (mover == NONE || plan.next[mover] != NONE || !lands(mover)) {
      return false;
    }
    long defender = front.rivalIn[province];
    if (defender != 0
        && may(Reply.NO_RETREAT, defender) == 0
        && force(province, foreignTo(province)) < 2) {
      // It has chosen to retreat, and only we can have dislodged it.
      return true;
    }
    int attack = strength(mover);
    return attack > force(province, -1L) && (defender == 0 || overcomes(mover, attack, province));
  }

  private boolean overcomes(int mover, int attack, int province) {
    long defender = front.rivalIn[province];
    if (attack == 1 && may(Reply.STAY, defender) != 0) {
      return false;
    }
    // Under attack, its only orders that leave it open to support are these two.
    if (attack > 1
        && Long.bitCount(supporters(province, -1L)) + 1 >= attack
        && (may(Reply.IDLE, defender) != 0 || mayStillSupport(defender, mover))) {
      return false;
    }
    return headOn(mover) < attack;
  }

  /** Supports are cut by the attack, but for one against the attacker's own province. */
  private boolean mayStillSupport(long defender, int attacker) {
    if ((plan.attacked & defender) == 0) {
      return may(Reply.STAY, defender) != 0;
    }
    return may(reply.press(attacker), defender & plan.uncutAgainst[attacker]) != 0;
  }

  /** The strength with which the rival that a unit attacks could come the other way. */
  private int headOn(int mover) {
    long defender = front.rivalIn[plan.target[mover]];
    if (plan.goesBySea[mover] || may(reply.press(mover), defender) == 0) {
      return 0;
    }
    return 1 + Long.bitCount(supporters(mover, ~defender));
  }

  /** The rival that a unit attacks, if it could beat that unit head to head. */
  private boolean isBeatenHeadOn(int mover, int resistance) {
    long defender = front.rivalIn[plan.target[mover]];
    return defender != 0 && headOn(mover) > resistance && may(Reply.LEAVE, defender) != 0;
  }

  private boolean getsAway(int unit, int longestChain) {
    int to = plan.target[unit];
    return to != NONE
        && longestChain > 0
        && isWon(to)
        && (!front.isOurs(to) || getsAway(to, longestChain - 1));
  }

  /** Whether we have a unit in a province that stays there unless it is dislodged. */
  private boolean remains(int province) {
    return front.isOurs(province) && (plan.target[province] == NONE || fails(province));
  }

  private boolean fails(int mover) {
    int to = plan.target[mover];
    boolean crowded = plan.firstMover[to] != mover || plan.next[mover] != NONE;
    if (!crowded && (front.rivalIn[to] == 0 || plan.firstSupporter[mover] != NONE)) {
      return false;
    }
    // A rival may support our move, to get the unit out of its way.
    int most = 1 + plan.supportCount(mover) + Long.bitCount(supporters(to, -1L));
    return keptOut(to, mover) >= most
        || (most == 1 && front.rivalIn[to] != 0 && may(Reply.LEAVE, front.rivalIn[to]) == 0);
  }

  private boolean isEntered(int province, long intruders) {
    if ((front.rivalsNear(province) & intruders & ~front.rivalIn[province]) == 0) {
      return false;
    }
    boolean ours = front.isOurs(province);
    int to = ours ? plan.target[province] : NONE;
    if (ours && to == NONE) {
      return entry(province, intruders, 0) > strength(province);
    }
    int blocking = keptOut(province, NONE);
    long opposite = to == NONE || plan.goesBySea[province] ? 0 : front.rivalIn[to];
    int entry = entry(province, intruders, opposite);
    if (entry > blocking && (entry > 1 || !remains(province))) {
      return true;
    }
    if (opposite == 0) {
      return false;
    }
    // The rival that our unit attacks may come head to head, or else support another.
    if ((opposite & intruders) != 0
        && isBeatenHeadOn(province, Math.max(blocking, strength(province)))) {
      return true;
    }
    return entry > 0
        && entry + 1 > blocking
        && may(reply.press(province), opposite & plan.uncutAgainst[province]) != 0
        && may(Reply.STAY, opposite) != 0
        && !isWon(to);
  }

  /** The greatest strength of an intruder that gets into a province, leaving one rival aside. */
  private int entry(int province, long intruders, long aside) {
    long walkers = may(reply.press(province), ~aside);
    long landers = landers(province, -1L);
    long movers = may(Reply.LEAVE, (walkers | landers) & intruders);
    if (movers == 0) {
      return 0;
    }
    long supporters = walkers & plan.uncut(province);
    return Long.bitCount(supporters) + ((movers & (landers | ~supporters)) != 0 ? 1 : 0);
  }

  private boolean isRetreatedTo(int province) {
    long near = reply.get(reply.retreat(province)) & stakes.intruders;
    for (; near != 0; near &= near - 1) {
      long rival = Long.lowestOneBit(near);
      int mark = reliance.size();
      if (isDislodged(front.provinceOf(rival), province) && may(Reply.STAY, rival) != 0) {
        may(reply.retreat(province), rival);
        // A move of ours either gets in or makes a standoff, which bars retreats.
        return keptOut(province, NONE) == 0 && !remains(province);
      }
      reliance.truncate(mark);
    }
    return false;
  }

  /** Whether the rival in a province could be dislodged, by an attack that leaves a refuge open. */
  private boolean isDislodged(int province, int refuge) {
    long foreign = foreignTo(province);
    for (int mover = plan.firstMover[province]; mover != NONE; mover = plan.next[mover]) {
      if ((mover != refuge || plan.goesBySea[mover])
          && (plan.firstSupporter[mover] != NONE || supporters(province, foreign) != 0)) {
        return true;
      }
    }
    return force(province, foreign) >= 2;
  }

  private long foreignTo(int province) {
    return ~front.rivalsOf[front.state.occupant(province)];
  }

  /** The least strength with which our moves, but for one, keep others out of a province. */
  private int keptOut(int province, int except) {
    int most = 0;
    for (int mover = plan.firstMover[province]; mover != NONE; mover = plan.next[mover]) {
      if (mover != except && lands(mover)) {
        int strength = strength(mover);
        most = strength > most && !isBeatenHeadOn(mover, strength) ? strength : most;
      }
    }
    return most;
  }

  /** Whether a move needs no fleet that could be dislodged. */
  private boolean lands(int mover) {
    for (int fleet = plan.firstCarrier[mover]; fleet != NONE; fleet = plan.next[fleet]) {
      if (force(fleet, -1L) > strength(fleet)) {
        return false;
      }
    }
    return true;
  }

  /** One, and the supports that cannot be cut. */
  private int strength(int unit) {
    long against = plan.target[unit] == NONE ? 0 : front.rivalIn[plan.target[unit]];
    int strength = 1;
    for (int helper = plan.firstSupporter[unit]; helper != NONE; helper = plan.next[helper]) {
      strength += may(reply.press(helper), ~against) == 0 && landers(helper, -1L) == 0 ? 1 : 0;
    }
    return strength;
  }

  /** The greatest strength of a move into a province by some of the rivals. */
  private int force(int province, long rivals) {
    long walkers = may(reply.press(province), rivals);
    long supporters = walkers & plan.uncut(province);
    boolean anotherMoves = walkers != supporters || landers(province, rivals) != 0;
    return Long.bitCount(supporters) + (anotherMoves ? 1 : 0);
  }

  private long supporters(int province, long rivals) {
    return may(reply.press(province), rivals & plan.uncut(province));
  }

  private long landers(int province, long rivals) {
    int landing = reply.landing(province);
    return (reply.get(landing) & rivals) != 0 && may(Reply.IDLE, front.ferries[province]) != 0
        ? may(landing, rivals)
        : 0;
  }
}
