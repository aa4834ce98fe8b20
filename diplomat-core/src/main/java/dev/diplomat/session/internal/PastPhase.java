package dev.diplomat.session.internal;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import java.util.List;
import java.util.Optional;

/**
 * A phase that is over. Its parts stay {@linkplain Packing packed} until they are needed, so that
 * loading and saving a long game only copies them.
 *
 * @param played false if so many phases were missed after it that nothing is known of its orders
 * @param packedMail empty if there was none, or it has been forgotten
 * @param packedMemory the player's state when it gave its orders; empty likewise
 */
public record PastPhase(
    Phase phase, boolean played, String packedPage, String packedMail, String packedMemory) {
  /** Packs a phase. */
  public static PastPhase of(Page page, boolean played, List<FiledLetter> mail, String memory) {
    return new PastPhase(
        page.position().phase(),
        played,
        Packing.packJson(PageJson.write(page)),
        mail.isEmpty() ? "" : Packing.packJson(MailJson.write(mail)),
        memory);
  }

  /** The position, the orders and the decision. */
  public Page page(Board board) {
    Page page = PageJson.read(board, Packing.unpackJson(packedPage, "session." + phase));
    if (!page.position().phase().equals(phase)) {
      throw SessionText.damaged("it files " + page.position().phase() + " under " + phase);
    }
    return page;
  }

  /** The letters of the phase. */
  public List<FiledLetter> mail(Board board) {
    return packedMail.isEmpty()
        ? List.of()
        : MailJson.read(board, Packing.unpackJson(packedMail, "session." + phase + ".mail"));
  }

  /** The player's state when it gave its orders, if that is still kept. */
  public Optional<String> memory() {
    return Optional.of(packedMemory).filter(it -> !it.isEmpty()).map(Packing::unpack);
  }
}
