"""Makes the menu for a decision."""

from __future__ import annotations

import functools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rulekit.compiler import Compiled
from rulekit.engine.program import PASS, Datum, verb_of
from rulekit.engine.selections import Quota
from rulekit.engine.sight import Asked, Sight
from rulekit.engine.spots import position
from rulekit.engine.veils import slot_name
from rulekit.presentation.display.conditions import spaced
from rulekit.presentation.display.readout import Readout
from rulekit.presentation.display.section import Display
from rulekit.presentation.menu.menus import MOST_LISTED, Menu, MenuItem, OptionPart, Placing, Several, Subject
from rulekit.presentation.menu.option_numbers import Numbering
from rulekit.presentation.menu.passing import pass_name
from rulekit.presentation.option_names import OptionName, OptionNames
from rulekit.presentation.scene.memory import Memory
from rulekit.presentation.scene.tile_maps import TileEdges
from rulekit.presentation.words import Words
from rulekit.problems import printable


class MenuMaker:
    """`hints` and `sight` must be those of the seat that decides, or the referee's."""

    def __init__(
        self,
        compiled: Compiled,
        words: Words,
        display: Display,
        readout: Readout,
        sight: Sight,
        asked: Asked,
        memory: Memory,
    ) -> None:
        self._memory = memory
        self._compiled, self._definition, self._program = compiled, compiled.definition, compiled.program
        self._words, self._display, self._readout, self._sight = words, display, readout, sight
        self._asked, self._question, self._names = asked, asked.question, OptionNames(compiled, words)
        self._values: dict[str, Datum] = {}
        """What each option stands for."""
        self._seen: dict[str, str] = {}
        """The component, for each option that names one."""
        self._cautions = list(readout.cautions())
        self._items = self._in_order([self._item(option) for option in asked.options])
        if asked.quota:
            self._items = self._headed(self._items)  # So that they are numbered as they are read.

    def menu(self, decision: int, numbering: Numbering) -> Menu:
        counted = any(item.amount is not None for item in self._items)
        numbers = {} if counted else dict(numbering.numbers(self._asked, self.listed()))
        gone = {str(n): self._item(o).name for o, n in numbers.items() if o not in self._asked.options}
        numbered = (item.option for item in self._items if not counted and not item.ends_in_amount)
        unlisted = [option for option in numbered if option not in numbers]
        numbers |= {option: n for n, option in enumerate(unlisted, max(numbers.values(), default=0) + 1)}
        topics, groups = self._topics(), list(dict.fromkeys(item.group for item in self._items))
        items = [self._described(item, str(numbers.get(item.option, "")), topics) for item in self._items]
        items.sort(key=lambda item: (item.passes, groups.index(item.group), numbers.get(item.option, 0)))
        quota = self._asked.quota
        return Menu(
            decision,
            self._asked.seat,
            self._prompt(),
            self._told_apart(self._headed(items) if quota else items),
            self._question.answer is not None,
            gone,
            counted and not quota and self._is_about_columns(groups),
            Several(quota, self._how_many(quota)) if quota else None,
        )

    def _how_many(self, quota: Quota) -> str:
        words, least, most = self._words, quota.least, quota.most
        if least == most:
            told = words.say("Choose {count}.", count=most)
        elif least:
            told = words.say("Choose {least} to {most}.", least=least, most=most)
        elif most < sum(quota.stock.values()):
            told = words.say("Choose up to {count}.", count=most)
        else:
            told = words.say("Choose any number.")
        return f"{told} {words.say('Their order matters.')}" if quota.ordered and most > 1 else told

    def _headed(self, items: list[MenuItem]) -> list[MenuItem]:
        """Cards go by their zones, and other components by their kinds."""
        words, catalog = self._words, self._compiled.catalog
        zones = {card: name for name, zone in self._sight.view["zones"].items() for card in zone["cards"]}

        def heading(item: MenuItem) -> str:
            if not item.subject or isinstance(id := item.subject.id, int):
                return ""
            if item.subject.kind == "card":
                return words.zone(zones.get(id) or id.rpartition(".")[0])
            return words.label("kinds", catalog.kind_of[catalog.faces[id]])

        cards_first = sorted(items, key=lambda item: not (item.subject and item.subject.kind == "card"))
        headings = {item.option: heading(item) for item in cards_first if not item.passes}
        order = list(dict.fromkeys(headings.values()))
        if len(order) < 2:
            return items
        items = [replace(item, heading=headings.get(item.option, "")) for item in items]
        return sorted(items, key=lambda item: len(order) if item.passes else order.index(item.heading))

    def listed(self) -> list[str]:
        """The options that a player reads with their numbers."""
        squares = Counter(item.group for item in self._items if item.square)
        items = (item for item in self._items if not item.ends_in_amount)
        return [item.option for item in items if not item.square or squares[item.group] <= MOST_LISTED]

    def warning(self, option: str) -> str:
        covering = (each.text for each in self._cautions if each.covers(option, self._values[option]))
        return " ".join(dict.fromkeys(covering))

    def _prompt(self) -> str:
        words = self._words
        prompt, who = words.prompt(self._question, self._asked.values), words.name(self._asked.seat, "seat")
        is_own_page = self._display.pictured and self._sight.seats
        if words.solo or is_own_page or prompt.startswith(f"{who}:"):  # A power has its owner's name.
            return prompt
        return words.say("{who}: {prompt}", who=who, prompt=prompt)

    def _item(self, option: str) -> MenuItem:
        name, offered = self._names.of(option, self._question), self._asked.options.get(option)
        named = [*name.parts.values()] or [name]
        given = (offered or [None] * len(named)) if name.parts else [offered]
        subjects = [*map(self._subject, named, given)]
        value, subject = named[0].value, subjects[0]
        if named[0].sort == "component" and subject:
            value = self._seen[option] = str(subject.id)
        self._values[option] = value
        if option == PASS and self._asked.quota:
            name = replace(name, verb=self._words.say("None"))
        elif option == PASS and self._display.pictured:  # At the terminal, "pass" is what is typed.
            name = OptionName(pass_name(self._definition, self._words, self._asked) or name.verb)
        group = "" if self._question.answer else verb_of(option)
        amount = value if name.sort == "number" else None
        boards = [
            each
            for each in self._definition.boards.values()
            if name.sort == "component" and value in each.neighbours
        ]
        return MenuItem(
            option,
            name.verb,
            name.noun,
            group,
            subject,
            amount,
            square=next(
                (each.squares[value] for each in boards if each.cells and value in each.squares), None
            ),
            parts=tuple(
                OptionPart(part.noun, about, part.value if part.sort == "number" else None)
                for part, about in zip(named, subjects, strict=True)
                if name.parts
            ),
            placing=self._placing(name, subjects) if self._definition.open_board else None,
            on_a_map=any(each.layers for each in boards),
        )

    def _subject(self, name: OptionName, offered: Datum) -> Subject | None:
        id = offered or name.value  # The seat may know which copy is meant.
        if name.sort == "component":
            is_place = any(id in board.neighbours for board in self._definition.boards.values())
            return Subject("place" if is_place else "card" if id in self._program.cards else "piece", id)
        return Subject(name.sort, id) if name.sort in ("card", "seat", "spot") and id is not None else None

    @functools.cached_property
    def _edges(self) -> TileEdges:
        return TileEdges(self._definition)

    def _placing(self, name: OptionName, subjects: list[Subject | None]) -> Placing | None:
        spot = next((str(each.id) for each in subjects if each and each.kind == "spot"), None)
        tile = next((str(each.id) for each in subjects if each and self._edges.is_tile(each.id)), None)
        turned = name.parts.get("turned")
        edges = (
            self._edges.of(tile, turned.value if turned and turned.sort == "number" else 0) if tile else None
        )
        return Placing(spot, *position(spot), tile, edges) if spot else None

    def _in_order(self, items: list[MenuItem]) -> list[MenuItem]:
        """As they are first numbered: by action, with squares after other places, and passing last."""
        cards = (
            item.option for item in items if item.subject and item.subject.kind == "card" and not item.parts
        )
        slots = {option: self._values[option].rpartition(".") for option in cards if option not in self._seen}
        if len({zone for zone, _, _ in slots.values()}) == 1:
            items = [replace(i, noun=f"[{slots[i.option][2]}]") if i.option in slots else i for i in items]
        groups = list(dict.fromkeys(item.group for item in items))
        return sorted(items, key=lambda item: (item.passes, groups.index(item.group), item.square or ()))

    def _described(self, item: MenuItem, number: str, topics: Sequence[str]) -> MenuItem:
        thing, action = self._seen.get(item.option), self._definition.actions.get(item.group)
        about = item.group.replace("_", " "), *topics
        facts = self._memory.recall(("label", thing), self._readout.label, thing, about) if thing else []
        texts = [self._words.card_line(thing), *(fact.card_text for fact in facts)]
        return replace(
            item,
            about=spaced(self._words.text(action.about)) if action and action.about else "",
            number=number,
            label=", ".join(fact.text for fact in facts if fact.text),
            card_text=" ".join(dict.fromkeys(filter(None, texts))),
            warning=self.warning(item.option),
        )

    def _topics(self) -> list[str]:
        """What a rule's question is about, as the game wrote it: its own words, then those of its card."""
        if not self._question.answer or not self._question.prompt:
            return []
        template = self._question.prompt.template
        if not (made := self._compiled.expansion.prompts.get(template)):
            return [template]
        card = self._definition.components[made.component]
        return [template.replace(card.name or "", "", 1), card.text or ""]

    def _is_about_columns(self, groups: Sequence[str]) -> bool:
        """Either the game says so, or nothing is ever chosen by its coordinates."""
        actions, question = self._definition.actions, self._question
        if not any(board.cells for board in self._definition.boards.values()):
            return False
        picks = [actions[id].pick for id in groups if id in actions]
        written = [question.name, question.prompt and question.prompt.template, *picks]
        if any("column" in text.casefold() for text in written if text):
            return True
        asks = (each.answer.labels.sort for each in self._program.asks if each.answer)
        return "component" not in {*asks, *self._display.picked_sorts}

    def _told_apart(self, items: list[MenuItem]) -> tuple[MenuItem, ...]:
        """Namesakes get the first thing in which they all differ. Their options always do."""
        namesakes = defaultdict(list)
        for n, item in enumerate(items):
            namesakes[item.heading, spaced(printable(item.name)).casefold()].append(n)
        for group in (group for group in namesakes.values() if len(group) > 1):
            for way in self._ways_to_tell():
                marks = [way(items[n]) for n in group]
                if len(set(marks)) == len(group):
                    break
            for n, mark in zip(group, marks, strict=True):
                items[n] = replace(items[n], distinction=mark)
        return tuple(items)

    def _ways_to_tell(self) -> Iterator[Callable[[MenuItem], str]]:
        words, view, values = self._words, self._sight.view, self._values
        zones = {card: name for name, zone in view["zones"].items() for card in zone["cards"]}

        def place(item: MenuItem) -> str:
            if not (zone := zones.get(values[item.option])):
                return ""
            if self._program.zones[zone].layout != "row":
                return words.zone(zone)
            return words.name(slot_name(zone, self._sight.slots(zone).index(values[item.option]) + 1), "card")

        def state(variable: str, item: MenuItem) -> str:
            if (name := f"{variable}[{values[item.option]}]") not in view["variables"]:
                return ""
            value = words.name(view["variables"][name], self._program.variables[name].sort)
            return f"{words.label('variables', variable)}: {value}"

        yield lambda item: item.label
        yield place
        for variable in self._definition.all_variables:
            yield functools.partial(state, variable.id)
        yield lambda item: item.option.rpartition(":")[2]
        yield lambda item: item.option
