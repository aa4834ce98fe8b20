import unittest

from diplomat import DiplomatError, Server, Session

SPRING = {
    "name": "S1901M",
    "units": {"FRANCE": ["A PAR", "F BRE"], "ENGLAND": ["F LON"]},
    "centers": {"FRANCE": ["PAR", "BRE"], "ENGLAND": ["LON"]},
}
FALL = {**SPRING, "name": "F1901M"}
SERVER = Server()


def tearDownModule():
    SERVER.close()


def start():
    return Session.start(SERVER, "France", SPRING, player="diplomat:budget=300", seed=1)


class SessionTest(unittest.TestCase):
    def test_a_season_from_mail_to_reasons(self):
        france = start()
        receipt = france.receive("ENGLAND", "I propose peace between England and France.")
        self.assertEqual(len(receipt.read), 1)
        self.assertEqual(receipt.letters[0].to, ["ENGLAND"])

        orders = france.orders()
        self.assertEqual(sorted(order[:5] for order in orders), ["A PAR", "F BRE"])
        self.assertIn("options", france.brief().data)
        self.assertTrue(france.draw().why)

        unread = france.played({"FRANCE": orders, "ENGLAND": ["sail away"]}, FALL)
        self.assertIn("sail away", unread[0])
        self.assertIn(orders[0], france.why("S1901M"))

    def test_the_text_carries_it_to_a_new_process(self):
        france = start()
        stored = france.text
        orders = france.orders()
        SERVER.close()
        self.assertEqual(Session(SERVER, stored).orders(), orders)

    def test_a_refusal_names_its_cause_and_changes_nothing(self):
        france = start()
        before = france.text
        with self.assertRaisesRegex(DiplomatError, "ATLANTIS"):
            france.receive("ATLANTIS", "Hello")
        self.assertEqual(france.text, before)

    def test_a_command_that_fails_is_named(self):
        for command in (["/no/such/diplomat"], ["false"], ["echo", "rubbish"]):
            with Server(command) as server, self.assertRaisesRegex(DiplomatError, command[0]):
                Session.start(server, "FRANCE", SPRING)
