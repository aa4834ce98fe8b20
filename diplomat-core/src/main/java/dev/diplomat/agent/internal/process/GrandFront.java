package dev.diplomat.agent.internal.process;

import dev.diplomat.agent.Disclosure;
import dev.diplomat.agent.internal.appraisal.GameOdds;
import dev.diplomat.agent.internal.appraisal.TalkingPoints;
import dev.diplomat.agent.internal.memory.MemoryWriter;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Season;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The front that is the whole board. It spreads news, and has partners picked. */
final class GrandFront implements GoalProcess {
  private final MemoryWriter memory;
  private final Supplier<AgentSituation> situations;
  private final Policies policies;
  private final Controller controller;

  /** The powers that this call's business has already been taken to. */
  private final List<Power> approached = new ArrayList<>();

  GrandFront(
      MemoryWriter memory,
      Supplier<AgentSituation> situations,
      Policies policies,
      Controller controller) {
    this.memory = memory;
    this.situations = situations;
    this.policies = policies;
    this.controller = controller;
  }

  @Override
  public void handle(Note note) {
    if (note instanceof Note.SeasonOpens) {
      openSeason(situations.get());
    } else if (note instanceof Note.FindPartner) {
      approachOne(situations.get());
    }
  }

  private void openSeason(AgentSituation situation) {

    List<Disclosure> points = new ArrayList<>();
    memory.takeNews().forEach(news -> points.addAll(TalkingPoints.news(situation, news)));
    if (situation.position().phase().season() == Season.SPRING) {
      points.addAll(TalkingPoints.warnings(situation));
      TalkingPoints.rumor(situation).ifPresent(points::add);
      if (policies.proposesDraw(situation)) {
        Note draw = new Note.SuggestDraw(new GameOdds(situation).reason(situation.power(), true));
        situation.others().forEach(it -> controller.send(Address.desk(it), draw));
      }
    }
    for (Disclosure point : points) {
      if (policies.allows(situation, point)) {
        controller.send(Address.desk(point.audience()), new Note.Tell(point.term()));
      }
    }
  }

  private void approachOne(AgentSituation situation) {
    List<Power> powers =
        situation.others().stream()
            .filter(it -> !approached.contains(it) && !situation.memory().dossier(it).mute())
            .toList();
    Optional<Power> partner =
        powers.isEmpty() ? Optional.empty() : policies.partner(situation, powers);
    if (partner.isPresent()) {
      approached.add(partner.get());
      controller.send(Address.front(partner.get()), new Note.FindOffer());
      // The front and its desk run first, so the next partner is weighed with this offer made.
      controller.send(Address.GRAND_FRONT, new Note.FindPartner());
    }
  }
}
