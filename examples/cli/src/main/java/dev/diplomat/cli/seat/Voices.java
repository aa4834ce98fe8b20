package dev.diplomat.cli.seat;

import dev.diplomat.language.Conversation;
import dev.diplomat.language.Interpreter;
import dev.diplomat.language.Message;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Voice;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.rules.Power;
import java.util.HashMap;
import java.util.Map;

/** How the programs at a table speak to people: the tone of each, and the reasons that it gave. */
final class Voices {
  private final Map<Power, Voice> voices = new HashMap<>();
  private final Map<Integer, String> reasons = new HashMap<>();

  /** The same factory, which also notes the tone of each player that it makes. */
  PlayerFactory listeningTo(PlayerFactory factory) {
    return new PlayerFactory() {
      @Override
      public String name() {
        return factory.name();
      }

      @Override
      public String spec() {
        return factory.spec();
      }

      @Override
      public Player create(Seat seat) {
        Player player = factory.create(seat);
        voices.put(seat.power(), Voice.standard(player.tone(), seat.seed()));
        return player;
      }
    };
  }

  void noteReason(Message message, String reason) {
    reasons.put(message.number(), reason);
  }

  boolean isProgram(Power power) {
    return voices.containsKey(power);
  }

  /** How a power hears what is written to it. */
  Conversation conversation(Power listener) {
    return Conversation.of(Interpreter.standard(), voices.getOrDefault(listener, Voice.standard()));
  }

  /** A message in its sender's words, on one line. */
  String words(Message message, TalkContext context) {
    String reason = reasons.getOrDefault(message.number(), "");
    return Names.oneLine(
        conversation(message.sender()).voice().say(message.body(), reason, context));
  }
}
