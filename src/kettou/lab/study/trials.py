"""A study's games. Each trial is one game, and its twins: the same seed with one card swapped, or with another pack."""

from dataclasses import dataclass, replace
from itertools import combinations

from kettou.core.decks.deck import Deck
from kettou.core.decks.format import DeckFormat
from kettou.core.engine.rng import Rng, seeded
from kettou.core.engine.state import SEATS, Json
from kettou.core.errors import InvalidInput, invalid
from kettou.core.inside import move_count, state_of
from kettou.core.match import Match
from kettou.core.text import msg
from kettou.lab.entrants import Entrant
from kettou.lab.play import Competitor, play_to_the_end
from kettou.lab.setup import BatchSetup, derived

TRIALS_A_TASK = 50
TRIES_AT_A_SWAP = 20
BROKEN = "error"

LineUp = tuple[str, ...]  # a deck's goddesses, or its faction
Decks = tuple[Deck, Deck]
Swap = tuple[str, str]  # the card that leaves, and the card that takes its place


def line_ups(decks: DeckFormat) -> list[LineUp]:
    """Those that can play: in a game with starter decks, the ones that have one."""
    if decks.starters:
        return list(dict.fromkeys(deck.groups for deck in decks.starters.values()))
    found = list(combinations(decks.group_names, decks.group_count))
    if not decks.draft_moves(found[0] if found else ()):
        raise invalid(msg("it has too few cards for any deck"), "pack")
    return found


def swapped(deck: Deck, swap: Swap, decks: DeckFormat) -> Deck:
    """As many copies as the newcomer may have. Each keeps its place, so that the twins shuffle alike."""
    leaving, coming = swap
    room, cards = decks.copies[coming] - deck.cards.count(coming), list(deck.cards)
    for place in [place for place, card in enumerate(cards) if card == leaving][:room]:
        cards[place] = coming
    return replace(deck, cards=tuple(cards))


@dataclass(frozen=True)
class Study:
    setup: BatchSetup
    bot: Entrant
    games: int
    seed: int
    against: BatchSetup | None = None
    against_seed: int | None = None  # of the other pack's games, if they are not to be the same
    deck: Deck | None = None  # seat A always plays it
    swaps: tuple[Swap, ...] | None = None  # to try on that deck, instead of one at random
    start: int = 0  # the number of its first game
    suspects: tuple[str, ...] = ()  # cards to swap in preference to others

    @property
    def tasks(self) -> int:
        return -(-(self.games - self.start) // TRIALS_A_TASK)

    @property
    def format(self) -> DeckFormat:
        return self.setup.game.deck_format(self.setup.pack)

    def play(self, task: int) -> list[Json]:
        first = self.start + task * TRIALS_A_TASK
        return [self.trial(number) for number in range(first, min(first + TRIALS_A_TASK, self.games))]

    def game(self, number: int) -> Match:
        """One of the study's games again, to be opened as a replay."""
        return self._played(number, self._decks(number))[0]

    def trial(self, number: int) -> Json:
        decks = self._decks(number)
        trial = self._row(number, decks)
        if self.against:
            other = replace(
                self, setup=self.against, seed=self.seed if self.against_seed is None else self.against_seed
            )
            trial["against"] = other._row(number, other._decks(number, self._line_ups(number)))
            return trial
        rng = seeded(derived(self.seed, number, "swap"))
        seats = [0] if self.deck else [0, 1]
        suspects = [
            (seat, card) for seat in seats for card in self.format.cards_of(decks[seat].groups) if card in self.suspects
        ]
        seat, suspect = rng.choice(suspects) if suspects else (rng.choice(seats), None)
        trial["swaps"] = []
        for swap in self._some_swap(decks[seat], suspect, rng) if self.swaps is None else self.swaps:
            changed = swapped(decks[seat], swap, self.format)
            twin = self._row(number, (decks[0], changed) if seat else (changed, decks[1]))
            trial["swaps"].append(
                {"seat": seat, "swap": swap, "result": twin["result"], "played": swap[1] in twin["played"][seat]}
            )
        return trial

    def _line_ups(self, number: int) -> tuple[LineUp, LineUp]:
        """Every pairing in turn, in an order that spreads even a short study over all of them."""
        field = line_ups(self.format)
        if self.against:
            theirs = line_ups(self.against.game.deck_format(self.against.pack))
            field = [line_up for line_up in field if line_up in theirs]
            if not field:
                raise invalid(msg("the two packs have no goddesses or faction in common"), "--against")
        if self.deck:
            return self.deck.groups, field[number // 2 % len(field)]
        lap, place = divmod(number // 2, len(field))
        return field[place], field[(place + 1 + lap % max(len(field) - 1, 1)) % len(field)]

    def _decks(self, number: int, sides: tuple[LineUp, LineUp] | None = None) -> Decks:
        """Starters, in a game that has them. Otherwise the bot builds, knowing the other side's line-up."""
        decks, sides = self.format, sides or self._line_ups(number)
        if decks.starters:
            rng = seeded(derived(self.seed, number, "starters"))
            a, b = ([deck for deck in decks.starters.values() if deck.groups == side] for side in sides)
            return self.deck or rng.choice(a), rng.choice(b)
        match = self.setup.match(derived(self.seed, number, "draft"), (None, None))
        for move in [move for side in sides for move in decks.draft_moves(side)]:
            match.play(move)
        bot, taken = self.bot.make(derived(self.seed, number, "builder")), {seat: list[str]() for seat in SEATS}
        while (seat := match.to_act) and (decision := state_of(match).decision) and decision.is_secret:
            taken[seat].append(bot.choose(match.seat(seat)))
            match.play(taken[seat][-1])
        return self.deck or decks.drafted(sides[0], taken["A"]), decks.drafted(sides[1], taken["B"])

    def _some_swap(self, deck: Deck, suspect: str | None, rng: Rng) -> list[Swap]:
        """A card of the deck for one that is not in it; or, if all are, for one more copy of another."""
        decks = self.format
        own = decks.cards_of(deck.groups)
        outside = [card for card in own if card not in deck.cards]
        candidates = outside or [card for card in own if deck.cards.count(card) < decks.copies[card]]
        leaving = [suspect] if suspect and suspect in deck.cards else list(dict.fromkeys(deck.cards))
        coming = [suspect] if suspect and suspect not in deck.cards else candidates
        for _ in range(TRIES_AT_A_SWAP if coming else 0):
            swap = rng.choice(leaving), rng.choice(coming)
            if swap[0] != swap[1] and not decks.faults(swapped(deck, swap, decks)):
                return [swap]
        return []

    def _played(self, number: int, decks: Decks) -> tuple[Match, list[Competitor], str | None]:
        """The game, who played it, and what stopped it if a card's effect never ended."""
        match = self.setup.match(derived(self.seed, number), decks, first=number % 2)
        competitors = [Competitor(self.bot.name, self.bot.make(derived(self.seed, number, seat))) for seat in SEATS]
        try:
            play_to_the_end(match, dict(zip(SEATS, competitors, strict=True)))
        except InvalidInput as error:
            return match, competitors, str(error)
        return match, competitors, None

    def _row(self, number: int, decks: Decks) -> Json:
        match, competitors, fault = self._played(number, decks)
        card_played = self.setup.game.card_played
        return {
            "number": number,
            "groups": [deck.groups for deck in decks],
            "cards": [deck.cards for deck in decks],
            "played": [sorted(set(filter(None, map(card_played, competitor.moves)))) for competitor in competitors],
            "first": SEATS[number % 2],
            "result": match.result or BROKEN,
            "reason": match.reason or fault,
            "decisions": move_count(match),
        }
