package dev.diplomat.agent;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Draft;
import dev.diplomat.player.History;
import dev.diplomat.player.Postmaster;
import dev.diplomat.player.PressLevel;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Search;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One Diplomat, a position, and a test that writes for all the other powers. */
final class Scene {
  static final int BUDGET = 3000;
  static final long SEED = 7;
  static final Term ENTENTE = Terms.nonAggression(FRANCE, ENGLAND);
  static final Position START = Board.standard().start();

  /** France and England face Germany, whose army in Belgium falls only to both together. */
  static final Position FLANDERS =
      Position.builder(Board.standard())
          .phase(Phase.fall(1902))
          .units(FRANCE, "A PIC", "A MAR", "F BRE")
          .centers(FRANCE, "PAR", "MAR", "BRE")
          .units(ENGLAND, "F NTH", "A LON", "F EDI")
          .centers(ENGLAND, "LON", "EDI", "LVP")
          .units(GERMANY, "A BEL", "A MUN", "A BER", "F BAL", "A SIL")
          .centers(GERMANY, "BEL", "MUN", "BER", "KIE", "WAR")
          .build();

  final Diplomat agent;
  final Power self;
  Position position;
  private final Postmaster post;
  private final PressLevel press;
  private History history = History.empty();
  private int round = 1;

  Scene(Position position, UnaryOperator<Diplomat.Builder> settings, PressLevel press) {
    this(position, FRANCE, settings, press);
  }

  Scene(Position position, Power self, UnaryOperator<Diplomat.Builder> settings, PressLevel press) {
    this.position = position;
    this.self = self;
    this.press = press;
    this.post = Postmaster.of(position.board(), press);
    this.agent = settings.apply(Diplomat.builder().power(self).seed(SEED).budget(BUDGET)).build();
  }

  static Scene of(Position position) {
    return withLoyalty(position, 0.5);
  }

  static Scene of(Position position, Power self) {
    return of(position, self, SEED);
  }

  static Scene of(Position position, Power self, long seed) {
    return new Scene(
        position, self, it -> it.budget(Search.DEFAULT_BUDGET).seed(seed), PressLevel.UNRESTRICTED);
  }

  static Scene withLoyalty(Position position, double loyalty) {
    Personality personality = Personality.balanced().withLoyalty(loyalty);
    return new Scene(position, it -> it.personality(personality), PressLevel.UNRESTRICTED);
  }

  Scene alliedWith(Power ally) {
    agent.agree(Agreement.of(ally, Terms.nonAggression(self, ally)));
    return this;
  }

  Message write(Power sender, Body body) {
    return write(sender, List.of(self), body);
  }

  Message write(Power sender, List<Power> recipients, Body body) {
    return post.send(sender, List.of(Draft.to(recipients, body))).get(0);
  }

  private Turn turn() {
    return Turn.builder(position, self)
        .history(history)
        .inbox(post.collect(self))
        .press(press)
        .round(round++, 2)
        .build();
  }

  /** Runs a round of talk, and returns what the agent wrote. */
  List<Message> talk() {
    return post.send(self, agent.negotiate(turn()));
  }

  /** Runs a round of talk, and returns what the agent wrote to one power. */
  List<Message> talkTo(Power reader) {
    return talk().stream().filter(it -> it.recipients().contains(reader)).toList();
  }

  /** Writes to the agent, and returns its answer to that message. */
  Optional<Body.Answer> ask(Power sender, Body body) {
    Message message = write(sender, body);
    return bodies(talkTo(sender), Body.Answer.class).stream()
        .filter(it -> it.answers(message))
        .findFirst();
  }

  boolean accepts(Power sender, Term deal) {
    Body.Answer answer = ask(sender, Body.suggest(deal)).orElseThrow();
    return answer.positive() && answer.strength() != Strength.WEAK;
  }

  List<Order> orders() {
    return agent.orders(turn());
  }

  /** Plays the phase with these orders alone, whatever the agent would have done. */
  void play(String... orders) {
    play(Stream.of(orders).map(this::order).toList());
  }

  void play(List<Order> orders) {
    Adjudication played = Adjudicator.adjudicate(position, orders);
    agent.observe(played);
    history = history.then(played);
    position = played.after();
    round = 1;
  }

  Order order(String text) {
    return position.parseOrder(text);
  }

  Term perform(String... orders) {
    return Terms.allOf(Stream.of(orders).map(this::order).map(Terms::perform).toList());
  }

  boolean breaks(Term deal, List<Order> orders) {
    return deal.judge(position, orders).brokenBy().contains(self);
  }

  static <T extends Body> List<T> bodies(List<Message> mail, Class<T> kind) {
    return mail.stream().map(Message::body).filter(kind::isInstance).map(kind::cast).toList();
  }

  static List<Term> suggested(List<Message> mail) {
    return bodies(mail, Body.Suggestion.class).stream().map(Body.Suggestion::term).toList();
  }

  static List<Term> declared(List<Message> mail) {
    return bodies(mail, Body.Declaration.class).stream().map(Body.Declaration::term).toList();
  }
}
