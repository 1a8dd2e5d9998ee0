"""The things that a reference might mean, and the message that says how to tell two of them apart."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook


@dataclass(eq=False)
class Candidate:
    mention: m.Mention
    clause: m.Meaning
    origin: str
    """`named`, `picked`, or `given` by an action, a loop or a trigger."""
    afresh: bool = False
    """Wins over every earlier candidate."""
    doubts: list[m.Meaning] = field(default_factory=list)
    """The finished steps inside which it may not have happened, or happened many times."""
    flaw: str = ""
    """Why it cannot be meant at all. Any hint follows a full stop.

    It is still a rival, so that an earlier one is not taken in silence.
    """
    unspoken: bool = False
    """A value of a trigger that the card's words leave out."""
    by_deed: bool = False
    """An amount that comes to mind only when its step is named, as in "taken this way"."""
    single: bool = False
    """A list of at most one, as in "1 piece", which is "it" as well as "them"."""
    minor: bool = False
    """It is meant only if nothing else fits, as the card of "+1 Card" is."""
    shown: bool = False
    """A group that lies before the player, so that a plain "a card" is one of it."""


class Rivals:
    def __init__(self, book: Phrasebook, quote: Callable[[m.Meaning], str]) -> None:
        self._book, self._quote = book, quote

    def describe(self, mention: m.Mention) -> str:
        quoted = f'"{self._quote(mention.source)}"'
        if not (mention.value and mention.source.role == "trigger"):
            return quoted
        return f"the {self._book.kind_name(mention.kind) if mention.kind else 'amount'} of {quoted}"

    def refusal(
        self, node: m.Ref, clause: m.Meaning, pair: Sequence[Candidate], fitting: Sequence[Candidate]
    ) -> Refusal:
        one, other = pair
        first, second = self.describe(one.mention), self.describe(other.mention)
        if first == second:
            first, second = f"the first {first}", "the second"
        message = f'"{self._quote(node)}" could mean {first} or {second}'
        picked = [candidate for candidate in fitting if candidate.origin == "picked"]
        lines = [
            f"For {name}, {way}."
            for name, meant, rival in ((first, one, other), (second, other, one))
            if (way := self._way(meant, rival, clause, picked == [meant]))
        ]
        last = "Or write a number." if node.how == "amount" else "Or name what you mean."
        return Refusal("unclear-text", node, message, "\n".join([*lines, last]))

    def _way(self, meant: Candidate, rival: Candidate, clause: m.Meaning, only_pick: bool) -> str | None:
        """A change to the card after which the reference means this one."""
        mention, written = meant.mention, self._quote(meant.mention.source)
        if meant.unspoken:
            return self._spoken(mention)
        if meant.origin == "named" or meant.flaw:
            return "write those words again"
        if only_pick and mention.sort == "one":
            return f'write "the chosen {self._book.kind_name(mention.kind)}"'
        later = mention.source.start > rival.mention.source.start
        if later and meant.origin == "picked" and not isinstance(meant.clause, m.Pick):
            return f'first write "choose {written}" as a step of its own, and then refer to that'
        if (
            rival.clause is clause
            or rival.clause is meant.clause
            or rival.clause.role == "trigger"
            or isinstance(rival.clause, m.Pick)
        ):
            return None
        return f'move the step with "{self._quote(rival.mention.source)}" to after this one'

    def _spoken(self, mention: m.Mention) -> str | None:
        for phrase in self._book.rules if mention.kind else ():
            wording = phrase.wordings[0]
            same = phrase.role == "trigger" and phrase.rule is mention.source.words.phrase.rule
            if same and mention.value in wording.slots:
                said = wording.text.replace(
                    f"{{{mention.value}}}", f"any {self._book.kind_name(mention.kind)}"
                )
                return f'write "{said}"'
        return None
