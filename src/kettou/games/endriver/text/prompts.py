"""The pending decision in words: what is asked, and what each move means."""

from kettou.core.contract.game import Prompt
from kettou.core.engine.state import SEATS
from kettou.core.text import Text, msg, msg_in
from kettou.core.view import player_name
from kettou.games.endriver.effects.choices import targeted
from kettou.games.endriver.language.glossary import TERMS
from kettou.games.endriver.model import moves
from kettou.games.endriver.model.state import EndRiverState

_WAYS = {
    moves.PLACE: msg_in("endriver", "face up"),
    moves.PLACE_HIDDEN: TERMS["hidden"],
    moves.LEAD: msg("new leader"),
    moves.LEAD_HIDDEN: msg("hidden leader"),
    moves.PLAY: msg_in("endriver", "play it"),
    moves.CHOOSE: msg("bring it back"),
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
    if move.kind == moves.USE:
        card = side.units[move.subject - side.first_slot()].card
        if [unit.card for unit in side.units].count(card) == 1:
            return msg("Use the skill of {card} ({cost} firepower)", card=card.name, cost=card.cost)
        slot = slot_text(moves.slot_name(move.subject))
        return msg("Use the skill of {card} ({slot}, {cost} firepower)", card=card.name, slot=slot, cost=card.cost)
    if move.kind in (moves.TARGET, moves.TARGET_THEIR):
        unit = targeted(state, state.to_act, code)
        theirs = move.kind == moves.TARGET_THEIR
        name = msg("a hidden unit") if unit.hidden and theirs else unit.card.name
        slot = slot_text(moves.slot_name(move.subject))
        return (
            msg("Their {slot}: {card}", slot=slot, card=name)
            if theirs
            else msg("Your {slot}: {card}", slot=slot, card=name)
        )
    name = state.cards.cards[move.subject].name
    match move.kind:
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
    return msg("Bring back {card}", card=name)


def short_labels(state: EndRiverState, seat: int) -> dict[str, Text]:
    """What each of the seat's moves with a card is called, in a list that has already named the card."""
    numbering = state.cards.numbering
    kinds = {numbering.names[code]: numbering.moves[code].kind for code in state.moves if state.to_act == seat}
    return {move: _WAYS[kind] for move, kind in kinds.items() if kind in _WAYS}


def slot_text(slot: str) -> Text:
    return msg_in("endriver", "leader") if slot == "leader" else msg_in("endriver", "slot {n}", n=slot)
