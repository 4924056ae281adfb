# Compiled by mypyc.
"""What a seat could work out for itself: which of its moves are barred and why, and whether a pass loses."""

from contextlib import suppress

from kettou.core.engine.rng import seeded
from kettou.core.engine.state import NOBODY, Json
from kettou.core.errors import InvalidInput
from kettou.core.text import Text, msg
from kettou.games.endriver.knowledge.sample import possible_units, sample
from kettou.games.endriver.model.cards import UNIT
from kettou.games.endriver.model.moments import PASSED, ROUND_ENDED, TURNED_UP
from kettou.games.endriver.model.moves import LEAD_HIDDEN
from kettou.games.endriver.model.state import EndRiverState
from kettou.games.endriver.rules.auras import influences
from kettou.games.endriver.rules.limits import skill_card
from kettou.games.endriver.rules.power import power_of, score
from kettou.games.endriver.rules.triggers import announce
from kettou.games.endriver.rules.turn import TurnChoice
from kettou.games.endriver.text.prompts import short_labels
from kettou.games.endriver.text.refusals import why_not_now


def aids(state: EndRiverState, seat: int, language: str) -> Json:
    legal = state.moves if state.to_act == seat and isinstance(state.decision, TurnChoice) else []
    doubtful = [move for move in _conceivable(state, seat) if move not in legal]
    reasons = {state.pack.move_names[move]: why_not_now(state, seat, move) for move in doubtful}
    warning = _pass_warning(state, seat)
    return {
        "barred": {move: reason.render(language) for move, reason in reasons.items() if reason},
        "pass_warning": warning and warning.render(language),
        "short_labels": {move: label.render(language) for move, label in short_labels(state, seat).items()},
    }


def _conceivable(state: EndRiverState, seat: int) -> list[int]:
    """Each way of putting down each card in the hand, and the use of each active skill."""
    side = state.side(seat)
    ways = [card.first_move + way for card in side.hand for way in range(LEAD_HIDDEN + 1 if card.kind == UNIT else 1)]
    return ways + [state.cards.numbering.use + side.slot_of(unit) for unit in side.units if skill_card(unit).cost]


def _pass_warning(state: EndRiverState, seat: int) -> Text | None:
    if not isinstance(state.decision, TurnChoice) or state.to_act != seat or state.decided_for() != NOBODY:
        return None
    if state.winner_after([*state.scores, (seat, 1 - seat)]) != 1 - seat:
        return None  # the match goes on even if this round is lost
    if state.cards.demands.moments & (ROUND_ENDED | TURNED_UP):
        return None  # the totals may change yet, by cards that the seat cannot see
    world = _after_passing(state, seat)
    mine, theirs = score(world, seat, influences(world)), _least_score(world, 1 - seat)
    if mine == theirs and state.cards.demands.bends_rules:
        return None  # a card may win the tie
    totals = (mine, theirs) if seat == 0 else (theirs, mine)
    if state.winner_after([*state.scores, totals]) != 1 - seat:
        return None
    if any(unit.hidden for unit in world.side(1 - seat).units):
        return msg("Passing now loses the match: you have {mine} against at least {theirs}.", mine=mine, theirs=theirs)
    return msg("Passing now loses the match: you have {mine} against {theirs}.", mine=mine, theirs=theirs)


def _after_passing(state: EndRiverState, seat: int) -> EndRiverState:
    """A sample, so that no secret can colour the warning, in which the pass has set off its effects."""
    world = sample(state, seat, seeded(0))
    world.drop_frames()
    world.decision = None
    world.side(seat).passed = True
    announce(world, PASSED, seat)
    with suppress(InvalidInput):  # an effect that never ends is reported when it is played, not when it is looked at
        _run_with_first_answers(world)
    return world


def _run_with_first_answers(world: EndRiverState) -> None:
    while world.depth:
        world.run_next()
        if (choice := world.decision) is not None:
            world.decision = None
            choice.answer(world, world.moves[0])


def _least_score(world: EndRiverState, seat: int) -> int:
    """The side's total if each hidden unit is the weakest that it could be."""
    side, at_work = world.side(seat), influences(world)
    total = 0
    for unit in side.units:
        powers = []
        for card in possible_units(world, side) if unit.hidden else [unit.card]:
            unit.card = card
            powers.append(power_of(world, unit, at_work))
        total += min(powers)
    return total
