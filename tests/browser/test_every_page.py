"""Every page of the course, on the narrowest phone: it comes to life, fits, and answers."""

from base64 import b64encode
from pathlib import Path

import pytest

from confusionlab.browser.links import page_name
from confusionlab.classroom.course.notebooks import course_files
from confusionlab.cli.site.pages import course_pages
from confusionlab.cli.site.publishing import open_folder, publish
from confusionlab.learner.outline.course_file import find_course
from tests.support.lab import offline_page
from tests.support.site import Reader, need_tools, served

PAGES = [page_name(part.file) for part in find_course().parts if part.kind == "lesson"]
PAGES += ["practice-hw1.html", "reference.html", "own-data.html"]
MOVER = b64encode((Path(__file__).parents[1] / "support/every_control.js").read_bytes()).decode()
PLACES = "[...document.querySelectorAll('main > .prose')].map(text => Math.round(text.offsetTop))"
MISFITS = """() => {
    const seen = kind => [...document.querySelectorAll(kind)].filter(e => e.checkVisibility());
    const target = control => (control.type === 'checkbox' ? control.closest('label') : control);
    const isSmall = ({width, height}) => Math.min(width, height) < 43.5;
    const scrolls = part => part.scrollWidth > part.clientWidth + 1
        && /auto|scroll/.test(getComputedStyle(part).overflowX)
        && !part.querySelector('table, math, pre, img');
    const scale = ({a, b}) => Math.hypot(a, b);
    const size = text => parseFloat(getComputedStyle(text).fontSize) * scale(text.getScreenCTM());
    const wraps = code => new Set([...code.getClientRects()].map(line => line.top)).size
        > code.textContent.split('\\n').length;
    return [
        ...document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [],
        ...seen('main div').filter(scrolls).map(part => `scrolls: ${part.outerHTML.slice(0, 200)}`),
        ...seen('button, input, select, textarea, summary')
            .filter(control => isSmall(target(control).getBoundingClientRect()))
            .map(control => `small: ${control.outerHTML.slice(0, 200)}`),
        ...seen('.cl-explorer svg text').filter(text => size(text) < 10.95)
            .map(text => `tiny: ${text.textContent}`).slice(0, 3),
        ...seen('pre > code').filter(wraps).map(code => `wraps: ${code.textContent.slice(0, 40)}`),
    ];
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    need_tools()
    course, folder = find_course(), tmp_path_factory.mktemp("host") / "course"
    publish(open_folder(folder), course_pages(course, course_files(course)))
    with served(folder) as running:
        yield running


@pytest.mark.parametrize("name", PAGES)
def test_it_fits_a_phone_and_every_control_answers(browser, server, name):
    with offline_page(browser, size=(360, 640)) as (page, blocked):
        server.sent.clear()
        reader = Reader(page, server.address).visit(name, wait=False)
        places = page.evaluate(PLACES)
        reader.settle()
        fetched_late = [p.name for p in server.sent if p.suffix == ".zip" and "numpy" not in p.name]
        has_moved = page.evaluate(PLACES) != pytest.approx(places, abs=2)
        misfits = page.evaluate(MISFITS)
        result = page.evaluate(
            "source => import(source).then(module => module.moveEveryControl())",
            f"data:text/javascript;base64,{MOVER}",
        )
        faults = {*misfits, *page.evaluate(MISFITS), *result["faults"], *reader.faults}
        assert not faults, "\n".join(sorted(faults))
        assert result["moved"] >= 8
        if name in PAGES[:-2]:  # those two fetch libraries of their own, and one draws at random
            assert (fetched_late, has_moved) == ([], False)
    assert blocked == []


def test_the_longest_example_fits_its_menu_and_ten_classes_fit_a_phone(browser, server):
    with offline_page(browser) as (page, _):
        reader = Reader(page, server.address).visit(PAGES[4], wait=False)
        menu = page.get_by_label("Example").first
        width = menu.bounding_box()["width"]
        menu.evaluate("menu => menu.style.maxWidth = 'none'")
        assert menu.bounding_box()["width"] == width

        page.set_viewport_size({"width": 390, "height": 844})
        table = reader.visit(PAGES[7], wait=False).page.locator(".shown table").first
        box = table.bounding_box()
        assert "1,797" in table.inner_text() and box["x"] + box["width"] <= 390 - 16


def test_the_front_pages_route_is_the_records(browser, server):
    with offline_page(browser) as (page, _):
        reader = Reader(page, server.address).visit("index.html")
        page.get_by_role("radio", name="For medicine").check()
        assert page.locator("[data-routes]", has_text="Many classes").is_hidden()
        reader.settle()
        page.get_by_label("My route").select_option(label="For statistics")
        assert page.get_by_role("radio", name="For statistics").is_checked()
        reader.settle().visit("index.html")
        routes = [event["name"] for event in reader.stored() if event["kind"] == "route"]
        assert routes == ["medicine", "statistics"]
