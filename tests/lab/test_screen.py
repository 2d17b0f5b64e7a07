"""The screen that films are drawn on with no browser."""

import numpy as np

from crobarium.lab.raster import Screen, layer_images, picture
from crobarium.wild.free.shoals.poses import SPELL
from tests.wild.test_shoals import shoals


def test_a_film_shows_what_a_still_does_when_the_spells_change_places():
    session = shoals(ticks=2 * SPELL - 2, cells=24)
    screen = Screen(first := session.frame(), 96)
    screen.show(first, layer_images(first, 96))
    session.advance(40)
    shown = screen.show(frame := session.frame(), layer_images(frame, 96))
    assert np.abs(np.asarray(shown, float) - np.asarray(picture(session.world.scene(), 96), float)).mean() < 1
