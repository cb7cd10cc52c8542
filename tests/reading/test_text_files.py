import csv
import gzip
import random

import numpy as np
import pandas as pd
import pytest

import confusionlab as cl
from confusionlab.reading import file_bytes, read_table

ACTUAL = ["bénin", "malin", "malin", "bénin"]
SCORES = [0.25, 0.8, 0.5, 0.125]


def lines(separator=",", decimal=".", header=("actual", "score")):
    rows = [(a, str(s).replace(".", decimal)) for a, s in zip(ACTUAL, SCORES, strict=True)]
    return [separator.join(row) for row in [header, *rows]]


def text(rows, end="\n"):
    return end.join(rows) + end


@pytest.fixture
def save(tmp_path):
    def write(content, name="results.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


SAME = {
    "plain": text(lines()),
    "no last line end": "\n".join(lines()),
    "tabs": text(lines("\t")),
    "bars": text(lines("|")),
    "spaces": text(lines("   ")),
    "semicolons and decimal commas": text(lines(";", ",")),
    "quoted decimal commas": text(f'"{row}"' for row in lines('","', ",")),
    "space before quotes": text(f'"{row}"' for row in lines('", "')),
    "padded": text(lines(" , ")),
    "sep line": text(["sep=;", *lines(";")]),
    "crlf": text(lines(), "\r\n"),
    "cr": text(lines(), "\r"),
    "doubled cr": text(lines(), "\r\r\n"),
    "bom": text(lines()).encode("utf-8-sig"),
    "utf-16": text(lines("\t")).encode("utf-16"),
    "utf-16 without bom": text(lines("\t")).encode("utf-16-le"),
    "cp1252": text(lines()).encode("cp1252"),
    "utf-32": text(lines()).encode("utf-32"),
    "ctrl-z": (text(lines()) + "\x1a").encode("cp1252"),
    "decomposed accents": text(lines()).replace("é", "e\u0301"),
    "title": text(["Results, March", "", *lines()]),
    "padded title": text(["Results;", ";", *lines(";")]),
    "comments": text(["# made today", *lines()[:3], "# halfway", *lines()[3:]]),
    "numpy's header": "# " + text(lines()),
    "empty rows": text(["", *lines()[:2], ",", " ", *lines()[2:], ",", ""]),
    "trailing separator on data": text([lines()[0], *(row + "," for row in lines()[1:])]),
    "trailing separator on header": text([lines()[0] + ",", *lines()[1:]]),
    "empty first column": text("," + row for row in lines()),
    "pandas index": text(f"{i},{row}" for i, row in zip(" 0123", lines(), strict=True)),
    "R's row names": text(
        ['"actual" "score"', *(f'"{i}" {row}' for i, row in enumerate(lines(" ")[1:], 1))]
    ),
    "two files joined": text([*lines()[:3], lines()[0], *lines()[3:]]),
    "row of units": text([lines()[0], ",(0 to 1)", *lines()[1:]]),
    "code fence": text(["```csv", *lines(), "```"]),
    "two-row header": text([lines()[0], "label,value", *lines()[1:]]),
    "markdown": text(f"| {row} |" for row in [lines("|")[0], "---|---", *lines("|")[1:]]),
    "note below": text([*lines(), ",", "Source: the clinic,"]),
    "total row": text([*lines(), "Total,1.675"]),
    "accuracy below": text([*lines(), ",", "Accuracy,0.75"]),
    "percentages": "actual,score\nbénin,25%\nmalin,80 %\nmalin,50%\nbénin,12.5%\n",
}


@pytest.mark.parametrize("form", SAME)
def test_every_way_of_saving_gives_the_same_columns(save, form):
    columns = cl.read_columns(save(SAME[form]))
    assert columns["actual"].tolist() == ACTUAL
    assert columns["score"].tolist() == SCORES


@pytest.mark.parametrize(
    "top", [[], ["Results of the study"], ["Results,,", ",,"], ["Date:,today"]]
)
def test_unusual_names_are_found_under_a_title(save, top):
    columns = cl.read_columns(save(text([*top, "id,doctor,model", "1,a,b", "2,b,b"])))
    assert list(columns) == ["id", "doctor", "model"]
    assert any("as the header" in note for note in columns.notes) == bool(top)


@pytest.mark.parametrize("content", ["1,0\n0,0\n1,1\n", "cat,dog\ndog,dog\ncat,cat\n"])
def test_a_file_without_a_header_loses_no_row(save, content):
    columns = cl.read_columns(save(content))
    assert len(columns["column 1"]) == 3
    assert "header_line=" in columns.notes[0]


def test_options_settle_what_cannot_be_found(save):
    path = save("a,b\n2019:2020\nŁódź:1,500\n".encode("cp1250"))
    columns = cl.read_columns(path, separator=":", header_line=2, encoding="cp1250", decimal=",")
    assert {name: array.tolist() for name, array in columns.items()} == {
        "2019": ["Łódź"],
        "2020": [1.5],
    }


WESTERN = ["größer", "très élevé", "sí", "señal ±5 €", "£5", "à", "Ñ", "m²", "°C", "don’t", "Šárka"]


@pytest.mark.parametrize("plain_rows", [0, 40_000], ids=["at the top", "far down"])
@pytest.mark.parametrize("word", WESTERN)
def test_one_western_word_decides_the_encoding(save, word, plain_rows):
    table = read_table(
        save(("actual,n\n" + "well,1\n" * plain_rows + f"{word},1").encode("cp1252"))
    )
    assert table.text("actual")[-1] == word
    assert table.notes == ["Read the text as cp1252. If letters look wrong, use --encoding."]


@pytest.mark.parametrize("last", ["well", "bénin", "陽性"])
def test_utf_8_needs_no_note(save, last):
    table = read_table(save("BMI,actual\n" + "21,well\n" * 40_000 + f"30,{last}\n"))
    assert (table.text("actual")[-1], table.notes) == (last, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
@pytest.mark.parametrize("name", ["a", "ab", "abc"])
def test_unicode_of_which_the_part_judged_ends_inside_a_letter(save, encoding, name):
    cells = ["陽性" * 50] * 1000
    assert read_table(save(text([name, *cells]).encode(encoding))).text(name) == cells


OTHER_PAGES = {
    "cp1250": ["Łódź", "čistý", "Dvořák", "Wałęsa", "Kovač", "Győr", "kočka", "Petrović"],
    "cp1251": ["да", "нет", "здоровый", "Иванов"],
    "cp1253": ["ναι"],
    "cp1254": ["sağlıklı"],
    "cp932": ["陽性の患者"],
    "gb18030": ["阳性"],
}


@pytest.mark.parametrize(
    ("encoding", "word"), [(page, word) for page, words in OTHER_PAGES.items() for word in words]
)
def test_another_code_page_is_asked_for(save, encoding, word):
    path = save(f"actual,n\nwell,2\n{word},1\n".encode(encoding))
    assert cl.read_columns(path, encoding=encoding)["actual"].tolist() == ["well", word]
    with pytest.raises(ValueError, match=f"'{word}' .*: encoding='{encoding}'"):
        cl.read_columns(path)


@pytest.mark.parametrize(
    "cells",
    [["007", "7", "010"], ["Ada Lovelace", "Alan Turing"], ["0,5", "0,25"], ["Student 1"], []],
)
@pytest.mark.parametrize("name", ["id", "student name"])
def test_one_column(save, name, cells):
    assert read_table(save(text([name, *cells]))).text(name) == cells


@pytest.mark.parametrize("separator", ",;\t")
def test_text_comes_back_as_the_csv_module_wrote_it(tmp_path, separator):
    draw = random.Random(1)
    pieces = ["a", "é", " ", ",", ";", '"', "\n", "007", "=1+1", "NA"]
    rows = [[f"{i:04}", "".join(draw.choices(pieces, k=4)), "x"] for i in range(1500)]
    path = tmp_path / "marks.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=separator).writerows([["id", "answer", "mark"], *rows])
    table = read_table(path)
    assert list(map(list, zip(*map(table.text, table.names), strict=True))) == rows
    assert table.lines[-1] == 1501 + sum(row[1].count("\n") for row in rows[:-1])


@pytest.mark.parametrize("options", [{}, {"sep": ";", "decimal": ","}, {"sep": " "}])
def test_what_pandas_writes(tmp_path, options):
    frame = pd.DataFrame({"y_true": [True, False, True], "p": [1e-7, np.nan, 0.1 + 0.2]})
    frame.to_csv(tmp_path / "a.txt", **options)
    columns = cl.read_columns(tmp_path / "a.txt")
    assert columns["y_true"].tolist() == [True, False, True]
    np.testing.assert_array_equal(columns["p"], frame["p"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("actual,predicted\n1,1\n\n0\n1,0\n", "line 4: 1 field where line 1 has 2"),
        ("actual,predicted\n1,1\n0,1,1\n1,0\n", "line 3: 3 fields"),
        ('actual,predicted\n"a\nb",1\n' + "1,1\n" * 2000 + "0\n", "line 2004: 1 field"),
        ("id,actual,score\n1,1,0,85\n2,0,0,3\n", "line 2: 4 fields"),
        ('actual,predicted\na,a\nb,"b\na,b\n', "line 3: a quotation mark is never closed"),
        ('actual,predicted\na,a\nb,"b\n' + "a,b\n" * 40_000, "line 3: .* never closed"),
        ("", "is empty"),
        ("\n , \n", "is empty"),
        (gzip.compress(b"a,b\n1,2\n", mtime=0), "compressed"),
        (b"\xd0\xcf\x11\xe0" + bytes(100), r"old \.xls"),
        (bytes(range(256)) * 10, "not text"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_file_names_its_fault(save, content, message):
    with pytest.raises(ValueError, match=message):
        cl.read_columns(save(content))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sheet": "a"}, "no sheets"),
        ({"encoding": "klingon"}, "no encoding called"),
        ({"encoding": "ascii"}, "not all in the encoding ascii"),
        ({"separator": ";;"}, "separator= must be one character"),
        ({"decimal": "x"}, "decimal= must be"),
        ({"header_line": 99}, "header_line= is 99"),
    ],
)
def test_a_bad_option_names_its_fault(save, options, message):
    with pytest.raises(ValueError, match=message):
        cl.read_columns(save(text(lines())), **options)


def test_paths_that_are_not_files(tmp_path):
    with pytest.raises(ValueError, match="There is no file"):
        cl.read_columns(tmp_path / "absent.csv")
    with pytest.raises(ValueError, match="is a folder"):
        cl.read_columns(tmp_path)
    with pytest.raises(TypeError, match="Give a path"):
        cl.read_columns(3)


def test_a_file_past_the_limit_is_refused(save, monkeypatch):
    monkeypatch.setattr(file_bytes, "MAX_BYTES", 10)
    with pytest.raises(ValueError, match="the limit is"):
        cl.read_columns(save(text(lines())))


def test_columns_of_one_name_are_both_kept(save):
    columns = cl.read_columns(save("a,a\nx,y\n"))
    assert [array.tolist() for array in columns.values()] == [["x"], ["y"]]


@pytest.mark.parametrize("header", ["y_true y_pred", "doctor model"])
def test_numpys_default_form_keeps_its_names(tmp_path, header):
    np.savetxt(tmp_path / "results.txt", [[1, 0], [0, 0], [1, 1]], header=header)
    columns = cl.read_columns(tmp_path / "results.txt")
    assert list(columns) == header.split()
    assert [column.tolist() for column in columns.values()] == [[1, 0, 1], [0, 0, 1]]


@pytest.mark.parametrize(
    ("content", "note"),
    [
        (
            'actual,predicted\na,"b\nb,b"\na,a\n',
            "Quoted text runs over several lines, first at line 2",
        ),
        ("actual predicted\na b\nb b\n", "Took spaces as the separator"),
        ("actual,predicted\na,b\n,\n\nb,b\n", "Skipped 2 empty rows"),
    ],
)
def test_what_is_assumed_or_skipped_is_noted(save, content, note):
    (found,) = read_table(save(content)).notes
    assert found.startswith(note)


def test_a_last_row_of_a_rare_class_is_not_a_footer(save):
    table = read_table(save("actual,predicted\ngood,good\npoor,good\naverage,poor\n"))
    assert table.text("actual") == ["good", "poor", "average"]


def test_a_nul_cannot_shift_the_cells_of_a_column(save):
    with pytest.raises(ValueError, match="is not text, or is damaged"):
        cl.read_columns(save("actual,predicted\na\0b,a\nb,b\n"), encoding="utf-8")


def test_digits_with_an_underscore_are_not_a_number(save):
    assert cl.read_columns(save("site,n\n1_2,1\n3,2\n"))["site"].tolist() == ["1_2", "3"]
