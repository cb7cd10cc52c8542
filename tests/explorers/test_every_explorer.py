"""What holds for every explorer. A new one is tested as soon as it registers itself."""

import re
from xml.etree import ElementTree

import ipywidgets as w
import pytest

import confusionlab as cl
from confusionlab import host
from confusionlab.explorers.sliders import CountSlider
from confusionlab.explorers.views import explorers
from tests.support.pictures import (
    PHONE,
    TABLET,
    accepted,
    is_published,
    layout_faults,
    legibility_faults,
    narrow_faults,
    texts,
    view_id,
    views_of,
)

PHONE_HEIGHT, TOUCH = 550, 44  # 640, less the browser's bars; a slider's row

every_view = pytest.mark.parametrize(("kind", "view"), views_of(explorers), ids=view_id)
both_sizes = pytest.mark.parametrize("projector", [False, True], ids=["laptop", "projector"])


def built(kind, view, projector):
    return accepted(kind, lambda thing: cl.explore(thing, view, projector=projector), view)


def positions(control):
    if hasattr(control, "options"):
        values = [option[1] if isinstance(option, tuple) else option for option in control.options]
        return values if len(values) <= 20 else [values[0], values[len(values) // 2], values[-1]]
    if isinstance(control.value, bool):
        return [False, True]
    if isinstance(control, w.FloatLogSlider):
        return [control.base**control.min, control.base**control.max]
    return [control.min, type(control.value)((control.min + control.max) / 2), control.max]


def check_screen(explorer, situation, whole_words=None):
    """With `whole_words` True or False, its narrow layout is checked too."""
    screen = explorer._screen.value
    assert screen.startswith("<svg"), f"{situation}: {screen}"
    svg = ElementTree.fromstring(screen)
    assert not [element for element in svg.iter() if element.tag.endswith("}b")], situation
    picture = explorer._picture()
    assert svg.get("aria-label").split() == picture.alt.split(), f"{situation}: stale picture"
    assert layout_faults(picture) == [], situation
    if whole_words is not None:
        assert narrow_faults(picture, whole_words) == [], f"{situation}, on a phone"
    return screen


@every_view
@both_sizes
def test_every_control_moves_to_its_extremes(kind, view, projector):
    moved_something = {}
    for sample, explorer in built(kind, view, projector):
        whole_words = None if projector else is_published(sample)
        check_screen(explorer, sample, whole_words)
        for name, control in explorer.controls.items():
            start, screens = control.value, set()
            for value in positions(control):
                control.value = value
                screens.add(check_screen(explorer, f"{sample}, {name}={value}", whole_words))
            control.value = start
            moved_something[name] = moved_something.get(name) or len(screens) > 1
        for end in (0, -1):
            for control in explorer.controls.values():
                control.value = positions(control)[end]
            check_screen(explorer, f"{sample}, every control at end {end}", whole_words)
    assert [name for name, moved in moved_something.items() if not moved] == []


@every_view
@both_sizes
def test_the_ordinary_case_is_legible_and_fits_the_screen(kind, view, projector):
    _, explorer = built(kind, view, projector)[0]
    picture = explorer._picture()
    assert legibility_faults(picture, projector) == []
    assert picture.width == 900
    assert picture.height <= (400 if projector else 440)


@every_view
def test_on_a_phone_each_slider_and_what_it_changes_are_in_view_together(kind, view):
    _, explorer = built(kind, view, False)[0]
    sliders = {name: c for name, c in explorer.controls.items() if "Slider" in type(c).__name__}
    # The sliders stay at the foot of the screen, and the picture scrolls in what is left.
    left = (PHONE_HEIGHT - TOUCH * len(sliders)) * 320 / PHONE
    picture = explorer._picture()
    assert narrow_faults(picture, rooms=(TABLET,)) == []
    assert max(region.tall for region in picture.regions) <= left
    height = picture.within(PHONE).height
    for name, slider in sliders.items():
        start, seen = slider.value, set()
        for value in positions(slider):
            slider.value = value
            narrow = explorer._picture().within(PHONE)
            assert narrow.height == height, f"{name} would move under the thumb"
            seen.add(tuple(mark for mark in texts(narrow) if mark.y < left))
        slider.value = start
        assert len(seen) > 1, f"{name} changes nothing on the first screen"


@pytest.mark.parametrize("name", cl.examples.TITLES)
def test_every_published_table_keeps_its_words_whole_on_a_phone(name):
    for kind, view in views_of(explorers):
        if kind is cl.ConfusionMatrix:
            picture = cl.explore(getattr(cl.examples, name), view)._picture()
            assert narrow_faults(picture) == [], view


@every_view
def test_reset_undoes_the_sliders(kind, view):
    _, explorer = built(kind, view, False)[0]
    before = explorer._screen.value
    for control in explorer.controls.values():
        if "Slider" in type(control).__name__:
            control.value = positions(control)[-1]
    if explorer._screen.value == before:  # it has no sliders, so move what it has
        for control in explorer.controls.values():
            control.value = next(value for value in positions(control) if value != control.value)
    assert explorer._screen.value != before
    explorer._reset_button.click()
    assert explorer._screen.value == before


@every_view
def test_reset_undoes_a_stretch(kind, view):
    _, explorer = built(kind, view, False)[0]
    ends = {c: c.max for c in explorer.controls.values() if isinstance(c, CountSlider)}
    for slider, end in ends.items():
        slider.box.value = str(100 * end)
    explorer._reset_button.click()
    assert [slider.max for slider in ends] == list(ends.values())


def test_a_picture_follows_the_hosts_width_but_a_slide_does_not(monkeypatch):
    monkeypatch.setattr(host, "_width", PHONE)
    explorer, slide = (cl.explore(cl.examples.liver_scan, projector=p) for p in (False, True))

    def widths():
        return [ElementTree.fromstring(e._screen.value).get("width") for e in (explorer, slide)]

    assert widths() == ["320", "900"]
    for room, width in ((659, "320"), (660, "660"), (824, "660"), (825, "900")):
        host.resize(room)
        assert widths() == [width, "900"]


def test_a_page_that_is_being_built_gets_every_layout(monkeypatch):
    monkeypatch.setattr(host, "_name", "page")
    html = cl.explore(cl.examples.liver_scan)._screen.value
    assert re.findall(r'<svg [^>]* width="(\d+)"', html) == ["320", "660", "900"]
