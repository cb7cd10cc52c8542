"""A file that has changed is not taken for the one that it was."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from confusionlab.cli.site import cache
from confusionlab.cli.work_folder import copy_course


def lesson(words, code):
    cells = [new_markdown_cell(words), new_code_cell(code)]
    return nbformat.writes(new_notebook(cells=cells)).encode()


def test_a_learners_note_in_a_text_cell_outlives_a_new_release(tmp_path):
    copy_course({"01.ipynb": lesson("Read this.", "1")}, tmp_path)
    (tmp_path / "01.ipynb").write_bytes(mine := lesson("Read this. My note.", "1"))
    assert copy_course({"01.ipynb": lesson("Read this.", "2")}, tmp_path).kept == ["01.ipynb"]
    assert (tmp_path / "01.ipynb").read_bytes() == mine


def test_a_lesson_that_was_only_run_and_saved_gets_the_new_release(tmp_path):
    copy_course({"01.ipynb": lesson("Read this.", "1")}, tmp_path)
    (tmp_path / "01.ipynb").write_bytes(lesson("Read this.", "1"))  # its cells have new ids
    assert copy_course({"01.ipynb": lesson("Read this.", "2")}, tmp_path).refreshed == ["01.ipynb"]


def test_a_part_of_the_site_is_made_again_when_its_source_changes(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.CACHE_VARIABLE, str(tmp_path / "cache"))
    source = tmp_path / "source.py"

    def copy(folder):
        (folder / "copy").write_text(source.read_text())

    for text in ("old", "new"):
        source.write_text(text)
        assert (cache.made(cache.place_of("kind", [source]), copy) / "copy").read_text() == text
