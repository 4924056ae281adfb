"""Every game with every choice of its options, and seeded random games of each."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random

import kettou
from kettou.games import all_games, find_game
from tests.every_game.endriver import EndRiverReferee
from tests.every_game.sakura import SakuraReferee

REFEREES = {"sakura": SakuraReferee(), "endriver": EndRiverReferee()}


@dataclass(frozen=True)
class Variant:
    game: str
    options: tuple

    def __str__(self):
        return "-".join([self.game, *(choice for _, choice in self.options)])

    @property
    def referee(self):
        return REFEREES[self.game]

    @property
    def pack(self):
        return find_game(self.game).pack_name(dict(self.options))

    @property
    def cards(self):
        return _cards(self)

    def new(self, seed):
        return kettou.new(
            self.game, seed=seed, decks=self.referee.decks(self.cards, Random(seed)), **dict(self.options)
        )

    def random_move(self, moves, random):
        """Half the time it plays a card if it can: plain random play spends most cards on something else."""
        assert moves, "a live game has no legal move"
        if random.random() < 0.5:
            moves = [move for move in moves if self.referee.played(move)] or moves
        return random.choice(moves)

    def decisions(self, seed):
        """This seed's one match, as it stands at each decision and at the end."""
        match, random = self.new(seed), Random(seed)
        yield match
        while match.result is None:
            assert match._count < self.referee.most_decisions, "the game does not end"
            match.play(self.random_move(match.legal_moves(), random))
            yield match

    def short_game(self):
        """A seed for the checks whose cost grows with the square of a game's length."""
        return min(range(10), key=lambda seed: sum(1 for _ in self.decisions(seed)))


@cache
def _cards(variant):
    return kettou.new(variant.game, **dict(variant.options)).cards()


def _variants(game):
    choices = [[(name, choice) for choice in option.choices] for name, option in game.options.items()]
    return [Variant(game.id, options) for options in product(*choices)]


VARIANTS = [variant for game in all_games() for variant in _variants(game)]
# One for each built-in pack: the options that leave the cards as they are change only how a game begins.
RULE_SETS = list({variant.pack: variant for variant in reversed(VARIANTS)}.values())[::-1]


def fingerprints():
    """Of whole games between an easy bot and random moves, so of the samples too, with all their events."""
    for seed, variant in enumerate(VARIANTS * 2):
        match = variant.new(seed * 2**100 + 1)
        bots = {"A": kettou.bot("easy", seed=seed), "B": kettou.bot("random", seed=seed)}
        while match.result is None:
            match.play(bots[match.to_act].choose(match.seat(match.to_act)))
        yield f"{variant}:{hashlib.sha256(json.dumps(match.record()).encode()).hexdigest()[:12]}"
