"""The pen: it lays lines of fresh mat over a picture, and a school of crobes grazes them with the picture's hands.

It has a bed, a mat and a clock of its own, which runs only while there is something to graze. So the picture under it
is the same with or without strokes. Its crobes settle and graze by the seabed's rules, but are not born and don't die.
"""

from collections.abc import Mapping

import numpy as np

from crobarium.brain.network import Shape
from crobarium.brain.pool import Pool
from crobarium.core.arrays import Array, Ints, counting
from crobarium.core.dice import Dice
from crobarium.seabed.bed.lattice import Lattice
from crobarium.seabed.geometry import CELL
from crobarium.seabed.pen.fresh_mat import FreshMat
from crobarium.seabed.pen.lines import SIZE, Dabs, Finger
from crobarium.seabed.rules.grazing import best_turns, graze
from crobarium.seabed.rules.habitat import Calendar, Habitat
from crobarium.seabed.rules.mat import Mat
from crobarium.seabed.rules.senses import ORDINARY, observe
from crobarium.seabed.rules.settling import settle
from crobarium.seabed.rules.state import FAMILIES, LINES, Crobes, Doing, State, Trail
from crobarium.seabed.rules.tick import own_networks
from crobarium.seabed.saving import check_grazers
from crobarium.world.checks import require
from crobarium.world.strokes import STEPS, Stroke

SLOTS = 96
RADII = (8.0, 16.0, 30.0)
"""Of a finger's line, in cells, for each of its widths."""
DABS_A_TICK = 12
FRESH = 110
"""Ticks after it is laid for which crobes come to a dab."""
LINGERING = 30
"""Ticks more in which they finish their strokes, and the press catches up."""
LIFTED = 10
"""A finger that has been still for so many ticks has been lifted."""
SNIFFS = 6
_ROWS_AT_ONCE = 256


class Pen:
    def __init__(self, aspect: float, dice: Dice, words: Dabs | None, shape: Shape) -> None:
        lattice = Lattice(SIZE, aspect)
        self.width = lattice.extent.real * SIZE
        self._ground = FreshMat(lattice)
        self.habitat = Habitat(self._ground.bed, dice, SLOTS, Calendar(), fills=True)
        bed = self.habitat.bed
        records, generations, ground = np.zeros((3, LINES), np.int64)
        pool = Pool(shape, np.zeros((SLOTS, shape.weight_count), np.int16))
        mat = Mat.fresh(bed.width, bed.height)
        self.state = State(
            Crobes.none(SLOTS),
            pool,
            mat,
            Trail.blank(_ROWS_AT_ONCE * SLOTS),
            pool.weights,
            records,
            generations,
            ground,
        )
        self.dabs = words or Dabs.none()
        self.laid_at: Ints = np.zeros(0, np.int32)
        """For each dab that has been laid, this pen's tick."""
        self.stillness = 0
        """Ticks since the finger last moved."""
        self._finger: Finger | None = None
        self._line_begins = 0

    @property
    def is_at_work(self) -> bool:
        is_fresh = len(self.laid_at) and self.state.tick - self.laid_at[-1] < FRESH + LINGERING
        return bool(is_fresh or len(self.laid_at) < len(self.dabs) or self._finger)

    @property
    def is_under_a_finger(self) -> bool:
        return self._finger is not None

    def draw(self, stroke: Stroke) -> None:
        """Adds a piece of a stroke to what is waiting to be laid."""
        places = [complex(x, y) * (self.width / STEPS) for x, y in stroke.points]
        if stroke.begins or not self._finger:
            self.lift()
            width, family = divmod(stroke.tool, FAMILIES)
            self._finger = Finger(places.pop(0), RADII[width], family)
            self._add(self._finger.begin())
        for place in places:
            self._add(self._finger.move_to(place))
        self.stillness = 0

    def lift(self) -> None:
        if self._finger:
            self._add(self._finger.lift())
        self._finger = None

    def _add(self, dabs: Dabs) -> None:
        self.dabs = Dabs.joined([self.dabs, dabs])

    def step(self, hands: State) -> None:
        """Makes a tick of its own. Its crobes take the brains of the heirs in `hands`."""
        state = self.state
        self.stillness += 1
        if self.stillness >= LIFTED:
            self.lift()
        self._lay(min(len(self.dabs), len(self.laid_at) + DABS_A_TICK), state.mat)
        if len(state.trail) < (state.tick + 3) * SLOTS:
            state.trail = Trail.joined([state.trail, Trail.blank(_ROWS_AT_ONCE * SLOTS)])
        if state.pool.shape != hands.pool.shape:
            state.pool = Pool(hands.pool.shape, hands.heirs[state.crobes.line])
        if state.tick % 2 == 0:
            self._call(hands)
        if len(grazers := state.crobes.that_are(Doing.GRAZING)):
            seen = observe(self.habitat, state, grazers)
            trapped = graze(self.habitat, state, seen, best_turns(seen, own_networks(seen)), state.tick)
            is_late = state.tick - self.laid_at[-1] >= FRESH + LINGERING // 2
            state.crobes.doing[grazers if is_late else trapped] = Doing.NOTHING
        state.tick += 1

    def _lay(self, count: int, mat: Mat | None) -> None:
        for number in range(len(self.laid_at), count):
            if self.dabs.begins[number]:
                self._line_begins = number
            else:
                self._ground.lay(self.dabs, number, self._line_begins, mat)
        now = np.full(count - len(self.laid_at), self.state.tick, np.int32)
        self.laid_at = np.concatenate([self.laid_at, now])

    def _call(self, hands: State) -> None:
        """Each idle crobe sniffs at some fresh dabs, and tries to settle at the first that it finds whole."""
        state, bed, dabs = self.state, self.habitat.bed, self.dabs
        crobes = state.crobes
        idle = crobes.that_are(Doing.NOTHING)
        first = int(np.searchsorted(self.laid_at, state.tick - FRESH))
        if first == len(self.laid_at) or not len(idle):
            return
        rolls = self.habitat.dice.rolls("call", idle[:, None] * SNIFFS + counting(SNIFFS), state.tick).astype(np.int64)
        dab = first + (rolls >> 12) % (len(self.laid_at) - first)
        x = bed.frame[0] + dabs.x[dab] + ((rolls & 63) - 32) * dabs.radius[dab] // 36
        y = bed.frame[1] + dabs.y[dab] + ((rolls >> 6 & 63) - 32) * dabs.radius[dab] // 36
        x, y = bed.on_mat(x.astype(np.int32), y.astype(np.int32))
        soil = bed.soil[bed.point_at(x, y)]
        is_whole = (soil >= 0) & (state.mat.steps_at(x, y) == 0)
        rows = is_whole.any(axis=1).nonzero()[0]
        found = rows, is_whole[rows].argmax(axis=1)
        comers = idle[rows]
        crobes.x[comers], crobes.y[comers] = x[found], y[found]
        crobes.line[comers] = comers % hands.sides * FAMILIES + soil[found]
        crobes.strength[comers] = ORDINARY
        crobes.doing[comers] = Doing.SWIMMING
        state.pool.weights[comers] = hands.heirs[crobes.line[comers]]
        crobes.doing[settle(self.habitat, state, comers)] = Doing.NOTHING

    def arrays(self) -> dict[str, Array]:
        state = self.state
        finger = self._finger.numbers() if self._finger else np.zeros(0)
        own = {
            "laid_at": self.laid_at,
            "mat": state.mat.steps,
            "brains": state.pool.weights,
            "finger": finger.view(np.int64),
        }
        own["counters"] = np.array([state.tick, self.stillness], np.int64)
        tables = state.crobes.named("crobes") | state.trail.named("trail") | self.dabs.named("dabs")
        return {f"pen.{name}": array for name, array in (own | tables).items()}

    def restore(self, arrays: Mapping[str, Array]) -> None:
        """Raises ValueError if the arrays could not be a pen's."""
        state = self.state
        own = {name.removeprefix("pen."): array for name, array in arrays.items() if name.startswith("pen.")}
        state.tick, self.stillness = map(int, own["counters"])
        self.dabs = self.dabs.like("dabs", own)
        require(0 <= state.tick <= len(own["trail.x"]) // SLOTS - 2, "the pen's trail is cut short")
        require(self.dabs.begins[:1].all() and (self.dabs.radius > 0).all(), "a dab is out of place")
        require(((self.dabs.family >= 0) & (self.dabs.family < FAMILIES)).all(), "a dab is of no family")
        self._lay(len(own["laid_at"]), None)
        self.laid_at = own["laid_at"].astype(np.int32, casting="safe")
        self._finger = Finger.of(own["finger"].view(np.float64)) if len(own["finger"]) else None
        state.crobes = state.crobes.like("crobes", own)
        state.trail = state.trail.like("trail", own)
        state.mat.steps[:] = own["mat"]
        if own["brains"].shape == state.pool.weights.shape:
            state.pool.weights[:] = own["brains"]
        check_grazers(self.habitat, state)

    @property
    def discs(self) -> tuple[Array, Array]:
        """The middle and the radius of each dab, in the picture's width."""
        return self.dabs.places / self.width, self.dabs.radius / CELL / self.width
