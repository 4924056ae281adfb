"""Sakura Arms' cards, as a browser lays them out."""

import pytest

import kettou
from kettou.locale import LANGUAGES

CRAMPED = """cards => cards
    .filter(card => card.scrollHeight > card.clientHeight || card.querySelector(".painting").offsetHeight < 30)
    .map(card => card.querySelector(".name").textContent)"""
DECODED = """paintings => Promise.all(paintings.map(async painting => {
    const image = new Image();
    image.src = JSON.parse(getComputedStyle(painting).backgroundImage.slice("url(".length, -1));
    await image.decode();
    return image.src;
}))"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_room_for_its_picture_and_all_its_words(visit, language):
    page = visit("/", language=language)
    page.route("**/pictures.css*", lambda route: route.fulfill(content_type="text/css"))  # slow, and no part of layout
    for pack in ("classic", "shinmaku"):
        page.goto(f"/cards/sakura?pack={pack}")
        cards = page.locator("#gallery .tile .sakura-card")
        assert (cards.count(), cards.evaluate_all(CRAMPED)) == (66, [])


def test_a_table_asks_for_the_same_pictures_whatever_the_cards(open_table):
    def fetched(hand, hidden):
        page = open_table(kettou.from_position({"game": "sakura", "A": {"hand": hand}, "B": {"hand": hidden}})).page
        assert len(page.locator(f'#board [data-card="{hand[0]}"] .painting').evaluate_all(DECODED)) > 0
        names = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
        return [name for name in names if "picture" in name or any(card in name for card in hand + hidden)]

    (only,) = fetched(["slash"], ["shoot"])
    assert fetched(["argue"], ["caltrops"]) == [only]
