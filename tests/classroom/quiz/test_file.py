"""The quiz file, and the command that exports it."""

import re
from pathlib import Path

import pytest

from confusionlab.cli import main
from confusionlab.questions.blocks import as_text
from confusionlab.questions.quiz.file import read_quiz
from tests.support.quizzes import LYME, OWN, exported, imported, save_quiz, uses

TARGETS = ("moodle", "canvas", "paper", "notebook")
FIRST = uses("npv-from-base-rate") + "[[question]]\n"
SHARE = 'kind = "share"\nask = "?"\n'
CHOICE = 'kind = "choice"\nask = "?"\nanswer = "Yes"\n'
IN_LYME = f'situation = "lyme"\n{LYME}'


@pytest.mark.parametrize(
    ("second", "key", "says"),
    [
        ('use = "npv-from-baserate"', "use", "Did you mean 'npv-from-base-rate'"),
        ('uses = "npv-from-base-rate"', "uses", "Did you mean 'use'"),
        ('use = "liver-npv"\npoint = 2', "point", "Did you mean 'points'"),
        ('use = "liver-npv"\npoints = -1', "points", "from 0.01"),
        ('use = "liver-npv"\npoints = true', "points", "not True"),
        ('use = "liver-npv"\npoints = nan', "points", "not nan"),
        ("points = 2", "use", "missing"),
        ('topic = "base rate"', "topic", "Did you mean 'base-rates'"),
        ('topic = "base-rates"\npick = 40', "pick", "drawn questions"),
        ("lesson = 99", "lesson", "the lessons run from"),
        ('ask = "?"\nanswer = 1', "kind", "missing"),
        ('kind = "choise"', "kind", "Did you mean 'choice'"),
        (SHARE, "answer", "missing"),
        (SHARE + "answer = 25", "answer", 'Did you mean "25%"'),
        (SHARE + "answer = 0.63", "tolerance", "how far out"),
        (SHARE + "answer = 0.63\ntolerance = 1", "tolerance", 'Try "1%"'),
        (SHARE + 'answer = "1/0"', "answer", "give a number"),
        (SHARE + "answer = \"__import__('os').getpid()\"", "answer", "give a number"),
        (SHARE + 'answer = "1/4"\nwrong = [{answer = 0.251, why = "."}]', "answer", "too near"),
        (SHARE + 'answer = "1/4"\nwrong = [{answer = 0.5}]', "why", "missing"),
        (CHOICE, "wrong", "wrong options"),
        (CHOICE + 'wrong = [{answer = "yes."}]', "wrong", "the same"),
        (CHOICE + 'options = ["No", "Yess"]', "answer", "Did you mean 'Yess'"),
        (CHOICE + 'wrong = [{answer = "No", mistake = "complment"}]', "mistake", "'complement'"),
        ('kind = "written"\nask = "\\frac{1}{2}"', "ask", "control character"),
        (f'use = "liver-npv"\n{IN_LYME}', "situation", "a story of its own"),
        (f'use = "f1-from-two-rates"\n{IN_LYME}', "situation", "draws its own rates"),
        (f'use = "rate-of-nobody"\n{IN_LYME}', "situation", "draws its own rates"),
        (f'use = "flaw-in-an-f1"\n{IN_LYME}', "situation", "draws its own rates"),
        (f'use = "npv-from-table"\n{IN_LYME}cases = 10', "situation", "give more cases"),
        (f'use = "npv-from-table"\nsituation = "lime"\n{LYME}', "situation", "mean 'lyme'"),
    ],
)
def test_an_error_names_the_question_and_the_key(tmp_path, second, key, says):
    with pytest.raises(
        ValueError, match=rf"week3.toml, question 2.*key '{key}'.*{re.escape(says)}"
    ):
        read_quiz(save_quiz(tmp_path, FIRST + second))


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("", "key 'question'"),
        ('[[questions]]\nuse = "liver-npv"', "Did you mean 'question'"),
        ('[question]\nuse = "liver-npv"', r"\[\[question\]\]"),
        ("[[question]]\nuse = “liver-npv”", "(?s)line 3.*straight quotes"),
        ("format = 2\nnovelty = 1", "later confusionlab"),
        (uses("liver-npv", "liver-npv"), "question 2.*already"),
        (LYME.replace('"6%"', "6") + OWN, r"\[situation.lyme\], key 'prevalence'.*between 0 and 1"),
        (OWN.replace("[27, 458]", "[27]"), "question 1, table, key 'cells'"),
        (
            LYME.replace('["2%", "6%"]', '"0.5%"')
            + uses("ppv-from-base-rate", more='situation = "lyme"'),
            "whole percentages",
        ),
    ],
)
def test_other_errors(tmp_path, body, says):
    with pytest.raises(ValueError, match=says):
        read_quiz(save_quiz(tmp_path, body))


def test_a_file_from_notepad_is_the_same_quiz_or_names_its_encoding(tmp_path):
    path = save_quiz(tmp_path, OWN, title="Café")
    clean, text = exported(path, "moodle"), path.read_text(encoding="utf-8")
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert exported(path, "moodle") == clean
    for encoding in ("cp1252", "utf-16"):
        path.write_bytes(text.encode(encoding))
        with pytest.raises(ValueError, match="UTF-8"):
            read_quiz(path)


@pytest.mark.parametrize("seed", "abc")
def test_picks_never_give_a_student_one_question_twice(tmp_path, seed):
    picks = '[[question]]\nlesson = 5\npick = 3\n[[question]]\ntopic = "base-rates"\npick = 2\n'
    groups = imported(save_quiz(tmp_path, uses("npv-from-base-rate") + picks), "moodle", 6, seed)
    names = [{asked.name.partition(",")[0] for asked in group} for group in groups]
    assert len(names) == 6 and sum(map(len, names)) == len(set().union(*names)) > 6


def test_a_rare_class_still_gives_a_question(tmp_path):
    """With 1 in 500 infected, accuracy and specificity cannot be told apart."""
    body = LYME.replace('["2%", "6%"]', "0.002") + uses(
        "specificity-from-table", more='situation = "lyme"'
    )
    [group] = imported(save_quiz(tmp_path, body), "moodle", 3)
    assert len(group) == 3


@pytest.mark.parametrize(
    ("name", "kind", "targets"),
    [("write-f1", "function", TARGETS[:2]), ("accurate-and-useless", "challenge", TARGETS)],
)
def test_a_kind_that_a_target_cannot_hold_is_refused_by_name(tmp_path, name, kind, targets):
    for target in targets:
        with pytest.raises(ValueError, match=f"question 2.*{name} is a {kind}.*--to {target}"):
            exported(save_quiz(tmp_path, uses("liver-npv", name)), target)


@pytest.mark.parametrize("target", TARGETS)
def test_the_seed_alone_decides_the_output(tmp_path, target):
    path = save_quiz(tmp_path, uses("npv-from-table") + '[[question]]\ntopic = "f1"\n' + OWN)
    assert exported(path, target) == exported(path, target) != exported(path, target, seed="b")


def test_more_variants_or_questions_leave_the_earlier_numbers_alone(tmp_path):
    [few] = imported(save_quiz(tmp_path, uses("npv-from-table")), "moodle", 2)
    body = uses("f1-from-table", "npv-from-table", "npv-from-table")
    _, many, again = imported(save_quiz(tmp_path, body), "moodle", 5)
    assert [asked.html for asked in few] == [asked.html for asked in many[:2]]
    assert not {asked.html for asked in many} & {asked.html for asked in again}


def test_an_export_is_replaced_only_if_untouched(tmp_path, capsys):
    words = ["quiz", "lecture-1", "--to", "paper", "--out", str(tmp_path)]
    paper, key = tmp_path / "lecture-1-paper.html", tmp_path / "lecture-1-key.html"
    assert main(words) == 0 and "Versions: 4." in capsys.readouterr().out
    first = paper.read_bytes()
    assert main([*words, "--seed", "b"]) == 0 and (second := paper.read_bytes()) != first
    key.write_text("my notes")
    assert main([*words, "--seed", "c"]) == 1 and str(key) in capsys.readouterr().err
    assert (paper.read_bytes(), key.read_text()) == (second, "my notes")


@pytest.mark.parametrize(
    ("words", "says"),
    [(["lecture1"], "Did you mean 'lecture-"), (["lecture-1", "--variants", "9999"], "1 to 500")],
)
def test_the_command_refuses(words, says, capsys):
    assert main(["quiz", *words]) == 1 and says in capsys.readouterr().err


def test_the_manuals_examples_make_a_quiz(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "quizzes.md").read_text(encoding="utf-8")
    path = tmp_path / "manual.toml"
    path.write_text("\n".join(re.findall("```toml\n(.*?)```", manual, re.DOTALL)), encoding="utf-8")
    assert len(imported(path, "canvas")) == 8


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("unchecked-as-well", "Unverified patients taken to be well"),  # only ever a rarer one
        ("yates-unasked", "correction left on"),  # only in a study
        ("undefined-as-zero", "0/0 taken as 0"),  # only in the marking of functions
    ],
)
def test_an_own_question_may_name_any_mistake(tmp_path, name, title):
    body = f'[[question]]\n{CHOICE}wrong = [{{answer = "No", mistake = "{name}"}}]'
    [content] = exported(save_quiz(tmp_path, body), "moodle").values()
    assert title in content.decode()


def test_every_id_gets_a_question_in_a_situation(tmp_path):
    """One of lesson 04's wordings states rates of its own, and stopped a quarter of the class."""
    [slot] = read_quiz(save_quiz(tmp_path, f"[[question]]\nlesson = 4\n{IN_LYME}")).slots
    assert "rate-in-a-sentence" in [source.name for source in slot.sources]
    for source in slot.sources:
        assert all("dogs" in as_text(source.question(f"id{n}").shown()) for n in range(30))


def test_lesson_14_takes_a_situation(tmp_path):
    [group] = imported(save_quiz(tmp_path, f"[[question]]\nlesson = 14\n{IN_LYME}"), "moodle", 8)
    assert len({asked.name.partition(",")[0] for asked in group}) >= 3
    assert all("Lyme" in asked.html and "patient" not in asked.html for asked in group)
