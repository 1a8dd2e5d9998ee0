"""Finds the choices in a meaning, and the parts that only describe."""

from __future__ import annotations

from rulekit.cardtext.meanings import typed as m


def is_choice(node: m.Meaning) -> bool:
    return isinstance(node, m.Select) or m.is_up_to(node)


def described(node: m.Meaning) -> list[m.Meaning]:
    """Its parts that only say what something must be like."""
    if isinstance(node, m.History):
        return [node.about] if node.about else []
    if not isinstance(node, m.Use):
        return []
    names = node.phrase.takes if node.phrase.is_marked("ban") else node.phrase.usage.describes
    whose = [node.whose] if node.whose and node.role in ("change", "trigger", "would") else []
    return [*whose, *(each for name, each in node.arguments.items() if name in names and each.kind)]


def choices_in(node: m.Meaning) -> list[m.Meaning]:
    """The choices inside a phrase. A list such as "A or B" is one choice."""
    found = []
    tested = node.things if isinstance(node, m.Except) else node.test if isinstance(node, m.Formula) else None
    for part in (part for part in node.parts if part is not tested and part not in described(node)):
        if is_choice(part) or (part.role == "value" and m.asks(part)):
            found.append(part)
        if not (isinstance(part, m.Select) and part.listed):
            found += choices_in(part)
    return list(dict.fromkeys(found))


def is_fixed(node: m.Meaning) -> bool:
    """Whether it can be worked out at any point of its step."""
    return not any(is_choice(inner) or isinstance(inner, m.Ref) or m.asks(inner) for inner in node.walk())


def settled_first(node: m.Governed) -> list[m.Meaning]:
    """What the end of "A if ..." or "A for each ..." refers to in A."""
    if not node.trailing:
        return []
    effect = set(node.effect.walk())
    ends = (inner for part in node.parts if part is not node.effect for inner in part.walk())
    meant = (inner.meant.source for inner in ends if isinstance(inner, m.Ref))
    return [source for source in dict.fromkeys(meant) if source in effect]


def picked_for_repeats(node: m.Meaning) -> list[m.Meaning]:
    """In "A twice", the parts of A that hold a pick."""
    if not (isinstance(node, m.ForEach) and node.how == "times" and not node.counted):
        return []
    parts = node.effect.parts if isinstance(node.effect, m.Use) else []
    return [part for part in parts if any(map(is_picked, [part, *choices_in(part)]))]


def is_picked(node: m.Meaning) -> bool:
    return isinstance(node, m.Select) and node.how != "every"
