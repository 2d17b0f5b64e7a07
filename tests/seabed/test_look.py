from collections import Counter

import numpy as np
import pytest

from crobarium.app.session import Session
from crobarium.core.errors import InputError
from crobarium.mint.palettes import all_palettes
from crobarium.seabed.look.style import PALETTES
from crobarium.seabed.rules.habitat import Calendar
from crobarium.seabed.world import PREVIEW
from tests.samples import HASH

UNDERPRINT, STROKES, PASSING = range(3)


def seabed(ticks=0, **settings):
    session = Session(HASH, {"world": "seabed", "cells": 30, **settings}.items())
    session.advance(ticks)
    return session


def marks_of(scene, layer):
    """Each mark of a layer, as its paint and its outline."""
    drawn = scene.layers[layer].marks
    outlines = (drawn.points[mark["first"] : mark["first"] + mark["count"]] for mark in drawn.marks)
    return [(mark["fill"].tobytes(), outline.tobytes()) for mark, outline in zip(drawn.marks, outlines, strict=True)]


@pytest.mark.parametrize("ticks_a_frame", [1, 7])
def test_frames_paint_each_mark_of_the_whole_picture_once(ticks_a_frame):
    session = seabed()
    painted = marks_of(session.frame(), STROKES)
    for _ in range(140 // ticks_a_frame):
        session.advance(ticks_a_frame)
        frame = session.frame()
        assert frame.layers[STROKES].persistence.keep == 1
        painted += marks_of(frame, STROKES)
    assert len(painted) > 200
    assert Counter(painted) == Counter(marks_of(session.frame(whole=True), STROKES))


def test_crobes_are_seen_while_it_grows_and_not_in_the_finished_picture():
    session = seabed(300)
    assert len(marks_of(session.frame(), PASSING)) >= session.census()["living"]
    session.advance(PREVIEW - 300)
    assert marks_of(session.frame(), PASSING) == []


def test_a_picture_sinks_and_is_a_fossil_under_the_next():
    session = seabed(PREVIEW)
    resting = session.frame()
    session.advance(Calendar().length - PREVIEW - 1)
    assert session.frame().layers[STROKES].persistence.opacity < 0.15 < resting.layers[STROKES].persistence.opacity
    session.advance(1)
    fossil = session.frame().layers[STROKES]
    assert fossil.persistence.keep == 0
    assert len(fossil.marks.marks) > 500
    spreads = [np.ptp(layer.marks.marks["fill"][:, 0]) for layer in (fossil, resting.layers[STROKES])]
    assert spreads[0] < spreads[1]
    assert Session.load(session.save()).frame().pack() == session.frame(whole=True).pack()


@pytest.mark.parametrize(("aspect", "height"), [("4:5", 1.25), ("16:9", 0.5625), ("390x844", 844 / 390)])
def test_any_shape_is_composed_for_itself(aspect, height):
    session = seabed(200, aspect=aspect)
    scene = session.frame()
    points = scene.layers[STROKES].marks.points
    assert scene.height == pytest.approx(height, rel=0.01)
    assert np.ptp(points.imag) > 0.5 * height
    assert np.ptp(points.real) > 0.5


@pytest.mark.parametrize("aspect", ["0:1", "1:100", "wide", "1:"])
def test_a_shape_that_is_none_is_refused(aspect):
    with pytest.raises(InputError, match="aspect"):
        seabed(aspect=aspect)


def test_every_palette_that_is_dealt_has_a_ramp_for_each_family():
    assert {len(all_palettes()[name].ramps) for name in PALETTES} == {3}
