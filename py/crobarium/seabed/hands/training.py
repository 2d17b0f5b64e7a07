"""Autotrain: a hand learns to graze with no teacher, by an evolution strategy.

In each generation every crobe of a small seabed has the learner's brain with noise of its own, and the learner moves
toward those that grazed the most. Now and then it contests fresh mats with the champion, and if it wins, replaces it.
"""

from collections.abc import Callable, Generator, Iterator

import numpy as np

from crobarium.brain.network import WEIGHT_UNIT, Network
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.arrays import Floats, Ints, counting, ranks
from crobarium.core.dice import Dice
from crobarium.mint.token import hash_from_text
from crobarium.scene.blocks import Block, chart, facts, heading, text
from crobarium.scene.scene import Scene
from crobarium.scene.show import News, Show, Theme
from crobarium.seabed.bed.bed import Beds
from crobarium.seabed.bed.lattice import Lattice
from crobarium.seabed.hands.steering import PLACES
from crobarium.seabed.look.style import palettes_offered, style_of
from crobarium.seabed.look.view import SeabedLook
from crobarium.seabed.rules.habitat import Calendar, Habitat
from crobarium.seabed.rules.seasons import recast
from crobarium.seabed.rules.state import FAMILIES
from crobarium.seabed.simulation import SeabedSimulation
from crobarium.seabed.traits import dice_of

LATTICE = Lattice(440)
SLOTS = 96
GENERATION = 160
BOUT = 260
"""Ticks."""
GENERATIONS_BETWEEN_BOUTS = 8
NOISE = 1.0
RATE = 2.5
DECAY = 0.02
"""Of the last layer, in each generation. It wears away what a blank brain began with."""
WINNING_SHARE = 0.51
"""Of the ground, over two bouts with the sides swapped."""
_LARGEST_WEIGHT = 10.0


class Autotrain:
    """`run` does the work. The attributes say how it is going. `beds_for` gives beds for each hash that it tries."""

    def __init__(self, champion: Network, seed: str, beds_for: Callable[[str], Beds]) -> None:
        self.champion = champion
        self.crowned = 0
        self.ticks = 0
        self.history: list[tuple[int, float]] = []
        """For each generation, the tick at which it ended, and the share of its time that a crobe spent grazing."""
        self.token = ""
        """The hash of the seabed in use."""
        self.simulation: SeabedSimulation
        self._seed = seed
        self._beds_for = beds_for
        self._mats = 0

    def run(self) -> Iterator[bool]:
        """Trains for ever. After each tick it says whether a new champion was crowned."""
        learner: Floats = self.champion.weights / WEIGHT_UNIT
        while True:
            habitat = self._fresh_habitat(GENERATION, fills=True)
            for _ in range(GENERATIONS_BETWEEN_BOUTS):
                learner = yield from self._generation(habitat, learner)
            challenger = Network(self.champion.shape, _weights(learner))
            if (yield from self._share_won(challenger)) > WINNING_SHARE:
                self.champion = challenger
                self.crowned += 1
                yield True

    def _fresh_habitat(self, growth: int, fills: bool) -> Habitat:
        self._mats += 1
        self.token = hash_from_text(f"{self._seed} {self._mats}")
        bed = self._beds_for(self.token)(LATTICE)
        return Habitat(bed, dice_of(self.token), SLOTS, Calendar(growth), fills=fills)

    def _grow(self) -> Generator[bool, None, None]:
        for _ in range(self.simulation.habitat.calendar.growth):
            self.simulation.step()
            self.ticks += 1
            yield False

    def _generation(self, habitat: Habitat, learner: Floats) -> Generator[bool, None, Floats]:
        noise = self._noise()
        self.simulation = SeabedSimulation(habitat, self.champion.shape, self.champion.weights[None])
        state = self.simulation.state
        # Noise comes in opposite pairs, which start on the same stratum.
        state.pool.weights[0::2] = _weights(learner + NOISE * noise)
        state.pool.weights[1::2] = _weights(learner - NOISE * noise)
        yield from self._grow()

        steps = np.count_nonzero(state.trail.run.reshape(-1, SLOTS), axis=0)
        self.history = [*self.history[-199:], (self.ticks, float(steps.mean()) / GENERATION)]
        standing = ranks(steps, counting(SLOTS)) / SLOTS
        # Added up row by row, as a matrix product's last bits differ from one machine to another.
        pull = ((standing[0::2] - standing[1::2])[:, None] * noise).sum(axis=0) / len(noise)
        learner = learner + RATE * pull
        learner[self.champion.shape.offsets[-2] :] *= 1 - DECAY
        clipped: Floats = np.clip(learner, -_LARGEST_WEIGHT, _LARGEST_WEIGHT)
        return clipped

    def _noise(self) -> Floats:
        """(pairs, weights). It changes only how far each neuron leans, and how much hard turns are minded.

        That is some dozens of numbers to learn, where the weights are hundreds.
        """
        shape = self.champion.shape
        pairs = SLOTS // 2
        noise = np.zeros((pairs, shape.weight_count))
        scores = shape.layers(noise)[-1]
        rolls = Dice.of(f"{self._seed} {self.ticks}").fractions("noise", pairs * (scores.shape[1] + 1)) * 2 - 1
        rolls = rolls.reshape(pairs, -1, 1)
        scores[:] = rolls[:, 1:] * PLACES
        scores[:, -1] += rolls[:, 0] * PLACES * PLACES
        return noise

    def _share_won(self, challenger: Network) -> Generator[bool, None, float]:
        habitat = self._fresh_habitat(BOUT, fills=False)
        share = 0.0
        for side, brains in enumerate([(challenger, self.champion), (self.champion, challenger)]):
            weights = np.stack([brain.weights for brain in brains]).repeat(FAMILIES, axis=0)
            self.simulation = SeabedSimulation(habitat, challenger.shape, weights)
            recast(self.simulation.state, challenger.shape, weights)
            yield from self._grow()
            share += self.simulation.ground_shares[side] / 2
        return share


def _weights(reals: Floats) -> Ints:
    return np.rint(np.clip(reals, -_LARGEST_WEIGHT, _LARGEST_WEIGHT) * WEIGHT_UNIT).astype(np.int16)


class Training(Show):
    """Autotrain as the page shows it."""

    TICKS_A_STEP = 6
    """Its dishes are small, and are watched in time-lapse."""

    def __init__(self, brain: str, seed: str, beds_for: Callable[[str], Beds]) -> None:
        self.training = Autotrain(read_brain(brain), seed, beds_for)
        self._ticks = self.training.run()
        next(self._ticks)
        self._shown: tuple[SeabedSimulation, SeabedLook, int | None] | None = None

    def step(self) -> News | None:
        if any(next(self._ticks) for _ in range(self.TICKS_A_STEP)):
            return News("A new champion. It is on the shelf, and in the mint.", write_brain(self.training.champion))
        return None

    def scene(self, theme: Theme) -> Scene:
        return self._look().scene(None, [])

    def frame(self, theme: Theme, whole: bool) -> Scene:
        simulation = self.training.simulation
        if whole or self._shown is None or self._shown[0] is not simulation:
            self._shown = simulation, self._look(), None
        _, look, painted = self._shown
        self._shown = simulation, look, simulation.tick
        return look.scene(painted, [])

    def _look(self) -> SeabedLook:
        style = style_of(self.training.token)
        return SeabedLook(self.training.simulation, style, palettes_offered(self.training.token, style))

    def farewell(self) -> str:
        return "" if self.training.crowned else "No champion was crowned, so the brain is unchanged."

    def blocks(self, theme: Theme) -> list[Block]:
        training = self.training
        blocks = [
            heading("Autotrain"),
            text("Each crobe tries a slightly different brain, and the learner takes after those that graze the most."),
            facts({"Ticks": f"{training.ticks:,}", "Champions crowned": training.crowned}),
        ]
        if training.history:
            ticks = [tick for tick, _ in training.history]
            series = {"% of the time:": (theme["first"], [round(100 * share) for _, share in training.history])}
            blocks.append(chart("Grazing", ticks, series, theme["paper"]))
        return blocks
