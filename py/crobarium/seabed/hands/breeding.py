"""Breeding by eye: six dishes of one detail of a mint grow side by side, each drawn by a variation of a hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from crobarium.brain.network import Network
from crobarium.brain.text import write_brain
from crobarium.core.dice import Dice
from crobarium.core.errors import InputError
from crobarium.mint.palettes import by_name
from crobarium.scene.blocks import Block, buttons, options
from crobarium.scene.colour import from_hex, paint
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch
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

DISHES = 6
SLOTS = 72
GROWTH = 300
"""Ticks."""
HASTE = 3
_OUTLINE = 0.02 + 0.02j + 0.96 * np.array([0, 1, 1 + 1j, 1j])


def tray_habitat(token: str, beds: Beds, columns: int = 3) -> Habitat:
    """Six dishes of a bed, each the soil of one line."""
    bed = tray_of(beds(Lattice()), columns, DISHES // columns)
    return Habitat(bed, dice_of(token).fork("dishes"), SLOTS, Calendar(GROWTH), tuple(range(DISHES)), fills=True)


@dataclass(frozen=True, eq=False)
class Litter:
    parent: Network
    children: list[Network]


Position: TypeAlias = tuple[tuple[Litter, ...], int | None]
"""Every litter so far, and the dish that is selected in the last."""


class Dishes(Show):
    """A tap selects a dish, and `breed` grows the next six from that one."""

    tap_label = "Choosing a dish"

    def __init__(
        self, token: str, beds: Beds, style: Style, inks: Inks, parents: Sequence[Network], seed: str, columns: int = 3
    ) -> None:
        """`parents` are one brain to vary, or two to cross."""
        if len(parents) > 1 and any(parent.shape != SHAPE for parent in parents):
            raise InputError(f"Only brains of the shape {SHAPE} can be crossed.")
        self._habitat = tray_habitat(token, beds, columns)
        self._columns = columns
        self._style = style
        self._inks = inks
        self._dice = Dice.of(seed)
        self._bred = 0
        self._litters: tuple[Litter, ...] = ()
        self._selected: int | None = None
        first = Litter(parents[0], crosses(parents[0], parents[1], self._dice)) if parents[1:] else None
        self.go_to(((first or self._litter(parents[0]),), None))

    def _litter(self, parent: Network) -> Litter:
        self._bred += 1
        strangers = [shipped.hand(name) for name in shipped.descriptions()]
        return Litter(parent, litter(parent, strangers, self._dice.fork(str(self._bred))))

    @property
    def position(self) -> Position:
        return self._litters, self._selected

    def go_to(self, position: Position) -> None:
        litters, self._selected = position
        if litters == self._litters:
            return
        self._litters = litters
        weights = np.stack([child.weights for child in litters[-1].children])
        self.simulation = SeabedSimulation(self._habitat, litters[-1].parent.shape, weights)
        self._look = SeabedLook(self.simulation, self._style, by_name([self._inks.palette]))
        self._look.inks = self._inks
        self._painted: int | None = None

    @property
    def chosen(self) -> str | None:
        """The text of the selected dish's hand, if one is selected."""
        return None if self._selected is None else write_brain(self._litters[-1].children[self._selected])

    def select(self, dish: int) -> None:
        if not 0 <= dish < DISHES:
            raise InputError(f"The dishes are numbered from 1 to {DISHES}.")
        self._selected = dish

    def breed(self) -> None:
        """With nothing selected, as on the second tap of a double one, it does nothing."""
        if self._selected is not None:
            self.go_to(((*self._litters, self._litter(self._litters[-1].children[self._selected])), None))

    def back(self) -> bool:
        """Returns to the dishes before these, and says whether there were any."""
        if earlier := self._litters[:-1]:
            self.go_to((earlier, None))
        return bool(earlier)

    def tap(self, point: complex) -> None:
        column, row = point.real * self._columns, point.imag * self._columns
        if 0 <= column < self._columns and 0 <= row < DISHES // self._columns:
            self.select(int(row) * self._columns + int(column))

    def step(self) -> News | None:
        for _ in range(HASTE):
            if self.simulation.tick < GROWTH + max(LAG, BURROWING):
                self.simulation.step()
        return None

    def scene(self, theme: Theme) -> Scene:
        return self._look.scene(None, self._frame(theme))

    def frame(self, theme: Theme, whole: bool) -> Scene:
        scene = self._look.scene(None if whole else self._painted, self._frame(theme))
        self._painted = self.simulation.tick
        return scene

    def _frame(self, theme: Theme) -> list[Batch]:
        """The outline round the selected dish."""
        if self._selected is None:
            return []
        row, column = divmod(self._selected, self._columns)
        corners = (complex(column, row) + _OUTLINE) / self._columns
        sides = np.stack([corners, np.roll(corners, 1)], axis=1)
        return [Batch(Outline.LINE, sides, 9.0, stroke=paint(from_hex(theme["pencil"])), width=0.03 / self._columns)]

    def blocks(self, theme: Theme) -> list[Block]:
        chosen = "" if self._selected is None else str(self._selected + 1)
        return [
            {**options("Dish", "pick_dish", map(str, range(1, DISHES + 1)), chosen), "unseen": True},
            buttons([("breed_back", "Back", ""), ("breed_on", "More like it", ""), ("keep_hand", "Use it", "")]),
        ]
