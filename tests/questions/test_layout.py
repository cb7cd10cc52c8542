"""Where questions live, and how they are found."""

import ast
import sys

from confusionlab.questions import bank, entries, register


def test_an_entry_is_filed_under_its_topic():
    found = entries.all_entries()
    assert found
    for entry in found:
        assert entry.module.split(".")[3] == entry.topic.replace("-", "_"), entry.name


def test_no_topic_imports_another():
    modules = [path for path in register.BANK.glob("*/*.py") if path.parent.name != "studies"]
    assert modules
    for path in modules:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert node.level != 2 and "bank" not in (node.module or ""), (path, node.lineno)


def test_a_new_folder_or_module_loads_and_a_broken_one_stops_no_other(tmp_path, monkeypatch):
    entry = "from confusionlab.questions.authoring import fixed\n"
    entry += "fixed({!r}, lesson=1, topic='novel')(print)"
    for name, source in {
        "novel/broken.py": "1 / 0",
        "novel/fixed.py": entry.format("in-a-folder"),
        "novel/.ipynb_checkpoints/fixed-checkpoint.py": entry.format("a-copy"),
        "novel_module.py": entry.format("alone"),
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source, encoding="utf-8")
    monkeypatch.setattr(register, "BANK", tmp_path)
    monkeypatch.setattr(entries, "_ENTRIES", register.Register("exercise"))
    monkeypatch.setattr(bank, "__path__", [str(tmp_path)])
    failures = register.load_bank.__wrapped__()
    for name in [name for name in sys.modules if name.startswith(f"{bank.__name__}.novel")]:
        del sys.modules[name]
    assert list(failures) == ["novel/broken"]
    assert entries._ENTRIES.keys() == {"in-a-folder", "alone"}
