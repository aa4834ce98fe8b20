"""A Diplomat in a game of the `diplomacy` package."""

from collections.abc import Iterable
from typing import Any

from .server import Server
from .session import Letter, Session


class Seat:
    """Plays one power of a local `diplomacy.Game`, from whatever phase the game is in.

    Ask its `session` for reasons, a briefing or a vote on a draw.
    """

    def __init__(
        self,
        server: Server,
        game: Any,
        power: str,
        player: str = "diplomat",
        seed: int | None = None,
    ) -> None:
        self.game = game
        self.power = power.upper()
        self.session = Session.start(server, power, game.get_state(), player=player, seed=seed)
        self._phase = game.get_current_phase()
        self._seen: set[int] = set()

    def play(self) -> list[str]:
        """Talks, then sets the power's orders and returns them. Call it again after more mail."""
        self.talk()
        if self.game.is_game_done:
            return []
        orders = self.session.orders()
        self.game.clear_orders(self.power)
        self.game.set_orders(self.power, orders)
        return orders

    def talk(self) -> list[Letter]:
        """Reads the power's new messages, adds its own to the game, and returns those."""
        if self.game.is_game_done:
            return []
        letters = self._catch_up() + self._read(self.game.messages.values())
        letters += self.session.talk()
        for letter in letters:
            self._send(letter)
        return letters

    def _catch_up(self) -> list[Letter]:
        """Tells the session of the phases that were played, and of mail that came too late."""
        if self._phase == self.game.get_current_phase():
            return []
        past = self.game.get_phase_history(from_phase=self._phase)
        following = [phase.state for phase in past[1:]] + [self.game.get_state()]
        for phase, state in zip(past, following, strict=True):
            known = {power: orders for power, orders in phase.orders.items() if orders}
            self.session.played(known, state)
            self._phase = state["name"]
        return self._read(message for phase in past for message in phase.messages.values())

    def _read(self, messages: Iterable[Any]) -> list[Letter]:
        replies = []
        for message in messages:
            for_us = message.recipient in (self.power, "GLOBAL")
            from_other = message.sender in self.game.powers and message.sender != self.power
            if for_us and from_other and message.time_sent not in self._seen:
                self._seen.add(message.time_sent)
                replies += self.session.receive(
                    message.sender,
                    message.message,
                    to=[message.recipient],
                    letter=str(message.time_sent),
                    phase=message.phase,
                ).letters
        return replies

    def _send(self, letter: Letter) -> None:
        from diplomacy import Message  # Only those who have such a game need the package.

        to_all = len(letter.to) > 1 and len(letter.to) == len(self.game.powers) - 1
        for recipient in ["GLOBAL"] if to_all else letter.to:
            self.game.add_message(
                Message(
                    phase=self._phase, sender=self.power, recipient=recipient, message=letter.text
                )
            )
