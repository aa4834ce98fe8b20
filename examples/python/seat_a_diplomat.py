import diplomacy

from diplomat import Seat, Server

game = diplomacy.Game()
with Server() as server:
    france = Seat(server, game, "FRANCE")
    while not game.is_game_done:
        print(game.get_current_phase(), france.play())
        game.process()
