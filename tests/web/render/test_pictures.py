import re
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from kettou.core.packs.compile import builtin_pack
from kettou.core.packs.files import find_pack
from kettou.games import find_game
from kettou.web.render.printing import print_page
from kettou.web.render.templating import kit_for, pictures_of

SAKURA = find_game("sakura")
DESIGNERS_PACK = """
base: classic
cards:
  moon-cut: {name: Moon Cut, goddess: yurina, slot: N8, type: attack, range: "2", damage: "1/1"}
"""


def named_in(html):
    return set(re.findall(r'data-picture="([^"]+)"', html))


def drawings():
    images = re.findall(
        r'data-picture="([^"]+)".*?url\("data:image/svg\+xml,([^"]+)"', pictures_of("sakura").stylesheet
    )
    return {name: ElementTree.canonicalize(unquote(image)) for name, image in images}


def test_every_built_in_card_has_a_picture_of_its_own_and_no_picture_is_unused():
    cards_by_picture = {}
    for name in SAKURA.packs:
        kit = kit_for(SAKURA, builtin_pack(SAKURA, name), "en").context
        for id, card in kit["cards"].items():
            for face in range(len(card["faces"])):
                (picture,) = named_in(kit["card_html"](id, face=face))
                cards_by_picture.setdefault(picture, set()).add(id)
    assert {len(cards) for cards in cards_by_picture.values()} == {1}
    assert cards_by_picture.keys() == drawings().keys()


def test_no_two_pictures_are_the_same():
    assert len(set(drawings().values())) == len(drawings()) > 0


@pytest.mark.parametrize(("face", "picture"), [(0, "yukihi/swing"), (1, "yukihi/swing.open")])
def test_a_two_faced_card_shows_the_face_that_applies(face, picture):
    card_html = kit_for(SAKURA, builtin_pack(SAKURA, "classic"), "en").context["card_html"]
    assert named_in(card_html("swing", face=face)) == named_in(card_html("swing", face=face, small=True)) == {picture}


def test_a_designers_own_card_shows_its_goddesss_emblem(tmp_path):
    (tmp_path / "mine.yaml").write_text(DESIGNERS_PACK, "utf-8")
    kit = kit_for(SAKURA, find_pack(SAKURA, tmp_path / "mine.yaml"), "en").context
    assert kit["emblem"]("yurina") in kit["card_html"]("moon-cut")
    assert named_in(kit["card_html"]("moon-cut") + kit["card_html"]("slash")) == {"yurina/slash"}


def test_print_sheets_hold_the_pictures_of_their_cards_and_no_others():
    styles, cards = print_page(SAKURA, builtin_pack(SAKURA, "classic"), "en", "oboro").split("</style>")
    assert named_in(styles) == named_in(cards)
    assert len(named_in(cards)) == 11
