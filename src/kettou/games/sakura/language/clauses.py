"""Compiles a card's effect into one of its faces. Each clause says when it applies, and becomes a line of text."""

from collections.abc import Iterable

from kettou.core.errors import invalid, unknown
from kettou.core.language.syntax import Headed, Node, Phrase, Sequence, items
from kettou.core.language.vocabulary import number
from kettou.core.text import Text, msg, sentence
from kettou.games.sakura.language.glossary import TERMS
from kettou.games.sakura.language.phrases import LANGUAGE
from kettou.games.sakura.language.steps import (
    StepReader,
    conditional,
    labelled,
    phrase_of,
    read_conditions,
    read_modifiers,
    with_their_elses,
)
from kettou.games.sakura.model.cards import ACTION, ATTACK, ENHANCEMENT, KINDS, Exemption, Face
from kettou.games.sakura.model.strikes import Bonus, Scope
from kettou.games.sakura.rules.attack import AFTER_ATTACK, INSTEAD_OF_DAMAGE, CardAttack
from kettou.games.sakura.rules.crystals import life_falls_to
from kettou.games.sakura.rules.enhancement import ANOTHER_DISCARDED, ON_DEPLOY, ON_DISCARD, Deploy

_TIMINGS = {AFTER_ATTACK: ATTACK, ON_DEPLOY: ENHANCEMENT, ON_DISCARD: ENHANCEMENT}
_HEADINGS = {
    ATTACK: ["after", "instead of damage", "requires", "resurgence"],
    ENHANCEMENT: ["on deploy", "ongoing", "on discard", "even when used", "requires", "resurgence"],
}
_WHEN_ANOTHER_GOES = "when another enhancement is discarded"


def names_a_side(clauses: list[Node], sides: Iterable[str]) -> bool:
    return any(isinstance(clause, Headed) and str(clause.head) in sides for clause in clauses)


def for_side(clauses: list[Node], side: str, sides: Iterable[str]) -> list[Node]:
    """The clauses of one face: those that name no side, and what follows `closed:` or `open:` for this one."""
    kept: list[Node] = []
    for clause in clauses:
        if not (isinstance(clause, Headed) and str(clause.head) in sides):
            kept.append(clause)
        elif str(clause.head) == side:
            kept.append(clause.body)
    return kept


class FaceWriter:
    def __init__(self, face: Face, kind: int, reader: StepReader) -> None:
        self.face = face
        self.kind = kind
        self.reader = reader

    def write(self, clauses: list[Node]) -> None:
        if self.kind != ACTION:
            self.face.on_play.append(CardAttack() if self.kind == ATTACK else Deploy())
        for first, *otherwise in with_their_elses(clauses):
            if all(isinstance(each, Phrase) and str(each) in LANGUAGE.keywords for each in items(first)):
                lines = [self._keyword(str(each)) for each in items(first)]
            elif otherwise:
                lines = [self._on_play(Sequence((first, *otherwise)))]
            else:
                lines = [self._clause(first)]
            self.face.lines += map(sentence, lines)

    def _keyword(self, word: str) -> Text:
        self.face.keywords.add(word)
        return LANGUAGE.keywords[word]

    def _clause(self, clause: Node) -> Text:
        head, body = (clause.head, clause.body) if isinstance(clause, Headed) else (Phrase(("",)), clause)
        heading = str(head)
        if heading in _TIMINGS:
            self._only_on(_TIMINGS[heading], head)
            return labelled(TERMS[heading], self._trigger(heading, body))
        if heading in LANGUAGE.triggers:
            return labelled(LANGUAGE.triggers[heading], self._trigger(heading, body))
        if heading == "requires":
            return self._requirement(body)
        if heading in ("resurgence", "resurgence at once"):
            if not self.reader.is_special:
                raise head.fault(msg("only a special has this"))
            return labelled(TERMS[heading], self._resurgence(body) if heading == "resurgence" else self._event(body))
        if heading in ("ongoing", "even when used"):
            self._only_on(ENHANCEMENT, head)
            if heading == "ongoing":
                return labelled(TERMS["ongoing"], self._ongoing(body, []))
            return labelled(msg("{ongoing}, or used", ongoing=TERMS["ongoing"]), self._exemption(body, [], True))
        return self._of_the_attack(clause) if self.kind == ATTACK else self._on_play(clause)

    def _only_on(self, kind: int, head: Phrase) -> None:
        if self.kind != kind:
            raise head.fault(msg("only a card of the type {kind} has this", kind=TERMS[KINDS[kind]]))

    def _on_play(self, clause: Node) -> Text:
        if self.kind != ACTION:
            if isinstance(clause, Headed) and not clause.head.conditions():
                raise invalid(unknown(msg("heading"), str(clause.head), _HEADINGS[self.kind]))
            self.reader.steps(clause)  # a mistyped phrase is the likelier fault
            raise invalid(msg('say when this happens, as in "{heading}: …"', heading=_HEADINGS[self.kind][0]))
        steps = self.reader.steps(clause)
        self.face.on_play += steps.value
        return steps.text

    def _trigger(self, name: str, body: Node) -> Text:
        steps = self.reader.steps(body)
        self.face.triggers.setdefault(name, []).extend(steps.value)
        return steps.text

    def _requirement(self, body: Node) -> Text:
        wanted = read_conditions(_bare_conditions(body))
        self.face.requires += wanted.value
        self.face.requirement = wanted.text
        return msg("playable only if {condition}", condition=wanted.text)

    def _resurgence(self, body: Node) -> Text:
        wanted = read_conditions(_bare_conditions(body))
        self.face.resurges_if += wanted.value
        return wanted.text

    def _event(self, body: Node) -> Text:
        event = phrase_of(body)
        if event.words[:-1] == ("life", "falls", "to") and (life := number(event.words[-1])) is not None:
            self.face.resurges_on.add(life_falls_to(life))
            return msg("when your life falls to {n} or less", n=life)
        if str(event) not in LANGUAGE.events:
            raise invalid(unknown(msg("event"), str(event), [*LANGUAGE.events, life_falls_to(3)]))
        self.face.resurges_on.add(str(event))
        return LANGUAGE.events[str(event)]

    def _of_the_attack(self, clause: Node) -> Text:
        """A change to the card's own attack, or to what its damage does, perhaps on a condition."""
        parts, body = _split_condition(clause)
        if isinstance(body, Headed) and str(body.head) == INSTEAD_OF_DAMAGE:
            if INSTEAD_OF_DAMAGE in self.face.triggers:
                raise body.head.fault(msg("a card may have this only once"))
            self.face.replaces_damage_if = read_conditions(parts).value
            text: Text = msg("instead of dealing damage, {effect}", effect=self._trigger(INSTEAD_OF_DAMAGE, body.body))
        elif any(not isinstance(each, Phrase) or LANGUAGE.steps.find(each) for each in items(body)):
            return self._on_play(clause)
        else:
            changes = read_modifiers(body)
            self.face.own_bonuses.append(Bonus(read_conditions(parts).value, Scope(), changes.value))
            text = msg("this gets {changes}", changes=changes.text) if parts else changes.text
        return conditional(parts, text) if parts else text

    def _ongoing(self, clause: Node, outer: list[Phrase]) -> Text:
        parts, body = _split_condition(clause)
        if parts:
            return conditional(parts, self._ongoing(body, outer + parts))
        if not isinstance(body, Headed):
            return self._exemption(body, outer, False)
        if str(body.head) == _WHEN_ANOTHER_GOES and not outer:
            effect = self._trigger(ANOTHER_DISCARDED, body.body)
            return msg("when another enhancement of yours runs out, {effect}", effect=effect)
        if body.head.words[0] == "next":
            raise body.head.fault(msg("an ongoing effect changes every attack, not the next"))
        scope, changes = self.reader.scopes.read(body.head), read_modifiers(body.body)
        self.face.ongoing_bonuses.append(Bonus(read_conditions(outer).value, scope.value, changes.value))
        return msg("{attacks} get {changes}", attacks=scope.text, changes=changes.text)

    def _exemption(self, body: Node, parts: list[Phrase], even_when_used: bool) -> Text:
        name = str(phrase_of(body))
        if name not in LANGUAGE.exemptions:
            raise invalid(unknown(msg("ongoing effect"), name, [*LANGUAGE.exemptions, "your attacks: …"]))
        self.face.exemptions.append(Exemption(read_conditions(parts).value, name, even_when_used))
        return LANGUAGE.exemptions[name]


def _split_condition(clause: Node) -> tuple[list[Phrase], Node]:
    if isinstance(clause, Headed) and (parts := clause.head.conditions()):
        return parts, clause.body
    return [], clause


def _bare_conditions(body: Node) -> list[Phrase]:
    """From `a and b`, with or without an `if` before it."""
    words = phrase_of(body).words
    return Phrase(words if words[0] == "if" and len(words) > 1 else ("if", *words)).conditions()
