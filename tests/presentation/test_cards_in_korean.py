"""Card text that only the derived words can read, and what it asks, in Korean."""

import json
import re
from pathlib import Path

import pytest

import rulekit
from rulekit.presentation.completeness import check_locales
from rulekit.presentation.words import words_in

STARTER = Path(rulekit.__file__).parent / "workshop" / "starters" / "game"
TOWN = {
    "Each other player discards a card. Draw a card.": (
        "다른 플레이어는 각자 카드 1장을 버립니다. 당신은 카드를 1장 뽑습니다."
    ),
    "Each opponent puts a card from their hand on top of your deck.": (
        "다른 플레이어는 각자 자기 손패에 있는 카드 1장을 당신의 덱 맨 위에 놓습니다."
    ),
    "You may have the player to your left draw a card.": "왼쪽 플레이어가 카드를 1장 뽑게 할 수 있습니다.",
    "This turn, you can't gain Treasures.": "이번 차례에 보물 카드를 획득할 수 없습니다.",
    "This turn, if you would draw a card, +$1 instead.": (
        "이번 차례에 카드를 1장 뽑게 되면, 그 대신 코인을 1개 얻습니다."
    ),
    "Trash 2 cards. +$1 for each card trashed this way.": (
        "카드 2장을 폐기합니다. 이렇게 폐기한 카드 1장당 코인을 1개 얻습니다."
    ),
    "If you have played 3 or more Actions this turn, +1 Card.": (
        "이번 차례에 사용한 행동 카드가 3장 이상이면 카드를 1장 뽑습니다."
    ),
    "Play an Action card from your hand twice.": "손패에 있는 행동 카드 1장을 2번 사용합니다.",
    "Trash a card. If its cost is $4 or more, +$2.": (
        "카드 1장을 폐기합니다. 그 카드의 비용이 4 이상이면 코인을 2개 얻습니다."
    ),
    "Draw 2 cards. Discard one of them.": "카드를 2장 뽑습니다. 그중 1장을 버립니다.",
    "Reaction: When an opponent plays an Attack, you may trash this. If you do, +2 Cards.": (
        "이 카드가 손패에 있는 동안, 다른 플레이어가 공격 카드를 사용할 때마다, 이 카드를 폐기할 수 있습니다."
        " 그렇게 했다면 카드를 2장 뽑습니다."
    ),
}


def korean(rules):
    return words_in("ko", rules.compiled, rules.bundle)


def modded(folder, game, mod, locale=""):
    (folder / "locales").mkdir()
    (folder / "locales" / "ko.yaml").write_text(locale or "names: {}", "utf-8")
    (folder / "mod.yaml").write_text(json.dumps({"for": Path(game).name, **mod}), "utf-8")
    return rulekit.load(game, [folder])


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    card = {"cost": 3, "types": ["action"]}
    cards = {f"card_{n}": {**card, "name": f"갑{n}", "text": text} for n, text in enumerate(TOWN)}
    return modded(tmp_path_factory.mktemp("mod"), "market_town", {"cards": cards})


@pytest.mark.parametrize(("n", "text"), list(enumerate(TOWN)))
def test_a_new_card_is_said_in_korean(town, n, text):
    assert korean(town).card_text(f"card_{n}") == TOWN[text]


def test_all_that_the_cards_ask_is_korean(town):
    words = korean(town)
    asked = [words.caption(each) for each in town.compiled.expansion.prompts]
    assert [each for each in asked if re.search("[A-Za-z]", each)] == []
    assert {
        "갑2: 왼쪽 플레이어가 카드를 1장 뽑게 할까요?",
        "갑10: 이 카드를 폐기하여 카드를 2장 뽑을까요?",
    } < {*asked}


def test_a_goal_keeps_its_count_and_a_deed_its_verb(tmp_path):
    texts = {
        "components.mission.staff_cuts.text": "Remove 4 rifts from Foo's era.",
        "cards.holy_grail.text": "If you have moved this turn, destroy this card.",
    }
    words = korean(modded(tmp_path, "the_loop", {"change": texts}))
    goal = "닥터 푸의 시대에서 균열을 제거할 때마다, 이 임무에 피해를 1 줍니다. (칸 수: 4)"
    assert words.card_text("staff_cuts") == goal
    assert words.card_text("holy_grail") == "이번 차례에 이동한 적이 있으면 이 카드를 파괴합니다."


def test_a_reminder_is_said_in_its_own_words_or_not_at_all(tmp_path):
    facts = {"hints": {"reads": ["be quick", "be kind"]}}
    mod = {
        "phrases": {"newer": {"facts": facts}},
        "change": {"cards.gold.text": "Be kind. Draw 1. Be quick."},
    }
    rules = modded(tmp_path, STARTER, mod, "phrases: {be quick: 서두르다}")
    assert korean(rules).card_text("gold") == "카드를 1장 뽑습니다. 서두릅니다."


def test_a_game_with_no_korean_gets_sentences_with_its_own_nouns():
    rules = rulekit.load(STARTER)
    assert korean(rules).card_text("rain") == "각 town에 apples를 1개 추가합니다. 카드를 1장 뽑습니다."
    gaps = [each.message for each in check_locales(rules.compiled, rules.bundle, "ko")]
    assert 'the name of "town" has no "ko" translation' in gaps


def test_a_faulty_template_is_reported_and_not_used(tmp_path):
    locale = 'templates: {zone.drew: 뽑다, holding.gain: "{$name:을/를} {many} 받다"}'
    rules = modded(tmp_path, STARTER, {}, locale)
    found = [each.message for each in check_locales(rules.compiled, rules.bundle, "ko")]
    assert {'there is no template "zone.drew"', "the original has no {many}"} < {*found}
    assert korean(rules).card_text("gold") == "Gain 4 coins."
