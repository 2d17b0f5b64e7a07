"""Words and strokes on the seabed."""

import random
import string

import numpy as np
import pytest

import crobarium
from crobarium.app.session import Session
from crobarium.core.dice import Dice
from crobarium.core.errors import InputError
from crobarium.lab.raster import Screen, layer_images, picture
from crobarium.seabed.bed.lattice import Lattice
from crobarium.seabed.pen.font import glyphs_for
from crobarium.seabed.pen.lines import SIZE
from crobarium.seabed.pen.words import lettering
from crobarium.seabed.rules.habitat import Calendar
from tests.app.paging import link_of, opened, settled
from tests.samples import FXHASH, HASH

SMALL = {"world": "seabed", "cells": 20}


def scribble(bridge, luck, ticks=24):
    """A careless stroke, a few points at each tick, as the page sends one."""
    place, heading = complex(luck.uniform(0.2, 0.8), luck.uniform(0.2, 0.8)), luck.uniform(0, 6)
    for tick in range(ticks):
        points = []
        for _ in range(2):
            heading += luck.gauss(0.08, 0.2)
            place += 0.011 * np.exp(1j * heading)
            points.append((place.real, place.imag))
        bridge.draw(points, not tick, False)
        bridge.advance(1)


def grazed_share(pen):
    """Of the points well inside the pen's lines."""
    bed = pen.habitat.bed
    inside = (bed.shore.reshape(-1, len(bed.soil)).max(axis=0) > 3 * 256).nonzero()[0].astype(np.int32)
    return (pen.state.mat.steps_at(inside % bed.columns * 1024, inside // bed.columns * 1024) > 0).mean()


@pytest.mark.parametrize("width", ["fine", "medium", "broad"])
def test_a_stroke_on_a_finished_picture_has_marks_within_ten_ticks_and_is_full_in_ninety(width):
    bridge = opened(**SMALL, brush=width, brain="comb")
    settled(bridge, bridge.press("skip"))
    scribble(bridge, random.Random(1), 10)
    pen = bridge.session.world.simulation.pen
    assert pen.state.trail.run.max() >= 5
    bridge.advance(90)
    assert grazed_share(pen) > 0.7


def test_twenty_strokes_fit_a_chat_and_their_link_save_and_undo_are_exact():
    bridge, luck = opened(**SMALL, brush="medium", water=True), random.Random(2)
    for number in range(20):
        bridge.set("ink", ("main", "second", "third")[number % 3])
        before = bridge.census()
        scribble(bridge, luck)
        bridge.advance(luck.randrange(12))
    link, _ = link_of(bridge)
    assert len(link) <= 2000
    friend, loaded = opened(link), Session.load(bridge.save())
    for each in (bridge, friend, loaded):
        each.advance(20)
    assert bridge.census() == friend.census() == loaded.census()
    assert bridge.frame(0, True, False) == friend.frame(0, True, False) == loaded.frame().pack()
    bridge.press("undo")
    assert bridge.census() == before


def test_the_screen_built_up_frame_by_frame_is_the_whole_picture():
    bridge, luck = opened(**SMALL, brush="broad", words="hi"), random.Random(3)
    session = bridge.session
    screen = Screen(first := session.frame(), 160)
    screen.show(first, layer_images(first, 160))
    for _ in range(12):
        scribble(bridge, luck, 5)
        shown = screen.show(frame := session.frame(), layer_images(frame, 160))
    assert frame.layers[-2].persistence.keep == 1
    assert np.abs(np.asarray(shown, float) - np.asarray(picture(session.world.scene(), 160), float)).mean() < 1.5


def test_a_picture_with_words_stays_until_another_season_is_asked_for():
    bridge = opened(**SMALL, words="stay")
    bridge.advance(Calendar().length + 50)
    assert (bridge.census()["season"], bridge.tick) == (1, Calendar().length + 50)
    settled(bridge, bridge.press("skip"))
    assert bridge.census()["season"] == 2
    assert grazed_share(bridge.session.world.simulation.pen) > 0.4
    assert opened(link_of(bridge)[0]).census() == bridge.census()


def test_words_and_strokes_go_along_to_another_hash_and_into_a_contest():
    bridge = opened(**SMALL, words="Ada", brush="fine")
    scribble(bridge, random.Random(4))
    painting = bridge.session.instance.painting
    assert bridge.press("open", 1, FXHASH)["values"]["words"] == "Ada"
    bridge.press("contest_with", 1, "coil")
    bridge.advance(30)
    assert bridge.session.instance.painting == painting
    assert bridge.session.world.simulation.pen.state.trail.line.max() >= 3
    bridge.press("clear_painting")
    bridge.advance(3)
    assert opened(link_of(bridge)[0]).census() == bridge.census()


@pytest.mark.parametrize("aspect", ["1:1", "1:3", "3:1"])
@pytest.mark.parametrize("words", [".", "W" * 60, "Happy 40th birthday, Zoë! Love from all of us in São Tomé..."])
def test_words_lie_within_the_picture_and_survive_their_link(aspect, words):
    world = crobarium.open(HASH, **SMALL, aspect=aspect, words=words)
    pen = world._instance.world.simulation.pen
    places = pen.dabs.places
    assert 0 < places.real.min() <= places.real.max() < pen.width
    assert 0 < places.imag.min() <= places.imag.max() < SIZE * SIZE / pen.width
    assert crobarium.open(world.link()).settings["words"] == words


def test_the_font_has_latin_letters_with_their_accents_and_names_what_it_lacks():
    assert all(map(glyphs_for, string.printable[:95] + "àéîõüçñåøßæœłđşğıİčřžőűąėțþðễơ¿¡“”…"))
    typed = crobarium.open(HASH, **SMALL, words=" Zoe\u0308\u00a0\u200b2\r\n")
    assert typed.settings["words"] == "Zoë 2"
    with pytest.raises(InputError, match=r"can't write “猫”.*by finger"):
        crobarium.open(HASH, **SMALL, words="my 猫")
    with pytest.raises(InputError, match="60 characters"):
        crobarium.open(HASH, **SMALL, words="a" * 61)


@pytest.mark.parametrize("points", [[], [(0.5, 2)], [(0.5, np.nan)], [0.5, 0.5], "line"])
def test_a_program_draws_and_a_bad_stroke_is_refused(points):
    world = crobarium.open(HASH, **SMALL, aspect="1:2")
    with pytest.raises(InputError, match="pairs of x and y"):
        world.draw(points)
    world.draw([(0.1, 0.8), (0.9, 1.0)], width="fine", family=0)
    assert world.step(9) == crobarium.open(world.link()).census()


def test_words_keep_to_the_foot_of_a_photo():
    dabs, _ = lettering("Happy birthday", Lattice(), Dice.of("words"), is_caption=True)
    assert 0.74 < dabs.places.imag.min() / SIZE < dabs.places.imag.max() / SIZE < 0.98
