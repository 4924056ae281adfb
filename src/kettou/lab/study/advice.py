"""Swaps for one deck. They are picked on the study's games, and then measured on fresh ones."""

from dataclasses import replace
from itertools import product

from kettou.core.text import msg
from kettou.lab.setup import derived
from kettou.lab.study.figures import Figures
from kettou.lab.study.findings import Finding, as_points, as_share
from kettou.lab.study.trials import Study, Swap, swapped

SWAPS_TRIED = 4
DOUBT = 20  # games' worth of "no effect" added to each card, so that one seldom tried does not lead by luck


def follow_up(study: Study, figures: Figures) -> Study:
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


def advice(study: Study, figures: Figures, confirmed: Figures) -> list[Finding]:
    names = study.format.card_names
    found = [
        Finding(
            "deck", "", msg("Your deck wins {share} against the field.", share=as_share(figures.own.seat_a.share()))
        )
    ]
    for (leaving, coming), tally in confirmed.swaps.items():
        swap = {"leaving": names[leaving], "coming": names[coming], "change": as_points(tally.mean())}
        if tally.mean().low > 0:
            found.append(
                Finding(
                    "swap", f"{leaving} {coming}", msg("Swap {leaving} for {coming}: {change}.", **swap), tally.average
                )
            )
        else:
            text = msg("{leaving} for {coming} looked good, but on fresh games gave only {change}.", **swap)
            found.append(Finding("doubtful swap", f"{leaving} {coming}", text, tally.average))
    return found
