"""Settles which steps another player does: those of "Each opponent discards a card, then draws one"."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import replace

from rulekit.cardtext.phrases.phrase_tree import Node, implied, joined
from rulekit.cardtext.phrases.reach import flattened, nested
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook

_SEQUELS = {"those_who": "if_done", "those_who_dont": "if_not_done"}


def with_subjects_cut(node: Node, book: Phrasebook) -> Node:
    """The grammar gives a subject all the steps after it. Those that are not its own go back out."""
    slots = {name: with_subjects_cut(inner, book) for name, inner in node.slots.items()}
    node = node if slots == node.slots else replace(node, slots=slots)
    if node.role in _SEQUELS:
        theirs = joined("subject", node.start, who=_they(node.start, book), effect=node["effect"])
        return joined(_SEQUELS[node.role], node.start, effect=theirs)
    if node.role in ("and", "then", "comma") and book.is_wider and _has_a_subject(node["first"], book):
        steps, joins = flattened(node)  # The game's own "{player} draws", and then "discards".
        others = (at for at in range(1, len(steps)) if _is_anothers(steps[at], steps[0].own, book))
        if (cut := next(others, len(steps))) > 1:
            who, effect = _they(steps[1].start, book), nested(steps[1:cut], joins[1:])
            theirs = joined("subject", effect.start, who=who, effect=effect)
            return nested([steps[0], theirs, *steps[cut:]], [joins[0], *joins[cut - 1 :]])
    if node.role != "subject":
        return node
    if node["who"].role == "you" and node.own & book.leeway.words("together"):
        hint = 'Write "You ... . They ... ."'
        raise Refusal("unclear-text", node["who"], "it is unclear who is meant besides you", hint)
    may = node["effect"] if node["effect"].role == "may" and node["who"].role != "you" else None
    steps, joins = flattened((may or node)["effect"])
    cut = next((at for at in range(1, len(steps)) if _is_anothers(steps[at], {steps[0].key}, book)), 0)
    if not cut or (may and (steps[cut].key not in book.lexicon.you or "or" in joins)):
        return node
    own, end = nested(steps[:cut], joins), steps[cut - 1].end
    own = replace(may, slots={"effect": own}, end=end) if may else own
    theirs = replace(node, slots={**node.slots, "effect": own}, end=end)
    return nested([theirs, *steps[cut:]], joins[cut - 1 :])


def _they(at: int, book: Phrasebook) -> Node:
    return replace(implied("they", at), wanted=book.terms.players.kind)


def _has_a_subject(step: Node, book: Phrasebook) -> bool:
    first = next(iter(step.slots.values()), None)
    is_player = first and first.start == step.start and first.wanted == book.terms.players.kind
    return bool(is_player) and step.role == "action" and step.key not in book.lexicon.you


def _is_anothers(step: Node, opening: Set[str], book: Phrasebook) -> bool:
    """`opening` has the first step's verb."""
    if step.role == "subject" or step.key in book.lexicon.you or _has_a_subject(step, book):
        return True
    acts = any(each.role == "action" and each.start == step.start for each in step.walk())
    inflected = book.leeway.is_inflected
    return acts and any(map(inflected, opening & book.verbs)) and not inflected(step.key)
