"""How a number is written, wherever it is shown."""

import math


def percent(share: float, places: int = 1) -> str:
    """0.8953 as "89.5%". Only all is written 100%, and only none 0%."""
    if math.isnan(share):
        return "undefined"
    if not 0 <= share <= 1:
        return f"{decimal(100 * share, places)}%"
    step = 10.0**-places
    shown = math.floor(100 * share / step + 0.5 + 1e-9) * step  # halves go up, as at school
    if shown > 100 - step / 2 and share < 1:
        return f">{100 - step:.{places}f}%"
    if shown == 0 and share > 0:
        return f"<{step:.{places}f}%"
    return f"{shown:.{0 if share in (0, 1) else places}f}%"


def decimal(number: float, places: int = 3) -> str:
    """A number that is not a share: "0.887", "−0.032", "14.4", "1,250", "∞"."""
    if math.isnan(number):
        return "undefined"
    size = abs(number)
    if math.isinf(size):
        digits = "∞"
    elif size >= 1e9:
        digits = f"{size:.2e}"
    else:
        digits = f"{size:,.{0 if size >= 1000 else min(1, places) if size >= 10 else places}f}"
    return "−" + digits if number < 0 and digits.strip("0.") else digits


def points_text(points: float) -> str:
    return f"{points:g} point{'s' * (points != 1)}"
