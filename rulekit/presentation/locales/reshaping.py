"""Reshapes a text's tree of phrases for translation: it spells out what English leaves to word order."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from rulekit.cardtext.meanings.typed import Reading, root
from rulekit.cardtext.phrases.phrase_tree import Node, implied, joined
from rulekit.cardtext.vocabulary.constructions import CONSTRUCTIONS
from rulekit.cardtext.vocabulary.leeway import WHOSE
from rulekit.cardtext.vocabulary.phrase import Phrase

ADDED: Mapping[str, tuple[str, ...]] = {
    "sentence": ("effect",),
    "sequel": ("first", "second"),
    "goal_has": ("field", "value"),
    "would": ("deed",),
    "ban": ("deed",),
    "let": ("who", "effect"),
    "doer": ("who", "deed"),
    "haver": ("who", "deed"),
    "on_behalf": ("who", "deed"),
    "owner": ("who", "thing"),
    "own": (),
    "that_player": (),
    "all_those": ("kind",),
    "this_card": (),
    "the_one": ("noun",),
    "on_the_same": ("effect", "count"),
    "one_mode": ("effect",),
    "for_every": ("noun", "effect"),
}
"""The connectives that only a translation has, with their slots. docs/translating.md describes them."""

_HEADS = ("among", "noun")
_STEPS = ("first", "second", "fact", "effect")
_SUBJECTS = ("subject", "let")
_PERSONS = ("who", WHOSE)


class Reshaper:
    def __init__(self, reading: Reading) -> None:
        self._reading, self._book = reading, reading.book
        self._yours = self._book.lexicon.you | self._book.leeway.words("own")
        self._meanings = {(each.start, each.end): each for each in reading.walk() if each.kind}

    def sentences(self, can_say: Callable[[Node], bool]) -> Iterator[Node]:
        """A mere reminder is left out unless `can_say` it."""
        after_another = False
        for sentence in filter(None, (_pruned(each, can_say) for each in self._reading.sentences)):
            yield self._reshaped(_as_yours(sentence) if after_another else sentence, False)
            after_another = _ends_with_another(sentence)

    def part(self, node: Node, offered: bool) -> Node:
        """Some of the text, as a prompt quotes it. If it is `offered`, the player may decline it."""
        if offered and _is_anothers(node):
            node = joined("let", node.start, **node.slots)
        if offered and node.role == "branch" and node["tried"].role == "may" and "not_done" not in node.slots:
            node = joined("price", node.start, price=node["tried"]["effect"], effect=node["done"])
        steps = (
            each["effect"] for whole in self._reading.sentences for each in whole.walk() if _is_anothers(each)
        )
        return self._reshaped(node, any(step.start <= node.start < step.end for step in steps))

    def _reshaped(self, node: Node, theirs: bool, outer: Node | None = None, slot: str = "") -> Node:
        """`theirs` is whether another player does this step."""
        node = self._filled_in(_rearranged(node), theirs)
        slots = {
            name: self._reshaped(
                inner,
                _is_anothers(node) if node.role in _SUBJECTS and name == "effect" else theirs,
                node,
                name,
            )
            for name, inner in node.slots.items()
        }
        node = node if slots == node.slots else replace(node, slots=slots)
        if node.role == "a" and outer and _only_describes(outer, slot):
            return joined("any", node.start, kind=node["noun"])
        if node.role == "or":
            mixed = any(member.role == "and" for member in node.members())
            marked = joined("or_else" if mixed else "or", node.start, **slots)
            return (
                joined("either", node.start, effect=marked)
                if outer and outer.role in ("and", "then")
                else marked
            )
        is_person = slot in _PERSONS and outer is not None
        if node.role == "they" and is_person and theirs and outer and outer.role not in _SUBJECTS:
            return implied("own", node.start)
        if node.role == "your":
            return implied("you" if theirs else "own", node.start)
        return self._named(node, is_person)

    def _filled_in(self, node: Node, theirs: bool) -> Node:
        """With a slot for each thing that its words only imply."""
        phrase, slots = node.phrase, dict(node.slots)
        if not node.wanted and (meant := self._meanings.get((node.start, node.end))):
            node = replace(node, wanted=meant.kind)
        if phrase.is_marked("refers") and "other" not in slots:
            slots["other"] = replace(implied("it", node.end), wanted=phrase.takes["other"].base)
        article = self._book.connectives.get("one")
        if phrase.whole and phrase.whole.number and article and node.own & article.wordings[0].keys:
            slots.setdefault(phrase.whole.number, implied("one", node.start))
        if theirs and phrase.rule and node.own & self._yours:
            slots.setdefault(WHOSE, implied("you", node.start))
        return node if slots == node.slots else replace(node, slots=slots)

    def _named(self, node: Node, is_person: bool) -> Node:
        """A pronoun becomes the noun that it stands for, where that is known."""
        terms, role = self._book.terms, node.role
        if role == "this_one" and self._reading.component.is_card:
            return implied("this_card", node.start)
        if role not in ("it", "they", "them"):
            return node
        meant = self._meanings.get((node.start, node.end))
        count = root(meant).words.slots.get("count") if meant else None
        several = meant.is_plural and not (count and count.number == 1) if meant else role == "them"
        id = terms.players.kind if is_person else node.wanted
        if id == terms.players.kind and not several:
            return implied("that_player", node.start)
        if id == terms.players.kind or terms.is_held(id) or terms.board_of(id):
            kind = Node(Phrase(f"kinds.{id}", "kind"), node.start, node.end)
            return joined("all_those" if several else "that", node.start, kind=kind)
        return node


def is_reminder(phrase: Phrase) -> bool:
    """It changes nothing, so its wordings need not mean the same."""
    return phrase.role == "fact" and not phrase.usage.sets


def _pruned(node: Node, can_say: Callable[[Node], bool]) -> Node | None:
    if is_reminder(node.phrase):
        return node if can_say(node) else None
    steps = {name: _pruned(node[name], can_say) for name in _STEPS if name in node.slots}
    kept = {name: step for name, step in steps.items() if step}
    if len(kept) < len(steps):
        return next(iter(kept.values()), None)
    return node if all(step is node[name] for name, step in kept.items()) else node.with_slots(**kept)


def _rearranged(node: Node) -> Node:
    role, slots = node.role, node.slots
    if node.phrase.id in ("of_them", "of_those"):  # Their "them" is in their own words.
        return replace(node, slots={name: inner for name, inner in slots.items() if name != "noun"})
    if role == "may" and _is_anothers(node["effect"]):  # It is not the other player who decides.
        return replace(node, slots={"effect": joined("let", node.start, **node["effect"].slots)})
    if sentences := _sentences(node):
        return joined("sequel", node.start, first=sentences[0], second=sentences[1])
    if role == "lasts":
        return joined("during", node.start, span=node["span"], effect=node["change"])
    if "span" in slots and role not in ("during", "span_last"):
        waiting = replace(node, slots={name: inner for name, inner in slots.items() if name != "span"})
        is_dated = node["trigger"].role == "moment" and not node["span"].wording
        return waiting if is_dated else joined("during", node.start, span=node["span"], effect=waiting)
    if role in ("one_of", "both") and node["second"].role == role:
        return joined("listed", node.start, **slots)
    if role in ("and", "then") and _ends_with_another(node["first"]):
        return replace(node, slots={**slots, "second": _as_yours(node["second"])})
    if role == "modes" and node["count"].number == 1:
        return joined("one_mode", node.start, effect=node["effect"])
    if role in ("twice", "times") and (rule := node["effect"].phrase.rule) and rule.twice == "same":
        count = slots.get("count", Node(Phrase("digits", "digits"), node.end, node.end, number=2))
        return joined("on_the_same", node.start, effect=node["effect"], count=count)
    if role in ("per", "for_each") and node["noun"].role == "batch":
        return joined("for_every", node.start, **slots)
    if role == "definite" and (node["noun"].role == "done_to" or node["noun"].phrase.is_marked("ranks")):
        return joined("the_one", node.start, **slots)
    if role == "qualified":
        return _qualified(node["effect"], node["more"]) or node
    return _with_adjectives_sunk(node)


def _sentences(node: Node) -> tuple[Node, Node] | None:
    """A prompt may quote a step together with the later sentence that was joined to it."""
    role, slots = node.role, dict(node.slots)
    if role == "branch":
        arm = "not_done" if "not_done" in slots else "done"
        later = joined(f"if_{arm}", node.start, effect=slots.pop(arm))
        return replace(node, slots=slots) if "done" in slots else node["tried"], later
    if role == "amount_instead" and "effect" in slots:
        return slots.pop("effect"), replace(node, slots=slots)
    if "other" not in slots or role not in ("if", "if_bare", "on_face", "only_if", "unless"):
        return None
    other = slots.pop("other")
    if role == "unless":
        return node["effect"], joined("instead", node.start, condition=node["condition"], effect=other)
    return replace(node, slots=slots), joined("otherwise", node.start, effect=other)


def _qualified(node: Node, more: Node) -> Node | None:
    """Words that come after a whole step go back beside their noun."""
    if "noun" in node.slots:
        narrowed = replace(more, slots={"among": node["noun"], **more.slots}, wording=None)
        return replace(node, slots={**node.slots, "noun": narrowed}, wording=None)
    for name, inner in node.slots.items():
        if found := _qualified(inner, more):
            return replace(node, slots={**node.slots, name: found})
    return None


def _with_adjectives_sunk(node: Node) -> Node:
    """ "Red (cards in your hand)" becomes "(red cards) in your hand", so that "red" stays beside its noun."""
    head = _head(node)
    if not head or node[head].start <= node.start:
        return node
    inner = _with_adjectives_sunk(node[head])
    inner_head = _head(inner)
    if not inner_head or inner[inner_head].end >= inner.end:
        return node
    sunk = replace(
        node, slots={**node.slots, head: inner[inner_head]}, end=inner[inner_head].end, wording=None
    )
    return replace(inner, slots={**inner.slots, inner_head: sunk}, start=node.start)


def _head(node: Node) -> str:
    """The slot of the noun that this narrows."""
    construction = CONSTRUCTIONS.get(node.phrase.id)
    narrows = (
        construction.sort == "noun" and construction.means != "among" if construction else node.role == "noun"
    )
    return next((name for name in _HEADS if narrows and name in node.slots), "")


def _only_describes(outer: Node, slot: str) -> bool:
    """Whether what is in this slot is to be matched, and not picked."""
    if outer.role in ("is", "is_not"):
        return slot == "other"
    if outer.phrase.id == "except":
        return slot == "thing"
    phrase = outer.phrase
    return outer.role in ("trigger", "would") or phrase.is_marked("ban") or slot in phrase.usage.describes


def _is_anothers(node: Node) -> bool:
    return node.role in _SUBJECTS and node["who"].role != "you"


def _ends_with_another(node: Node) -> bool:
    if node.role == "subject":
        return _is_anothers(node)
    last = node.slots.get("second") or node.slots.get("effect")
    return last is not None and _ends_with_another(last)


def _as_yours(node: Node) -> Node:
    """Where a language leaves out the subject, a step would seem to be by whoever did the one before."""
    if node.role == "subject":
        return node
    first = next((name for name in ("first", "effect") if name in node.slots), "")
    if first and node.role != "may":
        return replace(node, slots={**node.slots, first: _as_yours(node[first])})
    has_own = node.wording and node.wording.parts[0] in node.slots
    if node.role in ("may", "choose", "price") or (node.role == "action" and not has_own):
        return joined("subject", node.start, who=implied("you", node.start), effect=node)
    return node
