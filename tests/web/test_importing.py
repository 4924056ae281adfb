"""Which game and edition the pages take a typed deck for."""

import pytest

CODE = "010F87040E10"
LIST = "斬 一閃 圧気 鋼糸 影菱 忍歩 誘導 月影落 熊介 壬蔓"


def imported(server, text, **form):
    return (
        server.client()
        .post("/decks/import", data={"text": text, **form}, headers={"accept": "application/json"})
        .json()
    )


@pytest.mark.parametrize(
    ("text", "form", "pack", "is_told"),
    [
        (CODE, {}, "shinmaku", True),
        (CODE, {"nearby": "sakura/classic"}, "shinmaku", True),
        (CODE, {"into": "sakura/classic"}, "classic", True),
        (f"第二幕\n{CODE}", {}, "classic", False),
        (f"新幕\n{CODE}", {"into": "sakura/classic"}, "shinmaku", False),
        (f"/decks/new/sakura?pack=classic&deck={CODE}", {}, "classic", False),
        (LIST, {}, "classic", True),
        (LIST, {"nearby": "sakura/shinmaku"}, "shinmaku", True),
        (f"新幕\n{LIST}", {}, "shinmaku", False),
        ("Slash, Hilt Strike", {}, "shinmaku", True),
        ("威压 立证", {}, "shinmaku", True),
        ("/decks/new/endriver?deck=monsters", {}, "endriver", False),
    ],
)
def test_the_edition_is_the_one_that_was_said_or_else_the_person_is_told(server, text, form, pack, is_told):
    found = imported(server, text, **form)
    assert (found["pack"], bool(found["notes"])) == (pack, is_told)


@pytest.mark.parametrize("text", ["3 Grey Runner, 3 Fox Slinger, 2 Moon Baer", "2 Moon Baer"])
def test_a_slip_does_not_send_a_list_to_another_game(server, text):
    message = imported(server, text, into="sakura/classic")["error"]["message"]
    assert message == 'line 1: there is no card "Moon Baer"; did you mean "Moon Bear"?'
