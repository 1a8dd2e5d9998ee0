"""What a text leaves to be understood: who picks, from where, and what each "it" is."""

from __future__ import annotations

from collections.abc import Iterator

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.choices import described
from rulekit.cardtext.meanings.nouns import heads
from rulekit.cardtext.vocabulary.phrase import TRUTH
from rulekit.cardtext.writing.things import is_named_copy
from rulekit.definition.files.tree import one_line

_PICKED = {
    "one": "{who} picks one",
    "random": "chance picks one",
    "every": "every one of them",
    "exactly": "{who} picks that many different ones, or all if there are fewer",
    "up_to": "{who} picks different ones, and may stop early",
    "any_number": "{who} picks different ones, and may stop early",
}
_TESTED = {"one": "any one will do", "every": "every one of them"}
PLAYER = "the player"


class Unsaid:
    def __init__(self, reading: m.Reading, in_full: bool, rules: bool) -> None:
        """`in_full` adds what a paraphrase would say itself. `rules` names each step's rule."""
        self._rules = rules
        self._book, self._quote, self._in_full = reading.book, reading.quote, in_full

    def everywhere(self, step: m.Meaning, actor: str = PLAYER) -> Iterator[str]:
        """Of a step and all the steps inside it."""
        match step:
            case m.Group(how="in_order" | "one"):
                if step.how == "one":
                    yield f"{self.chooser(step, actor)} picks which to do"
                inner = step.members
            case m.Attempt():
                if step.price:
                    yield f'the rest happens only if "{self._quote(step.tried)}" is done in full'
                inner = step.parts
            case m.Governed():
                inner = [step.effect, *filter(None, [getattr(step, "otherwise", None)])]
                for part in (part for part in step.parts if part not in inner):
                    yield from self.of(part, actor, picks=picks_in_heading(step))
                actor = self.actor(step) if isinstance(step, m.As) else actor
            case _:
                inner = []
                yield from self.of(step, actor, picks=not isinstance(step, m.Permit))
        for each in inner:
            yield from self.everywhere(each, actor)

    def actor(self, step: m.As) -> str:
        if isinstance(step.who, m.Particular) and step.who.how == "you":
            return PLAYER
        return "each of those players" if m.root(step.who).is_plural else "that player"

    def chooser(self, node: m.Select | m.Group, actor: str) -> str:
        return _player(node.chooser, actor)

    def of(self, node: m.Meaning, actor: str, picks: bool) -> Iterator[str]:
        """Of one phrase and those inside it. Without `picks` they only describe, as in a test."""
        yield from filter(None, [self._note(node, actor, picks), self._place(node, actor)])
        if isinstance(node, m.Select) and node.how == "one" and node.listed:
            inner = [part for each in node.listed for part in each.parts]
        else:
            inner = [] if isinstance(node, m.Select) and is_named_copy(node) else node.parts
        for part in (each for each in inner if each.end > each.start):
            tests = part in described(node) or (isinstance(node, m.Formula) and part is node.test)
            yield from self.of(part, actor, picks and not tests and part is not getattr(node, "things", None))

    def _note(self, node: m.Meaning, actor: str, picks: bool) -> str | None:
        quoted = f'"{self._quote(node)}"' if self._quote(node) else "this"
        match node:
            case m.Use(phrase=phrase) if phrase.rule:
                if node.role not in ("action", "change", "trigger", "would", "test"):
                    return phrase.rule.about and f"{quoted}: {one_line(phrase.rule.about)}"
                if self._rules and phrase.usage.template:
                    return "a standard phrase, made from what the game declares"
                return f"the rule {phrase.subject.partition('~')[0]}, at {phrase.rule.id.place}" * self._rules
            case m.Ref():
                return f"{quoted} means {self._meant(node)}"
            case m.Select():
                how = self._picked(node, actor) if picks else _TESTED.get(node.how)
                is_plain = node.how == "every" or not picks
                return f"{quoted}: {how}" if how and (self._in_full or not is_plain) else None
            case m.Amount(how="up_to") if picks:
                return f"{quoted}: {actor} picks the number, from {node.number}"
            case m.History():
                return f"{quoted} counts all that was done in this turn, by any card or action"
            case m.Pick(by_name=True):
                return "only a name is picked, wherever its copies are"
            case m.Formula(how="-"):
                return f"{quoted} is never below 0"
            case m.Formula(how="/") if node.words.role != "half_up":
                return f"{quoted} is rounded down"
            case m.Formula() if self._in_full:
                return self._formula(node)
        return None

    def _formula(self, node: m.Formula) -> str | None:
        match node:
            case m.Formula(how="if", test=m.Meaning() as test):
                return f"the number is {self._quote(node.first)} instead if {self._quote(test)}"
            case m.Formula(how="min"):
                return f"in all, at most {self._quote(node.second)}"
            case m.Formula(how="*", second=m.Amount(how="count") as times):
                return f"{self._quote(node.first)} for each {self._quote(times)}, all in one step"
        return None

    def _picked(self, node: m.Select, actor: str) -> str:
        who = self.chooser(node, actor)
        if is_named_copy(node):
            return "a copy of that card"
        if node.blind:
            return "chance picks, and nobody looks first"
        if (
            node.noun
            and node.how == "one"
            and all(isinstance(_inside(each), m.Copies) for each in heads(node.noun))
        ):
            return "" if len([*heads(node.noun)]) == 1 else _PICKED["one"].format(who=who)
        if node.how == "one" and (node.sure or getattr(node.noun, "test", "") in ("highest", "lowest")):
            return f"if there are several, {who} picks one"
        how = _PICKED["one" if getattr(node.count, "number", 0) == 1 and node.how == "exactly" else node.how]
        ending = " of these" * bool(node.listed and node.how == "one") + ", anew each time" * node.anew
        return how.format(who=who) + ending

    def _place(self, node: m.Meaning, actor: str) -> str | None:
        """Where a noun's things lie, if its words do not say."""
        if not isinstance(node, m.From) or any(each.role == "source" for each in node.words.walk()):
            return None
        quoted, terms = f'"{self._quote(node)}"', self._book.terms
        if isinstance(node.group, m.Ref) and node.group.start == node.group.end and not node.group.deed:
            return f"{quoted} is among {self._meant(node.group)}" if self._in_full else None
        if not node.zones or not (self._in_full or len(node.zones) > 1):
            return None
        *others, last = (str(zone.name or zone.id).replace("_", " ").lower() for zone in node.zones)
        names = " or ".join(filter(None, [", ".join(others), last]))
        whose = _player(node.whose, actor)
        return f'{quoted} is looked for in "{names}"' + f", which belongs to {whose}" * terms.is_owned(
            node.zones[0]
        )

    def _meant(self, ref: m.Ref) -> str:
        mention = ref.meant
        node, quoted = mention.source, f'"{self._quote(mention.source)}"'
        if node.role in ("trigger", "would"):
            return f"the {mention.kind.replace('_', ' ') or 'amount'} of {quoted}"
        if mention.sort == "amount":
            if isinstance(node, m.Use) and node.phrase.gives == TRUTH and node.numbers:
                return f'the "{self._quote(node.numbers[0])}" of {quoted}, or 0 if that was not done'
            return f"how much {quoted} really came to"
        if mention.finding:
            return f"what {quoted} found"
        meant = f"what {quoted} gave" if node.role == "action" else quoted
        if node.role == "noun":
            return f"each {quoted} in turn"
        return meant + ", without those that were taken" * (ref.how == "rest")


def picks_in_heading(step: m.Governed) -> bool:
    """Whether the words that govern it pick things, or only describe them."""
    return isinstance(step, m.As) or (isinstance(step, m.ForEach) and step.how in ("times", "repeat"))


def _player(who: m.Meaning | None, actor: str) -> str:
    return actor if not who else PLAYER if who.words.role in ("you", "your") else "that player"


def _inside(head: m.Meaning) -> m.Meaning | None:
    return head.noun if isinstance(head, m.From) else head
