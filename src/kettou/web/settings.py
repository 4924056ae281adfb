"""How one server is set up. `docs/limits.md` states the limits."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from os import PathLike

from kettou.games import GAME_IDS

MEGABYTE = 1_000_000

MAX_NAME_LENGTH = 24
MAX_CHAT_LENGTH = 200
MAX_CHAT_LINES = 200
MAX_ACTION_EVENTS = 500
MAX_GAME_EVENTS = 10_000
MAX_HEADER_BYTES = 16_384
MAX_MESSAGE_BYTES = 8_000
MAX_FORM_BYTES = 200_000
MAX_PACK_UPLOAD_BYTES = 50_000_000  # a workbook may hold photographs
MAX_UPLOAD_BYTES = 8_000_000
MAX_GAME_BYTES = 10 * MEGABYTE
PLAYERS_AN_ADDRESS = 5  # an address may store as much as this many players


@dataclass(frozen=True)
class Rate:
    per_second: float
    burst: int

    def times(self, factor: int) -> "Rate":
        return Rate(self.per_second * factor, self.burst * factor)


@dataclass(frozen=True)
class Limits:
    """For one client address, except where a player is named."""

    requests: Rate = Rate(30, 200)
    actions: Rate = Rate(30, 200)
    chat: Rate = Rate(0.5, 5)  # for one player
    new_games: Rate = Rate(0.2, 30)  # uploads too
    unfinished_games: int = 50  # for one player
    sockets: int = 64
    thinking_bots: int = 8
    player_bytes: int = 200 * MEGABYTE  # all that one player has stored
    address_bytes: int = PLAYERS_AN_ADDRESS * player_bytes


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8630
    database: str | None = None
    public_url: str | None = None  # the address of a proxy or tunnel in front of the server
    pack: PathLike[str] | None = None
    games: tuple[str, ...] = GAME_IDS  # those that it offers
    limits: Limits = field(default_factory=Limits)
    pace: float = 1  # scales the pauses before bots' and forced moves
    claim_seconds: float = 120  # how long a player must be gone before the other may claim the win
    stall_seconds: float = 180  # how long a player with no clock may take before the other may start a countdown
    countdown_seconds: float = 60
    idle_seconds: float = 60  # how long a game that nobody watches stays in memory
    beat_seconds: float = 2
    bots: Mapping[str, str] = field(default_factory=dict)  # the host's own, each `module:factory` by its name
    hosted_bot_seconds: float = 30  # for one decision
