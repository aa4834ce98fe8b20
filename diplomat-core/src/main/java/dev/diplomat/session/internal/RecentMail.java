package dev.diplomat.session.internal;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Remark;
import dev.diplomat.language.TalkContext;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The letters of this phase and of the last season, by which new words are understood.
 *
 * <p>Message numbers mean nothing outside a session, so every answer that leaves it or is filed
 * quotes what it answers.
 */
public final class RecentMail {
  private record Dated(Phase phase, FiledLetter letter) {}

  private final Power self;
  private final Phase phase;
  private final List<FiledLetter> present;
  private final Supplier<List<Dated>> lastSeason;

  /** The mail of a session. */
  public RecentMail(SessionState state) {
    self = state.power();
    phase = state.phase();
    present = new ArrayList<>(state.mail());
    lastSeason = Suppliers.memoize(() -> lastSeason(state));
  }

  /** The letters of this phase, oldest first. */
  public List<FiledLetter> present() {
    return present;
  }

  /** Adds a letter of this phase. */
  public void file(FiledLetter letter) {
    present.add(letter);
  }

  /** The context of words from one power to another, one of which is ours. */
  public TalkContext context(Position position, Power sender, Power recipient, boolean group) {
    List<Remark> earlier =
        all()
            .filter(it -> it.letter().isBetween(sender, recipient))
            .flatMap(it -> it.letter().remarks(it.phase()))
            .toList();
    return TalkContext.of(position, sender, recipient).withGroup(group).withEarlier(earlier);
  }

  /** A body of ours as others can understand it. */
  public Body quoting(Body body) {
    if (body instanceof Body.Answer answer && answer.to() instanceof Body.Numbered) {
      return latest(messages().filter(answer::answers))
          .flatMap(answered -> quote(answer, answered.body()))
          .orElse(body);
    }
    return body;
  }

  /**
   * Another's answer by number, as an answer to our only offer to them in this phase. The number
   * cannot be one of ours, for no letter tells those.
   */
  public Body resolved(Body body, Power sender) {
    if (body instanceof Body.Answer answer && answer.to() instanceof Body.Numbered) {
      List<Body> offers =
          present.stream()
              .filter(it -> it.sender().equals(self) && it.to().contains(sender))
              .flatMap(it -> it.bodies().stream())
              .filter(RecentMail::isOffer)
              .toList();
      return offers.size() == 1 ? quote(answer, offers.get(0)).orElse(body) : body;
    }
    return body;
  }

  /**
   * Another's body as the player can understand it. The player does not know how we quoted its
   * counter-offers, so an answer to one goes by number.
   */
  public Body forPlayer(Body body, Power sender) {
    if (body instanceof Body.Answer answer
        && answer.to() instanceof Body.Quoted quoted
        && quoted.body() instanceof Body.Answer) {
      Stream<Message> ours =
          messages().filter(it -> it.sender().equals(self) && it.recipients().contains(sender));
      return latest(ours.filter(answer::answers))
          .<Body>map(
              it ->
                  new Body.Answer(
                      new Body.Numbered(it.number()),
                      answer.positive(),
                      answer.strength(),
                      answer.counter()))
          .orElse(body);
    }
    return body;
  }

  private static boolean isOffer(Body body) {
    return body instanceof Body.Suggestion
        || (body instanceof Body.Answer answer && answer.counter().isPresent());
  }

  /** Empty if the quotation would pass the language's limits of depth or length. */
  private static Optional<Body> quote(Body.Answer answer, Body answered) {
    try {
      Body quoting = answer.quoting(answered);
      return Optional.of(quoting).filter(it -> it.toString().length() <= Body.MAX_BYTES / 4);
    } catch (IllegalArgumentException tooDeep) {
      return Optional.empty();
    }
  }

  private static Optional<Message> latest(Stream<Message> messages) {
    return messages.reduce((earlier, later) -> later);
  }

  private Stream<Message> messages() {
    return all().flatMap(it -> it.letter().messages().stream());
  }

  private Stream<Dated> all() {
    return Stream.concat(
        lastSeason.get().stream(), present.stream().map(it -> new Dated(phase, it)));
  }

  private static List<Dated> lastSeason(SessionState state) {
    List<Dated> letters = new ArrayList<>();
    for (PastPhase old : Lists.reverse(Limits.latest(state.past(), 3))) {
      letters.addAll(
          0, old.mail(state.board()).stream().map(it -> new Dated(old.phase(), it)).toList());
      if (old.phase().isMovement()) {
        break;
      }
    }
    return letters;
  }
}
