"""The messages for a sentence that has no reading, or two."""

from __future__ import annotations

import difflib
from collections.abc import Callable, Sequence

from rulekit.cardtext.help.nearest import Nearest
from rulekit.cardtext.parser.earley import Stumble
from rulekit.cardtext.parser.grammar import ANY_NUMBER, Production
from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.vocabulary.lexicon import Refusal, Word
from rulekit.cardtext.vocabulary.wordings import FixedWord
from rulekit.problems import Hint, Repair, joined

_IN_MESSAGE = 4
_IN_HINT = 12
_NAMES = 2
_VARIANTS = {"there", "often", "owner"}
"""A production with one of these only repeats another."""
_QUOTED_WORDS = 8
_ARTICLES = (
    'With "a" or "an", the player picks one. With "each", the step is done for every one.\n'
    'To share a number among several, write the step for one: "Up to 2 times, ... a ...".'
)
_WAY_OUT = '"rulekit cards GAME --phrases" lists every phrase. For a new one, give a rule a "reads".'


def no_reading(
    text: str, words: Sequence[Word], stumble: Stumble, nearest: Nearest, works: Callable[[str], bool]
) -> Refusal:
    index = stumble.index
    word = words[index] if index < len(words) else None
    # A written word that counts as two, such as "another", is quoted whole.
    at = index - bool(word and index and text[word.start - 1 : word.start + 1].isalpha())
    written = text[words[at].start : word.end][:40] if word else ""
    where = "at the start of a sentence"
    if at:
        before = " ".join(text[words[max(0, at - _QUOTED_WORDS)].start : words[at - 1].end].split())
        where = f'after "{"... " if at > _QUOTED_WORDS else ""}{before}"'
    expected = sorted((each for each in stumble.expected if not _is_variant(each[0])), key=_interest)
    expected = [each for each in expected if _is_plain(*each)] or expected
    literals = [part for made, n in expected if isinstance(part := made.parts[n], FixedWord)]
    few = list(dict.fromkeys("a number" if part is ANY_NUMBER else f'"{part.shown}"' for part in literals))
    few += ["a full stop"] * stumble.could_end
    if 0 < len(few) <= _IN_MESSAGE and at == index:
        listed = " or ".join(filter(None, [", ".join(few[:-1]), few[-1]]))
        message = f"{where} I expected {listed}" + (
            f', not "{written}"' if word else ", but the sentence ends"
        )
    else:
        message = f'{where} I cannot read "{written}"' if word else f"{where} the sentence ends too soon"
    names = [each for each in expected if each[0].phrase and each[0].phrase.role == "name" and not each[1]]
    dropped = set(names[_NAMES:])
    kept = (each for each in expected if each not in dropped)
    fitting = list(dict.fromkeys(_rest(*each) for each in kept))
    fitting += ["another name"] * (len(names) > _NAMES) + ["a full stop"] * stumble.could_end
    advice, later = nearest.advice(text, words, index)
    if not advice and nearest.lacks_article(words, stumble):
        message, advice = f'{where} a word such as "a" or "each" must come before "{written}"', [_ARTICLES]
    if not advice and word and (kind := nearest.wrong_kind(word, stumble)):
        advice = [kind]
    spelling = _spelling(word, written, literals) if word and nearest.is_misspelt(word) else ""
    # Advice keeps the meaning. A sentence that merely can be read may not.
    repaired = None if advice else nearest.repaired(text, words, index, literals, works)
    hints = [
        spelling,
        *advice,
        f'This can be read, if it is what you mean: "{repaired}"' if repaired else "",
        f"What fits here: {' | '.join(fitting)}" if 0 < len(fitting) <= _IN_HINT and not advice else "",
        *later,
        *nearest.phrases(words, index),
        _WAY_OUT,
    ]
    culprit = Word(word.key, words[at].start, word.end) if word else words[-1].end - 1
    return Refusal("unreadable-text", culprit, message, joined(*hints))


def _is_variant(production: Production) -> bool:
    return any(sort.name in _VARIANTS for sort in production.inner)


def _is_plain(production: Production, at: int) -> bool:
    """Newer words and rewordings would crowd a hint, unless the text has begun on them."""
    begun = any(isinstance(part, FixedWord) for part in production.parts[:at])
    reworded = production.reworded or (production.sort.after and production.sort.after.loose)
    return not reworded and (begun or not production.cost)


def _interest(expected: tuple[Production, int]) -> tuple[bool, bool, bool]:
    """First the rest of a phrase that has begun, then the game's phrases, then connectives, then names."""
    production, at = expected
    own = bool(production.phrase and production.phrase.rule)
    name = bool(production.phrase and production.phrase.role == "name")
    return not (at or production.sort.after), not own, name


def _rest(production: Production, at: int) -> str:
    shown: list[str] = []
    own = production.phrase and production.phrase.rule
    for part in production.parts[at:]:
        if isinstance(part, FixedWord) and part.optional:
            continue
        if isinstance(part, FixedWord) and part.glued and shown:
            shown[-1] += part.shown
        elif isinstance(part, FixedWord):
            shown.append("<number>" if part is ANY_NUMBER else part.shown)
        else:
            name = part.kind.replace("_", " ") or {"amount": "number", "quantity": "number"}.get(
                part.name, part.name
            )
            slot = f"<{name}>" if name == "number" or (part.kind and (own or part.after)) else "..."
            shown.append(f"{part.after.shown} {slot}" if part.after else slot)
    return " ".join(shown)


def _spelling(word: Word, written: str, literals: Sequence[FixedWord]) -> str:
    shown = {
        key: literal.shown for literal in reversed(literals) for key in sorted(literal.keys) if len(key) > 3
    }
    close = difflib.get_close_matches(word.key[:40], shown, n=1, cutoff=0.8)
    if not close:
        return ""
    spelling = close[0].capitalize() if written[:1].isupper() else close[0]
    return Hint(f'Did you mean "{shown[close[0]]}"?', Repair(written, spelling))


def two_readings(text: str, one: Node, other: Node) -> Refusal:
    one, other = _narrowed(one, other)
    lines = []
    for number, (node, rival) in enumerate([(one, other), (other, one)], 1):
        lines.append(f"{number}. {_bracketed(text, node)}")
        shared = {inner.phrase for inner in rival.walk()}
        own = [inner for inner in node.walk() if inner.phrase not in shared and inner.wording]
        for wording in dict.fromkeys(inner.wording for inner in own or [node] if inner.wording):
            lines.append(f'   by "{wording.text}" ({wording.text.place})')
    same = {node.phrase for node in one.walk()} == {node.phrase for node in other.walk()}
    lines.append(
        'Split it in two, such as "Choose ... . Then ... there."'
        if same
        else "Use another wording on the card, or change one of these phrases so that they differ."
    )
    written = " ".join(text[one.start : one.end].split())
    return Refusal("unclear-text", one, f'"{written}" can be read in two ways', "\n".join(lines))


def _narrowed(one: Node, other: Node) -> tuple[Node, Node]:
    """The smallest stretch of words that the two read differently."""
    if _outline(one) == _outline(other):
        for slot, inner in one.slots.items():
            if [_outline(node) for node in inner.walk()] != [_outline(node) for node in other[slot].walk()]:
                return _narrowed(inner, other[slot])
    return one, other


def _outline(node: Node) -> object:
    return node.phrase, [(slot, inner.start, inner.end) for slot, inner in node.slots.items()]


def _bracketed(text: str, node: Node) -> str:
    pieces, at = [], node.start
    for inner in node.slots.values():
        pieces += [text[at : inner.start], f"[{_bracketed(text, inner)}]"]
        at = inner.end
    return " ".join("".join([*pieces, text[at : node.end]]).split())


def is_no_rival(one: Node, other: Node) -> bool:
    """Whether they count the same things, and differ only in standard words. The first is then usual."""

    def chosen(tree: Node) -> list[tuple[str, int]]:
        found = []
        for node in tree.walk():
            topic = node.phrase.usage.template.partition(".")[0]
            if node.role == "name" or (
                node.phrase.rule and not topic and node.role in ("action", "change", "trigger")
            ):
                found.append((node.phrase.id, node.start))
            elif topic in ("holding", "counter", "total", "setting"):
                found.append((node.phrase.subject.partition("~")[2], node.start))
        return sorted(found)

    return chosen(one) == chosen(other)
