package dev.diplomat.beliefs;

import dev.diplomat.beliefs.Evidence.Topic;
import dev.diplomat.language.Verdict;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;

/** How much each thing that happens counts as evidence. The unit is one season's good conduct. */
final class Lessons {
  private static final double BREACH = -4;
  private static final double KEPT_WHEN_TEMPTED = 1;
  private static final double KEPT_AT_NO_COST = 0.1;
  private static final double REPORT_BORNE_OUT = 0.3;
  private static final double REPORT_REFUTED = -0.6;
  private static final double ATTACK = -1;
  private static final double HELP = 1.5;
  private static final double RESTRAINT = 0.2;

  /** Movement phases for which a report is remembered, and its repetition ignored. */
  private static final int REPORT_LIFE = 3;

  private Lessons() {}

  static void fromMoves(Deeds deeds, Power self, Evidence evidence) {
    evidence.fade();
    List<Power> powers = deeds.powers();
    for (Power power : powers) {
      deeds.aggression(power).ifPresent(share -> evidence.addShare(Topic.AGGRESSION, power, share));
      deeds.daring(power).ifPresent(share -> evidence.addShare(Topic.RISK, power, share));
      for (Power other : powers) {
        double conduct = power.equals(other) ? 0 : conduct(deeds, power, other);
        if (conduct == 0) {
          continue;
        }
        boolean oneSided = conduct == RESTRAINT && conduct(deeds, other, power) < 0;
        if (!oneSided) {
          evidence.addFriendship(power, other, conduct == RESTRAINT ? conduct / 2 : conduct);
        }
        // A power's regard for us answers what we do to it, and shows in what it does to us.
        if (power.equals(self)) {
          evidence.add(Topic.REGARD, other, conduct);
        } else if (other.equals(self)) {
          evidence.add(Topic.REGARD, power, conduct / 2);
        }
      }
    }
  }

  private static double conduct(Deeds deeds, Power by, Power towards) {
    if (deeds.attacked(by, towards)) {
      return ATTACK;
    } else if (deeds.helped(by, towards)) {
      return HELP;
    }
    return deeds.couldAttack(by, towards) ? RESTRAINT : 0;
  }

  /** Learns from all that was agreed with one ally: a phase is one test, however many the deals. */
  static void fromPromises(
      List<Verdict> verdicts, Power self, Power ally, boolean tempted, Evidence evidence) {
    if (verdicts.stream().anyMatch(verdict -> verdict.brokenBy().contains(ally))) {
      evidence.add(Topic.LOYALTY, ally, BREACH);
    } else if (verdicts.stream().anyMatch(verdict -> verdict.keptBy().contains(ally))) {
      evidence.add(Topic.LOYALTY, ally, tempted ? KEPT_WHEN_TEMPTED : KEPT_AT_NO_COST);
    }
    if (verdicts.stream().anyMatch(verdict -> verdict.brokenBy().contains(self))) {
      evidence.add(Topic.REGARD, ally, BREACH);
    } else if (verdicts.stream().anyMatch(verdict -> verdict.keptBy().contains(self))) {
      evidence.add(Topic.REGARD, ally, KEPT_WHEN_TEMPTED / 2);
    }
  }

  /** Credits or debits the sources of the reports that a phase settles, and returns the others. */
  static List<Report> fromReports(List<Report> reports, Deeds deeds, Evidence evidence) {
    List<Report> open = new ArrayList<>();
    for (Report report : reports) {
      int test = report.testedBy(deeds);
      if (test != 0) {
        evidence.add(Topic.LOYALTY, report.source(), test > 0 ? REPORT_BORNE_OUT : REPORT_REFUTED);
      } else if (report.age() + 1 < REPORT_LIFE) {
        open.add(new Report(report.source(), report.claim(), report.believed(), report.age() + 1));
      }
    }
    return open;
  }
}
