"""The decision of lesson 19."""

from ....core.multilabel import MultilabelMatrix
from ....core.showing.formatting import percent
from ...authoring import Wrong, mistakes
from ...decisions import Call, Decision, Option, decision
from .mistakes import ANSWERS_FOR_CASES
from .shared import ecg_read_by

_NETWORK, _STUDENTS, _EITHER = "The network", "The students", "Both: report what either finds"


def _errors(m: MultilabelMatrix) -> tuple[int, int]:
    counts = m.per_class.values()
    return sum(c["fn"] for c in counts), sum(c["fp"] for c in counts)


def _every_finding(
    network: MultilabelMatrix, students: MultilabelMatrix, either: MultilabelMatrix
) -> Call:
    (missed, false), (fewer, more) = _errors(network), _errors(either)
    right = 1 - (missed + false) / (network.n * len(network.labels))
    return Call(
        prompt="Reports go straight to the clinics, and for now every finding matters equally. "
        f"Macro F1 is {network.average('f1'):.2f} for the network and "
        f"{students.average('f1'):.2f} for the students. **Who reads the tracings?**",
        among=f"On the study's {network.n} tracings",
        outcomes={"Findings missed": "fn", "False findings": "fp"},
        options=[
            Option(
                _NETWORK,
                (missed, false),
                "It makes the fewest errors in all.",
                sound="Across the findings, it misses fewer than the students and invents fewer.",
                unsound=[
                    Wrong(
                        f"It gets {percent(right)} of answers right, so it misses under 1% of "
                        "findings.",
                        "Nearly all of those answers are true negatives. It misses "
                        f"{percent(1 - network.average('recall', 'micro'))} of the findings.",
                        mistakes.ACCURACY_FOR_RATE,
                    ),
                    Wrong(
                        f"It gets {percent(right)} of answers right, so {percent(right)} of its "
                        "reports are free of error.",
                        "One wrong answer spoils a report. Its exact match is "
                        f"{percent(network.exact_match)}.",
                        ANSWERS_FOR_CASES,
                    ),
                ],
            ),
            Option(
                _STUDENTS,
                _errors(students),
                "They miss more findings than the network, and invent more. If every finding "
                "matters equally, these counts give no reason to prefer them.",
            ),
            Option(
                _EITHER,
                (fewer, more),
                f"The students catch {missed - fewer} findings that the network missed, and add "
                f"{more - false} false ones.",
                sound="A miss does more harm than a false finding, and together they miss fewest.",
                unsound=[
                    Wrong(
                        "Two readers check each other, so both kinds of error will fall.",
                        "Reporting what either finds keeps the false findings of both.",
                    ),
                    Wrong(
                        "More findings will be reported, so precision is bound to go up.",
                        "It is recall that cannot fall. Precision drops from "
                        f"{percent(network.average('precision', 'micro'), 0)} to "
                        f"{percent(either.average('precision', 'micro'), 0)}.",
                        mistakes.SENSITIVITY_FOR_PRECISION,
                    ),
                ],
            ),
        ],
        debrief="The network's thresholds were chosen on these same tracings, so expect it to do "
        "somewhat worse on yours.",
    )


def _one_finding(*readers: MultilabelMatrix) -> Call:
    network, students, either = (reader.one_vs_all("AF") for reader in readers)
    cases = network.tp + network.fn
    return Call(
        prompt="Now the service is for preventing strokes. Only AF matters, and a cardiologist "
        "will check every report of it. **If you must choose one reader, which?**",
        among=f"On the same tracings, {cases} of them with AF",
        outcomes={"AF missed": "fn", "False reports to check": "fp"},
        options=[
            Option(
                _NETWORK,
                (network.fn, network.fp),
                f"It finds {network.tp} of the {cases}, and the students find {students.tp}. "
                "Nobody checks a tracing that it passes.",
                sound=f"With only {cases} cases of AF, the students' lead could well be luck.",
                unsound=[
                    Wrong(
                        "It has the higher macro F1, so it finds more of every finding.",
                        "A mean over the labels promises nothing about any one of them.",
                    ),
                    Wrong(
                        "Its precision for AF is 100%, so no patient with AF will slip past.",
                        "Precision is about those it reports. Its recall is "
                        f"{percent(network.recall, 0)}.",
                        mistakes.SENSITIVITY_FOR_PRECISION,
                    ),
                ],
            ),
            Option(
                _STUDENTS,
                (students.fn, students.fp),
                f"They find {students.tp - network.tp} more than the network, for "
                f"{students.fp - network.fp} more tracings checked in vain.",
                sound="A false report is now cheap, and their recall for AF is higher.",
                unsound=[
                    Wrong(
                        "They find more of the AF, so their F1 for it must be the higher.",
                        f"It is {students.f1:.2f}, against {network.f1:.2f}. F1 counts a false "
                        "report as heavily as a miss, which no longer suits you.",
                    ),
                    Wrong(
                        f"Their recall is {percent(students.recall, 0)}, so nearly every report is "
                        "right.",
                        f"That would be precision, which is {percent(students.precision, 0)}.",
                        mistakes.SENSITIVITY_FOR_PRECISION,
                    ),
                ],
            ),
        ],
        debrief="The best reader on average need not be the best for the label that you care "
        f"about. Using both would find {either.tp}, and a lower threshold might help the network. "
        f"But {cases} cases are few: check on more before you settle it.",
    )


@decision("who-reads-the-tracings", lesson=19)
def _() -> Decision:
    readers = ecg_read_by("network"), ecg_read_by("students"), ecg_read_by("network", "students")
    return _every_finding(*readers), _one_finding(*readers)
