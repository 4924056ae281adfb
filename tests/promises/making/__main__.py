import json
import lzma
import sys
from pathlib import Path

from tests.promises.making import commands, database, environments, games
from tests.promises.observing import PUBLIC_MODULES, names_seen


def write(file, content):
    if file.suffix == ".xz":
        file.write_bytes(
            lzma.compress(json.dumps(content, ensure_ascii=False).encode(), preset=9 | lzma.PRESET_EXTREME)
        )
    else:
        file.write_text(json.dumps(content, indent=1, ensure_ascii=False) + "\n", "utf-8")


def main(name):
    folder = Path(__file__).resolve().parent.parent / "releases" / name
    folder.mkdir(parents=True)
    commands.write_packs(folder)
    write(folder / "names.json", {module: names_seen(module) for module in PUBLIC_MODULES})
    write(folder / "flags.json", commands.flags())
    write(folder / "outputs.json.xz", commands.outputs())
    write(folder / "games.json.xz", games.seeded(folder))
    write(folder / "decks.json.xz", games.deck_lists())
    write(folder / "pettingzoo.json.xz", environments.pettingzoo())
    write(folder / "openspiel.json.xz", environments.openspiel())
    dump, opened, played_on = database.make(folder)
    write(folder / "database.json.xz", dump)
    write(folder / "opened.json.xz", opened)
    write(folder / "played-on.json.xz", played_on)


main(*sys.argv[1:])
