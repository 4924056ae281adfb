import json
from contextlib import suppress
from random import Random

import pytest

import kettou
from kettou import InvalidInput, KettouError, OutdatedRecord
from kettou._api import open_replay


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_loads_from_a_file(match, tmp_path, encoding):
    path = tmp_path / "対局 記録.json"
    path.write_text(json.dumps(match.record(), ensure_ascii=False, indent=1, sort_keys=True), encoding)
    assert kettou.load(path).view("A") == match.view("A")


def test_a_record_keeps_a_concession(match):
    match.concede("A", "left")
    loaded = kettou.load(match.record())
    assert (loaded.result, loaded.reason) == ("B", "left")
    assert open_replay(match.record()).ending == {"type": "ended", "result": "B", "reason": "left"}


def test_a_record_keeps_its_starting_position(match):
    started = kettou.from_position(match.position(), seed=4)
    started.play(started.legal_moves()[-1])
    assert kettou.load(started.record()).position() == started.position()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "format: this release reads format 1"),
        ({"format": "1"}, "format: must be a whole number"),
        ({"format": 0}, "format: must be at least 1"),
        ({"game": "chess"}, "game: there is no game"),
        ({"seed": "seven"}, "seed: must be a whole number"),
        ({"options": {"colour": "red"}}, "colour: there is no option"),
        ({"first": "C"}, "first: must be 'A' or 'B'"),
        ({"decks": {"A": {"groups": [], "cards": ["nothing"]}}}, "decks.A: "),
        ({"pack": {"cards": 3}}, "pack."),
        ({"moves": None}, "moves: is missing"),
        ({"moves": [7]}, "moves[0]: must be text"),
        ({"moves": ["dance"]}, "moves[0]: there is no move"),
        ({"moves": ["pass"] * 20_001}, "moves: is too long"),
        ({"concession": {"seat": "A"}}, "concession.reason: is missing"),
        ({"events": [{}]}, "events[0]: is damaged"),
        ({"notes": "mine"}, "notes: there is no field"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_names_the_field(match, change, message):
    with pytest.raises(InvalidInput) as refusal:
        kettou.load({**match.record(), **change})
    assert str(refusal.value).startswith(message)


def test_a_record_whose_events_todays_rules_do_not_give_is_outdated(match):
    record = match.record()
    record["events"][3]["facts"]["as it was"] = True
    with pytest.raises(OutdatedRecord, match=r"^events\[3\]: .*its replay still opens"):
        kettou.load(record)


def test_a_record_whose_secrets_differ_is_outdated(match):
    record = match.record()
    index, event = next((index, event) for index, event in enumerate(record["events"]) if "secret" in event)
    event["secret"] = dict.fromkeys(event["secret"], "another")
    with pytest.raises(OutdatedRecord, match=rf"^events\[{index}\]"):
        kettou.load(record)


def test_a_record_with_fewer_events_than_today_is_outdated(match):
    record = match.record()
    record["events"].pop()
    with pytest.raises(OutdatedRecord, match=rf"^events\[{len(record['events'])}\]"):
        kettou.load(record)


@pytest.mark.parametrize("first", "AB")
def test_a_record_keeps_who_was_to_begin(first):
    match = kettou.new("endriver", seed=1, first=first)
    assert kettou.load(match.record()).to_act == first


def test_an_outdated_record_still_replays_as_it_was_played(match):
    record = match.record()
    record["seed"] = "12"  # to the same effect as a release that shuffles differently
    with pytest.raises(OutdatedRecord):
        kettou.load(record)
    replay = open_replay(record)
    for index, viewer in enumerate(("A", "B", None)):
        view = match.view(viewer, language="zh-Hant")
        assert replay.log(index, "zh-Hant") == view["log"]
        assert replay.table(index) == view["table"]
        assert replay.table(index, 0) == record["opening"][viewer or "spectator"]


def damage(value, random):
    """Replaces one part, at any depth."""
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value[key], dict | list) and value[key] and random.random() < 0.85:
        damage(value[key], random)
    else:
        value[key] = random.choice([None, -1, 10**30, "", "A", "{x}", [], [[]], {}, {"A": 1}, True, 0.5])


def test_a_damaged_record_gives_only_our_own_errors(match):
    random, text, refused = Random(0), json.dumps(match.record()), 0
    for _ in range(60):
        record = json.loads(text)
        damage(record, random)
        with suppress(KettouError):
            replay = open_replay(record)
            replay.log(0, "en")
            replay.table(0)
        try:
            kettou.load(record)
        except KettouError:
            refused += 1
    assert refused > 20
