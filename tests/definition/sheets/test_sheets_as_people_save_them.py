import datetime
import json
import re
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest

from rulekit.api import Rules
from rulekit.definition.files.finder import gather


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp949"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_any_encoding_and_delimiter_is_read(desk, encoding, delimiter):
    desk.edit("clock", name="괘종시계; 낡은, 것").save(encoding, delimiter=delimiter)
    cards = desk.load()
    assert (cards["clock"].name, cards["vase"].name) == ("괘종시계; 낡은, 것", "꽃병")
    assert ["CP949" in notice.message for notice in desk.rules.notices] == [True] * (encoding == "cp949")


def test_a_title_empty_rows_and_headers_in_another_case_and_order_are_read(desk):
    desk.edit("clock", copies="3.0")
    header, vase, clock = ([*reversed(row)] for row in desk.rows)
    header = [f" {name.replace('_', ' ').upper()} " for name in header]
    desk.rows = [["My cards, v2"], [], header, [""] * len(header), vase, [], clock]
    assert (desk.save().load()["clock"].copies, desk.notices) == (3, "")
    clock[header.index(" COPIES ")] = "x"
    assert "row 7, column J (COPIES)" in desk.save().refusal()


@pytest.mark.parametrize(
    "typed", ["1200.0", "1200,00", "1\xa0200", "1,200.00", "1.200,00", "1.20E+03", "'1200"]
)
def test_a_formatted_number_is_read_as_its_value(desk, typed):
    assert desk.edit("vase", worth=typed).load()["vase"].fields["worth"] == "1200"


def test_a_non_breaking_space_is_a_space(desk):
    assert desk.edit("vase", name="Blue\xa0Vase").load()["vase"].name == "Blue Vase"


def test_remarks_and_totals_are_not_cards(desk):
    desk.rows.insert(1, ["Cheap things"])
    assert set(desk.add(id="Total", copies="3").add(copies="3").load()) == {"north", "south", "vase", "clock"}
    assert 'no cards, so not used: 2 ("Cheap things"), 5 ("Total"), 6 ("3")' in desk.notices


def test_letters_lost_to_an_encoding_are_not_an_edit(desk):
    assert desk.save("cp1252").load()["vase"].name == "꽃병"
    assert "CSV UTF-8" in desk.notices


@pytest.mark.parametrize("file", ["cards.csv", "cards.xlsx"])
def test_text_that_a_spreadsheet_would_run_stays_text(desk, file):
    texts = ["=1+1", "+1 coin", "-5", "@home", "'=quoted", "1-2", "007", "'Tis so.", "two\nlines"]
    texts += ["#N/A", "'#REF!", "#UNSAVED!", "#DATE! soon"]
    cards = "".join(
        f"  c{n}: {{kind: ware, worth: 1, stall: north, flavor: {json.dumps(text)}}}\n"
        for n, text in enumerate(texts)
    )
    desk.edit_yaml("cards:\n", f"cards:\n{cards}")
    desk.path = desk.folder / file
    desk.export()
    if file.endswith("xlsx"):
        rows = openpyxl.load_workbook(desk.path).active.iter_rows(values_only=True)
        desk.rows = [["" if cell is None else str(cell) for cell in row] for row in rows]
        desk.path = desk.folder / "again.csv"
    assert [cell for row in desk.rows for cell in row if cell.startswith(tuple("=+-@"))] == ["-1"]
    for row in desk.rows[1:]:
        row[0] += "_again"
    loaded = desk.save().load()
    assert [loaded[f"c{n}_again"].flavor for n in range(len(texts))] == texts


@pytest.mark.parametrize("file", ["cards.csv", "cards.xlsx"])
def test_whatever_is_written_out_is_read_back(desk, file):
    texts = [
        "#N/A",
        "Err:502",
        "a\x07b",
        "\x1b[2J",
        "\x00",
        "a\rb",
        "a\x0cb",
        "\uffff",
        "a_x0007_b",
        "None",
        "-",
    ]
    cards = "".join(
        f"  c{n}: {{kind: ware, worth: 1, stall: north, effect: gain(1), text: {text}, notes: {text},"
        f" own columns: {{Art: {text}, Text: {text}, =A1: {text}}}}}\n"
        for n, text in enumerate(map(json.dumps, texts))
    )
    desk.edit_yaml("cards:\n", f"cards:\n{cards}")
    desk.path = desk.folder / file
    desk.export()
    assert desk.load() == Rules(gather(desk.yaml.parent)).definition.components
    assert desk.notices == ""
    desk.export()
    assert desk.kept is None


def test_one_korean_name_in_a_long_english_sheet_is_read_as_korean(desk):
    desk.edit("vase", name="검", notes="A long and wholly English remark. " * 600).save("cp949")
    assert desk.load()["vase"].name == "검"


def test_the_old_mark_for_the_end_of_a_file_is_dropped(desk):
    desk.path.write_bytes("id,name,notes\r\nvase,Café,From an old program\r\n\x1a".encode("cp1252"))
    assert desk.load()["vase"].name == "Café"


@pytest.mark.parametrize("encoding", ["mac_roman", "cp1250"])
def test_an_encoding_that_may_be_misread_is_named_even_if_the_load_fails(desk, encoding):
    desk.path.write_bytes("id,name,copies\nvase,Café,many\n".encode(encoding))
    assert "row 2, column B (name): this file is not Unicode, so I read it as Western" in desk.refusal()


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", 'no column headed "id"'),
        (b"colour,text\nVase,Gain 1 coin.\n", 'no column headed "id"'),
        (b'id,text\nvase,"Gain 1 coin.\nclock,Gain 1 coin.\n', "quotes in row 2"),
        (b"id,flavor\nvase,Old, and blue\n", "longer than the header"),
        ("name,notes\nCafé Lamp\0,It was copied from a web page.\n".encode(), "U+0000"),
        (b"id,text,Text\nvase,a,b\n", 'column B is headed "text" too'),
        (b"\xd0\xcf\x11\xe0" + bytes(100), "old .xls format"),
        (b"PK\x03\x04 and no more", "damaged"),
        (b"id\n" * 60_000, "too large"),
        (b"id" + b",x" * 5_000 + b"\nvase" * 500, "too large"),
        (b"id" + b",x" * 500 + (b"\nvase" + b",1" * 500) * 200, "100,000 filled cells"),
        (b"id," + b"x" * 3_000_000, "larger than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_names_the_cause(desk, content, said):
    desk.path.write_bytes(content)
    assert said in desk.refusal()


@pytest.fixture
def book(desk):
    desk.path = desk.folder / "cards.xlsx"
    desk.export()
    return openpyxl.load_workbook(desk.path)


def rewrite(path, member, change):
    with zipfile.ZipFile(path) as package:
        members = {name: package.read(name) for name in package.namelist()}
    members[member] = change(members.get(member, b""))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        for name, content in members.items():
            package.writestr(name, content)


def test_a_formula_gives_its_saved_value(desk, book):
    book.active["D2"], book.active["K2"] = "=2+3", '=""'
    book.save(desk.path)
    assert "row 2, column D (copies): this formula has no saved value" in desk.refusal()

    def calculate(xml):
        xml = xml.replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
        return xml.replace(b"2+3</f><v>", b"2+3</f><v>5").replace(b'<c r="K2"', b'<c t="str" r="K2"')

    rewrite(desk.path, "xl/worksheets/sheet1.xml", calculate)
    vase = desk.load()["vase"]
    assert (vase.copies, vase.flavor) == (5, None)


def test_a_stored_zero_counts_only_if_the_workbook_was_calculated(desk, book):
    book.active["D2"] = "=1-1"
    book.save(desk.path)
    rewrite(desk.path, "xl/worksheets/sheet1.xml", lambda xml: re.sub(rb"<v ?/>|<v></v>", b"<v>0</v>", xml))
    assert "row 2, column D (copies): this formula has no saved value" in desk.refusal()
    rewrite(desk.path, "xl/workbook.xml", lambda xml: xml.replace(b'fullCalcOnLoad="1"', b""))
    assert desk.load()["vase"].copies == 0


@pytest.fixture
def ods(desk):
    """Saved by LibreOffice: a title, merged cells, a comment, formulas, a list of names and a hidden tab."""
    desk.path = desk.folder / "cards.ods"
    shutil.copy(Path(__file__).parent / "libreoffice.ods", desk.path)
    return desk


def test_a_libreoffice_workbook_is_read(ods):
    cards = ods.load()
    lamp, rug = cards["oil_lamp"], cards["양탄자"]
    assert (lamp.copies, lamp.text, lamp.flavor) == (3, "Gain 1 coin.", "Two  spaces\nand a line")
    assert (rug.fields["stall"], rug.fields["worth"], rug.flavor) == ("south", "2", None)
    assert (lamp.own_columns, rug.own_columns) == ({"Drawn": "2024-01-02"}, {"Drawn": "#N/A"})


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            rb'(of:=1\+2")[^>]*><text:p>3</text:p>',
            rb"\1>",
            "row 4, column B (Qty): this formula has no saved",
        ),
        (rb'(of:=1\+2")[^>]*><text:p>3', rb'\1 calcext:value-type="error"><text:p>#REF!', "error #REF!"),
        (rb'(of:=1\+2")', rb'\1 table:number-columns-repeated="999999999999"', "too large"),
        (
            rb"(<table:table-row)([^>]*><[^>]*><text:p>Oil)",
            rb'\1 table:number-rows-repeated="99999999"\2',
            "too large",
        ),
        (rb"Oil Lamp", rb'<text:s text:c="999999999999"/>', "too large"),
        (rb"</office:body>", rb"", "damaged"),
    ],
)
def test_a_libreoffice_workbook_that_cannot_be_used_names_the_cause(ods, old, new, said):
    rewrite(ods.path, "content.xml", lambda xml: re.sub(old, new, xml))
    assert said in ods.refusal()


def test_the_cards_may_be_on_any_tab_under_a_title_with_merged_cells(desk, book):
    sheet = book.active
    sheet.insert_rows(1, 2)
    sheet["A1"], sheet["E4"], sheet["L4"] = "Cards", 6.0, datetime.date(2024, 3, 1)
    sheet.merge_cells("A1:E1")
    sheet.merge_cells("E4:E5")
    book.create_sheet("Read me", 0)["A1"] = "Hello"
    book.save(desk.path)
    cards = desk.load()
    assert (cards["vase"].fields["worth"], cards["clock"].fields["worth"]) == ("6", "6")
    assert (cards["vase"].notes, desk.notices) == ("2024-03-01", "")


def test_two_tabs_of_cards_are_refused_until_one_is_hidden(desk, book):
    copy = book.copy_worksheet(book.active)
    copy["D2"] = 9
    book.save(desk.path)
    assert '"Cards" and "Cards Copy"' in desk.refusal()
    copy.sheet_state = "hidden"
    book.save(desk.path)
    assert desk.load()["vase"].copies == 1


@pytest.mark.parametrize(
    ("cards", "other"),
    [
        ([["Name", "Qty"], ["Clock", 5]], [["ID", "Description"], [1, "Too slow"], ["BUG-2", "Too long"]]),
        ([["id", "copies"], ["clock", 5]], [["Name", "Rules Text"], ["Lamp", "Gain 1 coin."]]),
        ([["Name", "Qty"], ["Clock", 5]], [["Name", "Comments"], ["Ann", "Liked it"]]),
    ],
)
def test_the_tab_most_like_cards_is_used_and_a_likely_other_is_named(desk, book, cards, other):
    book.remove(book.active)
    for title, rows in {"Other": other, "Deck": cards}.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    book.save(desk.path)
    loaded = desk.load()
    assert {id: card.copies for id, card in loaded.items() if card.is_card} == {"vase": 1, "clock": 5}
    assert 'so these are not: "Other"' in desk.notices


def test_a_date_in_place_of_text_is_refused(desk, book):
    book.active["B2"] = datetime.date(2024, 1, 2)
    book.save(desk.path)
    assert "column B (name): the spreadsheet has turned this into a date" in desk.refusal()


@pytest.mark.parametrize(
    ("member", "change", "said"),
    [
        ("xl/padding.bin", lambda _: bytes(30_000_000), "unpacks to more than"),
        (
            "xl/worksheets/sheet1.xml",
            lambda xml: xml.replace(
                b"</sheetData>", b'<row r="9000"><c r="XFD9000"><v>1</v></c></row></sheetData>'
            ),
            "too large",
        ),
        ("xl/worksheets/sheet1.xml", lambda xml: xml[: len(xml) // 2], "damaged"),
    ],
)
def test_a_workbook_that_is_too_large_or_broken_is_refused(desk, book, member, change, said):
    rewrite(desk.path, member, change)
    assert said in desk.refusal()
