package dev.diplomat.cli.seat;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.cli.seat.Console.Tone;
import dev.diplomat.cli.seat.Names.Split;
import dev.diplomat.language.Body;
import dev.diplomat.language.Daide;
import dev.diplomat.language.English;
import dev.diplomat.language.LanguageException;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a person can do with mail at one turn. */
final class MailCommands {
  static final String SUGGEST = "I suggest ";

  // Below the table's limits, past which a power falls into civil disorder.
  private static final int MOST_LETTERS = 100;
  private static final int MOST_CHARACTERS = 100_000;

  private final Console console;
  private final Turn turn;
  private final SeatState seatState;
  private final Mailbox mailbox;
  private final boolean talking;

  MailCommands(Console console, Turn turn, SeatState seatState, Mailbox mailbox, boolean talking) {
    this.console = console;
    this.turn = turn;
    this.seatState = seatState;
    this.mailbox = mailbox;
    this.talking = talking;
  }

  void write(String arguments) {
    checkTalking();
    Split words = split(Verb.TO, arguments);
    Body body = read(words.rest());
    String names = words.first().replaceFirst(":$", "");
    post(
        names.equalsIgnoreCase("all")
            ? Draft.toAll(body)
            : Draft.to(Names.words(names).stream().map(this::other).toList(), body));
  }

  void peace(String arguments) {
    if (arguments.isEmpty()) {
      throw Verb.PEACE.misused();
    }
    for (Power other : Names.words(arguments).stream().map(this::other).toList()) {
      suggest(other, Terms.nonAggression(turn.power(), other));
    }
  }

  void ally(String arguments) {
    List<Power> powers =
        Names.words(arguments).stream()
            .filter(word -> !word.matches("(?i)against|and"))
            .map(this::other)
            .toList();
    if (powers.isEmpty()) {
      throw Verb.ALLY.misused();
    }
    Power[] enemies = powers.stream().skip(1).toArray(Power[]::new);
    suggest(powers.get(0), Terms.cooperation(turn.power(), powers.get(0), enemies));
  }

  void keepOut(String arguments) {
    Split words = split(Verb.DMZ, arguments);
    Power other = other(words.first());
    Province[] provinces =
        turn.board()
            .findProvince(words.rest())
            .map(Stream::of)
            .orElseGet(
                () ->
                    Names.words(words.rest()).stream().map(it -> Names.province(turn.board(), it)))
            .toArray(Province[]::new);
    suggest(other, Terms.keepOut(List.of(turn.power(), other), provinces));
  }

  void ask(String arguments) {
    Split words = split(Verb.ASK, arguments);
    Power other = other(words.first());
    suggest(other, Terms.perform(OrderCommands.read(turn.position(), other, words.rest())));
  }

  /** Answers letters, and returns the terms that were accepted. */
  List<Term> answer(boolean yes, String arguments) {
    checkTalking();
    String[] halves = arguments.split("(?i)\\s*\\bbut\\b\\s*", 2);
    Optional<Term> counter =
        halves.length > 1 ? Optional.of(readSuggestion(halves[1]).term()) : Optional.empty();
    List<Term> accepted = new ArrayList<>();
    for (Message letter : choose(Names.words(halves[0]))) {
      Body.Answer plain = yes ? Body.yes(letter) : Body.no(letter);
      Body.Answer answer = isDaide() ? plain.quoting(letter.body()) : plain;
      Draft draft = Draft.replyTo(letter, counter.map(answer::withCounter).orElse(answer));
      post(draft);
      seatState
          .outbox
          .subList(0, seatState.outbox.size() - 1)
          .removeIf(
              old ->
                  old.recipients().equals(draft.recipients())
                      && old.body() instanceof Body.Answer earlier
                      && earlier.answers(letter));
      Mailbox.offer(letter).filter(term -> yes).ifPresent(accepted::add);
    }
    return accepted;
  }

  private List<Message> choose(List<String> words) {
    List<Message> open = mailbox.open();
    List<Message> chosen =
        words.isEmpty()
            ? open.stream().filter(only -> open.size() == 1).toList()
            : words.stream().flatMap(word -> named(word, open)).distinct().toList();
    if (chosen.isEmpty()) {
      throw new IllegalArgumentException(
          open.isEmpty()
              ? "No letter waits for an answer."
              : "Say which letter, or all. These wait for an answer: " + numbers(open));
    }
    return chosen;
  }

  private Stream<Message> named(String word, List<Message> open) {
    if (word.equalsIgnoreCase("all")) {
      return open.stream();
    } else if (!word.matches("[0-9]{1,9}")) {
      Power sender = other(word);
      return open.stream().filter(letter -> letter.sender().equals(sender));
    }
    int number = Integer.parseInt(word);
    if (number < 1 || number > mailbox.letters().size()) {
      throw new IllegalArgumentException(
          "There is no letter " + number + ". These wait for an answer: " + numbers(open));
    }
    return Stream.of(mailbox.letters().get(number - 1));
  }

  private String numbers(List<Message> letters) {
    return Names.list(
        letters.stream()
            .map(letter -> mailbox.number(letter) + " (" + letter.sender().displayName() + ")")
            .toList());
  }

  void unsend() {
    if (seatState.outbox.isEmpty()) {
      throw new IllegalArgumentException("You have written nothing in this round.");
    }
    List<Message> mail = mailbox.withOutbox();
    seatState.outbox.remove(seatState.outbox.size() - 1);
    console.say("Taken back:\n" + mailbox.show(mail.get(mail.size() - 1)));
  }

  void inbox(String arguments) {
    Predicate<Message> wanted = message -> true;
    if (!arguments.isEmpty() && !arguments.equalsIgnoreCase("all")) {
      Power other = other(arguments);
      wanted = message -> message.sender().equals(other) || message.recipients().contains(other);
    }
    int shown = 0;
    if (!arguments.isEmpty()) {
      for (var phase : mailbox.past().entrySet()) {
        shown += list(phase.getKey().displayName(), phase.getValue(), wanted);
      }
    }
    shown += list(turn.phase().displayName(), mailbox.current(), wanted);
    shown += list("Still to be sent", mailbox.stamp(seatState.outbox), wanted);
    if (shown == 0) {
      console.say(
          arguments.isEmpty() ? "No mail this season; inbox all has the rest." : "No mail.");
    }
    remind();
  }

  private int list(String heading, List<Message> mail, Predicate<Message> wanted) {
    List<Message> chosen = mail.stream().filter(wanted).toList();
    if (!chosen.isEmpty()) {
      console.say(Tone.HEADING, heading);
      chosen.forEach(this::show);
    }
    return chosen.size();
  }

  void show(Message message) {
    boolean accepted =
        message.body() instanceof Body.Answer answer
            && answer.positive()
            && !mailbox.isOwn(message);
    console.say(accepted ? Tone.GOOD : Tone.PLAIN, mailbox.show(message));
  }

  /** Names the letters that wait for an answer, while there is time to give one. */
  void remind() {
    List<Message> open = mailbox.open();
    if (talking && !open.isEmpty()) {
      String number = open.size() == 1 ? "" : " " + mailbox.number(open.get(0));
      console.say(
          Tone.ASIDE,
          "To answer: " + numbers(open) + ". Type yes" + number + " or no" + number + ".");
    }
  }

  void deals() {
    List<Agreement> deals = mailbox.agreements();
    if (deals.isEmpty()) {
      console.say("You have no agreements.");
    }
    for (Agreement deal : deals) {
      console.say("  With " + deal.ally().displayName() + ":" + Mailbox.bullets(deal.terms()));
    }
  }

  private void suggest(Power other, Term term) {
    post(Draft.to(other, Body.suggest(term)));
  }

  /** Puts a letter in the outbox, unless the table would refuse it. */
  void post(Draft written) {
    checkTalking();
    Body body = isDaide() ? Daide.adapt(written.body(), turn.position()) : written.body();
    Draft draft = written.isToAll() ? Draft.toAll(body) : Draft.to(written.recipients(), body);
    Message letter = mailbox.stamp(List.of(draft)).get(0);
    List<Message> own = mailbox.withOutbox().stream().filter(mailbox::isOwn).toList();
    int characters = own.stream().mapToInt(it -> it.body().toString().length()).sum();
    if (own.size() >= MOST_LETTERS || characters + body.toString().length() > MOST_CHARACTERS) {
      throw new IllegalArgumentException(
          "The post takes %s letters and %s characters a season."
              .formatted(MOST_LETTERS, MOST_CHARACTERS));
    }
    seatState.outbox.add(draft);
    show(letter);
    for (String problem : body.problems(turn.position())) {
      console.say(Tone.WARNING, "  " + problem + " (unsend takes the letter back)");
    }
    if (turn.roundsLeft() == 0 && Mailbox.offer(letter).isPresent()) {
      console.say(Tone.WARNING, "  This is the last round: no answer can come this season.");
    }
  }

  void checkTalking() {
    if (!talking) {
      throw new IllegalArgumentException(
          turn.press().allowsTalk()
              ? "No mail goes now: talk comes before the orders of spring and fall."
              : "This game has no press.");
    }
  }

  private boolean isDaide() {
    return turn.press().daideLevel().isPresent();
  }

  private Power other(String name) {
    Power power = Names.power(turn.board(), name);
    if (power.equals(turn.power())) {
      throw new IllegalArgumentException(
          "You are " + power.displayName() + ": name another power.");
    }
    return power;
  }

  private static Split split(Verb verb, String arguments) {
    Split words = Split.of(arguments);
    if (words.rest().isEmpty()) {
      throw verb.misused();
    }
    return words;
  }

  private Body read(String text) {
    return Split.of(text).first().matches("(?i)in?") ? read("", text) : readSuggestion(text);
  }

  private Body read(String opening, String text) {
    try {
      return English.of(turn.position()).read(opening + text);
    } catch (LanguageException e) {
      throw new Typo(text, e.offset() - opening.length(), e.problem(), e);
    }
  }

  private Body.Suggestion readSuggestion(String text) {
    return (Body.Suggestion) read(SUGGEST, text);
  }
}
