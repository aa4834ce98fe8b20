/** A stranger's application. */
module consumer {
  requires dev.diplomat.core;

  provides dev.diplomat.player.PlayerFactory with
      consumer.Turtle;
}
