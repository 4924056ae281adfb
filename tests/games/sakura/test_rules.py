from pathlib import Path

import pytest

import kettou
from tests.games.cases import check, play, read_cases

CODE = "010F87040E10"
CASES = [case for name in ("rules", "rulings") for case in read_cases(Path(__file__).parent / "cases" / f"{name}.yaml")]


def position(rules="classic", **fields):
    return kettou.from_position({"game": "sakura", "rules": rules, **fields})


def refusal(match, move):
    with pytest.raises(kettou.IllegalMove) as error:
        match.play(move)
    return str(error.value)


def build_decks(match):
    while match.legal_moves()[0].startswith("take"):
        match.play(match.legal_moves()[0])
    return match


@pytest.mark.parametrize(("subject", "fields", "steps", "expected"), CASES)
def test_a_rule(subject, fields, steps, expected):
    check(play(position(subject.split()[0], **fields), steps), expected)


def test_a_player_who_has_played_a_terminal_card_is_not_asked_to_react():
    sides = {"A": {"hand": ["shoot", "slash"]}, "B": {"specials": ["uranami-storm"], "flare": 3, "hand": ["magnum"]}}
    match = play(position("shinmaku", distance=4, **sides), "play shoot; play uranami-storm; aura")
    match.play("play slash")
    assert match.legal_moves() == ["aura", "life"]


def test_in_the_secret_draft_both_may_pick_the_same_unseen():
    match = play(kettou.new("sakura", seed=1), "pick oboro; no pick oboro; pick yurina; pick oboro")
    assert match.view("B")["table"]["A"]["goddesses"] == [None, None]
    match.play("pick yurina")
    assert (
        match.view(None)["table"]["A"]["goddesses"]
        == match.view(None)["table"]["B"]["goddesses"]
        == ["yurina", "oboro"]
    )


def test_the_snake_draft_is_open_and_takes_no_goddess_twice():
    match, order = kettou.new("sakura", seed=1, draft="snake"), []
    for goddess in ("yurina", "himika", "tokoyo", "oboro"):
        order.append(match.to_act)
        play(match, f"pick {goddess}; no pick {goddess}")
    assert order == ["A", "B", "B", "A"]
    assert match.view("B")["table"]["A"]["goddesses"] == ["yurina", "oboro"]


@pytest.mark.parametrize("rules", ["classic", "shinmaku"])
def test_in_the_ban_draft_each_bans_one_of_the_others_three_in_secret(rules):
    match = kettou.new("sakura", seed=1, draft="ban", rules=rules)
    play(
        match, "pick yurina; pick himika; pick tokoyo; pick yurina; pick oboro; pick shinra; no ban himika; ban yurina"
    )
    assert match.view("B")["table"]["A"]["banned"] is None
    match.play("ban tokoyo")
    check(match, {"A": {"goddesses": ["yurina", "himika"]}, "B": {"goddesses": ["oboro", "shinra"]}})


def test_a_deck_is_seven_normals_and_three_specials_of_its_goddesses():
    match = play(kettou.new("sakura", seed=1), "pick yurina; pick himika; pick tokoyo; pick oboro")
    play(match, "take red-bullet; no take red-bullet; no take argue; take final-blow; take crimson-zero")
    assert refusal(match, "take uranami-storm") == "Your deck already has its 3 specials"
    build_decks(match)
    for seat in "AB":
        check(match, {seat: {"hand": 3, "deck": 4, "specials": 3, "life": 8, "aura": 3}, "distance": 10, "dust": 0})


def test_the_mulligan_puts_cards_under_in_order_and_draws_as_many():
    match = kettou.new("sakura", seed=1, decks={"A": CODE, "B": CODE}, first="B")
    before = match.position()["B"]
    first, kept, second = before["hand"]
    play(match, f"choose {second}; choose {first}; pass")
    check(
        match, {"to_act": "A", "B": {"hand": [kept, *before["deck"][:2]], "deck": [*before["deck"][2:], second, first]}}
    )


def test_first_turns_have_no_start_phase_and_the_second_player_has_a_vigor():
    match = play(kettou.new("sakura", seed=1, decks={"A": CODE, "B": CODE}, first="A"), "pass; pass")
    check(match, {"A": {"hand": 3, "vigor": 0}, "B": {"vigor": 1}})
    match.play("end")
    match.play(match.legal_moves()[0])
    check(match, {"to_act": "B", "B": {"hand": 3, "vigor": 1}})
    assert "end" in match.legal_moves()


def test_the_coin_falls_both_ways():
    assert {kettou.new("sakura", seed=seed, decks={"A": CODE, "B": CODE}).to_act for seed in range(20)} == {"A", "B"}


def test_a_game_is_drawn_after_the_last_turn():
    match = position(A={"deck": ["slash", "brandish"]}, B={"deck": ["slash", "brandish"]})
    match._state.turn_number = 199
    assert play(match, "end; pass").result is None
    assert (play(match, "end").result, match.reason) == ("draw", "turn limit")


def test_aura_damage_stops_at_five_in_shinmaku_but_for_overwhelm():
    def damage(**own):
        match = position("shinmaku", distance=4, A={"life": 3, "hand": ["swing"], **own})
        return match.view("A")["aids"]["cards"]["swing"]["attack"]["aura"]

    assert damage(enhancements={"spirit-of-fire": 1}) == 6
    match = position(
        "shinmaku", distance=2, A={"life": 3, "flare": 5, "hand": ["hilt-strike"], "specials": ["final-blow"]}
    )
    assert play(match, "play hilt-strike; life").view("A")["aids"]["cards"]["final-blow"]["attack"]["aura"] == 5


def test_a_reaction_is_asked_for_by_public_facts_alone():
    def asked(**defender):
        match = position(distance=4, A={"hand": ["shoot"]}, B=defender)
        match.play("play shoot")
        return match.legal_moves()

    assert asked(hand=["slash"]) == asked(specials=["eternal-moon"]) == ["pass"]
    assert asked(covered=["song-and-dance"]) == ["aura", "life"]


@pytest.mark.parametrize(
    ("own", "move", "why"),
    [
        ({"hand": ["slash"]}, "play slash", "Slash needs distance 1-2; it is 4"),
        ({"specials": ["eternal-moon"], "flare": 1}, "play eternal-moon", "Eternal Moon costs 2 flare; you have 1"),
        ({"hand": ["slash"]}, "play brandish", "Brandish is not in your hand"),
        ({"hand": ["slash"]}, "play slsh", 'There is no card "slsh"; did you mean "slash"?'),
        ({"vigor": 1, "aura": 5}, "advance", "You cannot advance: your aura is full"),
        ({"vigor": 1}, "breakaway", "This edition has no breakaway"),
        ({"hand": ["slash"]}, "advance", "You have no vigor; cover a card from your hand to pay instead"),
    ],
)
def test_a_refusal_says_why(own, move, why):
    assert refusal(position(distance=4, A=own), move) == why


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"A": {"hand": ["slsh"]}}, 'A.hand[0]: there is no card "slsh"; did you mean "slash"?'),
        ({"A": {"hand": ["slash"], "deck": ["slash"]}}, "A.deck[0]: a player has only one Slash"),
        ({"A": {"hand": ["red-bullet"]}}, "A.hand[0]: Red Bullet is a special"),
        ({"B": {"used": ["slash"]}}, "B.used[0]: Slash is not a special"),
        ({"B": {"enhancements": {"slash": 1}}}, "B.enhancements.slash: Slash is not an enhancement"),
        ({"A": {"goddesses": ["oboro"], "hand": ["slash"]}}, "A.hand[0]: Slash needs Yurina"),
        ({"A": {"aura": 6}}, "A.aura: must be at most 5"),
        ({"A": {"vigor": 3}}, "A.vigor: must be at most 2"),
        ({"A": {"life": 0}}, "A.life: must be at least 1"),
        ({"A": {"umbrella": "ajar"}}, 'A.umbrella: there is no umbrella "ajar"'),
        ({"A": {"lief": 3}}, 'A.lief: there is no field "lief"; did you mean "life"?'),
        ({"distance": 11}, "distance: must be at most 10"),
        ({"dust": 1}, "dust: the game has 32 crystals, but these zones hold 33"),
        ({"turn": "C"}, "turn: must be"),
    ],
)
def test_a_bad_position_names_its_field(fields, fault):
    with pytest.raises(kettou.InvalidInput) as error:
        position(**fields)
    assert str(error.value).startswith(fault)


def test_a_seat_remembers_the_hand_that_it_was_shown():
    match = position(
        "shinmaku", distance=4, A={"hand": ["replicate"]}, B={"hand": ["magnum", "backstep"], "deck": ["shoot"]}
    )
    play(match, "play replicate; pass")
    assert match.view("A")["table"]["B"]["hand"] == ["magnum", "backstep"]
    assert match.view(None)["table"]["B"]["hand"] == [None, None]
    samples = [match.seat("A").sample(seed).position()["B"] for seed in range(30)]
    assert {tuple(sample["hand"]) for sample in samples} == {("magnum", "backstep")}
    assert len({tuple(sample["deck"]) for sample in samples}) > 2


def test_the_next_plan_is_secret_until_it_is_enacted():
    games = {
        plan: play(position("shinmaku", distance=4, A={"hand": ["agitate"]}), f"play agitate; plan {plan}")
        for plan in ("divine", "devious")
    }
    for viewer in ("B", None):
        assert games["divine"].view(viewer) == games["devious"].view(viewer)
    assert games["devious"].view("A")["table"]["A"]["plan"] == "devious"
    assert {games["devious"].seat("B").sample(seed).position()["A"]["plan"] for seed in range(20)} == set(games)
