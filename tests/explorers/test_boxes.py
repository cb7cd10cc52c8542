"""The box beside each slider reads a number as a card does."""

import ipywidgets as w
import pytest

import confusionlab as cl
from confusionlab.explorers.sliders import TypedSlider
from confusionlab.explorers.views import explorers
from tests.support.pictures import accepted, view_id, views_of

E = cl.examples


@pytest.mark.parametrize(
    ("thing", "view", "name", "text", "value", "shown"),
    [
        (E.thousand_experiments, "power", "alpha", "0.05", 0.05, "5%"),
        (E.thousand_experiments, "power", "alpha", "2,5", 0.025, "2.5%"),
        (E.thousand_experiments, "power", "alpha", "1", 0.01, "1%"),  # 100% is past its end
        (E.thousand_experiments, "power", "power", "0.9", 0.9, "90%"),
        (E.liver_scan, "base-rates", "prevalence", "8 in 1,000", 0.008, "0.8%"),
        (E.liver_scan, None, "tp", "1 200", 1200, "1200"),
        (E.liver_scan, None, "tp", "231 + 27", 258, "258"),
        (E.liver_scan, "sample-size", "times", "4", 4, "× 4"),
        (E.liver_scan, "sample-size", "level", "0,99", 0.99, "99%"),
        (E.tumours, "threshold", "cost_fn", "2.5", 2.5, "2.5"),
        (E.tumours, "threshold", "threshold", "14,125", 14.125, "14.125"),
        (E.poor_health, "calibration", "shift", "−1,5", -1.5, "-1.5"),
        (E.compas_by_race, "fairness", "first", "1/4", 0.25, "25%"),
        (E.job_classes, None, "positive", " Long", "long", "long"),
    ],
)
def test_what_is_typed_moves_the_slider(thing, view, name, text, value, shown):
    explorer = cl.explore(thing, view)
    slider = explorer.controls[name]
    slider.box.value = text
    assert (slider.value, slider.box.value) == (value, shown)
    assert explorer._screen.value == cl.explore(thing, view, **{name: value})._screen.value


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("alpha", "0.9", "That is 90%. Type a share from 0.1% to 50%."),
        ("power", "4:1", "written as odds"),
        ("power", "", "Type a share from 5% to 100%."),
    ],
)
def test_what_cannot_be_used_moves_nothing_and_says_why(name, text, why):
    explorer = cl.explore(E.thousand_experiments, "power")
    slider = explorer.controls[name]
    before = slider.value, slider.box.value
    slider.box.value = text
    assert (slider.value, slider.box.value) == before
    assert why in explorer._screen.value


def widgets_in(widget):
    return [widget, *(w for child in getattr(widget, "children", ()) for w in widgets_in(child))]


@pytest.mark.parametrize(("kind", "view"), views_of(explorers), ids=view_id)
def test_every_slider_has_a_box_that_reads_back_its_own_texts(kind, view):
    _, explorer = accepted(kind, lambda thing: cl.explore(thing, view), view)[0]
    shown = widgets_in(explorer.widget)
    for slider in shown:
        if isinstance(slider, w.IntSlider | w.FloatSlider | w.SelectionSlider):
            assert isinstance(slider, TypedSlider) and slider.box in shown
            texts = slider.texts or [str(slider.min), str(slider.max)]
            assert [slider.write(slider.read(text)) for text in texts] == texts


def test_a_setting_past_a_sliders_end_is_refused():
    with pytest.raises(ValueError, match=r"alpha runs from 0\.001 to 0\.5, not 5"):
        cl.explore(E.thousand_experiments, "power", alpha=5)
