"""A seat learns nothing that the rules hide from it, and its samples fit all that it has learnt.

The test of secrecy is a pair of twins: two games that differ only in what one viewer cannot know, played on side by
side for as long as the referee says that this is still so. That viewer must not be able to tell them apart.
"""

import json
from random import Random

import pytest

import kettou
from kettou.bots import LEVELS
from kettou.core.engine.events import facts_for
from kettou.core.engine.state import OMNISCIENT
from kettou.core.snapshot import write_snapshot
from kettou.envs._observing import spaces_for
from tests.every_game.checks import VIEWERS, between_actions, outward, play_on, reopened, sent_away
from tests.every_game.referee import SEATS

TRIES_A_MOVE = 6


def twins_by_secret_moves(match, variant, viewer, random, most):
    """Twins with one past, whose players go on to make different secret choices."""
    match._event_log()  # once, for both
    return _side_by_side(match.clone(), match.clone(), variant, viewer, random, most)


def twins_by_disguise(match, variant, viewer, random, most):
    """Twins that start from this position, with other hidden cards and other shuffles to come."""
    if not between_actions(match):
        return []
    position = match.position()
    disguised = variant.referee.disguised(match.position(), viewer, variant.cards, random)
    one, other = (reopened(match, start, seed=random.getrandbits(32)) for start in (position, disguised))
    return _side_by_side(one, other, variant, viewer, random, most)


def _side_by_side(one, other, variant, viewer, random, most):
    """The twins at each step, leaving out those that are the very same game."""
    pairs = [(one, other)]
    while len(pairs) <= most and (pair := _stepped(*pairs[-1], variant, viewer, random)):
        pairs.append(pair)
    pairs = [(a, b) for a, b in pairs if a._setup is not b._setup or a._moves() != b._moves()]
    told_apart_at = _first_different_showing(*pairs[-1], variant.referee) if pairs else 0
    return [(a, b) for a, b in pairs if a._count < told_apart_at]


def _stepped(one, other, variant, viewer, random):
    referee = variant.referee
    if one.result is not None or one.to_act != other.to_act:
        return None
    for _ in range(TRIES_A_MOVE):
        move = variant.random_move(one.legal_moves(), random)
        if one.to_act == viewer:
            alike = [move] if move in other.legal_moves() else []
        else:
            seen = referee.as_seen(one, move)
            alike = [option for option in other.legal_moves() if referee.as_seen(other, option) == seen]
        if alike:
            a, b = one.clone(), other.clone()
            a.play(move)
            b.play(random.choice(alike))
            if referee.known(a, viewer) == referee.known(b, viewer):
                return a, b
    return None


def _first_different_showing(one, other, referee):
    """The number of the move in which the rules showed something that differs between the twins."""
    showings = [
        {
            (event["move"], index, json.dumps(facts_for(event, OMNISCIENT)))
            for index, event in enumerate(match._event_log().events())
            if referee.is_showing(event["facts"])
        }
        for match in (one, other)
    ]
    return min((move for move, _, _ in showings[0] ^ showings[1]), default=float("inf"))


def check_twins(variant, make_twins, wanted):
    """Compares twins made at the first decision of seeded games and at random ones. Gives how many."""
    random, compared = Random(0), 0
    for seed in range(50):
        for match in variant.decisions(seed):
            if match._count == 0 or random.random() < 0.1:
                viewer = random.choice(VIEWERS)
                for one, other in make_twins(match, variant, viewer, random, 12)[::-3]:
                    check_cannot_tell_apart(one, other, viewer, random)
                    compared += 1
        if compared >= wanted and seed > 0:
            break
    return compared


def check_cannot_tell_apart(one, other, viewer, random):
    views = one.view(viewer), other.view(viewer)
    for part in views[0]:
        # As text, because even the order of a mapping's keys can tell something.
        assert json.dumps(views[0][part]) == json.dumps(views[1][part]), f"{viewer} can tell by the view's {part}"
    if viewer is None or one.result is not None:
        return
    seats, seed = (one.seat(viewer), other.seat(viewer)), random.getrandbits(32)
    assert seats[0].legal_moves() == seats[1].legal_moves()
    samples = [seat.sample(seed) for seat in seats]
    assert outward(samples[0]) == outward(samples[1]), f"{viewer} can tell by a sample"
    sent = [json.dumps(write_snapshot(sample._state)) for sample in samples]
    assert sent[0] == sent[1], f"{viewer} can tell by what a remote seat is sent"
    vectors = [
        spaces_for(one._game, one._state.pack).observed(each._state, SEATS.index(viewer)) for each in (one, other)
    ]
    assert vectors[0]["observation"].tolist() == vectors[1]["observation"].tolist(), f"{viewer} can tell by the numbers"
    if one.to_act == viewer:
        for move in random.sample(one._state.pack.move_names, 10):
            assert _refusal(one, move) == _refusal(other, move), f"{viewer} can tell by the refusal of {move}"
        level = random.choice([name for name in LEVELS if name != "random"])
        choices = {kettou.bot(level, seed=seed, simulations=8).choose(seat) for seat in seats}
        assert len(choices) == 1, f"{viewer}'s {level} bot can tell"


def _refusal(match, move):
    try:
        match.clone().play(move)
    except kettou.IllegalMove as refusal:
        return str(refusal)
    return None


def check_sample(match, variant, seat, history, random):
    before, seed = outward(match), random.getrandbits(32)
    sample = match.seat(seat).sample(seed)
    assert variant.referee.known(sample, seat) == variant.referee.known(match, seat), "a sample has another table"
    assert {**sample.view(seat), "log": []} == {**match.view(seat, since=10**9), "log": []}, "a sample looks different"
    variant.referee.check_sample(sample.position(), seat, match, history, variant.cards)
    with pytest.raises(kettou.KettouError):
        sample.record()

    # In a sample, even on another machine, the seat knows just what it knew, so it imagines the same.
    again = [source.seat(seat).sample(seed + 1) for source in (match, sent_away(sample))]
    assert outward(again[0]) == outward(again[1]), "a sample changed what the seat knows"
    for move in play_on(again[0], variant, random):
        again[1].play(move)
    assert outward(again[0]) == outward(again[1]), "a sample's future depends on more than its seed"
    assert outward(match) == before, "playing a sample changed the match"


def check_samples_vary(match, variant):
    """Just after the deal, when a seat knows least."""
    for seat in SEATS:
        positions = [match.seat(seat).sample(seed).position() for seed in range(12)]
        for owner in SEATS:
            orders = {tuple(position[owner]["deck"]) for position in positions}
            assert len(orders) > 3, f"{seat}'s samples hardly vary in {owner}'s deck"
        lists = {frozenset(variant.referee.pieces(position).items()) for position in positions}
        assert len(lists) > 6, f"{seat}'s samples keep to the opponent's true list"
