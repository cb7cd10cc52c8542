"""A lecturer's hands at 1280×720: the presenter's window, a clicker's keys, and slips."""

import nbformat
import psutil
import pytest
from playwright.sync_api import expect

from tests.support.lab import PATIENCE
from tests.support.slides import DECKS, in_deck, in_voila

CELLS = [
    ("slide", "# Opening"),
    ("skip", "import confusionlab as cl"),
    ("notes", "**Notes** `1 min, to minute 1`\n\nWhisper **one**."),
    (
        "slide",
        "## Vote\n\n- **A** Yes\n\n<details><summary>Answer</summary>\n\nIt is A.\n\n</details>",
    ),
    ("fragment", "And then."),
    ("notes", "**Notes** `4 min, to minute 5`\n\nWhisper two."),
    ("slide", "## Sliders"),
    ("", 'cl.explore(cl.examples.liver_scan, "sensitivity", projector=True)'),
    ("notes", "**Notes** `5 min, to minute 10`\n\nWhisper three."),
    ("slide", "## Code\n\n$$\\frac{TP}{TP + FN}$$"),
    ("", "int(1 + 1)"),
    ("notes", "**Notes** `2 min, to minute 12`\n\nWhisper four."),
]


@pytest.fixture
def deck(tmp_path):
    notebook = nbformat.read(DECKS[0], 4)
    cells = []
    for kind, text in CELLS:
        is_code = kind in ("", "skip")
        cell = (nbformat.v4.new_code_cell if is_code else nbformat.v4.new_markdown_cell)(text)
        cell.metadata.update({"slideshow": {"slide_type": kind}} if kind else {})
        cells.append(cell)
    notebook.cells = [*cells, notebook.cells[-1]]  # the last one loads keys.js
    nbformat.write(notebook, tmp_path / "talk.ipynb")
    (tmp_path / "keys.js").write_bytes(DECKS[0].with_name("keys.js").read_bytes())
    return tmp_path / "talk.ipynb"


def kernels(show):
    family = psutil.Process(show.server.pid).children(recursive=True)
    return [p for p in family if p.status() != "zombie" and "ipykernel_launcher" in p.cmdline()]


def check_keys_after_controls(show):
    """From the slide of sliders. Only a control that needs a key keeps it."""
    controls = show.explorer
    for use, key in (
        (controls.get_by_role("button", name="Reset").click, "ArrowRight"),
        (controls.get_by_role("button", name="Reset").click, "Space"),
        (controls.get_by_label("Swap positive").click, "ArrowRight"),
        (controls.get_by_label("Metric").focus, "ArrowRight"),
        (controls.get_by_role("spinbutton").first.click, "PageDown"),
    ):
        use()
        show.go_to("Code", key)
        show.go_to("Sliders", "PageUp")
    box, black = controls.get_by_role("spinbutton").first, show.page.locator(".cl-blank")
    for keys, count in (("b", 1), (".", 0), ("Enter .", 1), ("PageDown", 0)):
        if count:
            box.fill("50")
        for key in keys.split():
            show.page.keyboard.press(key)
        expect(black).to_have_count(count)
        expect(box).to_have_value("50")
    show.go_to("Code")  # so the press that ended the black screen did not also move on
    show.go_to("Sliders", "PageUp")


def check_a_clicker_takes_the_vote(show):
    """From the slide of the vote, to its fragment."""
    answer = show.cells.locator("details p")
    for key, is_open in (("PageDown", True), ("PageUp", False), ("PageDown", True)):
        show.page.keyboard.press(key)
        expect(answer).to_be_visible(visible=is_open)
        expect(show.cells).to_have_count(1)
    show.page.keyboard.press("PageDown")
    expect(show.cells).to_have_count(2)


def test_the_presenters_window_keeps_in_step_with_one_kernel(browser, deck, tmp_path):
    with in_voila(browser, deck, tmp_path) as show:
        page = show.page
        with page.expect_popup() as opened:
            page.get_by_role("button", name="Notes").click()
        laptop = opened.value
        laptop.wait_for_load_state()  # until its style sheet arrives, every slide is visible
        now, following = laptop.locator("section:visible"), laptop.locator("#next")
        expect(now.locator(".notes")).to_have_text("Whisper one.")
        expect(following).to_have_text("Next: Vote")

        show.go_to("Vote")
        expect(now.locator(".answer")).to_contain_text("It is A.")
        expect(following).to_have_text("2 more to show here. Next: Sliders")
        expect(laptop.get_by_role("button", name="Pause")).to_be_visible()
        expect(show.cells.get_by_text("It is A.")).to_be_hidden()
        laptop.get_by_role("button", name="Show the answer").click()
        expect(show.cells.get_by_text("It is A.")).to_be_visible()
        laptop.get_by_role("button", name="Hide the answer").click()
        expect(show.cells.get_by_text("It is A.")).to_be_hidden()
        check_a_clicker_takes_the_vote(show)
        forward = laptop.get_by_role("button", name="Forward")
        place = forward.bounding_box()
        following.evaluate("line => line.style.wordSpacing = '20em'")
        assert forward.bounding_box() == place  # however long the next title is
        forward.click()
        expect(show.title).to_contain_text("Sliders")
        expect(now).to_contain_text("minute 5 to 10")
        assert now.locator(".notes").bounding_box()["width"] == now.bounding_box()["width"]
        expect(laptop.locator("#pace")).to_contain_text("min ahead")
        laptop.get_by_role("button", name="Set to plan").click()
        expect(laptop.get_by_role("timer")).to_contain_text("5:0")
        expect(laptop.locator("#pace")).to_have_text("on time")
        laptop.keyboard.press("Home")
        expect(laptop.locator("#pace")).to_contain_text("4 min behind")
        laptop.keyboard.press("End")
        expect(following).to_have_text("The last slide.")
        show.go_to("Sliders", "PageUp")
        check_keys_after_controls(show)
        assert "Whisper" not in page.content()
        expect(laptop.locator("math mfrac")).to_have_count(1)

        laptop.emulate_media(media="print")
        expect(laptop.locator(".notes:visible")).to_have_count(4)
        expect(laptop.locator("button:visible")).to_have_count(0)
        laptop.emulate_media(media="screen")

        [kernel] = kernels(show)
        page.keyboard.press("F5")  # a clicker's start button must not reload
        assert kernel.is_running()
        page.reload()
        expect(show.explorer.locator(".cl-picture svg")).to_be_visible()
        assert psutil.wait_procs([kernel], timeout=PATIENCE / 4)[1] == []
        assert len(kernels(show)) == 1
        laptop.keyboard.press("PageDown")
        expect(show.title).to_contain_text("Code")

        expect(page.locator(".cl-trouble")).to_be_hidden()
        show.server.terminate()
        for window in (page, laptop):
            expect(window.get_by_role("alert")).to_contain_text("The server has stopped")


def test_in_jupyterlab_no_slip_exposes_or_changes_a_slide(lab, deck):
    def sources():
        return show.notebook._model.evaluate("p => p.model.toJSON().cells.map(c => c.source)")

    with in_deck(lab, deck) as show:
        page, before = lab.page, sources()
        show.go_to("Vote")
        show.cells.locator("summary").dblclick()
        show.title.dblclick()
        for key in ("Enter", "a", "x", "d", "d", "2", "y", "Escape", "F5", "Shift+Enter"):
            page.keyboard.press(key)
        expect(show.title).to_contain_text("Vote")
        expect(show.cells.locator(".cm-editor:visible")).to_have_count(0)
        expect(show.cells.locator("details p")).to_be_hidden()
        check_a_clicker_takes_the_vote(show)
        show.go_to("Sliders")
        check_keys_after_controls(show)
        assert sources() == before

        # Presses that come in one instant, as a busy page gets them, are still a step each.
        page.evaluate("""() => [1, 2, 3, 4].forEach(() => document.body.dispatchEvent(
            new KeyboardEvent("keydown", {key: "PageUp", bubbles: true})))""")
        expect(show.title).to_contain_text("Opening")
        page.evaluate("""() => [1, 2, 3, 4, 5].forEach(() => document.body.dispatchEvent(
            new KeyboardEvent("keydown", {key: "PageDown", bubbles: true})))""")
        expect(show.title).to_contain_text("Code")
        show.go_to("Sliders", "PageUp")

        show.go_to("Code")
        show.cells.locator(".cm-content:visible").fill("6 * 7")
        page.keyboard.press("Shift+Enter")
        expect(show.cells.locator(".jp-OutputArea-output")).to_have_text("42")
        expect(show.title).to_contain_text("Code")
        show.go_to("Sliders", "PageUp")

        show.notebook.save()
        page.goto(page.evaluate("location.origin") + "/lab/tree/00-start-here.ipynb")
        expect(page.get_by_role("heading", name="Start here").first).to_be_visible()
        page.evaluate("jupyterapp.restored.then(() => {})")
        page.wait_for_timeout(1000)  # the deck would start once its settings have loaded
        expect(page.locator("body[data-jp-deck-mode]")).to_have_count(0)
        expect(page.locator(".jp-NotebookPanel-toolbar:visible")).to_contain_text("Run lesson")


def test_the_presenters_window_follows_its_own_tab_and_its_own_talk(browser, deck, tmp_path):
    with in_voila(browser, deck, tmp_path) as show:
        page = show.page
        earlier = {"talk": "/another", "counted": 3000, "since": None, "isUsed": True}
        page.evaluate("time => localStorage['confusionlab clock'] = JSON.stringify(time)", earlier)
        second = page.context.new_page()
        second.goto(page.url.partition("#")[0] + "#4")
        expect(second.locator(".cl-remote")).to_contain_text("4 / 4")
        with page.expect_popup() as opened:
            page.get_by_role("button", name="Notes").click()
        laptop = opened.value
        expect(laptop.locator("#next")).to_have_text("Next: Vote")
        expect(laptop.get_by_role("timer")).to_have_text("0:00")
        laptop.keyboard.press("Home"), laptop.keyboard.press("PageDown")
        expect(show.title).to_contain_text("Vote")
        expect(second.locator(".cl-remote")).to_contain_text("4 / 4")
