"""Questions with fresh numbers, for practice and homework."""

from ....core.showing.formatting import percent
from ...authoring import Claim, Count, Draw, Number, Question, Share, Wrong, drawn, flaw_question
from ...claims import choice_question
from . import mistakes as own
from .shared import JOBS, TOPIC, correction, labels_needed


def _rates(sensitivity: float, specificity: float) -> str:
    return (
        f"Its sensitivity is {percent(sensitivity, 0)} and its specificity is "
        f"{percent(specificity, 0)}."
    )


def _share(draw: Draw, low: int, high: int, step: int = 5) -> float:
    return draw.integer(low, high, step) / 100


@drawn("count-that-a-judge-will-give", lesson=18, topic=TOPIC)
def _(draw: Draw) -> Question:
    job, found, cleared = draw.pick(JOBS), _share(draw, 55, 90), _share(draw, 75, 95)
    positives, negatives = draw.integer(100, 400, 20), draw.integer(500, 1600, 100)
    hits, alarms = round(positives * found), round(negatives * (1 - cleared))
    return Count(
        prompt=f"{job.intro} {_rates(found, cleared)} Of {positives + negatives:,} {job.cases}, "
        f"{positives} really are {job.positive}. How many do you expect it to **flag**?",
        answer=hits + alarms,
        wrong=[
            Wrong(positives, "Only a perfect judge is sure to flag that.", own.APPARENT_AS_TRUE),
            Wrong(hits, "Those are its hits. It flags others too.", own.ONE_ERROR_ALLOWED_FOR),
            Wrong(
                positives + alarms,
                "You added the false alarms, but it also misses some.",
                own.ONE_ERROR_ALLOWED_FOR,
            ),
        ],
        hint="Its flags are its hits and its false alarms. Count each in its own row.",
        solution=f"Hits: {percent(found, 0)} of {positives} = {hits}. It also flags "
        f"{percent(1 - cleared, 0)} of the other {negatives:,}, which is {alarms}. In all, {hits} "
        f"+ {alarms} = {hits + alarms}.",
    )


@drawn("correct-a-judges-count", lesson=18, topic=TOPIC)
def _(draw: Draw) -> Question:
    job, found, alarms = draw.pick(JOBS), _share(draw, 55, 90), _share(draw, 5, 25)
    apparent = _share(draw, 15, 70, 1)
    draw.require(alarms + 0.06 < apparent < found - 0.06)
    story = (
        f"{job.intro} {_rates(found, 1 - alarms)} It flags {percent(apparent, 0)} of a large batch "
        f"of similar {job.cases}. Estimate the share that **really are {job.positive}**."
    )
    hint = "Empty reads 1 − specificity, and full reads the sensitivity. How far up is its count?"
    return correction(story, apparent, found, alarms, hint)


@drawn("which-way-is-the-count-off", lesson=18, topic=TOPIC)
def _(draw: Draw) -> Question:
    job, way = draw.pick(JOBS), draw.pick(["Too low", "About right", "Too high"])
    cases = [
        (positives, missed, alarmed)
        for positives in (100, 200, 400, 600, 800, 900)
        for missed in (5, 10, 15, 20, 30, 40)
        for alarmed in (5, 10, 15, 20, 30)
        if _way(positives * missed, (1000 - positives) * alarmed) == way
    ]
    positives, missed, alarmed = draw.pick(cases)
    misses, alarms = positives * missed // 100, (1000 - positives) * alarmed // 100

    def reply(option: str) -> Wrong:
        if option == _way(missed, alarmed):
            why = "You compared the two error rates, but they are shares of different groups."
            return Wrong(option, why, own.RATES_FOR_COUNTS)
        if option == "About right":
            why = "That needs as many false alarms as misses. Count each."
            return Wrong(option, why, own.APPARENT_AS_TRUE)
        return Wrong(option, "Misses pull the count down, and false alarms push it up. Count each.")

    return choice_question(
        f"{job.intro} {_rates(1 - missed / 100, 1 - alarmed / 100)} Of 1,000 {job.cases}, "
        f"{positives} really are {job.positive}. What do you expect of **its count**?",
        way,
        [reply(option) for option in ("Too low", "About right", "Too high")],
        "Which are there more of: misses, or false alarms?",
        f"It misses {missed}% of {positives} = {misses}. Its false alarms are {alarmed}% of "
        f"the other {1000 - positives}, which is {alarms}. So its count is {way.lower()}.",
    )


def _way(down: int, up: int) -> str:
    """Empty where the two are too near to call, without being equal."""
    if down == up:
        return "About right"
    return "Too low" if down >= 1.5 * up else "Too high" if up >= 1.5 * down else ""


@drawn("one-judge-two-sources", lesson=18, topic=TOPIC)
def _(draw: Draw) -> Question:
    job, first, second = draw.pick(JOBS), _share(draw, 70, 95), _share(draw, 30, 60, 10)
    rate = _share(draw, 20, 60, 10)
    apparent = rate * second
    return Share(
        prompt=f"{job.intro} It is checked on {job.cases} from two {job.makers}, and raises no "
        f"false alarms. Its sensitivity is {percent(first, 0)} for the first and "
        f"{percent(second, 0)} for the second. Later it flags {percent(apparent, 0)} of a new "
        "batch from the **second**. Estimate the share of that batch that really are "
        f"{job.positive}.",
        answer=rate,
        wrong=[
            Wrong(
                apparent / first,
                "That uses the sensitivity for the first. It finds fewer in the second.",
                own.RATES_CARRIED_OVER,
            ),
            Wrong(apparent, "That leaves out all that it missed.", own.APPARENT_AS_TRUE),
        ],
        rarer=[
            Wrong(
                2 * apparent / (first + second),
                "That uses the average of the two. This batch is all from the second.",
                own.RATES_CARRIED_OVER,
            )
        ],
        hint="With no false alarms the empty reading is 0. Which sensitivity applies here?",
        solution=f"Use the check on cases like these: {percent(apparent, 0)} / "
        f"{percent(second, 0)} = {percent(rate, 0)}.",
    )


_USABLE = "Correct it, and give an interval"
_CHANCE = "Get a better judge: this one tells you nothing"
_ELSEWHERE = "Check the judge again, on the new cases"


@drawn("can-this-count-be-corrected", lesson=18, topic=TOPIC)
def _(draw: Draw) -> Question:
    job, answer = draw.pick(JOBS), draw.pick([_USABLE, _CHANCE, _ELSEWHERE])
    found = _share(draw, 55, 90)
    cleared = 1 - found if answer == _CHANCE else _share(draw, 80, 95)
    source = "the other" if answer == _ELSEWHERE else "the same one"
    total = f"{percent(found, 0)} + {percent(cleared, 0)} = {round(100 * (found + cleared))}%"
    use, solution = {
        _USABLE: (
            Wrong(_USABLE, ""),
            f"{total}, well above chance, and the check was on cases like these.",
        ),
        _CHANCE: (
            Wrong(_USABLE, "Work out its empty reading and its full one.", own.CHANCE_JUDGE),
            f"{total}. It flags the same share whatever the true rate is.",
        ),
        _ELSEWHERE: (
            Wrong(_USABLE, "Its two rates were measured elsewhere.", own.RATES_CARRIED_OVER),
            f"{total}, well above chance. But those rates may not hold for other writing.",
        ),
    }[answer]
    return choice_question(
        f"{job.intro} Two {job.makers} write in very different styles. The judge is checked on "
        f"{draw.integer(600, 1200, 200):,} random {job.cases} from one of them. "
        f"{_rates(found, cleared)} You now have its count for more {job.cases} from "
        f"**{source}**. What is the best next step?",
        answer,
        [
            use,
            Wrong(_ELSEWHERE, "It has had a large check on cases from this very source."),
            Wrong(_CHANCE, "Its two rates add up to well over 100%, so it knows something."),
            Wrong("Report its count as it is", "Its errors are in that.", own.APPARENT_AS_TRUE),
        ],
        "Do its two rates add up to more than 100%? Were they measured on cases like these?",
        solution,
    )


@drawn("flaw-in-a-judges-report", lesson=18, topic=TOPIC)
def _(draw: Draw) -> Question:
    job, found, cleared = draw.pick(JOBS), _share(draw, 60, 85), _share(draw, 85, 95)
    checked, judged = draw.integer(60, 160, 20), draw.integer(20_000, 90_000, 10_000)
    story = (
        f"{job.intro} People check it on {checked} {job.cases}. {_rates(found, cleared)} It then "
        f"judges {judged:,} more from the same source, and a report corrects its count."
    )
    claims = [
        Claim(
            f"The interval must allow for luck in the {checked} as well as in the {judged:,}.",
            f"The interval need allow only for luck in the {judged:,}, once they are corrected.",
            "The judge's two rates are estimates too, and the correction rests on them.",
            own.CHECK_AS_EXACT,
        ),
        Claim(
            "To halve the interval's width, we would need people to label more cases.",
            "To halve the interval's width, we could judge four times as many cases.",
            "Nearly all of the doubt comes from the small check, which more judging leaves alone.",
            own.CHECK_AS_EXACT,
        ),
        Claim(
            f"For other {job.makers}, these two rates might give the wrong correction.",
            f"For other {job.makers}, these two rates will serve, as the judge is the same.",
            "A judge's two rates can change with what it is judging.",
            own.RATES_CARRIED_OVER,
        ),
        Claim(
            "Had its two rates added up to 100%, no number of cases could have saved it.",
            "Had its two rates added up to 100%, the correction would still have mended it.",
            "Such a judge flags the same share whatever the true rate is.",
            own.CHANCE_JUDGE,
        ),
        Claim(
            "Even on so many cases, the share that it flags may be far from the true rate.",
            "On so many cases, the share that it flags must be close to the true rate.",
            "More cases shrink luck, but the judge goes on making the same errors.",
            own.APPARENT_AS_TRUE,
        ),
    ]
    return flaw_question(draw, story, claims, "What did the check measure, on what, and how well?")


@drawn("cases-for-people-to-label", lesson=18, topic=TOPIC)
def _(draw: Draw) -> Question:
    metric, share = draw.pick(["sensitivity", "specificity"]), draw.pick([0.05, 0.1, 0.2, 0.25])
    rate = share if metric == "sensitivity" else 1 - share
    return labels_needed(draw.pick(JOBS), rate, draw.integer(60, 240, 20), metric)


_CLUSTERS = (
    ("replies", "conversations"),
    ("clinic notes", "patients"),
    ("comments", "writers"),
    ("summaries", "articles"),
)


@drawn("cases-that-clusters-are-worth", lesson=18, topic=TOPIC)
def _(draw: Draw) -> Question:
    (cases, groups), effect = draw.pick(_CLUSTERS), draw.pick([2, 3, 4, 5])
    clusters, size = draw.integer(30, 120, 30), draw.pick([10, 20])
    n = clusters * size
    return Count(
        prompt=f"A judge's accuracy is measured on {n:,} {cases}: {size} for each of {clusters} "
        f"{groups}. The design effect is {effect}. What is the **effective sample size**?",
        answer=n // effect,
        wrong=[
            Wrong(n, "That is their worth only if they share no luck.", own.CLUSTERS_IGNORED),
            Wrong(
                clusters,
                "That is their worth only if the cases in a cluster are as alike as copies.",
                own.CLUSTER_AS_ONE,
            ),
            Wrong(n * effect, "Cases that share their luck are worth less, not more."),
        ],
        hint="The design effect is how many of these cases it takes to equal one separate case.",
        solution=f"They are worth {n:,} / {effect} = {n // effect:,} separate cases.",
    )


@drawn("margin-with-clusters", lesson=18, topic=TOPIC)
def _(draw: Draw) -> Question:
    (cases, groups), root = draw.pick(_CLUSTERS), draw.pick([2, 3])
    n, accuracy = draw.integer(1800, 5400, 900), _share(draw, 70, 90)
    margin = round(196 * (accuracy * (1 - accuracy) / n) ** 0.5, 1)
    draw.require(min(abs(margin * root - step) for step in (root, root**2)) > 0.3)
    return Number(
        prompt=f"A judge agrees with people on {percent(accuracy, 0)} of {n:,} {cases}. Taken as "
        f"separate cases, they give a margin of error of {margin} points. But they come from only "
        f"{n // 30} {groups}, and are worth {n // root**2:,} separate cases. What should the "
        "**margin** be, in points?",
        answer=margin * root,
        wrong=[
            Wrong(margin, "That treats each one as fresh evidence.", own.CLUSTERS_IGNORED),
            Wrong(margin * root**2, "The number of cases sits under a square root."),
            Wrong(margin / root, "Fewer cases make a margin wider."),
        ],
        hint="How many times fewer cases is that? A margin grows with the square root.",
        solution=f"The design effect is {n:,} / {n // root**2:,} = {root**2}. So the margin is "
        f"{margin} × √{root**2} = {margin * root:.1f} points.",
    )
