"""The free wild's second series: its forms, its prints, and that a screen, a save and a file all show one picture."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from crobarium.app.session import Session
from crobarium.scene.svg import to_svg
from crobarium.wild.free.shoals.drape import LANES, STATIONS
from crobarium.wild.free.shoals.fish import FRY, HUNTERS, surfacing
from crobarium.wild.free.shoals.forms import layout_of
from crobarium.wild.free.shoals.inks import ACCENT, TONES
from crobarium.wild.free.shoals.poses import SPELL
from crobarium.wild.free.shoals.traits import ECHOING, Form, Mark
from crobarium.wild.free.shoals.world import ShoalMint, drape_of
from crobarium.wild.simulation import dice_of
from crobarium.wild.traits.niches import FAMILIES
from tests.samples import HASH, hashes


def shoals(token=HASH, ticks=0, **settings):
    session = Session(token, {"rules": "free", "series": 2, "cells": 40, **settings}.items())
    session.advance(ticks)
    return session


def marks_of(layer):
    """Each mark's paint and points, in the order of painting."""
    points = layer.marks.points
    return [
        (mark["fill"].tobytes(), points[mark["first"] : mark["first"] + mark["count"]].tobytes())
        for mark in layer.marks.marks
    ]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("height", [1 / 3, 1, 3])
@pytest.mark.parametrize("form", list(Form))
def test_every_form_shows_on_every_shape_and_has_all_of_the_torus(form, height):
    drape = drape_of(HASH, replace(ShoalMint(HASH).shoal, form=form), height, True)
    assert all(np.isfinite(column).all() for column in drape.surface.columns().values())
    torus = (np.arange(150) + 0.5) / 150
    spots = drape.spots((torus + 1j * torus[:, None]).ravel())
    assert np.bincount(spots.stream, minlength=len(drape.shares)) / len(spots) == pytest.approx(drape.shares, abs=0.01)
    assert spots.rows.max() < len(drape.shares) * LANES * STATIONS
    places = drape.places(spots)
    on_the_picture = (np.abs(places.real - 0.5) < 0.5) & (np.abs(places.imag / height - 0.5) < 0.5)
    assert (on_the_picture & (drape.surface.room[spots.rows] > 0)).mean() > 0.2


@pytest.mark.parametrize("form", list(Form))
def test_a_form_has_an_echo_only_if_its_feature_says_so(form):
    layout = layout_of(replace(ShoalMint(HASH).shoal, form=form, echo=True), dice_of(HASH), 1.0)
    assert any(stream.faint for stream in layout.streams) == (form in ECHOING)


def test_no_form_is_common_and_every_mark_occurs():
    mints = [ShoalMint(token).shoal for token in hashes(400)]
    assert max(Counter(mint.form for mint in mints).values()) < 0.15 * len(mints)
    assert {mint.mark for mint in mints} == {*Mark}


@pytest.mark.parametrize("mark", list(Mark))
def test_they_hunt_and_divide_and_a_frame_holds_only_what_is_new(mark):
    session = shoals(ticks=SPELL, lock=f"Mark:{mark}")
    whole = sum(len(layer.marks.marks) for layer in session.frame().layers[:3])
    session.advance(3)
    underprint, older, newer, swimmers = (len(layer.marks.marks) for layer in session.frame().layers)
    assert underprint == older == 0 < newer < whole / 20
    assert swimmers > 0
    assert min(session.census()["meals"], session.census()["births"]) > 10


def test_frames_add_up_to_the_whole_picture_through_spells_and_skips():
    session = shoals(cells=24)
    canvases = {}
    for ticks in (0, 1, 7, SPELL - 10, 1, 1, 1, 1, SPELL - 1, 5, SPELL + 3, 2):
        session.advance(ticks)
        frame, whole = session.frame(), session.world.scene()
        for layer, expected in zip(frame.layers[:3], whole.layers[:3], strict=True):
            kept = layer.persistence
            canvases[kept.canvas] = canvases.get(kept.canvas, []) * int(kept.keep) + marks_of(layer)
            assert canvases[kept.canvas] == marks_of(expected), session.world.tick
            assert kept.opacity == expected.persistence.opacity


@pytest.mark.parametrize("settings", [{}, {"sections": 4, "aspect": "390:844"}, {"diagnostic": "family"}], ids=str)
def test_a_save_has_the_same_picture_and_runs_on_alike(settings):
    session = shoals(ticks=2 * SPELL + 9, cells=24, **settings)
    loaded = Session.load(session.save())
    for ticks in (0, 20):
        pictures = set()
        for each in (session, loaded):
            each.advance(ticks)
            pictures.add(to_svg(each.frame(whole=True), 100, ""))
        assert len(pictures) == 1


@pytest.mark.parametrize(("column", "value"), [("place", np.nan), ("size", -1), ("colours", 5), ("tick", 99)])
def test_a_damaged_print_is_refused(column, value):
    arrays = shoals(ticks=20).world.arrays()
    arrays[f"prints.{column}"][0] = value
    with pytest.raises(ValueError, match="print"):
        shoals().world.restore(arrays)


def test_the_shape_of_the_picture_does_not_change_their_lives():
    square, phone = (shoals(ticks=40, aspect=aspect) for aspect in ("1:1", "390:844"))
    assert square.census()["digest"] == phone.census()["digest"]
    assert phone.frame().height == pytest.approx(844 / 390)


def test_blank_wipes_the_prints_and_leaves_the_swimmers():
    session = shoals(ticks=60)
    session.press("blank")
    _, older, newer, swimmers = (len(layer.marks.marks) for layer in session.frame().layers)
    assert older == newer == 0 < swimmers


def test_a_fight_colours_them_by_side():
    session = shoals(ticks=5)
    session.press("load_brain", given="versus:shipped;blank")
    session.advance(5)
    look = session.world.look
    assert {*look.poses.colours.tolist()} == {FAMILIES, FAMILIES + 1}
    assert len({*look.score.colours}) == 2


def test_a_tap_follows_the_crobe_that_is_drawn_there():
    inspector = shoals(ticks=30).world.inspector
    ids, places = inspector.places()
    assert inspector.follow_at(complex(places[3, 0]))
    assert inspector.followed == ids[3]


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize(
    "colours", [{"palette": "Flamingo Tax"}, {"palette": "#ff0000"}, {"calculated": True}], ids=str
)
def test_any_palette_has_a_quiet_ground_and_real_darks(colours, dark):
    inks = shoals(dark=dark, **colours).world.look.sheet.colouring
    assert inks.ground[0] < 0.2 if dark else (inks.ground[0] > 0.9 and np.hypot(*inks.ground[1:]) < 0.025)
    assert inks.ramps[ACCENT, 0, 0] < 0.2 < 0.9 < inks.ramps[ACCENT, TONES - 1, 0]


def test_some_swim_at_the_surface_with_their_prey_but_for_a_lull_at_the_preview():
    session = Session(HASH, [("rules", "free"), ("series", 2)])
    session.advance(90)
    world, preview = session.world, session.mint.preview_tick
    habitat, figures = world.simulation.habitat, world.look.traces.figures
    sizes = surfacing(figures, world.simulation.state.crobes, 90, habitat.crowd, preview)
    assert HUNTERS / 2 < (sizes == 1).sum() < HUNTERS * 2
    assert (sizes == FRY).any()
    assert not surfacing(figures, world.simulation.state.crobes, preview, habitat.crowd, preview).any()
