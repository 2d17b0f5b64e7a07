"""The trials' chart: how many of each generation survived, and how many radiation killed."""

from collections.abc import Mapping

from crobarium.core.arrays import Array
from crobarium.scene.blocks import Block, chart, facts, text
from crobarium.trials.simulation import TrialsSimulation
from crobarium.trials.view import TrialsLook
from crobarium.world.charts import Charts
from crobarium.world.checks import require, require_within

GENERATIONS_KEPT = 500


class TrialsCharts(Charts):
    """Takes a sample as each generation ends."""

    def __init__(self, simulation: TrialsSimulation, look: TrialsLook) -> None:
        super().__init__(GENERATIONS_KEPT)
        self._simulation = simulation
        self._look = look

    def due(self) -> bool:
        return self._simulation.ended is not None

    def sample(self) -> tuple[int, ...]:
        """The generation, and the percentages of the last one that survived and that radiation killed."""
        trial = self._simulation.trial
        survived = round(100 * self._simulation.survival)
        irradiated = round(100 * (trial.irradiated / max(1, trial.started)))
        return trial.generation, survived, irradiated

    def restore(self, arrays: Mapping[str, Array]) -> None:
        if (history := arrays.get("history")) is not None:
            require(len(history) <= GENERATIONS_KEPT, "the chart is too long")
            require_within(history[:, 0], 1, self._simulation.trial.generation, "charted generation")
            require_within(history[:, 1:], 0, 100, "percentage")
        super().restore(arrays)

    def blocks(self) -> list[Block]:
        trial = self._simulation.trial
        room = ~trial.field.barrier
        now = {
            "Generation": trial.generation,
            "Living now": f"{trial.crowd.alive.sum():,} of {len(trial.crowd):,}",
            "Last survival": f"{self._simulation.survival:.0%}" if trial.generation else "none yet",
            "By chance": f"{(trial.field.safe & room).sum() / max(1, room.sum()):.0%}",
        }
        return [facts(now), self._chart()]

    def _chart(self) -> Block:
        if len(self.samples) < 2:
            return text("A chart of survival begins after two generations.")
        generations, survived, irradiated = zip(*self.samples, strict=True)
        theme = self._look.theme()
        # The legend gives each name with its last value, which is not of the crowd on the screen.
        series = {
            "last survival, %": (theme["pencil"], survived),
            "last killed by radiation, %": (theme["third"], irradiated),
        }
        return chart("Percent, by generation", generations, series, theme["paper"])
