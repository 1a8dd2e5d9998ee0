import json
import os
import re
import shutil
import subprocess

import pytest

from rulekit.frontends.cli.main import main

HOSTILE = '</p><script>alert(1)</script><img src="http://example.invalid/x"> & {x}'
GAME = f"""\
format: 1
name: Stalls
players: 2
kinds:
  ware: {{fields: {{colour: text}}, text: plain}}
  omen: {{text: plain}}
components:
  omen: {{storm: {{text: Rain.}}}}
cards:
  vase: {{kind: ware, colour: red, copies: 7, text: Blue.}}
  clock: {{kind: ware, colour: "#36c", name: {json.dumps(HOSTILE)}, text: {json.dumps(HOSTILE)}}}
  gone: {{kind: ware, colour: red, copies: 0}}
  essay: {{kind: ware, colour: "red;x:url(a)", text: {"WWWW MMMM " * 60}END}}
  poem: {{kind: omen, name: {"긴이름" * 12}, text: {"균열을 제거합니다. " * 40}끝말}}
actions:
  wait: {{}}
endings:
  dusk: {{when: turn > 1}}
"""


def ids(page):
    return [attributes["data-id"] for tag, attributes in page.tags if tag == "article"]


@pytest.fixture
def write(tmp_path, read_page):
    (tmp_path / "game.yaml").write_text(GAME, encoding="utf-8")

    def write(*flags, game=tmp_path):
        assert main(["cards", str(game), "--html", str(tmp_path / "cards.html"), *flags]) == 0
        return read_page(tmp_path / "cards.html")

    return write


def test_each_copy_is_printed_nine_to_a_sheet(write, capsys):
    page = write()
    assert ids(page) == ["vase"] * 7 + ["clock", "essay", "poem"]
    assert page.html.count("<section") == 2
    assert "Wrote 10 cards on 2 sheets" in capsys.readouterr().out


def test_users_text_stays_text_and_the_page_needs_nothing_else(write):
    page = write()
    assert page.text.count(HOSTILE) == 2
    assert [tag for tag, _ in page.tags].count("script") == 1
    assert not [
        each for _, each in page.tags if {"src", "href"} & set(each) or "url(" in each.get("style", "")
    ]


def test_colours_come_from_the_games_data(write):
    def inks(page):
        return dict(re.findall(r'data-id="(\w+)"><div [^>]*--ink:(#\w+)', page.html))

    assert (inks(write())["vase"], inks(write())["clock"]) == ("#b3261e", "#36c")
    loop = inks(write("--set", "display.looks.spiral.colour=red", game="the_loop"))
    assert (loop["patch_kit"], loop["holy_grail"], loop["excalibur"]) == ("#b3261e", "#b3261e", "#26282b")


def test_changed_leaves_out_what_would_look_the_same(write):
    sets = ["cards.clock.text=New.", "cards.vase.notes=weak", "cards.gone.copies=2", "cards.poem.copies=0"]
    assert ids(write("--changed", *(f"--set={each}" for each in sets))) == ["clock", "gone", "gone"]


def test_a_kind_can_be_named_and_a_game_without_cards_prints_its_deck(write):
    assert ids(write("--kind", "omen")) == ["storm", "poem"]
    assert len(ids(write(game="hanabi"))) == 50


def test_the_language_reaches_the_page_and_the_listing(write, capsys):
    assert "주사위 결과에 6을 더합니다." in write("--lang", "ko", game="clue_it").text
    capsys.readouterr()
    assert main(["cards", "clue_it", "--lang", "ko", "--json"]) == 0
    card = json.loads(capsys.readouterr().out)[0]
    assert (card["id"], card["name"], card["moment"]) == ("red_balloon", "빨간 풍선", "when_drawn")


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        (["--backs"], 2, "go with --html"),
        (["--html", "a.html", "--changed"], 2, "needs a --mod"),
        (["--html", "game.yaml"], 2, "game.html"),
        (["--html", "a.html", "--kind", "crad"], 1, '"card"'),
        (["--csv", "missing/a.csv"], 1, "I cannot write missing"),
        (["--lang", "xx"], 1, "It can be: en, ko."),
    ],
)
def test_a_wrong_request_writes_nothing(flags, status, said, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["cards", "clue_it" if "--csv" in flags else "hanabi", *flags]) == status
    assert said in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(
    not all(map(shutil.which, ("chromium", "pdftotext"))), reason="needs Chromium and Poppler"
)
@pytest.mark.parametrize("paper", ["A4", "letter"])
def test_on_paper_all_text_fits_and_each_back_is_behind_its_front(write, tmp_path, paper):
    (tmp_path / "paper.html").write_text(
        write("--backs").html.replace("@page {", f"@page {{ size: {paper};"), "utf-8"
    )
    flags = [
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
    ]
    flags += ["--disable-component-update", "--disable-sync", f"--user-data-dir={tmp_path / 'profile'}"]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    flags += [
        "--no-pdf-header-footer",
        f"--print-to-pdf={tmp_path / 'a.pdf'}",
        (tmp_path / "paper.html").as_uri(),
    ]
    subprocess.run(["chromium", *flags], check=True, capture_output=True, timeout=120)
    boxes = subprocess.run(["pdftotext", "-bbox", tmp_path / "a.pdf", "-"], check=True, capture_output=True)
    pages = boxes.stdout.decode().split("<page ")[1:]
    width = float(re.match(r'width="([\d.]+)"', pages[0])[1])

    def places(page, word):
        """The middle of each, in cards from the middle of the paper and from its top."""
        found = re.findall(rf'xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">{word}<', pages[page])
        return [
            (((float(a) + float(c)) / 2 - width / 2) / 180, (float(d) - 18) / 252) for a, _, c, d in found
        ]

    assert len(pages) == 4
    nine = [(x, y) for y in range(3) for x in (-1, 0, 1)]
    assert {(round(x, 2), int(y)) for x, y in places(0, r"Blue\.")} == set(nine[:7])
    assert [(round(x, 2), int(y)) for x, y in places(3, "Stalls")] == [(1, 0)]
    ((x, y),) = places(0, "END")
    assert (round(x), int(y)) == (1, 2)
    assert y < 2.97
