"""Every slide, with no network, in jupyterlab-deck and by `confusionlab present`."""

import re
import shutil

import nbformat
import pytest
from playwright.sync_api import expect

import confusionlab as cl
from confusionlab.classroom.course.notebooks import course_files
from confusionlab.cli.work_folder import copy_course
from confusionlab.course import RECORD
from confusionlab.explorers.views import explorers
from confusionlab.learner.outline.course_file import find_course
from tests.support.lab import drag
from tests.support.pictures import accepted, views_of
from tests.support.slides import DECKS, SCREENS, in_deck, in_voila, kind, on_screen, slides, title

pytestmark = pytest.mark.usefixtures("font_cache")
FILE_STARTS = {"PNG": b"\x89PNG", "SVG": b"<?xml", "PDF": b"%PDF"}


@pytest.fixture(params=["deck", "voila"])
def present(request, browser, tmp_path):
    if request.param == "voila":
        return lambda path: in_voila(browser, path, tmp_path)
    lab = request.getfixturevalue("lab")
    return lambda path: in_deck(lab, path)


def check_slide(show, slide):
    """Bring on its fragments and its answer, one press each."""
    seen = on_screen(slide)
    fragments = [cell for cell in seen if kind(cell) == "fragment"]
    if "<details>" in slide[0].source:
        answer = show.cells.locator("details p").first
        expect(answer).to_be_hidden()
        show.page.keyboard.press("Space")
        expect(answer).to_be_visible()
    for hidden in range(len(fragments), 0, -1):
        expect(show.cells).to_have_count(len(seen) - hidden)
        show.page.keyboard.press("Space")
    expect(show.cells).to_have_count(len(seen))
    if any(cell.cell_type == "code" for cell in seen):
        expect(show.explorer.locator(".cl-picture svg")).to_be_visible()
    if any("$$" in cell.source for cell in seen):
        expect(show.cells.locator("mjx-container").first).to_be_visible()
    text = " ".join(show.cells.all_inner_texts())
    assert not re.search(r"cl\.explore|to minute|\*\*", text), text
    size = show.title.evaluate("title => parseFloat(getComputedStyle(title.parentNode).fontSize)")
    assert size >= show.page.viewport_size["height"] / 22


def check_controls(show, heading):
    """On the swab's sensitivity: 7 of the 17 infected are flagged."""
    picture, misses = show.explorer.locator(".cl-picture"), show.explorer.locator(".cl-fn")
    expect(picture).to_contain_text("41.2%")
    count = drag(misses, to=0.6)
    expect(picture).to_contain_text(f"{7 / (7 + count):.1%}")
    misses.locator(".noUi-handle").focus()
    for key, step in (("ArrowRight", 1), ("ArrowRight", 1), ("ArrowLeft", -1)):
        show.page.keyboard.press(key)
        count += step
        expect(picture).to_contain_text(f"7 + {count:.0f}")
    expect(show.title).to_contain_text(heading)
    for name, start in FILE_STARTS.items():
        show.explorer.get_by_label("Save").select_option(label=name)
        with show.page.expect_download() as download:
            show.explorer.locator(f'a[download$=".{name.lower()}"]').click()
        assert download.value.path().read_bytes().startswith(start)
    assert show.faults() == []
    for arrow, is_here in (("forward", False), ("back", True)):
        show.page.locator(f".jp-deck-mod-direction-{arrow}, [aria-label={arrow} i]").click()
        expect(show.title.filter(has_text=heading)).to_have_count(int(is_here))
    misses.locator(".noUi-handle").focus()  # a clicker must move on even from here


def check_every_slide(show, deck):
    key = None
    for slide in slides(deck):
        if key:
            show.go_to(title(slide), key)
        key = "ArrowRight"
        check_slide(show, slide)
        assert show.faults() == [], title(slide)
        if any('cl.explore(swab, "sensitivity"' in cell.source for cell in slide):
            check_controls(show, title(slide))
            key = "PageDown"


def test_one_deck_works_by_both_routes_forwards_and_back_on_both_screens(present):
    with present(DECKS[1]) as show:
        check_every_slide(show, DECKS[1])
        show.resize(*SCREENS[1])
        for slide in reversed(slides(DECKS[1])):
            expect(show.title).to_contain_text(title(slide))
            assert show.faults() == [], title(slide)
            for hidden in range(1, [kind(cell) for cell in slide].count("fragment") + 1):
                show.page.keyboard.press("ArrowLeft")
                expect(show.cells).to_have_count(len(on_screen(slide)) - hidden)
            if "<details>" in slide[0].source:
                show.page.keyboard.press("ArrowLeft")
            show.page.keyboard.press("ArrowLeft")


@pytest.mark.parametrize("deck", [DECKS[0], *DECKS[2:]], ids=lambda path: f"lecture{path.name[0]}")
def test_every_slide_of_the_others_fits_and_works(browser, tmp_path, deck):
    """Both routes share one style sheet, whose sizes all follow the screen."""
    with in_voila(browser, deck, tmp_path) as show:
        check_every_slide(show, deck)


def every_explorer():
    """(title, code) for each view."""
    for thing, view in views_of(explorers):
        made = accepted(thing, lambda sample, v=view: cl.explore(sample, v, projector=True), view)
        # The controls of a contingency table depend on its size; the others' are always the same.
        for name, _ in made[: 2 if thing is cl.ContingencyTable else 1]:
            sample = f"samples(KINDS[{thing.__name__!r}])[{name!r}]"
            yield (
                f"{view or 'default'} of {name}",
                f"cl.explore({sample}, {view!r}, projector=True)",
            )


def check_explorer_fills(show, heading):
    width = "svg => svg.getScreenCTM().a * svg.viewBox.baseVal.width / innerWidth"
    assert show.explorer.locator(".cl-picture svg").evaluate(width) > 0.8, heading
    assert show.faults() == [], heading


def test_every_explorer_fills_a_slide_with_nothing_to_scroll(present, tmp_path, pytestconfig):
    def cell(new, text, slide_type):
        return new(text, metadata={"slideshow": {"slide_type": slide_type}})

    markdown, code = nbformat.v4.new_markdown_cell, nbformat.v4.new_code_cell
    set_up = (
        f"import sys; sys.path.insert(0, {str(pytestconfig.rootpath)!r})\n"
        "import confusionlab as cl\n"
        "from confusionlab.explorers.views import explorers\n"
        "from tests.support.pictures import samples\n"
        "KINDS = {kind.__name__: kind for kind in explorers.all()}"
    )
    views = dict(every_explorer())
    cells = [cell(markdown, "# Explorers", "slide"), cell(code, set_up, "skip")]
    for heading, line in views.items():
        cells.append(cell(markdown, f"## {heading}", "slide"))
        cells.append(code(line, metadata={"jupyter": {"source_hidden": True}}))
    notebook = nbformat.read(DECKS[0], 4)
    notebook.cells = [*cells, notebook.cells[-1]]  # the last one loads keys.js
    nbformat.write(notebook, tmp_path / "explorers.ipynb")
    shutil.copy(DECKS[0].with_name("keys.js"), tmp_path)

    with present(tmp_path / "explorers.ipynb") as show:
        for heading in views:
            show.go_to(heading)
            check_explorer_fills(show, heading)
        show.resize(*SCREENS[1])
        check_explorer_fills(show, heading)
        for heading in list(views)[-2::-1]:
            show.go_to(heading, "PageUp")
            check_explorer_fills(show, heading)
        show.title.evaluate("title => title.append(' and so on'.repeat(30))")
        assert "cl-svg is off the screen" in show.faults()  # so the check can fail


def test_a_lesson_is_one_live_page_with_cards_and_without_code(browser, tmp_path):
    course = tmp_path / "confusionlab-course"
    copy_course(course_files(find_course()), course)
    with in_voila(browser, "04", tmp_path) as show:
        page = show.page
        assert page.locator(".jp-InputArea-editor").count() == 0
        count = drag(show.explorer.first.locator(".cl-tp"), to=0.2)
        expect(show.explorer.first).to_contain_text(f"{count / (count + 10):.1%}")
        card = page.locator(".cl-card:has(.cl-box):has(.cl-help)").first
        for box in card.locator(".cl-box input").all():
            box.fill("0.0123")
        page.keyboard.press("Enter")
        expect(card.locator(".cl-reply")).not_to_have_text("")
        card.get_by_role("button", name="Hint").click()
        expect(card.locator(".cl-reply")).to_contain_text("Hint")
        assert "0.0123" in (course / RECORD).read_text(encoding="utf-8")
        text = page.locator("#rendered_cells").inner_text()
        assert "Remember" in text
        assert not re.search(
            r"order of the arguments|Press Run lesson|\.check|def |Traceback", text
        )
