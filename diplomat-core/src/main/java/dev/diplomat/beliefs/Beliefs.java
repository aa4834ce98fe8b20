package dev.diplomat.beliefs;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.beliefs.Evidence.Topic;
import dev.diplomat.beliefs.internal.BeliefParameters;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.beliefs.internal.KnownOrders;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One power's view of the game: the data base of section 6 of the DIPLOMAT paper. It is immutable,
 * so each value is a snapshot, and any player may keep one.
 *
 * <pre>{@code
 * Beliefs beliefs = Beliefs.of(FRANCE);
 * beliefs = beliefs.withAgreement(Agreement.of(ENGLAND, Terms.nonAggression(FRANCE, ENGLAND)));
 * beliefs = beliefs.after(adjudication); // for every phase, in order
 * boolean trusted = beliefs.loyalty(ENGLAND).value() > 0.5;
 * }</pre>
 *
 * <p>A stranger's loyalty is taken to be 0.7 at first, and later to be more like that of the powers
 * already tested. Its other traits are taken to be 0.5. Old evidence fades.
 */
public final class Beliefs {
  private static final int VERSION = 1;

  private static final double ASSUMED_TRAIT = 0.5;

  private static final int MOST_REPORTS_OF_A_SOURCE = 12;

  private final Power self;
  private final boolean learning;
  private final List<Agreement> agreements;
  private final Evidence evidence;
  private final List<Report> reports;
  private final Archive archive;

  private Beliefs(
      Power self,
      boolean learning,
      List<Agreement> agreements,
      Evidence evidence,
      List<Report> reports,
      Archive archive) {
    this.self = requireNonNull(self, "power");
    this.learning = learning;
    this.agreements =
        agreements.stream().sorted(Comparator.comparing(Agreement::strength).reversed()).toList();
    this.evidence = evidence;
    this.reports = List.copyOf(reports);
    this.archive = archive;
  }

  /** The beliefs of a power that has seen and heard nothing. */
  public static Beliefs of(Power power) {
    return new Beliefs(
        power,
        true,
        List.of(),
        new Evidence(BeliefParameters.standard()),
        List.of(),
        Archive.EMPTY);
  }

  /** These beliefs, with estimates and relations frozen. Agreements and the archive go on. */
  public Beliefs withoutLearning() {
    return new Beliefs(self, false, agreements, evidence, reports, archive);
  }

  /**
   * These beliefs with one of the tunable numbers of learning set, such as {@code
   * agent.breachEvidence}. Such numbers are not saved, and do not count for equality. Their names
   * and standard values may change between releases.
   *
   * @throws IllegalArgumentException for a value out of range, or for an unknown name; the message
   *     lists the known ones
   */
  public Beliefs withParameter(String name, double value) {
    Evidence tuned =
        evidence.copy(BeliefParameters.tunables().with(evidence.parameters, name, value));
    return new Beliefs(self, learning, agreements, tuned, reports, archive);
  }

  /** Whose beliefs these are. */
  public Power power() {
    return self;
  }

  /** How far a power keeps its promises and tells the truth. */
  public Impression loyalty(Power power) {
    return evidence.estimate(
        Topic.LOYALTY,
        power,
        evidence.usual(Topic.LOYALTY, power, evidence.parameters.assumedLoyalty()));
  }

  /** How often a power leaves a threatened centre open. */
  public Impression risk(Power power) {
    return evidence.estimate(Topic.RISK, power, ASSUMED_TRAIT);
  }

  /** How often a power's units attack when they can. */
  public Impression aggression(Power power) {
    return evidence.estimate(Topic.AGGRESSION, power, ASSUMED_TRAIT);
  }

  /** How a power regards the holder of these beliefs: 0 as a foe or a traitor, 1 as a friend. */
  public Impression regard(Power power) {
    return evidence.estimate(Topic.REGARD, power, ASSUMED_TRAIT);
  }

  /** What two powers are to each other, going by attacks, supports, convoys and reports. */
  public Relation relation(Power one, Power other) {
    double balance = evidence.friendship(one, other);
    double amount = Math.abs(balance);
    if (amount < evidence.parameters.leastRelationEvidence()) {
      return new Relation(Relation.Kind.UNKNOWN, 0, Optional.empty());
    }
    Optional<Power> source =
        reports.stream()
            .filter(report -> report.believed() && report.concerns(one, other))
            .filter(report -> ((Term.Relation) report.claim()).friends() == (balance > 0))
            .map(Report::source)
            .findFirst();
    return new Relation(
        balance > 0 ? Relation.Kind.FRIEND : Relation.Kind.ENEMY, amount / (1 + amount), source);
  }

  /** The agreements table, strongest first. */
  public List<Agreement> agreements() {
    return agreements;
  }

  /** The agreements with one power, strongest first. */
  public List<Agreement> agreements(Power ally) {
    return agreements.stream().filter(agreement -> agreement.ally().equals(ally)).toList();
  }

  /** The recent messages and orders. */
  public Archive archive() {
    return archive;
  }

  /** How well a statement fits these beliefs: from -1, flatly against them, through 0 to 1. */
  public double fit(Term statement) {
    double sum = 0;
    List<Term> claims = Report.claims(statement);
    for (Term claim : claims) {
      if (claim instanceof Term.Relation relation) {
        List<Power> pair = List.copyOf(relation.powers());
        sum += relation(pair.get(0), pair.get(1)).warmth() * (relation.friends() ? 1 : -1);
      } else if (claim instanceof Term.Reputation reputation) {
        Impression own =
            evidence.estimate(Report.topic(reputation), reputation.power(), ASSUMED_TRAIT);
        sum += Report.sign(reputation) * (2 * own.value() - 1);
      }
    }
    return claims.isEmpty() ? 0 : sum / claims.size();
  }

  /**
   * These beliefs with an agreement entered. It replaces one with the same ally and terms.
   *
   * @throws IllegalArgumentException if the ally is the holder of the beliefs
   */
  public Beliefs withAgreement(Agreement agreement) {
    if (agreement.ally().equals(self)) {
      throw new IllegalArgumentException(
          self.displayName() + " cannot be its own ally; name the other party");
    }
    List<Agreement> table = new ArrayList<>(agreements);
    table.removeIf(
        old -> old.ally().equals(agreement.ally()) && old.terms().equals(agreement.terms()));
    table.add(agreement);
    return new Beliefs(self, learning, table, evidence, reports, archive);
  }

  /** These beliefs with terms called off, by either side. To end one pact is to end them all. */
  public Beliefs withoutTerms(Power ally, Term cancelled) {
    List<Agreement> table = new ArrayList<>();
    for (Agreement agreement : agreements) {
      if (agreement.ally().equals(ally)) {
        Clauses.without(agreement.terms(), cancelled.parts())
            .map(agreement::withTerms)
            .ifPresent(table::add);
      } else {
        table.add(agreement);
      }
    }
    return new Beliefs(self, learning, table, evidence, reports, archive);
  }

  /** These beliefs with a message in the archive. Nothing in it is believed or agreed. */
  public Beliefs withMessage(Phase phase, Message message) {
    return new Beliefs(
        self, learning, agreements, evidence, reports, archive.withMessage(phase, message));
  }

  /**
   * These beliefs after a power has told of relations, intentions or characters. If it is believed,
   * the statement counts as evidence in proportion to the source's loyalty. Believed or not, the
   * source gains or loses credit when the board bears it out or refutes it. Repetition adds
   * nothing, nor does what a power says of its own character.
   */
  public Beliefs withReport(Power source, Term statement, boolean believed) {
    if (!learning) {
      return this;
    }
    Evidence updated = evidence.copy();
    List<Report> all = new ArrayList<>(reports);
    for (Term claim : Report.claims(statement)) {
      List<Term> told =
          all.stream().filter(old -> old.source().equals(source)).map(Report::claim).toList();
      boolean firstHand =
          claim instanceof Term.Reputation reputation
              && (reputation.power().equals(source) || reputation.power().equals(self));
      if (!firstHand && !told.contains(claim) && told.size() < MOST_REPORTS_OF_A_SOURCE) {
        Report report = new Report(source, claim, believed, 0);
        all.add(report);
        if (believed) {
          report.enter(updated, loyalty(source).value());
        }
      }
    }
    return new Beliefs(self, true, agreements, updated, all, archive);
  }

  /**
   * These beliefs after a phase. Relations and estimates learn from its orders. Spent terms are
   * dropped, and so is an agreement that either party broke or whose ally is out of the game.
   */
  public Beliefs after(Adjudication phase) {
    return after(phase, Set.of());
  }

  /**
   * As {@link #after(Adjudication)}, where the orders of some powers were only inferred from the
   * next position. Those powers are judged by the moves that succeeded alone.
   */
  public Beliefs after(Adjudication phase, Set<Power> guessed) {
    KnownOrders known = new KnownOrders(phase, guessed);
    Evidence learnt = evidence.copy();
    List<Report> open = reports;
    Optional<SeasonConduct> moves =
        phase.before().phase().isMovement()
            ? Optional.of(new SeasonConduct(known))
            : Optional.empty();
    if (moves.isPresent()) {
      Lessons.fromMoves(moves.get(), self, learnt);
      open = Lessons.fromReports(reports, moves.get(), learnt);
    }
    List<Agreement> table = new ArrayList<>();
    for (Power ally : agreements.stream().map(Agreement::ally).distinct().toList()) {

      for (Agreement agreement : agreements(ally)) {
        boolean broken =
            known.broke(ally, agreement.terms()) || known.broke(self, agreement.terms());
        if (!broken && phase.after().survivors().contains(ally)) {
          agreement
              .terms()
              .judge(phase)
              .remainder()
              .map(agreement::withTerms)
              .ifPresent(table::add);
        }
      }
      boolean tempted = moves.isPresent() && moves.get().couldAttack(ally, self);
      List<Term> deals = agreements(ally).stream().map(Agreement::terms).toList();
      Lessons.fromPromises(known, deals, self, ally, tempted, learnt);
    }
    Archive filed = archive.withOrders(phase.before().phase(), known.facts());
    return new Beliefs(self, learning, table, learning ? learnt : evidence, open, filed);
  }

  /** These beliefs as versioned JSON, from which {@link #restore} makes equal ones. */
  public String save() {
    ObjectNode root = Json.object().put("version", VERSION);
    root.put("power", self.name()).put("learning", learning);
    var table = root.putArray("agreements");
    for (Agreement agreement : agreements) {
      table
          .addObject()
          .put("ally", agreement.ally().name())
          .put("terms", agreement.terms().toString())
          .put("strength", agreement.strength());
    }
    evidence.save(root);
    var heard = root.putArray("reports");
    for (Report report : reports) {
      heard
          .addObject()
          .put("source", report.source().name())
          .put("claim", report.claim().toString())
          .put("believed", report.believed())
          .put("age", report.age());
    }
    archive.save(root);
    return root.toString();
  }

  /**
   * Reads what {@link #save} wrote.
   *
   * @throws IllegalArgumentException naming the place, if the text is damaged, of another version,
   *     or longer than 16 Mi characters
   */
  public static Beliefs restore(String text) {
    JsonValue saved = Json.open(text, "beliefs", VERSION);
    List<Agreement> table = new ArrayList<>();
    for (JsonValue row : saved.at("agreements").items()) {
      table.add(
          Agreement.of(row.at("ally").as(Power::of), row.at("terms").as(Term::parse))
              .withStrength(row.at("strength").number(0, 1)));
    }
    List<Report> heard = new ArrayList<>();
    for (JsonValue row : saved.at("reports").items()) {
      heard.add(
          new Report(
              row.at("source").as(Power::of),
              row.at("claim").as(Term::parse),
              row.at("believed").flag(),
              row.at("age").whole()));
    }
    return new Beliefs(
        saved.at("power").as(Power::of),
        saved.at("learning").flag(),
        table,
        Evidence.restore(saved),
        heard,
        Archive.restore(saved));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Beliefs that && parts().equals(that.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }

  private List<Object> parts() {
    return List.of(self, learning, agreements, evidence, reports, archive);
  }

  @Override
  public String toString() {
    return "Beliefs of " + self.displayName() + ", with " + agreements;
  }
}
