package dev.diplomat.search.internal.value;

import dev.diplomat.rules.KernelState;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.internal.board.Geography;
import dev.diplomat.search.internal.board.Pacts;
import dev.diplomat.search.internal.board.ProvinceBits;
import dev.diplomat.search.internal.board.Situation;
import dev.diplomat.search.internal.net.PhaseInputs;
import dev.diplomat.search.internal.net.ValueNet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one power sees a situation: whose centres it wants, whom it fears, and what a unit is worth
 * at each node. It is worked out once a search, so that valuing an outcome is cheap.
 */
public final class Outlook {
  /** The features that depend only on where a unit stands. */
  static final List<Feature> OF_NODES =
      List.of(
          Feature.ARMY_NEARNESS,
          Feature.FLEET_NEARNESS,
          Feature.PROSPECTS,
          Feature.EASY_PROSPECTS,
          Feature.COVER,
          Feature.FLEETS_AT_SEA,
          Feature.FERRYING,
          Feature.FLEETS,
          Feature.RIVALS_ALIKE);

  private static final double[] FIFTHS = falling(0.2);
  private static final double[] THIRDS = falling(1 / 3.0);
  static final double[] HALVES = falling(0.5);
  private static final double LOG_FIVE = StrictMath.log(5);
  private static final double FAINTEST_PULL = 1e-7;

  public final Situation situation;
  final ValueModel model;
  final Weights weights;
  public final int power;

  final Pacts pacts;

  /** The powers whose centres it will not take. */
  public final int spared;

  /** The powers that will leave it alone, with probability {@link #trust}. */
  final int peaceful;

  final double trust;

  /** By node: minus the moves to the centres worth going to, softened over all of them. */
  public final double[] nearness;

  /** By feature of {@link #OF_NODES}, and node. */
  final double[][] nodeFeatures;

  /** By node: the weighted sum of those. */
  final double[] nodeValues;

  final ProvinceBits bits;
  final long[] sparedCenters;
  final long[] buildSites;

  /** What the net reads of the position: with the pacts, and then if those in doubt should end. */
  final List<PhaseInputs> netInputs = new ArrayList<>();

  private final @Nullable ValueNet net;
  private final int victory;

  public static Outlook neutral(Situation situation, ValueModel model, int power) {
    return new Outlook(situation, model, power, Pacts.NONE, 0);
  }

  Outlook(Situation situation, ValueModel model, int power, Pacts pacts, double trust) {
    this.situation = situation;
    this.model = model;
    weights = model.weights;
    this.power = power;
    this.pacts = pacts;
    spared = pacts.sparedBy(power);
    peaceful = pacts.sparing(power);
    this.trust = trust;
    victory = situation.position.board().victoryCenters();
    net = model.netFor(situation.position, (spared | peaceful) != 0).orElse(null);
    if (net != null) {
      // A power that we do not spare in return will leave us alone for this phase at most.
      int friends = peaceful & spared;
      netInputs.add(
          new PhaseInputs(net.layout, situation.state, power, pacts.withSparing(power, friends)));
      if (friends != 0 && doubt() > 0) {
        Pacts ended = pacts.withSparing(power, 0).withSpared(power, spared & ~peaceful);
        netInputs.add(new PhaseInputs(net.layout, situation.state, power, ended));
      }
    }
    Geography geography = situation.geography;
    bits = situation.bitsFor(power);
    sparedCenters =
        bits.centersWhere(center -> Situation.has(this.spared, situation.state.owner(center)));
    buildSites = bits.centersWhere(center -> situation.index.isBuildSite(power, center));
    int limit = situation.index.nodeLimit();
    nearness = new double[limit];
    nodeFeatures = new double[OF_NODES.size()][limit];
    measureCenters();
    measureSeas();
    measureRivals();
    nodeValues = new double[limit];
    double[] ofSeason = weights.of(situation.state.season());
    for (int i = 0; i < OF_NODES.size(); i++) {
      double weight = ofSeason[Weights.slot(OF_NODES.get(i))];
      for (int node : geography.nodes) {
        nodeValues[node] += weight * nodeFeatures[i][node];
      }
    }
  }

  /** The chance that the peace ends at once. The net knows that a peace may end later. */
  double doubt() {
    return 1 - trust * situation.parameters.peaceDurability();
  }

  /** Values outcomes for one thread; about so many. */
  Evaluation.Scorer scorer(int outcomes) {
    return net == null ? new PositionValue(this) : new LearnedValue(net, this, outcomes);
  }

  /**
   * What it adds to the value if the power, or its largest rival, controls enough centres to win.
   */
  double soloValue(int size, int leaderSize) {
    if (Math.max(size, leaderSize) < victory) {
      return 0;
    }
    double value = situation.parameters.soloValue() * Integer.signum(size - leaderSize);
    return situation.settlesCenters ? value : value / 8;
  }

  private static double[] falling(double perMove) {
    double[] byDistance = new double[Geography.FAR + 1];
    for (int distance = 0; distance < Geography.FAR; distance++) {
      byDistance[distance] = StrictMath.pow(perMove, distance / (double) Geography.STEP);
    }
    return byDistance;
  }

  public boolean wants(int province) {
    int owner = situation.state.owner(province);
    return situation.index.isCenter(province) && owner != power && !Situation.has(spared, owner);
  }

  /** How sure it is, from 0 to 1, that a rival can and would walk into this own centre. */
  public double threatTo(int province) {
    if (situation.state.owner(province) != power) {
      return 0;
    }
    if (situation.strongestOutside(1 << power | peaceful, province) > 0) {
      return 1;
    }
    return situation.strongestOutside(1 << power, province) > 0 ? 1 - trust : 0;
  }

  private double[] feature(Feature feature) {
    return nodeFeatures[OF_NODES.indexOf(feature)];
  }

  private void measureCenters() {
    Geography geography = situation.geography;
    double[] prospects = feature(Feature.PROSPECTS);
    double[] easy = feature(Feature.EASY_PROSPECTS);
    double[] cover = feature(Feature.COVER);
    double[] pull = new double[nearness.length];
    for (int i = 0; i < geography.centers.length; i++) {
      int center = geography.centers[i];
      byte[] distances = geography.distances[i];
      double threat = threatTo(center);
      if (wants(center)) {
        double ease = 1.0 / (1 + situation.strongestOutside(1 << power, center));
        for (int node : geography.nodes) {
          pull[node] += FIFTHS[distances[node]];
          prospects[node] += HALVES[distances[node]];
          easy[node] += ease * HALVES[distances[node]];
        }
      } else if (threat > 0) {
        for (int node : geography.nodes) {
          pull[node] += threat * situation.parameters.threatenedPull() * FIFTHS[distances[node]];
          cover[node] += threat * THIRDS[distances[node]];
        }
      }
    }
    double[] armies = feature(Feature.ARMY_NEARNESS);
    double[] fleets = feature(Feature.FLEET_NEARNESS);
    for (int node : geography.nodes) {
      nearness[node] = StrictMath.log(pull[node] + FAINTEST_PULL) / LOG_FIVE;
      (situation.index.isFleet(node) ? fleets : armies)[node] = nearness[node];
    }
  }

  private void measureRivals() {
    double[] fleets = feature(Feature.FLEETS);
    double[] alike = feature(Feature.RIVALS_ALIKE);
    for (int node : situation.geography.nodes) {
      fleets[node] = situation.index.isFleet(node) ? 1 : 0;
      for (int rival = 0; rival < situation.units.length; rival++) {
        double danger = rival == power ? 0 : Situation.has(peaceful, rival) ? 1 - trust : 1;
        alike[node] += danger * situation.density[rival][node];
      }
    }
  }

  private void measureSeas() {
    Geography geography = situation.geography;
    for (int node : geography.nodes) {
      int sea = situation.index.provinceOf(node);
      if (!situation.index.isFleet(node) || !situation.index.allowsConvoy(sea)) {
        continue;
      }
      double bestShore = Double.NEGATIVE_INFINITY;
      double idlestArmy = Double.POSITIVE_INFINITY;
      for (int shore : geography.byWater[sea]) {
        int army = geography.armyNodes[shore];
        if (army != KernelState.NONE) {
          bestShore = Math.max(bestShore, nearness[army]);
          if (situation.state.occupant(shore) == power && situation.state.unitNode(shore) == army) {
            idlestArmy = Math.min(idlestArmy, nearness[army]);
          }
        }
      }
      feature(Feature.FLEETS_AT_SEA)[node] = 1;
      feature(Feature.FERRYING)[node] = Math.max(0, bestShore - idlestArmy - 1);
    }
  }
}
