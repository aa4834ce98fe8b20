package dev.diplomat.agent;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.beliefs.internal.Saved;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A desk's private storage: the state of the negotiation with one power. It outlives the phase. */
final class Dossier {
  /** The number of an offer whose stamped copy has not come back. */
  static final int UNSTAMPED = -1;

  private static final int MOST_REMEMBERED = 64;
  private static final int LONGEST_PAUSE = 4;

  /**
   * A suggestion of ours that awaits an answer.
   *
   * @param term what a yes would agree to, less what has been spent since
   * @param round when it was made; 0 if in an earlier phase
   */
  record Offer(Body body, Term term, double strength, int number, int round) {
    Offer stamped(int stamp) {
      return new Offer(body, term, strength, stamp, round);
    }
  }

  final List<Offer> offers = new ArrayList<>();

  /** Terms that stay in the table, but that we do not mean to keep in this season. */
  final List<Term> feigned = new ArrayList<>();

  /** Terms that we have called off, but keep to the end of this season all the same. */
  final List<Term> underNotice = new ArrayList<>();

  /** What the power says that it will do in this phase, as far as we believe it. */
  final List<Term> announced = new ArrayList<>();

  private final List<String> seen = new ArrayList<>();

  /** The power does not understand us, so we start no talk with it. */
  boolean mute;

  /** How many offers of peace in a row came to nothing. */
  int rebuffs;

  /** Movement phases for which we offer no pact. */
  int pause;

  /** Movement phases for which we answer a betrayal with hostility. */
  int grudge;

  /** Messages read in this phase. */
  int read;

  /** In this phase a joint plan has been looked for, or agreed. */
  boolean planned;

  /** In this phase we have already pressed an offer after a weak yes. */
  boolean argued;

  /** It gave our offer of peace a weak yes too late in the season for us to press it. */
  boolean wavering;

  /** Notes a message, and says whether it is new. */
  boolean isNew(Message message) {
    String key = message.number() + "/" + message.body().toString().hashCode();
    if (seen.contains(key)) {
      return false;
    }
    if (seen.size() == MOST_REMEMBERED) {
      seen.remove(0);
    }
    return seen.add(key);
  }

  /** Takes out the offer that an answer refers to. */
  Optional<Offer> takeOffer(Body.Answer answer) {
    List<Offer> meant;
    if (answer.to() instanceof Body.Numbered numbered) {
      meant = offers.stream().filter(offer -> offer.number() == numbered.number()).toList();
      if (meant.isEmpty() && offers.size() == 1 && offers.get(0).number() == UNSTAMPED) {
        meant = List.copyOf(offers);
      }
    } else {
      Body quoted = ((Body.Quoted) answer.to()).body();
      meant = offers.stream().filter(offer -> offer.body().equals(quoted)).toList();
    }
    offers.removeAll(meant);
    return meant.stream().findFirst();
  }

  boolean offersPeace() {
    return offers.stream().anyMatch(offer -> Clauses.hasPeace(offer.term()));
  }

  boolean feignsPeace() {
    return feigned.stream().anyMatch(Clauses::hasPeace);
  }

  void rebuffed() {
    rebuffs++;
    pause = Math.max(pause, Math.min(rebuffs, LONGEST_PAUSE));
  }

  void save(ObjectNode into) {
    var rows = into.putArray("offers");
    for (Offer offer : offers) {
      ObjectNode row = rows.addObject().put("body", offer.body().toString());
      row.put("term", offer.term().toString()).put("strength", offer.strength());
      row.put("round", offer.round());
      if (offer.number() != UNSTAMPED) {
        row.put("number", offer.number());
      }
    }
    Saved.putTexts(into, "feigned", feigned);
    Saved.putTexts(into, "underNotice", underNotice);
    Saved.putTexts(into, "announced", announced);
    Saved.putTexts(into, "seen", seen);
    into.put("mute", mute).put("rebuffs", rebuffs).put("pause", pause).put("grudge", grudge);
    into.put("read", read).put("planned", planned).put("argued", argued).put("wavering", wavering);
  }

  static Dossier restore(Saved saved) {
    Dossier dossier = new Dossier();
    for (Saved row : saved.at("offers").items()) {
      dossier.offers.add(
          new Offer(
              row.at("body").as(Body::parse),
              row.at("term").as(Term::parse),
              row.at("strength").number(0, 1),
              row.optional("number").map(Saved::whole).orElse(UNSTAMPED),
              row.at("round").whole()));
    }
    dossier.feigned.addAll(saved.at("feigned").each(Term::parse));
    dossier.underNotice.addAll(saved.at("underNotice").each(Term::parse));
    dossier.announced.addAll(saved.at("announced").each(Term::parse));
    dossier.seen.addAll(saved.at("seen").each(key -> key));
    dossier.mute = saved.at("mute").flag();
    dossier.rebuffs = saved.at("rebuffs").whole();
    dossier.pause = saved.at("pause").whole();
    dossier.grudge = saved.at("grudge").whole();
    dossier.read = saved.at("read").whole();
    dossier.planned = saved.at("planned").flag();
    dossier.argued = saved.at("argued").flag();
    dossier.wavering = saved.at("wavering").flag();
    return dossier;
  }
}
