"""Which way the pen is to run at every place: along the stroke that is there, or else as the nearest ones do."""

import numpy as np

from crobarium.core.arrays import Points
from crobarium.prints.pixels import blurred, spread
from crobarium.scene.lines import Lines


def flow_of(lines: Lines, rows: int, columns: int) -> Points:
    """A unit vector for each pixel. It may point either way along a stroke."""
    points = lines.points * columns
    step = np.diff(points, prepend=0) * ~lines.begins
    step = step + np.roll(step, -1)
    along = step / (np.abs(step) + 1e-9)
    lanes = np.ceil(lines.width * columns).astype(np.intp)
    point, lane = spread(lanes)
    places = points[point] + along[point] * 1j * (lane - (lanes[point] - 1) / 2)
    # Squaring a direction doubles its angle, so that opposite ones agree.
    squares = np.zeros((rows, columns), np.complex64)
    for share in (-0.125, 0.125):
        moved = places + step[point] * share
        down, across = np.clip(moved.imag, 0, rows - 1), np.clip(moved.real, 0, columns - 1)
        squares[down.astype(np.intp), across.astype(np.intp)] = (along * along)[point]
    halves = np.angle(blurred(blurred(_filled(squares)))) / 2
    return (np.cos(halves) + 1j * np.sin(halves)).astype(np.complex64)


def _filled(squares: Points) -> Points:
    """Each empty pixel takes its direction from a copy at half the size, which is filled likewise."""
    rows, columns = squares.shape
    if max(rows, columns) == 1:
        return squares
    even = np.pad(squares, [(0, rows % 2), (0, columns % 2)])
    coarse = _filled(even[::2, ::2] + even[1::2, ::2] + even[::2, 1::2] + even[1::2, 1::2])
    guess = blurred(coarse.repeat(2, axis=0).repeat(2, axis=1))[:rows, :columns]
    whole = np.where(squares == 0, guess, squares)
    return (whole / (np.abs(whole) + 1e-9)).astype(np.complex64)
