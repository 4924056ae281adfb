"""What the bots must do in any build. Their strength and speed are for `kettou arena` to measure."""

import itertools
from collections import Counter

import pytest

import kettou
from kettou.bots import LEVELS, search
from kettou.bots.judges import guide_for
from kettou.core.engine.rng import seeded
from tests.every_game.variants import VARIANTS
from tests.games.cases import play
from tests.games.endriver.tables import table

searching = pytest.mark.parametrize("level", ["normal", "hard"])


def finish_turn(match, bot, opponent):
    while match.result is None and match.position()["turn"] == "A":
        match.play(bot.choose(match.seat("A")) if match.to_act == "A" else opponent(match.legal_moves()))
    return match


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_every_level_plays_a_whole_game_and_repeats_it_from_its_seed(variant):
    def moves(a, b):
        match, bots = (
            variant.new(1),
            {"A": kettou.bot(a, seed=1, simulations=3), "B": kettou.bot(b, seed=2, simulations=3)},
        )
        while match.result is None:
            match.play(bots[match.to_act].choose(match.seat(match.to_act)))
        return match._moves()

    for pair in (("random", "easy"), ("casual", "hard")):
        assert moves(*pair) == moves(*pair)


@pytest.mark.parametrize("level", list(LEVELS))
def test_a_seat_with_nothing_to_decide_is_refused(level):
    with pytest.raises(kettou.IllegalMove, match="nothing to decide"):
        kettou.bot(level).choose(kettou.new("sakura").seat("B"))


@searching
@pytest.mark.parametrize("reply", [min, max])
def test_a_forced_win_is_found_through_several_moves(level, reply):
    """It takes both attacks to get through the aura, and two focuses to pay for the special."""
    own = {"vigor": 2, "aura": 2, "flare": 4, "hand": ["footwork", "slash"], "specials": ["tsukikage-crush"], "life": 1}
    match = kettou.from_position({"game": "sakura", "distance": 4, "A": own, "B": {"life": 1, "aura": 4}})
    assert finish_turn(match, kettou.bot(level, seed=1, simulations=10), reply).result == "A"


@searching
def test_lethal_damage_is_taken_on_aura(level):
    match = kettou.from_position({"game": "sakura", "distance": 2, "A": {"hand": ["slash"]}, "B": {"life": 1}})
    assert kettou.bot(level, seed=1, simulations=10).choose(play(match, "play slash").seat("B")) == "aura"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_won_round_is_not_paid_for_with_more_cards(level):
    own = {"leader": "grey-runner", "field": ["fox-slinger"], "hand": ["night-owl", "boar-brawler"], "faction": "imek"}
    other = {"leader": "grey-runner", "passed": True, "hand": ["night-owl", "boar-brawler"], "faction": "imek"}
    match = kettou.from_position({"game": "endriver", "A": own, "B": other})
    assert kettou.bot(level, seed=1, simulations=100).choose(match.seat("A")) == "pass"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_deciding_round_is_played_out_with_cards_never_seen_before(level):
    match = table(
        {"scores": [[1, 2], [2, 1]], "A": {"hand": ["elite", "giant"]}, "B": {"field": ["pawn"], "passed": True}}
    )
    assert finish_turn(match, kettou.bot(level, seed=1, simulations=50), min).result == "A"


def test_hard_bluffs_by_hiding_the_same_card_only_some_of_the_time():
    def is_mixed(seed):
        seat = kettou.new("endriver", seed=seed, first="A").seat("A")
        moves = {kettou.bot("hard", seed=bot_seed, simulations=30).choose(seat) for bot_seed in range(8)}
        return any(f"{move} hidden" in moves for move in moves)

    assert any(is_mixed(seed) for seed in range(20))


def test_easy_builds_around_its_attacks_and_takes_no_card_that_loses_the_game():
    match, bot = (
        play(kettou.new("sakura", seed=1), "pick himika; pick shinra; pick yurina; pick oboro"),
        kettou.bot("easy", seed=1),
    )
    while match.to_act == "A":
        match.play(bot.choose(match.seat("A")))
    own = match.position()["A"]
    assert {"shoot", "magnum"} <= set(own["deck"])
    assert {"crimson-zero", "prove-the-nature"}.isdisjoint(own["specials"])


@searching
def test_thinking_stops_when_the_clock_says_so(level, monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr(search.time, "perf_counter", lambda: next(ticks) / 100)
    kettou.bot(level, seed=1).choose(kettou.new("endriver", seed=1, first="A").seat("A"))
    assert next(ticks) <= {"normal": 10, "hard": 100}[level] + 3


def test_hard_drafts_every_goddess_at_times():
    picks = Counter()
    for seed in range(60):
        match, bot = kettou.new("sakura", seed=seed), kettou.bot("hard", seed=seed, simulations=12)
        for _ in range(2):
            match.play(move := bot.choose(match.seat("A")))
            picks[move] += 1
    assert len(picks) == 6
    assert max(picks.values()) < 58


def test_casual_errs_among_close_moves_but_takes_a_plain_win():
    def chosen(life):
        theirs = {"goddesses": ["yurina", "himika"], "aura": 0, "deck": [None] * 7}
        own = {"vigor": 2, "hand": ["slash", "brandish"], "deck": ["shoot"]}
        seat = kettou.from_position({"game": "sakura", "distance": 2, "A": own, "B": theirs | {"life": life}}).seat("A")
        return {kettou.bot("casual", seed=seed).choose(seat) for seed in range(20)}

    assert len(chosen(life=8)) > 1
    assert "end" not in chosen(life=1)


def test_a_bot_imagines_a_starter_only_while_the_cards_seen_fit_one():
    def share_of_starters(standby):
        theirs = {"faction": "imek", "standby": standby, "hand": [None] * 5, "deck": [None] * (len(starter) - 6)}
        state = kettou.from_position({"game": "endriver", "B": theirs})._state
        worlds = [guide.imagine(state, 0, seeded(seed)).b for seed in range(50)]
        decks = [sorted(card.id for card in side.hand + side.deck + side.standby) for side in worlds]
        assert {len(deck) for deck in decks} == {len(starter)}
        return decks.count(starter) / len(decks)

    match = kettou.new("endriver")
    guide, pack = guide_for(match._game, match._state.pack), match._state.pack
    starter = sorted(card.id for card in pack.starters["imek"])
    stranger = next(card.id for card in pack.factions["imek"].cards if card.id not in starter)
    assert 0.6 < share_of_starters(starter[:1]) < 1
    assert share_of_starters([stranger]) == 0
