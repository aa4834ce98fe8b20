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
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a person can do with mail at one turn. */
final class MailCommands {
  static final String SUGGEST = "I suggest ";

  private static final Pattern ADDRESSED =
      Pattern.compile(
          "(\\p{L}[\\p{L}\\p{N}_]*+(?:,\\s*+\\p{L}[\\p{L}\\p{N}_]*+){0,16})\\s*+(?::|,\\s)\\s*+(.+)");
  private static final Pattern CONFIRMATION =
      Pattern.compile("(?i)(y|yes|yeah|yep|ok|okay|sure|exactly|right|no|nope)[.!]*");

  // Below the table's limits, past which a power falls into civil disorder.
  private static final int MOST_LETTERS = 100;
  private static final int MOST_CHARACTERS = 100_000;

  private final Console console;
  private final Turn turn;
  private final SeatState seatState;
  private final Mailbox mailbox;
  private final boolean talking;
  private final FreeText freeText;

  MailCommands(
      Console console,
      Turn turn,
      SeatState seatState,
      Mailbox mailbox,
      Voices voices,
      boolean talking) {
    this.console = console;
    this.turn = turn;
    this.seatState = seatState;
    this.mailbox = mailbox;
    this.talking = talking;
    freeText = new FreeText(console, turn, mailbox, this, voices);
  }

  /** Writes in the formal language or in free text, and returns the terms that were accepted. */
  List<Term> write(String arguments) {
    checkTalking();
    Split words = split(Verb.TO, arguments);
    String names = words.first().replaceFirst(":$", "");
    List<Power> to = recipients(names);
    Optional<Body> formal = formal(words.rest(), to);
    formal.ifPresent(
        body -> post(names.equalsIgnoreCase("all") ? Draft.toAll(body) : Draft.to(to, body)));
    return formal.isPresent() ? List.of() : freeText.write(to, words.rest());
  }

  /**
   * Takes a line that is meant for other powers: "Italy: hello", "Italy, hello", or the answer to
   * their question about the line before. Empty for any other line.
   */
  Optional<List<Term>> converse(String line) {
    List<Power> asking = freeText.takeAsking();
    Matcher letter = ADDRESSED.matcher(line);
    if (letter.matches() && Names.words(letter.group(1)).stream().allMatch(this::isAddressee)) {
      return Optional.of(freeText.write(recipients(letter.group(1)), letter.group(2)));
    } else if (!asking.isEmpty() && CONFIRMATION.matcher(line).matches()) {
      return Optional.of(freeText.write(asking, line.equalsIgnoreCase("y") ? "yes" : line));
    }
    return Optional.empty();
  }

  private boolean isAddressee(String name) {
    return name.equalsIgnoreCase("all")
        || Names.findPower(turn.board(), name).filter(it -> !it.equals(turn.power())).isPresent();
  }

  private List<Power> recipients(String names) {
    return names.equalsIgnoreCase("all")
        ? turn.position().survivors().stream().filter(it -> !it.equals(turn.power())).toList()
        : Names.words(names).stream().map(this::other).distinct().toList();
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
    List<Term> accepted = new ArrayList<>();
    for (Message letter : choose(Names.words(halves[0]))) {
      Body.Answer plain = yes ? Body.yes(letter) : Body.no(letter);
      reply(letter, halves.length > 1 ? plain.withCounter(counter(letter, halves[1])) : plain)
          .ifPresent(accepted::add);
    }
    return accepted;
  }

  private Term counter(Message letter, String text) {
    try {
      return ((Body.Suggestion) English.of(turn.position()).read(SUGGEST + text)).term();
    } catch (LanguageException e) {
      return freeText
          .offer(letter.sender(), text)
          .orElseThrow(() -> new Typo(text, e.offset() - SUGGEST.length(), e.problem(), e));
    }
  }

  /** Answers a letter, in place of any answer of this round, and returns what that accepts. */
  Optional<Term> reply(Message letter, Body.Answer meant) {
    Body.Reference to =
        isDaide() ? new Body.Quoted(letter.body()) : new Body.Numbered(letter.number());
    Draft draft =
        Draft.replyTo(
            letter, new Body.Answer(to, meant.positive(), meant.strength(), meant.counter()));
    post(draft);
    seatState
        .outbox
        .subList(0, seatState.outbox.size() - 1)
        .removeIf(
            old ->
                old.recipients().equals(draft.recipients())
                    && old.body() instanceof Body.Answer earlier
                    && earlier.answers(letter));
    return Mailbox.offer(letter).filter(term -> meant.positive());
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
      for (Message message : chosen) {
        show(message);
        if (mailbox.isWorded(message)) {
          console.say(Tone.ASIDE, "      Formally: " + mailbox.formally(message));
        }
      }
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
          "To answer: "
              + numbers(open)
              + ". Type yes"
              + number
              + " or no"
              + number
              + ", or write back.");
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

  /** A bare term is a suggestion, unless it is about others, when it is news. */
  private Optional<Body> formal(String text, List<Power> to) {
    boolean whole = Split.of(text).first().matches("(?i)in?");
    Body body;
    try {
      body = English.of(turn.position()).read(whole ? text : SUGGEST + text);
    } catch (LanguageException freeWords) {
      return Optional.empty();
    }
    List<Power> named =
        turn.board().powers().stream()
            .filter(it -> body.toString().contains(it.displayName()))
            .toList();
    boolean ours =
        named.isEmpty() || named.contains(turn.power()) || !Collections.disjoint(named, to);
    return Optional.of(body).filter(it -> whole || ours);
  }
}
