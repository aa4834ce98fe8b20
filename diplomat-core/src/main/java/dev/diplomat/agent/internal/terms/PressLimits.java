package dev.diplomat.agent.internal.terms;

import dev.diplomat.language.Body;
import dev.diplomat.language.Daide;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.player.PressLevel;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;

/** What the game's press level lets a power say in one call. */
public final class PressLimits {
  /** Leaves a message's header room beside its body, at three bytes a character. */
  private static final int LONGEST_BODY = Body.MAX_BYTES / 4;

  /** The DAIDE level that brings exact orders. */
  private static final int ORDERS_LEVEL = 20;

  private final Turn turn;
  private final PressLevel press;
  private final Optional<Daide> daide;

  /** The level is the turn's own, or none where the call gives no chance to write. */
  public PressLimits(Turn turn, PressLevel press) {
    this.turn = turn;
    this.press = press;
    boolean restricted = press.daideLevel().orElse(0) > 0;
    this.daide = restricted ? Optional.of(Daide.of(turn.board())) : Optional.empty();
  }

  /** Whether anything can be written. */
  public boolean isOpen() {
    return press.allowsTalk();
  }

  /** Whether a suggestion made now can still get an answer. A lone round's come next season. */
  public boolean canBeAnswered() {
    return isOpen() && (turn.roundsLeft() > 0 || turn.round() == 1);
  }

  /** Whether all must be said in DAIDE, which quotes what it answers and has no weak yes. */
  public boolean isDaide() {
    return daide.isPresent();
  }

  public boolean canPromiseOrders() {
    return press.daideLevel().orElse(ORDERS_LEVEL) >= ORDERS_LEVEL;
  }

  /** Whether a body could be sent, once it is {@linkplain #adapted adapted}. */
  public boolean canSay(Body body) {
    return allows(adapted(body));
  }

  /** A body in the form that the press level needs. */
  public Body adapted(Body body) {
    return daide.isPresent() ? Daide.adapt(body, turn.position()) : body;
  }

  /** A deal as the level's speakers mean it: in DAIDE, units also leave a zone. */
  public Term meant(Term deal, List<Order> preferred) {
    return isDaide() ? DaideZones.withExits(deal, turn.position(), turn.power(), preferred) : deal;
  }

  /** Whether a body can be sent as it stands. */
  public boolean allows(Body body) {
    int level = press.daideLevel().orElse(0);
    return isOpen()
        && body.toString().length() <= LONGEST_BODY
        && daide.map(it -> it.levelOf(body).orElse(Integer.MAX_VALUE) <= level).orElse(true);
  }

  /** A deal, and then what is left of it for a level without alliances or joined terms. */
  public static List<Term> forms(Term deal, Power partner) {
    Term first = deal.parts().get(0);
    if (deal instanceof Term.Cooperation alliance) {
      return List.of(deal, Terms.nonAggression(alliance.parties().toArray(Power[]::new)));
    } else if (first instanceof Term.Perform help
        && help.order().power().equals(partner)
        && PromiseOrders.spelledOut(help.order()).equals(deal)) {
      // We can still ask for a support, though we cannot offer one.
      return List.of(deal, first);
    }
    return List.of(deal);
  }
}
