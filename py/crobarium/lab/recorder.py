"""The recorder: it watches a world from tick to tick, and changes nothing in it."""

from collections.abc import Mapping

import numpy as np

from crobarium.core.arrays import Array, Ints, among
from crobarium.lab.events import BIRTH, DEATH, EVENT, MEAL, Log, widened
from crobarium.lab.pedigree import Kin, Pedigree
from crobarium.lab.registers import CAUSES, NOBODY, Columns, register_of
from crobarium.world.parts import Simulation

_FIRST_COLUMNS = ("id", "parent", "x", "y", "family", "strength", "age", "generation")


class Recorder:
    def __init__(self, simulation: Simulation, saved: Mapping[str, Array] | None = None) -> None:
        """`saved` are the arrays of the save that the world was loaded from."""
        saved = saved or {}
        self.log = Log()
        self._simulation = simulation
        self._register = register_of(simulation)
        self._register.restore(saved)
        self._roll = self._register.roll()
        self._kin = self._first_kin({id: Kin(*kin) for id, *kin in np.array(saved.get("kin", [])).tolist()})
        """That of each living creature, by its id. Most worlds keep none."""
        self.pedigree = Pedigree(self._kin)

    def _first_kin(self, saved: Mapping[int, Kin]) -> dict[int, Kin]:
        ids = self._roll["id"]
        details = self._register.details()
        parents = details.get("parent", np.full_like(ids, NOBODY))
        born = self._simulation.tick - details.get("age", np.zeros_like(ids))
        rows = zip(ids.tolist(), parents.tolist(), born.tolist(), strict=True)
        return {id: saved.get(id, Kin(*kin)) for id, *kin in rows}

    def arrays(self) -> Columns:
        """What a save must hold for `creatures` to be the same after loading it."""
        kin = np.array([(id, *kin) for id, kin in self._kin.items()], np.int64).reshape(-1, 3)
        return {"kin": kin, **self._register.arrays()}

    def creatures(self) -> Columns:
        """The living, in order of id."""
        roll = self._register.roll()
        parents, born = np.array([self._kin[id] for id in roll["id"].tolist()], np.int64).reshape(-1, 2).T
        columns = roll | {"parent": parents, "age": self._simulation.tick - born} | self._register.details()
        order = np.argsort(roll["id"])
        return {name: widened(columns[name][order]) for name in dict.fromkeys([*_FIRST_COLUMNS, *columns])}

    def record(self) -> None:
        """Logs the tick that the world has just made."""
        register = self._register
        before = self._roll
        register.after_tick(before["id"])
        after = self._roll = register.roll()
        newborn = after["id"][~among(after["id"], before["id"])].tolist()
        dead = before["id"][~among(before["id"], after["id"])].tolist()

        eaters = {victim: eater for eater, victim in register.meals}
        parents = [register.parents.get(id, (NOBODY, NOBODY)) for id in newborn]
        born = {id: Kin(pair[0], self._simulation.tick - 1) for id, pair in zip(newborn, parents, strict=True)}
        self._kin.update(born)
        causes = ["eaten" if id in eaters else register.causes.get(id, register.usual_death) for id in dead]
        events = [
            *((MEAL, eater, victim, "") for eater, victim in register.meals),
            *((DEATH, id, eaters.get(id, NOBODY), cause) for id, cause in zip(dead, causes, strict=True)),
            *((BIRTH, id, mate, "") for id, (_, mate) in zip(newborn, parents, strict=True)),
        ]
        if events:
            self.log.add(self._described(events, before, after))
        for id in dead:
            del self._kin[id]
        self.pedigree.add(born, self._kin)
        register.clear()

    def _described(self, events: list[tuple[int, int, int, str]], before: Columns, after: Columns) -> Array:
        """Each event's kind, id, other and cause, with all that is known of its creature, as rows of the log."""
        tick = self._simulation.tick
        rows = np.array(
            [
                (tick, kind, id, self._kin[id].parent, other, CAUSES.index(cause), 0, 0, 0, 0)
                for kind, id, other, cause in events
            ],
            EVENT,
        )
        places = _places(rows["id"], np.concatenate([after["id"], before["id"]]))
        for name in ("family", "generation", "x", "y"):
            rows[name] = np.concatenate([after[name], before[name]])[places]
        return rows

    def newick(self, extinct: bool) -> str:
        return self.pedigree.newick(self._kin, extinct)


def _places(ids: Ints, listed: Ints) -> Ints:
    """Where each id first comes in a list that has them all."""
    order = np.argsort(listed, kind="stable")
    return order[np.searchsorted(listed[order], ids)]
