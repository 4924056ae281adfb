"""Each test breaks a game in one way, and the suite must notice."""

from random import Random

import pytest

import kettou
from kettou import Match
from kettou.core.engine.state import OMNISCIENT
from kettou.core.view import log_view
from kettou.games import find_game
from tests.every_game import checks, secrecy
from tests.every_game.variants import RULE_SETS, VARIANTS

every_rule_set = pytest.mark.parametrize("variant", RULE_SETS, ids=str)
NAMED = {str(variant): variant for variant in VARIANTS}


def midgame(variant, seed=0):
    """The match after ten actions, and its positions so far."""
    history, actions = [], 0
    for match in variant.decisions(seed):
        history.append(match.position())
        actions += checks.between_actions(match)
        if actions == 10:
            return match, history
    raise AssertionError("the game was too short")


@pytest.mark.parametrize(
    ("variant", "secret"),
    [
        ("sakura-classic-secret", lambda player, theirs: theirs and player["hand"]),
        ("sakura-classic-secret", lambda player, theirs: theirs and player["specials"]),
        ("sakura-classic-secret", lambda player, theirs: not theirs and player["deck"]),
        ("sakura-shinmaku-secret", lambda player, theirs: theirs and player.get("plan")),
        ("endriver", lambda player, theirs: theirs and player["score"]),
        ("endriver", lambda player, theirs: not theirs and sorted(player["firepower"])),
    ],
    ids=["their hand", "their specials", "own deck", "their plan", "hidden units", "own firepower"],
)
def test_a_leak_in_a_view(variant, secret, monkeypatch):
    game = find_game(NAMED[variant].game)

    def aids(state, seat, language):
        position = game.position(state)
        return {name: secret(position[name], index != seat) for index, name in enumerate("AB")}

    monkeypatch.setattr(game, "aids", aids)
    with pytest.raises(AssertionError, match="can tell by the view's aids"):
        secrecy.check_twins(NAMED[variant], secrecy.twins_by_disguise, wanted=1000)


def spoil_the_log(monkeypatch, spoilt):
    def spoilt_log(game, pack, events, *more, **keywords):
        return log_view(game, pack, [spoilt(event) for event in events], *more, **keywords)

    monkeypatch.setattr("kettou.core.match.log_view", spoilt_log)


@every_rule_set
def test_a_leak_in_the_log(variant, monkeypatch):
    spoil_the_log(monkeypatch, lambda event: {**event, "facts": secrecy.facts_for(event, OMNISCIENT)})
    with pytest.raises(AssertionError, match="can tell by the view's log"):
        secrecy.check_twins(variant, secrecy.twins_by_secret_moves, wanted=1000)


@every_rule_set
def test_a_sample_that_is_the_truth(variant, monkeypatch):
    monkeypatch.setattr(find_game(variant.game), "sample", lambda state, seat, rng: state.clone())
    with pytest.raises(AssertionError, match="can tell by a sample"):
        secrecy.check_twins(variant, secrecy.twins_by_disguise, wanted=1000)
    with pytest.raises(AssertionError, match="hardly vary"):
        secrecy.check_samples_vary(midgame(variant)[0], variant)


def test_a_sample_that_forgets_what_was_seen():
    variant = NAMED["sakura-classic-secret"]

    def check_forgetful_samples():
        history = []
        for match in variant.decisions(0):
            history.append(match.position())
            if checks.between_actions(match):
                sampled = kettou.from_position(match.position()).seat("A").sample(0).position()
                variant.referee.check_sample(sampled, "A", match, history, variant.cards)

    with pytest.raises(AssertionError, match=r"was seen|knows where"):
        check_forgetful_samples()


@every_rule_set
def test_a_card_from_nowhere(variant, monkeypatch):
    match, history = midgame(variant)
    ledger = checks.Ledger(variant.referee)
    ledger.check(match)
    history[-1]["A"]["deck"].append(next(iter(variant.cards)))
    monkeypatch.setattr(Match, "position", lambda match: history[-1])
    with pytest.raises(AssertionError):
        ledger.check(match)


@every_rule_set
def test_a_clone_that_is_its_original(variant, monkeypatch):
    monkeypatch.setattr(Match, "clone", lambda match: match)
    with pytest.raises(AssertionError, match="changed the original"):
        checks.check_clone(midgame(variant)[0], variant, Random(0))


@every_rule_set
def test_a_log_that_leaves_out_changes(variant, monkeypatch):
    spoil_the_log(monkeypatch, lambda event: {**event, "changes_for": {}})
    with pytest.raises(AssertionError, match="another table"):
        checks.check_log_rebuilds_the_table(midgame(variant)[0], "A")


@every_rule_set
def test_a_language_that_is_left_out(variant, monkeypatch):
    monkeypatch.setattr("kettou.core.text.catalogue", lambda language: {})
    with pytest.raises(AssertionError, match="is not in"):
        checks.check_wording(midgame(variant)[0], None, 0)
