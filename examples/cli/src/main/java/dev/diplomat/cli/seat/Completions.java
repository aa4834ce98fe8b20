package dev.diplomat.cli.seat;

import dev.diplomat.cli.seat.Names.Split;
import dev.diplomat.language.English;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What Tab offers: commands, legal orders a step at a time, names, and the language's phrases. */
final class Completions {
  /** Words of an order that are offered together with what follows them. */
  private static final Set<String> LEADING = Set.of("A", "F", "-", "R");

  private static final Pattern COUNTER = Pattern.compile("(?i)\\bbut\\s+(.*)");

  private final Position position;
  private final Power power;
  private final boolean talking;
  private final List<Integer> openLetters;

  Completions(Position position, Power power, boolean talking, List<Integer> openLetters) {
    this.talking = talking;
    this.position = position;
    this.power = power;
    this.openLetters = openLetters;
  }

  /** Where the word that is being typed begins. */
  static int wordStart(String typed) {
    int start = typed.length();
    while (start > 0 && " ,;(".indexOf(typed.charAt(start - 1)) < 0) {
      start--;
    }
    return start;
  }

  /** What can stand in place of the last word, which is empty after a space. */
  List<String> after(String typed) {
    String word = typed.substring(wordStart(typed));
    return candidates(typed.stripLeading())
        .filter(it -> Names.begins(it, word) && it.chars().noneMatch(Character::isISOControl))
        .distinct()
        .toList();
  }

  private Stream<String> candidates(String typed) {
    if (wordStart(typed) == 0) {
      return Stream.concat(
          Arrays.stream(Verb.values()).filter(verb -> talking || !verb.needsTalk()).map(Verb::word),
          orders(power, typed));
    }
    String first = Split.of(typed).first();
    String rest = typed.substring(first.length()).stripLeading();
    return Verb.of(first).map(verb -> arguments(verb, rest)).orElseGet(() -> orders(power, typed));
  }

  private Stream<String> arguments(Verb verb, String typed) {
    boolean first = !typed.contains(" ");
    String addressee = Split.of(typed).first();
    String rest = typed.substring(addressee.length()).stripLeading();
    return switch (verb) {
      case TO -> first ? others("all") : message(rest);
      case ASK ->
          first
              ? others()
              : Names.findPower(position.board(), addressee).stream()
                  .flatMap(other -> orders(other, rest));
      case DMZ -> first ? others() : provinces();
      case PEACE, ALLY, RESULTS -> others();
      case INBOX -> others("all");
      case YES, NO -> answer(typed);
      case BOARD -> Stream.concat(others(power.displayName()), provinces());
      case OPTIONS, CLEAR ->
          position.legalOrders(power).stream()
              .flatMap(order -> SeatState.place(order).stream())
              .map(Province::id);
      case WHYNOT -> orders(power, typed);
      case HINT -> Stream.of("mail");
      case DRAW -> Stream.of("off");
      case HELP -> Stream.of("orders", "mail");
      default -> Stream.empty();
    };
  }

  private Stream<String> answer(String typed) {
    Matcher counter = COUNTER.matcher(typed);
    if (counter.find()) {
      return phrases(MailCommands.SUGGEST + counter.group(1));
    }
    return Stream.concat(
        openLetters.stream().map(String::valueOf), Stream.of(typed.contains(" ") ? "but" : "all"));
  }

  private Stream<String> others(String... more) {
    return Stream.concat(
        position.survivors().stream().filter(it -> !it.equals(power)).map(Power::displayName),
        Stream.of(more));
  }

  private Stream<String> provinces() {
    return position.board().provinces().stream().map(Province::id);
  }

  private Stream<String> message(String typed) {
    return Stream.concat(phrases(typed), phrases(MailCommands.SUGGEST + typed));
  }

  /** A phrase may have begun some words back, and those words are already on the line. */
  private Stream<String> phrases(String typed) {
    String spaced = typed.replaceAll(" +", " ");
    int start = wordStart(spaced);
    return English.of(position).complete(spaced).stream()
        .map(completion -> completion.applyTo(spaced))
        .filter(whole -> whole.length() > start && Names.begins(whole, spaced))
        .map(whole -> whole.substring(start).strip());
  }

  private Stream<String> orders(Power whose, String line) {
    String typed = line.substring(line.lastIndexOf(';') + 1);
    List<String> said = Names.words(typed.substring(0, wordStart(typed)));
    boolean begun = !typed.isBlank();
    return position.legalOrders(whose).stream()
        .flatMap(order -> begun ? spellings(order) : spellings(order).limit(1))
        .flatMap(words -> step(words, said).stream());
  }

  /** Canonical notation, and the same without the letters A and F. */
  private static Stream<List<String>> spellings(Order order) {
    List<String> words = Names.words(order.toString());
    return Stream.of(words, words.stream().filter(word -> !word.matches("[AF]")).toList());
  }

  private static Optional<String> step(List<String> words, List<String> said) {
    int next = said.size();
    if (next >= words.size()
        || !String.join(" ", words.subList(0, next)).equalsIgnoreCase(String.join(" ", said))) {
      return Optional.empty();
    }
    boolean leads = LEADING.contains(words.get(next)) && next + 1 < words.size();
    return Optional.of(String.join(" ", words.subList(next, next + (leads ? 2 : 1))));
  }
}
