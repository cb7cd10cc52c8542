"""A class that answers on cards."""

import json
import random
import subprocess
from dataclasses import replace

import pytest

from confusionlab.classroom.assignment.master import find_master
from confusionlab.classroom.assignment.release import release
from confusionlab.questions.assigned import Assigned
from confusionlab.questions.hand_in import file_to_hand_in
from tests.support.classroom import answered, read_csv, right_cards, run_grade, save, write_csv

HW1 = find_master("hw1")
TEXT = '=1+1, <script>alert("x")</script>'


@pytest.fixture
def hand_in(tmp_path):
    def hand_in(cards, name=None):
        path = tmp_path / "in" / (name or f"hw1-{cards.student}.ipynb")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file_to_hand_in(cards, ""))
        return path

    return hand_in


@pytest.fixture
def grade(tmp_path):
    return lambda *options: run_grade("hw1", tmp_path / "in", tmp_path / "out", *options)


def test_cards_start_no_process_and_stay_text(hand_in, grade, tmp_path, monkeypatch):
    ran = tmp_path / "ran"
    code = f"open({str(ran)!r}, 'w')"
    path = hand_in(
        right_cards(HW1, "ann", error_count=code, share_adelie=TEXT, chinstrap_argument=TEXT)
    )
    notebook = json.loads(path.read_bytes())
    notebook["cells"][0]["source"] = code
    save(path, notebook)
    grade()  # which also finds out whether this system needs --unconfined
    write_csv(
        tmp_path / "out/marking.csv",
        [r | {"mark": "3"} for r in read_csv(tmp_path / "out/marking.csv")],
    )
    monkeypatch.setattr(subprocess, "Popen", None)
    (tmp_path / "in").rename(tmp_path / "elsewhere")  # so the records' copy is marked
    (tmp_path / "in").mkdir()
    ann = grade()["ann"]
    assert (ann["status"], ann["auto_points"], ann["total"]) == ("graded", "12", "15")
    assert not ran.exists() and not list((tmp_path / "out" / "records").glob("key-*"))
    assert read_csv(tmp_path / "out" / "marking.csv")[0]["answer"] == f"'{TEXT}"
    pages = [path.read_text("utf-8") for path in (tmp_path / "out").rglob("*.html")]
    assert "<script" not in "".join(pages) and "&lt;script" in "".join(pages)


def test_one_class_mixes_the_forms_and_every_odd_file_gets_a_status(
    hand_in, grade, tmp_path, no_kernels
):
    hand_in(right_cards(HW1, "cards"))
    save(tmp_path / "in" / "code.ipynb", answered(HW1.path, "code"))
    hand_in(replace(right_cards(HW1, "cards"), student="copies"))
    hand_in(replace(right_cards(HW1, "blank"), answers={}))
    hand_in(replace(right_cards(HW1, "seed"), seed="hw1 (last year)"))
    hand_in(replace(right_cards(HW1, "asked"), asked={}))
    hand_in(right_cards(find_master("hw2"), "other"))
    hand_in(
        right_cards(
            HW1, "shapes", four_cells="", error_count={"a": "1"}, chinstrap_argument={"a": "b"}
        )
    )
    path = hand_in(right_cards(HW1, "edits"))
    path.write_bytes(path.read_bytes().replace(b"So says", b"So said"))
    for name in ("hw1-twice.ipynb", "twice.ipynb"):
        hand_in(right_cards(HW1, "twice"), name)
        hand_in(
            right_cards(HW1, "differs", error_count=str(len(name))),
            name.replace("twice", "differs"),
        )
    rows = grade()
    assert float(rows.pop("copies")["auto_points"]) < 7, "another id has other numbers"
    assert {student: (row["status"], row["auto_points"]) for student, row in rows.items()} == {
        **dict.fromkeys(["cards", "code", "twice"], ("not yet marked", "14")),
        **dict.fromkeys(["seed", "asked"], ("other version", "")),
        "shapes": ("not yet marked", "12"),
        "blank": ("no answers", ""),
        "other": ("wrong assignment", ""),
        "edits": ("unreadable", ""),
        "differs": ("duplicate", ""),
    }


def test_a_damaged_file_never_gets_a_wrong_mark(hand_in, grade):
    rng, students = random.Random(0), [f"s{number:03}" for number in range(150)]
    for student in students:
        path = hand_in(right_cards(HW1, student, error_count="0"), f"{student}.ipynb")
        content, at = path.read_bytes(), rng.randrange(path.stat().st_size)
        harm = rng.choice([b"", b"7", b'"', b"\xff", b"\\u0000", b"null"])
        path.write_bytes(content[:at] + harm + content[at + rng.choice([0, 1, 1, 9, 9999]) :])
    rows = grade()
    assert list(rows) == students
    assert {row["auto_points"] for row in rows.values()} == {"", "13"}
    assert all(
        (row["status"] == "not yet marked") == bool(row["auto_points"]) for row in rows.values()
    )


def test_an_id_whose_questions_cannot_be_drawn_stops_nobody_else(hand_in, grade, monkeypatch):
    for student in ("ann", "bo"):
        hand_in(right_cards(HW1, student))
    question = Assigned.question

    def none_for_bo(self, *arguments):
        if self.seed.endswith(":bo"):
            raise ValueError("no numbers suit")
        return question(self, *arguments)

    monkeypatch.setattr(Assigned, "question", none_for_bo)
    found = [(row["status"], row["auto_points"]) for row in grade().values()]
    assert found == [("not yet marked", "14"), ("not run", "")]


def test_a_copy_is_told_from_a_slip_in_the_id(hand_in, grade, tmp_path):
    for owner, typed in (("ann", "ann"), ("eve", "ann"), ("wil", "wli")):
        hand_in(right_cards(HW1, typed), f"{owner}.ipynb")
    rows = grade(
        "--roster", write_csv(tmp_path / "c.csv", [["student"], ["ann"], ["eve"], ["wil"]])
    )
    assert rows["eve"]["status"] == rows["wil"]["status"] == "id mismatch"
    assert "a copy: ann typed it too" in rows["eve"]["notes"] and "copy" not in rows["wil"]["notes"]


def test_of_two_files_the_note_says_which_was_saved_last(hand_in, grade):
    for name, day in (("ann.ipynb", 2), ("ann (1).ipynb", 1)):
        cards = right_cards(HW1, "ann", chinstrap_argument=name)
        hand_in(replace(cards, saved=f"2026-01-0{day}T10:00:00+00:00"), name)
    assert "ann.ipynb was saved last." in grade()["ann"]["notes"]


def test_a_blank_written_card_counts_as_0_unless_it_is_marked(hand_in, grade, tmp_path):
    hand_in(right_cards(HW1, "ann", chinstrap_argument=" "))
    assert grade()["ann"]["total"] == "14"
    sheet = tmp_path / "out" / "marking.csv"
    write_csv(sheet, [row | {"mark": "1"} for row in read_csv(sheet)])
    assert grade()["ann"]["total"] == "15"


def test_a_title_that_is_a_question_gets_no_full_stop(hand_in, tmp_path):
    hand_in(right_cards(find_master("hw5"), "ann", kappa=""))
    run_grade("hw5", tmp_path / "in", tmp_path / "out")
    page = (tmp_path / "out" / "feedback" / "ann.html").read_text("utf-8")
    assert "Reread lesson 15, Can you trust the table?</p>" in page


def test_what_is_given_in_place_of_a_master_is_named(tmp_path):
    with pytest.raises(ValueError, match="Give its master, which is hw1 if it is ours"):
        find_master(str(release(HW1, tmp_path)))
    with pytest.raises(ValueError, match="--to notebook"):
        find_master(str(save(tmp_path / "week3.toml", "title")))
