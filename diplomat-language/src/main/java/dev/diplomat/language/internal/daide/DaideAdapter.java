package dev.diplomat.language.internal.daide;

import dev.diplomat.language.Body;
import dev.diplomat.language.Daide;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Time;
import dev.diplomat.language.internal.tree.Trees;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.List;

/** The changes that {@link Daide#adapt} makes. */
public final class DaideAdapter {
  private final Position position;

  public DaideAdapter(Position position) {
    this.position = position;
  }

  public Body body(Body body) {
    if (body instanceof Body.Suggestion suggestion) {
      return new Body.Suggestion(term(suggestion.term()), suggestion.strength());
    } else if (body instanceof Body.Question question) {
      return new Body.Question(question.kind(), term(question.term()));
    } else if (body instanceof Body.Declaration declaration) {
      boolean weak = declaration.strength() == Strength.WEAK;
      return new Body.Declaration(term(declaration.term()), weak ? Strength.WEAK : Strength.NORMAL);
    }
    Body.Answer answer = (Body.Answer) body;
    // A weak yes agrees to nothing, so it must not become a plain one.
    boolean weakYes = answer.positive() && answer.strength() == Strength.WEAK;
    answer = weakYes ? answer : answer.withStrength(Strength.NORMAL);
    return answer.to() instanceof Body.Quoted quoted ? answer.quoting(body(quoted.body())) : answer;
  }

  private Term term(Term term) {
    if (term instanceof Term.If t) {
      return new Term.If(term(t.condition()), term(t.then()), t.otherwise().map(this::term));
    } else if (term instanceof Term.Said said) {
      return new Term.Said(said.speaker(), said.listeners(), body(said.body()));
    }
    return Trees.mapTimed(term, this::timed);
  }

  private Term timed(Term.Timed term) {
    Phase now = position.phase();
    Time time = term.time();
    if (time.first().isEmpty() && time.last().isPresent() && !time.isOver(now)) {
      time = Time.between(now, time.last().get());
    }
    if (!(term instanceof Term.Perform perform)) {
      return term.during(time.equals(Time.NOW) ? Time.in(now) : time);
    }
    Order order = perform.order();
    List<Province> route = perform.route();
    if (order instanceof Order.SupportMove s) {
      order = Order.supportMove(s.unit(), s.supported(), Location.of(s.to().province()));
    } else if (order instanceof Order.Move move && route.isEmpty() && goesByWater(move)) {
      route = route(move.unit(), move.to().province());
      order = route.isEmpty() ? move : Order.moveByConvoy(move.unit(), move.to().province());
    } else if (order instanceof Order.Disband
        && time.equals(Time.NOW)
        && now.kind() == Phase.Kind.ADJUSTMENT) {
      time = Time.THIS_WINTER;
    }
    return new Term.Perform(order, route, time);
  }

  private boolean goesByWater(Order.Move move) {
    Location from = move.unit().location();
    return move.unit().type() == UnitType.ARMY
        && position.board().contains(from.province())
        && (move.viaConvoy()
            || !position.board().neighbors(UnitType.ARMY, from).contains(move.to()));
  }

  /** The shortest chain of fleets that could convoy the army; empty if there is none. */
  private List<Province> route(Unit army, Province to) {
    return position.board().contains(to) && position.isLegal(Order.moveByConvoy(army, to))
        ? DaideOrder.route(army, to, position, position::isLegal)
        : List.of();
  }
}
