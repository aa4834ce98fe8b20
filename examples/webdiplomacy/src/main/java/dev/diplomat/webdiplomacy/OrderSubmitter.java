package dev.diplomat.webdiplomacy;

import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the orders that the site holds for one phase the same as ours. */
final class OrderSubmitter {
  private static final Logger LOG = LoggerFactory.getLogger(OrderSubmitter.class);

  private final Site site;
  private final Position position;
  private @Nullable List<Order> given;
  private List<SiteOrder> kept = List.of();
  private boolean ready;

  OrderSubmitter(Site site, Position position) {
    this.site = site;
    this.position = position;
  }

  /** Takes the site's word on whether we are ready: it clears the flag when it restarts a phase. */
  void heed(ActiveGame game) {
    ready = game.isReady();
  }

  /** New orders go in as not ready, so that the phase cannot end before they are checked. */
  void give(ActiveGame game, List<Order> orders) throws IOException {
    if (orders.equals(given)) {
      return;
    }
    List<SiteOrder> wanted = new OrderTranslator(position).toSite(game.power(), orders);
    List<SiteOrder> held = site.submit(game, wanted, false);
    ready = false;
    kept = wanted.stream().map(order -> checked(game, order, held)).distinct().toList();
    if (!kept.equals(wanted)) {
      site.submit(game, kept, false);
    }
    given = orders;
    LOG.info("{}: {} gave {} orders in {}", game, game.power(), orders.size(), position.phase());
  }

  void declareReady(ActiveGame game) throws IOException {
    if (!ready) {
      site.submit(game, kept, true);
      ready = true;
    }
  }

  /** The site drops an order in silence, and the unit would keep one from an earlier plan. */
  private static SiteOrder checked(ActiveGame game, SiteOrder order, List<SiteOrder> held) {
    if (held.stream().anyMatch(order::isKeptAs)) {
      return order;
    }
    SiteOrder plain = order.plainest();
    LOG.warn("{}: the site dropped {}; giving {} in its place", game, order, plain.type());
    return plain;
  }
}
