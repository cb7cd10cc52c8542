"""The decision of lesson 16."""

from ....core.showing.formatting import decimal, percent
from ....data import examples
from ...authoring import Wrong
from ...decisions import Call, Decision, Option, decision
from .mistakes import AUC_AS_CALIBRATION, FORECAST_AS_FACT, WRONG_WEIGHT


@decision("call-off-the-concert", lesson=16)
def _() -> Decision:
    rain = examples.tampere_rain

    def counts(forecast: float) -> tuple[int, int]:
        flagged = rain.at(forecast)
        return flagged.tp, flagged.fp

    def net_hits(forecast: float, threshold: int) -> str:
        """The owner's threshold, in per cent, sets the price, whichever forecast she acts on."""
        hits, alarms = counts(forecast)
        net = hits - alarms * threshold / (100 - threshold)
        return f"{hits} − {alarms} × {threshold}/{100 - threshold} = {decimal(net, 1)} net hits"

    among = f"Of {rain.n} days, {rain.actual.sum()} of them wet"
    wet_at_seventy = rain.actual[rain.scores == 0.7].mean()
    first = Call(
        prompt="Calling off pays only if the real chance of a wet day is 70% or more. **At what "
        "forecast will you call off a concert?**",
        among=f"Three dry call-offs cancel seven wet ones. {among}",
        outcomes={"Called off, and wet": "tp", "Called off, but dry": "fp"},
        options=[
            Option(
                "At 70% or more",
                counts(0.7),
                f"That is {net_hits(0.7, 70)}: worse than never calling off. You took the forecast "
                f"at its word, but its 70% days were wet {percent(wet_at_seventy, 0)} of the time. "
                "Poor calibration can make a good ranking harmful.",
            ),
            Option(
                "At 90% or more",
                counts(0.9),
                f"That is {net_hits(0.9, 70)}. Never calling off gives 0.",
                sound="The forecasts run high, so it takes about 90% to mean 70%.",
                unsound=[
                    Wrong(
                        "When the forecast says 90%, nine days in ten turn out to be wet.",
                        f"Only {percent(rain.actual[rain.scores == 0.9].mean(), 0)} of them did.",
                        FORECAST_AS_FACT,
                    ),
                    Wrong(
                        "The AUC is high, so the highest forecasts can be taken at their word.",
                        "The AUC sees only the order of the days, and not the numbers.",
                        AUC_AS_CALIBRATION,
                    ),
                ],
            ),
            Option(
                "Never",
                (0, 0),
                f"That is 0 net hits. Calling off at 70% gives {net_hits(0.7, 70)}, so yours is "
                "the top line of the decision curve. But that curve takes the forecast at its "
                f"word. Waiting for 90% gives {net_hits(0.9, 70)}.",
                sound="As issued it does harm, and no repair has been tried on new days.",
                unsound=[
                    Wrong(
                        "It is badly calibrated, so it cannot tell wet days from dry ones.",
                        f"It ranks the days well, with an AUC of {rain.auc:.2f}. Calibration and "
                        "discrimination are separate.",
                    ),
                    Wrong(
                        "Calling off at 70% would bring more false alarms than hits.",
                        "It brings fewer. It does harm because each costs you more than two hits.",
                        WRONG_WEIGHT,
                    ),
                ],
            ),
        ],
        debrief="Your threshold is a real chance, which need not be the number in the forecast. "
        "The rule of 90% was chosen on these same days, so expect less of it next year.",
    )
    again = Call(
        prompt="A hall is now free, and you can move indoors instead. That pays if the real "
        "chance is 40% or more. **At what forecast will you move?**",
        among=f"Three dry moves cancel two wet ones. {among}",
        outcomes={"Moved, and wet": "tp", "Moved, but dry": "fp"},
        options=[
            Option(
                "At 40% or more",
                counts(0.4),
                f"That is {net_hits(0.4, 40)}. Waiting for 70% gives {net_hits(0.7, 40)}.",
                sound="Even unrepaired, it beats always moving and never moving.",
                unsound=[
                    Wrong(
                        "A forecast of 40% means that my chance of a wet day is 40%.",
                        f"Only {percent(rain.actual[rain.scores == 0.4].mean(), 0)} of those days "
                        "were wet.",
                        FORECAST_AS_FACT,
                    ),
                    Wrong(
                        "It catches the most wet days, so its net benefit must be the highest.",
                        "It also has the most false alarms, and every three cancel two hits.",
                        WRONG_WEIGHT,
                    ),
                ],
            ),
            Option(
                "At 70% or more",
                counts(0.7),
                f"That is {net_hits(0.7, 40)}, the most of the three.",
                sound="Once recalibrated, that is about where the chance passes 40%.",
                unsound=[
                    Wrong(
                        "On each of those days, rain is more likely than not.",
                        f"Of the days forecast at 70%, {percent(wet_at_seventy, 0)} were wet. But "
                        "you need only 40%, and not a half.",
                        FORECAST_AS_FACT,
                    ),
                    Wrong(
                        "It has more hits than false alarms, which is what any rule needs.",
                        "That is the test for a threshold of 50%. At 40%, two hits pay for three "
                        "false alarms.",
                        WRONG_WEIGHT,
                    ),
                ],
            ),
            Option(
                "At 90% or more",
                counts(0.9),
                f"That is {net_hits(0.9, 40)}, the least of the three. You stay outside on days "
                "that are wet often enough to pay for the hall.",
            ),
        ],
        debrief="The rule that did harm a moment ago is now the best of the three. A forecast is "
        "worth something only to a particular person, with particular costs.",
    )
    return first, again
