"""Settles which steps another player does: those of "Each opponent discards a card, then draws one"."""

from __future__ import annotations

from collections.abc import Sequence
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
        theirs = joined("subject", node.start, who=implied("they", node.start), effect=node["effect"])
        return joined(_SEQUELS[node.role], node.start, effect=theirs)
    if node.role != "subject":
        return node
    if node["who"].role == "you" and node.own & book.leeway.words("together"):
        hint = 'Write "You ... . They ... ."'
        raise Refusal("unclear-text", node["who"], "it is unclear who is meant besides you", hint)
    steps, joins = flattened(node["effect"])
    cut = next((at for at in range(1, len(steps)) if _is_anothers(steps[at], steps, book)), 0)
    if not cut:
        return node
    theirs = replace(node, slots={**node.slots, "effect": nested(steps[:cut], joins)}, end=steps[cut - 1].end)
    return nested([theirs, *steps[cut:]], joins[cut - 1 :])


def _is_anothers(step: Node, steps: Sequence[Node], book: Phrasebook) -> bool:
    if step.role == "subject" or step.key in book.lexicon.you:
        return True
    acts = any(each.role == "action" and each.start == step.start for each in step.walk())
    inflected = book.leeway.is_inflected
    return acts and inflected(steps[0].key) and not inflected(step.key)
