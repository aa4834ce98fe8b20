package dev.diplomat.agent.internal.process;

import dev.diplomat.agent.DrawPolicy;
import dev.diplomat.agent.internal.explain.OrderDeliberation;
import dev.diplomat.agent.internal.memory.ChoiceLog;
import dev.diplomat.agent.internal.memory.Memory;
import dev.diplomat.agent.internal.memory.MemoryWriter;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.strategy.CallSetting;
import dev.diplomat.agent.internal.strategy.OrderBasis;
import dev.diplomat.agent.internal.strategy.TalkAllowance;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.internal.KnownOrders;
import dev.diplomat.explain.Explanation;
import dev.diplomat.language.Message;
import dev.diplomat.player.Draft;
import dev.diplomat.player.DrawVote;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Serves one call of a Diplomat. It gives each goal-process what it needs, and hands what the host
 * brings to the right ones. The memory that it started from is left as it was.
 */
public final class Dispatcher {
  private final CallSetting call;
  private final Turn turn;
  private final MemoryWriter memory;
  private final TalkAllowance allowance;
  private final Policies policies;
  private final DaideSignals signals;
  private final Outbox outbox;
  private final Controller controller;

  public Dispatcher(CallSetting call, Memory start, ChoiceLog log) {
    this.call = call;
    this.turn = call.turn();
    this.memory = new MemoryWriter(start, call.settings().parameters());
    this.allowance = new TalkAllowance(call, memory);
    this.policies = new Policies(call.settings(), log);
    this.signals = new DaideSignals(turn, memory);
    this.outbox = new Outbox(call.press(), turn.hasRounds(), signals::canRead);
    this.controller = new Controller(turn, this::create);
  }

  private GoalProcess create(Address address) {
    return switch (address.type()) {
      case ANALYZE_MOVES -> new AnalyzeMoves(memory, call.settings().learns());
      case MOVES, RETREATS_BUILDS -> new OrderWriter(this::situation, policies);
      case DESK -> charged(address, desk(address.power().orElseThrow()));
      case FRONT ->
          address.power().isPresent()
              ? charged(
                  address,
                  new Front(address.power().get(), memory, this::situation, policies, controller))
              : new GrandFront(memory, this::situation, policies, controller);
    };
  }

  /** A process whose work on a power's mail is charged to that power's share of the allowance. */
  private GoalProcess charged(Address address, GoalProcess process) {
    Power power = address.power().orElseThrow();
    return note -> {
      if (note instanceof Note.Mail || note instanceof Note.Appraise) {
        int cost = allowance.serve(power, memory.now(), () -> process.handle(note));
        memory.changeDossier(power, it -> it.withSpent(it.spent() + cost));
      } else {
        process.handle(note);
      }
    };
  }

  private Desk desk(Power power) {
    return new Desk(
        power,
        turn,
        memory,
        signals,
        outbox,
        new Bargainer(power, memory, this::situation, policies, controller, outbox),
        new QuestionAnswerer(this::situation, policies, outbox),
        new ReportReader(memory, this::situation, policies, controller));
  }

  /** The game as it stands now. */
  public AgentSituation situation() {
    return new AgentSituation(call, memory.now(), allowance);
  }

  /** Ends the call, and gives the memory that it leaves. */
  public Memory close() {
    allowance.close();
    return memory.now();
  }

  /**
   * Catches up with the game, opens the season if it is new, and gives the mail to the desks.
   *
   * @param early phases that were shown before the first turn
   */
  public void admit(List<KnownOrders> early) {
    List<Message> mail = catchUp(early);
    if (!turn.hasRounds()) {
      renewAllowance();
    }
    if (speaksUnasked()) {
      giveNotices();
      if (!memory.now().opened()) {
        memory.markOpened();
        controller.run(Address.GRAND_FRONT, new Note.SeasonOpens());
      }
    }
    if (turn.phase().isMovement()) {
      review();
    }
    mail.forEach(this::deliver);
    controller.run();
  }

  /** Without rounds, a call that brings mail is for answering that mail alone. */
  private boolean onlyAnswers() {
    return !turn.hasRounds() && !turn.inbox().isEmpty() && call.press().isOpen();
  }

  private boolean speaksUnasked() {
    return call.press().isOpen() && !onlyAnswers();
  }

  private void giveNotices() {
    turn.board().powers().stream()
        .filter(power -> !memory.now().dossier(power).revoked().isEmpty())
        .forEach(power -> controller.send(Address.desk(power), new Note.GiveNotice()));
  }

  /** What is agreed with a power is reviewed once a season, before any of its mail is read. */
  private void review() {
    for (Power power : turn.position().survivors()) {
      boolean due =
          !onlyAnswers() || turn.inbox().stream().anyMatch(it -> it.sender().equals(power));
      if (due && !power.equals(turn.power()) && !memory.now().dossier(power).reviewed()) {
        memory.changeDossier(power, it -> it.withReviewed(true));
        if (!memory.now().beliefs().agreements(power).isEmpty()) {
          controller.send(Address.front(power), new Note.Review());
        }
      }
    }
    controller.run();
  }

  /**
   * Learns from the phases that it has not seen, and turns to this one.
   *
   * @return the mail that is yet to be read
   */
  public List<Message> catchUp(List<KnownOrders> early) {
    List<Message> mail = call.settings().talks() ? turn.mail() : List.of();
    if (memory.now().phase().isEmpty()) {
      return takeOver(early, mail);
    }
    readHistory();
    memory.enter(turn.phase());
    return mail;
  }

  private void deliver(Message message) {
    for (Power other : turn.board().powers()) {
      boolean sent = message.sender().equals(turn.power()) && message.recipients().contains(other);
      if (!other.equals(turn.power()) && (sent || message.sender().equals(other))) {
        controller.send(Address.desk(other), new Note.Mail(message));
      }
    }
  }

  /** Reads all that the seat has been through, and returns the mail that it has yet to answer. */
  private List<Message> takeOver(List<KnownOrders> early, List<Message> mail) {
    // Deals that the host has told us of are about the present, and must not be tried on the past.
    List<Agreement> told = memory.now().beliefs().agreements();
    told.forEach(deal -> memory.changeBeliefs(it -> it.withoutTerms(deal.ally(), deal.terms())));
    readHistory();
    early.forEach(this::analyze);
    memory.enter(turn.phase());
    told.forEach(deal -> memory.changeBeliefs(it -> it.withAgreement(deal)));
    List<Message> sent = turn.sent();
    if (mail.isEmpty() || sent.isEmpty()) {
      return mail;
    }
    controller.run(Address.ANALYZE_MOVES, new Note.Missed(turn.phase(), mail));
    return mail.subList(mail.indexOf(sent.get(sent.size() - 1)) + 1, mail.size());
  }

  private void readHistory() {
    List<Adjudication> past = turn.history().adjudications();
    int first = past.size();
    while (first > 0 && memory.now().isNews(past.get(first - 1).before().phase())) {
      first--;
    }
    for (Adjudication played : past.subList(first, past.size())) {
      Phase phase = played.before().phase();
      if (call.settings().talks() && !memory.now().phase().equals(Optional.of(phase))) {
        controller.run(
            Address.ANALYZE_MOVES, new Note.Missed(phase, turn.history().messages(phase)));
      }
      analyze(new KnownOrders(played, Set.of()));
    }
  }

  /** Learns from a phase, unless it has done so already. */
  public void analyze(KnownOrders played) {
    if (memory.now().isNews(played.phase().before().phase())) {
      controller.run(Address.ANALYZE_MOVES, new Note.Played(played));
    }
  }

  /** Starts business of our own, and gives all that this call has written. */
  public List<Draft> talk() {
    if (speaksUnasked() && call.press().canBeAnswered()) {
      controller.run(Address.GRAND_FRONT, new Note.FindPartner());
    }
    return outbox.drafts();
  }

  /** Ends the talk, and chooses the orders. */
  public OrderDeliberation orders() {
    allowance.close();
    List<OrderDeliberation> made = new ArrayList<>();
    controller.run(Address.orders(turn.phase()), new Note.OrdersDue(made::add));
    return made.get(0);
  }

  /** Ends the talk, and gives what the orders would be chosen under. */
  public OrderBasis basis() {
    allowance.close();
    return OrderBasis.of(situation());
  }

  public DrawVote drawVote() {
    AgentSituation situation = situation();
    Explanation<DrawPolicy.Step> accepted = policies.draw(situation, DrawPolicy.Step.ACCEPT);
    if (!accepted.isSelected()) {
      return new DrawVote(false, false, accepted.text());
    }
    Explanation<DrawPolicy.Step> proposed = policies.draw(situation, DrawPolicy.Step.PROPOSE);
    return new DrawVote(
        true,
        proposed.isSelected(),
        accepted.text() + (proposed.isSelected() ? " " + proposed.text() : ""));
  }

  /** Makes the whole allowance for talk free again. */
  public void renewAllowance() {
    memory.spend(-memory.spent());
  }

  public Judgement appraise(Agreement deal) {
    return Judgement.of(situation(), policies, deal);
  }
}
