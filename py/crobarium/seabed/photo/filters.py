"""Filters on a plane of numbers. They use only + - * / in a fixed order, so they give the same bits everywhere."""

import numpy as np

from crobarium.core.arrays import Floats


def blurred(plane: Floats, radius: float, passes: int = 2) -> Floats:
    """The mean over a square that reaches so far from each point. Repeated, it is nearly a Gaussian blur."""
    reach = max(1, round(radius))
    side = 2 * reach + 1
    for _ in range(2 * passes):
        rows = np.clip(np.arange(-reach - 1, len(plane) + reach), 0, len(plane) - 1)
        sums = np.cumsum(plane.take(rows, axis=0), axis=0, dtype=np.float64)
        plane = ((sums[side:] - sums[:-side]) / side).T
    return plane


def smoothed(plane: Floats, radius: float, contrast: Floats | float) -> Floats:
    """A guided filter: it evens out what is fainter than `contrast`, and keeps the edges that are stronger."""
    mean = blurred(plane, radius, 1)
    variance = np.maximum(blurred(plane * plane, radius, 1) - mean * mean, 0)
    kept = variance / (variance + contrast * contrast)
    return blurred(kept, radius, 1) * plane + blurred(mean * (1 - kept), radius, 1)


def resampled(plane: Floats, across: Floats, down: Floats) -> Floats:
    """The plane at a grid of places, in shares of its sides. Its edges run on beyond it."""
    for shares in (down, across):
        places = np.clip(shares * len(plane) - 0.5, 0, len(plane) - 1)
        before = places.astype(np.intp)
        first, second = plane.take(before, axis=0), plane.take(before + 1, axis=0, mode="clip")
        plane = (first + (second - first) * (places - before)[:, None]).T
    return plane


def quantile(plane: Floats, share: float) -> float:
    """The value that this share of a sample of the plane is below."""
    ordered = np.sort(plane[::3, ::3], axis=None, kind="stable")
    return float(ordered[int(share * (len(ordered) - 1))])


def ramped(plane: Floats, start: float, end: float) -> Floats:
    """0 at `start`, rising smoothly to 1 at `end`."""
    share = np.clip((plane - start) / (end - start), 0, 1)
    eased: Floats = share * share * (3 - 2 * share)
    return eased
