"""The explorers of lessons 14 and 15."""

import math

import numpy as np
import pytest

import confusionlab as cl
from confusionlab.pictures.drawing.marks import Box, Line
from tests.support.pictures import layout_faults, legibility_faults, texts

TEST = cl.ConfusionMatrix(tp=90, fn=10, fp=9, tn=91)  # LR+ is 10


def test_the_nomograms_line_crosses_each_scale_at_the_right_label():
    picture = cl.explore(TEST, "likelihood-ratios", before=0.4)._picture()
    (line,) = (m for m in picture.marks if isinstance(m, Line) and m.colour == "accent")
    heights = [(text.text, text.y) for text in texts(picture)]
    before, after = ([y for label, y in heights if label == p] for p in ("40%", "99%"))
    rise = math.log(10, 99 / (40 / 60))
    assert line.ys[0] == pytest.approx(before[0])
    assert np.mean(line.ys) == pytest.approx(dict(heights)["10"])
    assert (line.ys[1] - before[1]) / (after[1] - before[1]) == pytest.approx(rise)
    assert "87.0%" in picture.alt  # odds of 20 to 3


def test_the_nomograms_line_passes_behind_the_ratio_that_it_crosses():
    picture = cl.explore(TEST, "likelihood-ratios", before=0.9)._picture()
    marks = list(picture.marks)
    (line,) = (m for m in marks if isinstance(m, Line) and m.colour == "accent")
    ten = [text for text in texts(picture) if text.text == "10"][-1]
    between = marks[marks.index(line) : marks.index(ten)]
    backs = [m for m in between if isinstance(m, Box)]
    assert any(b.x <= ten.x < b.x + b.width and b.y < ten.y < b.y + b.height for b in backs)


@pytest.mark.parametrize(
    ("dependence", "odds"), [(0, 100), (1, 10), (0.5, (0.45 + 0.405) / (0.045 + 0.00405))]
)
def test_two_tests_run_from_the_product_to_one_test(dependence, odds):
    explorer = cl.explore(TEST, "two-tests", before=0.5, dependence=dependence)
    assert explorer.value == pytest.approx(odds / (1 + odds))


def test_the_correction_undoes_the_bias_unless_doctors_have_a_hunch():
    everyone = cl.ConfusionMatrix(tp=160, fn=40, fp=80, tn=320)
    explorer = cl.explore(everyone, "verification", flagged=0.5, cleared=0.25)
    assert explorer.value.cells == {"tp": 80, "fn": 10, "fp": 40, "tn": 80}
    assert "as published 88.9%; corrected 80.0%" in repr(explorer)
    assert "as published 66.7%; corrected 80.0%" in repr(explorer)
    explorer.controls["hunch"].value = 1
    assert "as published 66.7%; corrected 57.1%" in repr(explorer)  # 160 / (160 + 40 × 3)


def test_kappa_is_as_published():
    assert repr(cl.explore(cl.examples.two_raters["unbalanced"], "agreement")).endswith("= 0.32")
    assert repr(cl.explore(cl.examples.radiologists, "agreement")).endswith("= 0.47")


@pytest.mark.parametrize("columns", [("no", "yes"), ("yes", "no", "unsure")])
def test_answers_that_do_not_line_up_are_refused(columns):
    counts = np.ones((2, len(columns)), dtype=int)
    with pytest.raises(ValueError, match="same order"):
        cl.explore(cl.ContingencyTable(counts, rows=("yes", "no"), columns=columns), "agreement")


@pytest.mark.parametrize("projector", [False, True])
@pytest.mark.parametrize("view", ["likelihood-ratios", "two-tests"])
def test_the_lessons_own_table_is_legible(view, projector):
    picture = cl.explore(cl.examples.ferritin, view, projector=projector)._picture()
    assert layout_faults(picture) + legibility_faults(picture, projector) == []
