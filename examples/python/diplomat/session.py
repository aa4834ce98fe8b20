"""One power in one game, for any host."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from .server import Server


@dataclass(frozen=True)
class Letter:
    """Something to send: `text` is for people, and `formal` is the same for programs."""

    to: list[str]
    text: str
    formal: str | None


@dataclass(frozen=True)
class Receipt:
    """What a letter was understood to say, in the formal language, and the replies."""

    read: list[str]
    letters: list[Letter]


@dataclass(frozen=True)
class DrawVote:
    """Whether it would end the game in a draw, whether it would ask the others to, and why."""

    accepts: bool
    proposes: bool
    why: str


@dataclass(frozen=True)
class Briefing:
    """Threats, options, deals and trust, as a page of text and as data."""

    text: str
    data: dict[str, Any]


class Session:
    """A seat in a game. `text` holds all of it: store that, and pass it here to go on.

    A `state` has the keys `name`, `units`, `centers` and `retreats`, as `get_state()` of the
    `diplomacy` package gives them.
    """

    def __init__(self, server: Server, text: str) -> None:
        self.server = server
        self.text = text

    @classmethod
    def start(
        cls,
        server: Server,
        power: str,
        state: Mapping[str, Any] | None = None,
        *,
        game: Mapping[str, Any] | None = None,
        player: str = "diplomat",
        seed: int | None = None,
    ) -> Self:
        """Takes a seat in a bare `state`, or in a `game`: a saved one, or a `to_dict()`."""
        answer = server.request(
            "start", power=power, state=state, game=game, player=player, seed=seed
        )
        return cls(server, answer["session"])

    def talk(self) -> list[Letter]:
        """What it has to say unasked. Call it when a movement phase opens."""
        return _letters(self._ask("talk"))

    def receive(
        self,
        sender: str,
        text: str,
        *,
        to: Sequence[str] | None = None,
        letter: str | None = None,
        phase: str | None = None,
    ) -> Receipt:
        """Reads free text, formal English or DAIDE.

        `to` names all who got it, `letter` is your id for it, and `phase` is when it was written.
        """
        answer = self._ask(
            "receive", text=text, to=to, letter=letter, phase=phase, **{"from": sender}
        )
        return Receipt(answer["read"], _letters(answer))

    def orders(self) -> list[str]:
        """Its orders for this phase. Ask again after more mail."""
        return list(self._ask("orders")["orders"])

    def played(self, orders: Mapping[str, Sequence[str]], state: Mapping[str, Any]) -> list[str]:
        """Tells the known orders by power, and the next state. Returns what it could not read."""
        return list(self._ask("played", orders=orders, state=state).get("unread", []))

    def why(self, phase: str | None = None) -> str:
        """The reasons for the orders of a phase, by default the last that it gave."""
        return str(self._ask("why", phase=phase)["why"])

    def why_not(self, order: str, phase: str | None = None) -> str:
        """Why it did not give another order."""
        return str(self._ask("why", phase=phase, order=order)["whyNot"])

    def draw(self) -> DrawVote:
        """Its vote on a draw among the survivors."""
        answer = self._ask("draw")
        return DrawVote(answer["accepts"], answer["proposes"], answer["why"])

    def brief(self) -> Briefing:
        """How it sees the position."""
        answer = self._ask("brief")
        return Briefing(answer["text"], answer["data"])

    def _ask(self, op: str, **keys: object) -> dict[str, Any]:
        answer = self.server.request(op, session=self.text, **keys)
        self.text = answer["session"]
        return answer


def _letters(answer: Mapping[str, Any]) -> list[Letter]:
    return [Letter(each["to"], each["text"], each["formal"]) for each in answer["letters"]]
