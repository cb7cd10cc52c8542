"""`confusionlab start`, and what every command shares."""

import contextlib
import json
import os
import re
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest
from jupyter_client.manager import run_kernel

from confusionlab.classroom.course import notebooks
from confusionlab.cli import lab, main
from confusionlab.cli.commands import start
from confusionlab.cli.server import _environment
from confusionlab.course import MANIFEST, RECORD
from confusionlab.learner.memory.record import Event
from tests.support.lab import PATIENCE, free_port, private_environment, wait_for_port

SHIPPED = ["00-start-here.ipynb", "01-a.ipynb", "lectures/1-b.ipynb"]
WITHHELD = ["homework/hw1.ipynb", "src/01-a.md", ".ipynb_checkpoints/01-a.ipynb"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def publish(course, text):
    for name in SHIPPED + WITHHELD:
        (course / name).parent.mkdir(parents=True, exist_ok=True)
        (course / name).write_text(text)


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST]
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def launched(tmp_path, monkeypatch):
    """Use a small course, and record the flags that JupyterLab would have been given."""
    flags = []
    publish(tmp_path / "shipped", "old")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(notebooks, "notebooks_folder", lambda: tmp_path / "shipped")
    monkeypatch.setattr(start, "run_server", lambda _, given, **__: flags.extend(given) or 0)
    return flags


def test_lessons_and_lectures_are_copied_but_no_homework_master(launched):
    assert main(["start"]) == 0
    assert contents(Path("confusionlab-course")) == dict.fromkeys(SHIPPED, "old")
    assert "--expose-app-in-browser" in launched  # which the browser tests pass anyway


def test_a_new_release_refreshes_only_what_the_learner_left_alone(launched, capsys):
    main(["start", "mine"])
    Path("mine/01-a.ipynb").write_text("my answers")
    Path("mine/notes.txt").write_text("my notes")
    Path("mine/lectures/1-b.ipynb").unlink()
    for release in ("new", "newer"):
        publish(Path("shipped"), release)
        main(["start", "mine"])
        mine = {"01-a.ipynb": "my answers", "notes.txt": "my notes"}
        assert contents(Path("mine")) == dict.fromkeys(SHIPPED, release) | mine
        assert "yours are kept:\n  01-a.ipynb\nTo get the new one" in capsys.readouterr().out


@pytest.mark.parametrize("manifest", ["", "[]", '{"format": 1}', '{"format": 1, "files": 3}'])
def test_with_a_damaged_manifest_nothing_is_overwritten(launched, manifest):
    main(["start", "mine"])
    Path("mine", MANIFEST).write_text(manifest)
    publish(Path("shipped"), "new")
    assert main(["start", "mine"]) == 0
    assert contents(Path("mine")) == dict.fromkeys(SHIPPED, "old")


@pytest.mark.parametrize(
    ("words", "folder", "passed_on"),
    [
        ("--port 9000", "confusionlab-course", "--port 9000"),
        ("--port 9000 mine", "mine", "--port 9000"),
        ("--port=9000 mine", "mine", "--port=9000"),
        ("--no-browser mine --ip ::1", "mine", "--no-browser --ip ::1"),
        ("mine -- --port 9000", "mine", "--port 9000"),
    ],
)
def test_other_flags_go_to_jupyterlab_with_their_values(launched, words, folder, passed_on):
    main(["start", *words.split()])
    assert launched[0] == f"--ServerApp.root_dir={Path(folder).resolve()}"
    assert " ".join(launched).endswith(f" {passed_on}")


@pytest.mark.parametrize("command", ["start", "present"])
def test_help_is_the_only_flag_that_is_not_passed_on(launched, capsys, command):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    own = ["--course"] if command == "start" else []
    usage = capsys.readouterr().out.partition("\n\n")[0]
    assert re.findall(r"\[(-[-\w]+)", usage) == ["-h", *own], "a new flag goes in own_flags"


def test_the_users_flag_replaces_ours(launched):
    main(["start", "--LabApp.default_url=/lab"])
    assert [flag for flag in launched if "default_url" in flag] == ["--LabApp.default_url=/lab"]


@pytest.mark.parametrize(
    ("folder", "complaint"),
    [("file", "is a file"), ("file/inside", "inside: "), ("future", "a later confusionlab")],
)
def test_a_bad_folder_gets_one_line(launched, capsys, folder, complaint):
    Path("file").write_text("precious")
    Path("future").mkdir()
    Path("future", MANIFEST).write_text('{"format": 2}')
    assert main(["start", folder]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert complaint in line
    assert launched == []
    assert Path("file").read_text() == "precious"


def test_ctrl_c_is_quiet(launched, monkeypatch, capsys):
    monkeypatch.setattr(start, "run_server", lambda *_, **__: signal.default_int_handler(2, None))
    assert main(["start"]) == 130
    assert capsys.readouterr().err == ""


@posix_only
def test_a_closed_pipe_is_quiet(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "confusionlab", "start", tmp_path, "--show-config"]
    run = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (141, b"")


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"confusionlab {version('confusionlab')}\n"


@contextlib.contextmanager
def real_server(home):
    """Yield the command's process and port, for a user whose own "python3" kernel is broken."""
    environment = private_environment(home) | {"PATH": os.defpath, "JUPYTER_PREFER_ENV_PATH": "0"}
    environment.pop("JUPYTER_TOKEN", None)
    stale = Path(environment["JUPYTER_DATA_DIR"], "kernels", "python3", "kernel.json")
    stale.parent.mkdir(parents=True)
    stale.write_text(json.dumps({"argv": ["false"], "display_name": "Old", "language": "python"}))
    port, log = free_port(), home / "log"
    command = [sys.executable, "-m", "confusionlab", "start", "--no-browser", "--port", str(port)]
    with (
        log.open("wb") as sink,
        subprocess.Popen(
            command, cwd=home, env=environment, stdout=sink, stderr=sink, start_new_session=True
        ) as process,
    ):
        try:
            wait_for_port(port, process, log)
            yield process, port
        finally:
            process.terminate()


def fetch(port, path, data=None):
    request = Request(f"http://127.0.0.1:{port}/{path}", data)
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
        return response.url, response.read()


@posix_only
@pytest.mark.parametrize(
    ("send", "name"),
    [("kill", "SIGTERM"), ("kill", "SIGHUP"), ("killpg", "SIGINT")],  # Ctrl-C reaches the group
)
def test_a_real_server_opens_on_the_first_lesson_and_stops_with_us(tmp_path, send, name):
    with real_server(tmp_path) as (process, port):
        with pytest.raises(HTTPError, match="403"):
            fetch(port, "api/contents")
        [record] = tmp_path.glob("jupyter_runtime_dir/jpserver-*.json")
        token = "?token=" + json.loads(record.read_text())["token"]
        address, _ = fetch(port, token)
        assert "/lab/tree/00-start-here.ipynb" in address
        _, lesson = fetch(port, "api/contents/00-start-here.ipynb" + token)
        assert json.loads(lesson)["type"] == "notebook"

        fetch(port, "api/kernels" + token, b'{"name": "python3"}')
        [server] = psutil.Process(process.pid).children()
        [kernel] = [child for child in server.children() if "ipykernel_launcher" in child.cmdline()]
        assert kernel.cmdline()[0] == sys.executable
        listening = {c.laddr.ip for c in server.net_connections() if c.status == "LISTEN"}
        assert listening in ({"127.0.0.1"}, {"127.0.0.1", "::1"})

        getattr(os, send)(process.pid, signal.Signals[name])
        assert process.wait(PATIENCE) == 0
        assert psutil.wait_procs([server, kernel], timeout=30)[1] == []


def test_our_kernel_is_told_of_its_reader_whatever_the_first_message(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_PATH", _environment(tmp_path, {})["JUPYTER_PATH"])
    printed = []
    with run_kernel(kernel_name="python3", startup_timeout=PATIENCE) as kernel:
        kernel.execute_interactive(
            "from confusionlab import host; print(host.name())",
            allow_stdin=False,
            output_hook=lambda message: printed.append(message["content"].get("text", "")),
        )
    assert "".join(printed) == "notebook\n"


def test_a_lesson_that_was_only_run_gets_no_warning_until_ours_changes(launched, capsys):
    main(["start", "mine"])
    Path("mine/01-a.ipynb").write_text("with outputs")
    main(["start", "mine"])
    assert "01-a" not in capsys.readouterr().out


OPENED = Event("opened", "", 4).line()


@pytest.mark.parametrize(
    ("record", "is_there", "opens"),
    [
        (OPENED, True, "04-"),
        (b"\xff\x00 rubbish\n" + OPENED + b'{"format": 1, "ki', True, "04-"),
        (OPENED, False, "00-"),
        (b'{"format": 99}\n', True, "00-"),
        (b"[" * 10**5, True, "00-"),
    ],
    ids=["sound", "damaged", "deleted lesson", "newer", "deep"],
)
def test_the_last_lesson_is_reopened(launched, record, is_there, opens):
    Path("mine").mkdir()
    Path("mine", RECORD).write_bytes(record)
    if is_there:
        Path("mine/04-sensitivity-and-specificity.ipynb").touch()
    assert main(["start", "mine"]) == 0
    assert launched[1].startswith(f"--LabApp.default_url=/lab/tree/{opens}")
    assert Path("mine", RECORD).read_bytes() == record


def test_the_environments_overrides_come_before_our_defaults():
    news, panel = "apputils-extension:notification", "notebook-extension:panel"
    toolbar = [{"name": "mine", "command": "a:b"}, {"name": "executionProgress", "rank": 5}]
    theirs = {news: {"fetchNews": "true"}, panel: {"toolbar": toolbar}}
    merged = lab.beneath({f"@jupyterlab/{name}": values for name, values in theirs.items()})
    assert merged[f"@jupyterlab/{news}"] == {"fetchNews": "true", "checkForUpdates": False}
    ours, *others = merged[f"@jupyterlab/{panel}"]["toolbar"]
    assert (ours["label"], others) == ("Run lesson", toolbar[::-1])


def test_saving_drops_only_a_widget_that_has_a_still():
    widget = {"application/vnd.jupyter.widget-view+json": {}, "text/plain": "a"}
    outputs = [{"data": widget | {"text/html": "b"}}, {"data": dict(widget)}, {"text": "c"}]
    lab.keep_stills({"type": "notebook", "content": {"cells": [{"outputs": outputs}, {}]}}, path="")
    still = {"text/plain": "a", "text/html": "b"}
    assert outputs == [{"data": still}, {"data": widget}, {"text": "c"}]
