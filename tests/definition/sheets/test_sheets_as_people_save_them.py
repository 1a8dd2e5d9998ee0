import datetime
import json
import zipfile

import openpyxl
import pytest


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp949"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_any_encoding_and_delimiter_is_read(desk, encoding, delimiter):
    desk.edit("clock", name="괘종시계; 낡은, 것").save(encoding, delimiter=delimiter)
    cards = desk.load()
    assert (cards["clock"].name, cards["vase"].name, desk.notices) == ("괘종시계; 낡은, 것", "꽃병", "")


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
    assert desk.notices.count("this row is no card") == 3


def test_letters_lost_to_an_encoding_are_not_an_edit(desk):
    assert desk.save("cp1252").load()["vase"].name == "꽃병"
    assert "CSV UTF-8" in desk.notices


@pytest.mark.parametrize("file", ["cards.csv", "cards.xlsx"])
def test_text_that_a_spreadsheet_would_run_stays_text(desk, file):
    texts = ["=1+1", "+1 coin", "-5", "@home", "'=quoted", "1-2", "007", "'Tis so.", "two\nlines"]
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


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", 'no column headed "id"'),
        (b"name,text\nVase,Gain 1 coin.\n", 'no column headed "id"'),
        (b'id,text\nvase,"Gain 1 coin.\nclock,Gain 1 coin.\n', "quotes in row 2"),
        (b"id,flavor\nvase,Old, and blue\n", "longer than the header"),
        (b"id,text,Text\nvase,a,b\n", 'column B is headed "text" too'),
        (b"\xd0\xcf\x11\xe0" + bytes(100), "old .xls format"),
        (b"PK\x03\x04 and no more", "damaged"),
        (b"id\n" * 60_000, "too large"),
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
