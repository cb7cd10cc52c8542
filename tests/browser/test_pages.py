"""What a page does for its reader: loading, keeping, running code, and being usable by all."""

import threading

import pytest
from playwright.sync_api import expect

from tests.support import axe
from tests.support.lab import offline_page
from tests.support.site import Files, Reader, need_tools, served, write_pages

LESSON = "04-sensitivity-and-specificity.html"
RIGHT = """def specificity(tp, fp, fn, tn):
    return tn / (tn + fp) if tn + fp else float("nan")

cl.exercise("write-specificity").check(specificity)"""
NO_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('No.', 'SecurityError') }"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    need_tools()
    return write_pages(tmp_path_factory.mktemp("host") / "course", "04", "05")


@pytest.fixture
def server(folder):
    with served(folder) as running:
        yield running


@pytest.fixture
def reader(browser, server):
    with offline_page(browser) as (page, blocked):
        yield Reader(page, server.address)
    assert blocked == []


def number_cards(page):
    return page.locator(".cl-card:has(.cl-help):has(.cl-box):not(:has(.cl-box + .cl-box))")


def answer(card, text):
    card.locator(".cl-box input").fill(text)
    card.locator(".cl-box input").press("Enter")


def answers(reader, count):
    """What has been stored, once there are so many. The store is written after the reply."""
    for _ in range(600):
        given = [event.get("answer") for event in reader.stored() if event["kind"] == "answer"]
        if len(given) >= count:
            break
        reader.page.wait_for_timeout(100)
    return given


def test_with_no_script_the_lesson_can_be_read(browser, server):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(server.address + LESSON)
        expect(page.get_by_role("heading", level=1)).to_contain_text("Sensitivity")
        for part in ("math mfrac", ".cl-explorer svg:visible", ".cl-card", ".printed"):
            expect(page.locator(part).first).to_be_visible()
        expect(page.locator("textarea:visible")).to_have_count(1)  # the function to be written
        text = page.locator("main").inner_text()
        assert "Run lesson" not in text and "$" not in text
        links = {link.get_attribute("href").partition("#")[0] for link in page.locator("a").all()}
        assert all((server.folder / link).exists() for link in links), links
        expect(page.locator("[rel=next]")).to_contain_text("05 Precision")


def test_a_failed_load_is_tried_again_and_what_was_done_meanwhile_counts(reader, server):
    page, may_go = reader.page, threading.Event()
    server.lets_through = lambda path: "engine-" not in path
    reader.visit(LESSON, wait=False)
    expect(page.locator("#status")).to_contain_text("could not be loaded")
    server.lets_through = lambda path: "engine-" not in path or may_go.wait(240)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#status")).to_contain_text("Python is loading")

    checked, typed = number_cards(page).nth(0), number_cards(page).nth(1).locator("input")
    answer(checked, "0.4321")
    explorer = page.locator(".cl-explorer").first
    explorer.get_by_role("slider").first.press("Home")
    before = explorer.locator("svg:visible").get_attribute("aria-label")
    typed.fill("12 out o")
    may_go.set()
    reader.settle()

    expect(page.locator("#status")).to_have_text("")
    expect(checked.get_by_role("status")).not_to_be_empty()
    expect(explorer.locator("svg:visible")).not_to_have_attribute("aria-label", before)
    expect(explorer.get_by_role("slider").first).to_have_value("0")
    expect(typed).to_have_value("12 out o")
    expect(typed).to_be_focused()
    assert answers(reader, 1) == ["0.4321"]


def test_a_function_is_written_checked_kept_and_stopped_if_it_runs_away(reader):
    page = reader.visit(LESSON).page
    cell = page.locator(".cell.open[data-cell]")
    editor, output = cell.get_by_role("textbox"), cell.locator(".output")

    def run(source):
        editor.fill(source)
        editor.press("Shift+Enter")

    run("def specificity(tp, fp, fn, tn):\n    return tn / (tn + fp")
    expect(output).to_contain_text("Line 2")
    run(RIGHT.replace("    return", "    while True: pass\n    return"))
    expect(output).to_contain_text("never end")
    run("import decimal, numpy.fft\nprint(decimal.Decimal(1) / 8, numpy.fft.fft([1, 2]).real)")
    expect(output).to_have_text("0.125 [ 3. -1.]")  # from libraries that are fetched on demand

    answer(number_cards(page).first, "0.4321")
    run("while True:\n    print('again')")
    cell.get_by_role("button", name="Stop").click()
    reader.settle()
    expect(output).to_contain_text("That was stopped")
    expect(number_cards(page).first.locator("input")).to_have_value("0.4321")

    run(RIGHT)
    expect(page.locator(".cl-solved")).to_have_count(1)
    answers(reader, 3)
    page.reload()
    reader.settle()
    expect(editor).to_have_value(RIGHT)
    expect(page.locator(".cl-solved")).to_have_count(1)
    cell.get_by_role("button", name="Start over").click()
    assert "..." in editor.input_value()

    page.get_by_role("button", name="Code", exact=True).click()
    assert page.locator("textarea:visible").count() == page.locator("[data-cell]").count() > 10


def test_two_tabs_lose_nothing_and_the_front_page_knows_the_place(reader, server):
    tabs = [reader.visit(LESSON), Reader(reader.page.context.new_page(), server.address)]
    tabs[1].visit(LESSON)
    given = [f"0.4{number}21" for number in range(10)]
    for number, text in enumerate(given):
        answer(number_cards(tabs[number % 2].page).nth(number % 2), text)
    assert sorted(answers(reader, 10)) == given

    # The first tab has heard of the second's answers, with no reload.
    reader.page.get_by_role("button", name="my record").click()
    with reader.page.expect_download() as download:
        reader.page.get_by_role("button", name="Download my record").click()
    record = download.value.path().read_text()
    assert all(record.count(f'"{text}"') == 1 for text in given)

    tabs[1].page.close()
    reader.page.locator("#contents summary").click()
    reader.page.locator("#contents").get_by_role("link", name="Exercises").click()
    expect(reader.page.locator("#contents summary")).to_have_text("Exercises")
    reader.visit("index.html", wait=False)
    expect(reader.page.locator("#left-off")).to_contain_text("and specificity, at Exercises")
    expect(reader.page.locator(".start")).to_have_attribute("href", f"{LESSON}#Exercises")


class CourseSite(Files):
    """As Moodle serves a package: it knows neither of these endings."""

    extensions_map = {".wasm": "application/octet-stream", ".mjs": "text/plain"}


def test_it_runs_in_a_frame_of_a_browser_that_keeps_nothing(browser, folder):
    (folder.parent / "frame.html").write_text(f'<iframe src="course/{LESSON}"></iframe>')
    with served(folder, CourseSite) as server, offline_page(browser) as (page, _):
        page.add_init_script(NO_STORAGE)
        page.goto(f"{server.address}../frame.html")
        frame = page.frame_locator("iframe")
        expect(frame.locator("#status")).to_contain_text("will not keep your answers")
        frame.locator("main[data-python=ready]").wait_for(state="attached")
        answer(number_cards(frame).first, "0.4321")
        expect(number_cards(frame).first.get_by_role("status")).not_to_be_empty()


def test_a_phone_has_a_key_for_each_sign_and_room_to_say_that_a_challenge_is_met(browser, server):
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
    with browser.new_context(**phone) as context:
        page = Reader(context.new_page(), server.address).visit(LESSON).page
        box = number_cards(page).first.locator("input")
        box.tap()
        for key in page.locator(".cl-keys button").all()[:-1]:
            expect(key).to_be_in_viewport(ratio=1)
            key.tap()
        assert set(box.input_value()) == set("+−×/()%")

        challenge = page.locator(".cl-card:has(.cl-explorer)").first
        conditions = challenge.locator(".cl-conditions > .widget-html-content")
        width = conditions.bounding_box()["width"]
        challenge.evaluate("card => card.classList.add('cl-solved')")
        assert conditions.bounding_box()["width"] == width


def test_the_keyboard_is_enough_and_axe_finds_nothing(reader, request):
    script = axe.install(request.config.cache.mkdir(f"axe-{axe.VERSION}"))
    page = reader.visit(LESSON).page
    controls = "a[href], button, input, select, textarea, summary"
    count = page.evaluate(
        """controls => (window.unreached = new Set([...document.querySelectorAll(controls)]
            .filter(control => control.checkVisibility() && !control.disabled))).size""",
        controls,
    )
    page.evaluate("addEventListener('focusin', event => unreached.delete(event.target))")
    for _ in range(count + 20):
        page.keyboard.press("Tab")
    assert count > 50 and page.evaluate("[...unreached].map(control => control.outerHTML)") == []

    challenge = page.locator(".cl-card:has(.cl-explorer)").first
    conditions = challenge.locator(".cl-conditions")
    expect(conditions.get_by_role("status")).to_have_count(1)
    before = conditions.inner_text()
    challenge.get_by_role("slider").first.press("End")
    expect(conditions).not_to_have_text(before, use_inner_text=True)
    answer(number_cards(page).first, "0.4321")
    reader.settle()
    assert axe.violations(page, script, "html", ["target-size"]) == []

    page.get_by_role("button", name="Dark colours").press("Space")
    page.set_viewport_size({"width": 360, "height": 640})
    assert axe.violations(reader.settle().page, script, "html", ["target-size"]) == []
    assert axe.violations(reader.visit("index.html").page, script, "html", ["target-size"]) == []
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    assert reader.faults == []
