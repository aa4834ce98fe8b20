package dev.diplomat.beliefs;

import dev.diplomat.beliefs.Evidence.Topic;
import dev.diplomat.beliefs.internal.KnownOrders;
import dev.diplomat.beliefs.internal.LearningParameters;
import dev.diplomat.language.Term;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;

/** Turns what happens on the board into evidence. */
final class Lessons {

  private Lessons() {}

  static void fromMoves(SeasonConduct deeds, Power self, Evidence evidence) {
    evidence.fade();
    List<Power> powers = deeds.powers();
    for (Power power : powers) {
      deeds.aggression(power).ifPresent(share -> evidence.addShare(Topic.AGGRESSION, power, share));
      deeds.daring(power).ifPresent(share -> evidence.addShare(Topic.RISK, power, share));
      for (Power other : powers) {
        double conduct =
            power.equals(other) ? 0 : conduct(deeds, power, other, evidence.parameters);
        if (conduct == 0) {
          continue;
        }
        boolean restraint = !deeds.attacked(power, other) && !deeds.helped(power, other);
        if (!(restraint && deeds.attacked(other, power))) {
          evidence.addFriendship(
              power, other, restraint ? conduct * evidence.parameters.truceShare() : conduct);
        }
        // A power's regard for us answers what we do to it, and shows in what it does to us.
        if (power.equals(self)) {
          evidence.add(Topic.REGARD, other, conduct);
        } else if (other.equals(self)) {
          evidence.add(Topic.REGARD, power, conduct * evidence.parameters.shownRegardShare());
        }
      }
    }
  }

  private static double conduct(
      SeasonConduct deeds, Power by, Power towards, LearningParameters weights) {
    if (deeds.attacked(by, towards)) {
      return -weights.attackEvidence();
    } else if (deeds.helped(by, towards)) {
      return weights.helpEvidence();
    }
    return deeds.couldAttack(by, towards) ? weights.restraintEvidence() : 0;
  }

  /** Learns from all that was agreed with one ally: a phase is one test, however many the deals. */
  static void fromPromises(
      KnownOrders known,
      List<Term> deals,
      Power self,
      Power ally,
      boolean tempted,
      Evidence evidence) {
    LearningParameters weights = evidence.parameters;
    if (deals.stream().anyMatch(deal -> known.broke(ally, deal))) {
      evidence.add(Topic.LOYALTY, ally, -weights.breachEvidence());
    } else if (deals.stream().anyMatch(deal -> known.kept(ally, deal))) {
      evidence.add(
          Topic.LOYALTY, ally, tempted ? weights.temptedEvidence() : weights.untemptedEvidence());
    }
    if (deals.stream().anyMatch(deal -> known.broke(self, deal))) {
      evidence.add(Topic.REGARD, ally, -weights.breachEvidence());
    } else if (deals.stream().anyMatch(deal -> known.kept(self, deal))) {
      evidence.add(Topic.REGARD, ally, weights.keptWordRegard());
    }
  }

  /** Credits or debits the sources of the reports that a phase settles, and returns the others. */
  static List<Report> fromReports(List<Report> reports, SeasonConduct deeds, Evidence evidence) {
    LearningParameters weights = evidence.parameters;
    List<Report> open = new ArrayList<>();
    for (Report report : reports) {
      int test = report.testedBy(deeds);
      if (test != 0) {
        evidence.add(
            Topic.LOYALTY,
            report.source(),
            test > 0 ? weights.trueReportEvidence() : -weights.falseReportEvidence());
      } else if (report.age() + 1 < weights.reportSeasons()) {
        open.add(new Report(report.source(), report.claim(), report.believed(), report.age() + 1));
      } else if (report.claim() instanceof Term.Relation relation && !relation.friends()) {
        evidence.add(Topic.LOYALTY, report.source(), -weights.idleAlarmEvidence());
      }
    }
    return open;
  }
}
