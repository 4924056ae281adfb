"""What the API is sent and answers with. Answers are built as plain data, and the tests hold them to these shapes."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from kettou.core.contract.stored import Result, SeatName
from kettou.core.input.schema import Fields
from kettou.core.replay import MAX_EVENTS, MAX_MOVES
from kettou.web.http.errors import STATUSES

Mode = Literal["bot", "friend", "device", "upload"]
Viewer = Literal["A", "B", "spectator", "all"]
Changes = Annotated[dict[str, Any], Field(description="The fields of the table that changed, nested as they are there")]


class Joining(Fields):
    name: str = ""
    deck: str = ""


class Shape(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, defer_build=True)


class OpenShape(Shape):
    """Each game adds fields of its own."""

    model_config = ConfigDict(extra="allow")


class ErrorReason(Shape):
    code: str = Field(json_schema_extra={"enum": list(STATUSES)})
    message: str
    """Why, in the language that was asked for"""


class ErrorAnswer(Shape):
    error: ErrorReason


class TokenAnswer(Shape):
    token: str
    """The player's secret. The server cannot tell it again."""


class ListedPlayer(Shape):
    seated: bool
    name: str
    bot: str | None
    """Its level, if a bot has the seat"""
    deciding: bool


class PlayerAtTable(ListedPlayer):
    connected: bool | None
    """Null, except between friends"""


class PendingDecision(Shape):
    """Only the seat that decides is given moves and labels."""

    seat: SeatName
    kind: str
    question: str
    moves: list[str]
    labels: dict[str, str]
    details: dict[str, Any]


class LogEntry(OpenShape):
    """An event as this viewer knows it. Its other facts depend on its type."""

    type: str
    move: int
    """The number of the move that caused it; 0 is the setting up"""
    text: str
    changes: Changes


class ChatLine(Shape):
    seat: SeatName
    text: str


class GameAnswer(Shape):
    """A game as the caller may know it."""

    id: str
    game: str
    options: dict[str, str]
    mode: Mode
    status: Literal["open", "running", "finished", "cancelled"]
    seat: SeatName | None
    """Yours, or null if you are watching"""
    players: dict[SeatName, PlayerAtTable]
    table: dict[str, Any] | None
    """Null until both seats are taken"""
    decision: PendingDecision | None
    aids: dict[str, Any]
    """What the game works out for a player, such as why a card cannot be played"""
    moves: list[str]
    """What you may play now"""
    number: int | None
    """The number to send with a move"""
    held: list[str]
    """Your secret choices that wait for the other player's"""
    log_from: int
    log: list[LogEntry]
    chat_from: int
    chat: list[ChatLine]
    result: Result | None
    reason: str | None
    clocks: dict[SeatName, float] | None
    """Seconds left"""
    claim_in: float | None
    """Seconds until you may claim the win"""
    can_start_countdown: bool
    countdown: float | None
    """Seconds that the player to decide has left"""
    can_take_back: bool
    take_back_asked_by: SeatName | None
    rematch_asked_by: SeatName | None
    rematch: str | None
    """The new game's id"""
    always_ask: bool
    trouble: ErrorReason | None
    """Why the server cannot make its own move"""


class SeatedAnswer(GameAnswer):
    """The game in which the caller has just sat down."""

    deck_notes: list[str]
    """What was skipped or assumed in reading the decks"""


class ActionAnswer(Shape):
    game: GameAnswer
    moves: list[str] = Field(default_factory=list)
    """For `suggest`: what the easy bot would do"""


class ListedClock(Shape):
    seconds: int
    increment: int


class GameInList(Shape):
    """Of a damaged game, the game and the mode may be unknown."""

    id: str
    game: str | None
    options: dict[str, str]
    mode: Mode | None
    status: Literal["open", "running", "finished", "cancelled", "damaged"]
    clock: ListedClock | None
    players: dict[SeatName, ListedPlayer]
    seats: list[SeatName]
    """Yours"""
    result: Result | None
    reason: str | None
    rematch_asked_by: SeatName | None
    updated: int
    """In seconds since 1970"""


class GamesAnswer(Shape):
    games: list[GameInList]


class DescribedCard(OpenShape):
    name: str
    group: str | None
    """Its goddess or faction"""
    kind: str
    automated: bool
    text: list[str]
    terms: list[str]


class CardsAnswer(Shape):
    cards: dict[str, DescribedCard]
    """By id"""


class SampleAnswer(Shape):
    number: int
    moves: list[str]
    moves_made: int
    snapshot: dict[str, Any]
    """Internal: only the same version of Kettou can read it"""


class PackAnswer(Shape):
    source: str
    """The pack's fields as JSON, without its pictures"""


class DeckCards(Shape):
    groups: list[str]
    """Its goddesses or faction"""
    cards: list[str]


class DeckInList(DeckCards):
    id: str
    name: str
    game: str
    pack: str
    """A built-in pack's name, or an uploaded one's digest"""


class DecksAnswer(Shape):
    decks: list[DeckInList]


class EventFacts(OpenShape):
    """What everyone learns."""

    type: str


class RecordedEvent(OpenShape):
    move: int
    facts: EventFacts
    secret: dict[str, Any] | None = None
    """Further facts, for the seats in `known_to`"""
    known_to: list[SeatName] = Field(default_factory=list)
    changes: Changes
    changes_for: dict[Viewer, Changes] = Field(default_factory=dict)


class RecordedConcession(Shape):
    seat: SeatName
    reason: str


class GameRecord(Shape):
    """One whole game, with every hidden card."""

    format: int = Field(ge=1)
    game: str
    options: dict[str, str]
    seed: str
    """A whole number, as text"""
    first: SeatName | None = None
    decks: dict[SeatName, DeckCards] = Field(default_factory=dict)
    position: dict[str, Any] | None = None
    pack: dict[str, Any]
    pack_order: dict[str, list[str]] = Field(default_factory=dict)
    moves: list[str] = Field(max_length=MAX_MOVES)
    concession: RecordedConcession | None = None
    opening: dict[Literal[Viewer, "players"], dict[str, Any]]
    """Each viewer's table before the first event, and the players' names if they gave any"""
    events: list[RecordedEvent] = Field(max_length=MAX_EVENTS)


class UploadAnswer(Shape):
    id: str
    """Its replay is at /games/ID/replay"""
