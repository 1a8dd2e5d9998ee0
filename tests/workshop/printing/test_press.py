"""What cannot be printed as it is written is named, and the rest still prints."""

import contextlib
import os
from pathlib import Path

import pylopdf_fonts_ko
import pytest
from PIL import Image

import rulekit
from rulekit.problems import limits
from rulekit.workshop.printing.preview import Previewer

WINDOW = (375, 330)
"""A pixel in the middle of a poker card's art."""


def art_of(printed, name, *flags):
    said = printed("--png", "out", "--kind", "omen", "--set", f"print.art={name}", *flags)
    return said, Image.open("out/storm.png").getpixel(WINDOW)


@pytest.mark.parametrize(
    ("name", "mode", "fill", "expected"),
    [
        ("art/a b.JPG", "CMYK", (0, 255, 255, 0), (255, 0, 0)),
        ("a b.webp", "RGBA", (0, 0, 255, 255), (0, 0, 255)),
        ("art\\deep.png", "I;16", 32768, (128, 128, 128)),
    ],
)
def test_pictures_print_as_people_save_them(printed, stalls, name, mode, fill, expected):
    (stalls() / "art").mkdir()
    Image.new(mode, (3000, 20), fill).save(Path("stalls/art", name.replace("\\", "/").split("/")[-1]))
    said, pixel = art_of(printed, name)
    assert (said, pixel) == ("", pytest.approx(expected, abs=3))


def test_a_photograph_is_turned_upright_and_a_mod_replaces_the_games(printed):
    Path("mine").mkdir()
    Path("mine/mod.yaml").write_text("for: stalls")
    Image.new("RGB", (9, 9)).save("stalls/a.jpg")
    photo, exif = Image.new("RGB", (90, 90), "red"), Image.Exif()
    photo.paste("blue", (0, 0, 45, 90))
    exif[0x0112] = 3  # Upside down.
    photo.save("mine/a.jpg", exif=exif)
    assert art_of(printed, "a.jpg", "--mod", "mine")[0] == ""
    assert Image.open("out/storm.png").getpixel((100, 330)) == pytest.approx((255, 0, 0), abs=3)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("kettle.pgn", 'Did you mean "kettle.png"?'),
        ("../secret.png", "is outside the folder"),
        ("{outside}", "is outside the folder"),
        ("link.png", "is outside the folder"),
        ("link.svg", "links to another file"),
        ("cut.png", "it is damaged"),
        ("heavy.png", "larger than 30,000,000 bytes"),
        ("vast.png", "more than 50,000,000 pixels"),
    ],
)
def test_a_picture_that_cannot_be_used_is_named_and_left_out(printed, tmp_path, name, said):
    for each in ("secret.png", "stalls/kettle.png"):
        Image.new("RGB", (90, 90), "#00ff00").save(each)
    os.symlink(tmp_path / "secret.png", "stalls/link.png")
    image = f'<image href="{tmp_path}/secret.png" width="9" height="9"/>'
    Path("stalls/link.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{image}</svg>'
    )
    Path("stalls/cut.png").write_bytes(Path("secret.png").read_bytes()[:60])
    with open("stalls/heavy.png", "wb") as heavy:
        heavy.truncate(limits.PICTURE_BYTES + 1)
    if name == "vast.png":
        Image.new("1", (8000, 8000)).save("stalls/vast.png")
    remarks, pixel = art_of(printed, name.format(outside=tmp_path / "secret.png"))
    assert remarks.startswith("--set:1:11: notice:") and said in remarks
    assert pixel == (255, 255, 255)


def test_a_missing_font_and_a_missing_character_are_named(printed, stalls):
    folder = stalls("print: {font: [Fira Sanz, gone.ttf, bad.otf, serif.otf]}")
    (folder / "bad.otf").write_text("no font")
    (folder / "serif.otf").write_bytes(pylopdf_fonts_ko.serif_path().read_bytes())
    said = printed("--pdf", "a.pdf", "--kind", "omen", "--set", "components.omen.storm.text=é ♥ \U0010abcd")
    assert 'the font "Fira Sanz" is not installed' in said and 'Did you mean "Fira Sans"?' in said
    assert 'there is no font "gone.ttf"' in said and '"bad.otf" is damaged' in said
    assert '(U+10ABCD) on "storm"' in said and said.count("U+") == 1
    assert b"NotoSerifKR" in Path("a.pdf").read_bytes()


@pytest.mark.parametrize("layout", ["framed", "picture", "plain", "playing", "token"])
def test_each_layout_names_the_text_that_is_too_long_for_it(printed, layout):
    sets = [f"print.layout={layout}", "cards.vase.copies=0", "cards.clock.copies=0"]
    sets += [f"cards.essay.text={'Wide words ' * 170}", f"cards.poem.text={'Wide words ' * 80}"]
    said = printed("--pdf", "a.pdf", "--size", "mini", *(f"--set={each}" for each in sets))
    assert 'the text of "essay" does not fit' in said and '"poem" has so much text' in said
    assert "storm" not in said


def test_a_preview_follows_the_typing_and_reports_on_that_card_alone(stalls):
    rules = rulekit.load(stalls("print: {cards: {clock: {art: gone.png}}}"))
    with contextlib.closing(Previewer()) as previewer:

        def card(id, text=None):
            return previewer.card(rules, rules.words, id, {"text": text} if text else {})

        assert card("vase").png == card("vase", "Blue.").png != card("vase", "Blu").png
        for _ in range(2):
            assert [problem.code for problem in card("clock").problems] == ["missing-file"]
        assert card("vase").problems == []
        assert [problem.code for problem in card("vase", "unconscionably " * 9000).problems] == [
            "does-not-fit"
        ]
