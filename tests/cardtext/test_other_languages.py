"""A game can be written in another language, with a phrase file of its own."""

import pytest

import rulekit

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
