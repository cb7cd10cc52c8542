"""Answers as people write them, and what is said of the wrong ones."""

import sys
from functools import partial

import pytest

import confusionlab as cl
from confusionlab.questions.assigned import Assigned
from confusionlab.questions.authoring import Count, Number, Numbers, Share, Wrong
from confusionlab.questions.blocks import as_text
from confusionlab.questions.entries import all_entries, find_entry
from confusionlab.questions.feedback import Feedback
from confusionlab.questions.kinds import guarded_call
from confusionlab.questions.kinds.challenge import Challenge
from confusionlab.questions.studies import draw_study
from tests.benchmarks import marking


def check(name, answer):
    return marking.mark({"name": name, "answer": answer})[1]


def ask(kind, answer, prompt="?"):
    return kind(prompt=prompt, hint="h", solution="s", answer=answer)


RIGHT = {
    (Share, 185 / 187): """185/187 = 98.9% | about 99% | ~0.99 | ≈ 98.9 % | 185 ÷ (185 + 2) | .989.
        | 98.9% (185/187) | specificity = TN/(TN+FP) = 185/187 = 0.989 | 1 - 2/187 | 98,9 %
        | 185/187*100 | 185/187 × 100 = 98.9 | 0.989 or 98.9% | 185 out of the 187 swabs
        | I think it's 98.9 percent | 0.989 (3 d.p.) | =185/187 | 100% - 1.07% | 99% of the 187
        | 185/187 x 100% | Answer: 0.9893 | 1 - FPR = 0.989 | 185/187, so 99% | 185 over 187
        | 99 in 100 | just under 99% | 99%-ish | of 187 swabs 185 were cleared, so 98.9%""",
    (Share, 0.45): "F1 = 0.45 | 2(0.9)(0.3)/(0.9+0.3) | 2 × 90% × 30% / (90% + 30%) | 9 in 20",
    (Share, 2 / 3): "two thirds | two-thirds | ⅔ | 2 in 3 | 2/3 (66.7%)",
    (Share, 0.5): "half | a half | one half | 50 per cent | ½",
    (Count, 8): """8 emails | FN = 50 - 42 = 8 | n=8 | eight | 8 of the 50 | 16% of 50 | 08
        | 8 false negatives | 8 (50 spam − 42 flagged) | 8 Type 2 errors | 8. | 8 (not flagged)""",
    (Count, 21): "21 (out of 871) | 21 because 7 + 14 were flagged | twenty-one | n=7+14",
    (Count, 1564): "$1,564 | 1 564 | 40×36 + 4×31 | 40(36) + 4(31) | 1,440 + 124 = 1,564 | 1564€",
    (Number, 2.5): "2.5x | 2.5× | 2.5 times as likely | RR = 30%/12% | 2.5:1 | 2.5-fold | 2½",
    (Number, 5**0.5): "2,236 | (30-20)/sqrt(20) | 10/√20 | 5^0.5 | 5**.5 | +2.24 | √(10²/20)",
    (Number, 0.9608): """-(ln(0.8)+ln(0.7)+ln(0.1))/3 | −(ln 0.8 + ln 0.7 + ln 0.1) / 3
        | -ln (0.056) / 3 | -(1/3)ln(.056) | -math.log(0.056) / 3 | -ln 0.056 / 3 = 0.961""",
    (Number, -2.765): "minus 2.77 | −2.765 | negative 2.77 | - 2.77",
    (Number, 26 / 252): "p = 26/252 ≈ 0.103 | (25 + 1)/comb(10, 5) | 1.03 × 10^-1 | 1.03×10⁻¹",
}  # fmt: skip
NEVER_RIGHT = {
    (Number, 0.8): "ln 0.8 | ln (0.8) | ln of 0.8 | the ln of 0.8 | log 0.8 | log(0.8) | -ln(0)",
    (Share, 0.5): """0.5 or 0.6 | 0.6 or 0.5 | 50% or 60% | 0.5 0.6 | 0.5, 0.6 | 0.4-0.5 | not 0.5
        | 0.5 (or 0.6) | 0.6 (0.5) | less than 50% | <0.5 | 0.5 or more | 1/3 = 0.5 | 1/2 = 0.6
        | between 0.5 and 0.6 | 0.5 or undefined | 0.5 ± 0.2 | 0.5 maybe 0.6 | 1/1+49 | 0.5%
        | 0.54 or 0.5 | log(0.5) | 1 or 1/2 | 0.5 to 1""",
    (Count, 8): "8 or nine | 8k | 8 hundred | FP=5, FN=8 | at least 8 | 8% | 8/50 | -8 | 8 + x",
}  # fmt: skip


def texts(table):
    return [(*key, text.strip()) for key, line in table.items() for text in line.split("|")]


def test_right_answers_are_read_as_meant():
    prompt = (
        "Swabs and spam emails were cleared or not flagged. What are the specificity, the false "
        "positive rate, the relative risk, and the false negatives or Type II errors?"
    )
    assert [t for kind, truth, t in texts(RIGHT) if not ask(kind, truth, prompt).check(t)] == []


def test_no_hedge_or_changed_number_passes():
    assert [t for kind, truth, t in texts(NEVER_RIGHT) if ask(kind, truth).check(t).correct] == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("9^9^9", "too large"),
        ("comb(10^9, 10^8)", "too large"),
        ("1+" * 5000 + "1", "too long"),
        ("__import__('os').getpid()", "cannot be read"),
        ("[1, 2].pop()", "cannot be read"),
    ],
)
def test_a_sum_is_never_run(text, words):
    feedback = ask(Number, 2).check(text)
    assert feedback.status == "ill-formed" and words in repr(feedback)


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("ten-scores-to-cells", "tp=3, fp=3, fn=1, tn=3"),
        ("ten-scores-to-cells", {"tp": "TN 3; FN 1; FP 3; TP 3", "fp": "", "fn": "", "tn": ""}),
        ("finish-a-roc-point", "(0.2, 0.75)"),
        ("finish-a-roc-point", {"x": "x = 1/5", "y": "75"}),
        ("liver-textbook-interval", {"low": "0.628 - 1.96*0.0521", "high": "73%"}),
        ("liver-textbook-interval", {"low": "0.524", "high": "0.732"}),  # 2 for 1.96
    ],
)
def test_several_numbers_as_written(name, answer):
    assert check(name, answer).correct


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        (19 / 30, "1/3*(90+60+40)"),
        (19 / 30, "(90+60+40)/3 = 63.3%"),
        (0.87, "100/1000*60+900/1000*90"),
        (0.87, "0.1*60+0.9*90 = 87%"),
        (0.1, "100-90"),  # 10 is also 10% upside down, but nothing was divided
        (0.99, "100-1"),
    ],
)
def test_a_right_sum_in_percent_is_right_however_it_is_laid_out(answer, text):
    assert ask(Share, answer).check(text).correct


def test_a_difference_that_could_be_a_share_or_a_percentage_is_queried():
    assert "write 1%" in repr(ask(Share, 0.01).check("100-99"))


def test_a_sum_that_lacks_brackets_is_not_taken_for_one_in_percent():
    assert "needs brackets" in repr(ask(Share, 0.1).check("1/1+9"))


@pytest.mark.parametrize(
    "text",
    ["7 percent", "about 7%", "7%.", "+7%", "NB = 7%", "35/500 = 7%", "7 (7%)", "35/500*100 = 7%"],
)
def test_a_percentage_is_a_number_per_100(text):
    question = Number(prompt="Net benefit?", answer=7, unit="per 100", hint="", solution="")
    assert question.check(text).correct
    assert not question.check("700 percent").correct


@pytest.mark.parametrize(
    "text", ["negative ln(0.056)/3", "-(ln 80% + ln 70% + ln 10%)/3", "0.961 using ln"]
)
def test_a_logarithm_is_read_as_people_write_it(text):
    assert ask(Number, 0.9608).check(text).correct


def test_a_sum_may_be_worked_in_percent():
    assert ask(Share, 19 / 30).check("(90+60+40)/3").correct
    assert not ask(Share, 19 / 30).check("(90+60+50)/3").correct
    assert "upside down" in repr(ask(Share, 0.1).check("50/5"))
    ends = Numbers(prompt="Ends?", answer={"low": 0.526, "high": 0.73}, hint="", solution="")
    assert ends.check({"low": "62.8-1.96*5.21", "high": "62.8+1.96*5.21"}).correct


def test_an_option_as_written():
    question = find_entry("what-95-percent-means").question()
    right = question.model_answer()
    for form in ("option {}", "The answer is {}.", "({})", "I think it's {}"):
        assert question.check(form.format(right)).correct
    assert question.check("option A or B").status == "ill-formed"


def body(signature, *lines):
    return "\n    ".join([f"def f({signature}):", *lines])


of_cells = partial(body, "tp, fp, fn, tn")
NAMED = [
    ("doping-finish-the-tree", "40/80", "to everyone"),
    ("doping-finish-the-tree", "0.5", "to everyone"),
    ("start-share-of-the-well", "54", "the 54 counted as “well, cleared”"),
    ("start-share-of-the-well", "54/32", "divided one part by the other"),
    ("start-share-of-the-well", "54/54+32", "brackets"),
    ("start-share-of-the-well", "25%", "the 86 counted as “well” out of the 344"),
    ("start-count-the-flagged", "76.5%", "the 263 counted as “flagged” out of the 344"),
    ("start-count-the-flagged", "81", "the 81 counted as “cleared”"),
    ("turn-the-percentage-round", "10%", "a share of the 120"),
    ("cautious-f1", "0.52", "geometric"),
    ("tumour-cost", "3*52 + 20*180", "You priced"),
    ("liver-textbook-interval", {"low": "0.542", "high": "0.714"}, "90% interval"),
    ("liver-textbook-interval", {"low": "0.576", "high": "0.680"}, "left out the 1.96"),
    ("liver-textbook-interval", {"low": "0.577", "high": "0.679"}, "half as wide"),
    ("call-residual", "(6 - 60/3) / (60/3)**0.5", "spreads the cases evenly"),
    ("call-relative-risk", "2.5", "upside down"),
    ("call-relative-risk", "0.6", "relative reduction"),
    (
        "write-precision",
        of_cells("return tp/(tp+fp) if tp+fp else 'nan'"),
        "in quotes is text",
    ),
    ("ten-scores-to-cells", {"tp": "3", "fp": "3", "fn": "1", "tn": "2"}, "left some out"),
    ("write-f1", of_cells("return 2*tp / (tp+fp+fn)"), "doubled only on top"),
    ("write-f1", of_cells("p, r = tp/(tp+fp), tp/(tp+fn)", "return 2*p*r/p+r"), "lacks brackets"),
    ("write-sensitivity", of_cells("return tp/tp+fn"), "brackets"),
    ("write-sensitivity", of_cells("return tp/(fp+tn)"), "divides TP by FP + TN"),
    ("write-sensitivity", of_cells("return round(100*tp/(tp+fn), 1)"), "not a percentage"),
    ("write-baseline", of_cells("return max(tp+fn, fp+tn)/tp+fp+fn+tn"), "brackets"),
    ("write-ppv-from-rates", body("p, se, sp", "return se"), "That is the sensitivity"),
    ("write-ppv-from-rates", body("p, a, b", "return p*a/p*a+(1-p)*(1-b)"), "brackets"),
    ("write-auc", body("P, N", "return sum(p > n for p, n in zip(P, N)) / len(P)"), "zip"),
    (
        "write-count-false-alarms",
        body("A, P", "return sum(a == 0 or p == 1 for a, p in zip(A, P))"),
        "has or where both",
    ),
    (
        "write-chi-squared",
        body("O, E", "return sum((o-e)/e for o, e in zip(O, E))"),
        "square is missing",
    ),
    (
        "write-chi-squared",
        body("O, E", "return sum((o-e)^2/e for o, e in zip(O, E))"),
        "not a power",
    ),
    (
        "write-chi-squared",
        body("O, E", "for o, e in zip(O, E):", "    return (o-e)**2/e"),
        "inside a loop",
    ),
    ("write-total-cost", body("P, N, t, a, b", "return b * sum(s < t for s in P)"), "alone"),
    ("write-row-shares", body("c", "return [[100*n/sum(r) for n in r] for r in c]"), "percentage"),
]


@pytest.mark.parametrize(("name", "answer", "words"), NAMED)
def test_a_wrong_answer_is_named(name, answer, words):
    feedback = check(name, answer)
    assert not feedback.correct and feedback.is_named
    assert words in as_text(feedback.final)


def test_a_stock_nudge_is_not_counted_as_named(capsys):
    answers = {"0.4712": False, "0.15": False, "45%": True}
    marking.measure([{"name": "wedding-fish", "answer": a, "right": r} for a, r in answers.items()])
    assert "named: 1 of 2" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("givens", "answer"),
    [
        ("80%", "0.5"),  # the mean of any rate and its complement
        ("80% and 20%", "0.5"),
        ("0.8, or 80%", "0.5"),
        ("80%", "0.16"),
        ("80%", "0.6"),
    ],
)
def test_no_account_sets_a_number_against_itself(givens, answer):
    question = Share(prompt=f"Given {givens}.", hint="h", solution="s", answer=0.9893)
    assert not question.check(answer).is_named


def test_an_account_may_combine_two_different_numbers():
    question = Share(prompt="Given 80% and 30%.", hint="h", solution="s", answer=0.9893)
    assert "the plain mean of 80% and (1 − 30%)" in repr(question.check("0.75"))
    assert not check("antigen-finish-specificity", "0.5").is_named


def test_a_reply_to_a_box_does_not_speak_of_python():
    for text in ("banana", "0.8"):
        assert not set(repr(ask(Share, 0.008).check(text))) & set("\"'")
    assert '"0.8%"' in repr(ask(Share, 0.008).check(0.8))


def test_a_challenge_keeps_its_own_positive_class():
    for entry in all_entries():
        task = entry.question()
        if isinstance(task, Challenge) and isinstance(task.start, cl.ConfusionMatrix):
            solved = task.start.with_counts(**task.answer.cells)
            assert task.check(solved.swap_positive()).correct, entry.name
    nobody_flagged = cl.examples.mammography.with_counts(tp=0, fp=0, fn=50, tn=225)
    assert not cl.exercise("high-f1-no-skill").check(nobody_flagged.swap_positive()).correct


def test_what_the_form_check_passes_is_never_refused_for_its_form():
    radius = draw_study("tumours", "ada").questions["threshold"][1]
    assert not isinstance(radius.take(radius.answer), Feedback)
    assert "all its digits" in repr(radius.take(radius.answer + 0.0007))
    share = ask(Share, 2 / 3)
    assert share.grade(0.7).status == "wrong"


@pytest.mark.parametrize(
    "loop", ["while True: pass", "while True:\n  try:\n   while True: tp += 1\n  except: pass"]
)
def test_no_loop_outlives_its_time(loop, monkeypatch):
    monkeypatch.setattr(guarded_call, "TIME_LIMIT", 0.05)
    tracer = sys.gettrace()
    assert "never ends" in repr(check("write-f1", f"def f(tp, fp, fn, tn):\n {loop}"))
    assert sys.gettrace() is tracer


def test_a_notebooks_exit_is_not_reached():
    calls = []
    namespace = {"exit": lambda: calls.append("the kernel ends")}
    exec(of_cells("exit()"), namespace)
    assert "Use return" in repr(cl.exercise("write-f1").check(namespace["f"]))
    assert calls == []
    namespace["exit"]()
    assert calls


@pytest.mark.parametrize(
    ("ask", "typed", "status"),
    [
        ("How many percentage points higher is it?", "15 times higher", "ill-formed"),
        ("What is the gap between them?", "15x", "ill-formed"),
        ("By how much does the cost fall?", "15-fold", "ill-formed"),
        ("How many times as high is it?", "15 points", "ill-formed"),
        ("How many times as high is it?", "15 times higher", "right"),
        ("What is the relative risk?", "15 times", "right"),
        ("How many percentage points higher is it?", "3 times 5", "right"),
        ("What does the best threshold cost?", "15 at threshold 50", "right"),
    ],
)
def test_a_ratio_is_no_answer_to_a_gap(ask, typed, status):
    assert Number(prompt=ask, answer=15, hint="", solution="").check(typed).status == status


@pytest.mark.parametrize(
    ("ask", "typed", "status"),
    [
        ("What is the accuracy?", "64% wrong", "ill-formed"),
        ("What is the accuracy?", "64% right", "right"),
        ("What is the recall?", "64% are missed", "ill-formed"),
        ("Some are ill. What is the recall?", "64% of the ill are found", "right"),
        ("ill well 16 9 What share fell ill?", "64% stayed well", "ill-formed"),
        ("What share of the well are called ill?", "64% of the well", "right"),
        ("What share are missed?", "64% false alarms", "ill-formed"),
        ("What is the error rate?", "64% wrong", "right"),
        ("Some passed and some failed. What share passed?", "64% failed", "ill-formed"),
        ("Some passed and some failed. What share passed?", "64% of them pass", "right"),
        ("What share were cleared?", "64% were not cleared", "ill-formed"),
        ("Some are ill. Estimate the share who are well.", "64% are ill", "ill-formed"),
        ("On what share do they agree?", "they disagree on 64%", "ill-formed"),
        ("Its sensitivity is 80%. What is the specificity?", "sensitivity = 64%", "ill-formed"),
        ("What is the positive predictive value?", "NPV = 64%", "ill-formed"),
        ("What is the positive predictive value?", "precision = 64%", "right"),
        ("Some are clean. What share of the flagged dope?", "64% are clean", "ill-formed"),
    ],
)
def test_the_right_digits_with_the_opposite_label_are_not_right(ask, typed, status):
    assert Share(prompt=ask, answer=0.64, hint="", solution="").check(typed).status == status


def test_a_foreseen_slip_in_one_box_names_that_box():
    slip = Wrong({"tn": 58}, "That is the diagonal.")
    question = Numbers(prompt="?", hint="", solution="", answer={"fp": 8, "tn": 70}, wrong=[slip])
    assert "Look again at **TN**. The rest is right." in question.check({"fp": 8, "tn": 58}).blocks


def test_a_box_that_was_handed_in_empty_is_called_blank():
    report = Assigned("any").mark("finish-one-vs-all", {"fp": "8", "tn": ""})
    assert report["given"] == "fp = 8, tn = (blank)"
