"""Writes games as Parquet, with a row for each decision. `docs/environments.md` describes the columns."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow
from numpy.typing import NDArray
from pyarrow import parquet

from kettou.core.engine.state import State
from kettou.core.inside import game_of, state_of
from kettou.envs._observing import Spaces, reward_of, spaces_for
from kettou.lab.play import KeptGame

ROWS_A_GROUP = 2048  # all that is ever in memory


class DecisionRow(NamedTuple):
    game: int
    number: int
    bot: str
    state: State
    move: str
    chances: dict[str, float]
    result: float


def write_decisions(games: Iterable[KeptGame], path: Path) -> None:
    first = next(games := iter(games))
    game, pack = game_of(first.start), state_of(first.start).pack
    spaces = spaces_for(game, pack)
    layout = {name: [part.start, part.stop] for name, part in spaces.layout.items()}
    about = {"kettou": json.dumps({"game": game.id, "pack": pack.name, "moves": spaces.moves, "layout": layout})}
    rows = _rows(chain([first], games))
    table = _table(list(islice(rows, ROWS_A_GROUP)), spaces)
    with parquet.ParquetWriter(path, table.schema.with_metadata(about), compression="zstd") as writer:
        writer.write_table(table)
        while group := list(islice(rows, ROWS_A_GROUP)):
            writer.write_table(_table(group, spaces))


def _rows(games: Iterable[KeptGame]) -> Iterator[DecisionRow]:
    for game, (match, bots, turns) in enumerate(games):
        states = []
        for move, _ in turns:
            states.append(state_of(match).clone())
            match.play(move)
        for number, (state, (move, chances)) in enumerate(zip(states, turns, strict=True)):
            result = reward_of(state_of(match), state.to_act)
            yield DecisionRow(game, number, bots[state.to_act], state, move, chances, result)


def _table(rows: list[DecisionRow], spaces: Spaces) -> Any:
    observations, masks, seats = spaces.rows((row.state for row in rows), len(rows))
    actions, values = rows[0].state.pack.move_codes, np.full(masks.shape, np.nan, np.float32)
    for place, row in enumerate(rows):
        for move, chance in row.chances.items():
            values[place, actions[move]] = chance
    columns = {
        "game": np.array([row.game for row in rows], np.int32),
        "number": np.array([row.number for row in rows], np.int32),
        "seat": seats,
        "bot": [row.bot for row in rows],
        "observation": _lists(observations),
        "mask": _lists(masks),
        "action": np.array([actions[row.move] for row in rows], np.int32),
        "move": [row.move for row in rows],
        "values": _lists(values),
        "result": np.array([row.result for row in rows], np.int8),
    }
    return pyarrow.table(columns)


def _lists(rows: NDArray[Any]) -> Any:
    return pyarrow.FixedSizeListArray.from_arrays(rows.ravel(), rows.shape[1])
