"""The tutor in an instructor's course, with its quizzes and practice."""

from pathlib import Path

import pytest

import confusionlab as cl
from confusionlab.course import COURSE
from confusionlab.learner import outline
from confusionlab.learner.cards.lesson_card import LessonCard
from confusionlab.learner.memory.events import Event
from confusionlab.learner.memory.record import current
from confusionlab.learner.outline.course_file import read_course
from confusionlab.learner.tutor import sources
from confusionlab.learner.tutor.exams import Final, Placement
from confusionlab.learner.tutor.next_step import next_step
from confusionlab.learner.tutor.review import Round
from confusionlab.questions.blocks import as_text
from confusionlab.questions.skills import SKILLS, skill_of
from tests.support.cards import Shown
from tests.support.courses import save_course
from tests.support.learners import Learner, give


@pytest.fixture
def take(request):
    def take(*parts):
        course = read_course(save_course(Path.cwd(), *parts))
        Path(COURSE).write_bytes(course.stored())
        for cached in (outline.current_course, outline.lessons, sources.source):
            cached.cache_clear()
            request.addfinalizer(cached.cache_clear)
        return [name for part in course.parts for name in part.questions]

    return take


def solve(name):
    task = cl.exercise(name)._task
    give(task, task.question.model_answer())


def sit_round(**options):
    round_, tasks = Round(current(), 1, **options), []
    while task := round_.next():
        give(task, task.question.model_answer())
        tasks.append(task)
    return tasks


def test_placement_review_and_the_final_keep_to_its_lessons(take, clock):
    take("lesson = 14", "four", "five")
    learner = Learner(knows={name for name, skill in SKILLS.items() if skill.lesson <= 4})
    tasks = learner.sit(Placement(current(), 1))
    page = Shown(cl.progress())
    assert "Open lesson 14" in page.text and "0 of 3 lessons done, and 1 that" in page.text
    clock.move_on(3)
    tasks += learner.sit(Round(current(), 1)) + learner.sit(Final(current(), 1))
    assert {skill_of(task.name).lesson for task in tasks} == {4, 5, 14}


def test_the_one_button_goes_through_every_part(take):
    names, labels = take("four", "quiz", "practice"), []
    Learner(knows=set()).sit(Placement(current()))
    for events in (
        [Event("finished", "", 4)],
        [Event("answer", name, 0, right=True) for name in names],
        [Event("ended", "hw2:handed-in", 7, "3/14", True)],
        [],
    ):
        labels.append(next_step(current().history).label[:15])
        current().add(*events)
    assert labels == ["Open lesson 04 ", "Open Week 3", "Open Practice h", "Take the final "]
    assert Shown(cl.progress()).html.count("<span>done</span>") == 3


def test_a_quiz_joins_the_review_though_no_lesson_teaches_it(take, clock):
    names = take("quiz")
    for name in names:
        solve(name)
    clock.move_on(3)
    tasks = sit_round()
    assert sorted(task.name for task in tasks) == sorted(names)
    [vets] = (as_text(task.question.prompt) for task in tasks if task.name == names[0])
    assert "dogs" in vets and vets != as_text(cl.exercise(names[0])._task.question.prompt)
    assert "Done for today" in Shown(cl.practice("review")).text


def test_every_quiz_question_can_be_earned_after_its_solution(take, clock):
    drawn, picked, *own = take("quiz")
    for name in (drawn, picked):
        card = LessonCard(cl.exercise(name)._task)
        card.card.task.keep("solution")
        card.card.onward.click()
        give(card.similar.task, card.similar.task.question.model_answer())
        assert current().history.is_earned(name)
    for name in own:
        page = Shown(cl.exercise(name)).press("Solution")
        assert "review from tomorrow" in page.text and "Try one like it" not in page.buttons
    sit_round(ahead=True)
    assert not any(map(current().history.is_earned, own))
    clock.move_on()
    assert next_step(current().history).label == "Five minutes today"
    sit_round()
    assert all(map(current().history.is_earned, own))
