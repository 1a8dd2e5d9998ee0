import random
import unicodedata

import pytest

import rulekit
from rulekit.editor.diagnosis import remarks

GAME, RULES, SCENARIO, MOD = "fair/game.yaml", "fair/rules.yaml", "fair/tests/taking.yaml", "rich.yaml"


def marked(bench, path, span):
    lines = (bench.open.get(path) or path.read_text("utf-8")).split("\n")
    return lines[span.line - 1][span.column - 1 : span.end_column - 1]


def said(bench, fair):
    found = bench.findings()
    return [
        (path.relative_to(fair).as_posix(), marked(bench, path, each.span), each.problem.code)
        for path in sorted(found)
        for each in found[path]
    ]


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        (GAME, "card.worth", "card.wroth"),
        (RULES, "takes", "tkes"),
        (MOD, "after: pay", "after: payy"),
        (MOD, "cards.vase", "cards.vaze"),
        (SCENARIO, "steps", "stesp"),
        (SCENARIO, "take:vase", "take:vaze"),
        (SCENARIO, "seat_0.coins", "seat_0.cions"),
    ],
)
def test_a_fix_undoes_a_slip_that_was_never_saved(bench, typed, file, right, wrong):
    path, _, _ = typed(file, right, wrong)
    ((_, ((span, text),)),) = (fix for finding in bench.findings()[path] for fix in finding.fixes)
    lines = bench.open[path].split("\n")
    line = lines[span.line - 1]
    lines[span.line - 1] = line[: span.column - 1] + text + line[span.end_column - 1 :]
    bench.open[path] = "\n".join(lines)
    assert (bench.open[path].replace('"', ""), bench.findings()) == (path.read_text("utf-8"), {path: []})


def test_an_edit_shows_its_harm_in_other_files(bench, typed, fair):
    typed(SCENARIO, "", "")
    typed(RULES, "amount + 1", "amount + 2")
    assert said(bench, fair) == [(SCENARIO, "seat_0.coins is 3", "unmet-expectation")]
    typed(RULES, "pay:", "give:")
    assert [each[::2] for each in said(bench, fair)] == [(GAME, "unknown-name")]


def test_a_mod_finds_its_game_and_the_mods_that_it_needs(bench, fair):
    (fair / "richer").mkdir()
    (fair / "richer/mod.yaml").write_text("")
    bench.open = {fair / "richer/mod.yaml": "for: fair\nneeds: rich\nremove: hooks.tip"}
    assert said(bench, fair) == []
    bench.open = {fair / "x.yaml": "for: tic_tac_toe\nremove: actions.mrak", fair / "y.yaml": "for: hanabbi"}
    assert said(bench, fair) == [("x.yaml", "mrak", "unknown-name"), ("y.yaml", "hanabbi", "missing-file")]


def test_other_files_are_left_alone_unless_they_look_forgotten(bench, fair):
    bench.open = {fair / "compose.yaml": "services: [", fair / "fair/notes.yaml": "ideas: []"}
    bench.open[fair / "fair/extra.yaml"] = "cards: {lamp: {worth: 1}}"
    assert said(bench, fair) == [("fair/extra.yaml", "cards", "ignored-file")]
    assert bench.complete(fair / "compose.yaml", 1, 1) == []


def test_columns_are_those_of_the_text_as_the_editor_holds_it(bench, typed, fair):
    path, _, _ = typed(GAME, "{worth: 2}", unicodedata.normalize("NFD", "{name: 꽃병é, wroth: 2}"))
    bench.open[path] = "\ufeff" + bench.open[path].replace("\n", "\r\n")
    (finding,) = bench.findings()[path]
    assert [marked(bench, path, span) for span in (finding.span, finding.fixes[0][1][0][0])] == ["wroth"] * 2


@pytest.mark.parametrize(
    ("file", "cursor", "heading", "declared"),
    [
        (GAME, "pa¦y(me", "rule pay(player: seat, amount: number)", (RULES, 2)),
        (GAME, "card.wor¦th", "field card.worth: number", (GAME, 5)),
        (GAME, "move ¦card", "card: a card", (GAME, 18)),
        (GAME, "hand¦[me]", "zone hand[seat]", (GAME, 15)),
        (GAME, "holds: ca¦rd", "kind card", (GAME, 5)),
        (GAME, "    wor¦th: 3", "field card.worth: number", (GAME, 5)),
        (GAME, "pay(m¦e", "me: a seat", None),
        (GAME, "starts_¦in", "starts_in", None),
        (RULES, "+= to¦tal", "total: a number", (RULES, 5)),
        (RULES, "player.co¦ins", "variable seat.coins", (GAME, 8)),
        (MOD, "+= am¦ount", "amount: a number", (RULES, 3)),
        (MOD, "after: p¦ay", "rule pay(player: seat, amount: number)", (RULES, 2)),
        (MOD, "cards.va¦se", "Vase, a card", (GAME, 10)),
        (SCENARIO, "ta¦ke:vase", "action take", (GAME, 17)),
        (SCENARIO, "seat_0.co¦ins", "variable seat.coins", (GAME, 8)),
    ],
)
def test_a_word_is_explained_and_traced_to_its_declaration(
    bench, typed, fair, file, cursor, heading, declared
):
    entry = bench.explain(*typed(file, cursor.replace("¦", ""), cursor))
    place = entry.place and (entry.place.source.path.relative_to(fair).as_posix(), entry.place.line)
    assert (entry.heading, place) == (heading, declared)


def test_prose_and_comments_are_not_taken_for_names(bench, typed):
    assert bench.explain(*typed(GAME, "{worth: 2}", "{worth: 2, flavor: A de¦ck of vases}")) is None
    assert bench.explain(*typed(GAME, "zones:", "zones:  # de¦ck")) is None


def test_no_half_typed_file_breaks_it(bench, fair):
    chance = random.Random(1)
    for _ in range(60):
        path = fair / chance.choice([GAME, RULES, SCENARIO, MOD])
        text = path.read_text("utf-8")
        at = chance.randrange(len(text))
        before = text[:at] + chance.choice(["", *"\"'[{(:.-#\t\n", "😀"])
        bench.open = {path: before + text[at + chance.choice([0, 5, 999]) :]}
        cursor = path, before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1
        assert all(each.text and 0 <= each.typed < cursor[2] for each in bench.complete(*cursor))
        entry = bench.explain(*cursor)
        assert entry is None or entry.name in bench.open[path]
        assert all(each.span.line >= 1 for found in bench.findings().values() for each in found)


def test_a_faulty_rephrasing_is_named_before_any_card_needs_it(tmp_path):
    (mod := tmp_path / "mod.yaml").write_text('for: the_loop\nphrases: {rephrasings: {"zap (": destroy}}')
    [notice] = [each for each in remarks(rulekit.load("the_loop", [mod])) if not each.quiet]
    assert (notice.message, notice.place.line) == ('"(" has no meaning here', 2)
