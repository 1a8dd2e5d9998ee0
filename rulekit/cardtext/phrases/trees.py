"""Makes a tree of phrases of what the parser found, within the limit on depth."""

from __future__ import annotations

from collections.abc import Sequence

from rulekit.cardtext.parser.derivation import Derivation
from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.vocabulary.lexicon import Refusal, Word
from rulekit.problems import limits

SHORTER = "Split it into shorter sentences, or give the card an effect in code."


def tree_of(derivation: Derivation, words: Sequence[Word], wanted: str, depth: int = 0) -> Node:
    production, first = derivation.production, words[derivation.first]
    if depth > limits.SENTENCE_DEPTH:
        raise Refusal("too-large", first, "this sentence has too many phrases one inside another", SHORTER)
    phrase = production.phrase
    assert phrase
    slots = {
        name: tree_of(inner, words, sort.kind, depth + 1)
        for name, inner, sort in zip(production.slots, derivation.inner, production.inner, strict=True)
    }
    number = int(first.key) if phrase.role == "digits" else 0
    return Node(
        phrase,
        first.start,
        words[derivation.last - 1].end,
        slots,
        production.wording,
        wanted,
        number,
        first.key,
        frozenset(
            words[at].key
            for at in range(derivation.first, derivation.last)
            if not any(each.first <= at < each.last for each in derivation.inner)
        ),
    )


def check_depth(node: Node, depth: int = 0) -> None:
    if depth > limits.SENTENCE_DEPTH:
        raise Refusal("too-large", node, "too many sentences depend on one another here", SHORTER)
    for inner in node.slots.values():
        check_depth(inner, depth + 1)
