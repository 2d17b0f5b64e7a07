"""Registers: each world's living creatures as named columns, and what its rules say of their births and deaths."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TypeAlias

import numpy as np

from crobarium.core.arrays import Array, Ints, Points
from crobarium.core.journal import Journal
from crobarium.meadow.rules.state import DEATHS
from crobarium.meadow.simulation import MeadowSimulation
from crobarium.seabed.geometry import CELL
from crobarium.seabed.rules.state import FAMILIES, LINES, Doing
from crobarium.seabed.simulation import SeabedSimulation
from crobarium.trials.field import LETHAL
from crobarium.trials.simulation import TrialsSimulation
from crobarium.wild.free.simulation import FreeSimulation
from crobarium.wild.rules.genes import Gene
from crobarium.wild.simulation import MintSimulation
from crobarium.world.parts import Simulation

Columns: TypeAlias = dict[str, Array]
NOBODY = -1
CAUSES = ("", *DEATHS, "radiation", "outside the zone", "end of season")
IDS_A_SEASON = 1_000_000
"""The seabed numbers its crobes afresh each season. Here the second's start from this, and so on."""


class Register(Journal, ABC):
    """It keeps what it is told of one tick, until `clear`."""

    usual_death = "hunger"
    """The cause of any death that it is not told of."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.parents: dict[int, tuple[int, int]] = {}
        """Each child's parent, and any second one."""
        self.meals: list[tuple[int, int]] = []
        self.causes: dict[int, str] = {}

    def born(self, children: Ints, parents: Ints, mates: Ints | None = None) -> None:
        seconds = np.full_like(parents, NOBODY) if mates is None else np.where(mates == parents, NOBODY, mates)
        self.parents.update(zip(children.tolist(), zip(parents.tolist(), seconds.tolist(), strict=True), strict=True))

    def ate(self, eaters: Ints, victims: Ints) -> None:
        self.meals += zip(eaters.tolist(), victims.tolist(), strict=True)

    def died(self, ids: Ints, cause: str) -> None:
        self.causes.update(dict.fromkeys(ids.tolist(), cause))

    def after_tick(self, before: Ints) -> None:
        """Notes what the rules don't tell, but can be seen. `before` are the ids of all who lived as it began."""

    @abstractmethod
    def roll(self) -> Columns:
        """The `id`, `family`, `generation`, `x` and `y` of the living. It is asked for at every tick."""

    @abstractmethod
    def details(self) -> Columns:
        """Their `strength` and all else that the world knows of them, in the same order."""

    def arrays(self) -> Columns:
        """What a save must hold of it."""
        return {}

    def restore(self, arrays: Mapping[str, Array]) -> None:
        """Takes up those arrays, if the save has them."""


def _roll(ids: Ints, family: Ints, generation: Ints, position: Points) -> Columns:
    return {"id": ids, "family": family, "generation": generation, "x": position.real, "y": position.imag}


class WildRegister(Register):
    """A crobe dies when it is eaten or becomes waste. Waste can be a meal, but is not among the living."""

    def __init__(self, simulation: MintSimulation) -> None:
        super().__init__()
        self._simulation = simulation

    def after_tick(self, before: Ints) -> None:
        state = self._simulation.state
        turn = self._simulation.turn
        assert turn is not None
        self.ate(turn.ids[turn.outcome.eaters], turn.ids[turn.outcome.victims])
        # The newborn are at the end of the table.
        newborn = slice(len(turn.ids) - len(turn.outcome.victims), None)
        self.born(state.crobes.id[newborn], state.crobes.parent[newborn])

    def roll(self) -> Columns:
        crobes = self._simulation.state.crobes
        rows = np.flatnonzero(~crobes.waste)
        position = self._simulation.habitat.grid.centres[crobes.cell[rows]]
        return _roll(crobes.id[rows], crobes.family[rows], crobes.generation[rows], position)

    def details(self) -> Columns:
        state = self._simulation.state
        crobes = state.crobes.take(~state.crobes.waste)
        names = ["parent", "strength", "energy"]
        if isinstance(self._simulation, FreeSimulation):
            names += ["lineage", "side"]
        genes = {gene.name.lower(): crobes.genes[:, gene] for gene in Gene}
        return {**{name: crobes.columns()[name] for name in names}, "age": state.tick - crobes.born, **genes}


class SeabedRegister(Register):
    """A founder's parent is the best grazer of its line in the season before."""

    def __init__(self, simulation: SeabedSimulation) -> None:
        super().__init__()
        self._simulation = simulation
        self._heirs = np.full(LINES, NOBODY, np.int64)
        simulation.state.journal = self

    @property
    def _first_id(self) -> np.int64:
        return np.int64((self._simulation.season - 1) * IDS_A_SEASON)

    def born(self, children: Ints, parents: Ints, mates: Ints | None = None) -> None:
        super().born(children + self._first_id, parents + self._first_id)

    def ate(self, eaters: Ints, victims: Ints) -> None:
        super().ate(eaters + self._first_id, victims + self._first_id)

    def chose_heir(self, line: int, id: int) -> None:
        self._heirs[line] = id + self._first_id

    def after_tick(self, before: Ints) -> None:
        if self._simulation.age == 0:
            crobes = self._simulation.state.crobes
            self.died(before, "end of season")
            super().born(self.roll()["id"], self._heirs[crobes.line[crobes.doing > 0]])

    def roll(self) -> Columns:
        crobes = self._simulation.state.crobes
        slots = np.flatnonzero(crobes.doing)
        left, top, right, bottom = self._simulation.habitat.bed.frame
        position = (crobes.x[slots] + 1j * crobes.y[slots] - complex(left + right, top + bottom) / 2) / CELL
        return _roll(
            crobes.id[slots] + self._first_id, crobes.line[slots] % FAMILIES, crobes.generation[slots], position
        )

    def details(self) -> Columns:
        crobes = self._simulation.state.crobes
        crobes = crobes.take(crobes.doing > 0)
        return {
            "strength": crobes.strength,
            "side": crobes.line // FAMILIES,
            "grazing": crobes.doing == Doing.GRAZING,
            "ground": crobes.ground,
        }

    def arrays(self) -> Columns:
        return {"kin.heirs": self._heirs}

    def restore(self, arrays: Mapping[str, Array]) -> None:
        self._heirs[:] = arrays.get("kin.heirs", NOBODY)


class MeadowRegister(Register):
    """A meal is a kill, and strength is grams."""

    def __init__(self, simulation: MeadowSimulation) -> None:
        super().__init__()
        self._simulation = simulation
        simulation.state.journal = self

    def roll(self) -> Columns:
        herd = self._simulation.state.herd
        return _roll(herd.id.copy(), herd.species.copy(), herd.generation.copy(), herd.position)

    def details(self) -> Columns:
        herd = self._simulation.state.herd
        return {
            "strength": herd.frame + herd.store,
            "age": self._simulation.tick - herd.born,
            "species": np.array(self._simulation.habitat.fauna.names)[herd.species],
            "thirst": herd.thirst,
            "fatigue": herd.fatigue,
        }


class TrialsRegister(Register):
    """All are of one family, and strength is the radiation that one can still take."""

    usual_death = "radiation"

    def __init__(self, simulation: TrialsSimulation) -> None:
        super().__init__()
        self._trial = simulation.trial
        simulation.trial.journal = self

    def roll(self) -> Columns:
        trial = self._trial
        alive = trial.crowd.alive
        ids = trial.crowd.id[alive]
        # The field has a border one cell wide.
        row, column = np.divmod(trial.crowd.cell[alive], trial.field.width + 2)
        position = column + 1j * row - (1 + 1j) * (trial.field.width + 1) / 2
        return _roll(ids, np.zeros_like(ids), np.full_like(ids, trial.generation), position)

    def details(self) -> Columns:
        trial = self._trial
        crowd = trial.crowd.take(trial.crowd.alive)
        age = np.full(len(crowd), trial.age)
        return {"strength": LETHAL - crowd.dose, "age": age, "safe": trial.field.safe[crowd.cell]}


def gene_means(simulation: Simulation) -> dict[str, float]:
    """The mean of each gene among the living. Only the wild has named genes."""
    if not isinstance(simulation, MintSimulation):
        return {}
    crobes = simulation.state.crobes
    genes = crobes.genes[~crobes.waste]
    return {gene.name.lower(): float(genes[:, gene].mean()) for gene in Gene if len(genes)}


def register_of(simulation: Simulation) -> Register:
    """A register that this simulation tells of all that happens from now on."""
    match simulation:
        case MintSimulation():
            return WildRegister(simulation)
        case SeabedSimulation():
            return SeabedRegister(simulation)
        case MeadowSimulation():
            return MeadowRegister(simulation)
        case TrialsSimulation():
            return TrialsRegister(simulation)
    raise TypeError(f"{type(simulation).__name__} has no register")
