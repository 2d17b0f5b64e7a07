"""The least that a world can be: dots that stagger about. `tests/app/test_adding.py` registers it."""

import numpy as np

from crobarium.commands import EVERY_WORLD
from crobarium.core.arrays import counting
from crobarium.core.dice import Dice
from crobarium.core.plane import point
from crobarium.core.table import digest
from crobarium.mint.palettes import by_name, palettes_of
from crobarium.mint.tints import Tints
from crobarium.scene.blocks import text
from crobarium.scene.colour import paint, to_hex
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, discs
from crobarium.scene.scene import Scene
from crobarium.world import settings
from crobarium.world.mint import Mint
from crobarium.world.parts import Look, Simulation
from crobarium.world.world import WorldParts


class Staggering(Simulation):
    tick = 0

    def __init__(self, dice, dots, cells):
        self.dice = dice
        self.cells = cells
        self.ids = counting(2 * dots).reshape(dots, 2)
        self.places = dice.below("start", cells, self.ids)

    def step(self):
        self.places = (self.places + self.dice.below("step", 3, self.ids, self.tick) - 1) % self.cells
        self.tick += 1

    def census(self):
        return {"tick": self.tick, "cells": self.cells**2, "living": len(self.ids), "digest": digest([self.places])}

    def arrays(self):
        return {"places": self.places, "tick": np.array([self.tick], np.int64)}

    def restore(self, arrays):
        self.places = arrays["places"].reshape(self.ids.shape)
        self.tick = int(arrays["tick"][0])


class Dots(Look):
    def __init__(self, simulation, palettes):
        self.simulation = simulation
        self.palettes = palettes

    def adjust(self, values):
        self.tints = Tints(self.palettes[values["palette"]], values["dark"])

    def scene(self, since, over):
        centres = point(*(self.simulation.places.T + 0.5)) / self.simulation.cells
        dots = Batch(Outline.DISC, discs(centres, 0.03), fill=paint(self.tints.along(0, 0.5)))
        return Scene.of(1.0, to_hex(self.tints.ground), [dots, *over])

    def theme(self):
        return self.tints.theme()


class ToyMint(Mint):
    preview_tick = 10

    def __init__(self, token, options):
        self.dice = Dice.of(token).fork("toy")
        self.dots = self.dice.whole("dots", 5, 20)
        self.palettes = by_name(options.deal(token, palettes_of(token)))
        self.features = {"Dots": str(self.dots)}
        self.controls = [settings.palette(self.palettes), settings.dark(False), settings.cells(40), *EVERY_WORLD]

    def about(self, values):
        return [text("Dots that stagger about.")]

    def assemble(self, values):
        simulation = Staggering(self.dice, self.dots, values["cells"])
        return WorldParts(simulation, Dots(simulation, self.palettes))
