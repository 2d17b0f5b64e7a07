"""The meadow's live charts of its species, and its accounts: the ledger, deaths, and the actions taken."""

from collections.abc import Mapping

from crobarium.core.arrays import Array
from crobarium.meadow.rules.land import season
from crobarium.meadow.rules.state import DEATHS
from crobarium.meadow.simulation import MeadowSimulation
from crobarium.scene.blocks import Block, chart, facts, table
from crobarium.scene.colour import from_polar, to_hex
from crobarium.world.charts import Charts
from crobarium.world.checks import require
from crobarium.world.parts import Look

SAMPLE_EVERY = 40


class MeadowCharts(Charts):
    """Samples the number of each species."""

    def __init__(self, simulation: MeadowSimulation, look: Look) -> None:
        super().__init__()
        self._look = look
        self._state = simulation.state
        self._fauna = simulation.habitat.fauna
        self._actions = simulation.habitat.repertoire.names

    def due(self) -> bool:
        return self._state.tick % SAMPLE_EVERY == 1

    def sample(self) -> tuple[int, ...]:
        return self._state.tick, *self._state.counts(self._fauna).tolist()

    def restore(self, arrays: Mapping[str, Array]) -> None:
        super().restore(arrays)
        for tick, *counts in self.samples:
            require(0 <= tick <= self._state.tick, "a chart's tick is out of range")
            require(all(0 <= count <= self._state.next_id for count in counts), "a chart's count is out of range")

    def blocks(self) -> list[Block]:
        return [*self._populations(), *self._accounts()]

    def _populations(self) -> list[Block]:
        """A chart of the grazers and one of the hunters, once there are samples enough for a line."""
        if len(samples := self.up_to_now()) < 2:
            return []
        ticks, *counts = zip(*samples, strict=True)
        groups: dict[str, dict[str, tuple[str, tuple[int, ...]]]] = {}
        for name, hunter, series in zip(self._fauna.names, self._fauna.scavenges, counts, strict=True):
            group = groups.setdefault("Hunters" if hunter else "Grazers", {})
            colour = to_hex(from_polar(0.64, 0.14, 0.1 + len(group) / 4))
            group[name] = colour, series
        paper = self._look.theme()["paper"]
        return [chart(title, ticks, series, paper) for title, series in groups.items()]

    def _accounts(self) -> list[Block]:
        state = self._state
        masses = state.masses()
        masses["in all"] = sum(masses.values())
        deaths = zip(DEATHS, state.deaths, strict=True)
        tallies = zip(self._actions, state.wanted, state.done, strict=True)
        return [
            facts({"Season": season(state.tick), "The keeper's interventions": state.interventions}),
            table("The ledger", ["Where", "Grams"], [[where, f"{grams:,}"] for where, grams in masses.items()]),
            table("Deaths", ["Cause", "Animals"], [[cause, f"{count:,}"] for cause, count in deaths]),
            table(
                "Actions",
                ["Action", "Scored highest", "Done"],
                [[action, f"{wanted:,}", f"{done:,}"] for action, wanted, done in tallies],
            ),
        ]
