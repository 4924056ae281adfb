"""How Sakura Arms' players write a deck: their names and numbers for cards, their headings and their links."""

import re

from kettou.core.decks.aliases import card_index
from kettou.core.decks.dialect import Dialect, Edition
from kettou.core.decks.links import Link, Query
from kettou.core.errors import invalid, quoted
from kettou.core.input.spelling import Index, spellings
from kettou.core.text import Names, msg, msg_in
from kettou.games.sakura.formats.codes import BITS, LIKE_A_CODE, write_half
from kettou.games.sakura.model.cards import SakuraCard
from kettou.games.sakura.model.pack import SakuraPack

PLAYERS_EDITION = "shinmaku"  # which their codes and card numbers are for

_WORD = r"(?i)(?<![a-z0-9])(?:{})(?![a-z0-9])"
EDITIONS = {
    "classic": Edition(
        msg_in("edition", "classic"), re.compile(_WORD.format("classic") + "|第[二2]幕|[經经]典版?|[舊旧]幕|クラシック")
    ),
    # Only Shinmaku has seasons. S1 to S5 are likelier slots.
    "shinmaku": Edition(
        msg_in("edition", "shinmaku"), re.compile(_WORD.format(r"shinmaku|s(?:[6-9]|10)(?:-\d)?") + "|新幕版?")
    ),
}
HEADINGS = (
    "sakura arms furuyoni goddess goddesses megami normal normals special specials trump trumps season origin o "
    "attack attacks action actions enhancement enhancements reaction reactions "
    "散櫻亂武 散樱乱武 ふるよに 桜降る代に決闘を シーズン 賽季 赛季 女神 メガミ オリジン 起源 "
    "基牌 通常 通常牌 通常札 普通牌 基礎牌 基础牌 常規牌 常规牌 王牌 切札 切り札 切牌 "
    "攻擊 攻击 攻撃 行動 行动 付與 付与 對應 对应 対応 全力"
)


def dialect_of(pack: SakuraPack) -> Dialect:
    cards = card_index(
        {card.id: _names(card) for card in pack.cards},
        {card.id: [*_aliases(card), *_numbers(pack, card)] for card in pack.cards},
    )
    return Dialect(
        "sakura",
        cards,
        Index({goddess.id: spellings(goddess.name) for goddess in pack.goddesses}),
        HEADINGS,
        singles=True,
        labels=" ".join(card.slot for card in pack.cards),
        editions=EDITIONS,
        code=LIKE_A_CODE,
        read_link=read_builder_link,
    )


def _names(card: SakuraCard) -> list[str]:
    """Its own names, each face's, and both faces' together."""
    faces = [face.name for face in card.faces]
    languages = [language for name in faces if isinstance(name, Names) for language in name.by_language]
    together = (" / ".join(dict.fromkeys(name.render(language) for name in faces)) for language in languages)
    return [*spellings(card.name, *faces), *together]


def _aliases(card: SakuraCard) -> list[str]:
    faces = [face.strip() for alias in card.aliases for face in alias.split("/")] if card.faced_by else []
    return [*card.aliases, *filter(None, faces)]


def _numbers(pack: SakuraPack, card: SakuraCard) -> list[str]:
    """`01-O-N-1`, as it is printed on the card, and the longer forms of the players' tools."""
    goddess = pack.goddesses_by_id[card.goddess]
    if pack.rules.edition != PLAYERS_EDITION or not goddess.number or not card.slot:
        return []
    slot = f"O-{card.slot[0]}-{card.slot[1:]}"
    numbers = [f"{goddess.number:02}-{slot}", f"{goddess.number:02}-{goddess.id}-{slot}"]
    return [*numbers, *(f"NA-{number}" for number in numbers)]


def read_builder_link(query: Query) -> Link | None:
    """A link of the FuruyoniRandom builder, as the code of the same deck. It counts everything from 0."""
    if "girls" not in query:
        return None
    if query.get("ver", "").lower().startswith("re"):
        raise invalid(msg("this link is for the edition {name}, which is not here", name=quoted(query["ver"])))
    girls = [re.fullmatch(r"([0-8]?[0-9])(?:[+ ]([0-9]))?", girl) for girl in query["girls"].split(",")]
    if len(girls) != 2 or not all(girls):
        raise invalid(
            msg("this link's {field} must give two goddesses, not {value}", field="girls", value=quoted(query["girls"]))
        )
    halves = [
        write_half(int(girl[1]) + 1, int(girl[2] or 0), _slots(query, f"girlscard{place}"))
        for place, girl in enumerate(filter(None, girls), 1)
    ]
    return Link("".join(halves), game="sakura", pack="classic" if query.get("isOlder") == "1" else PLAYERS_EDITION)


def _slots(query: Query, field: str) -> set[str]:
    if field not in query:
        raise invalid(msg("this link has no {field}; it may have been cut short", field=field))
    normals, _, specials = query[field].replace("+", " ").partition(" ")
    places = [(sort, place) for sort, each in (("N", normals), ("S", specials)) for place in each.split(",") if place]
    slots = {f"{sort}{int(place) + 1}" for sort, place in places if re.fullmatch("[0-9]", place)}
    if len(slots) != len(places) or not slots <= BITS.keys():
        why = msg(
            "this link's {field} must give normals from 0 to 6 and specials from 0 to 3, each once, not {value}",
            field=field,
            value=quoted(query[field].replace(" ", "+")),
        )
        raise invalid(why)
    return slots
