"""The dots that show what each option of a decision brings about."""

from confusionlab.pictures.drawing.marks import Crowd
from confusionlab.pictures.parts.consequences import consequences, people_a_dot


def test_a_few_people_still_get_a_dot_when_a_dot_stands_for_many():
    options = {"Screen": (10_000, 3), "Wait": (0, 25)}
    pictures = consequences(options, {"False alarms": "fp", "Missed": "fn"}, "Screen")
    dots = [{m.colour: m.people for m in each.marks if isinstance(m, Crowd)} for each in pictures]
    assert people_a_dot(options) == 10
    assert dots == [{"fp": 1000, "fn": 1}, {"fn": 3}]


def test_only_pictures_that_stand_side_by_side_leave_room_for_each_other():
    def second_crowds(**layout):
        options, outcomes = {"Screen": (100, 3), "Wait": (1, 3)}, {"Alarms": "fp", "Missed": "fn"}
        pictures = consequences(options, outcomes, "Screen", **layout)
        return [[m for m in each.marks if isinstance(m, Crowd)][1].y for each in pictures]

    level, (screen, wait) = second_crowds(), second_crowds(room=360)
    assert level == [screen, screen]
    assert screen - wait == 40  # five rows of twenty dots against one
