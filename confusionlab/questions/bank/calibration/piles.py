"""Drawn questions on many forecasts at once."""

from ....core.showing.formatting import decimal, percent
from ...authoring import SITUATIONS, Count, Draw, Number, Question, Table, Wrong, drawn
from ...claims import Claim, choice_question, figure, flaw_question
from .mistakes import (
    AUC_AS_CALIBRATION,
    FORECAST_AS_FACT,
    FORECAST_AS_VERDICT,
    NOT_SQUARED,
    OUTCOME_BACKWARDS,
    SUM_FOR_MEAN,
    WRONG_WEIGHT,
)

_FORECASTS = (  # the story, the unit, and what happens to the positives
    ("A weather service gives the chance of rain.", "days", "were wet"),
    ("A bank's model gives the chance that a loan goes bad.", "loans", "went bad"),
    ("An airline's model gives the chance of a delay.", "flights", "were late"),
    ("A clinic's model gives the chance that a patient misses a visit.", "visits", "were missed"),
    ("A shop's model gives the chance that an order comes back.", "orders", "came back"),
)
_PROMISE = "A forecast is a promise about many cases: that share of them will be positive."


@drawn("too-high-or-too-low", lesson=16, topic="calibration")
def _(draw: Draw) -> Question:
    (story, unit, happened), way = draw.pick(_FORECASTS), draw.integer(0, 2)
    said, n = draw.integer(30, 70, 10), draw.integer(400, 900, 100)
    count = n * (said + (-1, 1, 0)[way] * draw.integer(14, 22)) // 100 + draw.integer(-3, 3)
    share = f"Work out what share of those {unit} {happened}, and set it beside {said}%."
    options = [
        Wrong("Too high", share),
        Wrong("Too low", share),
        Wrong("About right", f"That takes the forecast at its word. {share}", FORECAST_AS_FACT),
    ]
    return choice_question(
        f"{story} It said {said}% for {n} {unit}, and {count} of those {happened}.\n\nHow good is "
        f"its **forecast of {said}%**?",
        options[way].value,
        options,
        _PROMISE,
        f"It promised {said}%, and the share was {count} / {n} = {percent(count / n, 0)}.",
    )


@drawn("cases-that-forecasts-promise", lesson=16, topic="calibration")
def _(draw: Draw) -> Question:
    story, unit, happened = draw.pick(_FORECASTS)
    said = [draw.pick((10, 20)), draw.pick((30, 40)), draw.pick((60, 70, 80, 90))]
    sizes = [draw.integer(100, 400, 50), draw.integer(50, 200, 10), draw.integer(20, 80, 10)]
    parts = [size * p // 100 for size, p in zip(sizes, said, strict=True)]
    working = ", ".join(
        f"{p}% of {size} is {part}" for p, size, part in zip(said, sizes, parts, strict=True)
    )
    return Count(
        prompt=[
            story,
            Table(
                row_axis="Forecast",
                rows=[f"{p}%" for p in said],
                column_axis="Number of",
                columns=[unit],
                cells=[[size] for size in sizes],
            ),
            f"Suppose that these forecasts were **calibrated**. About how many of all these {unit} "
            f"{happened}?",
        ],
        answer=sum(parts),
        wrong=[
            Wrong(
                sizes[2],
                "You took a forecast above 50% for a yes, and one below for a no. Every pile has "
                "some positives.",
                FORECAST_AS_VERDICT,
            ),
            Wrong(
                round(sum(said) / 300 * sum(sizes)),
                "You used the plain mean of the three forecasts, but the piles differ in size.",
            ),
        ],
        hint=_PROMISE,
        solution=f"Each pile keeps its promise: {working}. In all, {' + '.join(map(str, parts))} "
        f"= {sum(parts)}.",
    )


@drawn("flaw-in-a-forecast", lesson=16, topic="calibration")
def _(draw: Draw) -> Question:
    story, unit, happened = draw.pick(_FORECASTS)
    said, n, auc = draw.integer(60, 80, 10), draw.integer(200, 600, 100), draw.integer(85, 92) / 100
    real = said - draw.integer(25, 35)
    side = "On a calibration plot, the dot for {}% lies {} the diagonal."
    claims = [
        Claim(
            f"Despite the AUC, its {said}% cannot be taken at its word.",
            f"With that AUC, its {said}% can be taken at its word.",
            "AUC sees only the order of the forecasts, and not their size.",
            AUC_AS_CALIBRATION,
        ),
        figure(
            f"On a calibration plot, the dot for {said}% is at a height of {{}}.",
            real / 100,
            said / 100,
            f"The height is what happened: {n * real // 100} / {n} = {real}%.",
            FORECAST_AS_FACT,
        ),
        Claim(
            side.format(said, "below"),
            side.format(said, "above"),
            "The forecast goes across and what happened goes up, so a forecast that is too high "
            "lies below.",
        ),
        Claim(
            "Halving every forecast would leave the AUC as it is.",
            "Halving every forecast would change the AUC.",
            "The order of the forecasts would be the same.",
            AUC_AS_CALIBRATION,
        ),
        Claim(
            f"One case alone could not show that a forecast of {said}% was wrong.",
            f"A forecast of {said}% is wrong whenever the case turns out negative.",
            _PROMISE,
            FORECAST_AS_VERDICT,
        ),
    ]
    story = (
        f"{story} Its AUC is {auc:.2f}. Of the {n} {unit} for which it said {said}%, "
        f"{n * real // 100} {happened}."
    )
    return flaw_question(
        draw,
        story,
        claims,
        "Keep two things apart: putting cases in the right order, and giving the right numbers.",
    )


@drawn("brier-of-a-pile", lesson=16, topic="calibration")
def _(draw: Draw) -> Question:
    story, unit, happened = draw.pick(_FORECASTS)
    said, n = draw.pick((10, 20, 30, 40, 60, 70, 80, 90)) / 100, draw.pick((10, 20, 25, 50))
    count = round(n * min(0.9, max(0.1, said + draw.uniform(-0.3, 0.3))))
    rest, miss = n - count, 1 - said
    total = count * miss**2 + rest * said**2
    return Number(
        prompt=f"{story} It said {percent(said, 0)} for each of {n} {unit}, and {count} of those "
        f"{happened}.\n\nWhat is the **Brier score** of these forecasts?",
        answer=total / n,
        wrong=[
            Wrong((count * miss + rest * said) / n, "You did not square the errors.", NOT_SQUARED),
            Wrong(total, f"That is the sum. Divide by the number of {unit}.", SUM_FOR_MEAN),
            Wrong(
                (count * said**2 + rest * miss**2) / n,
                f"You scored against the other outcome. Those that {happened} count as 1.",
                OUTCOME_BACKWARDS,
            ),
            Wrong(
                (said - count / n) ** 2,
                "You squared the gap between the forecast and the share. Score each case against "
                "its own 0 or 1.",
            ),
        ],
        hint="There are only two sizes of error: one for the positives and one for the "
        "negatives. Square each, and count how often it is made.",
        solution=f"The error is {miss:g} for {count} of them, and {said:g} for the other {rest}. "
        f"The mean square is ({count} × {miss**2:g} + {rest} × {said**2:g}) / {n} = "
        f"{decimal(total / n)}.",
    )


def _policy_case(draw: Draw) -> tuple[int, int, int, int]:
    """A threshold in percent, the positives in 1,000 cases, and the model's TP and FP."""
    t, positives = draw.pick((10, 20, 25, 40, 60)), draw.integer(100, 400, 50)
    tp, fp = positives * draw.uniform(0.55, 0.9), (1000 - positives) * draw.uniform(0.1, 0.35)
    return t, positives, round(tp), round(fp)


def _nets(t: int, positives: int, tp: int, fp: int) -> list[float]:
    weight = t / (100 - t)
    return [tp - fp * weight, positives - (1000 - positives) * weight, 0]


def _leads(nets: list[float], best: int) -> bool:
    return all(nets[best] > net + 10 for k, net in enumerate(nets) if k != best)


@drawn("best-of-three-policies", lesson=16, topic="calibration")
def _(draw: Draw) -> Question:
    situation, best = draw.pick(SITUATIONS), draw.integer(0, 2)
    t, positives, tp, fp = draw.until(
        _policy_case, lambda case: _leads(_nets(*case), best), "policies"
    )
    negatives, nets = 1000 - positives, _nets(t, positives, tp, fp)
    unweighed = _nets(50, positives, tp, fp)
    options = [
        Wrong(
            text,
            "That wins if a false alarm cancels a whole hit. Weigh it by the threshold's odds.",
            WRONG_WEIGHT,
        )
        if net == max(unweighed)
        else Wrong(text, "Count the net hits of all three policies.")
        for text, net in zip(
            ("Follow the forecasts", "Flag every case", "Flag none"), unweighed, strict=True
        )
    ]
    own, everyone = (decimal(net, 1) for net in nets[:2])
    return choice_question(
        f"Of 1,000 {situation.unit}, {positives} {situation.are[0]}: the positives. A model "
        f"forecasts the chance of that, and your threshold probability is {t}%. At that threshold "
        f"it flags {tp} of the positives and {fp} of the others.\n\nWhich policy has the "
        "**highest net benefit**?",
        options[best].value,
        options,
        "Net hits are TP − FP × t / (1 − t). Flagging every case makes every negative a false "
        "alarm.",
        f"A false alarm weighs {t}/{100 - t}. Following the forecasts nets {tp} − {fp} × "
        f"{t}/{100 - t} = {own} hits. Flagging every case nets {positives} − {negatives} × "
        f"{t}/{100 - t} = {everyone}. Flagging none nets 0.",
    )


@drawn("price-in-a-threshold", lesson=16, topic="calibration")
def _(draw: Draw) -> Question:
    story, _, _ = draw.pick(_FORECASTS)
    t, hits = draw.pick((4, 5, 10, 20, 25, 40)), draw.integer(6, 30, 2)
    alarms = hits * (100 - t) // t
    return Count(
        prompt=f"{story} You act on any forecast that reaches your threshold probability, which "
        f"is {t}%.\n\nIn the net benefit, **how many false alarms** would cancel {hits} hits?",
        answer=alarms,
        wrong=[
            Wrong(
                hits * 100 // t,
                f"You weighed a false alarm by the threshold itself. Use its odds, {t} to "
                f"{100 - t}.",
                WRONG_WEIGHT,
            ),
            Wrong(
                hits, "A false alarm cancels a whole hit only at a threshold of 50%.", WRONG_WEIGHT
            ),
        ],
        hint="At the threshold you break even. Of 100 such cases, how many are hits, and how "
        "many false alarms?",
        solution=f"At {t}% you break even, so of 100 such cases the 100 − {t} = {100 - t} false "
        f"alarms cancel the {t} hits. To cancel {hits} takes {hits} × {100 - t} / {t} = {alarms}.",
    )
