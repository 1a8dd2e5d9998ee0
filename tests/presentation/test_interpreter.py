import re

import pytest

from rulekit.frontends.cli.commands import COMMANDS
from rulekit.frontends.cli.main import main
from rulekit.presentation.locales.interpreter import interpreted

GAME = """\
format: 1
players: 2
include: [standard/phrases]
options: {pace: {values: [slow, fast], default: slow}}
tables: {hand_size: 3}
kinds:
  card: {fields: {worth: number}}
  seat: {variables: {coins: {start: 0, seen_by: everyone}}}
cards:
  vase: {worth: 2, text: Gain 2 coins.}
rules:
  gain: {takes: {amount: number}, reads: "gain {amount} coin(s)", do: me.coins += amount}
actions:
  wait: {}
endings:
  rich: {when: me.coins > 3}
"""
CHANGES = [
    *("cards.vase.text: Gian 2 coins.", "cards.vase.text: Gain", "cards.vase.text: Gain {n} coins."),
    *("cards.vaze.worth: 1", "cards.vase.txet: x", "cards.vase.copies: many", "cards.vase.copies: -1"),
    *("cards.vase.worth: x", "tables.hand_size: big", "tables.hand_size: +1", "players.min: 9"),
    "options.pace.default: quick",
]
MODS = [
    *(f"for: fair\nchange:\n  {line}\n" for line in CHANGES),
    *("change: {}\n", "for: other\n", "for: fair\nchnage: {}\n", "for: fair\nchange:\n\ta: 4\n"),
    *("for: fair\nchange:\n  a: 3\n b: 4\n", 'for: fair\nname: "a\n', "for: fair\nname: a\nname: b\n"),
    *("for: fair\ncards:\n  vase: {}\n", "for: fair\ncards:\n  urn: {}\n", "for: fair\nneeds: other\n"),
    "for: fair\nhooks:\n  h: {after: gain, do: gian(1)}\n",
]
KOREAN = re.compile("[가-힣]")


@pytest.mark.parametrize("mod", MODS)
def test_the_commonest_problems_are_told_in_korean(mod, tmp_path, capsys):
    (game := tmp_path / "fair").mkdir()
    (game / "game.yaml").write_text(GAME)
    (tmp_path / "m.yaml").write_text(mod)
    assert main(["check", str(game), "--mod", str(tmp_path / "m.yaml"), "--lang", "ko"]) == 1
    first, *_, last = capsys.readouterr().out.splitlines()
    assert KOREAN.search(first) and KOREAN.search(last)


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_all_of_the_help_is_in_korean(command, capsys):
    assert main([*command.split(), "--help", "--lang", "ko"]) == 0
    _, *paragraphs = capsys.readouterr().out.split("\n\n")
    entries = [entry for each in paragraphs for entry in re.split(r"\n(?=  \S)", each)]
    english = [e for e in entries if not KOREAN.search(e) and re.search(r"[a-z]+ [a-z]+ [a-z]+", e)]
    assert [e for e in english if not e.strip().startswith("rulekit new")] == [], "Add it to prose/ko."


@pytest.mark.parametrize("game", ["the_loop", "clue_it", "market_town"])
def test_all_advice_on_card_text_is_in_korean(bundled, game):
    advice = [str(say) for _, say in bundled(game).compiled.expansion.phrasebook.advice]
    assert advice
    assert [say for say in advice if interpreted(say, "ko") == say] == [], "Add it to prose/ko."


def test_the_users_own_words_stay_as_they_are():
    said = interpreted('after "Take a number or {x}" I expected a number or a full stop, not "rule"', "ko")
    assert said == '"Take a number or {x}" 다음에 "rule" 대신 다음이 와야 합니다: 숫자 또는 마침표'
    assert interpreted("  nothing fits this", "ko") == "  nothing fits this"


def test_a_colon_in_a_games_name_is_not_taken_for_the_messages():
    assert interpreted("Clue: IT: 2 problems.", "ko") == "Clue: IT: 문제가 2개 있습니다."
