from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from crobarium.brain.network import Network, blank_brain
from crobarium.brain.text import write_brain
from crobarium.seabed import geometry
from crobarium.seabed.geometry import CELL, TURN
from crobarium.seabed.rules import births, seasons, senses, swimming
from crobarium.seabed.rules.habitat import Biology
from crobarium.seabed.rules.mat import CELL_STRENGTH
from crobarium.seabed.rules.state import FAMILIES, Doing
from crobarium.seabed.simulation import SeabedSimulation
from tests.seabed import plain_ways
from tests.seabed.plain_model import COLUMNS, PlainWorld
from tests.seabed.small_worlds import SHORT, cast_of, run, small_world

EVENTS = {"settled", "backed up", "went upstream", "trapped", "born", "eaten", "starved", "season", "side 1 grazed"}
FAMINES = (90, 150, 170)
TICKS_IN_TEN_YEARS = 10 * 366 * 24 * 60 * 60 * 60


def assert_alike(world, plain):
    state = world.state
    for name in COLUMNS:
        assert getattr(state.crobes, name).tolist() == [getattr(crobe, name) for crobe in plain.crobes], name
    assert all(state.pool.weights[crobe.slot].tobytes() == crobe.brain for crobe in plain.crobes if crobe.doing)
    assert [heir.tobytes() for heir in state.heirs] == plain.heirs
    assert state.records.tolist() == plain.records
    assert state.generations.tolist() == plain.generations
    assert state.ground.tolist() == plain.grazed
    assert (state.tick, state.silt, state.next_id, state.sides) == (plain.tick, plain.silt, plain.next_id, plain.sides)
    assert (state.births, state.meals, state.thinking) == (
        plain.events["born"],
        plain.events["eaten"],
        len(plain.asked),
    )
    assert state.mat.steps.tolist() == plain.ground.mat
    taken = state.trail.run.nonzero()[0]
    steps = zip(*(getattr(state.trail, name)[taken].tolist() for name in plain_ways.Step._fields), strict=True)
    assert dict(zip(taken.tolist(), steps, strict=True)) == plain.ground.trail
    if turn := world.turn:
        asked = zip(turn.seen.inputs.tolist(), turn.seen.legal.tolist(), turn.scores.tolist(), strict=True)
        assert list(asked) == plain.asked


def famine(world, plain):
    """Leaves every other crobe with the least strength, as few starve unaided in so short a season."""
    for crobe in plain.crobes[::2]:
        lost = max(crobe.strength - swimming.WEAKEST, 0)
        crobe.strength -= lost
        plain.silt += lost
        world.state.crobes.strength[crobe.slot] -= lost
        world.state.silt += lost


def test_the_arrays_match_the_plain_model():
    """No one composition is sure to show every event, so it goes on to other mints until it has seen them all."""
    events = Counter()
    for token in "abcde":
        world = small_world(token)
        shape, brains = cast_of(token)
        plain = PlainWorld(world.habitat, shape, brains)
        contest = np.concatenate([brains[:FAMILIES], [blank_brain(shape).weights] * FAMILIES])
        recasts = {SHORT.growth // 2: contest, SHORT.length + 30: brains[:FAMILIES]}
        for tick in range(SHORT.length + 45):
            if tick in recasts:
                seasons.recast(world.state, shape, recasts[tick])
                plain.recast(recasts[tick])
            if tick in FAMINES:
                famine(world, plain)
            assert_alike(world, plain)
            world.step()
            plain.step()
        events += plain.events
        if events.keys() >= EVENTS:
            break
    assert events.keys() >= EVENTS


@pytest.mark.parametrize("fills", [False, True])
def test_strength_is_exact_in_every_tick_and_across_seasons(fills):
    world = small_world()
    world = SeabedSimulation(replace(world.habitat, fills=fills), *cast_of("small"))
    state = world.state
    total = len(state.mat.steps) * CELL_STRENGTH + world.habitat.slots * seasons.FOUNDERS_STRENGTH
    for _ in range(2 * SHORT.length + 10):
        world.step()
        in_mat = np.count_nonzero(state.mat.steps == 0) * CELL_STRENGTH
        assert in_mat + state.silt + state.crobes.strength.sum() == total
        assert state.silt >= 0
        assert ((state.crobes.strength > 0) == (state.crobes.doing > 0)).all()
    assert (state.births == 0) == fills


def test_every_turn_taken_is_the_networks_best_legal_one():
    world = small_world()
    state = world.state
    overruled = 0
    for _ in range(120):
        bends = np.where(state.crobes.doing == Doing.GRAZING, state.crobes.bend, 0)
        world.step()
        seen = world.turn.seen
        for slot, inputs, legal in zip(seen.slots, seen.inputs, seen.legal, strict=True):
            if state.crobes.doing[slot] == Doing.GRAZING:
                scores = Network(state.pool.shape, state.pool.weights[slot]).scores(inputs[None])[0]
                best = max(legal.nonzero()[0], key=scores.__getitem__)
                bend = (bends[slot] + senses.TURNS[best]) // 2
                assert state.crobes.bend[slot] == bend + (bend < 0)
                overruled += best != scores.argmax()
    assert overruled


def test_heirs_found_the_next_season():
    world = small_world()
    state = world.state
    while not state.births:
        assert world.tick < SHORT.growth
        world.step()
    # On so small a mat no bud would outgraze a founder, so one is credited with more than there is.
    crobes = state.crobes
    bud = crobes.generation.argmax()
    line = crobes.line[bud]
    weights = state.pool.weights[bud].copy()
    crobes.ground[bud] = len(state.mat.steps)
    seasons.note_heirs(state, crobes.that_are(Doing.SWIMMING))
    crobes.ground[bud] = 0
    run(world, SHORT.length - 1 - world.tick)
    assert (crobes.ground <= state.records[crobes.line]).all()

    world.step()
    crobes = state.crobes
    founders = crobes.that_are(Doing.SWIMMING)
    changed = np.count_nonzero(state.pool.weights[founders] != state.heirs[crobes.line[founders]], axis=1)
    assert 0 < changed.min() <= changed.max() <= seasons.HEIRS_MUTATIONS * Biology.mutation
    heirs = founders[crobes.line[founders] == line]
    assert len(heirs)
    assert (state.heirs[line] == weights).all()
    assert (crobes.generation[heirs] == 2).all()


def test_a_brains_text_grows_from_two_decimals_as_it_is_handed_down():
    world = small_world()
    state = world.state
    crobes = state.crobes
    founder = Network(state.pool.shape, state.pool.weights[0].copy())
    assert founder.precision == 0
    parent = 0
    for generation in range(40):
        state.tick = generation
        crobes.doing[:] = Doing.NOTHING
        crobes.doing[parent] = Doing.GRAZING
        crobes.fed[parent] = Biology.maturity
        crobes.strength[parent] = seasons.FOUNDERS_STRENGTH
        (parent,) = births.bud(world.habitat, state)
    heir = Network(state.pool.shape, state.pool.weights[parent])
    assert heir.precision > 0
    assert len(write_brain(heir)) > len(write_brain(founder))


def test_a_giant_returns_by_hunting():
    state = small_world().state
    crobes = state.crobes
    prey = 12
    crobes.doing[:] = Doing.GRAZING
    crobes.doing[: prey + 1] = Doing.SWIMMING
    crobes.line[:] = crobes.x[:] = crobes.y[:] = 0
    crobes.strength[:] = 1000
    crobes.strength[0] = 2000
    swimming.hunt(state)
    assert crobes.strength[0] == 2000 + prey * 1000 > seasons.FOUNDERS_STRENGTH
    assert state.meals == len(crobes.that_are(Doing.NOTHING)) == prey


def test_in_a_mint_hunters_grow_and_strokes_have_a_wide_range_of_widths(monkeypatch):
    growths = []

    def watched_hunt(state, hunt=swimming.hunt):
        before = state.crobes.strength.copy()
        hunt(state)
        growths.append((state.crobes.strength / np.maximum(before, 1)).max())

    monkeypatch.setattr(swimming, "hunt", watched_hunt)
    trail = run(small_world(cells=60, calendar=replace(SHORT, growth=500)), 500).state.trail
    thin, broad = np.percentile(trail.width[trail.run > 0], [2, 99.5])
    assert broad > 4 * thin
    assert max(growths) > 1.3


def test_ten_years_on_it_still_runs():
    world = small_world()
    world.state.tick = TICKS_IN_TEN_YEARS // SHORT.length * SHORT.length
    strength = world.census()["strength"]
    run(world, SHORT.length + 40)
    assert world.grazed > 0
    assert world.census()["strength"] == strength


def test_no_strength_overflows_a_width():
    strengths = [1, 4096, 1 << 19, 30_000_000, 1 << 30]
    for richness in (1, 200, 7000, 32_767):
        widths = senses.full_width(np.array(strengths, np.int32), np.full(len(strengths), richness, np.int16))
        assert widths.tolist() == [plain_ways.full_width(strength, richness) for strength in strengths]


def test_an_offset_across_the_widest_mat_does_not_overflow():
    far = 3200 * CELL
    headings = np.arange(0, TURN, 97, dtype=np.int32)
    offsets = np.full(len(headings), far, np.int32)
    expected = [plain_ways.rightward(far, -far, heading) for heading in headings.tolist()]
    assert geometry.rightward(offsets, -offsets, headings).tolist() == expected


def test_what_is_sensed_is_as_wide_as_in_webassembly():
    seen = run(small_world(), 30).turn.seen
    assert {array.dtype.name for array in (seen.inputs, seen.full, seen.size, seen.room)} == {"int32"}
