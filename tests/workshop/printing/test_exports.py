"""Pictures of the cards, Tabletop Simulator's files, and the web page."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from rulekit.frontends.cli.main import main


def test_bleed_adds_an_eighth_of_an_inch_that_the_art_reaches(printed, stalls):
    Image.new("RGB", (40, 40), "#00ff00").save(stalls("print: {back: {art: back.png}}") / "back.png")
    printed("--png", "out", "--bleed", "--backs")
    assert sorted(path.as_posix() for path in Path("out").rglob("*.png")) == [
        *("out/backs/omen.png", "out/backs/ware.png"),
        *("out/clock.png", "out/essay.png", "out/omen/storm.png", "out/poem.png", "out/vase.png"),
    ]
    vase, back = Image.open("out/vase.png"), Image.open("out/backs/ware.png")
    assert (vase.size, vase.mode, round(vase.info["dpi"][0])) == ((825, 1125), "RGB", 300)
    assert (vase.getpixel((400, 60)), vase.getpixel((400, 85))) == ((255, 255, 255), (0xB3, 0x26, 0x1E))
    assert back.getpixel((0, 0)) == back.getpixel((824, 1124)) == (0, 255, 0)


def test_each_size_has_its_pixels_and_each_id_a_file_of_its_own(printed, small_folder):
    sizes = {"con": "bridge", "Tall": "tarot", "tall": "mini sideways", "긴" * 100: "2 x 1 in"}
    folder = small_folder(
        f"cards: {json.dumps({id: {'name': size} for id, size in sizes.items()})}",
        f"print: {json.dumps({'cards': {id: {'size': size} for id, size in sizes.items()}})}",
        "actions: {wait: {}}\nendings: {dusk: {when: turn > 1}}",
    )
    printed("--png", "out", game=str(folder))
    assert {path.stem: Image.open(path).size for path in Path("out").iterdir()} == {
        "con_": (675, 1050),
        "Tall": (825, 1425),
        "tall.2": (750, 525),
        "긴" * 40: (600, 300),
    }


def test_pictures_never_go_where_the_art_is(printed, stalls):
    art = stalls('print: {cards: {vase: {art: "{id}.png"}}}') / "vase.png"
    Image.new("RGB", (4, 4)).save(art)
    assert "might overwrite" in printed("--png", "stalls", status=1)
    assert Image.open(art).size == (4, 4)


def test_each_card_of_a_saved_object_is_where_its_number_says(printed, small_folder):
    colours = {f"k{n}": (n, 200, 3 * n) for n in range(72)}
    styles = {id: {"colour": "#" + bytes(rgb).hex()} for id, rgb in colours.items()}
    cards = {id: {"name": f"[b]{id}", "copies": 1 + (id == "k3")} for id in colours}
    folder = small_folder(
        f"cards: {json.dumps(cards | {'lone': {'kind': 'omen'}})}",
        f"print: {json.dumps({'cards': styles, 'size': '20 x 28 mm'})}",
        "boards: {field: {grid: '...', legend: {'.': {each: square}}}}",
        "actions: {wait: {}}\nendings: {dusk: {when: turn > 1}}",
    )
    printed("--tts", "my table", game=str(folder))
    deck, lone, board = json.loads(Path("my table/small.json").read_text())["ObjectStates"]
    assert [each["Name"] for each in (deck, lone, board)] == ["DeckCustom", "Card", "Custom_Board"]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert (len(deck["DeckIDs"]), len(set(deck["DeckIDs"])), len(deck["CustomDeck"])) == (73, 72, 2)

    def picture(url):
        return Image.open(url.removeprefix("file:///" if os.name == "nt" else "file://"))

    faces = {key: picture(sheet["FaceURL"]) for key, sheet in deck["CustomDeck"].items()}
    for card in deck["ContainedObjects"]:
        number, slot = divmod(card["CardID"], 100)
        sheet, face = deck["CustomDeck"][str(number)], faces[str(number)]
        across, down = sheet["NumWidth"], sheet["NumHeight"]
        assert 2 <= across <= 10 and 2 <= down <= 7 and max(face.size) <= 4096 and face.mode == "RGB"
        spot = (slot % across + 0.5) * face.width / across, (slot // across + 0.09) * face.height / down
        assert face.getpixel(spot) == colours[card["Nickname"].removeprefix("(b)")]
    assert picture(sheet["BackURL"]).size == (236, 331)
    assert picture(board["CustomImage"]["ImageURL"]).width > 1000


@pytest.fixture
def page(stalls, read_page):
    def write(*flags, game="stalls"):
        assert main(["cards", game, "--html", "cards.html", *flags]) == 0
        return read_page(Path("cards.html"))

    return write


def ids(page):
    return [attributes["data-id"] for tag, attributes in page.tags if tag == "article"]


def test_the_page_has_each_copy_nine_to_a_sheet_and_needs_nothing_else(page, hostile, capsys):
    written = page()
    assert ids(written) == ["vase"] * 7 + ["clock", "essay", "poem"]
    assert written.html.count("<section") == 2
    assert "Wrote 10 cards on 2 sheets" in capsys.readouterr().out
    assert written.text.count(hostile) == 2 and "script" not in dict(written.tags)
    links = [
        value for _, each in written.tags for key, value in each.items() if key.endswith(("src", "href"))
    ]
    assert links and all(link.startswith("#") for link in links)


def test_the_page_takes_the_choosing_flags(page):
    sets = ["cards.clock.text=New.", "cards.vase.notes=weak", "cards.gone.copies=2", "cards.poem.copies=0"]
    assert ids(page("--changed", *(f"--set={each}" for each in sets))) == ["clock", "gone", "gone"]
    assert ids(page("--kind", "omen")) == ["storm", "poem"]
    assert len(ids(page(game="hanabi"))) == 50
    assert "주사위 결과에 6을 더합니다." in page("--lang", "ko", "--kind", "intrigue", game="clue_it").text


@pytest.mark.parametrize("paper", ["A4", "letter"])
def test_a_browser_prints_each_back_of_the_page_behind_its_front(page, program, read_pdf, tmp_path, paper):
    Path("paper.html").write_text(
        page("--backs").html.replace("@page {", f"@page {{ size: {paper};"), "utf-8"
    )
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
    flags += ["--disable-background-networking", "--disable-component-update", "--no-pdf-header-footer"]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    flags += [f"--user-data-dir={tmp_path / 'profile'}", f"--print-to-pdf={tmp_path / 'a.pdf'}"]
    command = [program("chromium"), *flags, (tmp_path / "paper.html").as_uri()]
    subprocess.run(command, check=True, capture_output=True, timeout=120)
    assert len(read_pdf("a.pdf")) == 4
    subprocess.run([program("pdftoppm"), "-r", "127", "-f", "3", "-png", "a.pdf", "sheet"], check=True)

    def inked(name):
        """The box of all that is coloured, in fifths of a millimetre."""
        sheet = Image.open(name).convert("HSV")
        return sheet.width, sheet.getchannel("S").point(lambda saturation: saturation > 100).getbbox()

    (width, front), (_, back) = inked("sheet-3.png"), inked("sheet-4.png")
    assert (width - back[2], back[1], width - back[0], back[3]) == pytest.approx(front, abs=4)
    assert (front[2] - front[0]) / 5 == pytest.approx(63.5 - 2 * 2.8, abs=1)
