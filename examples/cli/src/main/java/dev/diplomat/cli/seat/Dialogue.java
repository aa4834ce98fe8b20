package dev.diplomat.cli.seat;

import dev.diplomat.cli.seat.Console.Tone;
import dev.diplomat.cli.seat.Names.Split;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.OrderResult;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One turn of a person at the keyboard: the news, then commands until they go on or leave. */
final class Dialogue {
  /** How a turn ends. */
  enum Ending {
    NEXT_ROUND,
    ORDERS_READY,
    LEFT
  }

  private final Sitting sitting;
  private final Console console;
  private final Turn turn;
  private final SeatState seatState;
  private final boolean talking;
  private final Mailbox mailbox;
  private final MailCommands mail;
  private final OrderCommands orders;
  private final Adviser adviser;

  private @Nullable Runnable lastHint;
  private List<String> warned;

  /** Warnings that the person has already overruled in this phase do not stop them again. */
  Dialogue(
      Sitting sitting,
      Turn turn,
      SeatState seatState,
      boolean talking,
      long seed,
      List<String> warned) {
    this.sitting = sitting;
    this.console = sitting.console();
    this.turn = turn;
    this.seatState = seatState;
    this.talking = talking;
    this.warned = warned;
    mailbox = new Mailbox(turn, seatState, sitting.voices());
    mail = new MailCommands(console, turn, seatState, mailbox, sitting.voices(), talking);
    orders = new OrderCommands(console, turn.position(), turn.power(), seatState);
    adviser = new Adviser(console, turn, mailbox, seed);
  }

  List<String> warned() {
    return warned;
  }

  /** Tells where things stand, to somebody who has not yet seen this phase. */
  void openPhase() {
    console.say(
        Tone.HEADING,
        "\n== " + turn.phase().displayName() + ", " + turn.power().displayName() + " ==");
    for (OrderResult result :
        turn.history().last().map(it -> it.results(turn.power())).orElse(List.of())) {
      if (!result.succeeded()) {
        console.say("Your " + result);
      }
    }
    mailbox.breaches().stream()
        .map(breach -> breach + ".")
        .distinct()
        .forEach(breach -> console.say(Tone.WARNING, breach));
    console.say(orders.due());
    List<String> partners =
        mailbox.agreements().stream()
            .map(it -> it.ally().displayName())
            .distinct()
            .sorted()
            .toList();
    if (turn.phase().isMovement() && !partners.isEmpty()) {
      console.say("You have deals with " + Names.list(partners) + ".");
    }
    if (!seatState.orders.isEmpty() || seatState.votesForDraw) {
      console.say("Your orders so far:");
      orders.show();
    }
    mailbox.withOutbox().forEach(mail::show);
  }

  void showNewMail() {
    turn.inbox().forEach(mail::show);
  }

  Ending run() {
    mail.remind();
    if (!talking && turn.round() > 1) {
      console.say(Tone.ASIDE, "The talk is over. Give your orders, then type done.");
    }
    while (true) {
      sitting.keep(seatState.orders);
      try {
        Console.Typed typed = read();
        seatState.begun = typed.left() ? typed.text() : "";
        Optional<Ending> ending = typed.left() ? Optional.of(Ending.LEFT) : obeyAll(typed.text());
        if (ending.isPresent()) {
          return ending.get();
        }
      } catch (IllegalArgumentException e) {
        console.say(Tone.WARNING, String.valueOf(e.getMessage()));
      } catch (IOException e) {
        console.say(Tone.WARNING, "The input has failed: " + e.getMessage());
        return Ending.LEFT;
      }
    }
  }

  private Console.Typed read() throws IOException {
    String stage =
        talking ? "talk " + turn.round() + "/" + (turn.round() + turn.roundsLeft()) : "orders";
    String prompt = turn.power().displayName() + " " + turn.phase() + " " + stage + "> ";
    List<Message> open = talking ? mailbox.open() : List.of();
    Completions completions =
        new Completions(
            turn.position(), turn.power(), talking, open.stream().map(mailbox::number).toList());
    return console.read(turn.power(), prompt, seatState.begun, completions::after);
  }

  /** A paste arrives as one text. What follows the end of the turn was not meant for the next. */
  private Optional<Ending> obeyAll(String text) {
    List<String> lines = text.lines().map(String::strip).filter(it -> !it.isEmpty()).toList();
    for (String line : lines) {
      sitting.keep(seatState.orders);
      try {
        Optional<Ending> ending = obey(line);
        if (ending.isPresent()) {
          return ending;
        }
      } catch (IllegalArgumentException e) {
        console.say(Tone.WARNING, String.valueOf(e.getMessage()));
      }
    }
    return Optional.empty();
  }

  private Optional<Ending> obey(String line) {
    Optional<List<Term>> accepted = mail.converse(line);
    if (accepted.isPresent()) {
      accepted.get().forEach(orders::fulfil);
      return Optional.empty();
    }
    Split words = Split.of(line);
    Optional<Verb> known = Verb.of(words.first());
    if (known.isEmpty()) {
      orders.enter(line);
      return Optional.empty();
    }
    Verb verb = known.get();
    String rest = words.rest();
    if (!rest.isEmpty() && !verb.takesArguments()) {
      throw verb.misused();
    }
    switch (verb) {
      case ORDERS -> orders.show();
      case OPTIONS -> orders.options(rest);
      case CLEAR -> orders.clear(rest);
      case HINT ->
          lastHint = says(verb, rest, "mail") ? adviser.hintMail(mail) : adviser.hintOrders(orders);
      case TAKE -> take();
      case WHYNOT -> adviser.whyNot(rest);
      case INBOX -> mail.inbox(rest);
      case YES, NO -> mail.answer(verb == Verb.YES, rest).forEach(orders::fulfil);
      case PEACE -> mail.peace(rest);
      case ALLY -> mail.ally(rest);
      case DMZ -> mail.keepOut(rest);
      case ASK -> mail.ask(rest);
      case TO -> mail.write(rest).forEach(orders::fulfil);
      case UNSEND -> mail.unsend();
      case DEALS -> mail.deals();
      case BOARD -> new BoardView(console).board(turn.position(), rest);
      case RESULTS -> new BoardView(console).results(turn.board(), turn.history(), rest);
      case MAP -> sitting.sayPage();
      case DRAW -> vote(!says(verb, rest, "off"));
      case SAVE -> sitting.saveAndSay(seatState.orders);
      case HELP -> console.say(Verb.help(rest));
      case NEXT -> {
        return next();
      }
      case DONE -> {
        return done(words.first().endsWith("!"));
      }
      case QUIT -> {
        return Optional.of(Ending.LEFT);
      }
    }
    return Optional.empty();
  }

  private static boolean says(Verb verb, String arguments, String option) {
    if (!arguments.isEmpty() && !arguments.equalsIgnoreCase(option)) {
      throw verb.misused();
    }
    return !arguments.isEmpty();
  }

  private void take() {
    if (lastHint == null) {
      throw new IllegalArgumentException("There is no hint to take in this round: type hint.");
    }
    lastHint.run();
  }

  private void vote(boolean draw) {
    if (!turn.phase().isMovement()) {
      throw new IllegalArgumentException("Draws are voted on with the orders of spring and fall.");
    }
    seatState.votesForDraw = draw;
    console.say(
        draw
            ? "You vote for a draw with this season's orders. It takes the votes of all survivors."
            : "You do not vote for a draw.");
  }

  private Optional<Ending> next() {
    if (!talking) {
      throw new IllegalArgumentException(
          "No round of talk is left. Type done to send your orders.");
    }
    return Optional.of(Ending.NEXT_ROUND);
  }

  private Optional<Ending> done(boolean regardless) {
    List<String> warnings = orders.warnings(mailbox.agreements());
    boolean news = !warned.containsAll(warnings);
    warned = warnings;
    if (news) {
      warnings.forEach(warning -> console.say(Tone.WARNING, "  " + warning));
    }
    if (news && !regardless) {
      console.say(Tone.ASIDE, "Nothing is sent yet. Change your orders, or type done again.");
      return Optional.empty();
    }
    seatState.sealed = regardless || !talking;
    return Optional.of(Ending.ORDERS_READY);
  }
}
