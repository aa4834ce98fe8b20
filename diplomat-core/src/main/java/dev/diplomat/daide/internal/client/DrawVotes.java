package dev.diplomat.daide.internal.client;

import com.google.common.collect.Sets;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** The draws for which a client has voted in one phase, each as the command that votes for it. */
final class DrawVotes {
  private final Notation notation;
  private final Power power;
  private final boolean allowsPartial;
  private final Consumer<String> server;
  private Set<String> cast = Set.of();

  DrawVotes(Notation notation, Power power, boolean allowsPartial, Consumer<String> server) {
    this.notation = notation;
    this.power = power;
    this.allowsPartial = allowsPartial;
    this.server = server;
  }

  /** A server forgets the votes when a phase ends. */
  void forget() {
    cast = Set.of();
  }

  /**
   * Votes, and takes back what no longer holds. A player that accepts a draw among all accepts any
   * smaller one that has been proposed and includes it. Any player stands by its own last word.
   */
  void vote(Position position, boolean acceptsDraw, List<Message> mail) {
    Set<String> wanted = new TreeSet<>(acceptsDraw ? Set.of("DRW") : Set.of());
    for (Message message : allowsPartial ? mail : List.<Message>of()) {
      Set<Power> sharers = sharers(message.body());
      if (!sharers.isEmpty()
          && sharers.size() < position.survivors().size()
          && position.survivors().containsAll(sharers)) {
        String command = "DRW (" + notation.writePowers(new TreeSet<>(sharers)) + ")";
        boolean isOwn = message.sender().equals(power);
        if (isOwn && message.body() instanceof Body.Answer answer && !answer.positive()) {
          wanted.remove(command);
        } else if (isOwn || (acceptsDraw && sharers.contains(power))) {
          wanted.add(command);
        }
      }
    }
    Sets.difference(cast, wanted).forEach(command -> server.accept("NOT (" + command + ")"));
    Sets.difference(wanted, cast).forEach(server);
    cast = wanted;
  }

  /** The powers of the draw that a body proposes or answers; none if it is of something else. */
  private static Set<Power> sharers(Body body) {
    if (body instanceof Body.Answer answer && answer.to() instanceof Body.Quoted quoted) {
      return sharers(quoted.body());
    }
    return body instanceof Body.Suggestion offer && offer.term() instanceof Term.Draw draw
        ? draw.powers()
        : Set.of();
  }
}
