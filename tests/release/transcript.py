"""Plays a case of format_1/played/ through the public API, and says where it parts from the record.

A record is `{"lines": [...], "cases": {name: [case, ...]}}`, as JSON in xz. A case has `choices` and a
`transcript`, whose parts are lists of positions in `lines`, so that what recurs is stored once.
"""

import json
import lzma
from functools import cache
from itertools import zip_longest
from pathlib import Path

import rulekit

PLAYED = Path(__file__).parent / "format_1" / "played"
# A later release may add types of event.
EVENT_TYPES = {
    *("turn", "chose", "moved", "shuffled", "shown", "declared"),
    *("rolled", "set", "said", "revealed", "ended", "chance"),
}


@cache
def record(name):
    return json.loads(lzma.decompress((PLAYED / "records" / f"{name}.json.xz").read_bytes()))


@cache
def rules_of(game, *mods):
    return rulekit.load(PLAYED / "games" / game, [PLAYED / mod for mod in mods])


def kept(then, now):
    """A later release may add keys, but what was there must stay."""
    if isinstance(then, dict) and isinstance(now, dict):
        return then == now or all(key in now and kept(value, now[key]) for key, value in then.items())
    return then == now


def public_events(game, seat):
    return [e for e in game.events(seat) if e["type"] in EVENT_TYPES and "~" not in e.get("variable", "")]


def public_view(game, seat):
    view = game.view(seat)
    return view | {"variables": {name: value for name, value in view["variables"].items() if "~" not in name}}


def transcript(game, choices, whole):
    """What the choices bring. `whole` adds the events so far, and the views before and after."""
    seats = ["referee", *range(game.view("referee")["players"])]
    skipped = {seat: 0 if whole else len(public_events(game, seat)) for seat in seats}
    views = [public_view(game, seat) for seat in seats if whole]
    decisions = []
    for choice in [*choices, None]:
        if game.over:
            break
        asked = game.decision
        decisions.append([asked.seat, asked.name, asked.prompt, list(asked.options)])
        if choice not in asked.options:
            break
        game.choose(choice)
    result = game.result
    return {
        "decisions": decisions,
        **{f"events of {seat}": public_events(game, seat)[skipped[seat] :] for seat in seats},
        "result": [[result.reason, result.winners, result.scores]] if result else [],
        "views": views + [public_view(game, seat) for seat in seats if whole],
    }


def differences(game, case, lines, whole):
    """The first line that differs in each part of the transcript."""
    now = transcript(game, case["choices"], whole)
    for part, positions in case["transcript"].items():
        for index, (was, found) in enumerate(zip_longest((lines[at] for at in positions), now[part])):
            if not kept(was, found):
                yield f"{part}, at {index}:\n  was {was}\n  now {found}"
                break
