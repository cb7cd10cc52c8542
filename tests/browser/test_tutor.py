"""The placement, a round and the final test, from the progress card in JupyterLab."""

import nbformat
from playwright.sync_api import expect

from tests.support.tutored import SET_UP, Tutored


def test_from_the_placement_to_the_printed_final(lab):
    (lab.root / "days.txt").write_text("0")
    path = lab.write("tutor", [SET_UP, "cl.progress()"])
    lesson = nbformat.read(path, 4)
    lesson.cells.append(nbformat.v4.new_markdown_cell("JupyterLab does not trust a lesson's text."))
    nbformat.write(lesson, path)
    notebook = lab.open(path)
    notebook.run_all()
    card = notebook.panel.locator(".cl-learner")
    me = Tutored(card, (lab.root / "question.json").read_text)
    for label in ("Find where to start", "Start"):
        me.turn(lambda label=label: me.press(label))
    me.sit_test(3, "I have not met this yet")
    expect(card.get_by_text("Start at lesson 04")).to_be_focused()

    (lab.root / "days.txt").write_text("2")
    for label in ("Back to my progress", "Five minutes today"):
        me.turn(lambda label=label: me.press(label))
    me.sit_round()
    expect(card).to_contain_text("Mastered")

    me.turn(lambda: me.press("Back to my progress"))
    card.get_by_label("My route").select_option(label="For statistics")
    expect(card).not_to_contain_text("Many classes")
    for label in ("Final test", "Start"):
        me.turn(lambda label=label: me.press(label))
    me.sit_test(0, "I do not know")
    me.press("Print")
    printed = lab.page.frame_locator("iframe.cl-printed")
    expect(printed.locator("h1")).to_contain_text("Final test: 0 of")
    expect(printed.locator("table").first).to_contain_text("Work out accuracy")

    me.turn(lambda: me.press("Back to my progress"))
    card.get_by_role("link", name="Open lesson 04").click()
    expect(lab.page.locator(".lm-TabBar-tab.jp-mod-current")).to_contain_text("04-")
