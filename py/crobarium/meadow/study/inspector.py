"""The meadow's inspector: one animal's needs, its rays, and how it ranked its actions."""

from collections import deque

import numpy as np

from crobarium.core.arrays import Ints, Points
from crobarium.core.plane import vectors
from crobarium.meadow.look.country import placed
from crobarium.meadow.rules.herd import SPENT, Herd
from crobarium.meadow.rules.lives import age_on_arrival
from crobarium.meadow.rules.state import Habitat
from crobarium.meadow.rules.tick import Decisions
from crobarium.meadow.simulation import MeadowSimulation
from crobarium.meadow.study.verdicts import outcome, ranking
from crobarium.meadow.view import MeadowLook
from crobarium.scene.blocks import Block, facts, heading, text
from crobarium.scene.colour import paint
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, discs
from crobarium.world.inspector import Inspector

DECISIONS_KEPT = 16
"""Enough to hold the decision behind the longest action."""
_UNDER_THE_ANIMALS = -0.1


class MeadowInspector(Inspector):
    """Follows an animal by its id, and keeps recent decisions so as to explain its last one."""

    nobody_left = "No animal is left"

    def __init__(self, simulation: MeadowSimulation, look: MeadowLook) -> None:
        self._simulation = simulation
        self._look = look
        self._recent: deque[Decisions] = deque(maxlen=DECISIONS_KEPT)

    @property
    def _animal(self) -> Herd:
        """A table of the followed animal alone, which is empty if it has died."""
        herd = self._simulation.state.herd
        return herd.take(herd.id == self.followed)

    def record(self) -> None:
        if self._simulation.decisions:
            self._recent.append(self._simulation.decisions)

    def places(self) -> tuple[Ints, Points]:
        herd = self._simulation.state.herd
        return herd.id, placed(herd.position, self._simulation.habitat.terrain.grid.columns)[:, None]

    def next_creature(self) -> int | None:
        """The eldest of the next species."""
        herd = self._simulation.state.herd
        animal = self._animal
        if not len(herd):
            return None
        wanted = animal.species[0] + 1 if len(animal) else 0
        return int(herd.id[np.argmin((herd.species - wanted) % len(self._simulation.habitat.fauna.names))])

    def name(self) -> str:
        return f"a {self._simulation.habitat.fauna.names[self._animal.species[0]]}"

    def marks(self) -> list[Batch]:
        """A ring round the followed animal, and its rays as far as the ground lets them go."""
        animal = self._animal
        if not len(animal):
            return []
        terrain = self._simulation.habitat.terrain
        fan = self._simulation.scenario.fan
        tints = self._look.inks.tints
        directions = fan.directions(vectors(animal.heading))
        blocked = ~terrain.open[terrain.grid.cell_at(fan.samples(animal.position, directions))]
        tips = animal.position + (directions * fan.reach * (1 - fan.closeness_of_ground(blocked)))[0]
        eye = placed(animal.position, terrain.grid.columns)
        rays = np.stack(np.broadcast_arrays(eye, placed(tips, terrain.grid.columns)), axis=1)
        pencil = paint(tints.pencil)
        return [
            Batch(Outline.DISC, discs(eye, 0.03), _UNDER_THE_ANIMALS, paint(tints.ground, 0.7), pencil, 0.002),
            Batch(Outline.LINE, rays, _UNDER_THE_ANIMALS, stroke=pencil, width=0.0015),
            Batch(Outline.DISC, discs(rays[:, 1], 0.003), _UNDER_THE_ANIMALS, pencil),
        ]

    def report(self) -> list[Block]:
        habitat = self._simulation.habitat
        tick = self._simulation.tick
        animal = self._animal
        if not len(animal):
            return [text(f"Number {self.followed:,} has died.")]
        title = heading(f"{habitat.fauna.names[animal.species[0]].capitalize()} {self.followed:,}")
        figures = facts(_needs(habitat, animal, tick) | _life(habitat, animal, tick))
        for decisions in reversed(self._recent):
            for row in np.flatnonzero(decisions.percept.animals.id == self.followed).tolist():
                return [title, text(outcome(habitat, decisions, row)), figures, *ranking(habitat, decisions, row)]
        # It may be new, or the world may have just been restored.
        return [title, text("Its next decision will show here."), figures]


def _needs(habitat: Habitat, animal: Herd, tick: int) -> dict[str, str]:
    """One animal's needs, but for any that its scenario never changes."""
    needs = {"Hunger": 1 - animal.store[0] / animal.capacity(habitat.fauna.numbers, tick)[0]}
    if habitat.thirsting:
        needs["Thirst"] = animal.thirst[0] / SPENT
    if habitat.repertoire.numbers["tiring"].any():
        needs["Fatigue"] = animal.fatigue[0] / SPENT
    return {name: f"{share:.0%}" for name, share in needs.items()}


def _life(habitat: Habitat, animal: Herd, tick: int) -> dict[str, str]:
    """How long one animal has lived. A species that doesn't breed has only a nominal age, which is left out."""
    age = tick - animal.born[0]
    life = {}
    if habitat.fauna.numbers.litter[animal.species[0]]:
        life = {"Age": f"{age:,} ticks", "Generation": f"{animal.generation[0] + 1:,}"}
    if animal.generation[0] == 0:
        arrival = animal.born + age_on_arrival(habitat, animal.species, animal.id)
        life["Arrived"] = f"grown, at tick {arrival[0]:,}"
    return life
