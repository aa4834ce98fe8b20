package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Body;
import dev.diplomat.language.Reading;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds what a yes or a no answers, and how sure that is. */
record Answers(Scene scene, Exchange exchange) {
  private static final double SURE = 0.9;
  private static final double DOUBTFUL = 0.6;
  private static final double UNLIKELY = 0.3;

  /** An answer that says what it answers: "Agreed: we both stay out of Galicia". */
  Reading restated(Reply reply, Point said) {
    Term term = said.term();
    Term asked =
        reply.toQuestion() && !reply.isYes() && term instanceof Term.Not not ? not.term() : term;
    Optional<Body> earlier =
        exchange.by(scene.you()).stream()
            .filter(it -> it.term().equals(Optional.of(asked)))
            .min(Comparator.comparing(it -> it.isOffer() == reply.toQuestion()))
            .or(
                () ->
                    exchange.open(scene.you()).stream()
                        .filter(
                            it ->
                                Gist.isWithin(asked, it.term().orElseThrow())
                                    && Gist.isWithin(it.term().orElseThrow(), asked))
                        .findFirst())
            .map(Exchange.Entry::body);
    Body answered = earlier.orElse(reply.toQuestion() ? Body.ask(asked) : Body.suggest(asked));
    return new Reading(answer(reply, answered), said.confidence());
  }

  /**
   * An answer that leaves it to the talk so far.
   *
   * @param words those of the whole message, which may name the offer that is meant
   * @param besides the other points of the message
   */
  Reading bare(Reply reply, List<Word> words, List<Point> besides) {
    boolean more = !besides.isEmpty();
    List<Exchange.Entry> open = exchange.open(scene.you());
    List<Exchange.Entry> theirs = exchange.by(scene.you());
    boolean clear = reply.isFirm() || (reply.alone() && reply.tag() != Tag.PRAISE);
    if (open.isEmpty()) {
      Optional<Exchange.Entry> last = theirs.stream().findFirst();
      boolean pointed = theirs.stream().limit(2).anyMatch(it -> !it.isWords());
      boolean stale = last.filter(it -> !it.fresh()).isPresent();
      double confidence =
          clear && (reply.isYes() || pointed)
              ? stale ? DOUBTFUL : 0.75
              : (pointed || reply.isPlain()) && reply.isYes() && !stale ? 0.5 : UNLIKELY;
      Body answered =
          last.filter(it -> !it.fresh() || !it.wantsAnswer())
              .map(Exchange.Entry::body)
              .orElse(Body.text(""));
      return new Reading(answer(reply, answered), confidence);
    }
    Exchange.Entry meant =
        Collections.max(
            open, Comparator.comparingLong(it -> Gist.mentions(words, it.term().orElseThrow())));
    boolean named = Gist.mentions(words, meant.term().orElseThrow()) > 0;
    boolean only =
        open.stream().filter(exchange::isLatest).count() == 1 && exchange.isLatest(meant);
    boolean asksOn =
        more && !clear && !named && words.get(words.size() - 1).tag() == Tag.QUERY && reply.isYes();
    boolean sure =
        (named || only)
            && (reply.tag() != Tag.PRAISE || named)
            && !asksOn
            && !(reply.isYes()
                && besides.stream()
                    .anyMatch(it -> Gist.denies(it.term(), meant.term().orElseThrow())));
    return new Reading(answer(reply, meant.body()), sure ? SURE : DOUBTFUL);
  }

  /** To say an open offer again is to accept it, and to deny a part of it is to refuse it. */
  Optional<Reading> implied(Point point, boolean question) {
    for (Exchange.Entry entry : exchange.open(scene.you())) {
      Term offer = entry.term().orElseThrow();
      if (entry.isOffer() && Gist.denies(point.term(), offer)) {
        return Optional.of(new Reading(Body.no(entry.body()), 0.75));
      } else if (entry.isOffer() && !question && point.isLikely() && point.term().equals(offer)) {
        return Optional.of(new Reading(Body.yes(entry.body()), point.confidence()));
      }
    }
    return Optional.empty();
  }

  /** "The deal is off", "that's not what I meant": an end to the deal named, or to the last. */
  Optional<Reading> retraction(List<Word> words) {
    return exchange.deals(scene.me()).stream()
        .max(Comparator.comparingLong(deal -> Gist.mentions(words, deal)))
        .map(deal -> new Reading(Body.declare(Terms.cancel(deal)), 0.8));
  }

  /** The deal that an answer is about, if it is about one. */
  static Optional<Term> offerIn(Body body) {
    return body instanceof Body.Answer answer
            && answer.to() instanceof Body.Quoted quoted
            && Gist.isOffer(quoted.body())
        ? Gist.subject(quoted.body())
        : Optional.empty();
  }

  private static Body.Answer answer(Reply reply, Body answered) {
    return new Body.Answer(
        new Body.Quoted(answered), reply.isYes(), reply.strength(), Optional.empty());
  }
}
