"""What stands on a card, and how a game's data adjusts it."""

from pathlib import Path

import pytest

import rulekit
from rulekit.definition.files.finder import bundled_games, gather
from rulekit.frontends.cli.main import main
from rulekit.problems import Problems
from rulekit.workshop.printing import sheets
from rulekit.workshop.printing.pictures import Picture
from rulekit.workshop.printing.prototype import Request, prototype
from rulekit.workshop.printing.runs import Icon, Typesetter, spelt

ICON = Picture(Path("bolt.svg"), None)


def designed(rules, request=None):
    problems = Problems()
    made = prototype(rules, rules.words, request or Request(whole=True), problems)
    assert "\n".join(map(str, problems)) == ""
    return {design.front.id: design for design in made.designs}


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("**Draw** a *new* card.", "B[Draw] a I[new] card."),
        ("<b>Draw 2</b>, __now__", "B[Draw] B[2], B[now]"),
        ("***Both***", "BI[Both]"),
        ("2 * 3 * 4, a*b*c, **open, snake_case_name", "2 * 3 * 4, a*b*c, **open, snake_case_name"),
        ("One\\nTwo<br>- Three\n\n* Four", "One|Two|• Three|• Four"),
        ("{energy}, :Energy: @[energy] ⚡\ufe0f⚡", "@, @ @ @@"),
        ("{gold} {black_hole} {other}", "¤ black hole {other}"),
        ("2 energy, Energys, synergy, energyless", "2 @energy, @Energys, synergy, energyless"),
        ("a\x1b[0m\u202eb", "a [0m b"),
    ],
)
def test_only_the_marks_of_card_text_are_obeyed(typed, expected):
    icons = {"energy": Icon(ICON, ("⚡",), ("energy",)), "gold": Icon(None, ("¤",)), "black_hole": Icon(None)}

    def shown(run):
        style = "B" * run.bold + "I" * run.italic
        return "@" if run.icon else f"{style}[{run.text}]" if style else run.text

    lines = Typesetter(icons).lines(typed, beside=True)
    assert "|".join(" ".join("".join(map(shown, word)) for word in line) for line in lines) == expected


def test_a_reminder_is_in_italics_and_a_rule_in_brackets_is_not():
    text = "Add 1 energy to your era for each clone in your era (max 4). (It stays.)"
    rules = rulekit.Rules(gather("the_loop", sets=[f"cards.patch_kit.text={text}"]))
    (line,) = designed(rules)["patch_kit"].front.text
    assert [run.text for word in line for run in word if run.italic] == ["(It", "stays.)"]


def test_the_loop_has_its_colours_icons_and_slots(bundled):
    loop = {id: design.front for id, design in designed(bundled("the_loop")).items()}
    assert (loop["patch_kit"].colour, loop["excalibur"].colour) == ("#1f5fa8", "#616a73")
    assert (loop["patch_kit"].icon.path.name, spelt(loop["patch_kit"].group)) == ("spiral.svg", "Spiral")
    assert loop["blow_the_fuses"].boxes == ((),) * 6
    assert [*map(spelt, loop["echoes_of_history"].boxes)] == ["Medieval", "Industrial", "Age of Robots"]


@pytest.mark.parametrize("game", bundled_games())
def test_every_bundled_game_prints_and_no_back_tells_cards_of_one_zone_apart(bundled, game):
    rules = bundled(game)
    designs, catalog = designed(rules), rules.compiled.catalog
    for zone in rules.definition.zones.values():
        assert len({designs[catalog.faces[id]].back for id in catalog.members[zone.holds]}) <= 1


def test_the_narrowest_style_wins_and_braces_read_fields_columns_and_code(stalls):
    folder = stalls("""
print:
  size: bridge
  type: "{kind} of {it.cost * 2}"
  footer: ["Art by {artist}", "{id}"]
  kinds: {omen: {size: mini, colour: green}}
  cards: {poem: {colour: "#123", boxes: 2}}
""")
    (folder / "mine.csv").write_text("id,Artist,Art\nvase,Jo,a vase on fire\n")
    with pytest.warns(UserWarning, match="Artist"):
        rules = rulekit.load(folder, [folder / "mine.csv"])
    cards = {
        id: d.front for id, d in designed(rules, Request(whole=True, size=sheets.CARDS["tarot"])).items()
    }
    vase, poem = cards["vase"], cards["poem"]
    assert [*map(spelt, (vase.type, vase.footer, vase.corner))] == ["Ware of 2", "Art by Jo\nvase", "1"]
    assert (vase.size, vase.colour, cards["clock"].colour) == (sheets.CARDS["tarot"], "#b3261e", "#36c")
    assert (poem.size, poem.colour, cards["storm"].colour) == (sheets.CARDS["mini"], "#123", "#2e7d32")
    assert (spelt(poem.type), spelt(poem.footer), len(poem.boxes)) == ("Omen of", "poem", 2)


def test_a_cost_goes_in_the_corner_and_not_at_the_foot_too(stalls):
    vase = designed(rulekit.load(stalls()))["vase"].front
    assert (spelt(vase.corner), vase.footer) == ("1", ())


@pytest.mark.parametrize(
    ("style", "said"),
    [
        ("size: pokr", 'Did you mean "poker"?'),
        ("colour: geen", 'Did you mean "green"?'),
        ("kinds: {wear: {}}", 'there is no kind "wear"'),
        ("back: {icon: star}", 'there is no icon "star"'),
        ('corner: "{it.cots}"', 'Did you mean "cost"?'),
        ('rules: {Setup: "Deal {nine}."}', 'I do not know the name "nine"'),
    ],
)
def test_check_points_at_a_faulty_style(stalls, capsys, style, said):
    assert main(["check", str(stalls(f"print:\n  {style}"))]) == 1
    report = capsys.readouterr().out
    assert report.startswith("game.yaml:20:") and said in report
