"""The suite's checks, on End River packs whose effects are random. `KETTOU_RANDOM_PACKS=500` makes it a soak."""

import os
from collections import Counter
from dataclasses import dataclass
from random import Random

import pytest

import kettou
from kettou.core.engine.events import Recorder, facts_for
from kettou.core.engine.rng import seeded
from kettou.games.endriver.model.pieces import ANYWHERE, DECK, FIELD, FIREPOWER, HAND
from tests.every_game import checks, secrecy
from tests.every_game.endriver import EndRiverReferee
from tests.every_game.random_packs import FACTIONS, GAME, random_pack
from tests.every_game.referee import SEATS
from tests.every_game.variants import Variant

SEEDS = range(int(os.environ.get("KETTOU_RANDOM_PACKS", 12)))
# The events in which the rules show a card. Two games that a seat could not tell apart may differ from there on.
SHOWING = {
    "shown",
    "looked",
    "scouted",
    "revealed",
    "fell",
    "used",
    "spent",
    "buried",
    "burned",
    "sent",
    "placed",
    "drew",
    "redrew",
}


class RandomPackReferee(EndRiverReferee):
    def check_sample(self, sampled, seat, match, history, cards):
        """Cards change sides here, so what a sample may hold is checked by its clues."""

    def known(self, match, viewer):
        position = super().known(match, viewer)
        for seat in SEATS:
            position[seat].pop("stars")
        return position


@dataclass(frozen=True)
class RandomVariant(Variant):
    referee = RandomPackReferee()
    cards = None


VARIANT = RandomVariant("endriver", ())


def cards_brought(side):
    held = [*side.hand, *side.deck, *side.firepower, *side.standby, side.environment, side.playing]
    held += [card for unit in side.units for card in (unit.card, *unit.equipment)]
    cards = Counter(filter(None, [*held, *side.lost]))
    cards.subtract(side.gained)
    return {card.id: count for card, count in cards.items() if count}


def check_clues_are_true(state, viewers):
    for viewer in viewers:
        for seat in range(2):
            side = state.side(seat)
            places = [
                (zone, place, card) for zone in (HAND, DECK, FIREPOWER) for place, card in enumerate(side.pile(zone))
            ]
            places += [(FIELD, unit.serial, unit.card) for unit in side.units if not unit.is_open()]
            clues = [clue for clue in state.clues if (clue.viewer, clue.seat) == (viewer, seat)]
            for clue in clues:
                fitting = [
                    place
                    for zone, place, card in places
                    if card is clue.card and clue.zones >> zone & 1 and clue.place in (ANYWHERE, place)
                ]
                alike = [
                    each for each in clues if (each.card, each.zones, each.place) == (clue.card, clue.zones, clue.place)
                ]
                assert len(fitting) >= len(alike), f"viewer {viewer} is wrong about {clue.card.id}"


def told(state, viewer, move):
    """What a viewer is told of a move, event by event, and then what is asked."""
    state = state.clone()
    recorder = state.listener = Recorder(state, GAME.tables, GAME.tables(state))
    state.apply(move)
    return [*(facts_for(event, viewer) for event in recorder.events), {"type": "asked", "seat": state.to_act}]


def check_a_move_tells_nothing(state, viewer, random):
    """A sample is a game that the viewer cannot tell from this one, until the rules show a card."""
    twin = GAME.sample(state, viewer, seeded(random.getrandbits(32)))
    check_clues_are_true(twin, [viewer])
    twin.rng = state.rng.clone()
    if moves := sorted(set(state.moves) & set(twin.moves)):
        move = random.choice(moves)
        for one, other in zip(told(state, viewer, move), told(twin, viewer, move), strict=False):
            if one != other:
                assert {one["type"], other["type"]} & SHOWING, f"{one} or {other}, after {state.pack.move_names[move]}"
                break


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_of_a_random_pack_holds_together(seed):
    random, pack = Random(seed), random_pack(seed)
    match = kettou.new("endriver", pack=pack, seed=seed, decks=dict(zip(SEATS, FACTIONS, strict=True)))
    brought = [cards_brought(match._state.side(seat)) for seat in range(2)]
    bots = [kettou.bot(level, seed=seed, simulations=4) for level in ("easy", "normal", "hard")]
    while match.result is None:
        assert match._count < VARIANT.referee.most_decisions, "the game does not end"
        state, viewer = match._state, random.randrange(2)
        assert [cards_brought(state.side(seat)) for seat in range(2)] == brought
        check_clues_are_true(state, range(3))
        check_a_move_tells_nothing(state, viewer, random)
        if random.random() < 0.05:
            secrecy.check_sample(match, VARIANT, SEATS[viewer], [], random)
            checks.check_clone(match, VARIANT, random)
            checks.check_position(match)
            checks.check_observations(match)
            checks.check_refusals(match, random)
        checks.check_wording(match, match.to_act, since=10**9)
        if random.random() < 0.1:
            match.play(random.choice(bots).choose(match.seat(match.to_act)))
        else:
            moves = match.legal_moves()
            keen = [move for move in moves if move not in ("pass", "no") and not move.endswith(" hidden")]
            match.play(random.choice(keen if keen and random.random() < 0.8 else moves))
    checks.check_record(match, VARIANT, random)
    for viewer in checks.VIEWERS:
        checks.check_log_rebuilds_the_table(match, viewer)
    checks.check_wording(match, random.choice(checks.VIEWERS), since=0)
