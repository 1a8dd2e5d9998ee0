"""The PDF, as another program reads it."""

import subprocess

import pytest

from rulekit.problems import Problems
from rulekit.workshop.printing import sheets
from rulekit.workshop.printing.runs import spelt
from rulekit.workshop.printing.styles import Styles
from rulekit.workshop.printing.summary import summary


@pytest.mark.parametrize(("paper", "size"), [("A4", (210, 297)), ("letter", (215.9, 279.4))])
def test_every_copy_is_printed_and_each_back_is_behind_its_front(printed, read_pdf, paper, size):
    assert printed("--pdf", "a.pdf", "--paper", paper, "--backs") == ""
    first, backs, second, more_backs, rules = read_pdf("a.pdf")
    assert (first.width, first.height) == pytest.approx(size, abs=0.1)

    def cells(page, word):
        return sorted(
            (round((x - size[0] / 2) / 63.5, 2), round((y - size[1] / 2) / 88.9))
            for x, y in page.places(word)
        )

    nine = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)]
    assert cells(first, "Blue.") == sorted(nine[:7])
    assert cells(backs, "Stalls") == sorted(nine)
    assert (cells(second, "Rain."), cells(more_backs, "Stalls")) == ([(0, -1)], [(0, -1), (1, -1)])
    assert len(first.places("END")) == 1
    assert "Wait Let time pass." in rules.text and "Night falls." in rules.text and "Ware ×9" in rules.text


def test_names_and_text_are_never_markup(printed, read_pdf, hostile):
    printed("--pdf", "a.pdf", "--size", "190 x 100 mm", "--set", "cards.vase.copies=0")
    assert read_pdf("a.pdf")[0].text.count(hostile) == 2


def test_korean_breaks_only_between_words(printed, program):
    assert printed("--pdf", "a.pdf", "--kind", "omen") == ""
    lines = subprocess.run([program("pdftotext"), "-raw", "a.pdf", "-"], capture_output=True).stdout.decode()
    text = [line.replace(" ", "") for line in lines.splitlines() if "니" in line or "균" in line]
    assert len(text) > 4
    assert all(line.endswith(("균열을", "제거합니다.", "가져옵니다.", "끝말")) for line in text)


@pytest.mark.parametrize("paper", sheets.PAPERS.values())
@pytest.mark.parametrize("bleed", [0, sheets.BLEED])
@pytest.mark.parametrize("size", [*sheets.CARDS, "tarot sideways", "12x12 mm", "260 x 190 mm"])
def test_cards_keep_apart_and_within_what_a_printer_reaches(paper, bleed, size):
    size = sheets.card_size(size)
    sheet = next(sheets.impose(range(500), size, paper, bleed))
    width, height = (size.sideways if sheet.cards[0].turn else size).grown(bleed)
    for at, behind in zip(sheet.cards, sheets.turned_over(sheet, sheet.cards).cards, strict=True):
        assert min(at.x - width / 2, paper.width - at.x - width / 2) > 6.3
        assert min(at.y - height / 2, paper.height - at.y - height / 2) > 6.3
        assert (behind.x + at.x, behind.y, behind.turn + at.turn) == pytest.approx((paper.width, at.y, 0))
    first, *others = sheet.cards
    assert all(abs(at.x - first.x) > width - 0.01 or abs(at.y - first.y) > height - 0.01 for at in others)
    cuts = [x for x, _, to_x, _ in sheet.marks if x == to_x]
    assert all(pytest.approx(first.x + side * (width / 2 - bleed), abs=0.01) in cuts for side in (-1, 1))


def test_a_whole_prototype_comes_from_one_command(printed, read_pdf):
    assert printed("--pdf", "a.pdf", "--lang", "ko", game="clue_it") == ""
    *cards, top_left, _, _, bottom_right, rules = read_pdf("a.pdf")
    assert sum(len(page.places("풍선")) for page in cards) >= 16
    assert top_left.places("G3") and bottom_right.places("Q23") and not bottom_right.places("G3")
    (x, _), (beside, _) = top_left.places("G3") + top_left.places("H3")
    assert beside - x == pytest.approx(15.5, abs=0.3)
    assert "준비물" in rules.text


def test_changed_prints_a_board_only_if_it_differs(printed, read_pdf, small_folder, tmp_path):
    game = small_folder(
        """
        components: {town: [ash, birch, cedar]}
        boards: {road: {ring: town}}
        cards: {rope: {}, lamp: {}}
        actions: {wait: {}}
        endings: {late: {when: turn > 1}}
        """
    )
    printed("--pdf", "a.pdf", "--changed", "--set", "cards.rope.copies=2", game=str(game))
    (page,) = read_pdf("a.pdf")
    assert (
        page.text.count("Card") == 2
        and "Rope" in page.text
        and "Lamp" not in page.text
        and "Ash" not in page.text
    )
    printed("--pdf", "a.pdf", "--changed", "--set", "components.town.ash.name=Elm", game=str(game))
    text = " ".join(page.text for page in read_pdf("a.pdf"))
    assert "Elm" in text and "Birch" in text and "Rope" not in text
    printed("--pdf", "none.pdf", "--changed", "--set", "cards.vase.notes=weak")
    assert not (tmp_path / "none.pdf").exists()


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        ([], 2, "--pdf FILE"),
        (["--pdf", "stalls/game.yaml"], 2, "game.pdf"),
        (["--pdf", "a.pdf", "--changed"], 2, "needs a --mod"),
        (["--pdf", "a.pdf", "--size", "pokr"], 2, 'Did you mean "poker"?'),
        (["--pdf", "a.pdf", "--size", "63x88"], 2, "63 x 88 mm"),
        (["--pdf", "a.pdf", "--size", "63x88 in"], 2, "A card can be from"),
        (["--pdf", "a.pdf", "--kind", "wear"], 1, '"ware"'),
        (["--pdf", "missing/a.pdf"], 1, "I cannot write missing"),
        (["--png", "stalls/game.yaml"], 1, "I cannot write stalls"),
    ],
)
def test_a_wrong_request_writes_nothing(printed, tmp_path, flags, status, said):
    assert said in printed(*flags, status=status)
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["game.yaml", "stalls"]


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("the_loop", ["4 players: 4 clones and 4 artifacts", "5. End.", "archive 4 missions"]),
        ("clue_it", ["Ask.", "8 red balloons"]),
        ("market_town", ["3 players: 12 cards", "Buy phase."]),
        ("hearts", ["two of clubs", "queen of spades 13"]),
    ],
)
def test_the_rules_have_the_games_numbers_and_nothing_for_a_screen(bundled, game, said):
    rules, problems = bundled(game), Problems()
    made = summary(rules, rules.words, Styles(rules, rules.words, problems), [], problems)
    text = " ".join(spelt(part) for topic in made.topics for entry in topic.entries for part in entry)
    assert [each for each in said if each not in text] == [] and not [*problems]
    assert [each for each in ("terminal", '"Pass"', "{", "\u2026") if each in text] == []
