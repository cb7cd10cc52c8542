"""Cards in the real JupyterLab, where messages race and the notebook wants the keys."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from confusionlab.learner.memory.record import parse
from tests.support import axe

FINLEY = 'cl.exercise("sensitivity-by-hand")'  # 28 of 51
CHOICE = 'cl.exercise("scanner-which-rate")'
CELLS = 'cl.exercise("antigen-name-the-cells")'
CHALLENGE = 'cl.exercise("sensitive-not-specific")'
GUESS = 'cl.guess("antigen-notices")'


@pytest.fixture
def record(lab):
    path = lab.root / "my-progress.jsonl"
    path.unlink(missing_ok=True)
    yield lambda kind: [e for e in parse(path.read_bytes()).events if e.kind == kind]
    path.unlink(missing_ok=True)


def lesson(lab, name, *cells):
    notebook = lab.open(lab.write(name, ["import confusionlab as cl", *cells]))
    notebook.run_all()
    return notebook, [notebook.panel.locator(".cl-learner").nth(n) for n in range(len(cells))]


def press(card, label):
    card.get_by_role("button", name=label).last.click()


def type_in(card, text, box="Answer", then="Enter"):
    field = card.get_by_label(box, exact=True).last
    field.click()
    field.press("Control+a")
    field.press_sequentially(text)
    if then:
        field.press(then)


def test_typing_fast_into_a_busy_kernel_marks_only_what_was_submitted(lab, record):
    # Slow marking keeps the messages waiting, whichever of the kernel's threads takes them.
    slow = (
        "import time; from confusionlab.learner.tutor.task import Task; mark = Task.mark\n"
        f"Task.mark = lambda *given: time.sleep(0.7) or mark(*given)\n{FINLEY}"
    )
    _, [card] = lesson(lab, "busy", slow)
    type_in(card, "")
    type_in(card, "14", then=None)
    press(card, "Hint")
    type_in(card, "0.2800")
    type_in(card, "0.5490", then=None)
    press(card, "Check")
    press(card, "Check")
    expect(card).to_contain_text("✓ Right")
    press(card, "Solution")
    expect(card).to_contain_text("The answer is")
    assert [event.answer for event in record("answer")] == ["0.2800", "0.5490"]


def test_two_lessons_share_a_record_and_come_back_after_a_restart(lab, record):
    first = ("one", GUESS, FINLEY, f"{GUESS}.reveal()")
    second = ("two", CHOICE, CHALLENGE, "cl.progress(lesson=4)")
    _, [guess, finley, _] = lesson(lab, *first)
    _, [choice, challenge, _] = lesson(lab, *second)
    press(choice, "B. Its specificity")
    expect(choice).to_contain_text("✓ Right")
    lab.command("docmanager:open", path="one.ipynb")
    type_in(guess, "90", "Your guess")
    type_in(finley, "28%")
    expect(finley).to_contain_text("✗ Not right")
    lab.command("docmanager:open", path="two.ipynb")
    for cell, count in {"TP": "900", "FN": "0", "FP": "45", "TN": "5"}.items():
        challenge.locator(f".cl-{cell.lower()} + * input").fill(count)
        lab.page.keyboard.press("Enter")
    expect(challenge).to_contain_text("✓ Right")
    lab.close_notebooks()

    _, [guess, finley, reveal] = lesson(lab, *first)
    expect(finley.get_by_label("Answer")).to_have_value("28%")
    expect(finley).to_contain_text("✗ Not right")
    expect(reveal).to_contain_text("You guessed90%It turned out41.2%")
    _, [choice, challenge, progress] = lesson(lab, *second)
    expect(choice.locator(".cl-right")).to_have_text("B. Its specificity")
    expect(challenge).to_contain_text("✓ Right")
    expect(challenge.locator(".cl-tp + * input")).to_have_value("900")
    expect(progress).to_contain_text("2 of 7 exercises done")
    press(progress, "Tests and my record")
    with lab.page.expect_download(timeout=60_000) as download:
        press(progress, "Download my record")
    assert parse(download.value.path().read_bytes()).events[0].kind == "opened"


def test_the_keyboard_alone_will_do(lab, record):
    drill = 'cl.practice("precision-recall", seed=1)'
    notebook, [cells, choice, drill] = lesson(lab, "keys", CELLS, CHOICE, drill)
    keys = lab.page.keyboard

    def tab_to(target):
        for _ in range(15):
            keys.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        pytest.fail("Tab does not reach it")

    notebook.cells.nth(1).focus()
    tab_to(cells.get_by_label("TP"))
    keys.type("1\n2\n3\n4\n")  # Enter goes on to the next empty box
    expect(cells).to_contain_text("✗ Not right")
    assert record("answer")[0].answer == {"tp": "1", "fp": "2", "fn": "3", "tn": "4"}
    tab_to(choice.get_by_role("button", name="A. "))
    keys.type("dd ")  # to the notebook, "delete this cell"
    expect(choice).to_contain_text("✗ Not right")
    tab_to(choice.get_by_role("button", name="C. "))
    keys.press("Shift+Tab")
    keys.press("Enter")
    expect(choice).to_contain_text("✓ Right")
    tab_to(drill.get_by_role("button", name="Solution"))
    keys.press("Enter")
    expect(drill.locator(".cl-default")).to_have_text("Next")
    keys.press("Tab")
    keys.press("Enter")
    expect(drill).to_contain_text("question 2")
    expect(drill.get_by_label("Answer")).to_be_focused()
    expect(notebook.cells).to_have_count(4)


def test_axe_finds_nothing_and_nothing_spills_light_or_dark_and_narrow(lab, record, request):
    if not shutil.which("npm") and not os.environ.get("CONFUSIONLAB_REQUIRE_BROWSER"):
        pytest.skip("axe-core comes from npm")
    script = axe.install(request.config.cache.mkdir(f"axe-{axe.VERSION}"))
    cells = (GUESS, FINLEY, CHOICE, CELLS, CHALLENGE, f"{GUESS}.reveal()", "cl.progress()")
    notebook, [guess, finley, choice, *_, progress] = lesson(lab, "axe", *cells)
    type_in(guess, "90", "Your guess")
    type_in(finley, "28%")
    press(finley, "Hint")
    press(finley, "Try one like it")
    press(choice, "B. Its specificity")
    press(progress, "Download my record")
    expect(progress.get_by_role("link", name="Save")).to_be_visible()
    for dark, width in ((False, 1366), (True, 700)):
        lab.set_theme(dark=dark)
        lab.set_viewport(width, 768)
        assert axe.violations(lab.page, script, ".cl-learner") == []
        spills = notebook.panel.locator(".cl-card").evaluate_all(
            "cards => cards.map(card => card.scrollWidth - card.clientWidth)"
        )
        assert len(spills) == 8 and max(spills) <= 1
