package dev.diplomat.beliefs;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.beliefs.internal.SavedOrders;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.language.Message;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import java.util.ArrayList;
import java.util.List;

/**
 * The messages and the orders of the last five phases, which is a year at least. Of each phase it
 * keeps the first 100 messages that have up to 2,000 characters. It is immutable.
 */
public final class Archive {
  static final Archive EMPTY = new Archive(List.of());

  private static final int MOST_PHASES = 5;
  private static final int MOST_MESSAGES = 100;
  private static final int LONGEST_MESSAGE = 2000;

  private record Page(Phase phase, List<Message> messages, List<Order> orders) {}

  private final List<Page> pages;

  private Archive(List<Page> pages) {
    this.pages = List.copyOf(pages.subList(Math.max(0, pages.size() - MOST_PHASES), pages.size()));
  }

  /** The phases of which something is kept, oldest first. */
  public List<Phase> phases() {
    return pages.stream().map(Page::phase).toList();
  }

  /** The messages of a phase; none if it is not kept. */
  public List<Message> messages(Phase phase) {
    return page(phase).messages();
  }

  /** What the units of all powers tried in a phase; nothing if it is not kept or not yet played. */
  public List<Order> orders(Phase phase) {
    return page(phase).orders();
  }

  Archive withMessage(Phase phase, Message message) {
    Page page = page(phase);
    if (page.messages().size() >= MOST_MESSAGES || message.toString().length() > LONGEST_MESSAGE) {
      return this;
    }
    List<Message> messages = new ArrayList<>(page.messages());
    messages.add(message);
    return with(new Page(phase, List.copyOf(messages), page.orders()));
  }

  Archive withOrders(Phase phase, List<Order> orders) {
    return with(new Page(phase, messages(phase), List.copyOf(orders)));
  }

  private Page page(Phase phase) {
    return pages.stream()
        .filter(page -> page.phase().equals(phase))
        .findFirst()
        .orElseGet(() -> new Page(phase, List.of(), List.of()));
  }

  private Archive with(Page page) {
    List<Page> all = new ArrayList<>(pages);
    all.removeIf(old -> old.phase().equals(page.phase()));
    all.add(page);
    return new Archive(all);
  }

  void save(ObjectNode into) {
    var rows = into.putArray("archive");
    for (Page page : pages) {
      ObjectNode row = rows.addObject().put("phase", page.phase().toString());
      row.set("messages", Json.texts(page.messages()));
      row.set("orders", SavedOrders.write(page.orders()));
    }
  }

  static Archive restore(JsonValue saved) {
    return new Archive(
        saved.at("archive").items().stream()
            .map(
                row ->
                    new Page(
                        row.at("phase").as(Phase::of),
                        row.at("messages").each(Message::parse),
                        SavedOrders.read(row.at("orders"))))
            .toList());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Archive that && pages.equals(that.pages);
  }

  @Override
  public int hashCode() {
    return pages.hashCode();
  }

  @Override
  public String toString() {
    return "Archive of " + phases();
  }
}
