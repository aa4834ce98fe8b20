package dev.diplomat.agent;

import com.google.common.collect.EvictingQueue;
import dev.diplomat.agent.internal.memory.ChoiceLog;
import dev.diplomat.explain.Explanation;
import dev.diplomat.rules.Phase;
import java.util.List;
import java.util.Queue;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The latest choices. Nothing in play depends on it. */
final class Journal implements ChoiceLog {
  static final int CAPACITY = 200;

  private static final Logger LOG = LoggerFactory.getLogger(Journal.class);

  private final Queue<Choice> choices = EvictingQueue.create(CAPACITY);

  @Override
  public void add(Phase phase, Choice.Topic topic, Explanation<?> explanation) {
    Choice choice = new Choice(phase, topic, explanation);
    LOG.debug("{}", choice);
    choices.add(choice);
  }

  List<Choice> choices() {
    return List.copyOf(choices);
  }
}
