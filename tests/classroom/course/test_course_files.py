"""An instructor's course file, and the notebooks that are made from it."""

import json
import posixpath
import re
from pathlib import Path

import mistune
import pytest
from bs4 import BeautifulSoup

from confusionlab.classroom.assignment.master import find_master
from confusionlab.classroom.assignment.release import release
from confusionlab.classroom.course.gaps import gaps
from confusionlab.classroom.course.notebooks import course_files
from confusionlab.cli import _parse, main
from confusionlab.cli.work_folder import copy_course
from confusionlab.course import CONTENTS, notebooks_folder
from confusionlab.learner.outline import all_lessons
from confusionlab.learner.outline.course_file import find_course, read_course, ready_courses
from confusionlab.learner.outline.in_use import course_in
from tests.support.courses import NOTE, QUIZ, TITLE, save_course
from tests.support.quizzes import OWN

FOUR, FIVE = "04-sensitivity-and-specificity.ipynb", "05-precision-and-base-rates.ipynb"


def shown(notebook):
    cells = json.loads(notebook)["cells"]
    texts = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown"]
    return BeautifulSoup("".join(map(mistune.html, texts)), "html.parser")


@pytest.mark.parametrize(
    ("second", "key", "says"),
    [
        ("lesson = 99", "lesson", "from 0 to"),
        ("lesson = [1, 2]", "lesson", "one number"),
        ("lesson = true", "lesson", "one number"),
        ("lesson = 5", "lesson", "already"),
        ("leson = 4", "leson", "Did you mean 'lesson'"),
        ('note = "Read it."', "lesson", "missing"),
        ('lesson = 4\nquiz = "week3.toml"', "quiz", "Begin another"),
        ("lesson = 4\nnote = 3", "note", "text in quotes"),
        (f'lesson = 4\nnote = "{"x" * 2001}"', "note", "at most"),
        ('practice = "hw9"', "practice", "no practice homework"),
        ('quiz = "week4.toml"', "quiz", "Did you mean 'week3.toml'"),
    ],
)
def test_an_error_names_the_part_and_the_key(tmp_path, second, key, says):
    with pytest.raises(ValueError, match=rf"vets.toml, part 2, key '{key}'.*{re.escape(says)}"):
        read_course(save_course(tmp_path, "five", second))


def test_a_number_is_taken_in_quotes_and_a_leading_zero_is_explained(tmp_path):
    assert read_course(save_course(tmp_path, 'lesson = "04"')).parts[0].file == FOUR
    with pytest.raises(ValueError, match="no 0 in front"):
        read_course(save_course(tmp_path, "lesson = 04"))


def test_a_written_question_is_refused_since_no_card_can_mark_it(tmp_path):
    with pytest.raises(ValueError, match="part 1, key 'quiz'.*question 3.*no card can mark"):
        read_course(save_course(tmp_path, "quiz", quiz=f'title = "T"\n{OWN}'))


@pytest.mark.parametrize("name", ready_courses())
def test_our_own_courses_rely_on_nothing_that_they_leave_out(name, tmp_path):
    assert gaps(find_course(name)) == []
    assert main(["course", name, "--copy", str(tmp_path / "mine.toml")]) == 0
    assert read_course(tmp_path / "mine.toml") == find_course(name)
    assert main(["course", "whole", "--copy", str(tmp_path / "mine.toml")]) == 1


def test_the_whole_course_has_every_lesson_and_each_homeworks_own_title():
    assert find_course().lessons == all_lessons()
    for part in (part for part in find_course().parts if part.kind == "practice"):
        heading = shown((notebooks_folder() / part.file).read_bytes()).h1.text
        assert part.title.partition(": ")[2] in heading


def test_what_is_left_out_or_late_is_named(tmp_path):
    said = " ".join(gaps(read_course(save_course(tmp_path, "lesson = 1", "five", "four"))))
    assert "two errors) is left out: lesson 05, lesson 04 rely" in said
    assert "specificity) comes too late: lesson 05 relies" in said and "Lesson 01" not in said


def test_the_notebooks_keep_to_the_course_and_no_link_is_dead(tmp_path):
    path = save_course(tmp_path, "lesson = 0", "five", "four", "quiz", "practice")
    files = course_files(read_course(path))
    pages = {name: shown(files[name]) for name in files if name.endswith(".ipynb")}
    assert len(pages) == 8
    for name, page in pages.items():
        targets = [a["href"].partition("#")[0] for a in page.select("a[href*='.ipynb']")]
        where = {posixpath.normpath(posixpath.join(name, "..", each)) for each in targets}
        assert where and where <= files.keys(), name
    assert [a["href"] for a in pages[FOUR].select("a")[-3:]] == [FIVE, CONTENTS, "quiz-week3.ipynb"]
    assert "For medicine" not in pages["00-start-here.ipynb"].text
    assert NOTE in pages[FOUR].blockquote.text and pages[CONTENTS].h1.text == TITLE


def test_a_quizs_questions_keep_their_names_through_a_new_order_and_wording(tmp_path):
    before = read_course(save_course(tmp_path, "quiz")).parts[0].questions
    head, *questions = QUIZ.replace("What share", "Which share").split("[[question]]")
    added = '\nkind = "count"\nask = "How many?"\nanswer = 7\n'
    changed = "[[question]]".join([head.replace("Week 3", "Third week"), added, *questions[::-1]])
    after = read_course(save_course(tmp_path, "four", "quiz", quiz=changed)).parts[1].questions
    assert len(before) == 4 and before.keys() < after.keys()


def test_a_changed_course_reaches_the_folder_and_spares_the_learners_work(tmp_path):
    folder = tmp_path / "mine"
    copy_course(course_files(read_course(save_course(tmp_path, "four", "five"))), folder)
    (folder / "my-progress.jsonl").write_text("a record")
    for name in (CONTENTS, FIVE):  # run and saved; and one written in
        notebook = json.loads((folder / name).read_bytes())
        notebook["cells"][0]["source"] += "\nMy own note." * (name == FIVE)
        (folder / name).write_text(json.dumps(notebook))
    changed = read_course(save_course(tmp_path, "quiz"))
    copy_course(course_files(changed), folder)
    assert course_in(folder) == changed and "Week 3" in (folder / CONTENTS).read_text()
    assert "My own note." in (folder / FIVE).read_text() and not (folder / FOUR).exists()
    assert (folder / "my-progress.jsonl").read_text() == "a record"


def test_start_keeps_its_own_flag_from_the_server():
    args = _parse(["start", "--port", "9000", "--course", "vets.toml", "here", "--no-browser"])
    assert (args.course, args.folder.name) == ("vets.toml", "here")
    assert args.passed_on == ["--port", "9000", "--no-browser"]


def test_the_manuals_example_is_a_course_with_no_gap(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "instructors.md").read_text(encoding="utf-8")
    examples = re.findall("```toml\n(.*?)```", manual, re.DOTALL)
    for name, text in zip(("vets.toml", "week2.toml"), examples, strict=True):
        (tmp_path / name).write_text(text, encoding="utf-8")
    course = read_course(tmp_path / "vets.toml")
    assert [part.name for part in course.parts] == ["01", "02", "week2"] and gaps(course) == []


def test_a_handout_relies_on_the_lessons_that_it_follows(tmp_path):
    course = read_course(save_course(tmp_path, "lesson = 1", "lesson = 2"))
    added = {"hw1.ipynb": release(find_master("hw1"), tmp_path).read_bytes(), "a.csv": b"x"}
    assert gaps(course, added) == ["Lesson 03 (Accuracy) is left out: hw1.ipynb relies on it."]


def test_every_practice_homework_says_which_lessons_it_follows(tmp_path):
    course = read_course(save_course(tmp_path, *(f'practice = "hw{n}"' for n in range(1, 7))))
    owners = [re.search(r"practice hw(\d) relies", sentence)[1] for sentence in gaps(course)]
    assert "".join(owners) == "11122223344445566"
