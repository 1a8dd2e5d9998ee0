"""Writes the code of the derived rules that some card uses, and of all that those need."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

from rulekit.cardtext.code.statement_run import Output, binary, count
from rulekit.cardtext.derived.templates import OWN, Instance
from rulekit.cardtext.derived.wider_book import WiderBook
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.definition.behaviour import MOMENTS
from rulekit.definition.files.tree import as_truth, listed
from rulekit.definition.model import DeclaredVariable, Definition
from rulekit.language.syntax import nodes as s
from rulekit.language.syntax.parser import CodeParser
from rulekit.problems import Problems, Text

_BUILT_IN = frozenset({"me", "active", "everyone", "empty", "result", "turn", s.PICKED})


def link(book: Phrasebook, effects: Sequence[s.Block], output: Output, problems: Problems) -> None:
    """A rule brings along its hooks, and a variable those that keep it."""
    assert isinstance(book, WiderBook)
    code = (*effects, *(each.body for each in output.hooks), *(each.body for each in output.rules))
    wanted = {node.name for block in code for node in s.walk(block) if isinstance(node, s.Call)}
    wanted.update(hook.target for hook in output.hooks)
    known, parser = book.instances, CodeParser(problems)
    needed = [each for each in known if each.id in wanted]
    for instance in needed:
        more = (
            [each for each in known if each.id == instance.hooked]
            if instance.backer
            else [*instance.needs.values()]
        )
        hooks = (each for each in known if each.section == "hooks" and instance in each.needs.values())
        more += (
            hook
            for hook in hooks
            if instance.is_kept_by_hooks or any(instance.id in hook.targets(each) for each in MOMENTS)
        )
        needed += [each for each in dict.fromkeys(more) if each not in needed]
    for instance in sorted(needed, key=lambda each: each.id):
        _Writer(instance, parser).write(output)
    _promote_tables(book.definition, output)


def _promote_tables(definition: Definition, output: Output) -> None:
    """A table's number that some text changes becomes a rule, for its hook to adjust."""
    for target in dict.fromkeys(hook.target for hook in output.hooks):
        if target.endswith(s.TABLE):
            at, value = target.place, definition.tables[Text(target.removesuffix(s.TABLE), target.place)]
            assert isinstance(value, Text)
            body = (s.Return(at, s.Constant(at, int(value))),)
            output.rules.append(s.RuleCode(str(target), at, {}, body, Text("number", at)))


class _Writer:
    def __init__(self, instance: Instance, parser: CodeParser) -> None:
        self._instance, self._parser, self._at = instance, parser, instance.name.place
        self._topic, self._entry = instance.topic, instance.entry
        hooked = instance.needs.values() if instance.section == "hooks" else ()
        self._takes = {name for each in (instance, *hooked) for name in each.entry.get("takes", ())}

    def write(self, output: Output) -> None:
        instance, entry, at = self._instance, self._entry, self._at
        if instance.section == "variables":
            type, resets = instance.type(entry["type"]), entry.get("resets") == "turn"
            secret = as_truth(str(entry.get("secret", "no")))
            seen: Any = "nobody" if secret else "everyone"
            output.variables.append(DeclaredVariable(Text(instance.id, at), seen, type, resets=resets))
        elif instance.section == "hooks":
            moment = next(each for each in MOMENTS if each in entry)
            when = tuple(self._made(self._parser.value(text)) for text in listed(entry.get("when", ())))
            for target in instance.targets(moment):
                output.hooks.append(s.HookCode(instance.id, at, moment, Text(target, at), self._body(), when))
        else:
            rule, body = instance.rule, self._backed() if instance.backer else self._body()
            output.rules.append(
                s.RuleCode(
                    instance.id, at, {str(name): type for name, type in rule.takes.items()}, body, rule.gives
                )
            )

    def _body(self) -> s.Block:
        entry, said = self._entry, tuple[s.Stmt, ...]()
        if "says" in entry:
            blanks = tuple((str(name), s.Name(self._at, name)) for name in ("me", *entry.get("takes", ())))
            said = (s.Say(self._at, self._instance.id, entry["says"], blanks),)
        if "is" in entry:
            return (s.Return(self._at, self._made(self._parser.value(entry["is"]))),)
        return (*said, *(self._made(self._parser.code(entry["do"]) or ()) if "do" in entry else ()))

    def _backed(self) -> s.Block:
        """Runs the game's rule, and gives its result as the sort of value that the template gives."""
        assert self._instance.backer
        at, (rule, names), own = self._at, self._instance.backer, self._instance.rule
        call = s.Call(at, str(rule.id), tuple(s.Name(at, names[name]) for name in rule.takes))
        amount = next((s.Name(at, name) for name, type in own.takes.items() if type == "number"), None)
        whole = s.Constant(at, True) if own.gives == "truth" else amount or s.Constant(at, 1)
        if not own.gives or not rule.gives:
            return (s.Do(at, call), *([s.Return(at, whole)] if own.gives else []))
        result: s.Expr = call
        if own.gives == "number" and rule.gives.startswith("list "):
            result = count(call)
        elif own.gives in ("number", "truth") and own.gives != rule.gives:
            worked = binary(call, ">", 0) if rule.gives == "number" else call
            result = s.Conditional(at, whole, worked, s.Constant(at, False if own.gives == "truth" else 0))
        return (s.Return(at, result),)

    def _made(self, tree: Any) -> Any:
        """With the placeholders filled in, and no name left that could be taken for one of the game's."""
        if isinstance(tree, tuple):
            parts = [self._made(each) for each in tree]
            spread = isinstance(next(iter(tree), None), s.Stmt)
            return tuple(
                each for part in parts for each in (part if spread and type(part) is tuple else [part])
            )
        if not isinstance(tree, s.Expr | s.Stmt):
            return tree
        node = replace(tree, **{each.name: self._made(getattr(tree, each.name)) for each in fields(tree)})
        topic, needs = self._topic, self._instance.needs
        match node:
            case s.Name(id=name) | s.Call(name=name) if name in topic.code:
                return topic.code[name](node.at, *getattr(node, "arguments", ()))
            case s.Name(id=name) if name in needs:
                return replace(node, id=needs[name].id)
            case s.Call(name=name) if name in needs:
                return replace(node, name=needs[name].id)
        return node if topic.sort == OWN else self._kept_apart(node)

    def _kept_apart(self, node: Any) -> Any:
        ids = self._topic.ids
        match node:
            case s.Call():
                return replace(node, builtin=True)
            case s.Name(id=name):
                return replace(node, id=self._local(name))
            case s.Dot(name=name):
                return replace(node, name=ids.get(name, name))
            case s.Every(kind=kind) | s.IsA(kind=kind):
                return replace(node, kind=ids.get(kind, kind))
            case s.For(items=s.ListLiteral(items=zones)) if node.name == "pile":
                # A list cannot hold zones, so the loop is written out.
                yes, name = s.Constant(node.at, True), self._local(node.name)
                return tuple(s.If(node.at, yes, (s.Let(node.at, name, each), *node.body)) for each in zones)
            case s.Let() | s.For() | s.Each() | s.Quantified():
                return replace(node, name=self._local(node.name))
        return node

    def _local(self, name: str) -> str:
        return name if name in self._takes or name in _BUILT_IN else f"{name}~"
