"""Reads a card's effect lines: into an op that acts once, or an ability that lasts. Each clause is one sentence."""

from functools import lru_cache

from kettou.core.engine.ops import AnyCondition, AnyOp
from kettou.core.errors import invalid
from kettou.core.language.parser import parse_effect
from kettou.core.language.syntax import Headed, Node, Phrase, Sequence, items
from kettou.core.language.vocabulary import Meaning
from kettou.core.text import Joined, Text, msg, msg_in, sentence
from kettou.games.endriver.effects.ops import Steps
from kettou.games.endriver.language.phrases import ACTIONS, AURAS, CONDITIONS, MOMENTS, for_kind
from kettou.games.endriver.model.abilities import Ability, Aura


@lru_cache(maxsize=1024)
def read_action(line: str, kind: int) -> Meaning[AnyOp]:
    """An active skill, or what a resource does."""
    clauses = [_action(clause, kind) for clause in parse_effect(line)]
    return Meaning(in_order([clause.value for clause in clauses]), _sentences([clause.text for clause in clauses]))


@lru_cache(maxsize=1024)
def read_ability(line: str, kind: int) -> Meaning[Ability]:
    """A leader skill, or the effect of a card that stays on the table."""
    auras: list[Aura] = []
    ops: dict[int, list[AnyOp]] = {}
    texts: list[Text] = []
    for clause in parse_effect(line):
        if isinstance(clause, Headed) and not clause.head.conditions():
            moment, action = for_kind(MOMENTS, kind).read(clause.head), _action(clause.body, kind)
            ops.setdefault(moment.value, []).append(action.value)
            texts.append(msg("{when}, {effect}", when=moment.text, effect=action.text))
        else:
            lasting = _auras(clause, kind, [])
            auras += lasting.value
            texts.append(lasting.text)
    return Meaning(Ability(auras, {moment: in_order(steps) for moment, steps in ops.items()}), _sentences(texts))


def in_order(ops: list[AnyOp]) -> AnyOp:
    return ops[0] if len(ops) == 1 else Steps(ops, [])


def _action(node: Node, kind: int) -> Meaning[AnyOp]:
    if isinstance(node, Phrase):
        return for_kind(ACTIONS, kind).read(node)
    if isinstance(node, Headed):
        test, body = _conditions(node.head, kind), _action(node.body, kind)
        return Meaning(Steps([body.value], test.value), msg("if {test}, {effect}", test=test.text, effect=body.text))
    steps = [_action(step, kind) for step in _steps(node)]
    *before, last = (step.text for step in steps)
    text = last
    if before:
        earlier = Joined(before, msg_in("between steps", ", "))
        text = msg_in("endriver", "{steps}, then {last}", steps=earlier, last=last)
    return Meaning(in_order([step.value for step in steps]), text)


def _auras(node: Node, kind: int, conditions: list[AnyCondition], already_named: bool = False) -> Meaning[list[Aura]]:
    if isinstance(node, Phrase):
        if node.words[0] not in {pattern.split()[0] for pattern in AURAS.builders} and _is_action(node, kind):
            raise node.fault(msg('this acts once, so say when, as in "on arrival:"'))
        read = for_kind(AURAS, kind, already_named).read(node)
        return Meaning([Aura(read.value.gives, read.value.group, read.value.amount, conditions)], read.text)
    if isinstance(node, Headed):
        test = _conditions(node.head, kind)
        body = _auras(node.body, kind, conditions + test.value, _names_itself(node.head))
        return Meaning(body.value, msg("if {test}, {effect}", test=test.text, effect=body.text))
    parts = []
    for step in _steps(node):
        parts.append(_auras(step, kind, conditions, already_named))
        already_named = _names_itself(step)
    text = Joined([part.text for part in parts], msg_in("endriver", ", and "))
    return Meaning([aura for part in parts for aura in part.value], text)


def _names_itself(node: Node) -> bool:
    return isinstance(node, Phrase) and "self" in node.words


def _is_action(phrase: Phrase, kind: int) -> bool:
    return for_kind(ACTIONS, kind).find(phrase) is not None


def _conditions(head: Phrase, kind: int) -> Meaning[list[AnyCondition]]:
    if not head.conditions():
        raise head.fault(msg('only a condition, which begins with "if", can stand before this colon'))
    tests = [for_kind(CONDITIONS, kind).read(part) for part in head.conditions()]
    return Meaning([test.value for test in tests], Joined([test.text for test in tests], msg_in("endriver", " and ")))


def _steps(node: Node) -> list[Node]:
    if not isinstance(node, Sequence):
        raise invalid(msg('End River has no move for choosing between effects, so "or" cannot be used'))
    if not items(node):
        raise invalid(msg("there is nothing between these brackets"))
    return items(node)


def _sentences(clauses: list[Text]) -> Text:
    if not clauses:
        raise invalid(msg("says nothing; write an effect, or leave the field out"))
    text = sentence(clauses[0])
    for clause in clauses[1:]:
        text = msg_in("two sentences", "{first} {second}", first=text, second=sentence(clause))
    return text
