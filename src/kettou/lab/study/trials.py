"""A study's trials. Each is one game, and its twins: the same seed with a card put in or out, or with another pack."""

from dataclasses import dataclass, replace

from kettou.core.decks.deck import Deck
from kettou.core.decks.format import DeckFormat
from kettou.core.engine.rng import Rng, seeded
from kettou.core.engine.state import Json
from kettou.core.errors import invalid
from kettou.core.match import Match
from kettou.core.text import msg
from kettou.lab.entrants import Entrant
from kettou.lab.setup import BatchSetup, derived
from kettou.lab.study.changes import Changes, changes_between
from kettou.lab.study.games import Decks, StudyGame, decks_for
from kettou.lab.study.pairings import Field, Pairing, among, between, line_ups
from kettou.lab.study.swaps import Swap, holding, lacking, swapped

USUAL_GAMES = 1000  # for a bot that plans
TRIALS_A_TASK = 10


@dataclass(frozen=True)
class Study:
    setup: BatchSetup
    bot: Entrant
    games: int
    seed: int
    against: BatchSetup | None = None
    against_seed: int | None = None  # of the other pack's games, if they are not to be the same
    deck: Deck | None = None  # seat A always plays it; the bot builds one that has no cards
    plays_both: bool = True  # whether each game is also played with the other pack
    swaps: tuple[Swap, ...] = ()  # to try on that deck, instead of a card at random
    start: int = 0  # the number of its first game
    suspects: tuple[str, ...] = ()  # cards to try in preference to others
    opponent: Deck | None = None  # seat B always plays it

    def against_its_base(self) -> "Study":
        """Compared with the built-in pack of its rules, if it is a changed version of that."""
        base = BatchSetup.of(self.setup.game_id, None, dict(self.setup.options))
        changes = changes_between(base, self.setup)
        if not changes.groups or set(line_ups(base.format)).isdisjoint(self.field):
            return self
        return replace(self, against=base, plays_both=changes.reach_the_decks)

    @property
    def is_one_sided(self) -> bool:
        """Whether it is about seat A alone."""
        return bool(self.deck or self.opponent)

    @property
    def tasks(self) -> int:
        return -(-(self.games - self.start) // TRIALS_A_TASK)

    @property
    def format(self) -> DeckFormat:
        return self.setup.format

    @property
    def changes(self) -> Changes:
        return changes_between(self.against, self.setup) if self.against else Changes()

    @property
    def field(self) -> Field:
        return line_ups(self.format)

    @property
    def watched(self) -> Field:
        """The line-ups that the study is about. One of them is in every game."""
        touched = set(self.changes.groups)
        return tuple(line_up for line_up in self.field if not touched.isdisjoint(line_up)) or self.field

    @property
    def subjects(self) -> list[str]:
        """The cards that the study is about, of those that one of its decks may hold."""
        groups = self.deck.groups if self.deck else tuple({group for line_up in self.field for group in line_up})
        cards = self.format.cards_of(groups)
        return [card for card in cards if card in self.changes.cards] if self.against else cards

    def check(self) -> None:
        """Refuses whatever can be refused, before any worker starts."""
        if self.against and set(line_ups(self.against.format)).isdisjoint(self.field):
            raise invalid(msg("the two packs have no goddesses or faction in common"), "--against")
        self.game(0)

    def play(self, task: int) -> list[Json]:
        first = self.start + task * TRIALS_A_TASK
        return [self.trial(number) for number in range(first, min(first + TRIALS_A_TASK, self.games))]

    def game(self, number: int) -> Match:
        """One of the study's games again, to be opened as a replay."""
        game = StudyGame(self.setup, self.bot, self.seed, number)
        return game.match(self._decks(game))

    def trial(self, number: int) -> Json:
        game = StudyGame(self.setup, self.bot, self.seed, number)
        decks, sides = self._decks(game), self.pairing(number)
        trial = game.row(decks)
        if self.against and self.plays_both and set(sides) <= set(line_ups(self.against.format)):
            other = replace(
                game, setup=self.against, seed=self.seed if self.against_seed is None else self.against_seed
            )
            trial["against"] = other.row(decks_for(other, sides))
        if self.swaps:
            twins = (game.row((swapped(decks[0], swap, self.format), decks[1])) for swap in self.swaps)
            trial["swaps"] = [[*swap, twin["result"]] for swap, twin in zip(self.swaps, twins, strict=True)]
        elif twin := self._twin(game, decks):
            trial["twin"] = twin
        return trial

    def pairing(self, number: int) -> Pairing:
        """Two games in a row have the same one, so that each side goes first once."""
        if self.is_one_sided:
            own, others = ((deck.groups,) if deck else self.field for deck in (self.deck, self.opponent))
            return between(own, others, self.seed, number // 2)
        return among(self.field, self.watched, self.seed, number // 2)

    def _decks(self, game: StudyGame) -> Decks:
        # A given deck's faction need have no starter.
        own, other = (side if side in self.field else self.field[0] for side in self.pairing(game.number))
        built = zip((self.deck, self.opponent), decks_for(game, (own, other)), strict=True)
        a, b = (given if given and given.cards else made for given, made in built)
        return a, b

    def _twin(self, game: StudyGame, decks: Decks) -> Json | None:
        """The game again, without a card that one of its decks held, or with one that it did not."""
        rng = seeded(derived(self.seed, game.number, "swap"))
        if not (subject := self._subject(decks, rng)):
            return None
        seat, card = subject
        change = lacking if card in decks[seat].cards else holding
        if not (deck := change(decks[seat], card, {*self.suspects, *self.changes.cards}, self.format, rng)):
            return None
        row = game.row((decks[0], deck) if seat else (deck, decks[1]))
        played = card in row["played"][seat]
        return {"seat": seat, "card": card, "result": row["result"], "played": played, "refusals": row["refusals"]}

    def _subject(self, decks: Decks, rng: Rng) -> tuple[int, str] | None:
        subjects = set(self.subjects)
        own = [self.format.cards_of(deck.groups) for deck in decks]
        found = [
            (seat, card) for seat in ([0] if self.is_one_sided else [0, 1]) for card in own[seat] if card in subjects
        ]
        if not self.is_one_sided:
            found = [(seat, card) for seat, card in found if card not in own[1 - seat]] or found
        if suspects := [(seat, card) for seat, card in found if card in self.suspects]:
            return rng.choice(suspects)
        # Only its twins tell anything of a card that is in no deck, so such cards get at least half of them.
        outside = [(seat, card) for seat, card in found if card not in decks[seat].cards]
        return rng.choice(outside if outside and not self.against and rng.below(2) else found) if found else None
