import pytest

GAME, RULES, SCENARIO, MOD = "fair/game.yaml", "fair/rules.yaml", "fair/tests/taking.yaml", "rich.yaml"
LINE = "pay(me, card.worth)"


@pytest.mark.parametrize(
    ("file", "old", "new", "offered", "not_offered"),
    [
        (GAME, LINE, "¦", "card pay if move me count", "where total"),
        (GAME, LINE, "pay(¦", "card me deck vase not", "if move"),
        (GAME, LINE, "if card.¦", "worth", "coins me if"),
        (GAME, LINE, "if next(me).co¦ins > 1: stop", "coins", "worth"),
        (GAME, LINE, "move card ¦", "to under from", "deck"),
        (GAME, LINE, "for other in hand[me] where other.¦", "worth", "coins"),
        (GAME, LINE, "let best = each one in deck with highest ¦", "one card", "best"),
        (GAME, LINE, "let all_cards = every ¦", "card", "deck"),
        (GAME, LINE, "end game ¦", "sold_out", "deck"),
        (GAME, "when: deck is empty}", "when: count of ha¦}", "hand deck", "card"),
        (GAME, "    pick:", '    says: "{me} takes {card.¦\n    pick:', "worth", "coins"),
        (GAME, "    pick:", "    ¦\n    pick:", "when cost during", "pick do"),
        (GAME, "per: seat, seen_by: owner", "seen_by: ¦", "owner nobody", "deck"),
        (GAME, "holds: card, per", "holds: c¦, per", "card", "deck"),
        (GAME, "    worth: 3", "    name: Clock\n    wo¦", "worth copies text", "name"),
        (RULES, "+= total", "+= ¦", "total amount player", "card"),
        (MOD, "after: pay", "after: ¦", "pay actions.take", "deck"),
        (MOD, "+= amount", "+= ¦", "amount player", "total"),
        (MOD, "cards.vase.worth: 5", "cards.¦", "vase clock", "deck"),
        (MOD, "cards.vase.worth: 5", "cards.vase.¦", "worth copies", "clock"),
        (MOD, "hooks:", "rem¦\nhooks:", "remove", "for change"),
        (SCENARIO, "take:vase", "take:¦", "take:vase take:clock", "take"),
        (SCENARIO, "- expect: seat_0.coins is 3", "- choose: ¦", "take:clock", "take:vase"),
        (SCENARIO, "seat_0.coins is 3", "seat_0.¦", "coins", "worth"),
        (SCENARIO, "- expect: seat_0.coins is 3", "- ¦", "expect choose", "steps"),
    ],
)
def test_what_is_offered_is_what_could_stand_there(bench, typed, file, old, new, offered, not_offered):
    names = {each.entry.name for each in bench.complete(*typed(file, old, new))}
    assert (set(offered.split()) - names, set(not_offered.split()) & names) == (set(), set())


@pytest.mark.parametrize("new", ["# pay(¦", 'ask me "Which ¦?"', "let ¦"])
def test_nothing_is_offered_in_a_comment_a_question_or_a_new_name(bench, typed, new):
    assert bench.complete(*typed(GAME, LINE, new)) == []


def test_a_suggestion_says_what_it_is_and_what_it_replaces(bench, typed):
    found = {each.entry.name: each for each in bench.complete(*typed(RULES, "+= total", "+= tot¦"))}
    assert (found["total"].entry.heading, found["total"].typed) == ("total: a number", 3)
    assert found["pay"].entry.about == "Coins come from the bank."
    key = next(
        each for each in bench.complete(*typed(GAME, "endings:", "tab¦\nendings:")) if "tab" in each.text
    )
    assert key.text == "tables: "


def test_a_slip_elsewhere_does_not_stop_it(bench, typed):
    typed(RULES, "amount: number}", "amount: number")
    assert "worth" in [each.text for each in bench.complete(*typed(GAME, LINE, "if card.¦"))]


def test_card_text_is_completed_in_a_mod(bench, tmp_path):
    line = "  cards.patch_kit.text: Remove 2 rifts from yo"
    (mod := tmp_path / "mod.yaml").write_text(text := f"for: the_loop\nchange:\n{line}\n")
    bench.open[mod] = text
    found = [(each.text, each.typed) for each in bench.complete(mod, 3, len(line) + 1)]
    assert found[:2] == [("your era", 2), ("your current era", 2)]
