"""The engine's speed. Every measure runs in each round, so that a busy moment slows them all alike."""

import random
import statistics
import time
import tracemalloc
from collections.abc import Iterator
from functools import partial
from itertools import count, cycle, islice
from typing import Any

import kettou
from kettou.core.contract.game import AnyGame, Setup
from kettou.core.decks.deck import Deck
from kettou.core.engine.rng import seeded
from kettou.core.engine.state import Json
from kettou.core.inside import move_count, moves_made
from kettou.core.match import Match
from kettou.core.packs.compile import builtin_pack
from kettou.games import all_games
from kettou.lab.bench_envs import Work, environment_works, hearts_environment
from kettou.lab.checkpoint import Progress

HEARTS = "hearts"
HEARTS_CHANCE_STEPS = 53  # the direction of passing, and the deal
POSITIONS = 200
STRETCH = 10  # moves
DECK_SIZES = (30, 300)


def rule_sets() -> Iterator[tuple[str, AnyGame, dict[str, str]]]:
    for game in all_games():
        for name in game.packs:
            yield name, game, game.pack_options(builtin_pack(game, name))


def _public_loop(game: AnyGame, options: dict[str, Any], seeds: Iterator[int]) -> int:
    match, choice = kettou.new(game.id, seed=next(seeds), **options), random.choice
    while moves := match.legal_moves():
        match.play(choice(moves))
    return move_count(match)


def _hearts_loop(hearts: Any) -> int:
    state, choice = hearts.new_initial_state(), random.choice
    while moves := state.legal_actions():
        state.apply_action(choice(moves))
    decisions: int = state.move_number() - HEARTS_CHANCE_STEPS
    return decisions


def _playout(game: AnyGame, setup: Setup[Any], seeds: Iterator[int]) -> int:
    rng = seeded(next(seeds))
    state = game.start(setup, rng.fork())
    state.advance()
    decisions: int = state.play_out(rng)
    return decisions


def _games(game: AnyGame, options: dict[str, Any], games: int) -> Iterator[tuple[Match, list[str]]]:
    """Random games, each as its start and its moves."""
    for seed in range(games):
        start = kettou.new(game.id, seed=seed, **options)
        match, dice = start.clone(), random.Random(seed)
        while moves := match.legal_moves():
            match.play(dice.choice(moves))
        yield start, moves_made(match)


def _after(start: Match, moves: list[str]) -> Match:
    match = start.clone()
    for move in moves:
        match.play(move)
    return match


def _stretch(start: Match, moves: list[str], at: int) -> tuple[Match, list[str]]:
    return _after(start, moves[:at]), moves[at : at + STRETCH]


def _clones(positions: list[Match]) -> int:
    for match in positions:
        match.clone()
    return len(positions)


def _samples(seats: list[kettou.Seat]) -> int:
    for seed, seat in enumerate(seats):
        seat.sample(seed)
    return len(seats)


def _stretches(stretches: list[tuple[Match, list[str]]]) -> int:
    for start, moves in stretches:
        match = start.clone()
        for move in moves:
            match.legal_moves()
            match.play(move)
    return STRETCH * len(stretches)


def _bytes_a_move(stretches: list[tuple[Match, list[str]]]) -> float:
    """What stays allocated, for each move played."""
    matches = [start.clone() for start, _ in stretches]
    tracemalloc.start()
    for match, (_, moves) in zip(matches, stretches, strict=True):
        for move in moves:
            match.play(move)
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return kept / (STRETCH * len(stretches))


def _rate(work: Work, seconds: float) -> float:
    done, began = 0, time.perf_counter()
    while (spent := time.perf_counter() - began) < seconds:
        done += work()
    return done / spent


def _with_decks_of(size: int, game: AnyGame, name: str) -> Setup[Any] | None:
    """A game between decks of this many cards, made by repeating a starter; in a game that has starters."""
    pack = builtin_pack(game, name)
    for starter in game.deck_format(pack).starters.values():
        deck = Deck(starter.groups, tuple(islice(cycle(starter.cards), size)))
        return Setup(pack, 0, game.chosen_options({}), (deck, deck))
    return None


def _works(game: AnyGame, name: str, options: dict[str, str]) -> tuple[dict[str, Work], Json]:
    games = list(_games(game, options, POSITIONS))
    positions = [_after(start, moves[: random.Random(len(moves)).randrange(len(moves))]) for start, moves in games]
    long = sorted(games, key=lambda played: -len(played[1]))[: POSITIONS // 4]
    early = [_stretch(start, moves, len(moves) // 4) for start, moves in long]
    late = [_stretch(start, moves, len(moves) - STRETCH) for start, moves in long]
    works: dict[str, Work] = {
        "public": partial(_public_loop, game, options, count()),
        "playouts": partial(_playout, game, Setup(builtin_pack(game, name), 0, game.chosen_options(options)), count()),
        "clone": partial(_clones, positions),
        "sample": partial(_samples, [match.seat(match.to_act or "A") for match in positions]),
        "early": partial(_stretches, early),
        "late": partial(_stretches, late),
        **environment_works(game.id, options),
    }
    for size in DECK_SIZES:
        if setup := _with_decks_of(size, game, name):
            works[f"deck of {size}"] = partial(_playout, game, setup, count())
    return works, {"early_bytes": _bytes_a_move(early), "late_bytes": _bytes_a_move(late)}


def bench(rounds: int, seconds: float, progress: Progress) -> Json:
    works: dict[tuple[str, str], Work] = {}
    figures: dict[str, Json] = {}
    for name, game, options in rule_sets():
        own, figures[name] = _works(game, name, options)
        works |= {(name, measure): work for measure, work in own.items()}
    try:
        import pyspiel

        works[HEARTS, "public"] = partial(_hearts_loop, pyspiel.load_game(HEARTS))
        works[HEARTS, "environment"] = hearts_environment(HEARTS)
    except ImportError:
        pass
    rates: dict[tuple[str, str], list[float]] = {key: [] for key in works}
    for number in range(rounds):
        progress(number, rounds)
        for key, work in works.items():
            rates[key].append(_rate(work, seconds))

    def ratio(over: tuple[str, str], under: tuple[str, str]) -> float | None:
        if over not in rates or under not in rates:
            return None
        return statistics.median(a / b for a, b in zip(rates[over], rates[under], strict=True))

    def median(key: tuple[str, str]) -> float | None:
        return statistics.median(rates[key]) if key in rates else None

    for name, own_figures in figures.items():
        own_figures |= {
            "public_per_second": median((name, "public")),
            "public_to_hearts": ratio((name, "public"), (HEARTS, "public")),
            "playouts_per_second": median((name, "playouts")),
            "playouts_to_hearts": ratio((name, "playouts"), (HEARTS, "public")),
            "clone_in_decisions": ratio((name, "public"), (name, "clone")),
            "sample_in_decisions": ratio((name, "public"), (name, "sample")),
            "late_to_early_time": ratio((name, "early"), (name, "late")),
            "large_to_small_deck_time": ratio((name, f"deck of {DECK_SIZES[0]}"), (name, f"deck of {DECK_SIZES[1]}")),
        }
        for kind in ("pettingzoo", "batch"):
            own_figures |= {
                f"{kind}_per_second": median((name, kind)),
                f"{kind}_to_public": ratio((name, kind), (name, "public")),
                f"{kind}_to_hearts_environment": ratio((name, kind), (HEARTS, "environment")),
            }
    return {
        "compiled": kettou.COMPILED,
        "rounds": rounds,
        "hearts_per_second": median((HEARTS, "public")),
        "hearts_environment_per_second": median((HEARTS, "environment")),
        "rule_sets": figures,
    }
