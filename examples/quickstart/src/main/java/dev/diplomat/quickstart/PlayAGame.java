package dev.diplomat.quickstart;

import static dev.diplomat.rules.Power.TURKEY;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.player.Player;
import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.Order;
import dev.diplomat.table.Table;

/** Six Diplomats and a player of one line. */
public final class PlayAGame {
  private PlayAGame() {}

  /** Plays ten years, and prints where they end. */
  public static void main(String[] args) {
    Player turtle = t -> t.units().stream().map(Order::hold).toList();
    GameRecord game =
        Table.builder()
            .seat(TURKEY, turtle)
            .fillWith(Diplomat.factory())
            .seed(7)
            .build()
            .playUntil(1910);
    System.out.println(game.position());
  }
}
