"""The placement and the final test."""

import re
from base64 import b64decode

import numpy as np
import pytest

import confusionlab as cl
from confusionlab.learner import outline
from confusionlab.learner.memory.events import Event
from confusionlab.learner.memory.record import current
from confusionlab.learner.tutor import belief
from confusionlab.learner.tutor.exams import Final, Placement
from confusionlab.learner.tutor.syllabus import skipped
from confusionlab.questions.skills import SKILLS, skill_of
from tests.support.cards import Shown
from tests.support.learners import Learner, as_entered


def up_to(lesson):
    return {name for name, skill in SKILLS.items() if skill.lesson <= lesson}


def test_likely_states_respect_what_skills_rely_on_and_follow_bayes_rule():
    column = belief.NAMES.index
    before, after = belief.likely_states({}), belief.likely_states({"f1": 4, "kappa": 0.25})
    for name, skill in SKILLS.items():
        assert all((after[:, column(name)] <= after[:, column(x)]).all() for x in skill.relies_on)
    weights = np.where(before[:, column("f1")], 4, 1) * np.where(
        before[:, column("kappa")], 0.25, 1
    )
    assert after.mean(axis=0) == pytest.approx(np.average(before, 0, weights), abs=0.07)


@pytest.mark.parametrize("last", [0, 3, 5, 9])
def test_it_finds_the_lessons_that_are_known_and_where_to_start(last):
    tasks = Learner(knows=up_to(last)).sit(Placement(current(), last))
    assert len(tasks) <= (20 if last else 6)
    assert skipped(current().history) == set(range(1, last + 1))
    assert f"Start at lesson {last + 1:02}" in Shown(cl.practice("placement")).text


def test_it_keeps_to_the_route():
    current().add(Event("route", "medicine", 0))
    tasks = Learner(knows=set(SKILLS)).sit(Placement(current(), 1))
    assert tasks and {task.lesson for task in tasks}.isdisjoint({6, 7, 11, 12, 13, 17, 19})


def test_it_names_a_misconception_with_a_link_to_where_it_is_taught():
    Learner(knows=up_to(5), holds={"base-rate-ignored"}).sit(Placement(current(), 1))
    page = Shown(cl.practice("placement"))
    assert "Base rate ignored. See lesson 05" in page.text and 'href="05-' in page.html
    current().add(Event("finished", "", 5))
    assert "Base rate ignored" in repr(cl.progress())


def give(deck, answer):
    controls = deck.question.controls
    controls.restore(as_entered(deck.question.task.question, answer))
    controls.buttons[-1].click()


@pytest.mark.parametrize(
    ("name", "way_past"), [("placement", "I have not met"), ("final", "I do not know")]
)
def test_it_gives_no_help_or_verdict_and_resumes_at_the_same_question(name, way_past, restart):
    deck = cl.practice(name, seed=1)
    page = Shown(deck).press("Start")
    assert "question 1 " in page.press("Next").text and not {"Hint", "Solution"} & {*page.buttons}
    give(deck, deck.question.task.question.model_answer())
    give(deck, deck.question.task.question.wrong_answers()[0][0])
    assert "question 4 " in page.press(way_past).text and not re.search("[✓✗]", page.text)
    assert not re.search("To review|practised", repr(cl.progress()))
    restart()
    assert Shown(cl.practice(name)).text == page.text


def test_the_final_keeps_to_the_route_and_ends_with_a_page_beside_the_placement():
    Learner(knows=up_to(2)).sit(Placement(current(), 1))
    current().add(Event("route", "medicine", 0))
    route = {x.number for x in outline.course_file.routes()["medicine"].lessons}
    tasks = Learner(knows=up_to(4)).sit(Final(current(), 1))
    skills = [skill.name for skill in SKILLS.values() if skill.lesson in route and skill.drawn]
    assert sorted(skill_of(task.name).name for task in tasks) == sorted(skills)
    page = Shown(cl.practice("final"))
    printed = b64decode(re.search(r"base64,([^\"]+)", page.html)[1]).decode()
    for html in (page.html, printed):
        assert f"{len(up_to(4) & {*skills})} of {len(skills)} skills right" in html
        for name, cells in {
            "four-outcomes": "known</td><td>✓",
            "two-rates": "not shown</td><td>✓",
            "base-rates": "not shown</td><td>✗",
        }.items():
            assert f"{SKILLS[name].title}</td><td>{cells}" in html
        assert html.count('"cl-working"') == len(skills)
    again = Learner().sit(Final(current(), 1))
    assert not {(t.name, t.seed) for t in again} & {(t.name, t.seed) for t in tasks}
