"""Looking closer: the animal being followed, the key to the species, the ledger and the charts."""

from collections import deque

import numpy as np

from crobarium.brain.network import ONE
from crobarium.core.arrays import Points
from crobarium.core.plane import vectors
from crobarium.meadow.look.beasts import portrait
from crobarium.meadow.look.country import placed
from crobarium.meadow.look.inks import Inks
from crobarium.meadow.rules.actions import CONDITIONS
from crobarium.meadow.rules.herd import SPENT
from crobarium.meadow.rules.land import season
from crobarium.meadow.rules.rays import Fan
from crobarium.meadow.rules.state import DEATHS, Habitat, State
from crobarium.meadow.rules.tick import Decisions
from crobarium.scene.blocks import Block, chart, facts, figure, heading, table, text
from crobarium.scene.colour import from_polar, paint, to_hex
from crobarium.scene.marks import Batch, DrawList, Outline, discs
from crobarium.scene.scene import Scene

EVERY, SAMPLES, TAP_REACH = 40, 200, 0.06


class Inspector:
    def __init__(self) -> None:
        self.followed: int | None = None
        self._recent: deque[Decisions] = deque(maxlen=16)
        """Enough to hold the decision behind the longest action."""

    def follow_nearest(self, habitat: Habitat, state: State, point: complex | None) -> bool:
        self.followed = None
        if point is not None and len(state.herd):
            apart = np.abs(placed(state.herd.position, habitat.terrain.grid.columns) - point)
            if apart.min() < TAP_REACH:
                self.followed = int(state.herd.id[apart.argmin()])
        return self.followed is not None

    def follow_next(self, habitat: Habitat, state: State) -> str:
        """The eldest of the next species."""
        herd, rows = state.herd, np.flatnonzero(state.herd.id == self.followed)
        if not len(herd):
            return "No animal is left"
        row = np.argmin((herd.species - (herd.species[rows[0]] + 1 if len(rows) else 0)) % len(habitat.fauna.names))
        self.followed = int(herd.id[row])
        return f"Following a {habitat.fauna.names[herd.species[row]]}"

    def note(self, decisions: Decisions | None) -> None:
        if decisions:
            self._recent.append(decisions)

    def marks(self, habitat: Habitat, state: State, fan: Fan, inks: Inks) -> list[Batch]:
        """A ring, and its rays as far as the ground lets them go."""
        animal, terrain = state.herd.take(state.herd.id == self.followed), habitat.terrain
        if not len(animal):
            return []
        directions = fan.directions(vectors(animal.heading))
        blocked = ~terrain.open[terrain.grid.cell_at(fan.samples(animal.position, directions))]
        tips = animal.position + (directions * fan.reach * (1 - fan.closeness_of_ground(blocked)))[0]
        eye, pencil = placed(animal.position, terrain.grid.columns), paint(inks.tints.pencil)
        rays = np.stack(np.broadcast_arrays(eye, placed(tips, terrain.grid.columns)), axis=1)
        return [
            Batch(Outline.DISC, discs(eye, 0.03), -0.1, paint(inks.tints.ground, 0.7), pencil, 0.002),
            Batch(Outline.LINE, rays, -0.1, stroke=pencil, width=0.0015),
            Batch(Outline.DISC, discs(rays[:, 1], 0.003), -0.1, pencil),
        ]

    def report(self, habitat: Habitat, state: State) -> list[Block]:
        if self.followed is None:
            return []
        if not len(animal := state.herd.take(state.herd.id == self.followed)):
            return [text(f"Number {self.followed:,} has died.")]
        hunger = 1 - animal.store[0] / animal.capacity(habitat.fauna.numbers, state.tick)[0]
        needs = {"Hunger": hunger, "Thirst": animal.thirst[0] / SPENT, "Fatigue": animal.fatigue[0] / SPENT}
        life = {"Age": f"{state.tick - animal.born[0]:,} ticks", "Generation": animal.generation[0] + 1}
        rankings = [
            _ranking(habitat, decisions, int(row))
            for decisions in self._recent
            for row in np.flatnonzero(decisions.percept.animals.id == self.followed)
        ]
        return [
            heading(f"{habitat.fauna.names[animal.species[0]].capitalize()} {self.followed:,}"),
            text(
                f"It chose “{habitat.repertoire.names[animal.action[0]]}”."
                if rankings
                else "It has not chosen anything yet."
            ),
            facts({name: f"{share:.0%}" for name, share in needs.items()} | life),
            *rankings[-1:],
        ]


def _ranking(habitat: Habitat, decisions: Decisions, row: int) -> Block:
    scores, rows = decisions.scores[row], []
    for number in np.argsort(-scores, kind="stable"):
        action = habitat.repertoire.actions[number]
        verdict = "allowed" if decisions.legal[row, number] else f"refused: {CONDITIONS[action.needs]}"
        verdict = "done" if number == decisions.action[row] else verdict
        wanted = "wanted, " if number == decisions.wanted[row] else ""
        rows.append([action.name, f"{scores[number] / ONE:.2f}", wanted + verdict])
    return table("Its last decision", ["Action", "Score", "Verdict"], rows)


def key_to_species(names: list[str], inks: Inks) -> Block:
    """Four to a row, each on a patch of the ground, with its name under it."""
    row, column = np.divmod(np.arange(len(names)), 4)
    feet: Points = (column + 0.5) / 4 + 1j * (0.2 + 0.29 * row)
    patches = feet[:, None] + np.array([-0.12 + 0.015j, 0.12 + 0.015j, 0.12 - 0.19j, -0.12 - 0.19j])
    batches = [Batch(Outline.POLYGON, patches, fill=paint(inks.tints.ground))] + [
        Batch(Outline.POLYGON, (foot + portrait(name) * 4.3)[None], fill=paint(inks.coats[name]))
        for name, foot in zip(names, feet, strict=True)
    ]
    scene = Scene(0.29 * (int(row[-1]) + 1), inks.tints.theme()["paper"], DrawList.of(batches))
    return figure(scene, "The species", zip(names, (feet + 0.05j).tolist(), strict=True))


def accounts(habitat: Habitat, state: State) -> list[Block]:
    masses, tallies = state.masses(), zip(habitat.repertoire.names, state.wanted, state.done, strict=True)
    return [
        facts({"Season": season(state.tick), "The keeper's interventions": state.interventions}),
        table(
            "The ledger",
            ["Where", "Grams"],
            [[k, f"{v:,}"] for k, v in (masses | {"in all": sum(masses.values())}).items()],
        ),
        table(
            "Deaths", ["Cause", "Animals"], [[cause, f"{n:,}"] for cause, n in zip(DEATHS, state.deaths, strict=True)]
        ),
        table("Wanted and done", ["Action", "Wanted", "Done"], [[name, f"{a:,}", f"{b:,}"] for name, a, b in tallies]),
    ]


class History:
    def __init__(self) -> None:
        self.samples: deque[tuple[int, ...]] = deque(maxlen=SAMPLES)

    def note(self, habitat: Habitat, state: State) -> None:
        if state.tick % EVERY == 1:
            self.samples.append((state.tick, *state.counts(habitat.fauna).tolist()))

    def charts(self, habitat: Habitat) -> list[Block]:
        if len(self.samples) < 2:
            return []
        ticks, *counts = zip(*self.samples, strict=True)
        groups: dict[str, dict[str, tuple[str, tuple[int, ...]]]] = {}
        for name, hunter, series in zip(habitat.fauna.names, habitat.fauna.scavenges, counts, strict=True):
            group = groups.setdefault("Hunters" if hunter else "Grazers", {})
            group[name] = to_hex(from_polar(0.64, 0.14, 0.1 + len(group) / 4)), series
        return [chart(title, ticks, series) for title, series in groups.items()]
