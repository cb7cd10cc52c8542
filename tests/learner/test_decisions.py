import pytest

import confusionlab as cl
from confusionlab.learner.memory.record import current
from confusionlab.pictures.parts.consequences import consequences
from confusionlab.questions.decisions import DECISIONS
from confusionlab.questions.register import load_bank
from tests.support.cards import Shown
from tests.support.pictures import layout_faults, texts

SWAB = "visit-after-a-negative-swab"
load_bank()


def test_an_option_is_answered_in_counts_and_only_its_reason_is_marked(restart):
    card = Shown(cl.decision(SWAB))
    assert "Which reason" not in card.text
    card.press("Those whose swab")
    # The study found 7 of 17 infections, and flagged 14 of the 854 others.
    assert "Infected, and let in: 12" in card.text and "no visit today: 16" in card.text
    assert "✓" not in card.text and "✗" not in card.text
    card.press("It is 97% accurate")
    assert "does not hold" in card.text and "one fact changes" not in card.text
    card.press("It flags a far")
    assert "That reason holds" in card.text and "one fact changes" in card.text
    card.press("The new swab")
    restart()
    assert Shown(cl.decision(SWAB)).text == card.text


def test_another_option_with_its_own_sound_reason_is_as_right():
    card = Shown(cl.decision(SWAB))
    card.press("Nobody, until")
    card.press("The swab misses over half")
    assert "That reason holds" in card.text
    assert [event.right for event in current().events() if event.kind == "answer"] == [True]


@pytest.mark.parametrize("name", DECISIONS)
def test_every_call_can_be_won_and_its_pictures_are_whole(name):
    first, again = cl.decision(name).calls
    assert first.prompt != again.prompt
    for call in (first, again):
        counts = {option.text: option.counts for option in call.options}
        assert 2 <= len(counts) == len(call.options) <= 4
        defensible = [option for option in call.options if option.sound]
        assert defensible and not any(call.why(each).is_ambiguous() for each in defensible)
        for picture in consequences(counts, call.outcomes, call.options[0].text):
            assert layout_faults(picture) == []
            assert not any(mark.fitted()[0].endswith("…") for mark in texts(picture))


def test_the_longest_reason_is_no_guide():
    calls = [call for name in DECISIONS for call in cl.decision(name).calls]
    options = [option for call in calls for option in call.options if option.sound]
    longest = [o for o in options if all(len(o.sound) > len(w.value) for w in o.unsound)]
    assert len(longest) <= 0.6 * len(options)
