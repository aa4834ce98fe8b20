package dev.diplomat.language;

import static java.util.Objects.requireNonNull;

import dev.diplomat.language.internal.prose.Listener;
import java.util.List;
import java.util.Optional;

/**
 * Stands between a player that knows only formal bodies and somebody who writes freely.
 *
 * <pre>{@code
 * Conversation conversation = Conversation.standard();
 * TalkContext context = TalkContext.of(position, ENGLAND, FRANCE).withEarlier(remarks);
 * Conversation.Heard heard = conversation.hear("dmz the channel?", context);
 * heard.bodies();                                     // give these to the player
 * heard.reply();                                      // send this back at once
 * conversation.voice().say(answer, context.reversed()); // and this, when the player answers
 * }</pre>
 *
 * <p>A misreading must not bind anybody. So only confident readings reach the player; a doubtful
 * one is put back as a question, and counts once the writer says yes; and what a bare "ok" agreed
 * to is said back. Small talk gets a short answer at most once a phase, and all such replies are
 * limited, so that two programs fall silent.
 *
 * <p>A conversation is immutable and remembers nothing. It learns what was said from {@link
 * TalkContext#earlier}, so add each text and each reply to the remarks that you pass next time.
 */
public final class Conversation {

  private final Interpreter interpreter;
  private final Voice voice;

  private Conversation(Interpreter interpreter, Voice voice) {
    this.interpreter = requireNonNull(interpreter, "interpreter");
    this.voice = requireNonNull(voice, "voice");
  }

  /** With the standard interpreter and voice. */
  public static Conversation standard() {
    return of(Interpreter.standard(), Voice.standard());
  }

  /** With an interpreter and a voice of your choice. Readings count from confidence 0.7. */
  public static Conversation of(Interpreter interpreter, Voice voice) {
    return new Conversation(interpreter, voice);
  }

  /** The words of a body that only carries {@linkplain Body#text free text}. */
  public static Optional<String> words(Body body) {
    return body instanceof Body.Declaration said && said.term() instanceof Term.Text words
        ? Optional.of(words.text())
        : Optional.empty();
  }

  /** What reads free text. */
  public Interpreter interpreter() {
    return interpreter;
  }

  /** What words the player's bodies. */
  public Voice voice() {
    return voice;
  }

  /**
   * Takes in what the context's sender wrote: free text, the language's English, or DAIDE press.
   * The last two are taken at their word, without the interpreter.
   */
  public Heard hear(String text, TalkContext context) {
    return new Listener(interpreter, voice, context).hear(requireNonNull(text, "text"));
  }

  /**
   * What came of a text.
   *
   * @param bodies what to hand to the player, each as a message from the writer
   * @param reply words to send back, which have no formal content and cost the player nothing
   */
  public record Heard(List<Body> bodies, Optional<String> reply) {
    public Heard {
      bodies = List.copyOf(bodies);
      requireNonNull(reply, "reply");
    }

    /** Whether the reply asks what was meant, so that a doubtful reading waits for a yes. */
    public boolean asksForConfirmation() {
      return reply.filter(Listener::isCheck).isPresent();
    }
  }
}
