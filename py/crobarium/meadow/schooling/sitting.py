"""A pupil at many variations of a stand at once, each in its own clearing of one land."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from crobarium.brain.pool import Pool
from crobarium.core.arrays import Flags, Ints, Points, among, counting
from crobarium.core.dice import Dice
from crobarium.core.grid import STEPS, Grid, offset_position
from crobarium.meadow.rules import actions, species
from crobarium.meadow.rules.deeds import doing
from crobarium.meadow.rules.herd import SPENT, Herd
from crobarium.meadow.rules.inputs import MEADOW_SHAPE, meadow_inputs
from crobarium.meadow.rules.land import LUSH, Land
from crobarium.meadow.rules.state import Habitat, State
from crobarium.meadow.rules.teacher import teacher
from crobarium.meadow.rules.terrain import ROCK, SOIL, WATER, Terrain
from crobarium.meadow.rules.tick import Decisions, live
from crobarium.school.stands import Stand
from crobarium.school.variations import Variation

KINDS = ("pupil", "wall", "stone", "food", "water", "predator")
PUPIL, PREDATOR = range(2)
FAUNA = species.Fauna((
    species.Species("deer", "plants", 6000, 235, 8, 6000, 0, 5, 1, 900, 1, 0),
    species.Species("wolf", "deer", 4000, 205, 9, 8000, 0, 1, 1, 1800, 1, 100),
))  # fmt: skip
"""A stand's wolf never misses, and is a little slower than the deer, so that fleeing in time is all that counts."""
CLEARING, HEDGE = 12, 4
"""The least half-width of the open ground round a pupil, and of the rock that hides it from the next."""
_GROUND = {"wall": ROCK, "stone": ROCK, "water": WATER}


@lru_cache(maxsize=4)
def _clearings(count: int, radius: int) -> tuple[Grid, Points, Ints]:
    """A grid with clearings one under another, their middles, and the kind of every cell."""
    side = 2 * (radius + HEDGE + 2)
    grid = Grid(side, side * count, torus=False)
    middles = grid.centres[(counting(count) * side + side // 2) * side + side // 2]
    offsets = grid.centres - np.repeat(middles, side * side)
    inside = np.maximum(np.abs(offsets.real), np.abs(offsets.imag)) <= radius
    return grid, middles, np.append(np.where(inside, SOIL, ROCK), ROCK).astype(np.int8)


class MeadowSitting:
    def __init__(self, player: Callable[[Ints], Ints], stand: Stand, variations: Sequence[Variation]) -> None:
        self.player, self.stand, self.count = player, stand, len(variations)
        pieces = [(n, offset_position(at), kind) for n, one in enumerate(variations) for at, kind in one.pieces]
        radius = max(CLEARING, int(max(abs(offset) for _, offset, _ in pieces)) + 3)
        grid, self._middles, ground = _clearings(self.count, radius)

        def places(wanted: str) -> Points:
            return np.array([self._middles[n] + offset for n, offset, kind in pieces if kind == wanted], np.complex128)

        ground, plants = ground.copy(), np.zeros(len(ground), np.int64)
        for kind, code in _GROUND.items():
            ground[grid.cell_at(places(kind))] = code
        plants[grid.cell_at(places("food"))] = LUSH
        self.habitat = Habitat(Terrain(grid, ground), FAUNA, actions.MEADOW, Dice.of(stand.name))
        self._pupils, self._food = self._ids(variations), np.array(variations[0].places("food")).reshape(-1, 2)
        herd = self._cast(variations, places("predator"), [n for n, _, kind in pieces if kind == "predator"])
        tally, no_brains = np.zeros(len(actions.MEADOW.names), np.int64), Pool(MEADOW_SHAPE, counting(0))
        self.state = State(herd, Land.sown(self.habitat.terrain, plants), no_brains, 0, tally, tally.copy())
        self._met = np.full(self.count, stand.goal == "live")
        self.decisions: Decisions | None = None

    @staticmethod
    def _ids(variations: Sequence[Variation]) -> Ints:
        """From the layout, so that a variation's luck doesn't depend on its company."""
        return np.array([variation.key << 12 for variation in variations], np.int64)

    def _cast(self, variations: Sequence[Variation], predators: Points, theirs: list[int]) -> Herd:
        clearing = np.array([*range(self.count), *theirs])
        species = (counting(len(clearing)) >= self.count).astype(np.int64)
        facing = STEPS[np.array([variation.facing % 6 for variation in variations])]
        size, goal = FAUNA.numbers.size[species], self.stand.goal
        rank = np.array([0] * self.count + [1 + theirs[:at].count(n) for at, n in enumerate(theirs)])
        return Herd.at(
            np.concatenate([self._middles, predators]),
            facing[clearing],
            id=self._pupils[clearing] + rank,
            species=species,
            born=np.full_like(species, -2000),
            frame=size // 10,
            store=np.where((species == PREDATOR) | (goal == "eat"), size * 55 // 100, size * 9 // 10),
            thirst=(species == PUPIL) * np.int64(SPENT * 55 // 100 if goal == "drink" else 0),
        )

    @property
    def over(self) -> bool:
        return self.state.tick >= self.stand.ticks or (self.stand.goal != "live" and bool(self._met.all()))

    @property
    def passed(self) -> Flags:
        return np.asarray(self._met & among(self._pupils, self.state.herd.id))

    def step(self) -> None:
        self.decisions = decisions = live(self.habitat, self.state, meadow_inputs, self._mind)
        if decisions and self.stand.goal != "live":
            fed = doing(self.habitat, decisions.action, "needs", {"eat": "food", "drink": "water"}[self.stand.goal])
            self._met |= among(self._pupils, decisions.percept.animals.id[fed])

    def _mind(self, state: State, rows: Ints, inputs: Ints) -> Ints:
        return np.where(state.herd.species[rows, None] == PUPIL, self.player(inputs), teacher(inputs))

    def movers(self) -> dict[str, Points]:
        herd = self.state.herd
        first, position = herd.id >> 12 == self._pupils[0] >> 12, herd.position - self._middles[0]
        food = np.array([offset_position(at) for at in self._food], np.complex128)
        species = {"pupil": PUPIL, "predator": PREDATOR}
        return {"food": food} | {name: position[first & (herd.species == code)] for name, code in species.items()}
