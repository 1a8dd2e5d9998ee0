"""Builds the players, the options and the dice."""

from __future__ import annotations

import re

from rulekit.definition.draft import Draft
from rulekit.definition.files.tree import Map, as_number, as_truth
from rulekit.definition.model import Die, Option, Players
from rulekit.problems import Text, did_you_mean, limits

_SPAN = re.compile(r"\d+ *(\.\.+|-|to) *\d+")


def build_players(draft: Draft) -> Players:
    written = draft.tree.get("players")
    if isinstance(written, int):
        return Players(written, written, written)
    if written is None:
        return Players(1, limits.PLAYERS, 1)
    least, most = written["min"], written["max"]
    default = written.get("default", least)
    if least > most:
        draft.problems.add("wrong-value", written.at("max"), f'"max" is less than "min", which is {least}')
        return Players(most, least, most)
    if not least <= default <= most:
        message = f'"default" should be from {least} to {most}'
        draft.problems.add("wrong-value", written.at("default"), message)
        default = least
    return Players(least, most, default)


def build_options(draft: Draft) -> dict[str, Option]:
    built = {id: _option(draft, id, entry) for id, entry in draft.section("options").items()}
    return {id: option for id, option in built.items() if option}


def _option(draft: Draft, id: Text, entry: Map) -> Option | None:
    default, about = entry.get("default"), entry.get("about")
    bounds = [key for key in ("min", "max") if key in entry]
    forms = 'An option has "values", or "min" and "max", or just a "default" of true or false.'
    if "values" in entry and not bounds:
        values = tuple(entry["values"])
        if default is None or default in values:
            numbers = [number for value in values if (number := as_number(value)) is not None]
            choices: tuple[str | int, ...] = (
                (*numbers,) if len(numbers) == len(values) else (*map(str, values),)
            )
            return Option(id, choices[0 if default is None else values.index(default)], choices, about=about)
        message = f'"{default}" is not among the values'
        draft.reject("unknown-name", id, default.place, message, did_you_mean(default, values))
    elif len(bounds) == 2 and "values" not in entry:
        least, most = entry["min"], entry["max"]
        number = least if default is None else as_number(default)
        if least > most:
            draft.reject("wrong-value", id, entry.at("max"), f'"max" is less than "min", which is {least}')
        elif number is None or not least <= number <= most:
            message = f'"default" should be a number from {least} to {most}'
            draft.reject("wrong-value", id, entry.at("default"), message)
        else:
            return Option(id, number, min=least, max=most, about=about)
    elif not bounds and default is not None and (truth := as_truth(default)) is not None:
        return Option(id, truth, about=about)
    else:
        draft.reject("missing-key", id, id.place, f'I cannot tell what the option "{id}" can be', forms)
    return None


def build_dice(draft: Draft) -> dict[str, Die]:
    dice: dict[str, Die] = {}
    for id, entry in draft.section("dice").items():
        counts, faces = entry.get("counts", {}), []
        shown, first = set(entry["faces"]), entry["faces"][0]
        if first.place == entry["faces"].place or _SPAN.fullmatch(first):
            message = "I expected every face here"
            draft.reject("wrong-value", id, first.place, message, "As in: faces: [1, 2, 3, 4, 5, 6]")
            continue
        for face in counts:
            draft.knows(face, "face", shown)
        for face in entry["faces"]:
            worth = counts.get(face, as_number(face))
            if worth is None:
                hint = f'Say what it counts: counts: {{"{face}": 0}}'
                draft.reject("wrong-type", id, face.place, f'the face "{face}" is not a whole number', hint)
            else:
                faces.append((str(face), worth))
        if len(faces) == len(entry["faces"]):
            dice[id] = Die(id, tuple(faces), entry.get("name"))
    return dice
