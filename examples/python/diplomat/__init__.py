"""Seats a Diplomat, an agent for the board game Diplomacy, in a Python program.

`Seat` plays a power in a game of the `diplomacy` package. `Session` does so for any other host.
Both speak to a `Server`, which is the command `diplomat serve`.
"""

from .seat import Seat
from .server import DiplomatError, Server
from .session import Briefing, DrawVote, Letter, Receipt, Session

__all__ = [
    "Briefing",
    "DiplomatError",
    "DrawVote",
    "Letter",
    "Receipt",
    "Seat",
    "Server",
    "Session",
]
