"""What each option of a decision brings about, as dots that are all on one scale."""

from collections.abc import Mapping, Sequence
from math import ceil

from ..drawing.marks import Box, Crowd, Mark, Picture, Text, paragraph
from ..drawing.panels import round_up

WIDTH = 220  # three stand side by side in a card, and one fills a phone's
_TWO_ABREAST = 520  # pixels of a page, under which decision.css stacks them
_MARGIN, _SIZE, _MOST_DOTS = 10, 12, 1000
_ROOM, _LINE = WIDTH - 2 * _MARGIN, 1.25 * _SIZE


def people_a_dot(options: Mapping[str, Sequence[float]]) -> int:
    return int(round_up(max(1, max(map(max, options.values())) / _MOST_DOTS)))


def consequences(
    options: Mapping[str, Sequence[float]],
    outcomes: Mapping[str, str],
    chosen: str,
    room: int | None = None,
) -> list[Picture]:
    """A picture for each option. Side by side, an outcome stands at one height in them all."""
    per_dot = people_a_dot(options)
    most = max(map(max, options.values())) / per_dot
    is_stacked = room is not None and room < _TWO_ABREAST
    rows = [{name: counts} for name, counts in options.items()] if is_stacked else [options]
    return [picture for row in rows for picture in _abreast(row, outcomes, chosen, per_dot, most)]


def _abreast(
    options: Mapping[str, Sequence[float]],
    outcomes: Mapping[str, str],
    chosen: str,
    per_dot: int,
    most: float,
) -> list[Picture]:
    pitch = 10 if most <= 120 else 8 if most <= 300 else 5
    per_row = _ROOM // pitch
    marks: dict[str, list[Mark]] = {name: [] for name in options}

    def write(texts: Mapping[str, str], y: float, size: float, bold: bool) -> float:
        lines = {
            name: paragraph(Text(_MARGIN, y, text, size, bold=bold, room=_ROOM), lines=3)
            for name, text in texts.items()
        }
        for name, each in lines.items():
            marks[name] += each
        return y + 1.25 * size * max(map(len, lines.values()))

    y = write({name: name for name in options}, _MARGIN + _SIZE / 2, _SIZE + 1, True) + 6
    said: dict[str, list[str]] = {name: [] for name in options}
    bottoms: dict[str, float] = {}
    for place, (words, colour) in enumerate(outcomes.items()):
        counts = {name: round(each[place]) for name, each in options.items()}
        texts = {name: f"{words}: {count:,}" for name, count in counts.items()}
        y = write(texts, y, _SIZE, False)
        for name, count in counts.items():
            said[name].append(texts[name])
            dots = ceil(count / per_dot)
            bottoms[name] = y + pitch * ceil(dots / per_row) + _LINE / 2
            if dots:
                marks[name].append(
                    Crowd(_MARGIN + pitch / 2, y - 1, dots, per_row, pitch, pitch, colour)
                )
        y = max(bottoms.values())
    return [
        Picture(
            WIDTH,
            bottoms[name],
            [_frame(bottoms[name], name == chosen), *marks[name]],
            f"{name}. {'; '.join(said[name])}.",
        )
        for name in options
    ]


def _frame(height: float, is_chosen: bool) -> Box:
    edge, weight = ("accent", 2.5) if is_chosen else ("rule", 1)
    return Box(1.5, 1.5, WIDTH - 3, height - 3, stroke=edge, weight=weight, radius=6)
