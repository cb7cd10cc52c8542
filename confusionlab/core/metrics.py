"""Every metric of a confusion matrix, each defined once.

Values, formulas on screen, highlights, the reference and marking all read these definitions.
"""

import math
import re
from dataclasses import dataclass, replace
from numbers import Real

from .formula import FN, FP, TN, TP, Counts, Ratio, constant, sqrt
from .names import BEYOND, bare, look_up, slips
from .showing.formatting import decimal, percent

NO_TRUE_NEGATIVES = "nobody counted the true negatives"


@dataclass(frozen=True, kw_only=True)
class Metric:
    key: str  # the attribute of a ConfusionMatrix
    name: str  # as it reads inside a sentence
    formula: Ratio
    question: str
    undefined: str  # finishes "undefined, because ..."
    use: str
    machine_learning: str = ""  # its names in each field; empty where the field has none
    medicine: str = ""
    testing: str = ""
    forecasting: str = ""
    aliases: tuple[str, ...] = ()  # other keys that mean the same
    is_proportion: bool = True  # a count out of a count, so shown as a percentage
    low: float = 0
    high: float = 1

    @property
    def title(self) -> str:
        return self.name[0].upper() + self.name[1:]

    @property
    def range(self) -> str:
        if self.is_proportion:
            return "0% to 100%"
        return f"{self.low:g} to {self.high:g}".replace("-", "−").replace("inf", "∞")

    @property
    def cells(self) -> frozenset[str]:
        """The cells that its formula uses."""
        return self.formula.above.cells | self.formula.below.cells

    def lacks_true_negatives(self, counts: Counts) -> bool:
        return counts["tn"] is None and "tn" in self.cells

    def why_undefined(self, counts: Counts) -> str:
        """Finishes "undefined, because ...", for counts on which it is."""
        return NO_TRUE_NEGATIVES if self.lacks_true_negatives(counts) else self.undefined

    def value(self, counts: Counts) -> float:
        return float(self.formula.value(counts))

    def format(self, value: float) -> str:
        return percent(value) if self.is_proportion else decimal(value)


_EVERYONE = TP + FN + FP + TN
_SENSITIVITY, _MISS_RATE = TP / (TP + FN), FN / (TP + FN)
_SPECIFICITY, _ALARM_RATE = TN / (TN + FP), FP / (TN + FP)

_NO_CASES = "the table is empty"
_NO_POSITIVES = "no case is actually positive"
_NO_NEGATIVES = "no case is actually negative"
_NONE_FLAGGED = "no case is predicted positive"

_DEFINITIONS = (
    Metric(
        key="accuracy",
        name="accuracy",
        formula=(TP + TN) / _EVERYONE,
        question="Of all cases, what share are predicted rightly?",
        undefined=_NO_CASES,
        use="Both errors cost about the same. Compare it with always guessing the majority.",
        machine_learning="accuracy",
        medicine="overall accuracy",
        forecasting="proportion correct",
    ),
    Metric(
        key="error_rate",
        name="error rate",
        formula=(FP + FN) / _EVERYONE,
        question="Of all cases, what share are predicted wrongly?",
        undefined=_NO_CASES,
        use="As for accuracy. When that rises from 98% to 99%, this halves.",
        machine_learning="error rate, misclassification rate",
        medicine="misclassification rate",
    ),
    Metric(
        key="prevalence",
        name="prevalence",
        formula=(TP + FN) / _EVERYONE,
        question="Of all cases, what share are actually positive?",
        undefined=_NO_CASES,
        use="Always: it describes the cases, and accuracy, precision and F1 move with it.",
        machine_learning="base rate",
        medicine="prevalence, pre-test probability",
        testing="share of tested effects that are real",
        aliases=("base_rate", "share_of_real_effects"),
    ),
    Metric(
        key="sensitivity",
        name="sensitivity",
        formula=_SENSITIVITY,
        question="Of the actual positives, what share are found?",
        undefined=_NO_POSITIVES,
        use="A miss is costly. Never quote it alone: flagging everyone gets 100%.",
        machine_learning="recall, true positive rate",
        medicine="sensitivity",
        testing="power, 1 − β",
        forecasting="hit rate, probability of detection",
        aliases=("recall", "true_positive_rate", "tpr", "power"),
    ),
    Metric(
        key="specificity",
        name="specificity",
        formula=_SPECIFICITY,
        question="Of the actual negatives, what share are cleared?",
        undefined=_NO_NEGATIVES,
        use="A false alarm is costly. Pair it with sensitivity: flagging no one gets 100%.",
        machine_learning="true negative rate",
        medicine="specificity",
        testing="1 − α",
        aliases=("true_negative_rate", "tnr"),
    ),
    Metric(
        key="false_positive_rate",
        name="false positive rate",
        formula=_ALARM_RATE,
        question="Of the actual negatives, what share are flagged by mistake?",
        undefined=_NO_NEGATIVES,
        use="You want to know how often a negative case sets off an alarm.",
        machine_learning="false positive rate, fall-out",
        medicine="1 − specificity",
        testing="Type I error rate, α",
        forecasting="false alarm rate, probability of false detection",
        aliases=("fpr", "type_i_error_rate"),
    ),
    Metric(
        key="false_negative_rate",
        name="false negative rate",
        formula=_MISS_RATE,
        question="Of the actual positives, what share are missed?",
        undefined=_NO_POSITIVES,
        use="You want to know how often a positive case slips through.",
        machine_learning="false negative rate, miss rate",
        medicine="1 − sensitivity",
        testing="Type II error rate, β",
        aliases=("fnr", "miss_rate", "type_ii_error_rate"),
    ),
    Metric(
        key="precision",
        name="precision",
        formula=TP / (TP + FP),
        question="Of the predicted positives, what share are actually positive?",
        undefined=_NONE_FLAGGED,
        use="Someone acts on each alarm. It holds only at the prevalence of the study.",
        machine_learning="precision",
        medicine="positive predictive value (PPV)",
        testing="share of discoveries that are real",
        forecasting="success ratio",
        aliases=("ppv", "positive_predictive_value"),
    ),
    Metric(
        key="npv",
        name="NPV",
        formula=TN / (TN + FN),
        question="Of the predicted negatives, what share are actually negative?",
        undefined="no case is predicted negative",
        use="Someone relies on an all-clear. It holds only at the prevalence of the study.",
        machine_learning="precision of the negative class",
        medicine="negative predictive value (NPV)",
        aliases=("negative_predictive_value",),
    ),
    Metric(
        key="false_discovery_rate",
        name="false discovery rate",
        formula=FP / (TP + FP),
        question="Of the predicted positives, what share are false alarms?",
        undefined=_NONE_FLAGGED,
        use="You want the share of alarms that are wasted. It is not the Type I error rate.",
        machine_learning="1 − precision",
        medicine="1 − PPV",
        testing="false discovery rate",
        forecasting="false alarm ratio",
        aliases=("fdr",),
    ),
    Metric(
        key="f1",
        name="F1",
        formula=2 * TP / (2 * TP + FP + FN),
        question="How high are precision and recall together?",
        undefined="there are no cases but true negatives",
        use="You need one number, and true negatives are too many or too dull to count.",
        machine_learning="F1 score, F-measure",
        medicine="Dice coefficient",
        aliases=("f1_score", "f_score"),
        is_proportion=False,
    ),
    Metric(
        key="balanced_accuracy",
        name="balanced accuracy",
        formula=(_SENSITIVITY.called("sensitivity") + _SPECIFICITY.called("specificity"))
        / constant(2),
        question="What would accuracy be if both classes were equally common?",
        undefined="one of the two classes has no actual cases",
        use="Both classes matter equally, however rare one is. Guessing averages 0.5. "
        "With more classes, average their recalls.",
        machine_learning="balanced accuracy, macro recall",
        medicine="(Youden's J + 1) / 2",
        is_proportion=False,
    ),
    Metric(
        key="mcc",
        name="MCC",
        formula=(TP * TN - FP * FN) / sqrt((TP + FP) * (TP + FN) * (TN + FP) * (TN + FN)),
        question="How strongly do the predictions correlate with the truth?",
        undefined="a whole row or column is empty",
        use="You need one number that uses all four cells and treats both classes alike.",
        machine_learning="Matthews correlation coefficient",
        testing="phi coefficient, φ",
        aliases=("phi", "matthews_correlation"),
        is_proportion=False,
        low=-1,
    ),
    Metric(
        key="kappa",
        name="kappa",
        formula=2 * (TP * TN - FP * FN) / ((TP + FP) * (FP + TN) + (TP + FN) * (FN + TN)),
        question="How much of the gap from chance to perfect is closed?",
        undefined="chance alone would get every case right, or there are no cases",
        use="You compare two raters, and neither is the truth.",
        machine_learning="Cohen's kappa",
        medicine="Cohen's kappa",
        forecasting="Heidke skill score",
        is_proportion=False,
        low=-1,
    ),
    Metric(
        key="lr_positive",
        name="LR+",
        formula=_SENSITIVITY.called("sensitivity") / _ALARM_RATE.called("false positive rate"),
        question="By what factor does a positive prediction multiply the odds of being positive?",
        undefined="a class has no actual cases, or no case is predicted positive",
        use="You carry a positive result to another prevalence, if the two rates hold there.",
        medicine="positive likelihood ratio",
        testing="power / α",
        is_proportion=False,
        high=math.inf,
    ),
    Metric(
        key="lr_negative",
        name="LR−",
        formula=_MISS_RATE.called("false negative rate") / _SPECIFICITY.called("specificity"),
        question="By what factor does a negative prediction multiply the odds of being positive?",
        undefined="a class has no actual cases, or no case is predicted negative",
        use="You carry a negative result to another prevalence, if the two rates hold there.",
        medicine="negative likelihood ratio",
        testing="β / (1 − α)",
        is_proportion=False,
        high=math.inf,
    ),
    Metric(
        key="odds_ratio",
        name="odds ratio",
        formula=TP * TN / (FP * FN),
        question="How do the odds of being flagged compare, actual positives over negatives?",
        undefined="a whole row or column is empty",
        use="You want the strength of the link in one number; it hides which error is made.",
        medicine="diagnostic odds ratio",
        testing="sample odds ratio",
        is_proportion=False,
        high=math.inf,
    ),
)

METRICS = {metric.key: metric for metric in _DEFINITIONS}


def f_beta(beta: float) -> Metric:
    """The F-score in which a miss weighs beta² times as much as a false alarm."""
    if isinstance(beta, bool) or not isinstance(beta, Real):
        raise TypeError(f"beta must be a number, such as 2 or 0.5, not {beta!r}.")
    if not 0 < float(beta) < 1e100:
        raise ValueError(f"beta must be above 0 and below 1e100, such as 2 or 0.5, not {beta!r}.")
    weight = float(beta) ** 2
    return Metric(
        key=f"f_beta({float(beta):g})",
        name=f"F{float(beta):g}",
        formula=(1 + weight) * TP / ((1 + weight) * TP + FP + weight * FN),
        question="How high are precision and recall together, if one matters more?",
        undefined=METRICS["f1"].undefined,
        use="As for F1, when recall matters more (beta above 1) or less (below 1) than precision.",
        machine_learning="F-beta score",
        is_proportion=False,
    )


def names_by_field(metric: Metric) -> dict[str, str]:
    fields = {
        "Machine learning": metric.machine_learning,
        "Medicine": metric.medicine,
        "Significance testing": metric.testing,
        "Forecasting": metric.forecasting,
    }
    return {field: names for field, names in fields.items() if names}


def other_names(metric: Metric) -> list[str]:
    names = [name for field in names_by_field(metric).values() for name in field.split(", ")]
    return [name for name in dict.fromkeys(names) if name != metric.name]


_F_BETA = replace(f_beta(2), name="F-beta, for beta = 2", aliases=("F-beta",))
_AFTER_F1 = list(METRICS).index("f1") + 1
LISTED = (*_DEFINITIONS[:_AFTER_F1], _F_BETA, *_DEFINITIONS[_AFTER_F1:])
_NAMES = [
    (name, metric)
    for metric in LISTED
    for name in (metric.key, *metric.aliases, *other_names(metric), metric.name)
]
BY_NAME = {bare(name): metric for name, metric in _NAMES}
_SPELLING = {bare(name): name for name, _ in _NAMES}


def find_metric(name: str, *, to_show: bool = False) -> Metric:
    """The metric that goes by this name in any field: "recall", "Precision (PPV)", "F0.5".

    Plain "F-beta" is F2 only `to_show`, where its title says so.
    """
    if not isinstance(name, str):
        raise TypeError(f'Name the metric in quotes, such as "precision", not {name!r}.')
    metric = look_up(name, BY_NAME)
    if metric is _F_BETA and not to_show:
        raise ValueError('F-beta needs its beta: put it in the name, such as "F2" or "F0.5".')
    if metric:
        return metric
    if match := re.fullmatch(r"f(\d*\.?\d+)(score|measure)?", bare(name)):
        return f_beta(float(match[1]))
    if beyond := look_up(name, BEYOND):
        raise ValueError(
            f"{name!r} is not among the metrics of a 2×2 confusion matrix. "
            f"It comes from {beyond.code}: see lesson {beyond.lesson}."
        )
    close = slips(name, BY_NAME)
    is_clear = len({BY_NAME[key].key for key in close}) == 1
    advice = f"Did you mean {_SPELLING[close[0]]!r}? " if is_clear else ""
    raise ValueError(f"There is no metric called {name!r}. {advice}cl.reference() lists them all.")
