package dev.diplomat.agent;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The latest choices. Nothing in play depends on it. */
final class Journal {
  static final int CAPACITY = 200;

  private static final Logger LOG = LoggerFactory.getLogger(Journal.class);

  private final Deque<Choice> choices = new ArrayDeque<>();

  void add(Choice choice) {
    LOG.debug("{}", choice);
    if (choices.size() == CAPACITY) {
      choices.removeFirst();
    }
    choices.addLast(choice);
  }

  List<Choice> choices() {
    return List.copyOf(choices);
  }
}
