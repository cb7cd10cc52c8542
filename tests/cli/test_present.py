"""`confusionlab present`, up to the point where Voilà starts. tests/browser has the rest."""

import json
import sys
from pathlib import Path

import pytest

from confusionlab.cli import main
from confusionlab.cli.commands import present
from confusionlab.cli.server import SWITCHES
from confusionlab.cli.speaker_notes import page, read_slides
from confusionlab.course import MANIFEST, notebooks_folder


@pytest.fixture
def launched(tmp_path, monkeypatch):
    """The notebook that Voilà would have been given, the record's folder, and then the flags."""
    words = []
    monkeypatch.chdir(tmp_path)

    def record(_, given, **variables):
        words.extend([given[0], variables["CONFUSIONLAB_RECORD"], *given[1:]])
        return 0

    monkeypatch.setattr(present, "run_server", record)
    return words


def write(name, text='{"cells": []}'):
    path = Path(name).resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return str(path)


@pytest.mark.parametrize(
    ("number", "name"),
    [
        ("1", "lectures/1-tables-errors-and-accuracy.ipynb"),
        ("01", "01-contingency-tables.ipynb"),
        ("12", "12-chi-squared.ipynb"),
    ],
)
def test_one_digit_is_a_lecture_and_two_are_a_lesson(launched, number, name):
    assert main(["present", number]) == 0
    assert Path(launched[0]) == notebooks_folder() / name
    assert "--Voila.ip=127.0.0.1" in launched


@pytest.mark.parametrize("folder", [".", "lectures", "confusionlab-course/lectures"])
def test_the_lecturers_own_copy_comes_first(launched, folder):
    mine = write(f"{folder}/2-mine.ipynb")
    main(["present", "2"])
    assert launched[0] == mine


def test_flags_are_passed_on_and_replace_ours(launched):
    mine = write("my talk.ipynb")
    main(["present", "--port", "9000", "my talk.ipynb", "--no-browser", "--template", "lab"])
    assert launched[0] == mine
    assert launched[-5:] == ["--port", "9000", "--no-browser", "--template", "lab"]
    assert not [word for word in launched if word.startswith("--template=")]


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        ("9", "There is no lecture or lesson 9. Give a lesson (00 to "),
        ("absent.ipynb", "There is no file"),
        ("broken.ipynb", "is not a Jupyter notebook"),
        ("notes.txt", "is not a Jupyter notebook"),
        ("3", "3 could mean any of 3-a-Copy1.ipynb, 3-a.ipynb. Name the file."),
    ],
)
def test_a_wrong_choice_is_explained(launched, capsys, wanted, message):
    write("broken.ipynb", "{")
    for name in ("notes.txt", "3-a.ipynb", "3-a-Copy1.ipynb"):
        write(name)
    assert main(["present", wanted]) == 1
    assert message in capsys.readouterr().err
    assert launched == []


def test_with_no_choice_it_lists_the_lectures(launched, capsys):
    assert main(["present"]) == 1
    assert "Lecture 4 · Intervals and significance tests" in capsys.readouterr().err


def test_without_voila_it_says_what_to_install(launched, monkeypatch, capsys):
    monkeypatch.setattr(present, "find_spec", lambda _: None)
    assert main(["present", "1"]) == 1
    assert f"{sys.executable} -m pip install voila jupyterlab-deck" in capsys.readouterr().err
    assert launched == []


@pytest.mark.parametrize(
    ("words", "passed_on"),
    [
        ("--show-margins 1", "--show-margins"),
        ("--token 1 --port 9000", "--token --port 9000"),
        ("1 --token", "--token"),
        ("--token secret 1", "--token secret"),
    ],
)
def test_a_switch_does_not_take_the_lecture_for_its_value(launched, words, passed_on):
    assert main(["present", *words.split()]) == 0
    assert Path(launched[0]).name.startswith("1-")
    assert " ".join(launched).endswith(f" {passed_on}")


def test_every_switch_of_both_servers_is_known():
    from jupyterlab.labapp import LabApp
    from voila.app import Voila

    assert {*LabApp.flags, *Voila.flags} <= {switch.lstrip("-") for switch in SWITCHES}


def test_only_a_lesson_in_a_learners_folder_keeps_a_record(launched):
    def record_of(number):
        launched.clear()
        main(["present", number])
        return launched[1]

    assert record_of("04") == ""
    write(f"confusionlab-course/{MANIFEST}")
    write("confusionlab-course/04-a.ipynb")
    write("confusionlab-course/lectures/1-b.ipynb", json.dumps({"cells": [cell("slide", "# B")]}))
    assert record_of("04") == str(Path("confusionlab-course").resolve())
    assert record_of("1") == ""


def cell(kind, text):
    metadata = {"slideshow": {"slide_type": kind}}
    return {"cell_type": "markdown", "metadata": metadata, "source": text.splitlines(True)}


def test_a_decks_notes_answers_and_plan_are_read_slide_by_slide():
    cells = [
        cell("notes", "Before."),
        cell("slide", "# One"),
        cell("notes", "**Notes** `2 min, to minute 2`\n\nHello."),
        cell("slide", "## Two\nWhy?\n<details><summary>Answer</summary>\nSo.\n</details>"),
        cell("skip", "Never."),
        cell("subslide", "No heading."),
        cell("fragment", "More."),
        cell("notes", "**Notes** `3 min, to minute 5`"),
    ]
    one, two, three = read_slides(cells)
    assert (one.title, " ".join(one.notes).split(), one.ends) == ("One", ["Before.", "Hello."], 2)
    assert (two.title, two.shown, two.answers, two.ends) == ("Two", ["\nWhy?\n"], ["\nSo.\n"], None)
    assert (three.shown, three.begins, three.ends) == (["No heading.", "More."], 2, 5)
    assert "(no title)" in page([three])
    assert read_slides([cell("", "# A lesson")]) == []
