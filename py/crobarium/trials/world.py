"""The trials as a world: the rules and the look behind the protocol that the app knows."""

from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from crobarium.brain.genes import ABSENT, LONGEST, read_genome, write_genome
from crobarium.core.arrays import Array, counting
from crobarium.core.dice import Dice
from crobarium.core.setting import SWITCH, Command, Effect, Page, Setting, Value, Values
from crobarium.core.table import counters_of, set_counters
from crobarium.mint import controls
from crobarium.mint.tints import Tints, is_nocturnal
from crobarium.scene.blocks import Block, facts, text
from crobarium.scene.colour import paint
from crobarium.scene.marks import Batch, Outline, discs
from crobarium.scene.scene import Scene
from crobarium.trials import look, rules, study
from crobarium.trials.field import BRUSHES, ZONES, Field
from crobarium.trials.rules import GENES, GENETICS, MOST, Trial
from crobarium.trials.sheaves import Sheaves
from crobarium.trials.threads import Threads

CELLS, FEWEST, SKIP, TAP_REACH = 128, 30, 3, 0.05
# fmt: off
_COMMANDS: list[Command] = [
    Setting("brush", "T", "Brush", "Paint on the picture. A save keeps it; a link doesn't.", Page.WORLD,
            Effect.VIEW, BRUSHES, shared=False),
    Command("skip", "G", "Skip ahead", f"Jump {SKIP} generations on.", Page.WORLD),
    Setting("zone", "X", "Safe zone", "Only those inside it breed. “painted” is empty until you paint it.", Page.WORLD,
            Effect.LIVE, ZONES),
    Setting("radiation", "W", "Radiation", "Its dose builds up, and kills.", Page.WORLD, Effect.LIVE, SWITCH),
    Setting("selection", "K E", "Selection", "Switch it off, and everyone breeds wherever they are.", Page.WORLD,
            Effect.LIVE, SWITCH),
    Setting("generation_ticks", "A", "Generation", "How many ticks each has. Starts again.", Page.WORLD, Effect.RESTART,
            range(20, 2001), stops=(100, 200, 300, 600)),
]
# fmt: on
_COUNTERS = ("tick", "age", "generation", "survivors", "irradiated", "started")
_LAYERS = ("safe", "barrier", "source")


class TrialsMint:
    def __init__(self, token: str) -> None:
        self.dice, palettes = Dice.of(token).fork("trials"), controls.palettes_of(token)
        self.stones = self.dice.pick("stones", (1, 2, 3, 5, 7))
        self.sheaves = Sheaves.of(self.dice.fork("sheaves"))
        self.wash = self.dice.pick("wash", (None, 0, 1, 2))
        self.features = {"Stones": str(self.stones), "Palette": palettes[0]}
        self.features |= {"Sheaves": str(len(self.sheaves.roots)), "Blades": self.sheaves.cut}
        self.preview_tick = 14 * 300 + 200
        self.commands = [
            *(controls.palette_setting(palettes), controls.DARK, *_COMMANDS),
            # A resting finger must not wipe what it has painted.
            *(replace(controls.SEED, gesture=""), controls.cells_setting(CELLS), controls.FOLLOW, controls.UNFOLLOW),
        ]
        self.defaults: dict[str, Value] = {"palette": palettes[0], "dark": is_nocturnal(palettes[0]), "seed": 0}
        self.defaults |= {"cells": CELLS, "zone": "east", "brush": "off", "radiation": False, "selection": True}
        self.defaults["generation_ticks"] = 300

    def about(self) -> list[Block]:
        return [
            text(
                "A trial. Each creature has one generation to reach the outlined zone, steered by a brain that its "
                "genes wire. Those inside it breed, and the rest don't. Watch a mob become a migration."
            ),
            text("Blades are the paths of some, tied together at the root. Like colours are like genomes."),
            text("Tap a creature to see its wiring. The World page has a brush, to paint zones, walls and radiation."),
        ]

    def start(self, values: Values) -> "Trials":
        return Trials(self, values)


class Trials:
    def __init__(self, mint: TrialsMint, values: Values) -> None:
        field = Field.bare(cells := int(values["cells"]))
        field.strew_stones(mint.dice, mint.stones)
        dice, population = mint.dice.fork(f"start {values['seed']}"), max(FEWEST, MOST * cells**3 // 200**3)
        self.trial, self.sheaves = Trial(field, dice, population, int(values["generation_ticks"])), mint.sheaves
        self.threads, self.wash = Threads.begin(self.trial), mint.wash
        self.ghosts: Threads | None = None
        self.history: deque[tuple[int, int, int]] = deque(maxlen=500)
        self.moment: rules.Moment | None = None
        self.followed: int | None = None
        """A row of the crowd. Each generation's creature in that row takes over."""
        self.values: Values = {}
        self.news = ""
        self.adjust(values)

    @property
    def tick(self) -> int:
        return self.trial.tick

    def adjust(self, values: Values) -> None:
        trial = self.trial
        if values["zone"] != self.values.get("zone"):
            trial.field.set_zone(str(values["zone"]))
        if values["radiation"] != self.values.get("radiation"):
            trial.field.set_radiation(bool(values["radiation"]))
            trial.doses = trial.field.doses()
        trial.selection, self.values = bool(values["selection"]), values
        tints = Tints(str(values["palette"]), bool(values["dark"]), contrast=0.22, wash=self.wash)
        self.loom = look.Loom(tints, self.sheaves)

    def step(self) -> None:
        trial = self.trial
        self.moment = rules.tick(trial)
        self.threads.follow(trial)
        if trial.age >= trial.length:
            rules.next_generation(trial)
            self.ghosts, self.threads, self.moment = self.threads, Threads.begin(trial), None
            shares = round(100 * self.survival), 100 * trial.irradiated // max(1, trial.started)
            self.history.append((trial.generation, *shares))
            if not trial.survivors and trial.selection:
                self.news = "None survived. Starting again, from random genes."

    @property
    def caption(self) -> str:
        if not (generation := self.trial.generation):
            return "Reach the outline to breed"
        return f"Generation {generation:,}: {self.survival:.0%} survived"

    @property
    def survival(self) -> float:
        return self.trial.survivors / max(1, self.trial.started)

    @property
    def _row(self) -> int | None:
        return self.followed if self.followed is not None and self.followed < len(self.trial.crowd) else None

    def scene(self, since: int | None = None) -> Scene:
        heads = look.placed(self.threads.head[[] if self._row is None else [self._row]])
        ring = Batch(Outline.DISC, discs(heads, 0.018), stroke=paint(self.loom.tints.pencil), width=0.004)
        return self.loom.scene(self.trial, self.threads, self.ghosts, since, [ring])

    def theme(self) -> dict[str, str]:
        return self.loom.tints.theme()

    def perform(self, action: str) -> str:
        if action == "skip":
            for _ in range(SKIP * self.trial.length - self.trial.age):
                self.step()
            return f"Skipped {SKIP} generations"
        onward = 0 if self._row is None else (self._row + 1) % len(self.trial.crowd)
        self.followed = {"follow": onward, "unfollow": None}[action]
        return "Not following" if self._row is None else f"Following creature {self._row + 1}"

    def inspect(self, point: complex | None) -> bool:
        self.followed = None
        if point is not None and len(apart := np.abs(look.placed(self.threads.head) - point)):
            self.followed = int(apart.argmin()) if apart.min() < TAP_REACH else None
        return self.followed is not None

    def draw(self, point: complex) -> None:
        self.trial.field.paint(str(self.values["brush"]), look.unplaced(point))
        if self.values["brush"] in ("radiation", "eraser"):
            self.trial.doses = self.trial.field.doses()

    def readings(self) -> dict[str, list[Block]]:
        trial, tints, field = self.trial, self.loom.tints, self.trial.field
        chance = (field.safe & ~field.barrier).sum() / max(1, (~field.barrier).sum())
        now = {
            "Generation": trial.generation,
            "Last survival": f"{self.survival:.0%}" if trial.generation else "none yet",
            "By chance": f"{chance:.0%}",
        }
        return {
            "report": [] if self._row is None else study.report(trial, self._row, self.moment, tints),
            "charts": [facts(now), *study.charts(self.history, tints)],
        }

    def arrays(self) -> dict[str, Array]:
        trial = self.trial
        arrays = (
            trial.crowd.named("crowd") | self.threads.named("threads") | (self.ghosts or self.threads).named("ghosts")
        )
        arrays |= {"counters": counters_of(trial, _COUNTERS), "hidden": trial.hidden}
        arrays["history"] = np.array(self.history, np.int64).reshape(-1, 3)
        return arrays | {name: getattr(trial.field, name) for name in _LAYERS}

    def restore(self, arrays: Mapping[str, Array]) -> None:
        trial = self.trial
        for name in _LAYERS:
            getattr(trial.field, name)[:] = arrays[name]
        set_counters(trial, _COUNTERS, arrays["counters"])
        trial.crowd = crowd = trial.crowd.like("crowd", arrays, ragged="genome")
        self.threads, ghosts = (self.threads.like(name, arrays, ragged="knots") for name in ("threads", "ghosts"))
        inside = (crowd.cell >= 0).all() and not trial.field.border[crowd.cell].any() and (crowd.facing >> 3 == 0).all()
        genes = crowd.genome.shape[1] <= LONGEST and ((crowd.genome >= ABSENT) & (crowd.genome < 1 << 32)).all()
        if not (inside and genes and trial.field.barrier[trial.field.border].all() and len(self.threads) == len(crowd)):
            raise ValueError("this crowd can't stand in this field")
        trial.rewire()
        trial.hidden[:], trial.doses = arrays["hidden"], trial.field.doses()
        self.ghosts = ghosts if trial.generation else None
        self.history.extend((a, b, c) for a, b, c in arrays["history"].tolist())

    def census(self) -> dict[str, Any]:
        trial = self.trial
        return {
            "tick": trial.tick,
            "cells": trial.field.width**2,
            "living": int(trial.crowd.alive.sum()),
            "generation": trial.generation,
            "survival": self.survival,
            "digest": trial.digest(),
        }

    def brain_text(self) -> str:
        """The followed creature's genome, or the first's."""
        genomes = self.trial.crowd.genome
        return write_genome(genomes[self._row or 0]) if len(genomes) else self.stock_brain(trained=False)

    def load_brain(self, text: str) -> None:
        self.trial.crowd.genome = np.tile(read_genome(text), (len(self.trial.crowd), 1))
        self.trial.rewire()

    def stock_brain(self, trained: bool) -> str:
        return write_genome(GENETICS.random(Dice.of("blank"), counting(1), GENES)[0])
