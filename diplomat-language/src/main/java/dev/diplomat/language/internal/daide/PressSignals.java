package dev.diplomat.language.internal.daide;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.Sets;
import dev.diplomat.language.Body;
import dev.diplomat.language.Conversation;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.language.internal.text.SyntaxError;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What DAIDE press means beyond its tree: what HUH and TRY tell of a peer, what CCL takes back, and
 * that units leave a DMZ. The trees keep the first three opaque.
 */
public final class PressSignals {
  /** Stands among the keywords for free text, and for what only free text can say. */
  private static final String TEXT = "TEXT";

  private final PressCodec codec;

  public PressSignals(Board board) {
    codec = new PressCodec(new Notation(board), Keywords.FREE_TEXT);
  }

  /** Whether a body is a HUH or a TRY, which needs no answer. */
  public static boolean isComplaint(Body body) {
    return signal(body, "HUH").or(() -> signal(body, "TRY")).isPresent();
  }

  /** Whether a body is a CCL. */
  public static boolean isWithdrawal(Body body) {
    return signal(body, "CCL").isPresent();
  }

  /** What is known of a peer once it has sent this. */
  public Fluency after(Fluency before, Body sent) {
    return signal(sent, "TRY")
        .map(list -> before.listing(keywords(list)))
        .or(() -> signal(sent, "HUH").map(press -> before.refusing(culprit(press, before))))
        .orElseGet(
            () ->
                signal(sent, "BWX").isPresent()
                    ? before
                    : before.knowing(keywords(sent).orElse(Set.of(TEXT))));
  }

  /**
   * Whether a body is worth sending to a peer. One that has no DAIDE form is, only if the peer has
   * written free text. A plain yes or no always is.
   */
  public boolean canRead(Fluency peer, Body body) {
    return keywords(body)
        .map(words -> body instanceof Body.Answer || words.stream().allMatch(peer::reads))
        .orElseGet(() -> peer.known().contains(TEXT));
  }

  /** The press of ours that a HUH quotes, if it can be read. It will get no other answer. */
  public Optional<Body> notUnderstood(Body body) {
    return signal(body, "HUH").map(PressSignals::complainedOf).flatMap(this::read);
  }

  /** The proposal, or the yes to one, that a CCL takes back. It ends nothing already agreed. */
  public Optional<Body> withdrawn(Body body) {
    return signal(body, "CCL").flatMap(this::read);
  }

  /**
   * A deal as DAIDE means it in a position: a power that stands in a province that it is to keep
   * out of also leaves it now, unless the deal gives that unit an order.
   */
  public static Term withLeaving(Term deal, Position position) {
    List<Term> parts = new ArrayList<>(deal.parts());
    for (Term part : deal.parts()) {
      if (part instanceof Term.KeepOut zone && isInForce(zone.time(), position.phase())) {
        position.units().stream()
            .filter(
                unit ->
                    zone.powers().contains(unit.power())
                        && zone.provinces().contains(unit.province()))
            .filter(unit -> deal.parts().stream().noneMatch(other -> orders(other, unit)))
            .forEach(unit -> parts.add(Terms.not(Terms.defend(unit.power(), unit.province()))));
      }
    }
    return Terms.allOf(parts);
  }

  private static boolean isInForce(Time time, Phase now) {
    return !time.equals(Time.THIS_WINTER)
        && !time.isOver(now)
        && time.first().filter(first -> first.compareTo(now) > 0).isEmpty();
  }

  private static boolean orders(Term term, Unit unit) {
    return term instanceof Term.Perform perform
        && perform.order() instanceof Order.ForUnit order
        && order.unit().province().equals(unit.province());
  }

  /** What a HUH quotes, without its ERR, and without the FRM that some bots quote too. */
  public static Expr complainedOf(Expr quoted) {
    Expr press = withoutMark(quoted);
    return press.head().equals("FRM") && press.size() == 4 ? press.get(3) : press;
  }

  /** The word or string after the ERR of a HUH. */
  public static Optional<Expr> marked(Expr quoted) {
    return quoted.leaves().dropWhile(leaf -> !isMark(leaf)).skip(1).findFirst();
  }

  private static Expr withoutMark(Expr expr) {
    return expr.isGroup()
        ? expr.replacedBy(
            expr.items().stream()
                .filter(item -> !isMark(item))
                .map(PressSignals::withoutMark)
                .toList())
        : expr;
  }

  private static boolean isMark(Expr expr) {
    return expr.kind() == Expr.Kind.WORD && expr.text().equals("ERR");
  }

  /**
   * Many bots put ERR before the whole message, so unless it marks an arrangement, the keyword of
   * the highest level is blamed.
   */
  private static Set<String> culprit(Expr quoted, Fluency peer) {
    Optional<String> blamed =
        marked(quoted)
            .map(Expr::text)
            .filter(Keywords.ARRANGEMENTS::containsKey)
            .or(
                () ->
                    Sets.difference(keywords(complainedOf(quoted)), peer.known()).stream()
                        .max(Comparator.comparingInt(PressSignals::difficulty)));
    return blamed.map(Set::of).orElse(Set.of());
  }

  /** Within a level, a plain proposal is the easiest, and then peace. */
  private static int difficulty(String keyword) {
    return switch (keyword) {
      case "PRP", "YES", "REJ" -> 0;
      case "PCE" -> 1;
      default ->
          Keywords.ARRANGEMENTS.getOrDefault(
              keyword, Keywords.MESSAGES.getOrDefault(keyword, Keywords.FREE_TEXT));
    };
  }

  private Optional<Set<String>> keywords(Body body) {
    if (Conversation.words(body).isPresent()) {
      return Optional.of(Set.of(TEXT));
    }
    try {
      return Optional.of(keywords(PressCodec.parse(codec.write(body))));
    } catch (MissingForm e) {
      return Optional.empty();
    }
  }

  private static Set<String> keywords(Expr press) {
    return press
        .leaves()
        .map(leaf -> leaf.kind() == Expr.Kind.STRING ? TEXT : leaf.text())
        .filter(word -> word.equals(TEXT) || Keywords.opensPress(word))
        .collect(toImmutableSet());
  }

  private Optional<Body> read(Expr press) {
    try {
      return Optional.of(codec.read(press));
    } catch (SyntaxError e) {
      return Optional.empty();
    }
  }

  /** What stands in the brackets of an opaque message that opens with a keyword. */
  private static Optional<Expr> signal(Body body, String keyword) {
    if (body instanceof Body.Declaration said
        && said.term() instanceof Term.Opaque opaque
        && opaque.daide().startsWith(keyword)) {
      try {
        return Optional.of(PressCodec.parse(opaque.daide()).sized(2).group(1));
      } catch (SyntaxError e) {
        return Optional.empty();
      }
    }
    return Optional.empty();
  }
}
