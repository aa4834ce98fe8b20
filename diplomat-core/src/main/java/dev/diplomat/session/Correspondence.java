package dev.diplomat.session;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.diplomat.language.Body;
import dev.diplomat.language.Conversation;
import dev.diplomat.language.Interpreter;
import dev.diplomat.language.Message;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Voice;
import dev.diplomat.player.Draft;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.session.internal.FiledLetter;
import dev.diplomat.session.internal.ImmutableSessionState;
import dev.diplomat.session.internal.LateMail;
import dev.diplomat.session.internal.Limits;
import dev.diplomat.session.internal.PastPhase;
import dev.diplomat.session.internal.PlayerCall;
import dev.diplomat.session.internal.RecentMail;
import dev.diplomat.session.internal.UnreadMail;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The mail of one call of a session: what is read, shown to the player, and written. */
final class Correspondence {
  /** How often in a phase the player is shown the same thing from the same power. */
  private static final int MOST_ECHOES = 3;

  private static final String WAIT = "Noted. I'll get back to you when the next season opens.";

  private final PlayerFactory factory;
  private final Optional<Conversation> chosen;
  private final Power self;
  private final RecentMail recent;
  private final List<Letter> letters = new ArrayList<>();
  private ImmutableSessionState state;
  private @Nullable PlayerCall call;

  Correspondence(
      PlayerFactory factory, Optional<Conversation> chosen, ImmutableSessionState state) {
    this.factory = factory;
    this.chosen = chosen;
    this.state = state;
    this.self = state.power();
    this.recent = new RecentMail(state);
  }

  /** The session after this call. */
  ImmutableSessionState state() {
    return state.withMail(recent.present());
  }

  /** Answers the mail that waits, and then lets the player speak unasked. */
  List<Letter> talk() {
    if (isOpen()) {
      answerUnread();
      negotiate(true);
    }
    return List.copyOf(letters);
  }

  Receipt receive(Mail mail) {
    UnreadMail unread = addressed(mail);
    Optional<String> id = mail.id().map(it -> digest(mail.sender() + " " + it));
    if (id.filter(state.ids()::contains).isPresent()) {
      return new Receipt(Receipt.Status.REPEATED, List.of(), List.of());
    } else if (isOverLimit(unread)) {
      return new Receipt(Receipt.Status.OVER_LIMIT, List.of(), List.of());
    }
    Conversation.Heard heard = hear(unread);
    Optional<List<Body>> before = id.isPresent() ? Optional.empty() : readBefore(unread, heard);
    if (before.isPresent()) {
      return new Receipt(Receipt.Status.REPEATED, before.get(), List.of());
    }
    id.ifPresent(it -> state = state.withIds(Limits.latest(plus(state.ids(), it), Limits.IDS)));
    if (!isOpen()) {
      hold(unread, heard);
      return new Receipt(Receipt.Status.HELD, heard.bodies(), letters);
    }
    if (!state.unread().isEmpty()) {
      answerUnread();
      heard = hear(unread);
    }
    if (takeIn(unread, heard, true)) {
      negotiate(false);
    }
    return new Receipt(Receipt.Status.READ, heard.bodies(), letters);
  }

  /** Before orders: takes in the waiting mail that only answers, and so needs no answer. */
  void takeInAnswers() {
    List<UnreadMail> left = new ArrayList<>();
    for (UnreadMail mail : isOpen() ? state.unread() : List.<UnreadMail>of()) {
      Conversation.Heard heard = hear(mail);
      if (!heard.bodies().isEmpty() && heard.bodies().stream().allMatch(this::isPlainAnswer)) {
        takeIn(mail, heard, false);
      } else {
        left.add(mail);
      }
    }
    state = isOpen() ? state.withUnread(left) : state;
  }

  private boolean isPlainAnswer(Body body) {
    return body instanceof Body.Answer answer && answer.counter().isEmpty();
  }

  private boolean isOpen() {
    return state.phase().isMovement();
  }

  private UnreadMail addressed(Mail mail) {
    List<Power> powers = state.board().powers();
    for (Power power : plus(mail.recipients(), mail.sender())) {
      checkArgument(powers.contains(power), "%s is no power: the powers are %s", power, powers);
    }
    checkArgument(
        !mail.sender().equals(self), "the mail is from %s, whom this session plays", self);
    List<Power> to =
        mail.recipients().isEmpty()
            ? List.of(self)
            : mail.recipients().stream().filter(it -> !it.equals(mail.sender())).toList();
    checkArgument(to.contains(self), "the mail is to %s, and not to %s", mail.recipients(), self);
    Phase written = mail.phase().orElse(state.phase());
    checkArgument(
        written.compareTo(state.phase()) <= 0,
        "the mail is of %s, and the session is still in %s: tell it first what was played",
        written,
        state.phase());
    return new UnreadMail(mail.sender(), to, mail.text(), written);
  }

  private static String digest(String id) {
    return Hashing.farmHashFingerprint64().hashString(id, UTF_8).toString();
  }

  private boolean isOverLimit(UnreadMail mail) {
    List<Integer> sizes =
        Stream.concat(
                from(mail.sender()).map(FiledLetter::size),
                state.unread().stream()
                    .filter(it -> !isOpen() && it.sender().equals(mail.sender()))
                    .map(it -> it.text().length()))
            .toList();
    return sizes.size() >= Limits.LETTERS
        || sizes.stream().mapToInt(size -> size).sum() >= Limits.CHARACTERS
        || isFull()
        || (!isOpen() && state.unread().size() >= Limits.UNREAD);
  }

  private boolean isFull() {
    return recent.present().size() >= Limits.FILED_LETTERS;
  }

  /**
   * What the same words were taken to say earlier in this phase, unless they now say something
   * else, as "ok" does after another offer.
   */
  private Optional<List<Body>> readBefore(UnreadMail mail, Conversation.Heard heard) {
    if (state.unread().stream().anyMatch(it -> isSame(mail, it.sender(), it.to(), it.text()))) {
      return Optional.of(heard.bodies());
    }
    return from(mail.sender())
        .filter(it -> isSame(mail, it.sender(), it.to(), it.text()))
        .map(FiledLetter::bodies)
        .filter(bodies -> bodies.containsAll(heard.bodies()))
        .findFirst();
  }

  private static boolean isSame(UnreadMail mail, Power sender, List<Power> to, String text) {
    return mail.sender().equals(sender)
        && mail.to().equals(to)
        && FiledLetter.kept(mail.text()).equals(FiledLetter.kept(text));
  }

  private void hold(UnreadMail mail, Conversation.Heard heard) {
    state = state.withUnread(plus(state.unread(), mail));
    boolean told = from(self).anyMatch(it -> it.to().contains(mail.sender()));
    boolean over = state.position().winner().isPresent();
    if (!told && !over && !heard.bodies().stream().allMatch(this::isPlainAnswer)) {
      sendWords(List.of(mail.sender()), WAIT);
    }
  }

  /** Each letter is a turn of its own, so that none takes the others' share of the work. */
  private void answerUnread() {
    List<UnreadMail> unread = state.unread();
    state = state.withUnread(List.of());
    if (state.inbox().stream().anyMatch(it -> !it.sender().equals(self))) {
      negotiate(false);
    }
    for (UnreadMail mail : unread) {
      if (takeIn(mail, hear(mail), true)) {
        negotiate(false);
      }
    }
  }

  private Conversation.Heard hear(UnreadMail mail) {
    Optional<PastPhase> season = LateMail.seasonOf(mail.phase(), state);
    Position position =
        season.map(it -> it.page(state.board()).position()).orElse(state.position());
    TalkContext context = recent.context(position, mail.sender(), self, mail.to().size() > 1);
    Conversation.Heard heard = conversation().hear(mail.text(), context);
    List<Body> bodies =
        heard.bodies().stream()
            .limit(Limits.BODIES)
            .map(body -> recent.resolved(body, mail.sender()))
            .toList();
    if (season.isEmpty() || bodies.isEmpty()) {
      return new Conversation.Heard(bodies, heard.reply());
    }
    List<Body> lasting =
        bodies.stream().flatMap(it -> LateMail.stillMeant(it, state.phase()).stream()).toList();
    boolean missed =
        lasting.isEmpty() && bodies.stream().anyMatch(Body.Suggestion.class::isInstance);
    String sorry = "Sorry, that reached me after " + season.get().phase().displayName() + ".";
    return new Conversation.Heard(lasting, missed ? Optional.of(sorry) : heard.reply());
  }

  /**
   * Files mail and puts what it says in the player's inbox. Returns whether anything went there.
   */
  private boolean takeIn(UnreadMail mail, Conversation.Heard heard, boolean mayReply) {
    if (isFull()) {
      return false;
    }
    List<Message> filed = new ArrayList<>();
    List<Message> shown = new ArrayList<>();
    for (Body body : heard.bodies()) {
      Message message = stamp(mail.sender(), mail.to(), body);
      filed.add(message);
      if (from(mail.sender()).filter(it -> it.bodies().contains(body)).count() < MOST_ECHOES) {
        shown.add(with(message, recent.forPlayer(body, mail.sender())));
      }
    }
    recent.file(new FiledLetter(mail.sender(), mail.to(), mail.text(), filed));
    shown.forEach(this::show);
    if (mayReply) {
      heard.reply().ifPresent(words -> sendWords(List.of(mail.sender()), words));
    }
    return !shown.isEmpty();
  }

  private void negotiate(boolean unasked) {
    List<Draft> drafts = call().player().negotiate(PlayerCall.turn(state));
    state = call().afterTurn(state);
    for (Draft draft : drafts) {
      List<Power> to =
          state.board().powers().stream()
              .filter(
                  it -> !it.equals(self) && (draft.isToAll() || draft.recipients().contains(it)))
              .toList();
      Body body = recent.quoting(draft.body());
      boolean said = from(self).anyMatch(it -> it.to().equals(to) && it.bodies().contains(body));
      if (!to.isEmpty() && !isFull() && !(unasked && said)) {
        send(to, draft, body);
      }
    }
  }

  private void send(List<Power> to, Draft draft, Body body) {
    Message message = stamp(self, to, draft.body());
    show(message);
    Optional<String> words = Conversation.words(body);
    TalkContext context = recent.context(state.position(), self, to.get(0), to.size() > 1);
    String text =
        words.orElseGet(() -> conversation().voice().say(body, draft.reason().orElse(""), context));
    recent.file(new FiledLetter(self, to, text, List.of(with(message, body))));
    letters.add(new Letter(to, text, Optional.of(body).filter(it -> words.isEmpty())));
  }

  private void sendWords(List<Power> to, String words) {
    if (!isFull()) {
      recent.file(new FiledLetter(self, to, words, List.of()));
      letters.add(new Letter(to, words, Optional.empty()));
    }
  }

  private void show(Message message) {
    List<Message> inbox = Limits.latest(plus(state.inbox(), message), Limits.FILED_LETTERS);
    state = state.withInbox(inbox).withOrdersStand(false);
  }

  private Message stamp(Power sender, List<Power> to, Body body) {
    state = state.withLastNumber(state.lastNumber() + 1);
    return new Message(state.lastNumber(), sender, new LinkedHashSet<>(to), body);
  }

  private static Message with(Message message, Body body) {
    return new Message(message.number(), message.sender(), message.recipients(), body);
  }

  private Stream<FiledLetter> from(Power sender) {
    return recent.present().stream().filter(it -> it.sender().equals(sender));
  }

  private PlayerCall call() {
    if (call == null) {
      call = new PlayerCall(factory, state);
    }
    return call;
  }

  private Conversation conversation() {
    return chosen.orElseGet(
        () ->
            Conversation.of(
                Interpreter.standard(), Voice.standard(call().player().tone(), state.seed())));
  }

  private static <T> List<T> plus(List<T> items, T item) {
    return Stream.concat(items.stream(), Stream.of(item)).toList();
  }
}
