package dev.diplomat.player;

import dev.diplomat.language.Message;
import dev.diplomat.rules.Power;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Numbers messages by what their readers already know. On the standard board, 432 is the fourth
 * message from the third power to the second; a last digit of 0 means all powers, and 9 a group.
 */
final class MessageNumbers {
  private record Channel(Power sender, Set<Power> recipients) {}

  private final List<Power> powers;
  private final int base;
  private final int serials;
  private final Map<Channel, Integer> counts = new HashMap<>();
  private final Set<Integer> taken = new HashSet<>();

  MessageNumbers(List<Power> powers) {
    this.powers = powers;
    this.base = powers.size() < 9 ? 10 : 100;
    this.serials = Integer.MAX_VALUE / (base * base) - 1;
  }

  int next(Power sender, Set<Power> recipients) {
    long serial = counts.getOrDefault(new Channel(sender, recipients), 0);
    int to;
    if (recipients.size() == 1) {
      to = powers.indexOf(recipients.iterator().next()) + 1;
    } else if (recipients.size() == powers.size() - 1) {
      to = 0;
    } else {
      // Groups are too many for a digit each, so each counts from a scattered start of its own.
      to = base - 1;
      long members = recipients.stream().mapToLong(power -> 1L << powers.indexOf(power)).sum();
      serial += (members * 0x9E3779B97F4A7C15L) >>> 33;
    }
    int address = (powers.indexOf(sender) + 1) * base + to;
    for (int tries = 0; tries < serials; tries++) {
      int number = (int) ((serial + tries) % serials + 1) * base * base + address;
      if (!taken.contains(number)) {
        return number;
      }
    }
    throw new IllegalArgumentException(
        sender + " has used all " + serials + " numbers for messages to " + recipients);
  }

  void count(Message message) {
    if (taken.add(message.number())) {
      counts.merge(new Channel(message.sender(), message.recipients()), 1, Integer::sum);
    }
  }

  void forget(Message message) {
    taken.remove(message.number());
    counts.merge(new Channel(message.sender(), message.recipients()), -1, Integer::sum);
  }
}
