"""The pending decision in words: its question, and a label for each move."""

from kettou.core.contract.game import Prompt
from kettou.core.engine.state import SEATS, SPECTATOR, Json
from kettou.core.text import Capitalized, Text, msg, msg_in
from kettou.games.sakura.language.glossary import TERMS
from kettou.games.sakura.model import moves
from kettou.games.sakura.model.state import Question, SakuraState
from kettou.games.sakura.rules.damage import DamageChoice
from kettou.games.sakura.rules.draft import goddess_in, picks_each, specials_chosen


def prompt(state: SakuraState, viewer: int) -> Prompt:
    question = state.decision
    assert isinstance(question, Question)
    details: Json = {"aura": question.aura, "life": question.life} if isinstance(question, DamageChoice) else {}
    if viewer != question.seat:
        return Prompt(_waiting(question, viewer), details=details)
    details |= _still_to_choose(state, question)
    names = state.pack.move_names
    labels = {names[move]: question.label(state, move) or _label(state, question, move) for move in state.moves}
    return Prompt(question.text(state), labels, details)


def _still_to_choose(state: SakuraState, question: Question) -> Json:
    player = state.player(question.seat)
    if question.kind == "pick":
        return {"left": picks_each(state) - len(player.goddesses)}
    if question.kind == "take":
        specials = specials_chosen(player)
        normals = len(player.chosen) - specials
        return {"normals": state.rules.normals - normals, "specials": state.rules.specials - specials}
    return {}


def _waiting(question: Question, viewer: int) -> Text:
    who = msg("Player {seat}", seat=SEATS[question.seat]) if viewer >= SPECTATOR else msg("Your opponent")
    match question.kind:
        case "pick" | "snake pick":
            return msg("{player} is picking a goddess.", player=who)
        case "ban":
            return msg("{player} is banning a goddess.", player=who)
        case "take":
            return msg("{player} is building a deck.", player=who)
        case "mulligan":
            return msg("{player} is choosing cards to redraw.", player=who)
        case "main" | "reshuffle":
            return msg("{player} is taking their turn.", player=who)
        case "reaction":
            return msg("{player} may react.", player=who)
        case "damage":
            return msg("{player} is choosing where to take the damage.", player=who)
    return msg("{player} is deciding.", player=who)


def _label(state: SakuraState, question: Question, move: int) -> Text:
    if move < len(moves.BASIC_ACTIONS):
        return Capitalized(TERMS[moves.BASIC_ACTIONS[move]])
    if move == moves.END:
        return msg("End the turn")
    if not state.cards.names_card(move):
        goddess = goddess_in(state, move)
        if move == goddess.ban_move:
            return msg("Ban {goddess}", goddess=goddess.name)
        return msg("Pick {goddess}", goddess=goddess.name)
    card, verb = state.card_in(move, question.seat), moves.verb_of(move)
    name = state.face_of(card).name
    match verb:
        case moves.PLAY:
            return msg_in("sakura", "Play {card}", card=name)
        case moves.PLAY_THEIRS:
            return msg("Play their {card}", card=name)
        case moves.CHOOSE:
            return msg_in("sakura", "Choose {card}", card=name)
        case moves.CHOOSE_THEIRS:
            return msg("Choose their {card}", card=name)
        case moves.TAKE:
            return msg("Take {card}", card=card.name)
        case moves.REVEAL:
            return msg_in("sakura", "Reveal {card}", card=name)
    return Capitalized(msg("{action}, covering {card}", action=TERMS[moves.BASIC_ACTIONS[verb]], card=name))
