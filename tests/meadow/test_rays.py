import cmath

import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from crobarium.meadow.rules.rays import STRIDE, Fan

fans = st.builds(Fan, st.integers(1, 9), st.floats(0.05, 1), st.sampled_from([2.0, 3.0, 6.0]))
offsets = st.complex_numbers(max_magnitude=7, allow_nan=False)


def marched(direction, offset, radius, reach):
    """Walks along the ray in tiny steps, until it is inside the disc."""
    along = np.arange(0, reach, 0.001)
    inside = along[np.abs(along * direction - offset) <= radius]
    return 1 - inside[0] / reach if len(inside) else 0.0


@given(fans, st.floats(0, 1))
def test_each_ray_is_in_the_middle_of_its_slice(fan, turns):
    rays = fan.directions(np.array([cmath.rect(1, turns * cmath.tau)]))[0]
    angles = [turns - fan.view / 2 + (ray + 0.5) * fan.view / fan.count for ray in range(fan.count)]
    assert np.abs(rays - [cmath.rect(1, angle * cmath.tau) for angle in angles]).max() < 1e-4


@given(fans, st.lists(st.tuples(offsets, st.integers(0, 2)), min_size=1, max_size=5), st.floats(0.2, 1.5))
def test_a_ray_reads_the_first_disc_of_each_kind(fan, bodies, radius):
    directions = fan.directions(np.array([1j]))
    offset, kind = (np.array(column) for column in zip(*bodies, strict=True))
    # A ray that only grazes a disc could fairly go either way.
    assume((np.abs(np.abs((offset[:, None] / directions).imag) - radius) > 0.01).all())
    assume((np.abs(np.abs(offset) - radius) > 0.01).all())
    read = fan.closeness_of_bodies(directions, np.zeros(len(bodies), int), offset, kind, 3, radius)[0]
    expected = [
        [max([0, *(marched(ray, at, radius, fan.reach) for at, k in bodies if k == wanted)]) for ray in directions[0]]
        for wanted in range(3)
    ]
    assert np.abs(read - expected).max() < 0.005


@given(fans, st.floats(0.1, 7))
def test_a_ray_finds_a_wall_to_within_a_stride(fan, wall):
    directions = fan.directions(np.array([1 + 0j]))
    read = fan.closeness_of_ground(fan.samples(np.array([0j]), directions).real >= wall)[0]
    for closeness, ray in zip(read, directions[0], strict=True):
        distance = min(fan.reach, wall / ray.real) if ray.real > 1e-9 else fan.reach
        assert -1e-6 <= distance - (1 - closeness) * fan.reach <= STRIDE + 1e-6
