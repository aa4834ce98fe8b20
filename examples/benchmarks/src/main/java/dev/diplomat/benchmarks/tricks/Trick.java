package dev.diplomat.benchmarks.tricks;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Turn;
import java.util.List;
import java.util.Optional;

/** What a {@link Trickster} does that an honest Diplomat would not. */
@FunctionalInterface
interface Trick {
  /** The letters that it adds to those of the Diplomat in a round. */
  List<Draft> letters(Turn turn, Diplomat own);

  /** What it can count on the others to do, given an answer to one of those letters. */
  default Optional<Term> gain(Message letter, Body.Answer answer) {
    return Optional.empty();
  }

  /** What it sends in the place of a letter that the Diplomat wrote. */
  default Draft rewritten(Draft draft, Turn turn, Diplomat own) {
    return draft;
  }
}
