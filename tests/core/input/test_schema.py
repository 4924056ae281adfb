import pickle
from typing import Literal

import pytest

from kettou import InvalidInput
from kettou.core.input.schema import Count, Fields, Id, Wording, checked


class Player(Fields):
    life: Count = 8
    hand: tuple[Id, ...] = ()
    umbrella: Literal["open", "closed"] = "closed"
    flinched: bool = False


class Table(Fields):
    name: Wording
    A: Player = Player()


def refusal(data):
    with pytest.raises(InvalidInput) as caught:
        checked(Table, data)
    return caught.value


def test_a_key_left_empty_takes_its_default_and_bare_wording_is_english():
    table = checked(Table, {"name": "Duel", "A": {"life": None, "hand": ["slash"]}})
    assert (table.name, table.A.life, table.A.hand) == ({"en": "Duel"}, 8, ("slash",))


@pytest.mark.parametrize(
    ("player", "message"),
    [
        ({"life": -1}, 'A.life: must be at least 0, not "-1"'),
        ({"life": 100}, 'A.life: must be at most 99, not "100"'),
        ({"life": "many"}, 'A.life: must be a whole number, not "many"'),
        ({"life": True}, 'A.life: must be a whole number, not "True"'),
        ({"life": 2.5}, 'A.life: must be a whole number, not "2.5"'),
        ({"lfie": 1}, 'A.lfie: there is no field "lfie"; did you mean "life"?'),
        ({"hand": "slash"}, 'A.hand: must be a list, not "slash"'),
        ({"hand": ["slash", "a b"]}, 'A.hand[1]: must be letters, digits and hyphens, not "a b"'),
        ({"hand": [3]}, 'A.hand[0]: must be text, not "3"'),
        ({"hand": ["x" * 61]}, "A.hand[0]: is too long: the limit is 60"),
        ({"umbrella": "ajar"}, "A.umbrella: must be 'open' or 'closed', not \"ajar\""),
        ({"flinched": "a bit"}, 'A.flinched: must be true or false, not "a bit"'),
        ([], 'A: must be a mapping of names to values, not "<list>"'),
    ],
)
def test_a_fault_names_its_field(player, message):
    assert str(refusal({"name": "Duel", "A": player})) == message


def test_all_faults_are_listed_at_once():
    error = refusal({"A": {"life": -1, "flinched": 7}})
    assert [problem.place for problem in error.problems] == [("name",), ("A", "life"), ("A", "flinched")]


def test_a_users_value_is_repeated_short_and_harmless():
    message = str(refusal({"name": "Duel", "A": {"life": "\x1b[2J{value}" + "x" * 500}}))
    assert '"?[2J{value}xxx' in message
    assert len(message) < 120


def test_a_refusal_crosses_to_another_process_with_its_translations():
    error = refusal({})
    copy = pickle.loads(pickle.dumps(error))
    assert copy.message("zh-Hant") == error.message("zh-Hant") != str(copy) == "name: is missing"
