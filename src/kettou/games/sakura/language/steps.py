"""Compiles the parts of an effect that happen in order, with their conditions, options and wording."""

from collections.abc import Mapping

from kettou.core.engine.ops import AnyCondition, AnyOp
from kettou.core.errors import invalid, unknown
from kettou.core.language.syntax import Alternatives, Headed, Node, Phrase, Sequence, items
from kettou.core.language.vocabulary import Meaning, Vocabulary
from kettou.core.text import Capitalized, Joined, Text, msg, msg_in
from kettou.games.sakura.effects import ops
from kettou.games.sakura.language import blanks
from kettou.games.sakura.language.glossary import TERMS
from kettou.games.sakura.language.phrases import LANGUAGE, NAMED_CONDITIONS
from kettou.games.sakura.language.registry import Branching
from kettou.games.sakura.model.moves import MAX_OPTIONS
from kettou.games.sakura.model.strikes import Bonus, Modifier, Scope

Steps = Meaning[list[AnyOp]]


def labelled(label: Text, value: Text) -> Text:
    return msg_in("label", "{label}: {value}", label=label, value=value)


def all_of(texts: list[Text]) -> Text:
    return Joined(texts, msg_in("all of", " and "))


def read_conditions(parts: list[Phrase]) -> Meaning[list[AnyCondition]]:
    meanings = [LANGUAGE.conditions.read(part) for part in parts]
    return Meaning([each.value for each in meanings], all_of([each.text for each in meanings]))


def conditional(parts: list[Phrase], then: Text) -> Text:
    if len(parts) == 1 and str(parts[0]) in NAMED_CONDITIONS:
        return msg("{term} — {effect}", term=Capitalized(TERMS[str(parts[0])]), effect=then)
    return msg_in("sakura", "if {condition}, {effect}", condition=read_conditions(parts).text, effect=then)


def read_modifiers(node: Node) -> Meaning[list[Modifier]]:
    meanings = [LANGUAGE.modifiers.read(phrase_of(item)) for item in items(node)]
    return Meaning([each.value for each in meanings], all_of([each.text for each in meanings]))


def phrase_of(node: Node) -> Phrase:
    if not isinstance(node, Phrase):
        raise invalid(msg('a colon or an "or" cannot stand here'))
    return node


def with_their_elses(nodes: list[Node]) -> list[list[Node]]:
    """Each node by itself, but an `else` together with the `if` before it."""
    groups: list[list[Node]] = []
    for node in nodes:
        if isinstance(node, Headed) and node.head.words == ("else",):
            before = groups[-1][-1] if groups else None
            if not (isinstance(before, Headed) and before.head.conditions()):
                raise node.head.fault(msg('an "if" must come just before it'))
            groups[-1].append(node)
        else:
            groups.append([node])
    return groups


class StepReader:
    def __init__(self, goddesses: Mapping[str, Text], is_special: bool) -> None:
        self.goddesses = goddesses
        self.is_special = is_special
        self.scopes = self._scopes()

    def steps(self, node: Node) -> Steps:
        in_order: list[AnyOp] = []
        text: Text | None = None
        open_ended = False  # what followed a condition or an option in the same sentence would seem part of it
        for first, *otherwise in with_their_elses(items(node)):
            step = self._if_else(first, otherwise[0]) if otherwise else self._step(first)
            in_order.append(step.value)
            if text is None:
                text = step.text
            elif open_ended or not isinstance(first, Phrase):
                text = _two_sentences(text, step.text)
            else:
                text = msg_in("sakura", "{first}, then {second}", first=text, second=step.text)
            open_ended = not isinstance(first, Phrase)
        if text is None:
            raise invalid(msg("the brackets are empty"))
        return Meaning(in_order, text)

    def _step(self, node: Node) -> Meaning[AnyOp]:
        if isinstance(node, Headed):
            return self._headed(node.head, node.body)
        if isinstance(node, Alternatives):
            return self._options(node)
        phrase = phrase_of(node)
        step = LANGUAGE.steps.read(Phrase(tuple("a" if word == "an" else word for word in phrase.words)))
        if self.is_special and isinstance(step.value, ops.SendThisCard):
            raise phrase.fault(msg("a special can only be used or unused"))
        return step

    def _headed(self, head: Phrase, body: Node) -> Meaning[AnyOp]:
        if parts := head.conditions():
            then = self.steps(body)
            return Meaning(ops.If(read_conditions(parts).value, then.value), conditional(parts, then.text))
        if str(head) in LANGUAGE.branchings:
            return self._branches(head, LANGUAGE.branchings[str(head)], body)
        match head.words:
            case ("for", "each", *pile) if (size := blanks.quantity(" ".join(pile))) and size.unit is blanks.card_count:
                steps = self.steps(body)
                text = msg("for each card now in {pile}, {effect}", pile=size.text, effect=steps.text)
                return Meaning(ops.Repeat(size.value, steps.value), text)
            case ("in", "either", "order"):
                return self._either_order(head, body)
            case ("reacted", "attack"):
                changes = read_modifiers(body)
                text = msg("the attack that this reacts to gets {changes}", changes=changes.text)
                return Meaning(ops.ModifyReacted(changes.value), text)
            case ("next", "attack", *_):
                scope, changes = self.scopes.read(head), read_modifiers(body)
                text = msg("{attack} gets {changes}", attack=scope.text, changes=changes.text)
                return Meaning(ops.ModifyNextAttack(Bonus([], scope.value, changes.value)), text)
        heads = ["if …", "else", "for each covered", "in either order", "reacted attack", "next attack"]
        raise invalid(unknown(msg("heading"), str(head), [*heads, *LANGUAGE.branchings]))

    def _if_else(self, first: Node, second: Node) -> Meaning[AnyOp]:
        assert isinstance(second, Headed)
        step, otherwise = self._step(first), self.steps(second.body)
        assert isinstance(step.value, ops.If)
        step.value.otherwise = otherwise.value
        return Meaning(step.value, _two_sentences(step.text, msg("otherwise, {effect}", effect=otherwise.text)))

    def _options(self, node: Alternatives) -> Meaning[AnyOp]:
        if len(node.options) > MAX_OPTIONS:
            raise invalid(msg("a choice may have at most {n} options", n=MAX_OPTIONS))
        options = [self.steps(option) for option in node.options]
        labels = [option.text for option in options]
        text = msg("choose one: {options}", options=Joined(labels, msg_in("options", "; or ")))
        return Meaning(ops.Options([option.value for option in options], labels), text)

    def _either_order(self, head: Phrase, body: Node) -> Meaning[AnyOp]:
        if len(items(body)) != 2:
            raise head.fault(msg("exactly two steps must follow"))
        first, second = items(body)
        orders = [self.steps(Sequence(pair)) for pair in ((first, second), (second, first))]
        text = msg(
            "in either order: {first}; and {second}", first=self.steps(first).text, second=self.steps(second).text
        )
        return Meaning(ops.Options([order.value for order in orders], [order.text for order in orders]), text)

    def _branches(self, head: Phrase, branching: Branching, body: Node) -> Meaning[AnyOp]:
        given = {str(node.head): node.body for node in items(body) if isinstance(node, Headed)}
        if given.keys() != branching.values.keys() or len(given) != len(items(body)):
            expected = "; ".join(f"{value}: …" for value in branching.values)
            raise head.fault(msg("({branches}) must follow", branches=expected))
        branches = {value: self.steps(given[value]) for value in branching.values}
        text = branching.text
        for value, branch in branches.items():
            text = _two_sentences(text, labelled(branching.values[value], branch.text))
        return Meaning(branching.build([branch.value for branch in branches.values()]), text)

    def _scopes(self) -> Vocabulary[Meaning[Scope]]:
        """Which attacks a bonus is for."""
        blanks = {"goddess": lambda word: word if word in self.goddesses else None}
        scopes: Vocabulary[Meaning[Scope]] = Vocabulary(msg("set of attacks"), blanks)

        def add(phrase: str, text: Text, yours: bool = True, theirs: bool = False) -> None:
            def build(goddess: str = "", most: int | None = None) -> Meaning[Scope]:
                scope, wording = Scope(yours, theirs), text
                scope.cards_after_first = phrase.endswith("after the first")
                scope.except_goddess = goddess
                if goddess:
                    wording = msg("{attacks} not of {goddess}", attacks=wording, goddess=self.goddesses[goddess])
                if most is not None:
                    scope.max_aura_damage = most
                    wording = msg("{attacks} with at most {n} aura damage", attacks=wording, n=most)
                return Meaning(scope, wording)

            scopes.phrase(phrase)(build)
            scopes.phrase(f"{phrase} not of {{goddess}}")(build)
            if phrase == "next attack":
                scopes.phrase(f"{phrase} with aura damage <= {{number}}")(lambda most: build("", most))
                scopes.phrase(f"{phrase} not of {{goddess}} with aura damage <= {{number}}")(build)

        add("next attack", msg("this turn, your next attack"))
        add("your attacks", msg("your attacks"))
        add("their attacks", msg("their attacks"), yours=False, theirs=True)
        add("attack cards after the first", msg("both players' attack cards after a turn's first"), theirs=True)
        return scopes


def _two_sentences(first: Text, second: Text) -> Text:
    return msg_in("sakura", "{first}. {second}", first=first, second=Capitalized(second))
