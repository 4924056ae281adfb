"""One side's wins, and swaps for its deck. Swaps are picked on its games, and tried on new ones."""

from dataclasses import replace
from itertools import product

from kettou.core.text import msg
from kettou.lab.intervals import Tally
from kettou.lab.setup import derived
from kettou.lab.study.figures import Figures
from kettou.lab.study.findings import Finding, as_points, as_share, name_of
from kettou.lab.study.games import BROKEN, PlayBatch, score
from kettou.lab.study.swaps import Swap, swapped
from kettou.lab.study.trials import Study

SWAPS_TRIED = 4
DOUBT = 20  # games' worth of "no effect" added to each card, so that one seldom tried does not lead by luck


def _follow_up(study: Study, figures: Figures) -> Study:
    """The study that tries the likeliest swaps, no two of which share a card."""
    deck, decks = study.deck, study.format
    assert deck is not None

    def worth(card: str) -> float:
        return figures.cards[card].effect.total / (figures.cards[card].effect.count + DOUBT)

    outside = [card for card in decks.cards_of(deck.groups) if card not in deck.cards]
    chosen: list[Swap] = []
    for swap in sorted(product(dict.fromkeys(deck.cards), outside), key=lambda swap: worth(swap[0]) - worth(swap[1])):
        is_new = not any(card in other for card in swap for other in chosen)
        if is_new and len(chosen) < SWAPS_TRIED and not decks.faults(swapped(deck, swap, decks)):
            chosen.append(swap)
    return replace(study, seed=derived(study.seed, "follow-up"), games=max(study.games // 2, 1), swaps=tuple(chosen))


def advice(study: Study, figures: Figures, play: PlayBatch, share: float) -> list[Finding]:
    return _wins(study, figures) + (_swaps(study, figures, play, share) if study.deck and study.deck.cards else [])


def _wins(study: Study, figures: Figures) -> list[Finding]:
    share = as_share(figures.own.seat_a.share())
    if study.opponent is None:
        return [Finding("deck", "", msg("Your deck wins {share} against the field.", share=share))]
    other = name_of(study.format, study.opponent.groups)
    if study.deck:
        return [Finding("deck", "", msg("Your deck wins {share} against {other}.", share=share, other=other))]
    found = [Finding("field", "", msg("The field wins {share} against {other}.", share=share, other=other))]
    for line_up, tally in figures.own.challengers.items():
        name, share = name_of(study.format, line_up), as_share(tally.share())
        text = msg("{name} wins {share} against {other}.", name=name, share=share, other=other)
        found.append(Finding("line-up", "+".join(line_up), text, tally.average))
    return found


def _swaps(study: Study, figures: Figures, play: PlayBatch, share: float) -> list[Finding]:
    follow_up = _follow_up(study, figures)
    gains = {swap: Tally() for swap in follow_up.swaps}
    for trial in play(follow_up, share) if gains else ():
        for leaving, coming, result in trial["swaps"]:
            if BROKEN not in (result, trial["result"]):
                gains[leaving, coming].add(score(result, 0) - score(trial["result"], 0))
    names = study.format.card_names
    found = []
    for (leaving, coming), tally in gains.items():
        swap = {"leaving": names[leaving], "coming": names[coming], "change": as_points(tally.change())}
        if tally.change().low > 0:
            found.append(
                Finding(
                    "swap", f"{leaving} {coming}", msg("Swap {leaving} for {coming}: {change}.", **swap), tally.average
                )
            )
        else:
            text = msg("{leaving} for {coming} looked good, but on fresh games gave only {change}.", **swap)
            found.append(Finding("doubtful swap", f"{leaving} {coming}", text, tally.average))
    return found
