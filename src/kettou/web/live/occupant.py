"""Who has one of a game's two seats, and what the game keeps for them."""

from typing import NamedTuple


class Occupant(NamedTuple):
    player: str | None = None
    name: str = ""
    bot: str | None = None
    key: str | None = None  # the hash of the secret that moves this seat to another device
    # With one legal move, a person is asked only if a quick answer would tell something, unless they prefer:
    always_ask: bool = False
    never_ask: bool = False
    number: int = 0  # of this seat's next decision; it never repeats, even after a take-back
    held: tuple[str, ...] = ()  # secret choices that wait for the other seat's
    spent: float = 0  # on the clock, less increments
    servers: frozenset[str] = frozenset()  # where this seat is connected
    seen: float = 0

    @property
    def is_taken(self) -> bool:
        return bool(self.player or self.bot)
