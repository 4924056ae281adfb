# Compiled by mypyc.
"""The pending decision in words: what is asked, and what each move means."""

from functools import lru_cache

from kettou.core.contract.game import Prompt
from kettou.core.engine.state import SEATS
from kettou.core.text import Remembered, Text, msg, msg_in
from kettou.core.view import player_name
from kettou.games.endriver.effects.choices import CardChoice, targeted
from kettou.games.endriver.effects.sending import Heal
from kettou.games.endriver.language.glossary import TERMS
from kettou.games.endriver.model import moves
from kettou.games.endriver.model.state import EndRiverState
from kettou.games.endriver.rules.auras import bending
from kettou.games.endriver.rules.limits import skill_cost

MOST_KEPT_LABELS = 4096

_WAYS = {
    moves.PLACE: msg_in("endriver", "face up"),
    moves.PLACE_HIDDEN: TERMS["hidden"],
    moves.LEAD: msg("new leader"),
    moves.LEAD_HIDDEN: msg("hidden leader"),
    moves.PLAY: msg_in("endriver", "play it"),
    moves.CHOOSE_THEIR: msg("choose it"),
}


def prompt(state: EndRiverState, viewer: int) -> Prompt:
    decision = state.decision
    assert decision is not None
    details = decision.details(state, viewer)
    if viewer != decision.seat:
        return Prompt(decision.waiting(player_name(SEATS[decision.seat], viewer)), details=details)
    labels = {state.pack.move_names[code]: decision.label(state, code) or _label(state, code) for code in state.moves}
    return Prompt(decision.text(state), labels, details)


def _label(state: EndRiverState, code: int) -> Text:
    move, side = state.cards.numbering.moves[code], state.side(state.to_act)
    if code == moves.PASS:
        return msg_in("endriver", "Pass")
    if code == moves.TARGET_ENVIRONMENT:
        environment = state.side(1 - state.to_act).environment
        return msg("Their environment: {card}", card=environment and environment.name)
    if code == state.cards.numbering.target_own_environment:
        return msg("Your environment: {card}", card=side.environment and side.environment.name)
    if move.kind == moves.USE:
        user = side.units[move.subject - side.first_slot()]
        card, cost = user.card, skill_cost(state, user, bending(state))
        if [unit.card for unit in side.units].count(card) == 1:
            return msg("Use the skill of {card} ({cost} firepower)", card=card.name, cost=cost)
        slot = slot_text(moves.slot_name(move.subject))
        return msg("Use the skill of {card} ({slot}, {cost} firepower)", card=card.name, slot=slot, cost=cost)
    if move.kind in (moves.TARGET, moves.TARGET_THEIR):
        unit = targeted(state, state.to_act, code)
        theirs = move.kind == moves.TARGET_THEIR
        name = msg("a hidden unit") if not unit.is_open() and theirs else unit.card.name
        slot = slot_text(moves.slot_name(move.subject))
        return (
            msg("Their {slot}: {card}", slot=slot, card=name)
            if theirs
            else msg("Your {slot}: {card}", slot=slot, card=name)
        )
    name = state.cards.cards[move.subject].name
    if move.kind == moves.CHOOSE:
        return msg("Bring back {card}", card=name) if _is_healing(state) else name
    return _kept_card_label(move.kind, name)


@lru_cache(MOST_KEPT_LABELS)
def _kept_card_label(kind: int, name: Text) -> Text:
    return Remembered(_card_label(kind, name))


def _card_label(kind: int, name: Text) -> Text:
    match kind:
        case moves.PLACE:
            return msg("Place {card} face up", card=name)
        case moves.PLACE_HIDDEN:
            return msg("Place {card} hidden", card=name)
        case moves.LEAD:
            return msg("Replace the leader with {card}, face up", card=name)
        case moves.LEAD_HIDDEN:
            return msg("Replace the leader with {card}, hidden", card=name)
        case moves.PLAY:
            return msg_in("endriver", "Play {card}", card=name)
    return msg("Their {card}", card=name)


def _is_healing(state: EndRiverState) -> bool:
    return isinstance(state.decision, CardChoice) and state.decision.verb == Heal.id


def short_labels(state: EndRiverState, seat: int) -> dict[str, Text]:
    """What each of the seat's moves with a card is called, in a list that has already named the card."""
    numbering = state.cards.numbering
    kinds = {numbering.names[code]: numbering.moves[code].kind for code in state.moves if state.to_act == seat}
    ways = {**_WAYS, moves.CHOOSE: msg("bring it back") if _is_healing(state) else msg("choose it")}
    return {move: ways[kind] for move, kind in kinds.items() if kind in ways}


def slot_text(slot: str) -> Text:
    return msg_in("endriver", "leader") if slot == "leader" else msg_in("endriver", "slot {n}", n=slot)
