"""The trials' chart: how many of each generation survived, and how many radiation killed."""

from crobarium.scene.blocks import Block, chart, facts, text
from crobarium.trials.simulation import TrialsSimulation
from crobarium.trials.view import TrialsLook
from crobarium.world.charts import Charts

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
        irradiated = 100 * trial.irradiated // max(1, trial.started)
        return trial.generation, survived, irradiated

    def blocks(self) -> list[Block]:
        trial = self._simulation.trial
        room = ~trial.field.barrier
        now = {
            "Generation": trial.generation,
            "Last survival": f"{self._simulation.survival:.0%}" if trial.generation else "none yet",
            "By chance": f"{(trial.field.safe & room).sum() / max(1, room.sum()):.0%}",
        }
        return [facts(now), self._chart()]

    def _chart(self) -> Block:
        if len(self.samples) < 2:
            return text("A chart of survival begins after two generations.")
        generations, survived, irradiated = zip(*self.samples, strict=True)
        theme = self._look.theme()
        series = {"survived": (theme["pencil"], survived), "irradiated": (theme["third"], irradiated)}
        return chart("Percent, by generation", generations, series, theme["paper"])
