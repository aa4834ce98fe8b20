package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Body;
import dev.diplomat.language.Reading;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Term;
import dev.diplomat.language.internal.prose.words.Lexer;
import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a message sentence by sentence, and gathers its points into bodies. */
public final class MessageReader {
  private static final int MOST_POINTS = 64;
  private static final int LONGEST_QUOTATION = 200;

  private final String text;
  private final Scene scene;
  private final Answers answers;
  private final List<Word> words;
  private final List<Point> points = new ArrayList<>();
  private final List<Reading> restated = new ArrayList<>();
  private Optional<Reply> reply = Optional.empty();
  private boolean hasCondition;
  private double openQuestion;

  private MessageReader(String text, Scene scene, Exchange exchange) {
    this.text = text;
    this.scene = scene;
    this.answers = new Answers(scene, exchange);
    this.words = withoutAsides(Lexer.words(text, scene.board()));
  }

  /** Leaves out reasons and examples, to the end of their sentence, and all after a check. */
  private static List<Word> withoutAsides(List<Word> all) {
    List<Word> kept = new ArrayList<>();
    boolean aside = false;
    for (Word word : all) {
      if (word.tag() == Tag.CHECK) {
        break;
      } else if (word.tag() == Tag.STOP || word.tag() == Tag.QUERY) {
        kept.add(aside ? word.as(Tag.STOP) : word);
        aside = false;
      } else if (!aside && word.tag() != Tag.ASIDE) {
        kept.add(word);
      } else {
        aside = true;
      }
    }
    return kept;
  }

  /** Whether a text opens with a yes or with a no, whatever that may answer. */
  public static Optional<Boolean> verdict(String text, TalkContext context) {
    Scene scene = new Scene(context.position(), context.sender(), context.recipient(), new Topic());
    List<Word> words = Lexer.words(text, scene.board());
    List<Word> first =
        words.stream().takeWhile(it -> it.tag() != Tag.STOP && it.tag() != Tag.QUERY).toList();
    boolean question = first.size() < words.size() && words.get(first.size()).tag() == Tag.QUERY;
    return Reply.read(new Scan(first, question, scene), scene)
        .filter(it -> !it.restates())
        .map(Reply::isYes);
  }

  /** The sender's end to the deal that some words speak of, or else to its latest. */
  public static Optional<Reading> retraction(String words, TalkContext context) {
    Exchange exchange = new Exchange(context);
    Scene scene =
        new Scene(context.position(), context.sender(), context.recipient(), exchange.topic());
    return new Answers(scene, exchange).retraction(Lexer.words(words, scene.board()));
  }

  /** Everything that a free text may mean, with guesses too. */
  public static List<Reading> read(String text, TalkContext context) {
    Exchange exchange = new Exchange(context);
    Scene scene =
        new Scene(context.position(), context.sender(), context.recipient(), exchange.topic());
    return read(text, scene, exchange);
  }

  static List<Reading> read(String text, Scene scene, Exchange exchange) {
    Optional<Body> formal = Formal.read(text, scene.position());
    if (formal.isPresent()) {
      return List.of(new Reading(formal.get(), 1));
    }
    try {
      return new MessageReader(text, scene, exchange).read();
    } catch (IllegalArgumentException tooDeep) {
      return List.of();
    }
  }

  static String shortened(String text) {
    return text.codePointCount(0, text.length()) <= LONGEST_QUOTATION
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTATION));
  }

  private List<Reading> read() {
    int start = 0;
    for (int end = 0; end <= words.size() && points.size() + restated.size() < MOST_POINTS; end++) {
      Tag tag = end < words.size() ? words.get(end).tag() : Tag.STOP;
      if (tag == Tag.STOP || tag == Tag.QUERY) {
        sentence(words.subList(start, end), tag == Tag.QUERY);
        start = end + 1;
      }
    }
    return gather();
  }

  private void sentence(List<Word> sentence, boolean question) {
    Scan in = new Scan(sentence, question, scene);
    Optional<Reply> opening = Reply.read(in, scene);
    boolean restates = opening.filter(Reply::restates).isPresent();
    boolean pointing = in.tag() == Tag.TO;
    boolean qualified =
        opening.isPresent() && (in.is(0, Tag.IF, Tag.BUT) || in.is(1, Tag.IF, Tag.BUT));
    Act fixed = !restates ? null : opening.get().toQuestion() ? Act.WHETHER : Act.SUGGEST;
    List<Point> found = new ClauseReader(in, scene, fixed).read();
    List<Point> likely = found.stream().filter(Point::isLikely).toList();
    if (restates && !likely.isEmpty()) {
      restated.add(answers.restated(opening.get(), Shares.joined(Point.all(likely))));
      return;
    }
    if (opening.isPresent() && pointing) {
      // "Yes to the DMZ" names its offer, and makes none.
      Reading named = answers.bare(opening.get(), sentence, List.of());
      if (named.confidence() >= Reading.LIKELY
          && likely.stream()
              .allMatch(
                  it ->
                      Answers.offerIn(named.body())
                          .filter(offer -> Gist.isWithin(it.term(), offer))
                          .isPresent())) {
        restated.add(named);
        return;
      }
    }
    opening = opening.or(() -> Reply.within(sentence, question));
    if (opening.isPresent() && reply.filter(it -> it.tag() != Tag.PRAISE).isEmpty()) {
      reply = opening;
      hasCondition = qualified;
    }
    if (found.isEmpty()
        && question
        && sentence.size() <= 2
        && sentence.stream().anyMatch(it -> it.tag() == Tag.ASK_CONSENT || it.tag().isAnswer())) {
      points.replaceAll(it -> it.act() == Act.PROMISE ? it.as(Act.SUGGEST) : it);
    }
    points.addAll(found);
    if (likely.stream().noneMatch(it -> it.act().compareTo(Act.WHETHER) >= 0)) {
      openQuestion =
          Math.max(openQuestion, OpenQuestions.confidence(sentence, question, !likely.isEmpty()));
    }
  }

  private List<Reading> gather() {
    List<Reading> readings = new ArrayList<>(restated);
    boolean offers = points.stream().anyMatch(it -> it.act() == Act.SUGGEST && it.isLikely());
    Map<Act, List<Point>> byAct = new LinkedHashMap<>();
    for (Point point : points) {
      if (point.isLikely()) {
        Act act = point.act() == Act.PROMISE ? offers ? Act.SUGGEST : Act.DECLARE : point.act();
        byAct.computeIfAbsent(act, unused -> new ArrayList<>()).add(point.as(act));
      }
    }
    List<Point> joined = byAct.values().stream().map(Point::all).map(Shares::joined).toList();
    boolean question = words.stream().anyMatch(it -> it.tag() == Tag.QUERY);
    if (words.stream().anyMatch(it -> it.tag() == Tag.RETRACT)) {
      answers.retraction(words).ifPresent(readings::add);
    } else if (reply.isPresent() && restated.isEmpty()) {
      Reading answer = answers.bare(reply.get(), words, joined);
      Optional<Term> offer = Answers.offerIn(answer.body());
      if (!hasCondition || !reply.get().isYes()) {
        readings.add(answer);
      } else if (offers && offer.isPresent()) {
        // "Yes, if" accepts nothing yet. It offers the deal back, with more in it.
        joined =
            joined.stream()
                .map(it -> it.act() == Act.SUGGEST ? it.with(offer.get().and(it.term())) : it)
                .toList();
      } else {
        readings.add(new Reading(answer.body(), Math.min(answer.confidence(), 0.55)));
      }
    } else if (restated.isEmpty() && words.stream().noneMatch(it -> it.tag() == Tag.SEPARATELY)) {
      Stream.concat(joined.stream(), points.stream().filter(it -> !it.isLikely()))
          .filter(it -> it.act().compareTo(Act.DECLARE) <= 0)
          .flatMap(it -> answers.implied(it, question).stream())
          .findFirst()
          .ifPresent(readings::add);
    }
    for (Point point : joined) {
      if (!counters(point, readings)) {
        readings.add(new Reading(point.body(), point.confidence()));
      }
    }
    if (openQuestion > 0) {
      readings.add(new Reading(Body.askHow(new Term.Text(shortened(text.strip()))), openQuestion));
    }
    points.stream()
        .filter(it -> !it.isLikely())
        .forEach(it -> readings.add(new Reading(it.body(), it.confidence())));
    return List.copyOf(readings);
  }

  /** Makes an offer the counter-offer of the last answer, if that is a refusal or was spelt out. */
  private boolean counters(Point offer, List<Reading> readings) {
    int last = readings.size() - 1;
    if (offer.act() == Act.SUGGEST
        && last >= 0
        && readings.get(last).confidence() >= Reading.LIKELY
        && readings.get(last).body() instanceof Body.Answer answer
        && answer.to() instanceof Body.Quoted quoted
        && (!restated.isEmpty() || (!answer.positive() && Gist.isOffer(quoted.body())))) {
      double confidence = Math.min(readings.get(last).confidence(), offer.confidence());
      readings.set(last, new Reading(answer.withCounter(offer.term()), confidence));
      return true;
    }
    return false;
  }
}
