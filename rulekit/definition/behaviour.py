"""Builds the phases, actions, rules, hooks and endings. Their code stays text."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, get_args

from rulekit.definition.draft import Draft
from rulekit.definition.files.includes import LIST_KEYS
from rulekit.definition.files.tree import Map, as_truth, derived, listed
from rulekit.definition.model import Action, Ending, Hook, Moment, Phase, Rule
from rulekit.problems import Text

MOMENTS: tuple[Moment, ...] = get_args(Moment)


def _keys(entry: Map) -> dict[str, Any]:
    """The entry's keys as the model's arguments."""
    return {
        "value" if key == "is" else str(key): listed(value) if key in LIST_KEYS else value
        for key, value in entry.items()
    }


def build_phases(draft: Draft) -> dict[str, Phase]:
    phases: dict[str, Phase] = {}
    for id, entry in draft.section("phases").items():
        keys = _keys(entry)
        if "may_pass" in keys and (truth := as_truth(keys["may_pass"])) is not None:
            keys["may_pass"] = derived("true", keys["may_pass"]) if truth else None
        phases[id] = Phase(id, **keys)
    return phases or {"play": Phase(Text("play", draft.tree.place))}


def build_actions(draft: Draft, phases: Mapping[str, Phase]) -> dict[str, Action]:
    actions: dict[str, Action] = {}
    for id, entry in draft.section("actions").items():
        during = listed(entry.get("during"))
        if not during and (len(phases) > 1 or "during" in entry):
            hint = f"It names the phase, or a list of them: {', '.join(phases)}."
            draft.reject("missing-key", id, id.place, f'the action "{id}" needs "during"', hint)
        known = tuple(dict.fromkeys(phase for phase in during if draft.knows(phase, "phase", phases)))
        # With a wrong phase the action is still kept, so that its code is checked.
        actions[id] = Action(id, **{**_keys(entry), "during": known or (next(iter(phases.values())).id,)})
    return actions


def build_rules(draft: Draft) -> dict[str, Rule]:
    for entry in draft.section("rules").values():
        if "heard_by" in entry and "says" not in entry:
            hint = 'It does not hide what the rule does: that goes by "seen_by".'
            message = 'without "says", there is nothing to hear'
            draft.problems.notice("no-effect", entry.key("heard_by").place, message, hint)
    return {
        id: Rule(id, **_keys(entry))
        for id, entry in draft.section("rules").items()
        if _has_one_body(draft, id, entry)
    }


def build_hooks(draft: Draft, entries: Mapping[Text, Map]) -> dict[str, Hook]:
    hooks: dict[str, Hook] = {}
    for id, entry in entries.items():
        moments = [moment for moment in MOMENTS if moment in entry]
        if len(moments) != 1:
            place = [key for key in entry if key in MOMENTS][-1].place if moments else id.place
            message = f'the hook "{id}" needs exactly one of "before", "instead", "adjust" and "after"'
            draft.reject("missing-key", id, place, message, "It names the rule that the hook changes.")
        elif not listed(entry[moments[0]]):
            draft.reject("missing-key", id, entry.at(moments[0]), f'the hook "{id}" names no rule')
        elif "do" not in entry and "is" not in entry:
            draft.reject("missing-key", id, id.place, f'the hook "{id}" needs "do" or "is"')
        elif _has_one_body(draft, id, entry):
            keys = _keys(entry)
            hooks[id] = Hook(id, moments[0], listed(keys.pop(moments[0])), **keys)
    return hooks


def _has_one_body(draft: Draft, id: Text, entry: Map) -> bool:
    if "do" in entry and "is" in entry:
        hint = '"is" gives one value. In "do", give it with "return".'
        draft.reject(
            "conflicting-keys",
            id,
            [key for key in entry if key in ("do", "is")][-1].place,
            f'"{id}" cannot have both "do" and "is"',
            hint,
        )
        return False
    return True


def build_endings(draft: Draft) -> dict[str, Ending]:
    return {id: Ending(id, **_keys(entry)) for id, entry in draft.section("endings").items()}
