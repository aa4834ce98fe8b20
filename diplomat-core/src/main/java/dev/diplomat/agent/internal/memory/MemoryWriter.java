package dev.diplomat.agent.internal.memory;

import com.google.common.collect.ImmutableList;
import dev.diplomat.agent.internal.settings.AgentParameters;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.beliefs.internal.KnownOrders;
import dev.diplomat.beliefs.internal.OpenOffer;
import dev.diplomat.beliefs.internal.OpenOffers;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.player.internal.OrderInference;
import dev.diplomat.player.internal.SpentTerms;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** The one writer of a Diplomat's {@link Memory}. Whoever only reads is given a snapshot. */
public final class MemoryWriter implements SearchAccount {
  private static final int MOST_REMARKS = 12;
  private static final int MOST_NEWS = 4;
  private static final int MOST_SEEN = 64;

  private final AgentParameters parameters;
  private ImmutableMemory memory;

  public MemoryWriter(Memory start, AgentParameters parameters) {
    this.memory = ImmutableMemory.copyOf(start);
    this.parameters = parameters;
  }

  /** The memory as it stands. */
  public Memory now() {
    return memory;
  }

  public void changeBeliefs(UnaryOperator<Beliefs> change) {
    memory = memory.withBeliefs(change.apply(memory.beliefs()));
  }

  public void changeOffers(UnaryOperator<OpenOffers> change) {
    memory = memory.withOffers(change.apply(memory.offers()));
  }

  public void changeDossier(Power power, UnaryOperator<ImmutableDossier> change) {
    SortedMap<Power, Dossier> all = new TreeMap<>(memory.dossiers());
    all.put(power, change.apply(ImmutableDossier.copyOf(memory.dossier(power))));
    memory = memory.withDossiers(all);
  }

  @Override
  public int spent() {
    return memory.spent();
  }

  @Override
  public void spend(int adjudications) {
    memory = memory.withSpent(memory.spent() + adjudications);
  }

  @Override
  public int spentJointly() {
    return memory.spentJointly();
  }

  @Override
  public void spendJointly(int adjudications) {
    memory = memory.withSpentJointly(memory.spentJointly() + adjudications);
  }

  @Override
  public List<Order> draft() {
    return memory.draft();
  }

  @Override
  public void keepDraft(List<Order> orders) {
    memory = memory.withDraft(orders);
  }

  /** What we are bound by has changed, so our orders must be thought out again. */
  public void dropDraft() {
    keepDraft(List.of());
  }

  public void impose(Constraints constraints) {
    memory = memory.withImposed(constraints);
    dropDraft();
  }

  public void markOpened() {
    memory = memory.withOpened(true);
  }

  public void remark(String text) {
    if (memory.remarks().size() < MOST_REMARKS) {
      memory = memory.withRemarks(plus(memory.remarks(), List.of(text)));
    }
  }

  /** Notes a message from another power, and says whether it is new. */
  public boolean see(Message message) {
    String key = message.number() + "/" + message.body().toString().hashCode();
    List<String> seen = memory.dossier(message.sender()).seen();
    if (seen.contains(key)) {
      return false;
    }
    List<String> latest = seen.subList(seen.size() < MOST_SEEN ? 0 : 1, seen.size());
    changeDossier(
        message.sender(), it -> it.withSeen(plus(latest, List.of(key))).withRead(it.read() + 1));
    return true;
  }

  /** Enters a deal that has been struck. While we feign peace, we mean none of it. */
  public void agree(Agreement agreement) {
    Power ally = agreement.ally();
    if (memory.dossier(ally).feignsPeace()) {
      feign(ally, agreement.terms());
    } else if (agreement.isPact() && !memory.isAtPeaceWith(ally)) {
      dropDraft();
      changeDossier(ally, it -> it.withRebuffs(0).withWavering(false));
    }
    changeBeliefs(it -> it.withAgreement(agreement));
  }

  /** Leaves terms in the table, but frees us of them for this season. */
  public void feign(Power ally, Term terms) {
    changeDossier(ally, it -> it.withFeigned(plus(it.feigned(), terms.parts())));
  }

  /** Takes terms out of the table, whichever side has ended them. */
  public void callOff(Power ally, Term terms) {
    boolean allied = memory.isAtPeaceWith(ally);
    changeBeliefs(it -> it.withoutTerms(ally, terms));
    dropDraft();
    if (allied && !memory.isAtPeaceWith(ally)) {
      coolOff(ally);
    }
  }

  /** Calls terms off for the host; the ally is to be told when talk next allows. */
  public void revoke(Power ally, Term terms) {
    List<Agreement> before = memory.beliefs().agreements(ally);
    callOff(ally, terms);
    if (!before.equals(memory.beliefs().agreements(ally))) {
      changeDossier(ally, it -> it.withRevoked(plus(it.revoked(), List.of(terms))));
    }
  }

  /** Binds us to the end of this season to terms that we have called off. */
  public void keepUnderNotice(Power ally, Term terms) {
    changeDossier(ally, it -> it.withUnderNotice(plus(it.underNotice(), List.of(terms))));
  }

  /** A pact has ended, so we offer no other for a while. */
  public void coolOff(Power power) {
    changeDossier(power, it -> it.withPause(parameters.coolingOff()));
  }

  /** An offer of peace came to nothing. Each time we wait longer before the next. */
  public void rebuffedBy(Power power) {
    changeDossier(
        power,
        it ->
            it.withRebuffs(it.rebuffs() + 1)
                .withPause(
                    Math.max(it.pause(), Math.min(it.rebuffs() + 1, parameters.longestPause()))));
  }

  public void noteAnnounced(Power power, List<Term> plans) {
    changeDossier(power, it -> it.withAnnounced(plus(it.announced(), plans)));
  }

  public void noteExpected(Power power, Term deed) {
    changeDossier(power, it -> it.withExpected(plus(it.expected(), List.of(deed))));
  }

  public void noteRaised(Power power, Term deal) {
    changeDossier(power, it -> it.withRaised(plus(it.raised(), List.of(deal))));
  }

  public void betrayedBy(Power traitor) {
    changeDossier(traitor, it -> it.withGrudge(parameters.grudgeSeasons()));
    Term news = Terms.reputation(traitor, Term.Reputation.Trait.DISLOYAL);
    if (!memory.news().contains(news) && memory.news().size() < MOST_NEWS) {
      memory = memory.withNews(plus(memory.news(), List.of(news)));
    }
  }

  /** The news for our allies, which is then no longer news. */
  public List<Term> takeNews() {
    List<Term> news = memory.news();
    memory = memory.withNews(List.of());
    return news;
  }

  /** Learns from a phase that has been played. */
  public void learn(KnownOrders orders) {
    Adjudication played = orders.phase();
    Position before = played.before();
    boolean quiet =
        before.board().centers().stream()
            .allMatch(it -> before.owner(it).equals(played.after().owner(it)));
    int seasons = memory.quietSeasons() + (before.phase().isMovement() ? 1 : 0);
    memory =
        memory
            .withBeliefs(memory.beliefs().after(played, orders.guessed()))
            .withAnalyzed(before.phase())
            .withQuietSeasons(quiet ? seasons : 0);
  }

  /** Turns to a phase, if it is not the present one, and lets go of what held for the last. */
  public void enter(Phase next) {
    if (memory.phase().equals(Optional.of(next))) {
      return;
    }
    boolean skips = memory.phase().filter(it -> OrderInference.skipsMovement(it, next)).isPresent();
    if (skips || (memory.phase().isPresent() && !memory.analyzed().equals(memory.phase()))) {
      dropSpentTerms(next);
    }
    memory =
        memory
            .withPhase(next)
            .withSpent(0)
            .withSpentJointly(0)
            .withOpened(false)
            .withDraft(List.of())
            .withRemarks(List.of());
    changeOffers(it -> skips ? OpenOffers.none() : it.in(next));
    for (Power power : memory.dossiers().keySet()) {
      changeDossier(
          power,
          it ->
              it.withRead(0)
                  .withSpent(0)
                  .withReviewed(false)
                  .withPlanned(false)
                  .withArgued(false)
                  .withExpected(List.of())
                  .withRaised(
                      it.raised().stream().filter(old -> !SpentTerms.isSpent(old, next)).toList())
                  .withAnnounced(List.of()));
      if (next.isMovement()) {
        changeDossier(power, MemoryWriter::inNextSeason);
      }
    }
    if (next.isMovement()) {
      memory.offers().all().stream()
          .map(OpenOffer::to)
          .distinct()
          .filter(power -> memory.offersPeaceTo(power) && !memory.isAtPeaceWith(power))
          .forEach(this::rebuffedBy);
    }
  }

  /** We were not shown the outcome, but what was promised for that phase is spent all the same. */
  private void dropSpentTerms(Phase next) {
    List<Agreement> table = memory.beliefs().agreements();
    table.forEach(old -> changeBeliefs(it -> it.withoutTerms(old.ally(), old.terms())));
    for (Agreement old : table) {
      SpentTerms.lasting(old.terms(), next)
          .map(rest -> Agreement.of(old.ally(), rest).withStrength(old.strength()))
          .ifPresent(rest -> changeBeliefs(it -> it.withAgreement(rest)));
    }
  }

  private static ImmutableDossier inNextSeason(ImmutableDossier dossier) {
    return dossier
        .withFeigned(List.of())
        .withUnderNotice(List.of())
        .withPause(Math.max(0, dossier.pause() - 1))
        .withGrudge(Math.max(0, dossier.grudge() - 1));
  }

  private static <T> List<T> plus(List<T> items, List<T> more) {
    return ImmutableList.<T>builder().addAll(items).addAll(more).build();
  }
}
