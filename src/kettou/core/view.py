"""The parts of a view that every game shares: seats' names, the decision and the log."""

import marshal
from typing import TypedDict, TypeVar, cast

from kettou.core.contract.game import AnyGame
from kettou.core.engine.events import changes_for, facts_for
from kettou.core.engine.state import SEATS, SPECTATOR, Json, Pack, State
from kettou.core.errors import invalid, unknown
from kettou.core.text import Text, msg, sentence
from kettou.locale import LANGUAGES

T = TypeVar("T")


class DecisionView(TypedDict):
    """The pending decision, as one viewer may know it. Only the seat that decides is given moves and labels."""

    seat: str
    kind: str
    question: str
    moves: list[str]
    labels: dict[str, str]
    details: Json


def seat_index(seat: object, field: str = "seat") -> int:
    if seat not in SEATS:
        raise invalid(unknown(msg("seat"), seat, SEATS), field)
    return SEATS.index(seat)


def checked_language(language: object) -> str:
    if not isinstance(language, str) or language not in LANGUAGES:
        raise invalid(unknown(msg("language"), language, LANGUAGES), "language")
    return language


def copied(value: T) -> T:
    """A deep copy of JSON-ready data, so that a caller's edits stay the caller's."""
    return cast(T, marshal.loads(marshal.dumps(value, 2)))  # type: ignore[arg-type]


def player_name(seat: str, viewer: int) -> Text:
    """What a line of the log calls a seat, in a place where no verb has to agree with it."""
    if viewer >= SPECTATOR:
        return msg("Player {seat}", seat=seat)
    return msg("You") if seat == SEATS[viewer] else msg("Opponent")


def outcome(result: str, viewer: int) -> Text:
    if result == "draw":
        return msg("The game is a draw")
    if viewer >= SPECTATOR:
        return msg("Player {seat} wins", seat=result)
    return msg("You win") if result == SEATS[viewer] else msg("You lose")


def ending(game: AnyGame, reason: str) -> Text:
    shared = {
        "conceded": msg("the game was conceded"),
        "clock": msg("time ran out"),
        "left": msg("a player left the table"),
    }
    return game.ending(reason) or shared.get(reason) or msg("the reason given is {reason}", reason=reason)


def decision_view(game: AnyGame, state: State, viewer: int, language: str) -> DecisionView | None:
    if state.decision is None:
        return None
    prompt = game.prompt(state, viewer)
    moves = state.named_moves() if viewer == state.to_act else []
    return {
        "seat": SEATS[state.to_act],
        "kind": state.decision.kind,
        "question": prompt.question.render(language),
        "moves": moves,
        "labels": {move: prompt.labels[move].render(language) for move in moves},
        "details": prompt.details,
    }


def log_view(game: AnyGame, pack: Pack, events: list[Json], viewer: int, language: str) -> list[Json]:
    """Its entries share parts with the events."""
    entries = []
    for event in events:
        facts = facts_for(event, viewer)
        line = _line(game, pack, facts, viewer)
        text = line.render(language) if line else ""
        entries.append({**facts, "move": event["move"], "text": text, "changes": changes_for(event, viewer)})
    return entries


def _line(game: AnyGame, pack: Pack, facts: Json, viewer: int) -> Text | None:
    if facts["type"] == "moved":
        return None
    if facts["type"] == "ended":
        result, why = outcome(facts["result"], viewer), ending(game, facts["reason"])
        return sentence(msg("{outcome}: {why}", outcome=result, why=why))
    return game.narrate(pack, facts, viewer)
