"""Ten times the crobes, at the same density, take at most eleven times the time and the memory."""

import tracemalloc
from dataclasses import replace
from statistics import median
from time import perf_counter

from crobarium.core.values import Values
from crobarium.wild.simulation import WildSimulation, habitat_of
from crobarium.wild.world import Wild, WildMint
from tools.bench.figures import with_spread
from tools.bench.options import Options

TARGET = 11
MINTS = 9
TICKS = 100
SMALL = (63, 200)
LARGE = (200, 2000)
"""Cells across, and crobes."""


def _world(token: str, cells: int, crowd: int) -> Wild:
    mint = WildMint(token)
    values: Values = {**mint.defaults, "cells": cells, "brains": "own"}
    world = Wild.of(WildSimulation(replace(habitat_of(token, mint.traits, values), crowd=crowd)))
    world.adjust(values)
    return world


def _seconds(world: Wild) -> float:
    started = perf_counter()
    for _ in range(TICKS):
        world.step()
    return perf_counter() - started


def _peak_bytes(token: str, cells: int, crowd: int) -> int:
    tracemalloc.start()
    _seconds(_world(token, cells, crowd))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def run(options: Options) -> bool:
    hashes = options.hashes[:MINTS]
    times = [_seconds(_world(token, *LARGE)) / _seconds(_world(token, *SMALL)) for token in hashes]
    memory = [_peak_bytes(token, *LARGE) / _peak_bytes(token, *SMALL) for token in hashes]
    print(f"scale: {LARGE[1]:,} crobes against {SMALL[1]}, over {len(hashes)} mints; target at most {TARGET}")
    print(f"  time         {with_spread(times, 1)}")
    print(f"  peak memory  {with_spread(memory, 1)}")
    return max(median(times), median(memory)) <= TARGET
