"""A small private assignment, and ways to hand it in well and badly."""

import ast
import contextlib
import csv
import functools
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import time

import psutil

from confusionlab.classroom.assignment.bank_calls import OnCards
from confusionlab.classroom.assignment.cards import as_typed
from confusionlab.classroom.assignment.master import find_master, load_master
from confusionlab.classroom.assignment.release import released_notebook
from confusionlab.classroom.execution.confinement import CannotConfineError, Confinement
from confusionlab.classroom.execution.hand_over import hand_over
from confusionlab.cli import main
from confusionlab.course import notebooks_folder
from confusionlab.questions.assigned import Assigned
from confusionlab.questions.hand_in import Cards

SHIPPED = sorted(path.stem for path in notebooks_folder().glob("homework/*.ipynb"))


def cell(source, grade_id=None, kind="code", **flags):
    made = {"cell_type": kind, "metadata": {}, "source": source}
    if kind == "code":
        made |= {"outputs": [], "execution_count": None}
    if grade_id:
        usual = {"schema_version": 3, "grade": False, "solution": False, "locked": False}
        made["metadata"]["nbgrader"] = usual | {"grade_id": grade_id} | flags
    return made


def solution(code, indent=""):
    return f"{indent}### BEGIN SOLUTION\n{indent}{code}\n{indent}### END SOLUTION"


def check(visible, hidden, grade_id, points):
    source = f"{visible}\n### BEGIN HIDDEN TESTS\n{hidden}\n### END HIDDEN TESTS"
    return cell(source, grade_id, grade=True, locked=True, points=points)


def quiz():
    """Plain asserts and no bank. Its tests are worth 1, 2 and 4, so a sum names those passed."""
    cells = [
        cell("# Quiz\n\nType your id.", kind="markdown"),
        cell('student_id = ""  # yours'),
        cell("import math\nsize = len(student_id)", "setup", locked=True),
        cell("## Double\n\nWhat is twice `size`?", kind="markdown"),
        cell(solution("double = 2 * size"), "double-answer", solution=True),
        check("double", 'assert double == 2 * len(student_id), "Not doubled"', "double", 1),
        cell("## Half\n\nWrite `half`.", kind="markdown"),
        cell("def half(x):\n" + solution("return x / 2", "    "), "half-answer", solution=True),
        check("assert callable(half)", "assert math.isclose(half(8642), 4321)", "half", 2),
        cell("## Word\n\nName the layout.", kind="markdown"),
        cell(solution('word = "textbook"'), "word-answer", solution=True),
        check("word", 'assert word == "text" + "book"', "word", 4),
        cell("## Why\n\nSay why.", kind="markdown"),
        cell("Because of the base rate.", "why", "markdown", grade=True, solution=True, points=3),
    ]
    return {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}


def save(path, notebook):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook), encoding="utf-8")
    return path


def find(notebook, grade_id):
    named = (c for c in notebook["cells"] if "nbgrader" in c["metadata"])
    return next(c for c in named if c["metadata"]["nbgrader"]["grade_id"] == grade_id)


def answered(master_path, student, **sources):
    """A student's answer key, with some cells retyped: half_answer= is the cell half-answer."""
    notebook = released_notebook(load_master(master_path), student=student, solved=True)
    for name, source in sources.items():
        find(notebook, name.replace("_", "-"))["source"] = source
    return notebook


def stripped(notebook):
    """As some editors and converters leave a notebook: no metadata and no cell ids."""
    cells = [cell("".join(c["source"]), kind=c["cell_type"]) for c in notebook["cells"]]
    return {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write_csv(path, rows, encoding="utf-8", delimiter=","):
    """Rows are lists, or dictionaries whose keys make the header."""
    if rows and isinstance(rows[0], dict):
        rows = [list(rows[0]), *(list(row.values()) for row in rows)]
    with path.open("w", encoding=encoding, errors="replace", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)
    return path


def run_here(master, plans, limits):
    """In place of kernels, for tests of what happens to the results: harmless code only."""
    for name, steps in plans.items():
        names, outcomes = {}, []
        for step in steps:
            try:
                outcomes.append(_outcome(step, names))
            except Exception as error:
                outcomes.append({"error": type(error).__name__, "detail": str(error)})
        yield name, outcomes


def _outcome(step, names):
    if ask := step.ask:
        answer = eval(ask.variable, names)
        return {"answer": hand_over(Assigned(ask.seed, ask.tables), ask.question, answer)}
    *body, last = ast.parse(step.code).body
    is_value = isinstance(last, ast.Expr)
    exec(ast.unparse(ast.Module(body if is_value else [*body, last], [])), names)
    value = eval(ast.unparse(last), names) if is_value else None
    return {"value": value} if type(value) in (int, float) else {}


@functools.cache
def where_needed():
    """The option that lets code run on a system that cannot confine it."""
    try:
        Confinement().check()
    except CannotConfineError:
        return ["--unconfined"]
    return []


def run_grade(master, submissions, out, *options):
    """Grade through the command line, and return the gradebook by student."""
    words = ["grade", master, submissions, "--out", out, "--jobs", 2, *where_needed(), *options]
    assert main([str(word) for word in words]) == 0
    return {row["student"]: row for row in read_csv(out / "gradebook.csv")}


def right_cards(master, student, **answers):
    """Cards as a student who got everything right would leave them, but for `answers`."""
    marker = OnCards.of(master)
    assigned = marker.set_up.assigned(student)
    right = {part.name: f"So says {student}." for part in master.written}
    right |= {test: as_typed(assigned.question(x.card, x.key)) for test, x in marker.asked.items()}
    right |= {name.replace("_", "-"): answer for name, answer in answers.items()}
    questions = {test: asked.card for test, asked in marker.asked.items()}
    return Cards(master.name, student, right, marker.set_up.seed, questions)


def question_names(assignment):
    """The names by which a shipped assignment's tests call its questions."""
    tests = find_master(assignment).tests
    return [re.search(r'hw\.mark\("(.+?)"', test.cell.source)[1] for test in tests]


class Nbgrader:
    """A real nbgrader course with an assignment for each master. Methods default to the first."""

    def __init__(self, root, *masters):
        self.root, self.name = root, masters[0].stem
        for master in masters:
            (root / "source" / master.stem).mkdir(parents=True)
            shutil.copy(master, root / "source" / master.stem)
        (root / "nbgrader_config.py").write_text('c.CourseDirectory.course_id = "course"\n')
        self.run("generate_assignment", "*")

    def run(self, *words):
        command = [sys.executable, "-m", "nbgrader", *words]
        # It calls alembic and python by name, so this environment must come first.
        env = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
        done = subprocess.run(command, cwd=self.root, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr

    def released(self, name=None):
        name = name or self.name
        return json.loads((self.root / "release" / name / f"{name}.ipynb").read_bytes())

    def hand_in(self, student, notebook, name=None):
        name = name or self.name
        save(self.root / "submitted" / student / name / f"{name}.ipynb", notebook)

    def scores(self):
        """Straight from its database: each nbgrader command takes seconds to start."""
        query = """
            select student_id, sum(auto_score) from grade
            join submitted_notebook on submitted_notebook.id = grade.notebook_id
            join submitted_assignment on submitted_assignment.id = submitted_notebook.assignment_id
            group by student_id"""
        with contextlib.closing(sqlite3.connect(self.root / "gradebook.db")) as database:
            return dict(database.execute(query))


def still_running(processes):
    """Those that have not ended within a generous time."""
    deadline, alive = time.monotonic() + 30, list(processes)
    while alive and time.monotonic() < deadline:
        with contextlib.suppress(psutil.NoSuchProcess):
            if alive[-1].is_running() and alive[-1].status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.05)
                continue
        alive.pop()
    return alive
