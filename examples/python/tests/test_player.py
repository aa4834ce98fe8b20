import json
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HOME = Path(__file__).resolve().parent.parent


class PlayerTest(unittest.TestCase):
    def test_it_beats_players_that_hold_without_an_incident(self):
        saved = Path(self.enterContext(tempfile.TemporaryDirectory()), "game.json")
        player = shlex.join([sys.executable, str(HOME / "player.py")])
        subprocess.run(
            [HOME.parent.parent / "diplomat", "play", "--exec", f"mine={player}"]
            + ["--players", "mine,mine,mine,hold", "--until", "1904", "--seed", "1"]
            + ["--out", saved],
            check=True,
            capture_output=True,
        )
        self.assertNotIn("incidents", saved.read_text("utf-8"))
        centers = json.loads(saved.read_text("utf-8"))["phases"][-1]["state"]["centers"]
        self.assertGreater(len(centers["FRANCE"]), 3)
