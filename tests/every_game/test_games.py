"""Seeded random games of every game, rule set and draft."""

import os
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

import kettou
from kettou.locale import LANGUAGES
from tests.every_game import checks, secrecy, soak
from tests.every_game.referee import SEATS
from tests.every_game.variants import RULE_SETS, VARIANTS, fingerprints
from tests.support import ROOT, require

every_variant = pytest.mark.parametrize("variant", VARIANTS, ids=str)
every_rule_set = pytest.mark.parametrize("variant", RULE_SETS, ids=str)


@every_variant
def test_games_end_and_conserve_their_pieces(variant):
    results = Counter()
    for seed in range(20):
        ledger = checks.Ledger(variant.referee)
        for match in variant.decisions(seed):
            ledger.check(match)
        assert ledger.pieces
        results[match.result] += 1
    assert {"A", "B"} <= set(results) <= {"A", "B", "draw"}


@every_rule_set
def test_every_card_gets_played(variant):
    unplayed, random = set(variant.cards), Random(0)
    for seed in range(1500):
        match = variant.new(seed)
        while unplayed and match.result is None:
            moves = match.legal_moves()
            wanted = [move for move in moves if variant.referee.played(move) in unplayed]
            move = variant.random_move(wanted or moves, random)
            match.play(move)
            unplayed.discard(variant.referee.played(move))
        if not unplayed:
            break
    assert unplayed == set()


@every_variant
def test_a_clone_is_independent_and_has_the_same_future(variant):
    for match in variant.decisions(1):
        checks.check_clone(match, variant, Random(0))


@every_rule_set
def test_a_record_reloads_at_every_decision(variant):
    for match in variant.decisions(variant.short_game()):
        checks.check_record(match, variant, Random(0))


@every_variant
def test_a_position_reads_back_as_it_was_written(variant):
    for match in variant.decisions(2):
        checks.check_position(match)


@every_variant
def test_the_log_rebuilds_each_viewers_table_at_every_decision(variant):
    so_far = dict.fromkeys(checks.VIEWERS, ())
    for match in variant.decisions(3):
        for viewer in checks.VIEWERS:
            so_far[viewer] = checks.check_log_rebuilds_the_table(match, viewer, *so_far[viewer])
    assert match.record()["opening"] == match._event_log().opening


@every_variant
def test_everything_is_put_into_words_in_every_language(variant):
    random, since = Random(0), 0
    for match in variant.decisions(4 + VARIANTS.index(variant)):
        for viewer in checks.VIEWERS:
            checks.check_wording(match, viewer, since)
        checks.check_refusals(match, random)
        since = match._event_log().length


@every_rule_set
def test_every_card_and_keyword_is_put_into_words_in_every_language(variant):
    match = variant.new(0)
    terms = match._game.glossary(match._state.pack)
    words = {language: [term.meaning.render(language) for term in terms] for language in LANGUAGES}
    for language in LANGUAGES:
        for card in match.cards(language).values():
            words[language] += card["text"]
            assert set(card["terms"]) <= {term.id for term in terms}
    checks.check_words(words)


@every_variant
@pytest.mark.parametrize("make_twins", [secrecy.twins_by_secret_moves, secrecy.twins_by_disguise])
def test_what_a_viewer_cannot_know_changes_nothing_for_them(variant, make_twins):
    assert secrecy.check_twins(variant, make_twins, wanted=25) >= 25


@every_variant
def test_samples_fit_what_the_seat_has_seen(variant):
    random, history = Random(0), []
    for match in variant.decisions(5 + VARIANTS.index(variant)):
        history.append(match.position())
        if match.result is None:
            secrecy.check_sample(match, variant, random.choice(SEATS), history, random)


@every_variant
def test_samples_really_vary(variant):
    dealt = next(match for match in variant.decisions(6) if match.position()["A"]["hand"])
    secrecy.check_samples_vary(dealt, variant)


def test_the_soak_runs_on_spawned_workers(capsys):
    assert soak.main(["--games", "9", "--workers", "2"]) == 0
    assert "0 failed" in capsys.readouterr().out


def test_compiled_and_plain_builds_give_the_same_games():
    require(kettou.COMPILED, "the compiled engine, which `python3 run.py test` gives if there is a C compiler")
    program = "import kettou, tests.every_game.variants as v; print(kettou.COMPILED, *v.fingerprints())"
    plain = {**os.environ, "PYTHONPATH": str(ROOT / "src"), "PYTHONHASHSEED": "1"}
    said = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, env=plain, encoding="utf-8")
    assert said.split() == ["False", *fingerprints()]
