"""The table of skills, against the bank and the lessons."""

import re
import subprocess
import sys
from collections import Counter
from functools import cache
from importlib import import_module

import pytest

from confusionlab.course import notebooks_folder
from confusionlab.questions import mistakes as shared
from confusionlab.questions.blocks import Code, as_text
from confusionlab.questions.catalogue import known_mistakes
from confusionlab.questions.entries import all_entries, find_entry
from confusionlab.questions.kinds.choice import Choice, Flaw
from confusionlab.questions.kinds.numeric import Number, Numbers
from confusionlab.questions.register import BANK
from confusionlab.questions.skills import (
    SKILLS,
    foundations,
    heading_for,
    lessons_relied_on,
    skill_of,
    skill_of_mistake,
    skills_of_lesson,
)
from confusionlab.questions.skills.elicit import mistakes_in, mistakes_of

DRAWS = 60
each_skill = pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)

# A word, and the lessons that explain it.
TERMS = {
    r"true positive|false (positive|negative)|Type I|confusion matrix|classifier": {2},
    r"accuracy|error rate|prevalence|baseline|metric": {3},
    r"sensitivity|specificity|false (positive|negative) rate": {4},
    r"precision|recall|NPV|PPV|base rate|false discovery|predictive value": {5},
    r"F1|harmonic": {6},
    r"macro|micro|one-vs-all": {7},
    r"threshold|validation set|test set": {8},
    r"ROC|AUC|average precision": {9},
    r"interval|standard error|margin of error|Wilson": {10},
    r"p-value|significant|null hypothesis|α|Fisher": {11},
    r"χ²|expected count|residual|relative risk|Cramér": {12},
    r"odds": {12, 14},
    r"predictive parity|confounder|case mix": {13},
    r"likelihood ratio|LR|pre-test": {14},
    r"kappa|verification bias|spectrum": {15},
    r"calibrated|calibration|Brier|log loss|net benefit": {16},
    r"folds?|leaks?|cross-validation|stratified": {17},
    r"exact match|multilabel|mean average precision": {19},
}


@cache
def draws(name):
    return [find_entry(name).question(seed) for seed in range(DRAWS)]


def headings(lesson):
    (source,) = (notebooks_folder() / "src").glob(f"{lesson:02}-*.md")
    return re.findall(r"(?m)^##+ (.+)$", source.read_text(encoding="utf-8"))


def every_mistake():
    topics = (
        f"confusionlab.questions.bank.{p.parent.name}.mistakes" for p in BANK.glob("*/mistakes.py")
    )
    modules = [shared, *map(import_module, topics)]
    named = {
        m.name for module in modules for m in vars(module).values() if isinstance(m, shared.Mistake)
    }
    return named | known_mistakes().keys()


@pytest.mark.parametrize("lesson", range(1, 20))
def test_a_lesson_teaches_two_to_four_skills(lesson):
    assert 2 <= len(skills_of_lesson(lesson)) <= 4


def test_every_question_has_one_skill():
    listed = [name for skill in SKILLS.values() for name in (*skill.drawn, *skill.others)]
    assert Counter(listed) == Counter(entry.name for entry in all_entries())


def test_every_mistake_has_one_skill():
    listed = [name for skill in SKILLS.values() for name in skill.mistakes]
    assert Counter(listed) == Counter(every_mistake())


def test_a_name_from_outside_the_bank_has_no_skill():
    assert skill_of("week3-q1") is None and skill_of_mistake("my-own") is None


def test_every_flaw_in_a_lesson_names_its_mistake():
    flaws = {
        e.name: q for e in all_entries() if not e.is_drawn and isinstance(q := e.question(), Flaw)
    }
    assert flaws
    assert [name for name, flaw in flaws.items() if not flaw.mistake] == []


def test_a_skill_relies_only_on_earlier_ones():
    seen = {}
    for name, skill in SKILLS.items():
        assert all(seen[other] <= skill.lesson for other in skill.relies_on), name
        assert skill.relies_on or not seen, name
        seen[name] = skill.lesson


def test_reliance_is_followed_all_the_way():
    assert foundations("compare-groups") == {"out-of-whom", "read-a-table"}
    assert "odds" in foundations("net-benefit")
    assert {1, 8, 9, 14} <= lessons_relied_on(16) and 7 not in lessons_relied_on(16)


@each_skill
def test_its_headings_are_in_its_lesson(skill):
    assert {skill.heading, *map(heading_for, skill.mistakes)} <= set(headings(skill.lesson))


@each_skill
def test_has_three_kinds_of_drawn_question_for_a_card(skill):
    assert len(skill.drawn) >= 3
    for name in skill.drawn:
        assert (find_entry(name).is_drawn, find_entry(name).lesson) == (True, skill.lesson), name
        assert len({as_text(question.shown()) for question in draws(name)}) >= 6, name
        for question in draws(name):
            assert isinstance(question, Number | Numbers | Choice | Flaw), name
            assert not any(isinstance(block, Code) for block in question.shown()), name


@each_skill
def test_each_of_its_mistakes_can_be_brought_out(skill):
    for mistake in skill.mistakes:
        chances = [
            question.check(answer).mistake == mistake
            for name in skill.drawn
            if mistake in mistakes_of(name)
            for question in draws(name)
            if mistake in mistakes_in(question)
            for answer, _ in question.wrong_answers()
        ]
        assert sum(chances) >= 5, mistake


@each_skill
def test_no_one_answer_can_be_given_every_time(skill):
    assert any(isinstance(draws(name)[0], Number | Numbers) for name in skill.drawn)
    for name in skill.drawn:
        ((answer, times),) = Counter(q.model_source() for q in draws(name)).most_common(1)
        assert times <= 0.65 * DRAWS, (name, answer)


@each_skill
def test_uses_no_term_from_a_lesson_that_it_does_not_rely_on(skill):
    met = {skill.lesson, *lessons_relied_on(skill.lesson)}
    unmet = re.compile(
        rf"(?i)\b({'|'.join(t for t, at in TERMS.items() if not at & met) or '$^'})\b"
    )
    for name in skill.drawn:
        for q in draws(name):
            replies = (wrong.why for wrong in (*q.rarer, *(w for _, w in q.wrong_answers())))
            text = as_text([*q.shown(), q.hint, *q.worked(), *replies])
            assert not (found := unmet.search(text)), (name, text[found.start() - 60 : found.end()])


def test_the_table_loads_none_of_the_bank():
    code = "import sys, confusionlab.questions.skills; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert "confusionlab.questions.skills.table" in loaded.stdout
    assert "questions.bank" not in loaded.stdout
