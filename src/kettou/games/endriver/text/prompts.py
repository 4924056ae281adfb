"""The pending decision in words: what is asked, and what each move means."""

from kettou.core.contract.game import Prompt
from kettou.core.engine.state import SEATS, Json
from kettou.core.text import Text, msg, msg_in
from kettou.core.view import player_name
from kettou.games.endriver.effects.ops import EffectChoice, targeted
from kettou.games.endriver.language.glossary import TERMS
from kettou.games.endriver.model import moves
from kettou.games.endriver.model.state import EndRiverState
from kettou.games.endriver.rules.turn import TurnChoice

_REQUESTS = {
    "boost": msg("choose a unit to strengthen"),
    "weaken": msg("choose a unit to weaken"),
    "promote": msg("choose a unit to promote"),
    "demote": msg("choose a unit to lose a promotion"),
    "purge": msg("choose a unit to strip of promotions, boosts and equipment"),
    "destroy": msg("choose an enemy unit to send to standby"),
    "sacrifice": msg("choose one of your units to send to standby"),
    "snipe": msg("choose an enemy card to snipe"),
    "scout": msg("choose a hidden enemy unit to turn face up"),
    "heal": msg("choose a unit to bring back from your standby"),
    "equip": msg("choose a unit to equip"),
}
_WORDS = {
    moves.PASS: msg_in("endriver", "Pass"),
    moves.YES: msg("Play round three"),
    moves.NO: msg("End the match"),
}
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
    details: Json = {}
    if isinstance(decision, EffectChoice):
        unit = state.unit_of(decision.source)
        slot = None if unit is None else moves.slot_name(state.side(unit.seat).slot_of(unit))
        details = {"card": decision.source.card.id, "slot": slot, "verb": decision.op.verb}
    if viewer != state.to_act:
        return Prompt(_waiting(state, viewer), details=details)
    labels = {state.pack.move_names[code]: _label(state, code) for code in state.moves}
    return Prompt(question(state), labels, details)


def question(state: EndRiverState) -> Text:
    decision = state.decision
    if isinstance(decision, EffectChoice):
        return msg("{card}: {request}.", card=decision.source.card.name, request=_REQUESTS[decision.op.verb])
    if not isinstance(decision, TurnChoice):
        return msg("The match is decided. Play round three anyway?")
    if state.moves == [moves.PASS]:
        return msg("You have nothing left to play this round.")
    if state.side(1 - decision.seat).passed:
        return msg("Your opponent has passed. Play on alone, or pass to score the round.")
    return msg("Your turn: place a card, use a skill or pass.")


def _waiting(state: EndRiverState, viewer: int) -> Text:
    player = player_name(SEATS[state.to_act], viewer)
    if isinstance(state.decision, EffectChoice):
        return msg("{player} is choosing for {card}.", player=player, card=state.decision.source.card.name)
    if isinstance(state.decision, TurnChoice):
        return msg("{player} is taking a turn.", player=player)
    return msg("{player} is deciding whether to play round three.", player=player)


def _label(state: EndRiverState, code: int) -> Text:
    move, side = state.cards.numbering.moves[code], state.side(state.to_act)
    if code in _WORDS:
        return _WORDS[code]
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
