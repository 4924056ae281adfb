import copy
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

import pytest

import kettou
from kettou import IllegalMove, InvalidInput, KettouError, Match
from kettou.games import GAME_IDS


def waiting_seat(match):
    return "B" if match.to_act == "A" else "A"


@pytest.mark.parametrize("move", ["dance", "", None, 3, ["end"], "\x1b[2J" * 1000], ids=range(6))
def test_an_illegal_move_changes_nothing(match, move):
    before = match.record()
    with pytest.raises(IllegalMove) as refusal:
        match.play(move)
    assert "\x1b" not in str(refusal.value)
    assert match.record() == before


def test_conceding_ends_the_game_even_out_of_turn(match):
    winner, move = match.to_act, match.legal_moves()[0]
    match.concede(waiting_seat(match), "clock")
    assert (match.result, match.reason, match.to_act, match.legal_moves()) == (winner, "clock", None, [])
    assert match.view(winner)["log"][-1]["text"] == "You win. Opponent ran out of time."
    assert match.view(winner)["decision"] is None
    for too_late in (lambda: match.play(move), lambda: match.concede(winner)):
        with pytest.raises(IllegalMove, match="The game is over"):
            too_late()


@pytest.mark.parametrize(
    ("call", "field"),
    [
        (lambda match: match.concede("C"), "seat"),
        (lambda match: match.concede("A", "two\nlines"), "reason"),
        (lambda match: match.seat(None), "seat"),
        (lambda match: match.seat("A").sample("seven"), "seed"),
        (lambda match: match.view("all"), "seat"),
        (lambda match: match.view("A", since=-1), "since"),
        (lambda match: match.view("A", language="tlh"), "language"),
        (lambda match: kettou.new("chess"), "game"),
        (lambda match: kettou.new(match.game, seed=1.5), "seed"),
        (lambda match: kettou.new(match.game, seed=2**512), "seed"),
        (lambda match: kettou.new(match.game, first="C"), "first"),
        (lambda match: kettou.new(match.game, colour="red"), "colour"),
        (lambda match: kettou.new(match.game, decks=["imek"]), "decks"),
        (lambda match: kettou.new(match.game, decks={"B": "no such card"}), "decks.B"),
        (lambda match: kettou.new(match.game, pack="none"), "pack"),
        (lambda match: kettou.from_position({"A": {}}), "game"),
        (lambda match: kettou.from_position({"game": match.game, "A": {"hand": ["nothing"]}}), r"A.hand\[0\]"),
        (lambda match: kettou.bot("wise"), "bot"),
        (lambda match: kettou.bot("easy", seconds=0), "seconds"),
    ],
)
def test_a_bad_argument_is_named(match, call, field):
    with pytest.raises(InvalidInput, match=f"^{field}"):
        call(match)
    assert match.result is None


def test_only_the_seat_to_act_has_moves(match):
    assert match.seat(match.to_act).legal_moves() == match.legal_moves()
    assert match.seat(waiting_seat(match)).legal_moves() == []
    with pytest.raises(IllegalMove, match="nothing to decide"):
        kettou.bot("random").choose(match.seat(waiting_seat(match)))


def test_the_log_can_be_read_a_piece_at_a_time(match):
    earlier = match.view("A")["log"]
    match.play(match.legal_moves()[0])
    later = match.view("A", since=len(earlier))["log"]
    assert later
    assert earlier + later == match.view("A")["log"]


def test_clones_that_part_keep_their_own_logs(match):
    match.view("A")
    clones = [match.clone(), copy.copy(match), copy.deepcopy(match)]
    for clone, index in zip(clones, (0, -1, 0), strict=True):
        clone.play(clone.legal_moves()[index])
        clone.view("A")
    for each in (match, *clones):
        assert each.view("A") == kettou.load(each.record()).view("A")


def emptied(value):
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            emptied(item)
        value.clear()


@pytest.mark.parametrize("ask", [Match.record, Match.position, Match.legal_moves, Match.cards, lambda m: m.view("A")])
def test_what_a_caller_does_to_an_answer_stays_the_callers(match, ask):
    before = copy.deepcopy(ask(match))
    emptied(ask(match))
    assert ask(match) == before


@pytest.mark.parametrize("game", GAME_IDS)
def test_no_seed_means_one_that_cannot_be_guessed(game):
    seeds = {int(kettou.new(game).record()["seed"]) for _ in range(5)}
    assert len(seeds) == 5
    assert max(seeds).bit_length() > 100


def test_a_move_that_breaks_off_leaves_the_game_as_it_was(match):
    class Interrupted:
        def apply_named(self, move, state=match._state):
            state.apply_named(move)
            raise KeyboardInterrupt

    before, move = match.position(), match.legal_moves()[0]
    match._state = Interrupted()
    with pytest.raises(KeyboardInterrupt):
        match.play(move)
    assert match.position() == before


def test_a_sample_pickles_with_its_moves_and_its_concession(match):
    sample = match.seat("A").sample(1)
    sample.play(sample.legal_moves()[0])
    sample.concede("B")
    copy = pickle.loads(pickle.dumps(sample))
    assert (copy.view("A"), copy.position()) == (sample.view("A"), sample.position())
    with pytest.raises(KettouError, match="has no record"):
        copy.record()


def finished(match):
    bot = kettou.bot("random", seed=5)
    while match.result is None:
        match.play(bot.choose(match.seat(match.to_act)))
    return match


def test_a_match_travels_to_a_spawned_worker_and_back():
    matches = [kettou.new(game, seed=3) for game in GAME_IDS]
    for match in matches:
        match.play(match.legal_moves()[0])
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as worker:
        returned = list(worker.map(finished, matches))
        with pytest.raises(IllegalMove, match="dance"):
            worker.submit(Match.play, matches[0], "dance").result()
    assert [match.record() for match in returned] == [finished(match).record() for match in matches]
