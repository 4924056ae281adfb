"""A matchup as a player prepares it: what a bot builds on each side, how the games go, and which goddess to ban."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from kettou.core.decks.deck import Deck
from kettou.core.decks.format import DeckFormat
from kettou.lab.entrants import PLANNER, Entrant
from kettou.lab.intervals import Estimate, MeanOfMeans, Tally
from kettou.lab.setup import BatchSetup
from kettou.lab.study.games import BROKEN, StudyGame, decks_for, score
from kettou.lab.study.pairings import LineUp, Pairing

BOT = Entrant.for_study(PLANNER)
SEED = 1


@dataclass(frozen=True)
class Bout:
    """One game, in which the player's side has seat A."""

    score: float | None  # None if an effect never ended
    decks: tuple[Deck, Deck]


@dataclass(frozen=True)
class Build:
    deck: Deck  # of those that the bot built, the one most like the rest
    taken: dict[str, Estimate]  # how often it took each card, the most often first


@dataclass(frozen=True)
class RatedBan:
    goddess: str
    wins: Estimate  # over the opponent's bans, each counted equally
    is_contender: bool  # chance alone could put it this far behind the best


def play_bouts(setup: BatchSetup, wanted: Sequence[tuple[Pairing, int]]) -> list[Bout]:
    """Each pairing's game of this number. The sides take turns to go first."""
    bouts = []
    for sides, number in wanted:
        game = StudyGame(setup, BOT, SEED, number)
        decks = decks_for(game, sides)
        result = game.row(decks)["result"]
        bouts.append(Bout(None if result == BROKEN else score(result, 0), decks))
    return bouts


def pairings_of(own: LineUp, theirs: LineUp, size: int) -> list[Pairing]:
    """Those that the bans can leave."""
    return [(a, b) for a in combinations(own, size) for b in combinations(theirs, size)]


def wins_in(bouts: Sequence[Bout]) -> Tally:
    tally = Tally()
    for bout in bouts:
        if bout.score is not None:
            tally.add(bout.score)
    return tally


def build_of(bouts: Sequence[Bout], seat: int, decks: DeckFormat) -> Build:
    built = [bout.decks[seat] for bout in bouts]
    counts = Counter(card for deck in built for card in deck.cards)
    cards = sorted(decks.cards_of(built[0].groups), key=lambda card: -counts[card])
    usual = max(built, key=lambda deck: sum(counts[card] for card in deck.cards))
    return Build(usual, {card: Tally(len(built), counts[card], counts[card]).share() for card in cards})


def bans(theirs: LineUp, played: Mapping[Pairing, Sequence[Bout]]) -> list[RatedBan]:
    """The best first."""
    wins = {
        goddess: MeanOfMeans.of([wins_in(bouts) for (_, left), bouts in played.items() if goddess not in left])
        for goddess in theirs
    }
    ranked = sorted(theirs, key=lambda goddess: -wins[goddess].average)
    return [RatedBan(goddess, wins[goddess].share(), wins[goddess].may_match(wins[ranked[0]])) for goddess in ranked]
