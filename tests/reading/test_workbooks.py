import datetime
import zipfile

import pytest
from openpyxl import Workbook

import confusionlab as cl
from confusionlab.reading import read_table, rows_of_sheet

ROWS = [["actual", "score"], [True, 0.8], [False, 0.25], [1, None]]


@pytest.fixture
def save(tmp_path):
    def write(change=lambda book: None, **sheets):
        book = Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        change(book)
        book.save(tmp_path / "results.xlsx")
        return tmp_path / "results.xlsx"

    return write


def rewrite(path, old, new):
    with zipfile.ZipFile(path) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    assert any(old in part for part in parts.values())
    with zipfile.ZipFile(path, "w") as package:
        for name, part in parts.items():
            package.writestr(name, part.replace(old, new))


def test_a_table_under_a_title_and_away_from_the_corner(save):
    rows = [["Results"], [], *([None, *row] for row in ROWS)]
    columns = cl.read_columns(save(data=rows))
    assert list(columns) == ["actual", "score"]
    assert columns["actual"].tolist() == [1, 0, 1]
    assert columns["score"][:2].tolist() == [0.8, 0.25]


def test_a_decimal_comma_applies_only_to_numbers_stored_as_text(save):
    path = save(data=[["actual", "score"], [1, 2.345], [0, "1,234"], [1, 1.5e-7]])
    assert cl.read_columns(path, decimal=",")["score"].tolist() == [2.345, 1.234, 1.5e-7]


def test_choice_of_sheet(save):
    path = save(empty=[], about=[["Read me"]], first=ROWS, second=ROWS[:2])
    assert len(cl.read_columns(path)["actual"]) == 3
    assert "Read sheet 'first'. Use sheet= to read" in cl.read_columns(path).notes[0]
    for sheet in ("second", "SECOND", 4):
        assert len(cl.read_columns(path, sheet=sheet)["actual"]) == 1
    with pytest.raises(ValueError, match="no sheet 'third'. It has 'empty', 'about'"):
        cl.read_columns(path, sheet="third")


def test_a_formula_needs_its_stored_value(save):
    path = save(data=[*ROWS, [1, "=B2/2"]])
    with pytest.raises(ValueError, match="B5 is a formula with no stored value"):
        cl.read_columns(path)
    rewrite(path, b"</f><v />", b"</f><v>0</v>")  # what XlsxWriter stores
    with pytest.raises(ValueError, match="B5 is a formula with no stored value"):
        cl.read_columns(path)
    rewrite(path, b"</f><v>0</v>", b"</f><v>0.4</v>")
    assert cl.read_columns(path)["score"][-1] == 0.4


def test_cells_as_they_are_shown(save):
    def pad(book):
        book["data"]["A2"].number_format = "000"
        book["data"]["B3"].number_format = "0.00"

    table = read_table(save(pad, data=[["id", "comment"], [7, "two\nlines"], ["08", None]]))
    assert table.text("id") == ["007", "08"]
    assert table.text("comment") == ["two\nlines", ""]


def test_a_wrong_recorded_size_loses_no_row(save):
    path = save(data=ROWS)
    rewrite(path, b'ref="A1:B4"', b'ref="A1:A1"')
    assert len(cl.read_columns(path)["score"]) == 3


def test_damaged_and_oversized_workbooks(save, monkeypatch):
    path = save(data=ROWS)
    rewrite(path, b"</sheetData>", b"<")
    with pytest.raises(ValueError, match="is damaged"):
        cl.read_columns(path)
    monkeypatch.setattr(rows_of_sheet, "MAX_UNPACKED", 100)
    with pytest.raises(ValueError, match="unpacks to"):
        cl.read_columns(path)
    path.write_bytes(path.read_bytes()[:200])
    with pytest.raises(ValueError, match="is damaged"):
        cl.read_columns(path)


def test_hidden_rows_are_read_with_a_note(save):
    def hide(book):
        for row in (1, 4, 5, 9):  # the title, two cases, and a row below the table
            book["data"].row_dimensions[row].hidden = True
        book["plain"].column_dimensions["B"].hidden = True

    path = save(hide, plain=ROWS, data=[["Results"], *ROWS])
    assert not [note for note in cl.read_columns(path).notes if "hides" in note]
    note = "Included 2 rows that the sheet hides or filters out, first at row 4."
    columns = cl.read_columns(path, sheet="data")
    assert len(columns["actual"]) == 3 and note in " ".join(columns.notes)
    rewrite(path, b'hidden="1"', b'hidden="true"')  # as LibreOffice writes it
    rewrite(path, b'<row r="4"', b"<row")
    assert note in " ".join(cl.read_columns(path, sheet="data").notes)


def test_a_hidden_sheet_is_passed_over_and_a_stray_cell_is_noted(save):
    def hide(book):
        book["old"].sheet_state = "hidden"

    rows = [["actual", "score", "day"], *[[1, 0.5, datetime.datetime(2024, 2, 1)]] * 200]
    table = read_table(save(hide, old=ROWS, new=[*rows, [0, 0.1, None, None, "check"]]))
    assert (table.sheet, table.text("day")[0]) == ("new", "2024-02-01")
    assert "Skipped 1 stray cell." in table.notes
