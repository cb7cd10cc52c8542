"""The built site on a plain file server, in a sub-folder, as a host such as GitHub Pages has it.

with served(folder) as server, offline_page(browser) as (page, blocked):
    lesson = Site(page, server.address, blocked).visit("04-sensitivity-and-specificity.ipynb")
    lesson.wait_until_run()
"""

import contextlib
import json
import os
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, urlsplit

import pytest

from confusionlab.classroom.course.notebooks import course_files
from confusionlab.cli.site.pages import course_pages
from confusionlab.cli.site.parts import check_tools
from confusionlab.cli.site.publishing import open_folder, publish
from confusionlab.learner.outline.course_file import find_course
from tests.support.lab import Lab, Notebook


def need_tools():
    """As for Chromium: skip without Node.js, except where everything has to run."""
    try:
        check_tools()
    except ValueError as reason:
        if os.environ.get("CONFUSIONLAB_REQUIRE_BROWSER") == "1":
            raise
        pytest.skip(str(reason))


def some_parts(*names):
    """Just these parts of the course, such as "04" and "hw1"."""
    whole = find_course()
    return replace(whole, parts=[part for part in whole.parts if part.name in names])


def write_pages(folder, *names):
    """With no JupyterLite."""
    course = some_parts(*names)
    files = {part.file: course_files(find_course())[part.file] for part in course.parts}
    publish(open_folder(folder), course_pages(course, files))
    return folder


class Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.lets_through(self.path):
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        super().end_headers()

    def send_response(self, code, message=None):
        if code == 200:
            path = Path(self.translate_path(self.path))
            self.server.sent.append(path / "index.html" if path.is_dir() else path)
        super().send_response(code, message)

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder, handler=Files):
        super().__init__(("127.0.0.1", 0), partial(handler, directory=folder.parent))
        self.address = f"http://127.0.0.1:{self.server_port}/{folder.name}/"
        self.folder, self.sent = folder, []
        self.lets_through = lambda path: True  # a test may hold a request up, or drop it

    def handle_error(self, *_):
        pass  # a page that is closed drops its connections


@contextlib.contextmanager
def served(folder, handler=Files):
    with Server(folder, handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Reader:
    """A browser tab on the site's pages. Whatever goes wrong in it is kept in `faults`."""

    def __init__(self, page, address):
        self.page, self.address, self.faults = page, address, []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda m: m.type in ("error", "warning") and self.faults.append(m.text))

    def visit(self, name, wait=True):
        self.page.goto(self.address + name)
        return self.settle() if wait else self

    def settle(self):
        """Wait until Python has answered everything."""
        self.page.wait_for_selector("[data-python=ready]:not([data-busy]), [data-python=failed]")
        assert self.page.locator("main").get_attribute("data-python") == "ready", self.faults
        return self

    def stored(self, name="my-progress.jsonl"):
        """The events in the browser's database."""
        script = """async ([key, name]) => {
            const done = request => new Promise(go => request.onsuccess = () => go(request.result));
            const database = await done(indexedDB.open(`confusionlab ${key}`));
            const rows = await done(database.transaction('lines').objectStore('lines').getAll());
            return rows.filter(row => row.name === name && !row.setAside).map(row => row.line);
        }"""
        return list(
            map(json.loads, self.page.evaluate(script, [urlsplit(self.address).path, name]))
        )


class Site(Lab):
    """As `Lab`, but the files are in the browser, so paths are names and not `Path`s."""

    def __init__(self, page, address, blocked=()):
        super().__init__(page, None, blocked)
        self.address = address
        page.on("dialog", lambda dialog: dialog.accept())  # "Leave site?"
        # pytest shows these when a test fails.
        page.on("pageerror", lambda error: print("Error in the page:", error))

    def visit(self, name):
        self.page.goto(f"{self.address}lab/index.html?path={quote(name)}")
        return self.in_front(name)

    def in_front(self, name):
        script = """name => {
            const panel = window.jupyterapp?.shell.currentWidget;
            return panel?.context?.isReady && panel.context.path === name && panel.id;
        }"""
        return Lesson(self, self.page.wait_for_function(script, arg=name, polling=100).json_value())

    def write(self, name, sources):
        self.page.evaluate(
            """([path, sources]) => jupyterapp.serviceManager.contents.save(path, {
                type: 'notebook', format: 'json', content: {
                    cells: sources.map((source, i) => (
                        {cell_type: 'code', id: `c${i}`, source, metadata: {}, outputs: []})),
                    metadata: {}, nbformat: 4, nbformat_minor: 5,
                }})""",
            [f"{name}.ipynb", sources],
        )
        return f"{name}.ipynb"

    def open(self, name):
        self.command("docmanager:open", path=name)
        notebook = self.in_front(name)
        notebook.wait_until_idle()
        return notebook

    def download(self):
        """The notebook in front, as File ▸ Download gives it."""
        self.command("docmanager:save")
        with self.page.expect_download() as download:
            self.command("docmanager:download")
        return download.value


class Lesson(Notebook):
    def wait_until_run(self):
        """Wait for a lesson to run itself, as it does when it is opened."""
        self.page.wait_for_selector(f"[id='{self.panel.get_attribute('id')}'][data-run=finished]")

    def retype(self, sources):
        """Give each cell the source that stands under its id."""
        script = "(p, sources) => p.model.sharedModel.cells.forEach(c => c.source = sources[c.id])"
        self._model.evaluate(script, sources)

    def run_new_cell(self, source):
        """Add a cell at the end and run it. Returns its output area."""
        self._model.evaluate(
            """async ({model, content}, source) => {
                model.sharedModel.addCell({cell_type: 'code', source});
                content.activeCellIndex = content.widgets.length - 1;
                await jupyterapp.commands.execute('notebook:run-cell');
            }""",
            source,
        )
        return self.cells.last.locator(".jp-Cell-outputArea")

    def complete(self, code):
        """What Tab offers."""
        script = """async (panel, code) => (await panel.sessionContext.session.kernel
            .requestComplete({code, cursor_pos: code.length})).content.matches"""
        return self._model.evaluate(script, code)

    def is_stored(self):
        """Whether the browser holds a copy of its own, or is about to save one."""
        return self._model.evaluate("""async ({context, model}) => {
            const storage = await jupyterapp.serviceManager.contents.defaultDrive.storage;
            return model.dirty || (await storage.keys()).includes(context.path);
        }""")

    def wait_until_saved(self):
        self.page.wait_for_function("panel => !panel.model.dirty", arg=self._model, polling=200)

    def json(self):
        return self._model.evaluate("panel => panel.model.toJSON()")
