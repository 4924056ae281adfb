# Compiled by mypyc.
"""The parts of a view that every game shares: seats' names, the decision and the log."""

import marshal
from collections.abc import Sequence
from typing import TypedDict, TypeVar, cast

from kettou.core.contract.game import AnyGame
from kettou.core.contract.viewpoint import Viewpoint
from kettou.core.engine.events import changes_for, facts_for, whole_facts
from kettou.core.engine.state import SEATS, Json, Pack, State
from kettou.core.errors import invalid, unknown
from kettou.core.text import Text, msg, msg_in
from kettou.locale import LANGUAGES

T = TypeVar("T")

# Why a server ends a game for its host's own bot.
BOT_RAISED = "bot raised"
BOT_HUNG = "bot hung"
BOT_MOVED_ILLEGALLY = "bot moved illegally"
BOT_CRASHED = "bot crashed"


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


def checked_since(since: object) -> int:
    if not isinstance(since, int) or since < 0:
        raise invalid(msg("must be a whole number, 0 or more"), "since")
    return since


def copied(value: T) -> T:
    """A deep copy of JSON-ready data, so that a caller's edits stay the caller's."""
    return cast(T, marshal.loads(marshal.dumps(value, 2)))  # type: ignore[arg-type]


def player_name(seat: str, viewer: int) -> Text:
    """What a seat is called where nobody has a name."""
    return Viewpoint(viewer).name(seat)


def outcome(result: str, viewpoint: Viewpoint) -> Text:
    if result == "draw":
        return msg("The game is a draw")
    if viewpoint.is_you(result):
        return msg("You win")
    return msg("You lose") if viewpoint.is_you(_loser(result)) else msg("{player} wins", player=viewpoint.name(result))


def ending(game: AnyGame, result: str, reason: str, viewpoint: Viewpoint, conceder: str | None = None) -> Text:
    """Why the game ended, as a sentence. The conceder may be the winner, of a match that was already decided."""
    winner, loser = viewpoint.name(result), viewpoint.name(_loser(result))
    player = viewpoint.name(conceder) if conceder else loser
    shared = {
        "conceded": msg("{player} conceded", player=player),
        "clock": msg("{player} ran out of time", player=player),
        "left": msg("{player} left the table", player=player),
        BOT_RAISED: msg("{player} stopped with an error", player=player),
        BOT_HUNG: msg("{player} did not answer in time", player=player),
        BOT_MOVED_ILLEGALLY: msg("{player} chose an illegal move", player=player),
        BOT_CRASHED: msg("{player} crashed", player=player),
    }
    why = game.ending(reason, winner, loser) or shared.get(reason)
    if why and conceder == result:
        why = msg("{why}, with the match already decided", why=why)
    return viewpoint.sentence(why or msg("the reason given is {reason}", reason=reason))


def _loser(result: str) -> str:
    return SEATS[result == "A"]


def decision_view(
    game: AnyGame, state: State, viewer: int, language: str, names: tuple[str, str] = ("", "")
) -> DecisionView | None:
    if state.decision is None:
        return None
    prompt, seat, is_asked = game.prompt(state, viewer), SEATS[state.to_act], viewer == state.to_act
    question = prompt.question
    if names[state.to_act] and not is_asked:
        question = state.decision.waiting(Viewpoint(viewer, names).name(seat))
    moves = state.named_moves() if is_asked else []
    return {
        "seat": seat,
        "kind": state.decision.kind,
        "question": question.render(language),
        "moves": moves,
        "labels": {move: prompt.labels[move].render(language) for move in moves},
        "details": prompt.details,
    }


def log_view(
    game: AnyGame,
    pack: Pack,
    events: Sequence[Json],
    viewer: int,
    language: str,
    names: tuple[str, str] = ("", ""),
    conceder: str | None = None,
) -> list[Json]:
    """Its entries share parts with the events."""
    entries, viewpoint, neutral_facts = [], Viewpoint(viewer, names), game.stored.neutral_facts
    for event in events:
        facts = whole_facts(facts_for(event, viewer), neutral_facts)
        line = _line(game, pack, facts, event["changes"], viewpoint, conceder)
        text = line.render(language) if line else ""
        entries.append({**facts, "move": event["move"], "text": text, "changes": changes_for(event, viewer)})
    return entries


def _line(
    game: AnyGame, pack: Pack, facts: Json, changes: Json, viewpoint: Viewpoint, conceder: str | None
) -> Text | None:
    if facts["type"] == "moved":
        return None
    if facts["type"] == "ended":
        result = viewpoint.sentence(outcome(facts["result"], viewpoint))
        why = ending(game, facts["result"], facts["reason"], viewpoint, conceder)
        return msg_in("two sentences", "{first} {second}", first=result, second=why)
    return game.narrate(pack, facts, changes, viewpoint)
