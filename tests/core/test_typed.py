"""The one reader of typed numbers."""

import random
from fractions import Fraction

import pytest

import confusionlab as cl
from confusionlab.core.typed import Unreadable, read_number, read_value
from confusionlab.questions.authoring import Choice, Count, Number, Numbers, Share, Wrong
from confusionlab.questions.quiz.fields import Fields

WELL, FLAGGED = "start-share-of-the-well", "start-count-the-flagged"  # 54/86 and 263
RIGHT = {
    WELL: """628 per thousand | ,628 | 0·628 | 62·8% | 62.8 percentage points | 0.627 907
        | 62.8℅ | 62,791 | 628‰ | ٦٢٫٨٪
        | sixty-three in a hundred | 628 out of a thousand | 62,8 Prozent | %62,8 | point six three
        | 54:86 = 0,628 | 54/86 % | 63% of the patients | 62.8 I think | sixty-two point eight %""",
    FLAGGED: """263 patients | 263 out of 344 | two hundred and sixty-three | 263 in all
        | 263 Patienten | there's 263 | the scan flagged 263 of them""",
    "essays-type-i-rate": "12½% | 12 1/2 % | twelve and a half percent | an eighth",
    "liver-npv": "66⅔% | 66 2/3% | 66 2/3 | 66 and 2/3 percent",
    "net-benefit-at-one-in-five": "700/100 | 7/100 | 13% - 6% | 7 points | 70 per thousand "
         "| 35/500 = 0.07 = 7 per 100",
    "reminders-residual": "10/4,472 | 2,236",
    "price-the-errors": "1.564 | 1,564 | 1'564 | 40·36 + 4·31 | 1.440 + 124",
    "call-residual": "about negative 1.265 | −1,265",
}  # fmt: skip
NOT_RIGHT = {
    WELL: """62.8 per thousand | 63 in a million | 63:1 | 63 patients | nicht 62,8 % | 54:86 | $63
        | 63x | 63 times | 62.8‰ | pas 63% | nem 63% | 63 tausend | half of 62.8% | sin 0.628
        | the complement of 62.8% | 62.8% is wrong | 63% less | anything but 63% | 63 thousandths
        | 63,000 | 63/100,000 | 63 well patients | 63 dogs | 63 Millionen | 63 lakh""",
    FLAGGED: "263 out of 1 | 263 per thousand | 263 in a million | 263:1 | 263 thousand | 263,000",
    "net-benefit-at-one-in-five": "7 per thousand | 7 per 100,000 | 0.07 per 100 | 700%",
    "reminders-residual": "about negative 2.236 | 2236",
}  # fmt: skip


def rows(table):
    return [(name, text.strip()) for name, texts in table.items() for text in texts.split("|")]


def ask(kind, answer):
    return kind(prompt="?", hint="h", solution="s", answer=answer)


@pytest.mark.parametrize(("name", "text"), rows(RIGHT))
def test_a_right_answer_is_read_as_meant(name, text):
    assert cl.exercise(name).check(text).correct


@pytest.mark.parametrize(("name", "text"), rows(NOT_RIGHT))
def test_no_word_that_changes_the_meaning_is_dropped(name, text):
    assert not cl.exercise(name).check(text).correct


FALL, ABOVE = "By how much would the cost fall?", "By how many percentage points is A above B?"
MARGIN, CHEAPEST = "What is the margin?", "A miss costs 3. Which threshold is cheapest?"


@pytest.mark.parametrize(
    ("prompt", "truth", "right", "not_right"),
    [
        (FALL, 204, "it falls by 204 | 204 less | down 204 | a saving of 204 | 204 cheaper",
         "it rises by 204 | 204 more | up 204 | 204 (an increase) | less than 204 | below 204"),
        (ABOVE, 3.8, "3.8 points above | 3.8 pp | 3.8 percentage points | A is higher by 3.8 "
         "| 3.8 more than B",
         "3.8 points below | 3.8 lower | worse by 3.8 | above 3.8 | up to 3.8 | ±3.8"),
        (ABOVE, -3.8, "-3.8 (it is lower)", "3.8 higher"),
        ("What is the residual?", 2.2, "2.2", "2.2 below expected | lower by 2.2"),
        (MARGIN, 4.5, "±4.5 | +/- 4.5 | plus or minus 4.5", "50 ± 4.5 | 4.5 ± 1"),
        (CHEAPEST, 10, "10 (cost 211) | 10, which costs 211 | 10 with a cost of 211 | 0.01k",
         "10 (20) | 10 (or threshold 20) | 20 (cost 10) | 10k"),
    ],
)  # fmt: skip
def test_words_are_weighed_against_what_is_asked(prompt, truth, right, not_right):
    question = Number(prompt=prompt, hint="h", solution="s", answer=truth)
    assert [text for text in right.split("|") if not question.check(text)] == []
    assert [text for text in not_right.split("|") if question.grade(text)] == []


def test_a_slip_that_was_worked_in_percent_is_named():
    slip = Wrong(0.89, "That is the plain mean.")
    question = Share(prompt="?", hint="h", solution="s", answer=0.926, wrong=[slip])
    assert slip.why in question.check("(98+80)/2").blocks


def test_odds_are_told_how_to_become_a_share_at_no_cost():
    for reply in map(cl.exercise(WELL).check, ("54:86", "1 to 8")):
        assert reply.status == "ill-formed" and "odds of 1:3 as 1/4" in repr(reply)


@pytest.mark.parametrize(
    ("kind", "answer", "text"),
    [
        (Share, 180 / 1179, "180/1.179"),
        (Number, 180 / 1179, "180/1.179"),
        (Number, 180 / 1.179, "180/1.179"),
        (Share, 10 / 4472, "10/4,472"),
        (Share, 19 / 30, "(90+60+40)/3 %"),
        (Count, 40, "12/30%"),
        (Number, 7.5, "3×2½"),
    ],
)
def test_a_sum_is_read_as_meant(kind, answer, text):
    assert ask(kind, answer).check(text).correct


def test_an_unknown_word_is_asked_about_but_costs_no_mark_once_handed_in():
    question = ask(Share, 0.628)
    reply = question.check("zowat 62,8 %")
    assert reply.status == "ill-formed" and "“zowat”" in repr(reply)
    assert question.grade("zowat 62,8 %").correct
    assert not question.grade("nicht 62,8 %").correct


def test_a_decimal_in_place_of_a_count_is_no_attempt():
    assert ask(Count, 53).check("52.805").status == "ill-formed"


@pytest.mark.parametrize("truth", [0.628, 0.3])
def test_how_an_answer_was_read_does_not_depend_on_the_right_one(truth):
    share, number = ask(Share, truth), ask(Number, truth * 1000)
    assert [share.how_read(t) for t in ("62,791", "0.3", "1/8", "263")] == [
        "62.791%", "30%", "12.5%", "263",
    ]  # fmt: skip
    assert number.how_read("2.236") == "2.236"
    assert "2236 or 2.236" in repr(number.how_read("2,236"))
    assert share.how_read("").status == "unattempted"
    several = ask(Numbers, {"tp": int(truth * 10), "x": truth})
    assert several.how_read({"tp": "1,200", "x": "1/4"}) == "TP = 1200, X = 0.25"


def test_an_option_needs_no_restating():
    assert (
        Choice(prompt="?", hint="h", solution="s", answer="a", wrong=[Wrong("b", "No.")]).how_read(
            "A"
        )
        == ""
    )


def test_the_unit_comes_with_the_value():
    texts = ("80", "80%", "8 in 1,000", "4:1", "80 patients", "4/5")
    assert [(read_number(text).value, read_number(text).unit) for text in texts] == [
        (80, "bare"), (0.8, "percent"), (0.008, "rate"), (4, "odds"), (80, "things"),
        (0.8, "plain"),
    ]  # fmt: skip


def test_two_open_readings_are_asked_about_unless_the_range_settles_them():
    with pytest.raises(Unreadable, match=r"1250 or 1\.25"):
        read_value("1,250")
    with pytest.raises(Unreadable, match="100% or 1%"):
        read_value("1", "share")
    assert read_value("1,250", within=(0, 10)) == 1.25
    assert read_value("1", "share", within=(0, 0.5)) == 0.01
    assert read_value("1,250", "count") == 1250


def test_a_quiz_file_takes_what_a_card_takes():
    fields = Fields({"a": "33,3 %", "b": "1 in 1,000", "c": "1,250", "d": "1:4"}, "question 1")
    assert (fields.number("a"), fields.number("b")) == (0.333, 0.001)
    with pytest.raises(ValueError, match=r"key 'c'.*1250 or 1\.25"):
        fields.number("c")
    with pytest.raises(ValueError, match="key 'd'"):
        fields.number("d")


def written_share(rng):
    n = rng.randint(11, 999)
    digits = f"{n // 10}{rng.choice('.,·')}{n % 10}"
    top, bottom = rng.randint(1, 2), rng.choice([3, 4, 8])
    part, whole = sorted(rng.sample(range(1, 5000), 2))
    return rng.choice(
        [
            (digits + rng.choice(["%", " %", "℅", "％", " percent", " per cent"]), n / 1000),
            (rng.choice(["0.", "0,", "0·", ".", ","]) + f"{n:03}", n / 1000),
            (f"{n}{rng.choice(['‰', ' per thousand', ' in 1,000', ' in a thousand'])}", n / 1000),
            (f"{n} {rng.choice(['in a million', 'per 1 000 000', '× 10⁻⁶'])}", n / 10**6),
            (f"{n // 10} {top}/{bottom}%", float(n // 10 + Fraction(top, bottom)) / 100),
            (f"{part}{rng.choice(['/', ' ÷ ', ' out of ', ' over '])}{whole}", part / whole),
            (f"{part} / ({part} + {whole - part})", part / whole),
        ]
    )


def written_count(rng):
    n = rng.randint(0, 10 ** rng.randint(1, 9))
    marks = ["", ",", " ", "'", "’", "\u202f", *(["."] * (n >= 10**6))]
    return f"{n:,}".replace(",", rng.choice(marks)) + rng.choice(["", " cases", " people"]), n


def written_number(rng):
    n, (group, point) = rng.randint(0, 10**8), rng.choice([",.", ".,", " ,", " .", "'."])
    sign = rng.choice(["", "+", "-", "−", "minus "])
    digits = f"{n // 100:,}".replace(",", group) + f"{point}{n % 100:02}"
    return sign + digits, n / 100 * (1 if sign in "+" else -1)


@pytest.mark.parametrize(
    ("kind", "write"),
    [("share", written_share), ("count", written_count), ("number", written_number)],
)
def test_a_number_written_in_any_supported_way_reads_back(kind, write):
    rng = random.Random(kind)
    for _ in range(600):
        text, value = write(rng)
        text = rng.choice(["{}", " {} ", "about {}", "≈ {}", "Answer: {}", "it is {}"]).format(text)
        assert read_value(text, kind) == pytest.approx(value, rel=1e-12), text


def test_any_text_gives_a_number_or_a_sentence():
    rng = random.Random(0)
    bits = [*"0019.,%/()·:-+^ ½²e", " in ", " of ", "000", "hundred ", "point ", "sqrt", "x", "="]
    for _ in range(1500):
        text = "".join(rng.choices(bits, k=rng.randint(0, 9)))
        try:
            assert isinstance(read_value(text, rng.choice(["share", "count", "number"])), float)
        except Unreadable as problem:
            assert str(problem).endswith("."), text
