"""What one stage hands to the next, and what is left once a game is built."""

import dataclasses
import gc
import weakref

import pytest

import rulekit
from rulekit.compiler import analyse
from rulekit.definition.files.finder import gather
from rulekit.engine.machine import Machine
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.problems import Text

FLAWED = """
include: [standard/phrases]
kinds: {card: {starts_in: deck}}
zones: {deck: {holds: card, layout: pile, seen_by: nobody}}
variables: {gold: {start: 0, seen_by: everyone}}
cards:
  good: {text: Gain 2 gold.}
  bad: {text: Gain 2 glod.}
rules:
  gain: {takes: {count: number}, reads: "gain {count} gold", do: gold += count}
  rich: {is: gold > 3}
  lost: {is: glod + 1}
  unread: {do: if gold}
actions: {wait: {when: not rich}}
"""


def test_an_analysis_gives_every_problem_and_all_that_could_be_understood(small_folder):
    analysis = analyse(gather(small_folder(FLAWED), []))
    assert [problem.place.line for problem in analysis.failure.problems] == [9, 13, 14]
    assert list(analysis.expansion.readings) == ["good"]
    gives = {id: analysis.vocabulary.verbs[id].core.gives for id in ("rich", "lost")}
    assert gives == {"rich": t.TRUTH, "lost": t.UNKNOWN}


def test_the_typed_form_has_names_resolved_and_conversions_written_out(small_folder):
    rule = "rules: {test: {takes: {limit: number}, is: count of deck > limit}}"
    zones = "cards: {ace: {}}\nzones: {deck: {holds: card, seen_by: nobody}}\nactions: {wait: {}}"
    analysis = analyse(gather(small_folder(rule, zones), []))
    (leave,) = analysis.vocabulary.verbs["test"].core.steps
    count, limit = leave.value.operands
    (cards,) = count.operands
    assert (leave.value.type, count.type, cards.type) == (t.TRUTH, t.NUMBER, t.ListOf(t.Thing("card")))
    assert (cards.operator, cards.operands[0].fixed) == ("contents", analysis.typed.shape.zones["deck"])
    assert isinstance(limit, ir.Local)


def test_code_from_outside_leaves_nothing_behind(world):
    rules = world(more="rules: {double: {gives: number, do: return limit * 2}}")
    program, machine = rules.program, Machine(rules.program, rules.opening(), 0)

    def sizes():
        return len(program.functions), len(program.lines), len(program.functions[0].__globals__)

    before, fragment = sizes(), rules.compiled.value(Text.loose("double + count of deck", "typed"))
    assert fragment(machine) == 12
    function = weakref.ref(fragment.function)
    del fragment
    gc.collect()
    assert (sizes(), function()) == (before, None)
    with pytest.raises(dataclasses.FrozenInstanceError):
        program.steps = ()


@pytest.mark.parametrize(("code", "file"), [("1 / total", "typed"), ("broken", "game.yaml")])
def test_code_from_outside_fails_at_its_own_line_or_at_the_rules(world, code, file):
    rules = world(more="rules: {broken: {gives: number, do: return 1 / total}}")
    with pytest.raises(rulekit.RuleError, match="divides by zero") as raised:
        rules.compiled.value(Text.loose(code, "typed"))(Machine(rules.program, rules.opening(), 0))
    assert raised.value.problem.place.source.name.endswith(file)


def test_a_zone_is_read_after_what_stands_beside_it(trail):
    deal = "rules: {deal: {gives: number, do: 'move three to discard\n\n  return 1'}}"
    assert trail("trail += discard[deal].rank\ntrail += count of first(discard, deal)", deal) == [3, 1]
