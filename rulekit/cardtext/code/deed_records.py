"""Writes the hook that remembers who has done a deed this turn, for all the cards that count it."""

from __future__ import annotations

from rulekit.cardtext.code.statement_run import CardDraft, Flow, binary, count
from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.deeds import thing_of
from rulekit.cardtext.vocabulary.phrase import NUMBER, Phrase
from rulekit.definition.model import DeclaredVariable
from rulekit.language.syntax import nodes as s
from rulekit.problems import Place, Text


def did_something(result: s.Expr, is_number: bool) -> s.Expr:
    """Any other value is its own condition: true, not nothing, or not empty."""
    return binary(result, ">", 0) if is_number else result


def only_if_done(flow: Flow, event: Phrase, at: Place) -> None:
    if event.gives and event.rule and event.rule.do:
        flow.guard(did_something(s.Name(at, "result"), event.gives == NUMBER))


def how_much(event: Phrase, at: Place) -> s.Expr | None:
    """In a hook after it."""
    if event.gives == NUMBER:
        return s.Name(at, "result")
    if event.gives and event.gives.shape != "one":
        return count(s.Name(at, "result"))
    return next((s.Name(at, name) for name, type in event.takes.items() if type == NUMBER), None)


def recorded(node: m.History, card: CardDraft) -> tuple[s.Expr, s.Expr | None]:
    """A list with the doer of each unit, and if it matters a second one with what it was done to."""
    event, at, players = node.event, card.at(node), card.book.terms.players
    thing = thing_of(event, node.about.kind, card.book) if node.about else None
    id = f"{event.subject}~{thing or ('amounts' if node.deed.what else 'times')}"
    doers, things = s.Name(at, f"{id}~by"), s.Name(at, f"{id}~to") if thing else None
    if any(each.id == doers.id for each in card.output.variables):
        return doers, things
    flow, types = Flow(card), {doers.id: players.kind}
    only_if_done(flow, event, at)
    if thing and things:
        type, value = event.takes.get(thing) or event.gives, s.Name(at, thing)
        assert type
        flow.increase(things, value if type.shape == "one" else flow.loop(value))
        types[things.id] = type.base
    elif node.deed.what and (amount := how_much(event, at)):
        flow.repeat(amount)
    flow.increase(doers, players.you(at))
    for name, kind in types.items():
        card.output.variables.append(
            DeclaredVariable(Text(name, at), "nobody", Text(f"list of {kind}", at), resets=True)
        )
    for target in event.targets:
        card.output.hooks.append(s.HookCode(id, at, "after", Text(target, at), flow.block(), order=-1))
    return doers, things
