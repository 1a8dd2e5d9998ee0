"""What `rules` and `card` tell a player."""

from __future__ import annotations

from rich.text import Text

from rulekit.definition.files.tree import as_number, listed, one_line
from rulekit.definition.kinds import fields_of
from rulekit.definition.model import Component
from rulekit.frontends.terminal.drawing.contents import Contents
from rulekit.frontends.terminal.drawing.lines import FAINT, flow, plain, wrap
from rulekit.frontends.terminal.drawing.scene import Scene
from rulekit.frontends.terminal.spelling import Spellings
from rulekit.presentation.words import Words

_MOST_CARDS = 4


def rules(scene: Scene, mods: list[str], width: int) -> list[Text]:
    words, definition = scene.words, scene.words.definition
    lines = [plain(words.text(definition.name), "bold")]
    blurb = words.text(definition.about).strip().split("\n") if definition.about else []
    lines += [plain(" ".join(paragraph.split())) for paragraph in (*blurb, *scene.hints.help())]
    chosen = scene.sight.view["options"].items()
    options = [f"{words.label('options', id)}: {words.text(one_line(value))}" for id, value in chosen]
    if options or mods:
        lines.append(plain(words.say("Playing with: {settings}", settings=", ".join(mods + options)), FAINT))
    for phase in definition.phases:
        actions = [action for action in definition.actions.values() if phase in action.during]
        if actions and len(definition.phases) > 1:
            lines.append(plain(words.label("phases", phase), "bold"))
        for action in actions:
            about = " ".join(words.text(action.about or "").split())
            lines.append(plain(f"  {words.label('actions', action.id)}") + plain(f"  {about}", "italic"))
    return [row for line in lines for row in wrap(line, width, 4 * line.plain.startswith(" "))]


def component_names(words: Words) -> dict[str, list[str]]:
    present = (str(id) for id, component in words.definition.components.items() if component.copies)
    return {id: [words.label("components", id), id] for id in present}


def cards(scene: Scene, typed: str, width: int) -> list[Text]:
    words, names = scene.words, component_names(scene.words)
    spellings = Spellings(names)
    found = spellings.find(typed)
    if len(found) > _MOST_CARDS:
        lead = plain(words.say("Which one?") + " ")
        return flow(map(plain, dict.fromkeys(names[id][0] for id in found[:40])), width, ", ", lead)
    if not found:
        hints = [words.say('Did you mean "{name}"?', name=names[id][0]) for id in spellings.nearest(typed)]
        unknown = words.say('Nothing in this game is called "{name}".', name=typed)
        return wrap(plain(" ".join([unknown, *hints])), width)
    return [line for id in found for line in _card(scene, words.definition.components[id], width)]


def _card(scene: Scene, component: Component, width: int) -> list[Text]:
    words, paint = scene.words, scene.palette.paint
    facts = [words.label("kinds", component.kind) + f" ×{component.copies}" * (component.copies > 1)]
    for id, field in fields_of(words.definition.kinds, component.kind).items():
        if (value := component.fields.get(id)) not in (None, "nothing", (), field.default):  # type: ignore[call-overload]
            facts.append(f"{words.label('fields', id)}: {_field(words, value)}")
    copies = words.compiled.catalog.copies[component.id]
    facts += Contents(scene, everything=True).facts(copies[0]) if len(copies) == 1 else []
    zones = scene.sight.view["zones"]
    if seen_in := [words.zone(name) for name in zones if not set(copies).isdisjoint(zones[name]["cards"])]:
        facts.append(words.say("Now in: {zones}", zones=words.join(seen_in)))
    lead = paint(words.label("components", component.id), "bold") + Text("  ")
    texts = [
        (scene.hints.card_text(str(component.id)), "italic"),
        (words.text(component.flavor or ""), FAINT),
    ]
    body = [row for text, style in texts if text for row in wrap(plain(f"  {text}", style), width)]
    return flow(map(paint, facts), width, " · ", lead) + body


def _field(words: Words, value: object) -> str:
    texts = map(one_line, value if isinstance(value, tuple) else listed(value))
    components = words.definition.components
    named = [words.label("components", t) if t in components and as_number(t) is None else t for t in texts]
    return words.join(named)
