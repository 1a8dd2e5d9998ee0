"""A reading can be said in another language, and a game can be written in one."""

import pytest

import rulekit
from rulekit.language.sentences.rendering import Renderer, Untranslated, entries

KOREAN = {
    "sentence": "{text}.",
    "rules.gain": {
        "plain": "동전 {amount}개를 얻는다",
        "may": "동전 {amount}개를 얻을 수 있다",
        "and": "동전 {amount}개를 얻고",
    },
    "rules.sail": {"plain": "{place:으로} 항해한다", "may": "{place:으로} 항해할 수 있다"},
    "rules.nearby": "가까운 마을",
    "names.cove": "작은 만",
    "names.card0": "순풍",
    "a": "{noun}",
    "and": "{first:and} {second:*}",
    "may": "{effect:may}",
    "prompts.pick": "{card}: 어느 {noun}?",
}


def particle(words, form):
    final = (ord(words[-1]) - 0xAC00) % 28
    return words + ("로" if final in (0, 8) else form)


@pytest.fixture(scope="module")
def expansion(harbours):
    texts = ["You may gain two coins and sail to a nearby town. Sail to Cove.", "Rest. Gain 1 coin or rest."]
    return harbours.load(texts).compiled.expansion


@pytest.fixture(scope="module")
def korean(expansion):
    return Renderer(expansion.phrasebook, KOREAN, particle)


def test_a_verb_takes_the_ending_that_its_connective_asks_for(expansion, korean):
    assert (
        korean.text(expansion.readings["card0"])
        == "동전 2개를 얻고 가까운 마을로 항해할 수 있다. 작은 만으로 항해한다."
    )


def test_a_prompt_is_translated_from_its_reading(expansion, korean):
    prompt = expansion.prompts["Card0: Sail to a nearby town. Which nearby town?"]
    assert korean.prompt(prompt) == "순풍: 어느 가까운 마을?"


def test_a_card_with_an_untranslated_phrase_says_which(expansion, korean):
    with pytest.raises(Untranslated) as raised:
        korean.text(expansion.readings["card1"])
    assert raised.value.ids == ["rules.rest", "or"]


def test_a_template_that_drops_a_slot_is_no_translation(expansion):
    renderer = Renderer(expansion.phrasebook, KOREAN | {"rules.gain": "동전을 얻는다"}, particle)
    with pytest.raises(Untranslated) as raised:
        renderer.text(expansion.readings["card0"])
    assert raised.value.ids == ["rules.gain"]


def test_what_there_is_to_translate_is_listed_with_its_slots(expansion):
    slots = {entry.id: entry.slots for entry in entries(expansion.phrasebook)}
    assert slots["rules.load"] == ("amount", "place")
    assert slots["whenever.sail.place"] == ("place",)
    assert slots["if"] == ("condition", "effect")
    assert slots["prompts.pick"] == ("card", "effect", "noun")


GERMAN = """
format: 1
name: Punkte
players: 1
variables: {punkte: {start: 0, seen_by: everyone}}
phrases:
  numbers: {zwei: 2}
  words: {full_stops: ["."]}
  wordings:
    may: {reads: "wenn du willst, {effect}"}
    twice: {reads: "{effect} zweimal"}
  prompts: {may: "Möchtest du? {effect}"}
rules:
  nimm: {reads: "nimm {zahl} Punkt(e)", takes: {zahl: number}, do: punkte += zahl}
cards: {glück: {text: "%s"}}
actions: {spiele: {do: resolve glück}}
endings: {genug: {when: punkte > 4, score: punkte}}
"""


def test_a_game_can_have_its_own_phrase_file(tmp_path):
    (tmp_path / "game.yaml").write_text(
        GERMAN % "Nimm 1 Punkt. Wenn du willst, nimm zwei Punkte zweimal.", "utf-8"
    )
    game = rulekit.load(tmp_path).start(seed=1)
    game.choose("spiele")
    assert game.decision.prompt == "Möchtest du? Nimm zwei Punkte zweimal"
    game.choose("yes")
    assert list(game.result.scores) == [5]


def test_no_english_is_built_in(tmp_path):
    (tmp_path / "game.yaml").write_text(GERMAN % "You may nimm 1 Punkt. Nimm two Punkte.", "utf-8")
    with pytest.raises(rulekit.DefinitionError) as raised:
        rulekit.load(tmp_path)
    assert len(raised.value.problems) == 2
