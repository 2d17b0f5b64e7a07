"""An episode of the school: a pupil tries many variations of a stand at once, each in its own clearing of one land."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from crobarium.brain.pool import Pool
from crobarium.core.arrays import Flags, Ints, Points, among, counting
from crobarium.core.dice import Dice
from crobarium.core.grid import STEPS, Grid, offset_position
from crobarium.meadow.policies import Scorer
from crobarium.meadow.rules import actions, species
from crobarium.meadow.rules.deeds import doing
from crobarium.meadow.rules.herd import SPENT, Herd
from crobarium.meadow.rules.inputs import MEADOW_SHAPE, meadow_inputs
from crobarium.meadow.rules.land import LUSH, Land
from crobarium.meadow.rules.lives import ADULT_FRAME
from crobarium.meadow.rules.state import Habitat, State
from crobarium.meadow.rules.terrain import ROCK, SOIL, WATER, Terrain
from crobarium.meadow.rules.tick import Decisions, Observation, live
from crobarium.school.stands import Stand
from crobarium.school.variations import Variation

KINDS = ("pupil", "wall", "stone", "food", "water", "predator")
PUPIL, PREDATOR = range(2)
FAUNA = species.Fauna((
    species.Species("deer", "plants", 6000, 235, 8, 6000, 0, 5, 1, 900, 1, 0),
    species.Species("wolf", "deer", 4000, 205, 9, 8000, 0, 1, 1, 1800, 1, 100),
))  # fmt: skip
"""A stand's wolf never misses, and is a little slower than the deer, so that fleeing in time is all that counts."""
CLEARING = 12
"""The least half-width of the open ground round a pupil, in cells."""
HEDGE = 4
"""The half-width of the rock that hides one clearing from the next."""
_ROOM_TO_PASS = 3
"""The open cells beyond a stand's farthest piece."""
_GROUND = {"wall": ROCK, "stone": ROCK, "water": WATER}
_NEEDS = {"eat": "food", "drink": "water"}
"""For a stand's goal, the condition of the action that meets it."""
_RANK_BITS = 12
"""An animal's id is its variation's key, and then this many bits for its rank in the clearing. The pupil's is 0."""
_AGE = 2000
"""In ticks, which is enough to be grown."""

# As percentages of the most that there can be.
_HUNGRY_STORE = 55
_FED_STORE = 90
_THIRST = 55


@lru_cache(maxsize=4)
def _clearings(count: int, radius: int) -> tuple[Grid, Points, Ints]:
    """A grid with clearings one under another, their middles, and the kind of every cell."""
    side = 2 * (radius + HEDGE + 2)
    grid = Grid(side, side * count, torus=False)
    middles = grid.centres[(counting(count) * side + side // 2) * side + side // 2]
    offsets = grid.centres - np.repeat(middles, side * side)
    inside = np.maximum(np.abs(offsets.real), np.abs(offsets.imag)) <= radius
    return grid, middles, np.append(np.where(inside, SOIL, ROCK), ROCK).astype(np.int8)


class MeadowEpisode:
    """`player` drives the pupils, and may be changed between steps. `hunter` drives the predators."""

    def __init__(self, player: Scorer, hunter: Scorer, stand: Stand, variations: Sequence[Variation]) -> None:
        self.player = player
        self._hunter = hunter
        self.stand = stand
        self.count = len(variations)
        pieces = [
            (clearing, offset_position(at), kind)
            for clearing, variation in enumerate(variations)
            for at, kind in variation.pieces
        ]
        radius = max(CLEARING, int(max(abs(offset) for _, offset, _ in pieces)) + _ROOM_TO_PASS)
        grid, self._middles, ground = _clearings(self.count, radius)

        def places(wanted: str) -> Points:
            return np.array([self._middles[n] + offset for n, offset, kind in pieces if kind == wanted], np.complex128)

        ground = ground.copy()
        for kind, code in _GROUND.items():
            ground[grid.cell_at(places(kind))] = code
        plants = np.zeros(len(ground), np.int64)
        plants[grid.cell_at(places("food"))] = LUSH
        self.habitat = Habitat(Terrain(grid, ground), FAUNA, actions.MEADOW, Dice.of(stand.name))
        self._pupils = self._ids(variations)
        self._food = np.array(variations[0].places("food")).reshape(-1, 2)
        hunted = [clearing for clearing, _, kind in pieces if kind == "predator"]
        herd = self._animals(variations, places("predator"), hunted)
        land = Land.sown(self.habitat.terrain, plants)
        no_brains = Pool(MEADOW_SHAPE, counting(0))
        tally = np.zeros(len(actions.MEADOW.names), np.int64)
        self.state = State(herd, land, no_brains, next_id=0, wanted=tally, done=tally.copy())
        self._met = np.full(self.count, stand.goal == "live")
        self.decisions: Decisions | None = None

    @staticmethod
    def _ids(variations: Sequence[Variation]) -> Ints:
        """The pupils' ids. Each comes from its layout, so that its luck doesn't depend on the rest of the batch."""
        return np.array([variation.key << _RANK_BITS for variation in variations], np.int64)

    def _animals(self, variations: Sequence[Variation], predators: Points, hunted: list[int]) -> Herd:
        """A pupil for each clearing, and then the predators. `hunted` is each predator's clearing."""
        clearing = np.array([*range(self.count), *hunted])
        species = (counting(len(clearing)) >= self.count).astype(np.int64)
        facing = STEPS[np.array([variation.facing % 6 for variation in variations])]
        size = FAUNA.numbers.size[species]
        predator_ranks = [1 + hunted[:place].count(number) for place, number in enumerate(hunted)]
        rank = np.array([0] * self.count + predator_ranks)
        hungry = (species == PREDATOR) | (self.stand.goal == "eat")
        thirst = SPENT * _THIRST // 100 if self.stand.goal == "drink" else 0
        return Herd.at(
            np.concatenate([self._middles, predators]),
            facing[clearing],
            id=self._pupils[clearing] + rank,
            species=species,
            born=np.full_like(species, -_AGE),
            frame=size // ADULT_FRAME,
            store=size * np.where(hungry, _HUNGRY_STORE, _FED_STORE) // 100,
            thirst=(species == PUPIL) * np.int64(thirst),
        )

    @property
    def over(self) -> bool:
        """Whether time is up, or every pupil has eaten or drunk as it was meant to."""
        return self.state.tick >= self.stand.ticks or (self.stand.goal != "live" and bool(self._met.all()))

    @property
    def passed(self) -> Flags:
        """For each variation, whether its pupil has met the goal and is alive."""
        return np.asarray(self._met & among(self._pupils, self.state.herd.id))

    def step(self) -> None:
        decisions = live(self.habitat, self.state, meadow_inputs, self._policy)
        self.decisions = decisions
        if decisions and self.stand.goal != "live":
            fed = doing(self.habitat, decisions.action, "needs", _NEEDS[self.stand.goal])
            self._met |= among(self._pupils, decisions.percept.animals.id[fed])

    def _policy(self, seen: Observation) -> Ints:
        is_pupil = seen.percept.animals.species == PUPIL
        return np.where(is_pupil[:, None], self.player(seen.inputs), self._hunter(seen.inputs))

    def movers(self) -> dict[str, Points]:
        """Where the first variation's food, pupil and predators are, from the middle of its clearing."""
        herd = self.state.herd
        first = herd.id >> _RANK_BITS == self._pupils[0] >> _RANK_BITS
        position = herd.position - self._middles[0]
        food = np.array([offset_position(at) for at in self._food], np.complex128)
        species = {"pupil": PUPIL, "predator": PREDATOR}
        return {"food": food} | {name: position[first & (herd.species == code)] for name, code in species.items()}
