"""The matchup page's games. Each request has a few more played, and all are kept for a while, for everyone."""

from collections import OrderedDict
from dataclasses import dataclass

from kettou.coach.matchup import Bout, pairings_of, play_bouts
from kettou.core.errors import invalid, unknown
from kettou.core.packs.art import without_art
from kettou.core.text import msg
from kettou.lab.setup import BatchSetup
from kettou.lab.study.pairings import LineUp, Pairing
from kettou.web.decks.card_sets import CardSet
from kettou.web.request import WebRequest

GAMES_OF_PAIRS = 400
GAMES_AFTER_BANS = 100  # for each of the nine pairings
GAMES_A_REQUEST = 9
MOST_KEPT_PAIRINGS = 200

_kept: OrderedDict[tuple[str, Pairing], dict[int, Bout]] = OrderedDict()


@dataclass(frozen=True)
class Matchup:
    card_set: CardSet
    own: LineUp
    theirs: LineUp

    @classmethod
    def of(cls, card_set: CardSet, own: LineUp, theirs: LineUp) -> "Matchup":
        names, size = card_set.decks.group_names, card_set.decks.group_count
        for field, given in (("own", own), ("theirs", theirs)):
            if stranger := next((id for id in given if id not in names), None):
                raise invalid(unknown(msg("goddess"), stranger, names), field)
        a, b = (tuple(id for id in names if id in given) for given in (own, theirs))
        if len(a) != len(b) or len(a) not in (size, size + 1):
            raise invalid(msg("Choose two goddesses for each side, or three for each side for the ban draft."))
        return cls(card_set, a, b)

    @property
    def has_bans(self) -> bool:
        return len(self.own) > self.card_set.decks.group_count

    @property
    def games_each(self) -> int:
        return GAMES_AFTER_BANS if self.has_bans else GAMES_OF_PAIRS

    @property
    def pairings(self) -> list[Pairing]:
        return pairings_of(self.own, self.theirs, self.card_set.decks.group_count)

    def played(self) -> dict[Pairing, list[Bout]]:
        return {sides: [bout for _, bout in sorted(self._bouts(sides).items())] for sides in self.pairings}

    def to_play(self) -> list[tuple[Pairing, int]]:
        kept = {sides: self._bouts(sides) for sides in self.pairings}
        return [(sides, number) for number in range(self.games_each) for sides in kept if number not in kept[sides]]

    async def play_more(self, request: WebRequest) -> None:
        if wanted := self.to_play()[:GAMES_A_REQUEST]:
            game, pack, services = self.card_set.game, self.card_set.pack, request.services
            options = tuple(game.chosen_options(game.pack_options(pack)).items())
            setup = BatchSetup(game.id, await request.in_thread(without_art, pack.source), options)
            bouts = await services.search(services.analysis_pool, request.caller, play_bouts, setup, wanted)
            for (sides, number), bout in zip(wanted, bouts, strict=True):
                self._bouts(sides)[number] = bout

    def _bouts(self, sides: Pairing) -> dict[int, Bout]:
        key = (self.card_set.key, sides)
        bouts = _kept[key] = _kept.pop(key, {})
        if len(_kept) > MOST_KEPT_PAIRINGS:
            _kept.popitem(last=False)
        return bouts
