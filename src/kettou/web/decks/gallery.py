"""What a page needs to search and filter a pack's cards by itself."""

from functools import lru_cache

from kettou.core.contract.game import AnyGame
from kettou.core.engine.state import Json, Pack
from kettou.core.input.spelling import loosely
from kettou.core.text import Names
from kettou.locale import LANGUAGES
from kettou.web.render.templating import kit_for


@lru_cache(maxsize=8)
def gallery(game: AnyGame, pack: Pack) -> Json:
    decks = game.deck_format(pack)
    filters = decks.filters()
    kits = [kit_for(game, pack, language).context for language in LANGUAGES]
    tiles = {}
    for id, name in decks.card_names.items():
        group = kits[0]["cards"][id]["group"]
        names = decks.reader.dialect.cards.names[id] + decks.reader.dialect.groups.names.get(group, [])
        text = [line for kit in kits for line in _words_about(kit, id)]
        words = [*map(loosely, names), *(loosely(word) for line in text for word in line.split())]
        tiles[id] = {
            "names": name.by_language if isinstance(name, Names) else {},
            "search": " ".join(dict.fromkeys(filter(None, words))),
            "choices": [
                f"{row}-{place}"
                for row, each in enumerate(filters)
                for place, (_, cards) in enumerate(each.choices)
                if id in cards
            ],
        }
    return {"filters": filters, "tiles": tiles}


def _words_about(kit: Json, id: str) -> list[str]:
    card, glossary = kit["cards"][id], kit["glossary"]
    return [*card["text"], *(glossary[term]["name"] for term in card["terms"] if term in glossary)]
