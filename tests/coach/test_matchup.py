"""What a matchup's games are made to say."""

import kettou
from kettou.coach.matchup import Bout, bans, build_of, pairings_of, play_bouts
from kettou.core.decks.deck import Deck
from kettou.lab.setup import BatchSetup

PAIRINGS = pairings_of(("a", "b", "c"), ("x", "y", "z"), 2)


def played(wins_against, games):
    def bouts(theirs):
        wins = round(games * wins_against(theirs))
        return [Bout(float(number < wins), ()) for number in range(games)]

    return {sides: bouts(sides[1]) for sides in PAIRINGS}


def test_the_ban_is_the_goddess_whose_absence_wins_most():
    best, *others = bans(("x", "y", "z"), played(lambda theirs: 0.3 if "y" in theirs else 0.6, 100))
    assert (best.goddess, best.wins.value, best.wins.count) == ("y", 0.6, 300)
    assert 0.54 < best.wins.low < 0.55 < 0.65 < best.wins.high < 0.66
    assert [other.is_contender for other in others] == [False, False]


def test_a_lead_that_chance_could_give_is_called_close():
    found = bans(("x", "y", "z"), played(lambda theirs: 0.5 if "y" in theirs else 0.6, 10))
    assert [(ban.goddess, ban.is_contender) for ban in found] == [("y", True), ("x", True), ("z", True)]


def test_the_typical_build_is_one_that_was_built():
    decks, pair = BatchSetup.of("sakura", None, {}).format, ("yurina", "himika")
    built = [Deck(pair, cards) for cards in (("slash", "smoke"), ("slash", "shoot"), ("shoot", "magnum"))]
    build = build_of([Bout(1, (None, deck)) for deck in built], 1, decks)
    assert build.deck == built[1]
    assert [(card, share.value) for card, share in build.taken.items()][:2] == [("slash", 2 / 3), ("shoot", 2 / 3)]
    assert len(build.taken) == 22


def test_each_side_builds_from_its_own_goddesses():
    setup, sides = BatchSetup.of("sakura", None, {}), (("yurina", "himika"), ("oboro", "shinra"))
    (bout,) = play_bouts(setup, [(sides, 0)])
    groups = {id: card["group"] for id, card in kettou.new("sakura").cards().items()}
    for deck, side in zip(bout.decks, sides, strict=True):
        assert len(deck.cards) == 10
        assert {groups[card] for card in deck.cards} <= set(side)
