# Compiled by mypyc.
"""Tells the listener, if there is one, what just happened. Only what is passed as secret is kept from anyone.

`petals` lists crystals that moved, as `[from, to, n]`. `reveals` marks an event from which someone learned what
no move of theirs decided; `shows` names a seat that showed a card of its own.
"""

from typing import Final

from kettou.core.engine.state import SEATS, Json
from kettou.games.sakura.model.cards import SakuraCard
from kettou.games.sakura.model.state import PILES, Play, SakuraState

EVERYONE: Final = 0
OWNER: Final = 1
BOTH_SEATS: Final = 2


def tell(state: SakuraState, facts: Json, secret: Json | None = None, known_to: tuple[int, ...] = ()) -> None:
    """For rare events. The frequent ones ask first whether anyone listens, and so build no facts in a playout."""
    if state.listener is not None:
        state.listener.hear(facts, secret, known_to)


def about(kind: str, seat: int, card: SakuraCard) -> Json:
    return {"type": kind, "seat": SEATS[seat], "card": card.id, "owner": SEATS[card.owner]}


def of_play(kind: str, play: Play) -> Json:
    return {**about(kind, play.seat, play.card), "face": play.card.faces.index(play.face)}


def zone_on(card: SakuraCard) -> str:
    return f"{SEATS[card.owner]}.card.{card.id}"


def petals(source: str, target: str, count: int) -> list[list[str | int]]:
    return [[source, target, count]] if count else []


def player_did(state: SakuraState, kind: str, seat: int) -> None:
    if state.listener is not None:
        state.listener.hear({"type": kind, "seat": SEATS[seat]})


def card_did(state: SakuraState, kind: str, seat: int, card: SakuraCard) -> None:
    if state.listener is not None:
        state.listener.hear(about(kind, seat, card))


def cards_moved(
    state: SakuraState,
    kind: str,
    cards: list[SakuraCard],
    source: int,
    target: int,
    audience: int,
    reveals: bool = False,
) -> None:
    """Cards of one owner went from pile to pile. `audience` is who learns which they were."""
    if state.listener is None or not cards:
        return
    owner = cards[0].owner
    facts: Json = {"type": kind, "seat": SEATS[owner], "n": len(cards), "from": PILES[source], "to": PILES[target]}
    if reveals:
        facts["reveals"] = True
    named = {"cards": sorted([card.id for card in cards])}
    if audience == EVERYONE:
        state.listener.hear({**facts, **named})
    else:
        state.listener.hear(facts, named, (owner,) if audience == OWNER else (0, 1))
