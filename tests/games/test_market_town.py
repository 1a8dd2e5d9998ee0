"""Market Town shows how far declarations alone go. Its rules and cards are held by its scenarios."""

import re

from rulekit.definition.files.finder import bundled_games


def kingdom(rules):
    return [card for card in rules.definition.components.values() if card.kind == "kingdom_card"]


def test_every_card_is_its_text_with_ten_phrases_at_most(bundled):
    rules = bundled("market_town")
    game = rules.definition
    cards = {id for id, each in game.components.items() if each.is_card}
    assert len(kingdom(rules)) >= 25 and cards == set(rules.compiled.expansion.readings)
    newer = game.sections["phrases"]["newer"]
    phrases = [id for id, rule in game.rules.items() if rule.reads or rule.whenever]
    assert len([*phrases, *newer["rules"], *newer["facts"]]) <= 10


def test_every_kingdom_card_is_in_a_scenario_of_its_own(bundled):
    files = (bundled_games()["market_town"] / "tests").glob("*.yaml")
    titles = " ".join(re.findall(r"(?m)^  (\S.*):$", "".join(file.read_text("utf-8") for file in files)))
    assert [card.id for card in kingdom(bundled("market_town")) if card.name not in titles] == []


def test_cards_read_well_on_one_line(bundled, seated):
    rules = bundled("market_town")
    assert rules.words.card_line("almshouse").startswith("1 VP · When you gain this")
    game = rules.start(2, 3)
    scene = seated(game, "pass", "play_treasures").seat(0).scene()
    assert f"In play: Copper ×{game.view(0)['variables']['coins[0]']}" in repr(scene)
