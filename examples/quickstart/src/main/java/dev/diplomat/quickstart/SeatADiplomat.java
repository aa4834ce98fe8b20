package dev.diplomat.quickstart;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;

import dev.diplomat.player.Briefing;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.session.Letter;
import dev.diplomat.session.Mail;
import dev.diplomat.session.Receipt;
import dev.diplomat.session.Session;
import java.util.List;

/** Seats a Diplomat in a game that another application hosts. */
public final class SeatADiplomat {
  private SeatADiplomat() {}

  /** Plays France for a spring, keeping nothing between two requests but one text. */
  public static void main(String[] args) {
    Position start = Board.standard().start();
    Session france = Session.builder("diplomat", FRANCE).seed(7).start(start);
    List<Letter> replies = france.receive(ENGLAND, "DMZ the channel?");
    replies.forEach(letter -> System.out.println(letter.text()));
    String stored = france.save(); // Everything, as one line of text.

    Session later = Session.load(stored);
    List<Order> orders = later.orders();
    Position next = Adjudicator.adjudicate(start, orders).after(); // Or your own engine's word.
    later.played(orders, next);
    System.out.println(later.why(Phase.of("S1901M")));

    goOn(later);
  }

  private static void goOn(Session france) {
    Mail mail = Mail.of(GERMANY, "Peace between us?").withId("8812").writtenIn(Phase.of("S1901M"));
    Receipt receipt = france.receive(mail);
    System.out.println(receipt.status() + " " + receipt.read() + " " + receipt.letters());

    System.out.println(france.whyNot(Phase.of("S1901M"), "A Par - Gas"));
    System.out.println(france.draw().why());
    Briefing briefing = france.brief();
    System.out.println(briefing.text());
  }
}
