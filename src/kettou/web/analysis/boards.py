"""A worker's part in the analysis board. Each request brings the whole board, whose moves nothing vouches for."""

import json
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from kettou.coach.board import AnalysisBoard, BoardNode
from kettou.coach.hints import RatedMove
from kettou.core.contract.game import Setup
from kettou.core.engine.state import OMNISCIENT, SEATS, Json
from kettou.core.errors import IllegalMove, InvalidInput, invalid
from kettou.core.input.files import plain
from kettou.core.input.schema import Fields, refuse
from kettou.core.inside import after_moves
from kettou.core.match import Match, begin
from kettou.core.text import msg
from kettou.core.view import decision_view
from kettou.web.decks.card_sets import CardSet
from kettou.web.reviewing import FinishedGame, match_of

MOST_MOVES = 300
MOST_WORDS = 700  # of a sketch: its cards, and its fields' names
MOST_ITEMS = 3_000  # the same, with the unknown cards
FIRST_SECONDS = 0.1

Small = Annotated[int, Field(ge=0, le=100_000)]
MoveName = Annotated[str, Field(max_length=200)]


def _drawable(sketch: Json) -> Json:
    """Its form is drawn, and the sketch sent back, before anything else of it is known to be right."""
    try:
        text = json.dumps(plain(sketch), allow_nan=False, ensure_ascii=False).encode()
    except InvalidInput as error:
        raise ValueError(error) from None
    except ValueError:  # a number that is none, or half a surrogate pair
        raise refuse(msg("is damaged")) from None
    if text.count(b'"') > 2 * MOST_WORDS or text.count(b",") > MOST_ITEMS:
        raise refuse(msg("has too many cards for the analysis board"))
    return sketch


class BoardFields(Fields):
    """What the page keeps in its address. It starts from a `position`, or from a `replay` after `step` moves."""

    position: Annotated[dict[str, Any], AfterValidator(_drawable)] | None = None
    replay: Annotated[str, Field(max_length=16)] = ""
    step: Small = 0
    shows_all: bool = False  # of a replay's cards
    side: Literal["A", "B"] = "A"  # the one at the bottom
    seed: Small = 0
    # Node 0 is the start. Each move makes the next node, and names the one that it follows.
    moves: Annotated[tuple[tuple[Small, MoveName], ...], Field(max_length=MOST_MOVES)] = ()
    at: Small = 0


@dataclass(frozen=True)
class AskedBoard:
    card_set: CardSet
    fields: BoardFields
    finished: FinishedGame | None
    language: str


@dataclass(frozen=True)
class TriedMove:
    label: str
    seat: str | None  # None if it cannot be played here, as after a new deal


@dataclass(frozen=True)
class BoardScene:
    viewer: int
    at: int
    view: Json
    tried: list[TriedMove]
    ranking: list[RatedMove]
    is_unknown: bool  # the cards of the seat to act
    sketch: Json
    is_sketch_whole: bool


def scene_of(asked: AskedBoard) -> BoardScene:
    board = _board(asked)
    nodes, tried = _played(board, asked.fields)
    at, game, language = _nearest(nodes, asked.fields), board.game, asked.language
    state, side = nodes[at].state, SEATS.index(asked.fields.side)
    view = {
        "table": game.table(state, board.viewer),
        "decision": decision_view(game, state, side, language, ("", "")),
        "aids": game.aids(state, side, language),
        "log": board.log(nodes[at]),
        "result": Match(game, None, state).result,
    }
    sketch = game.sketching.as_known(state, board.viewer)
    if asked.finished is None:
        sketch = game.sketching.without_guesses(
            sketch, state, game.sketching.whole(asked.fields.position or {}, state.pack)
        )
    ranking = board.ranking(nodes[at], FIRST_SECONDS)
    return BoardScene(
        board.viewer, at, view, tried, ranking, board.is_unknown(state), sketch, game.sketching.tells_all(state)
    )


def ranking_of(asked: AskedBoard, seconds: float) -> list[RatedMove]:
    board, node = _reached(asked)
    return board.ranking(node, seconds)


def game_from(asked: AskedBoard, seed: int) -> Match:
    board, node = _reached(asked)
    if not node.state.moves:
        raise invalid(msg("The game is over by then. Step back, and play from there."))
    return board.new_game(node, seed)


def _reached(asked: AskedBoard) -> tuple[AnalysisBoard, BoardNode]:
    board = _board(asked)
    nodes, _ = _played(board, asked.fields)
    return board, nodes[_nearest(nodes, asked.fields)]


def _board(asked: AskedBoard) -> AnalysisBoard:
    fields, game, pack = asked.fields, asked.card_set.game, asked.card_set.pack
    side = SEATS.index(fields.side)
    if asked.finished is not None:
        start, shows_all = after_moves(match_of(asked.finished), fields.step), fields.shows_all
    else:
        sketch, other = game.sketching.whole(fields.position or {}, pack), SEATS[1 - side]
        shows_all = not game.sketching.hides_cards(sketch, other)
        if not shows_all:
            sketch[other]["seen"] = game.sketching.seen_in(sketch, other)
        start = begin(game, Setup(pack, fields.seed, game.chosen_options(game.pack_options(pack)), position=sketch))
    return AnalysisBoard(start, OMNISCIENT if shows_all else side, fields.seed, asked.language)


def _played(board: AnalysisBoard, fields: BoardFields) -> tuple[dict[int, BoardNode], list[TriedMove]]:
    """The nodes that can be reached, by number, and every move in words."""
    nodes, tried = {0: board.root}, []
    for number, (earlier, move) in enumerate(fields.moves, 1):
        if earlier >= number:
            raise invalid(msg("is damaged"), "moves", number - 1)
        try:
            nodes[number] = board.after(nodes[earlier], move)
        except (KeyError, IllegalMove):
            tried.append(TriedMove(move, None))
        except InvalidInput:
            if number == fields.at:
                raise
            tried.append(TriedMove(move, None))
        else:
            state = nodes[number].made[0][0]
            tried.append(TriedMove(board.label(state, move), SEATS[state.to_act]))
    return nodes, tried


def _nearest(nodes: dict[int, BoardNode], fields: BoardFields) -> int:
    at = min(fields.at, len(fields.moves))
    while at not in nodes:
        at = fields.moves[at - 1][0]
    return at
