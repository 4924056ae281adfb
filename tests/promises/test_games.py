"""A seed, a position, a pack's file or a deck list gives the game that it gave."""

import pytest

import kettou
from tests.promises.kept import assert_kept, cases
from tests.promises.observing import begun, game_seen

GAMES, DECKS = cases("games.json.xz"), cases("decks.json.xz")


@pytest.mark.parametrize("name", GAMES)
def test_the_same_moves_give_the_same_choices_events_and_result(name):
    release, games = GAMES[name]
    for game in games:
        match = begun(game["start"], release)
        assert_kept(game.get("cards", {}), match.cards())
        assert_kept(game["seen"], game_seen(match, game["moves"]))


@pytest.mark.parametrize("name", DECKS)
def test_a_deck_list_in_any_language_is_the_same_deck(name):
    _, deck = DECKS[name]
    for text in deck["texts"]:
        assert_kept(deck["position"], kettou.new(**deck["options"], seed=1, decks={"A": text, "B": text}).position())
