"""The game here is a stand-in with the few calls of `diplomacy.Game` that a seat makes."""

import sys
import unittest
from types import SimpleNamespace
from unittest import mock

from diplomat import Seat, Server

STATE = {
    "units": {"FRANCE": ["A PAR"], "ENGLAND": ["F LON"]},
    "centers": {"FRANCE": ["PAR"], "ENGLAND": ["LON"]},
}
PHASES = ["S1901M", "F1901M", "S1902M"]


class Game:
    powers = ["AUSTRIA", "ENGLAND", "FRANCE", "GERMANY", "ITALY", "RUSSIA", "TURKEY"]
    is_game_done = False

    def __init__(self):
        self.past, self.messages, self.orders, self.clock = [], {}, {}, 0

    def get_current_phase(self):
        return PHASES[len(self.past)]

    def get_state(self):
        return {"name": self.get_current_phase(), **STATE}

    def get_phase_history(self, from_phase):
        return self.past[PHASES.index(from_phase) :]

    def add_message(self, message):
        self.clock += 1
        message.time_sent = self.clock
        self.messages[self.clock] = message

    def clear_orders(self, power):
        self.orders.pop(power, None)

    def set_orders(self, power, orders):
        self.orders[power] = orders

    def process(self):
        state = self.get_state()
        self.past.append(SimpleNamespace(state=state, orders=self.orders, messages=self.messages))
        self.messages, self.orders = {}, {}


class SeatTest(unittest.TestCase):
    def test_it_answers_once_and_catches_up_with_missed_phases(self):
        self.enterContext(
            mock.patch.dict(sys.modules, diplomacy=SimpleNamespace(Message=SimpleNamespace))
        )
        game = Game()
        france = Seat(self.enterContext(Server()), game, "France", "diplomat:budget=300", seed=1)
        offer = "I propose peace between England and France."
        game.add_message(
            SimpleNamespace(phase="S1901M", sender="ENGLAND", recipient="FRANCE", message=offer)
        )

        first = france.play()
        self.assertEqual(game.orders, {"FRANCE": first})
        self.assertEqual(game.messages[2].recipient, "ENGLAND")
        self.assertEqual(france.talk(), [])

        game.process()
        game.process()
        self.assertEqual(len(france.play()), 1)
        self.assertIn("Spring 1902", france.session.brief().text)
        self.assertIn(first[0], france.session.why("S1901M"))
