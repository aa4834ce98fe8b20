package dev.diplomat.daide;

import dev.diplomat.player.PlayerFactory;
import java.time.Duration;
import java.util.function.Consumer;

/** What a client's builder was told. */
record ClientSettings(
    Endpoint server,
    PlayerFactory factory,
    long seed,
    Duration patience,
    Consumer<String> notices) {

  void notice(String text) {
    notices.accept(text);
  }
}
