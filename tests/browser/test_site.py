"""Build the site, serve it from a sub-folder, and take a lesson and a homework on it.

It is one test, so that two workers never build a site each.
"""

import json
import re
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from confusionlab.classroom.assignment.master import find_master
from confusionlab.cli import main
from confusionlab.cli.site.contents import SAVED_CELL
from confusionlab.course import RECORD
from tests.support.classroom import read_csv
from tests.support.homework import answer_as_a_student
from tests.support.lab import drag, offline_page
from tests.support.site import Reader, Site, need_tools, served

LESSON = "04-sensitivity-and-specificity.ipynb"
RUNAWAY = """def specificity(tp, fp, fn, tn):
    while True:
        try:
            tn += 1
        except:
            pass
print(cl.exercise("write-specificity").check(specificity))"""


# A line of the record as 0.1 wrote it, in a file of JupyterLite's.
EARLIER = (
    '{"format": 1, "kind": "answer", "name": "sensitivity-by-hand", "lesson": 4, '
    '"answer": "28/51", "right": true, "at": "2026-01-05T10:00:00+00:00"}\n'
)


def handout(folder, name, words):
    cell = {"cell_type": "markdown", "id": "a", "metadata": {}, "source": words}
    notebook = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    (folder / name).write_text(json.dumps(notebook))
    return str(folder / name)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    need_tools()
    folder = tmp_path_factory.mktemp("host")
    assert main(["release", "hw1", "--out", str(folder)]) == 0
    added = [handout(folder, name, "A slip.") for name in ("opened.ipynb", "changed.ipynb")]
    assert main(["site", str(folder / "course"), "--add", str(folder / "hw1.ipynb"), *added]) == 0
    with served(folder / "course") as running:
        yield running


@pytest.fixture
def site(browser, server):
    with offline_page(browser) as (page, blocked):
        yield Site(page, server.address, blocked)
    assert blocked == []


def test_a_student_takes_a_lesson_and_a_homework(server, site, tmp_path):
    look_for_answers(server.folder)
    reader = Reader(site.page, server.address)
    save_files_as_the_first_site_did(site)
    come_from_the_front_page(reader)
    lesson = go_on_in_the_notebook(reader, site)
    use_the_other_tools(lesson, tmp_path)
    come_back(site)
    do_the_homework(reader, tmp_path)
    meet_a_rebuild(reader, site, server, tmp_path)
    go_offline(reader, server, tmp_path)


def look_for_answers(folder):
    texts = [
        path.read_bytes() for ending in ("ipynb", "html") for path in folder.rglob(f"*.{ending}")
    ]
    with zipfile.ZipFile(next(folder.rglob("confusionlab-*.zip"))) as package:
        assert not [name for name in package.namelist() if name.endswith(".ipynb")]
    assert len(texts) > 14 and not any(b"BEGIN SOLUTION" in text for text in texts)


def save_files_as_the_first_site_did(site):
    site.page.goto(f"{site.address}lab/index.html")
    site.page.wait_for_selector(".jp-Launcher")
    site.page.evaluate(
        """async ([record, content]) => {
            const {contents} = jupyterapp.serviceManager;
            await contents.save(record, {type: 'file', format: 'text', content});
            for (const name of ['opened.ipynb', 'changed.ipynb']) {
                const model = await contents.get(name, {content: true});
                if (name === 'changed.ipynb') model.content.cells[0].source = 'My own words.';
                await contents.save(name, model);
            }
        }""",
        [RECORD, EARLIER],
    )


def number_card(part):
    return part.locator(".cl-card:has(.cl-help):has(.cl-box)").first


def answer(card, text):
    card.locator(".cl-box input").fill(text)
    card.locator(".cl-box input").press("Enter")
    expect(card.locator(".cl-reply")).not_to_be_empty()


def come_from_the_front_page(reader):
    page = reader.visit("").page
    expect(page.locator(".frame:visible")).to_contain_text("finds 89.5%")  # 231 of 258
    page.get_by_role("slider").press("Home")
    expect(page.locator(".frame:visible")).to_contain_text("finds 100")
    expect(page.locator(".tiles a[href^=practice-hw]:visible")).to_have_count(6)
    everything = page.locator(".tiles a:visible").count()
    page.get_by_label("For medicine").check()
    assert 10 <= page.locator(".tiles a:visible").count() < everything
    page.locator(".tiles").get_by_role("link", name="Sensitivity and specificity").click()
    page.wait_for_url("**/04-*")
    reader.settle()
    expect(page.locator(".cl-solved .cl-box input")).to_have_value("28/51")
    answer(number_card(page), "0.4321")


def go_on_in_the_notebook(reader, site):
    reader.page.get_by_role("link", name="Open as a notebook").click()
    lesson = site.in_front(LESSON)
    lesson.wait_until_run()
    assert lesson.errors() == []
    expect(lesson.panel.locator(".cl-solved .cl-box input")).to_have_value("28/51")
    expect(number_card(lesson.panel).locator("input")).to_have_value("0.4321")
    answer(number_card(lesson.panel), "0.1234")
    explorer = lesson.panel.locator(".cl-explorer:has(.cl-tp)").first
    count = drag(explorer.locator(".widget-slider.cl-tp"), to=0.9)
    expect(explorer.locator(".cl-picture svg")).to_contain_text(f"{count:,.0f}")
    expect(lesson.panel.locator("em", has_text=SAVED_CELL.strip("*")).first).to_be_visible()
    assert not lesson.is_stored(), "only an edit should hide the site's own copy"
    return lesson


def upload(form, tmp_path):
    rows = "é;é\r\n" * 7 + "é;no\r\n" * 2 + "no;no\r\n" * 7
    (tmp_path / "mine.csv").write_bytes(f"Truth;Prediction\r\n{rows}".encode("cp1252"))
    with form.page.expect_file_chooser() as chooser:
        form.locator(".widget-upload").first.click()
    chooser.value.set_files(tmp_path / "mine.csv")
    expect(form.locator(".cl-report").first).to_contain_text("mine.csv")
    expect(form.locator(".cl-report").first).to_contain_text("87.5%")  # 14 of the 16 are right


def use_the_other_tools(lesson, tmp_path):
    expect(lesson.run_new_cell(RUNAWAY)).to_contain_text("never end")

    drill = lesson.run_new_cell("cl.practice(4, seed=1)")
    drill.get_by_role("button", name="Solution").click()
    drill.get_by_role("button", name="Next").click()
    expect(drill).to_contain_text("question 2")

    upload(lesson.run_new_cell("cl.own_data()"), tmp_path)

    assert [name.rpartition(".")[2] for name in lesson.complete("cl.exa")] == ["examples"]
    assert lesson.errors() == []
    lesson.wait_until_saved()


def come_back(site):
    site.page.evaluate(
        "path => jupyterapp.serviceManager.contents.rename(path, 'mine.ipynb')", LESSON
    )
    site.page.wait_for_url("**/index.html?path=mine.ipynb")
    site.page.reload()
    assert site.in_front("mine.ipynb").json()["cells"][-1]["source"] == "cl.own_data()"


def do_the_homework(reader, tmp_path):
    reader.visit("", wait=False).page.locator("a[href='hw1.html']").click()
    reader.page.wait_for_url("**/hw1.html")
    handed_in = answer_as_a_student(reader.settle().page.locator("main"), "hw1", "ab123")
    handed_in.save_as(tmp_path / "in" / handed_in.suggested_filename)
    # In a process of its own, since Playwright holds this one's event loop.
    grade = [sys.executable, "-m", "confusionlab", "grade", "hw1", tmp_path / "in"]
    subprocess.run([*grade, "--out", tmp_path / "out"], check=True)
    [row] = read_csv(tmp_path / "out" / "gradebook.csv")
    full_marks = sum(test.points for test in find_master("hw1").tests)
    assert (row["student"], float(row["auto_points"])) == ("ab123", full_marks)


def meet_a_rebuild(reader, site, server, tmp_path):
    """The host lets browsers keep each file for ten minutes."""
    added = [handout(tmp_path, name, "Mended.") for name in ("opened.ipynb", "changed.ipynb")]
    assert (
        main(["site", str(server.folder), "--add", *added, handout(tmp_path, "new.ipynb", "")]) == 0
    )
    handouts = reader.visit("", wait=False).page.locator("h2:text('From your instructor') + ul a")
    expect(handouts).to_have_text(
        ["changed.ipynb", re.compile("Homework 1"), "new.ipynb", "opened.ipynb"]
    )
    assert site.visit("opened.ipynb").json()["cells"][0]["source"] == "Mended."
    site.command("docmanager:open", path="changed.ipynb")
    assert site.in_front("changed.ipynb").json()["cells"][0]["source"] == "My own words."


def go_offline(reader, server, tmp_path):
    reader.visit("review.html").page.wait_for_selector("[data-offline=ready]")
    server.lets_through = lambda path: False
    session = reader.page.context.new_cdp_session(reader.page)
    session.send("Network.clearBrowserCache")
    page = reader.visit(LESSON.replace("ipynb", "html")).page
    expect(number_card(page).locator("input")).to_have_value("0.1234")  # from the notebook
    upload(reader.visit("own-data.html").page.locator(".output:has(.widget-upload)"), tmp_path)
    assert page.locator(".error").all_inner_texts() == []
