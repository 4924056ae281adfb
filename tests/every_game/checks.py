"""What must hold at any decision of any game, secrecy apart."""

import json
import re

import pytest

import kettou
from kettou.core.engine.events import patched
from kettou.core.engine.state import OMNISCIENT, SPECTATOR
from kettou.core.snapshot import read_snapshot, write_snapshot
from kettou.envs._observing import spaces_for
from kettou.locale import LANGUAGES, SOURCE_LANGUAGE
from tests.envs.from_tables import parts_of

VIEWERS = ("A", "B", None)
# A blank left unfilled, or an object that was never put into words.
UNWORDED = re.compile(r"[{}]|\bNone\b| object at |\['")


def between_actions(match):
    """Whether nothing is resolving, so that the position is the whole game."""
    return match._state.decision is not None and match._state.decision.kind in ("main", "turn")


class Ledger:
    """Follows one game. Its cheap checks run at every decision, and it keeps the positions."""

    def __init__(self, referee):
        self.referee = referee
        self.positions = []
        self.pieces = None

    def check(self, match):
        moves, position, settled = match.legal_moves(), match.position(), between_actions(match)
        self.positions.append(position)
        assert len(set(moves)) == len(moves), "a move is offered twice"
        assert (match.result is None) == bool(moves) == (match.to_act is not None) == (match.reason is None)
        self.referee.check_limits(position, settled)
        pieces = self.referee.pieces(position)
        if settled:
            self.pieces = self.pieces or pieces
            assert pieces == self.pieces, f"not conserved: gained {pieces - self.pieces}, lost {self.pieces - pieces}"
        elif self.pieces:
            assert pieces <= self.pieces, f"not conserved: gained {pieces - self.pieces}"


def outward(match):
    return match.position(), match.to_act, match.legal_moves(), match.result, match.reason


def play_on(match, variant, random, most=None):
    moves = []
    while match.result is None and len(moves) != most:
        assert len(moves) < variant.referee.most_decisions, "the game does not end"
        moves.append(variant.random_move(match.legal_moves(), random))
        match.play(moves[-1])
    return moves


def check_same_future(match, twin, variant, random):
    """Plays on in `twin`, and then in a clone of `match`, which must not have noticed."""
    before = outward(match)
    assert outward(twin) == before
    moves = play_on(twin, variant, random, 30)
    assert outward(match) == before, "playing a copy changed the original"
    follower = match.clone()
    for move in moves:
        follower.play(move)
    assert outward(follower) == outward(twin), "a copy has another future"


def check_clone(match, variant, random):
    check_same_future(match, match.clone(), variant, random)
    check_same_future(match, sent_away(match), variant, random)


def sent_away(match):
    """The same moment of the game, after a journey as JSON."""
    snapshot = json.loads(json.dumps(write_snapshot(match._state)))
    return kettou.Match(match._game, None, read_snapshot(snapshot, match._state.pack), match._count)


def check_observations(match):
    spaces = spaces_for(match._game, match._state.pack)
    for seat in (0, 1):
        for viewer in (seat, SPECTATOR, OMNISCIENT):
            vector = spaces.vector(match._state, seat, viewer).tolist()
            parts = [(name, vector[part]) for name, part in spaces.layout.items()]
            assert parts == list(parts_of(match, seat, viewer).items())


def check_record(match, variant, random):
    record = match.record()
    loaded = kettou.load(json.loads(json.dumps(record)))
    assert loaded.record() == record
    check_same_future(match, loaded, variant, random)


def reopened(match, position, **options):
    """A position does not say which pack it is of."""
    pack = match._state.pack
    return kettou.from_position(
        position, pack=None if pack.name in match._game.packs else json.loads(pack.source), **options
    )


def check_position(match):
    """A position that the engine wrote is one that it reads."""
    if between_actions(match):
        position = match.position()
        assert reopened(match, json.loads(json.dumps(position))).position() == position


def check_log_rebuilds_the_table(match, viewer, table=None, since=0):
    """Applies the log's changes to the opening table, or to `table` from entry `since`. Gives both for next time."""
    view = match.view(viewer, since=since)
    table = table or match._event_log().opening[viewer or "spectator"]
    for entry in view["log"]:
        table = patched(table, entry["changes"])
    assert table == view["table"], f"the log of {viewer or 'a spectator'} leads to another table"
    return table, since + len(view["log"])


def check_refusals(match, random):
    """Moves that the game has, but not now, are refused in every language, and change nothing."""
    before = outward(match)
    legal, every_move = match.legal_moves(), match._state.pack.move_names
    words = {word for move in legal for word in move.split()[1:]}
    near_misses = [move for move in every_move if words.intersection(move.split()[1:]) or " " not in move]
    tried = [*random.sample(near_misses, min(4, len(near_misses))), *random.sample(every_move, 3)]
    for move in [*tried, tried[-1].split()[0], f"{tried[-1]} x", "play nothing", ""]:
        if move not in legal:
            with pytest.raises(kettou.IllegalMove) as refusal:
                match.play(move)
            check_words({language: [refusal.value.message(language)] for language in LANGUAGES})
    assert outward(match) == before


SILENT_EVENTS = {
    "sakura": {"moved", "took", "reshuffling", "deployed", "resolved", "cancelled"},
    "endriver": {"moved", "turn", "resolved", "cleared"},
}


def check_wording(match, viewer, since):
    check_words({language: _words_for(match, viewer, language, since) for language in LANGUAGES})


def _words_for(match, viewer, language, since):
    view = match.view(viewer, since=since, language=language)
    assert json.loads(json.dumps(view)) == view, "a view is not plain JSON"
    words = [entry["text"] for entry in view["log"] if entry["text"]]
    unworded = {entry["type"] for entry in view["log"] if not entry["text"]}
    assert unworded <= SILENT_EVENTS[match.game], f"the log has no words for {unworded}"
    if decision := view["decision"]:
        assert decision["moves"] == (match.legal_moves() if viewer == match.to_act else [])
        assert len(set(decision["labels"].values())) == len(decision["moves"]), f"labels repeat: {decision['labels']}"
        words += [decision["question"], *decision["labels"].values()]
    summary = match._game.summary(match._state.pack, view["table"], VIEWERS.index(viewer))
    return words + [text.render(language) for heading, lines in summary for text in (heading, *lines)]


def check_words(by_language):
    english = by_language[SOURCE_LANGUAGE]
    for language, lines in by_language.items():
        for source, line in zip(english, lines, strict=True):
            assert line.strip(), f"{source!r} is empty in {language}"
            assert not UNWORDED.search(line), f"badly worded: {line!r}"
            is_sentence = len(re.findall(r"[a-z]{2,} ", source)) >= 2
            assert language == SOURCE_LANGUAGE or line != source or not is_sentence, f"{line!r} is not in {language}"
