import math
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import confusionlab as cl
from confusionlab.questions.authoring import Count, Number, Numbers, Share, Wrong, mistakes


def ask(kind, answer, *wrong, **options):
    slips = [Wrong(value, "Slip.", mistakes.COMPLEMENT) for value in wrong]
    return kind(prompt="?", hint="h", solution="s", answer=answer, wrong=slips, **options)


@pytest.mark.parametrize(
    "answer",
    [0.8, "0.8", ".80", "80%", " 80 % ", "80 per cent", "4/5", "4 out of 5", "0,8", "80,0%",
     80, "8e-1", Fraction(4, 5), Decimal("0.8"), np.float32(0.8), np.float64(0.8),
     np.int64(80), np.array([0.8])],
)  # fmt: skip
def test_a_share_can_be_written_in_many_ways(answer):
    assert ask(Share, 0.8, 0.2).check(answer).correct


@pytest.mark.parametrize(
    ("kind", "truth", "answer", "status"),
    [
        (Share, 231 / 258, 0.895, "right"),
        (Share, 231 / 258, 0.9, "right"),  # typed as 0.90
        (Share, 231 / 258, 89.5, "right"),
        (Share, 231 / 258, 0.899, "wrong"),
        (Share, 231 / 258, "231/259", "wrong"),
        (Share, 231 / 258, 1, "wrong"),
        (Share, 231 / 258, 231, "wrong"),
        (Share, 2 / 3, 0.666, "right"),
        (Share, 2 / 3, 0.7, "ill-formed"),
        (Share, 9 / 98, "9%", "right"),
        (Share, 0.016, "2%", "ill-formed"),
        (Share, 0.008, 0.8, "ill-formed"),
        (Share, 0.008, "0.8%", "right"),
        (Share, 0.01, 1, "ill-formed"),
        (Share, 0.996, "100%", "wrong"),
        (Share, 1.0, "100%", "right"),
        (Share, 0.0, 0, "right"),
        (Share, 0.0, 0.004, "wrong"),
        (Share, math.nan, "Undefined", "right"),
        (Share, math.nan, np.nan, "right"),
        (Share, math.nan, "0/0", "right"),
        (Share, math.nan, 0, "wrong"),
        (Share, 0.5, "undefined", "wrong"),
        (Share, 1.0, True, "ill-formed"),
        (Share, 0.5, "0.5 or 0.6", "ill-formed"),
        (Number, 2.325e-25, 2.3e-25, "right"),
        (Number, 2.325e-25, 2.3e-24, "wrong"),
        (Number, 2.325e-25, 0, "wrong"),
        (Number, 138.29, 138, "right"),
        (Number, 138.29, 140, "wrong"),
        (Number, 2.44, 2, "ill-formed"),
        (Number, 0.8, 80, "wrong"),
        (Number, -0.032, "−0.032", "right"),
        (Number, math.inf, "infinite", "right"),
        (Number, math.inf, 1e9, "wrong"),
        (Count, 2680, "2,680", "right"),
        (Count, 2680, 2680.0, "right"),
        (Count, 2680, 2681, "wrong"),
        (Count, 7, 0.07 * 100, "right"),
        (Count, 7, 7.2, "ill-formed"),
    ],
)
def test_marking(kind, truth, answer, status):
    assert ask(kind, truth).check(answer).status == status


def test_rounding_never_passes_a_mistake():
    question = ask(Share, 0.966, 0.974)
    assert question.check("97%").status == "ill-formed"
    assert question.check("96.6%").correct
    assert question.check(97.4).mistake == "complement"
    assert question.is_ambiguous()
    assert not ask(Share, 0.96, 0.974).is_ambiguous()
    assert ask(Share, 0.5, 0.3, 0.305).is_ambiguous()


def test_a_stated_tolerance_ignores_the_digits():
    question = ask(Share, 0.95, tolerance=0.02)
    assert question.check(0.9337).correct
    assert not question.check(0.92).correct


def test_the_form_check_is_the_same_for_any_number():
    question = ask(Share, 2 / 3, 1 / 3)
    assert [question.take(x).value for x in (2 / 3, 0.7, 5000)] == [2 / 3, 0.7, 5000]
    assert question.take("most of them").status == "ill-formed"


def test_several_numbers():
    question = ask(Numbers, {"tp": 9, "fn": 1}, {"tp": 1, "fn": 9})
    matrix = cl.ConfusionMatrix(tp=9, fp=89, fn=1, tn=901)
    for answer in ({"FN": 1, "TP": "9"}, (9, 1), np.array([9, 1]), matrix):
        assert question.check(answer).correct
    assert question.check([1, 9]).mistake == "complement"
    assert "Look again at FN. The rest is right." in repr(question.check([9, 2]))
    assert question.check({"tp": ..., "fn": ...}).status == "unattempted"
    for answer in ({"tp": 9, "fn": ...}, {"tp": 9, "fn": 1, "fp": 0}, 9, [9], [9, "x"]):
        assert question.check(answer).status == "ill-formed"
    assert ask(Numbers, {"ppv": 9 / 98, "n": 98}).check({"ppv": 9.2, "n": 98}).correct


def test_a_unit_that_the_prompt_asks_for_is_not_a_division():
    exercise = cl.exercise("net-benefit-at-one-in-five")
    assert exercise.check("7 per 100 patients") and exercise.check("7 Per 100")
    assert exercise.check("7%") and exercise.check("28 * 25%") and not exercise.check("0.07%")
    assert not exercise.check("7 per 100,000") and not exercise.check("0.07")


def test_counts_that_only_lack_rounding_are_told_so_and_are_no_attempt():
    question = Numbers(prompt="Rebuild it.", answer={"tp": 52, "fn": 8}, hint="", solution="")
    reply = question.check({"tp": "60 * 86.7%", "fn": "7.98"})
    assert reply.status == "ill-formed" and "Round **TP**, **FN** to" in reply.blocks[0]
    assert question.check({"tp": "52.02", "fn": "9.3"}).status == "wrong"
    assert question.verdict(question.read({"tp": 52.02, "fn": 8})).status == "wrong"
