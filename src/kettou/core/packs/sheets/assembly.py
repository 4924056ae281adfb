"""Puts a sheet's rows together as a pack, and fills in what a designer's own sheet leaves out."""

import re
from collections.abc import Callable

from kettou.core.contract.sheet_layout import Layout, whole_number
from kettou.core.engine.state import Json
from kettou.core.errors import InvalidInput, Place, Spot, did_you_mean, quoted
from kettou.core.input.spelling import Index, exactly
from kettou.core.packs.sheets.reading import CARD, PACK_SETTINGS, SETTING, Entry, Reading, language_of
from kettou.core.text import Text, msg

MAX_ID_LENGTH = 50
LIKE_A_KNOWN_NAME = 0.7


def slug(name: str) -> str:
    return re.sub(r"\W+", "-", exactly(name).replace("'", "")).strip("-")[:MAX_ID_LENGTH]


def _index(entries: Json) -> Index:
    def names(fields: Json | None) -> list[str]:
        name = (fields or {}).get("name") or {}
        return [name] if isinstance(name, str) else list(name.values())

    return Index({id: names(fields) for id, fields in entries.items()})


class Assembly:
    def __init__(self, layout: Layout, reading: Reading, fields_of_base: Callable[[str], Json]) -> None:
        self.layout = layout
        self.reading = reading
        self.pack = reading.fields
        self.fields_of_base = fields_of_base
        self.base: Json = {}

    def assemble(self, entries: list[Entry], name: str) -> None:
        for entry in entries:
            if entry.kind == SETTING:
                self._setting(entry)
        says_what_it_is = "base" in self.pack or "format" in self.pack
        if not says_what_it_is:
            self.pack["base"] = self.pack.get("rules", {}).get("edition", self.layout.usual_base)
        self.pack.setdefault("name", name)
        if "base" in self.pack:
            self.base = self.fields_of_base(self.pack["base"])
        for entry in entries:
            if entry.kind == self.layout.group:
                self._group(entry)
        cards = [entry for entry in entries if entry.kind == CARD]
        known = _index(self.base.get("cards", {}))
        namesakes = [self._namesake(entry, known) for entry in cards]
        replaces = self.layout.stands_in_for is not None and not says_what_it_is and not all(namesakes)
        self.pack["cards"] = {}
        for entry, namesake in zip(cards, namesakes, strict=True):
            if replaces:
                entry.fields.setdefault(self.layout.group, self.layout.stands_in_for)
            self._card(entry, entry.id or namesake or slug(next(iter(entry.fields.get("name", {}).values()), "")))
        if replaces:
            self._replace_groups()
        elif not says_what_it_is:
            self.reading.notes.append(msg("These cards change or join those of {base}.", base=self.pack["base"]))

    def _fault(self, spot: Spot, why: Text) -> None:
        self.reading.faults.append((spot, why))

    def _note_spots(self, entry: Entry, *place: str) -> None:
        self.reading.spots[place] = entry.spot
        self.reading.spots.update({(*place, key): spot for key, spot in entry.spots.items()})

    def _setting(self, entry: Entry) -> None:
        """The id is a field of the pack, a rule, or a field of a goddess such as `oboro.mechanics`."""
        spot, (owner, _, key) = entry.spots.get("value", entry.spot), entry.id.rpartition(".")
        place: Place = (self.layout.groups, owner, key) if owner else (key,) if key in PACK_SETTINGS else ("rules", key)
        value: object = entry.value
        if key in ("remove", "mechanics"):
            value = re.findall(r"[\w-]+", exactly(entry.value))
        elif key not in ("name", "base"):
            word = exactly(entry.value)
            try:
                value = whole_number(word) if word[:1].isdigit() else {"true": True, "false": False}.get(word, word)
            except InvalidInput as error:
                return self._fault(spot, error.problems[0].why)
        holder = self.pack
        for outer in place[:-1]:
            holder = holder.setdefault(str(outer), {})
        holder[key] = value
        self.reading.spots[place] = spot
        return None

    def _group(self, entry: Entry) -> None:
        id = entry.id or slug(next(iter(entry.fields.get("name", {}).values()), ""))
        groups = self.pack.setdefault(self.layout.groups, {})
        groups[id] = {**groups.pop(id, {}), **entry.fields}
        self._note_spots(entry, self.layout.groups, id)

    def _namesake(self, entry: Entry, known: Index) -> str | None:
        names = [entry.id] if entry.id else entry.fields.get("name", {}).values()
        return next((found for name in names for found in known.exact(name)), None)

    def _card(self, entry: Entry, id: str) -> None:
        if not id:
            return self._fault(entry.spots.get("name", entry.spot), msg("a card needs a name"))
        if id in self.pack["cards"]:
            earlier = self.reading.spots["cards", id].row
            why = msg("{name} is already in row {n}; give one of them another name or id", name=quoted(id), n=earlier)
            return self._fault(entry.spots.get("id" if entry.id else "name", entry.spot), why)
        group = self.layout.group
        if group in entry.fields:
            entry.fields[group] = self._group_named(entry.fields[group], entry.spots.get(group, entry.spot))
        self.pack["cards"][id] = entry.fields
        self._note_spots(entry, "cards", id)
        for deck, count in entry.decks.items():
            if count or "base" in self.pack:
                self.pack.setdefault("decks", {}).setdefault(deck, {})[id] = count
                self.reading.spots.setdefault(("decks", deck), entry.spots[f"deck {deck}"])
        return None

    def _group_named(self, name: str, spot: Spot) -> str:
        """One that the pack lacks is made, unless it looks like a slip."""
        own = self.pack.setdefault(self.layout.groups, {})
        known = _index({**own, **self.base.get(self.layout.groups, {})})
        if found := known.find(name):
            return found[0]
        if nearest := known.nearest(name, LIKE_A_KNOWN_NAME):
            self._fault(spot, did_you_mean(msg("goddess or faction"), name, nearest))
            return known.find(nearest)[0]
        own[slug(name)] = {"name": {language_of(name): name}}
        self.reading.notes.append(msg("{name} is new, and was added to the pack.", name=quoted(name)))
        return slug(name)

    def _replace_groups(self) -> None:
        named = dict.fromkeys(card[self.layout.group] for card in self.pack["cards"].values())
        self.pack["remove"] = [group for group in named if group in self.base[self.layout.groups]]
        for group in self.pack["remove"]:
            self.reading.notes.append(msg("These cards take the place of the built-in {group}.", group=group))
