"""Every slip's number, and every figure in a drawn question's working, against `proofs/`."""

import re
from dataclasses import replace
from numbers import Integral
from pathlib import Path

import pytest

from confusionlab.questions import mistakes
from confusionlab.questions.blocks import as_text
from confusionlab.questions.entries import all_entries, find_entry
from confusionlab.questions.kinds.choice import Flaw
from confusionlab.questions.kinds.numeric import Count, Number, Numbers
from tests.questions.answers import SOLVERS
from tests.questions.answers.test_answers import printed
from tests.questions.bank.figures import NUMBER, figure
from tests.questions.bank.proofs import PROOFS
from tests.questions.bank.proofs.cells import cells_called

SEEDS = range(20)
# Numbers that no draw changes, as in "Picture 100 cases" and "1 − precision".
WORDING = re.compile(
    r"\b1 [−+]|(?:counts? as|0 or|0 to|0,|from|took|odds of|day is|recall is) 1\b"
    r"|\b2 (?:×|TP)|(?:/ ?|by |base )2\b"
    r"|\b(?:0|100|1,000|10,000)%?(?![.,]?\d)"
)


def texts(question):
    """Each text, with its slip if that is a number."""
    yield f"Solution: {as_text(question.solution)}", None
    yield f"Hint: {question.hint}", None
    if isinstance(question, Flaw):
        for sentence, why in (each for each in question.sentences if isinstance(each, tuple)):
            yield f"{why} A sound version: “{sentence}”", None
    else:
        for wrong in (*question.wrong, *question.rarer):
            yield wrong.why, wrong if isinstance(question, Number | Numbers) else None


def account(proof, text):
    """What the proof expects of this text, and the mistake that it should name."""
    for key, expected in proof.items():
        pattern, _, mistake = key.partition(" @")
        if found := re.search(pattern, text):
            expected = expected(*found.groups()) if callable(expected) else expected
            return expected if isinstance(expected, list) else [expected], mistake
    raise AssertionError("No key of its proof is in this text.")


def stated(text):
    """Each figure, with its sign, and whether it could be part of the wording."""
    wording = [range(*found.span()) for found in WORDING.finditer(text)]
    for found in re.finditer(f"([−-]?)({NUMBER})", text):
        is_wording = any(found.start(2) in span and found.end() - 1 in span for span in wording)
        yield figure(found[2]), -1 if found[1] else 1, is_wording and not found[1]


def states(written, value):
    is_rounded = abs(value - written.value) < min(written.rounding, value / 200)  # 2.003 as 2
    return value > -1e-9 and (written.fits(value) or is_rounded)


def check_figures(text, expected):
    assert [words for words in expected if isinstance(words, str) and words not in text] == []
    values = [value for value in expected if not isinstance(value, str)]
    reached = {0}  # how many have been stated: in "2 × 2", either could be the wording
    for written, sign, is_wording in stated(text):
        after = {k + 1 for k in reached if k < len(values) and states(written, sign * values[k])}
        assert after or is_wording, f"{written.text} stands for {values[max(reached) :][:1]}."
        reached = after | reached if is_wording else after
    assert len(values) in reached, f"It does not state {values[max(reached) :]}."


def is_same(value, expected, is_count):
    # A share of a crowd is rounded to whole cases, and 1.96 stands for 1.95996.
    return value == pytest.approx(expected, rel=1e-4, abs=0.5 * is_count + 1e-9)


def gives(question, right, value, expected):
    if isinstance(expected, set | tuple):
        return any(gives(question, right, value, each) for each in expected)
    if not isinstance(question, Numbers):
        return is_same(value, expected, isinstance(question, Count))
    value, expected = {**question.answer, **value}, {**right, **expected}
    return all(
        is_same(value[k], expected[k], isinstance(question.answer[k], Integral)) for k in value
    )


def check(name, question):
    prompt = printed(question)
    right = SOLVERS[name](prompt) if name in SOLVERS else None
    proof = PROOFS[name](prompt, right) if name in PROOFS else {}
    cells = proof.pop("cells", None)
    for text, slip in texts(question):
        text = " ".join(re.sub(r"(?i)lesson \d+", "", text).split())
        try:
            for count, phrase in re.findall(rf"(?<=the )({NUMBER}) (?:counted as )?“(.+?)”", text):
                cells = cells or prompt.cells
                check_figures(count, [sum(getattr(cells, c) for c in cells_called(prompt, phrase))])
            is_working = text.startswith("Solution") and isinstance(question, Number | Numbers)
            if slip or is_working or not all(is_wording for *_, is_wording in stated(text)):
                expected, mistake = account(proof, text)
                if slip:
                    wanted = f"The slip's number is {slip.value}, not {expected[0]}."
                    assert gives(question, right, slip.value, expected[0]), wanted
                    named = slip.mistake.name if slip.mistake else ""
                    assert named == mistake, f"It names {named!r}, not {mistake!r}."
                check_figures(text, expected[1:] if slip else expected)
        except AssertionError as error:
            shown = as_text(question.shown())
            raise AssertionError(f"{error}\n{text}\n\n{shown}\n\nSee proofs/__init__.py.") from None


@pytest.mark.parametrize(
    "entry", [e for e in all_entries() if e.is_drawn], ids=lambda e: f"{e.topic}:{e.name}"
)
def test_its_slips_and_figures_are_proved(entry):
    for seed in SEEDS:
        check(entry.name, entry.question(seed))


def test_the_proofs_are_of_drawn_questions_and_do_not_use_the_package():
    assert all(find_entry(name).is_drawn for name in PROOFS)
    for path in (Path(__file__).parent / "proofs").glob("*.py"):
        assert not re.search("(from|import) confusionlab", path.read_text(encoding="utf-8"))


def with_first_slip(question, **changes):
    return replace(question, wrong=[replace(question.wrong[0], **changes), *question.wrong[1:]])


@pytest.mark.parametrize(
    "plant",
    [
        lambda q: with_first_slip(q, value=q.wrong[0].value + 1),
        lambda q: with_first_slip(q, why=q.wrong[1].why),
        lambda q: with_first_slip(q, why="A reply that nobody has proved."),
        lambda q: with_first_slip(q, mistake=mistakes.COMPLEMENT),
        lambda q: replace(q, solution=q.solution.replace("of 60", "of 380")),
        lambda q: replace(q, solution=f"{q.solution} That leaves 39."),
        lambda q: replace(q, solution=q.solution.replace("of 60", "of −60")),
        lambda q: replace(q, solution=f"{q.solution} A yes counts as 2."),
        lambda q: replace(q, hint="Start from the 380."),
    ],
)
def test_a_planted_fault_is_caught(plant):
    question = find_entry("count-with-no-link").question()
    check("count-with-no-link", question)
    with pytest.raises(AssertionError):
        check("count-with-no-link", plant(question))


def test_a_question_with_no_proof_fails():
    with pytest.raises(AssertionError, match="No key of its proof"):
        check("a-new-question", find_entry("count-with-no-link").question())
