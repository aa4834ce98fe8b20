package dev.diplomat.webdiplomacy;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.language.Body;
import dev.diplomat.language.Terms;
import dev.diplomat.player.DrawVote;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.session.Mail;
import dev.diplomat.session.Session;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;

/**
 * One country in one phase of one game. It is made from the seat's file, and made anew after any
 * failure, so an error is recovered from in the same way as a kill.
 */
final class Seat {
  /**
   * How the bot plays.
   *
   * @param quiet how long after the last letter it says that it is ready
   */
  record Settings(PlayerFactory player, Duration quiet, InstantSource clock) {}

  private final Site site;
  private final SeatFile file;
  private final Settings settings;
  private final SeatMemory memory;
  private final Session session;
  private final Mailbox mailbox;
  private final OrderSubmitter submitter;
  private final boolean votedForDraw;
  private final boolean wouldVoteFirst;
  private boolean opened;
  private Instant lastLetter;

  /** Takes the seat, and tells its session of every phase that was played since it was saved. */
  Seat(Site site, SeatFile file, Settings settings, ActiveGame game) throws IOException {
    this.site = site;
    this.file = file;
    this.settings = settings;
    memory = file.read();
    mailbox = new Mailbox(site, file, memory);
    GameStatus status = site.status(game);
    session =
        memory.session.isEmpty()
            ? Session.builder(settings.player(), game.power()).start(status.position(0))
            : Session.load(memory.session, settings.player());
    catchUp(status);
    submitter = new OrderSubmitter(site, session.position());
    votedForDraw = status.votesForDraw();
    wouldVoteFirst = status.aDrawVoteWouldBeTheFirst();
    lastLetter = settings.clock().instant();
  }

  private void catchUp(GameStatus status) {
    int last = status.phaseCount() - 1;
    Phase saved = phase();
    checkArgument(
        saved.compareTo(status.phase(last)) <= 0,
        "%s is of another game, which has reached %s",
        file,
        saved);
    for (int next = 1; next <= last; next++) {
      if (status.phase(next).compareTo(phase()) > 0) {
        List<Order> orders =
            status.phase(next - 1).equals(phase()) ? status.orders(next - 1) : List.of();
        session.played(orders, status.position(next));
      }
    }
    if (SiteIds.turn(saved) != SiteIds.turn(phase())) {
      mailbox.discardUnsent();
    }
  }

  Phase phase() {
    return session.position().phase();
  }

  /** Does what is due. Orders come first, so that no trouble with mail can cost the phase. */
  void attend(ActiveGame game) throws IOException {
    submitter.heed(game);
    order(game);
    if (!opened) {
      vote(game);
    }
    if (game.hasPress()) {
      correspond(game);
      order(game);
    }
    opened = true;
    Instant quietFrom = lastLetter.plus(settings.quiet());
    boolean talking =
        game.hasPress() && phase().isMovement() && settings.clock().instant().isBefore(quietFrom);
    if (game.awaitsOrders() && !talking) {
      submitter.declareReady(game);
    }
  }

  private void order(ActiveGame game) throws IOException {
    List<Order> orders = session.orders();
    save();
    if (game.awaitsOrders()) {
      submitter.give(game, orders);
    }
  }

  private void vote(ActiveGame game) throws IOException {
    if (!phase().isMovement()) {
      return;
    }
    DrawVote vote = session.draw();
    // The first vote that all can see is a proposal, and a sign of weakness.
    boolean yes = vote.accepts() && (vote.proposes() || !wouldVoteFirst);
    if (yes != votedForDraw) {
      site.voteOnDraw(game, yes);
    }
    if (vote.proposes() && !memory.proposedDraw && game.hasPress()) {
      mailbox.post(SiteIds.NOBODY, "I propose a draw, and have voted for it.");
    }
    memory.proposedDraw = vote.proposes() || (vote.accepts() && memory.proposedDraw);
  }

  private void correspond(ActiveGame game) throws IOException {
    List<Mail> arrived = mailbox.collect(game, session.position());
    for (Mail mail : arrived) {
      mailbox.post(session.receive(mail).letters(), session.position());
    }
    if (!opened && phase().isMovement()) {
      // A draw is proposed once, in public, with the vote.
      Optional<Body> draw = Optional.of(Body.suggest(Terms.draw()));
      mailbox.post(
          session.talk().stream().filter(it -> !it.formal().equals(draw)).toList(),
          session.position());
    }
    // One write holds what was read and what answers it, so neither can happen twice.
    memory.session = session.save();
    if (!arrived.isEmpty() || !opened) {
      file.write(memory);
    }
    boolean sent = game.takesLetters() && mailbox.send(game);
    if (sent || !arrived.isEmpty()) {
      lastLetter = settings.clock().instant();
    }
  }

  private void save() throws IOException {
    String text = session.save();
    if (!text.equals(memory.session)) {
      memory.session = text;
      file.write(memory);
    }
  }
}
