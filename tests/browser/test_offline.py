"""However a visit ends after the site has been rebuilt, some whole edition works offline."""

import threading

import pytest
from playwright.sync_api import expect

from confusionlab.classroom.course.notebooks import course_files
from confusionlab.cli.site.building import service_worker
from confusionlab.cli.site.pages import course_pages
from confusionlab.cli.site.publishing import open_folder, publish
from tests.support.lab import offline_page
from tests.support.site import Reader, need_tools, served, some_parts

LESSON = "00-start-here.html"
# In place of JupyterLite's half of the worker, which test_site.py has.
TAKES_OVER = b"oninstall = () => skipWaiting(); onactivate = e => e.waitUntil(clients.claim());"


def build(folder, edition):
    """As after an upgrade, the pages' scripts move to a new folder and the old one goes."""
    course = some_parts("00")
    scripts = {"edition.txt": edition.encode()}
    files = {part.file: course_files(course)[part.file] for part in course.parts}
    pages = course_pages(course, files, beside_jupyterlite=True, scripts=scripts)
    worker = service_worker(pages) + TAKES_OVER
    publish(open_folder(folder), pages | {"service-worker.js": worker})
    return next(folder.glob("page-*")).name


@pytest.fixture
def visited(browser, tmp_path):
    need_tools()
    first = build(tmp_path / "course", "first")
    with served(tmp_path / "course") as server, offline_page(browser) as (page, _):
        reader = Reader(page, server.address).visit(LESSON)
        page.wait_for_selector("[data-offline=ready]")
        yield reader, server, first


def edition_offline(reader, server, name):
    server.lets_through = lambda path: False
    reader.page.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")
    reader.visit(name, wait=False)
    expect(reader.page.locator("main")).to_have_attribute("data-python", "ready")
    server.lets_through = lambda path: True
    return reader.page.locator("[rel=stylesheet]").get_attribute("href").partition("/")[0]


def test_a_rebuild_replaces_the_kept_course_whole_or_not_at_all(visited):
    reader, server, first = visited
    second = build(server.folder, "second")
    may_go = threading.Event()  # the new worker is the last thing to come
    server.lets_through = lambda path: "service-worker" not in path or may_go.wait(240)
    reader.visit(LESSON)
    may_go.set()
    reader.page.wait_for_selector("[data-offline=ready]")
    assert edition_offline(reader, server, "index.html") == second != first

    build(server.folder, "third")
    server.lets_through = lambda path: path.endswith(LESSON)  # and then the signal goes
    reader.visit(LESSON, wait=False)
    assert edition_offline(reader, server, LESSON) == second

    server.lets_through = lambda path: False
    reader.visit("lab/index.html", wait=False)
    expect(reader.page.locator("body")).to_contain_text("needs a connection")
