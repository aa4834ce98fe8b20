package dev.diplomat.report.internal.page;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.PromiseLedger;
import dev.diplomat.beliefs.PromiseOutcome;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.report.internal.page.MessageData.Statement;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Writes what became of every accepted offer into the page's data. Each deal has a {@link
 * PromiseLedger} of its own, which shows how that deal ended, and keeps the cost of a deal from
 * growing with the number of others.
 */
final class DealData {
  /** No offer stands for more phases than a year has. */
  private static final int LONGEST_WAIT = 5;

  private record Offer(Statement statement, Power recipient) {}

  private static final class Deal {
    final ObjectNode node;
    final List<Power> parties;
    PromiseLedger ledger;

    Deal(ObjectNode node, List<Power> parties, PromiseLedger ledger) {
      this.node = node;
      this.parties = parties;
      this.ledger = ledger;
    }
  }

  private final List<Power> powers;
  private final ArrayNode nodes;
  private final List<Adjudication> played = new ArrayList<>();
  private final Map<Offer, Boolean> firstAnswers = new HashMap<>();

  /** For each pair of powers, their deals by what is left of each. */
  private final Map<Set<Power>, Map<Term, Deal>> inForce = new LinkedHashMap<>();

  DealData(List<Power> powers, ArrayNode nodes) {
    this.powers = powers;
    this.nodes = nodes;
  }

  /** Takes an answer to an earlier statement, which may strike a deal. */
  void answer(Statement offer, Statement reply) {
    Body.Answer answer = (Body.Answer) reply.message().body();
    List<Power> parties = List.of(offer.message().sender(), reply.message().sender());
    Boolean earlier = firstAnswers.putIfAbsent(new Offer(offer, parties.get(1)), answer.positive());
    Optional<Term> proposed = Clauses.putForward(offer.message().body());
    if (!answer.positive() || proposed.isEmpty() || Boolean.TRUE.equals(earlier)) {
      return;
    }
    PromiseLedger ledger = earlier == null ? ledgerOf(offer, reply) : PromiseLedger.empty();
    Optional<Term> struck = rest(ledger, parties);
    Map<Term, Deal> theirs =
        inForce.computeIfAbsent(Set.copyOf(parties), pair -> new LinkedHashMap<>());
    // To agree again, as when two suggestions cross in the post, is to confirm the same deal.
    Deal same = struck.map(theirs::get).orElse(null);
    if (same != null) {
      same.node.withArrayProperty("messages").add(offer.place());
      return;
    }
    ObjectNode node = nodes.addObject().put("term", struck.orElse(proposed.get()).toString());
    node.putArray("messages").add(offer.place());
    node.put("declared", offer.message().body() instanceof Body.Declaration);
    ArrayNode sides = node.putArray("sides");
    parties.forEach(
        party -> sides.addObject().put("power", powers.indexOf(party)).putArray("kept"));
    if (struck.isPresent()) {
      theirs.put(struck.get(), new Deal(node, parties, ledger));
    } else if (Clauses.offered(offer.message().body()).isEmpty()) {
      end(node, "cancels");
    } else {
      end(node, earlier != null ? "refused" : Clauses.isAcceptance(answer) ? "late" : "weak");
    }
  }

  /** Ends the deals with a recipient that a statement calls off. */
  void callOff(Statement notice, Power recipient) {
    Message message = notice.message();
    if (!Clauses.cancelled(message.body()).isEmpty()) {
      update(
          Set.of(message.sender(), recipient),
          deal -> {
            deal.ledger = deal.ledger.withMessages(List.of(message));
            if (rest(deal.ledger, deal.parties).isEmpty()) {
              end(deal.node, "calledOff").put("by", powers.indexOf(message.sender()));
            }
          });
    }
  }

  /** Judges the deals in force by a phase's orders. */
  void judge(Adjudication phase) {
    List.copyOf(inForce.keySet()).forEach(pair -> update(pair, deal -> judge(deal, phase)));
    played.add(phase);
  }

  private void judge(Deal deal, Adjudication phase) {
    deal.ledger = deal.ledger.after(List.of(), phase);
    for (PromiseOutcome outcome : deal.ledger.outcomes()) {
      ObjectNode side =
          (ObjectNode) deal.node.get("sides").get(deal.parties.indexOf(outcome.promiser()));
      if (outcome.kept()) {
        side.withArrayProperty("kept").add(played.size());
      } else {
        side.put("broken", played.size());
        outcome.breach().ifPresent(order -> side.put("how", order.toString()));
      }
    }
    if (rest(deal.ledger, deal.parties).isEmpty()) {
      end(deal.node, "over");
    }
  }

  private void update(Set<Power> pair, Consumer<Deal> change) {
    Map<Term, Deal> left = new LinkedHashMap<>();
    for (Deal deal : inForce.getOrDefault(pair, Map.of()).values()) {
      change.accept(deal);
      Deal same =
          rest(deal.ledger, deal.parties).map(term -> left.putIfAbsent(term, deal)).orElse(null);
      if (same != null) {
        // What is left of it is an older deal, whose fate its messages share from here on.
        same.node.withArrayProperty("messages").addAll(deal.node.withArrayProperty("messages"));
        end(deal.node, "merged");
      }
    }
    inForce.put(pair, left);
  }

  private PromiseLedger ledgerOf(Statement offer, Statement reply) {
    if (played.size() - offer.phase() > LONGEST_WAIT) {
      return PromiseLedger.empty();
    }
    PromiseLedger ledger = PromiseLedger.empty().withMessages(List.of(offer.message()));
    for (Adjudication phase : played.subList(offer.phase(), played.size())) {
      ledger = ledger.after(List.of(), phase);
    }
    return ledger.withMessages(List.of(reply.message()));
  }

  private static Optional<Term> rest(PromiseLedger ledger, List<Power> parties) {
    return ledger.agreements(parties.get(0)).stream().findFirst().map(Agreement::terms);
  }

  private ObjectNode end(ObjectNode deal, String how) {
    return deal.putObject("end").put("how", how).put("phase", played.size());
  }
}
