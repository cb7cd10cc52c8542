"""Questions with fresh numbers, for practice and homework."""

from ....core.showing.formatting import percent
from ...authoring import Choice, Count, Draw, Question, Share, Wrong, drawn
from ...claims import Claim, flaw_question
from ...scenarios.clinics import clinic, draw_patients, patients
from . import mistakes as own
from .shared import correct, poor_reference, rebuild

TOPIC = "study-bias"

# Each fault: what it means, and studies that have it.
_FAULTS = {
    "Verification bias": (
        "the test's result decides whose diagnosis is checked",
        "Of {n} patients, all the flagged and a tenth of the cleared go on to a reliable check. "
        "The table holds only those who were checked.",
        "The study searches the records for {n} patients who had both the test and a reliable "
        "check. Doctors seldom ordered the check after a negative result.",
    ),
    "A spectrum effect": (
        "the study's patients are easier or harder to tell apart than yours",
        "It is tried on {n} severe cases in hospital and as many healthy students, all reliably "
        "diagnosed. It will be used on people with mild, early symptoms.",
        "It is tried on {n} patients of a specialist centre, all reliably diagnosed and most with "
        "advanced illness. It will be used to screen people who feel well.",
    ),
    "An imperfect reference standard": (
        "what the study calls the truth is sometimes wrong",
        "All of {n} typical patients also get an older test, which is taken as the truth. The "
        "older test is known to miss about a third of cases.",
        "For all of {n} typical patients, the truth is taken from one doctor's brief examination. "
        "A second doctor often disagrees with the first.",
    ),
}


@drawn("table-from-abstract", lesson=15, topic=TOPIC)
def _(draw: Draw) -> Question:
    cm = draw_patients(draw)
    draw.require(abs(cm.sensitivity - cm.specificity) > 0.04 and cm.fp != cm.fn)
    return rebuild(clinic(draw), cm)


@drawn("correct-for-verification", lesson=15, topic=TOPIC)
def _(draw: Draw) -> Question:
    cm = patients(
        tp=draw.integer(40, 90),
        fn=draw.integer(4, 12),
        fp=draw.integer(15, 40),
        tn=draw.integer(25, 60),
    )
    scales = 2, draw.pick([5, 6, 8, 10])
    return correct(clinic(draw), cm, scales, draw.pick(["sensitivity", "specificity"]))


@drawn("judged-by-a-poor-reference", lesson=15, topic=TOPIC)
def _(draw: Draw) -> Question:
    ill, well = draw.integer(100, 300, 20), draw.integer(150, 500, 50)
    draw.require(ill != well)
    return poor_reference(ill, well, draw.integer(40, 80, 5))


@drawn("name-the-bias", lesson=15, topic=TOPIC)
def _(draw: Draw) -> Question:
    fault = draw.pick(list(_FAULTS))
    meaning, *studies = _FAULTS[fault]
    study = draw.pick(studies).format(n=draw.integer(400, 900, 50))
    return Choice(
        prompt=f"{clinic(draw)} {study}\n\nWhat is the main reason to doubt its published rates?",
        answer=fault,
        wrong=[
            *(
                Wrong(name, f"That is when {other}. Is that so here?", own.BIASES_CONFUSED)
                for name, (other, *_) in _FAULTS.items()
                if name != fault
            ),
            Wrong(
                "Too few patients",
                "Ten times as many, studied in the same way, would mislead just as much.",
                own.BIAS_AS_CHANCE,
            ),
        ],
        hint="Who got into the study? Who was checked? Who decided what was true?",
        solution=f"Here {meaning}.",
    )


@drawn("scale-up-a-column", lesson=15, topic="study-bias")
def _(draw: Draw) -> Question:
    result, kind = draw.pick(("flagged", "cleared")), draw.pick(("ill", "well"))
    right, errors, scale = draw.integer(30, 70), draw.integer(4, 16), draw.integer(2, 6)
    ill, well = (right, errors) if result == "flagged" else (errors, right)
    checked, count = ill + well, ill if kind == "ill" else well
    unchecked = checked * (scale - 1)
    wrong = [
        Wrong(
            count,
            "That counts only those who were checked. Each of them stands for several.",
            own.UNCHECKED_LEFT_OUT,
        )
    ]
    if count == right:
        wrong.append(
            Wrong(
                count + unchecked,
                "You took the test to be right about all the unchecked. It errs among them too.",
                own.UNCHECKED_AS_RIGHT,
            )
        )
    elif kind == "well":
        wrong.append(
            Wrong(
                count + unchecked,
                "You took all the unchecked to be well. Most of those checked were not.",
                own.UNCHECKED_AS_WELL,
            )
        )
    return Count(
        prompt=f"{clinic(draw)} Of {checked * scale} patients who are {result}, a random "
        f"{checked} get a reliable check. It finds {ill} ill and {well} well.\n\nEstimate how "
        f"many of **all the {result}** are {kind}.",
        answer=count * scale,
        wrong=[
            *wrong,
            Wrong(
                count * (scale - 1),
                "That is the number among the unchecked. Add those who were checked.",
            ),
        ]
        if scale > 2
        else wrong,
        hint="The checked were picked at random, so the unchecked are like them. How many "
        "patients does each stand for?",
        solution=f"Each checked patient stands for {checked * scale} / {checked} = {scale}. So "
        f"the {kind} number about {count} × {scale} = {count * scale}.",
    )


@drawn("sensitivity-in-another-clinic", lesson=15, topic="study-bias")
def _(draw: Draw) -> Question:
    severe, mild = draw.integer(88, 98, 2), draw.integer(40, 70, 5)
    there, here = draw.integer(70, 90, 10), draw.integer(10, 40, 10)
    published, answer = (
        (share * severe + (100 - share) * mild) / 10_000 for share in (there, here)
    )
    return Share(
        prompt=f"{clinic(draw)} A hospital reports a sensitivity of {percent(published)}. It "
        f"flagged {severe}% of the severe cases and {mild}% of the mild ones, and {there}% of its "
        f"ill patients were severe. Of your ill patients, {here}% are severe and the rest "
        "mild.\n\nIf the rate for each kind of case carries over, what **sensitivity** should "
        "you expect?",
        answer=answer,
        wrong=[
            Wrong(
                published,
                "That is the hospital's figure. Sensitivity depends on who the ill are.",
                own.SPECTRUM_IGNORED,
            ),
            Wrong(
                (severe + mild) / 200, "That would hold if half of your ill patients were severe."
            ),
        ],
        hint="Picture 100 of your own ill patients. How many of each kind are flagged?",
        solution=f"Of 100 of your ill patients, {here} are severe and {100 - here} mild. The "
        f"share flagged is {here}% × {severe}% + {100 - here}% × {mild}% = {percent(answer)}.",
    )


@drawn("flaw-in-a-study", lesson=15, topic="study-bias")
def _(draw: Draw) -> Question:
    n, found, checked = (
        draw.integer(300, 900, 50),
        draw.integer(85, 96),
        draw.pick(("a tenth", "a fifth", "a quarter")),
    )
    way = "Checking so few of the cleared makes the {} look {} than it is."
    rate, true_way, false_way = draw.pick(
        [("sensitivity", "higher", "lower"), ("specificity", "lower", "higher")]
    )
    claims = [
        Claim(
            way.format(rate, true_way),
            way.format(rate, false_way),
            "Misses and true negatives are both among the cleared, so the table has too few of "
            "each.",
        ),
        Claim(
            "In people with mild, early illness, the sensitivity may well be lower.",
            "Sensitivity ignores prevalence, so it will hold in people with mild, early illness.",
            "Sensitivity does not depend on how many are ill, but it does depend on who they are.",
            own.SPECTRUM_IGNORED,
        ),
        Claim(
            "A study ten times the size, run in the same way, would be just as biased.",
            "A study ten times the size, run in the same way, would have far less bias.",
            "More patients cure luck. They do not cure a fault in who is studied or checked.",
            own.BIAS_AS_CHANCE,
        ),
        Claim(
            "Some of the reported false alarms may really be ill.",
            "All of the reported false alarms must really be well.",
            "The older test misses cases. When the new one finds them, it is charged with false "
            "alarms.",
            own.REFERENCE_AS_TRUTH,
        ),
        Claim(
            "Checking every patient would remove the verification bias.",
            "Checking every patient would remove the spectrum effect.",
            "Verification bias is about who is checked. A spectrum effect is about who is studied.",
            own.BIASES_CONFUSED,
        ),
    ]
    story = (
        f"{clinic(draw)} It is tried on {n} patients of a specialist centre, where most illness "
        f"is advanced. All of the flagged and {checked} of the cleared are checked by an older "
        f"test, which misses some cases. Among those checked, the sensitivity is {found}%."
    )
    return flaw_question(
        draw, story, claims, "Ask who was checked, who was studied, and who decided what was true."
    )


@drawn("sensitivity-from-those-checked", lesson=15, topic="study-bias")
def _(draw: Draw) -> Question:
    flagged, cleared = draw.integer(2, 3), draw.pick((5, 6, 8, 10))
    tp, fn = draw.integer(50, 120), draw.integer(4, 14)
    found, missed = tp * flagged, fn * cleared
    return Share(
        prompt=f"{clinic(draw)} A random 1 in {flagged} of the flagged get a reliable check, and "
        f"a random 1 in {cleared} of the cleared. The checks find {tp} ill patients among the "
        f"flagged, and {fn} among the cleared.\n\nEstimate the **sensitivity** among all the "
        "patients.",
        answer=found / (found + missed),
        wrong=[
            Wrong(
                tp / (tp + fn),
                "That is among the checked only, and the cleared were checked less often.",
                own.UNCHECKED_LEFT_OUT,
            ),
            Wrong(
                tp / (tp + missed),
                "You scaled up only the cleared. The flagged were sampled too.",
                own.ONE_RESULT_SCALED,
            ),
            Wrong(
                found / (found + fn),
                "You scaled up only the flagged. The cleared were sampled too.",
                own.ONE_RESULT_SCALED,
            ),
        ],
        hint="How many patients does each checked one stand for? It differs by result.",
        solution=f"The ill who were flagged number about {tp} × {flagged} = {found}, and the ill "
        f"who were cleared {fn} × {cleared} = {missed}. The sensitivity is {found} / ({found} + "
        f"{missed}) = {percent(found / (found + missed))}.",
    )
