"""The meadow as a world: the rules and the look behind the protocol that the app knows."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from crobarium.brain.network import Brain, blank_brain, random_brain
from crobarium.brain.pool import Pool
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.arrays import Array, counting
from crobarium.core.setting import SWITCH, Command, Effect, Page, Setting, Value, Values
from crobarium.core.table import counters_of, set_counters
from crobarium.meadow import study
from crobarium.meadow.look.beasts import beasts
from crobarium.meadow.look.country import GROWTHS, Country
from crobarium.meadow.look.inks import CASTINGS, Inks
from crobarium.meadow.rules import lives
from crobarium.meadow.rules.scenarios import CELLS, SCENARIOS, founders_brain, relief_of
from crobarium.meadow.rules.tick import by_rule, own_brains, tick
from crobarium.mint import controls
from crobarium.mint.tints import Tints, is_nocturnal
from crobarium.scene.blocks import Block, text
from crobarium.scene.colour import to_hex
from crobarium.scene.marks import DrawList
from crobarium.scene.scene import Ink, Scene

# fmt: off
_COMMANDS: list[Command] = [
    Setting("scenario", "X", "Scenario", "Eight schooled species, or a valley of one untrained grazer. Starts again.",
            Page.WORLD, Effect.RESTART, tuple(SCENARIOS)),
    Setting("keeper", "W", "Keeper", "Release a pair of any species that is nearly gone. Each time is counted.",
            Page.WORLD, Effect.LIVE, SWITCH),
    Setting("driver", "K K", "Driver", "Each animal's own brain, or the rule that taught the founders.", Page.AI,
            Effect.LIVE, ("brains", "rule"), group="In this mint"),
    Setting("blunt", "K E", "Blunt wiring", "Take only the top score. If it is refused, the animal rests.", Page.AI,
            Effect.LIVE, SWITCH),
]
# fmt: on
CONTRAST = 0.2
_TALLIES, _COUNTERS = ("wanted", "done", "deaths"), ("tick", "next_id", "interventions")


class MeadowMint:
    preview_tick = 600

    def __init__(self, token: str) -> None:
        self.token, self.relief, palettes = token, relief_of(token), controls.palettes_of(token)
        self.growth = self.relief.dice.pick("growth", list(GROWTHS))
        self.casting, reverse = self.relief.dice.pick("casting", CASTINGS), self.relief.dice.whole("hour", 0, 2) == 0
        self.features = {"Land": self.relief.landform, "Growth": self.growth, "Palette": palettes[0]}
        self.commands = [
            *(controls.palette_setting(palettes), controls.DARK, controls.SEED, controls.cells_setting(CELLS)),
            *(*_COMMANDS, controls.FOLLOW, controls.UNFOLLOW),
        ]
        self.defaults: dict[str, Value] = {"palette": palettes[0], "dark": is_nocturnal(palettes[0]) != reverse}
        self.defaults |= {"seed": 0, "cells": CELLS, "scenario": "meadow", "keeper": False}
        self.defaults |= {"driver": "brains", "blunt": False}

    def inks(self, values: Values) -> Inks:
        return Inks(Tints(str(values["palette"]), bool(values["dark"]), CONTRAST), self.casting)

    def about(self) -> list[Block]:
        return self._about

    @cached_property
    def _about(self) -> list[Block]:
        inks = self.inks(self.defaults)
        return [
            text(
                "A meadow. Deer, hares, mice and horses graze it, and wolves, foxes, bears and lynxes hunt them. Each "
                "animal has its own brain, mixed from its parents'. Nothing keeps the balance but how they live."
            ),
            study.key_to_species([species.name for species in SCENARIOS["meadow"].species], inks),
            text("Rippled shapes are water, and peaks are rock. Ribs mark a carcass. Tap an animal to follow it."),
        ]

    def start(self, values: Values) -> "Meadow":
        return Meadow(self, values)


class Meadow:
    caption = ""

    def __init__(self, mint: MeadowMint, values: Values) -> None:
        self.scenario, self.schooled = SCENARIOS[str(values["scenario"])], values["scenario"] == "meadow"
        self.habitat = self.scenario.habitat(mint.token, int(values["cells"]), int(values["seed"]))
        self.state = lives.found(self.habitat, self._stock(trained=True))
        if not self.schooled:
            self._scatter_brains()
        self.mint, self.country = mint, Country(mint.relief, self.habitat, mint.growth)
        self.inspector, self.history, self.news = study.Inspector(), study.History(), ""
        self.adjust(values)

    def _stock(self, trained: bool) -> Brain:
        return founders_brain() if trained and self.schooled else blank_brain(self.scenario.shape)

    def _scatter_brains(self) -> None:
        """Each of the valley's founders has random weights of its own."""
        herd, shape = self.state.herd, self.scenario.shape
        weights = [random_brain(shape, self.habitat.dice.fork(f"brain {number}")) for number in range(len(herd))]
        self.state.pool, herd.brain = Pool(shape, np.stack(weights) * np.int16(3)), counting(len(herd))

    @property
    def tick(self) -> int:
        return self.state.tick

    def adjust(self, values: Values) -> None:
        self.keeper = bool(values["keeper"])
        if values["blunt"] != self.habitat.blunt:
            self.habitat = replace(self.habitat, blunt=bool(values["blunt"]))
        self.mind = own_brains if values["driver"] == "brains" else by_rule(self.scenario.rule)
        self.inks = self.mint.inks(values)

    def step(self) -> None:
        habitat, state, before = self.habitat, self.state, self.state.counts(self.habitat.fauna)
        self.inspector.note(tick(habitat, state, self.scenario.sense, self.mind))
        for gone in np.flatnonzero((before > 0) & (state.counts(habitat.fauna) == 0)):
            self.news = f"The last {habitat.fauna.names[gone]} has died"
        if self.keeper and state.tick % lives.KEEPER_EVERY == 0:
            for name in lives.keep(habitat, state, self._stock(trained=True)):
                self.news = f"Keeper: released a {name} and its mate ({state.interventions:,} so far)"
        self.history.note(habitat, state)

    def scene(self, since: int | None = None) -> Scene:
        habitat, state, inks = self.habitat, self.state, self.inks
        batches = [
            *self.country.plants(inks, state),
            *self.country.bones(inks, state),
            *self.inspector.marks(habitat, state, self.scenario.fan, inks),
            *beasts(habitat, state, inks),
        ]
        ink = Ink(DrawList.of(self.country.ground(inks))) if since is None else Ink(keep=1.0)
        return Scene(1.0, to_hex(inks.tints.ground), DrawList.of(batches), ink, grain=0.05)

    def theme(self) -> dict[str, str]:
        return self.inks.tints.theme()

    def perform(self, action: str) -> str:
        if action == "follow":
            return self.inspector.follow_next(self.habitat, self.state)
        assert action == "unfollow", action
        self.inspect(None)
        return "Not following"

    def inspect(self, point: complex | None) -> bool:
        return self.inspector.follow_nearest(self.habitat, self.state, point)

    def readings(self) -> dict[str, list[Block]]:
        habitat = self.habitat
        return {
            "report": self.inspector.report(habitat, self.state),
            "charts": [*self.history.charts(habitat), *study.accounts(habitat, self.state)],
        }

    def arrays(self) -> dict[str, Array]:
        state = self.state
        arrays = state.herd.named("herd") | state.land.named("land") | state.pool.arrays()
        arrays["counters"] = counters_of(state, _COUNTERS)
        return arrays | {name: getattr(state, name) for name in _TALLIES}

    def restore(self, arrays: Mapping[str, Array]) -> None:
        state, habitat = self.state, self.habitat
        state.herd, state.land = state.herd.like("herd", arrays), state.land.like("land", arrays)
        state.pool = Pool.of(arrays)
        for name in _TALLIES:
            getattr(state, name)[:] = arrays[name]
        set_counters(state, _COUNTERS, arrays["counters"])
        herd, ends = state.herd, (len(habitat.fauna.names), len(state.done), len(state.pool.weights))
        indices = zip((herd.species, herd.action, herd.brain), ends, strict=True)
        fits = len(state.land) == len(habitat.terrain.kind) and state.pool.shape.ends == self.scenario.shape.ends
        grounded = habitat.terrain.open[habitat.terrain.grid.cell_at(herd.position)] & (herd.born <= state.tick)
        if not (fits and grounded.all() and all(((index >= 0) & (index < end)).all() for index, end in indices)):
            raise ValueError("these animals can't live in this land")

    def census(self) -> dict[str, Any]:
        state, fauna = self.state, self.habitat.fauna
        return {
            "tick": state.tick,
            "cells": self.habitat.terrain.grid.size,
            "living": len(state.herd),
            "species": dict(zip(fauna.names, state.counts(fauna).tolist(), strict=True)),
            "mass": sum(state.masses().values()),
            "interventions": state.interventions,
            "digest": state.digest(),
        }

    def brain_text(self) -> str:
        """The followed animal's brain, or the eldest's."""
        herd, pool = self.state.herd, self.state.pool
        slot = herd.brain[np.argmax(herd.id == self.inspector.followed)] if len(herd) else 0
        return write_brain(Brain(pool.shape, pool.weights[slot]))

    def load_brain(self, text: str) -> None:
        brain = read_brain(text).fitted_to(self.scenario.shape)
        self.state.pool = Pool(brain.shape, brain.weights[None].copy())
        self.state.herd.brain[:] = 0

    def stock_brain(self, trained: bool) -> str:
        return write_brain(self._stock(trained))
