import pytest

from confusionlab.core.showing.formatting import percent


@pytest.mark.parametrize(
    ("share", "places", "shown"),
    [(0.125, 0, "13%"), (0.9999, 1, ">99.9%"), (1.55, 0, "155%"), (1.554, 1, "155.4%")],
)
def test_a_percentage_has_the_places_asked_for(share, places, shown):
    assert percent(share, places) == shown
