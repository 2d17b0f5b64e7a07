"""The second series: its shares, its beds in every shape, its press, and the setting that chooses it."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

import crobarium
from crobarium.app.session import Session
from crobarium.core.errors import InputError
from crobarium.seabed.bed.bed import ACCENT, BARE
from crobarium.seabed.bed.lattice import Lattice
from crobarium.seabed.look.ribbons import PIECE, pieces_begun, ribbons_from
from crobarium.seabed.look.washes import WashPress, outlines_of
from crobarium.seabed.vistas.composition import vista_bed
from crobarium.seabed.vistas.traits import Accent, Event, Fullness, Subject, traits_of
from crobarium.seabed.vistas.world import VistaMint
from crobarium.spec.carrying import restart
from tests.samples import HASH, hashes

MANY = [traits_of(token, {}) for token in hashes(1000)]
SECOND = {"world": "seabed", "series": 2, "cells": 40}


def share(test):
    return sum(map(test, MANY)) / len(MANY)


def bed_of(lattice, token=HASH, **held):
    return vista_bed(token, traits_of(token, held), lattice)


def test_no_subject_and_no_hand_is_too_common():
    subjects = Counter(traits.subject for traits in MANY)
    assert subjects.keys() == {*Subject}
    assert max(subjects.values()) <= 0.15 * len(MANY)
    assert max(Counter(traits.hand for traits in MANY).values()) <= 0.6 * len(MANY)


def test_at_most_a_third_have_curls_and_no_hand_coils():
    curling = (Subject.BREAKER, Subject.MAELSTROM, Subject.RAPIDS)
    assert 0.1 < share(lambda traits: traits.subject in curling or traits.event is Event.EDDIES) <= 1 / 3
    assert {hand for traits in MANY for hand in traits.hands} == {"comb", "fur", "ruler"}


def test_some_are_pale_some_spare_and_some_have_no_accent():
    assert 0.1 < share(lambda traits: traits.pale) < 0.3
    assert 0.1 < share(lambda traits: traits.fullness is Fullness.SPARE) < 0.3
    assert 0.1 < share(lambda traits: traits.accent is Accent.NONE) < 0.3


def test_some_spare_ones_are_nearly_empty():
    beds = (bed_of(Lattice(240), token, fullness="spare") for token in hashes(40))
    assert sum(np.mean(bed.stratum == 0) > 0.6 for bed in beds) >= 4


@pytest.mark.parametrize("subject", Subject)
def test_every_subject_fills_every_shape_and_the_far_is_finer_and_paler(subject):
    for token, aspect in zip(hashes(3), (1 / 3, 1, 3), strict=True):
        bed = bed_of(Lattice(320, aspect), token, subject=subject)
        assert np.mean((bed.soil != BARE) & (bed.stratum > 0)) > 0.08
        assert np.isfinite(bed.scenery.presence).all()
        haze = bed.scenery.washes.haze[1:, 0]
        broadest = bed.richness.reshape(len(bed.families), -1)[1:].max(axis=1)
        assert haze.max() - haze.min() > 0.1
        assert broadest[haze.argmax()] < broadest[haze.argmin()]


@pytest.mark.parametrize("event", Event)
def test_with_no_accent_no_stroke_can_take_its_ink(event):
    bed = bed_of(Lattice(160), accent="none", event=event)
    assert (ACCENT in bed.families, bed.scenery.warmth.any(), bed.scenery.washes.has_accent) == (False, False, False)


def test_marks_range_tenfold_in_a_picture():
    session = Session(HASH, {**SECOND, "cells": 100}.items())
    session.advance(300)
    simulation = session.world.simulation
    trail = simulation.state.trail
    ribbons = ribbons_from(simulation.habitat, trail, pieces_begun(trail, 0, len(trail)), PIECE)
    outlines = session.world.look.press.flat(trail, ribbons).points
    widths = np.abs(outlines - outlines[:, ::-1]).max(axis=1)
    finest, broadest = np.percentile(widths[widths > 0], [5, 99])
    assert broadest > 10 * finest


def test_a_wash_is_paler_the_farther_it_is():
    mint = VistaMint(HASH)
    bed = bed_of(Lattice(240), subject="gorge", pale=False, accent="none")
    press = WashPress(bed, mint.style, mint.style.inks(next(iter(mint.palettes.values())), night=False))
    lightness = [int(batch.fill[0, :3].sum()) for batch in press.underprint[1:]]
    assert lightness[0] > lightness[len(lightness) // 2] > lightness[-1]


def test_a_thin_tip_leaves_no_diamonds():
    bed = bed_of(Lattice(240))
    rows, columns = np.indices((bed.rows, bed.columns))
    wedge = (50 - columns) * 0.04 - np.abs(rows - 10 - columns * 0.37)
    washes = replace(bed.scenery.washes, edges=np.stack([wedge, wedge]))
    ((outline,),) = outlines_of(replace(bed, scenery=replace(bed.scenery, washes=washes)))
    # Each loop of a polygon ends with a return to its first point.
    assert np.count_nonzero(outline == outline[0]) == 3


def test_a_hash_is_of_the_first_series_unless_told():
    first = Session(HASH, {"world": "seabed", "cells": 40}.items())
    assert (first.values["series"], "Strata" in first.mint.features) == (1, True)
    with pytest.raises(InputError, match="series"):
        Session(HASH, {"world": "meadow", "series": 2}.items())


def test_the_series_goes_to_another_hash_and_is_there_on_coming_back_from_another_world():
    instance = Session(HASH, SECOND.items()).instance
    assert isinstance(restart(instance, {}, hashes(2)[1]).instance.schema.mint, VistaMint)
    away = restart(instance, {"world": "trials"}).instance
    assert restart(away, {"world": "seabed"}).instance.spec.settings["series"] == 2


def test_a_save_keeps_the_series_and_words_are_written_on_it():
    session = Session(HASH, {**SECOND, "words": "low tide"}.items())
    session.advance(30)
    loaded = Session.load(session.save())
    for each in (session, loaded):
        each.advance(30)
        each.frame()
    assert (loaded.values["series"], loaded.census()) == (2, session.census())


def test_a_photo_is_drawn_alike_in_both_series_and_takes_the_locks_of_the_first():
    photo = Image.radial_gradient("L").convert("RGB")
    first, second = (crobarium.open(HASH, picture=photo, cells=40, series=each, lock="Stone:on") for each in (1, 2))
    assert first.step(20) == second.step(20)
