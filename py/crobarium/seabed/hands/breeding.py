"""Breeding by eye: six dishes of one detail of a mint grow side by side, each drawn by a variation of a hand."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from crobarium.brain.network import Network
from crobarium.brain.text import write_brain
from crobarium.core.dice import Dice
from crobarium.core.errors import InputError
from crobarium.mint.palettes import by_name
from crobarium.scene.blocks import Block, heading, options, text
from crobarium.scene.scene import Scene
from crobarium.scene.show import News, Show, Theme
from crobarium.seabed.bed.bed import Beds
from crobarium.seabed.bed.dishes import tray_of
from crobarium.seabed.bed.lattice import Lattice
from crobarium.seabed.hands import shipped
from crobarium.seabed.hands.variation import crosses, litter
from crobarium.seabed.look.inks import Inks
from crobarium.seabed.look.ribbons import LAG
from crobarium.seabed.look.style import Style
from crobarium.seabed.look.view import BURROWING, SeabedLook
from crobarium.seabed.rules.habitat import Calendar, Habitat
from crobarium.seabed.rules.senses import SHAPE
from crobarium.seabed.simulation import SeabedSimulation
from crobarium.seabed.traits import dice_of

COLUMNS = 3
ROWS = 2
DISHES = COLUMNS * ROWS
SLOTS = 72
GROWTH = 300
"""Ticks."""


def tray_habitat(token: str, beds: Beds) -> Habitat:
    """Six dishes of a bed, each the soil of one line."""
    bed = tray_of(beds(Lattice()), COLUMNS, ROWS)
    return Habitat(bed, dice_of(token).fork("dishes"), SLOTS, Calendar(GROWTH), tuple(range(DISHES)), fills=True)


@dataclass(frozen=True, eq=False)
class Litter:
    parent: Network
    children: list[Network]


class Dishes(Show):
    """A tap on a dish breeds the next six from it."""

    tap_label = "Choosing a dish"

    def __init__(self, token: str, beds: Beds, style: Style, inks: Inks, parents: Sequence[Network], seed: str) -> None:
        """`parents` are one brain to vary, or two to cross."""
        if len(parents) > 1 and any(parent.shape != SHAPE for parent in parents):
            raise InputError(f"Only brains of the shape {SHAPE} can be crossed.")
        self._habitat = tray_habitat(token, beds)
        self._style = style
        self._inks = inks
        self._dice = Dice.of(seed)
        self._bred = 0
        self._litters: tuple[Litter, ...] = ()
        first = Litter(parents[0], crosses(parents[0], parents[1], self._dice)) if parents[1:] else None
        self.go_to((first or self._litter(parents[0]),))

    def _litter(self, parent: Network) -> Litter:
        self._bred += 1
        strangers = [shipped.hand(name) for name in shipped.descriptions()]
        return Litter(parent, litter(parent, strangers, self._dice.fork(str(self._bred))))

    @property
    def position(self) -> tuple[Litter, ...]:
        return self._litters

    def go_to(self, position: tuple[Litter, ...]) -> None:
        self._litters = position
        bred = position[-1]
        weights = np.stack([child.weights for child in bred.children])
        self.simulation = SeabedSimulation(self._habitat, bred.parent.shape, weights)
        self._look = SeabedLook(self.simulation, self._style, by_name([self._inks.palette]))
        self._look.inks = self._inks
        self._painted: int | None = None

    @property
    def chosen(self) -> str | None:
        """The text of the hand of the dish that was last tapped, if one has been."""
        return write_brain(self._litters[-1].parent) if self._litters[1:] else None

    def choose(self, dish: int) -> None:
        if not 0 <= dish < DISHES:
            raise InputError(f"The dishes are numbered from 1 to {DISHES}.")
        self.go_to((*self._litters, self._litter(self._litters[-1].children[dish])))

    def back(self) -> bool:
        """Returns to the dishes before these, and says whether there were any."""
        if len(self._litters) == 1:
            return False
        self.go_to(self._litters[:-1])
        return True

    def tap(self, point: complex) -> None:
        _, _, width, height = self._habitat.bed.frame
        column = point.real * COLUMNS
        row = point.imag * width / height * ROWS
        if 0 <= column < COLUMNS and 0 <= row < ROWS:
            self.choose(int(row) * COLUMNS + int(column))

    def step(self) -> News | None:
        if self.simulation.tick < GROWTH + max(LAG, BURROWING):
            self.simulation.step()
        return None

    def scene(self, theme: Theme) -> Scene:
        return self._look.scene(None, [])

    def frame(self, theme: Theme, whole: bool) -> Scene:
        scene = self._look.scene(None if whole else self._painted, [])
        self._painted = self.simulation.tick
        return scene

    def blocks(self, theme: Theme) -> list[Block]:
        return [
            heading(f"Generation {len(self._litters)}"),
            text("Tap the dish that you like best, and it breeds six more. “Draw with it” takes the one last tapped."),
            options("Or choose by number", "pick_dish", map(str, range(1, DISHES + 1)), ""),
        ]
