"""Training goes in rounds: games are played with the latest weights, and the weights are fitted to the last few."""

import json
import multiprocessing
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from kettou.bots.training.fitting import Learner, Positions
from kettou.bots.training.practice import PlayedGames, Practice
from kettou.core.contract.guide import Guide
from kettou.core.engine.state import Json
from kettou.games import find_game

TASKS_A_ROUND = 5  # the last is on a varied pack
VARIED_PACKS = 6
ROUNDS_REMEMBERED = 6
TIMES_STUDIED = 2


def learner_for(practice: Practice, packs: int, start: Json | None) -> Learner:
    guides = [practice.guide(number)[1] for number in range(packs)]
    names = sorted({name for guide in guides for inputs in guide.features.inputs for name in inputs})
    return Learner(names, [_spelling(guide, names) for guide in guides], practice.seed, start)


def _spelling(guide: Guide[Any], names: list[str]) -> sparse.csr_array:
    columns, features = {name: column for column, name in enumerate(names)}, guide.features.inputs
    values = np.array([value for inputs in features for value in inputs.values()], np.float32)
    places = np.array([columns[name] for inputs in features for name in inputs], np.int32)
    starts = np.cumsum([0, *map(len, features)], dtype=np.int32)
    return sparse.csr_array((values, places, starts), (len(features), len(names)))


def positions_in(played: PlayedGames, pack: int, learner: Learner) -> Positions:
    shape = (len(played.chances), learner.spellings[pack].shape[0])
    return Positions(pack, sparse.csr_array((played.amounts, played.features, played.starts), shape), played.chances)


def write_weights(weights: Json, path: Path) -> None:
    draft = path.with_suffix(".new")
    draft.write_text(json.dumps(weights, separators=(",", ":")).replace('],"', '],\n"') + "\n", "utf-8")
    draft.replace(path)


def train(practice: Practice, games: int, rates: tuple[float, float], workers: int, out: Path) -> None:
    """Goes on from the weights in `out`, if it exists."""
    built_in, began = len(find_game(practice.game_id).packs), time.monotonic()
    learner = learner_for(practice, built_in + VARIED_PACKS, json.loads(out.read_bytes()) if out.exists() else None)
    rounds = -(-games // (practice.games * TASKS_A_ROUND))
    remembered: list[Positions] = []
    with multiprocessing.get_context("spawn").Pool(workers) as pool:
        for number, rate in enumerate(np.geomspace(*rates, rounds)):
            packs = [*(task % built_in for task in range(TASKS_A_ROUND - 1)), built_in + number % VARIED_PACKS]
            weights, first = learner.fields(), (practice.seed * rounds + number) * TASKS_A_ROUND
            write_weights(weights, out)
            # The next games are played while the last are studied.
            playing = pool.starmap_async(practice.play, [(weights, pack, first + n) for n, pack in enumerate(packs)], 1)
            if remembered:
                error = learner.study(remembered, TIMES_STUDIED / ROUNDS_REMEMBERED, float(rate))
                seconds = time.monotonic() - began
                print(f"round {number + 1} of {rounds}: error {error:.4f}, {seconds:.0f} s", flush=True)
            remembered += [positions_in(each, pack, learner) for each, pack in zip(playing.get(), packs, strict=True)]
            del remembered[: -ROUNDS_REMEMBERED * TASKS_A_ROUND]
        # People's decks are not chosen for the network's liking, so these games have none that it built.
        given, packs = replace(practice, share_of_drafts=0), list(range(built_in))
        played = pool.starmap(given.play, [(learner.fields(), pack, -1 - pack) for pack in packs])
    learner.centre([positions_in(each, pack, learner) for each, pack in zip(played, packs, strict=True)])
    write_weights(learner.fields(), out)
