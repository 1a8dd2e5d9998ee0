"""Sentences for cards that are moved, shown, shuffled or declared. A run of like events makes one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from rulekit.compiler import Compiled
from rulekit.engine.program import EVERYONE, Datum, Saying, Zone
from rulekit.engine.views import Json
from rulekit.presentation.display.section import MOVE_BLANKS, Display, MoveHint
from rulekit.presentation.words import Pattern, Words

_MOST_NAMED = 9
_MOST_DECLARED = 4


def name_cards(words: Words, cards: Sequence[str | None], most: int = _MOST_NAMED) -> str:
    """Copies and hidden cards are counted, and a long list is cut short."""
    counts = Counter(words.name(card, "card") for card in cards if card)
    names = [name if count == 1 else f"{name} ×{count}" for name, count in counts.items()]
    unnamed = cards.count(None)
    if len(names) > most:
        unnamed += sum(list(counts.values())[most - 1 :])
        names = names[: most - 1]
    if unnamed and names:
        names.append(words.say("{count} more", count=unnamed))
    elif unnamed:
        return words.say("a card") if unnamed == 1 else words.say("{count} card(s)", count=unnamed)
    return words.join(names)


class CardEvents:
    def __init__(self, compiled: Compiled, words: Words, display: Display) -> None:
        self._words, self._display = words, display
        self._zones, self._face_rank = compiled.program.zones, compiled.program.face_rank
        self._components = compiled.definition.components

    def is_silent(self, event: Json) -> bool:
        if event["type"] == "moved":
            hint = self._hint(event)
            return not hint.says if hint else self._zones[event["to"]].id in self._display.quiet
        if event["type"] == "shown":
            return self._zones[event["zone"]].seen == EVERYONE  # They lie face up already.
        return event["type"] in ("shuffled", "declared") and (
            self._zones[event["zone"]].id in self._display.quiet
        )

    def is_old_news(self, events: Sequence[Json], index: int) -> bool:
        """That a zone has no card of a suit is told once, until some card comes into it."""
        event = events[index]
        if event["type"] != "declared" or event["has"] != "none" or "slot" in event:
            return False
        if not self._sort_of(event["cards"]):
            return False
        earlier = (events[n] for n in range(index - 1, -1, -1))
        return event in takewhile(lambda each: each.get("to") != event["zone"], earlier)

    def run_key(self, event: Json) -> tuple[Datum, ...]:
        match event["type"]:
            case "moved":
                return "moved", event["from"], event["to"]
            case "shown":
                return "shown", event["zone"], event["to"]
            case "declared":
                return "declared", event["zone"], event["cards"]
        return ()

    def tell(self, run: list[Json], sequel: list[Json], topic: str) -> list[str]:
        """`topic` is the game's last sentence, whose cards need not be named again."""
        words, event = self._words, run[0]
        match event["type"]:
            case "moved":
                return [self._moved(run)]
            case "shown":
                return [self._shown(run)]
            case "shuffled":
                return [words.say("{zone} is shuffled.", zone=words.zone(event["zone"]))]
        if "slot" in event:
            fitting = [each for each in run if each["has"] == "some"]
            return [self._declared_slots(fitting or run)]
        following = sequel[0] if sequel else {}
        if event["has"] == "some" and following.get("type") == "shown" and following["zone"] == event["zone"]:
            return []
        return [self._declared(each, topic) for each in run]

    def pattern(self, run: list[Json]) -> Pattern | None:
        """For moves that a hint has words for."""
        if not (hint := self._hint(run[0])) or not hint.says:
            return None
        words, ids = self._words, [event["card"] for event in run]
        text = words.card_line(ids[0]) if len(ids) == 1 else ""
        holders = (self._holder(self._zones[run[0][key]]) for key in ("from", "to"))
        values = dict(zip(MOVE_BLANKS, (name_cards(words, ids), len(ids), text, *holders), strict=True))
        slots = tuple((code, "number" if code == "count" else "text") for code in MOVE_BLANKS)
        return words.pattern(Saying(hint.says, slots), values)  # type: ignore[arg-type]

    def _hint(self, event: Json) -> MoveHint | None:
        source, target = self._zones[event["from"]].id, self._zones[event["to"]].id
        for hint in reversed(self._display.moves):
            if source in (hint.sources or [source]) and target in (hint.targets or [target]):
                return hint
        return None

    def _holder(self, zone: Zone) -> str:
        return self._words.zone(zone.name) if zone.owner is None else self._words.owner(zone.owner)

    def _moved(self, run: list[Json]) -> str:
        words, source, target = self._words, self._zones[run[0]["from"]], self._zones[run[0]["to"]]
        if made := self.pattern(run):
            return words.compose(made.template, made.names, made.counts).strip()
        cards = name_cards(words, [event["card"] for event in run])
        if isinstance(target.owner, int) and source.owner is None:
            return words.say("{who} gets {cards}.", who=self._holder(target), cards=cards)
        if isinstance(source.owner, int) and target.owner is None:
            who, zone = self._holder(source), words.zone(target.name)
            return words.say("{who} puts {cards} in {zone}.", who=who, cards=cards, zone=zone)
        return words.say(
            "From {source} to {target}: {cards}.",
            source=words.zone(source.name),
            target=words.zone(target.name),
            cards=cards,
        )

    def _shown(self, run: list[Json]) -> str:
        words, zone, seats = self._words, self._zones[run[0]["zone"]], run[0]["to"]
        cards = name_cards(words, [event["card"] for event in run])
        to = words.name(seats, "seat")
        if isinstance(zone.owner, int) and seats != [zone.owner]:
            if zone.owner in seats:
                return words.say("{who} shows {cards}.", who=self._holder(zone), cards=cards)
            return words.say(
                "{who} shows {cards} to {others}.", who=self._holder(zone), cards=cards, others=to
            )
        if len(seats) == 1:
            return words.say(
                "{who} looks at {zone}: {cards}.", who=to, zone=words.zone(zone.name), cards=cards
            )
        return words.say("Shown from {zone}: {cards}.", zone=words.zone(zone.name), cards=cards)

    def _declared(self, event: Json, topic: str) -> str:
        words, zone = self._words, self._zones[event["zone"]]
        who = self._holder(zone) if isinstance(zone.owner, int) else words.zone(zone.name)
        cards = name_cards(words, self._distinct(event["cards"]), _MOST_DECLARED)
        if len(event["cards"]) > 1 and all(words.name(card, "card") in topic for card in event["cards"]):
            cards = words.say("them")
        if event["has"] == "none" and (sort := self._sort_of(event["cards"])):
            return words.say("{who} has no {sort} cards.", who=who, sort=words.name(sort, "component"))
        if event["has"] == "none":
            return words.say("{who} has none of {cards}.", who=who, cards=cards)
        if event["has"] == "some":
            return words.say("{who} has at least one of {cards}.", who=who, cards=cards)
        return words.say("{who} does not have all of {cards}.", who=who, cards=cards)

    def _sort_of(self, cards: list[str]) -> str | None:
        """For more cards than are named: the component, such as a suit, that just these were made from."""
        faces = {card.partition("#")[0] for card in cards}
        if len(faces) <= _MOST_DECLARED:
            return None
        made = {id: each.parts for id, each in self._components.items() if each.copies}
        shared = (part for part in self._components[min(faces)].parts if part in self._components)
        return next((part for part in shared if faces == {id for id in made if part in made[id]}), None)

    def _declared_slots(self, run: list[Json]) -> str:
        words, event = self._words, run[0]
        cards = name_cards(words, self._distinct(event["cards"]), _MOST_DECLARED + 1)
        slots, zone = words.join([str(each["slot"]) for each in run]), words.zone(event["zone"])
        if event["has"] == "some":
            return words.say("{zone}, card {slots}: one of {cards}.", zone=zone, slots=slots, cards=cards)
        if event["has"] == "none":
            return words.say("{zone}, card {slots}: none of {cards}.", zone=zone, slots=slots, cards=cards)
        return ""

    def _distinct(self, cards: list[str]) -> list[str | None]:
        return list({self._face_rank[card]: card for card in cards}.values())
