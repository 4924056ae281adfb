"""Print-and-play sheets, as one page that needs no other file."""

import base64
import re
from pathlib import Path

from markupsafe import Markup

from kettou.core.contract.game import AnyGame
from kettou.core.engine.state import Pack
from kettou.core.errors import invalid, unknown
from kettou.core.text import msg
from kettou.web.render.templating import STATIC, draw, kit_for, pictures_of

MOST_COPIES = 4


def print_page(game: AnyGame, pack: Pack, language: str, group: str = "", single: bool = False) -> str:
    kit, copies = kit_for(game, pack, language).context, game.deck_format(pack).copies
    if group and group not in kit["groups"]:
        raise invalid(unknown(msg("goddess or faction"), group, kit["groups"]), "group")
    wanted = [id for id, card in kit["cards"].items() if group in ("", card["group"])]
    ids = [id for id in wanted for _ in range(1 if single else min(copies[id], MOST_COPIES))]
    sheets = [STATIC / "packs" / "print.css", STATIC / game.id / "base.css", STATIC / game.id / "card.css"]
    drawn = "".join(kit["card_html"](id) for id in wanted)
    pictures = pictures_of(game.id).rules_for(re.findall(r'data-picture="([^"]+)"', drawn))
    styles = Markup("\n".join([*map(_with_its_icons, sheets), pictures]))
    return draw(language, "packs/print.html", {**kit, "ids": ids, "styles": styles})


def _with_its_icons(sheet: Path) -> str:
    def embedded(found: re.Match[str]) -> str:
        return f'url("data:image/svg+xml;base64,{base64.b64encode((sheet.parent / found[1]).read_bytes()).decode()}")'

    return re.sub(r'url\("([\w/-]+\.svg)"\)', embedded, sheet.read_text("utf-8"))
