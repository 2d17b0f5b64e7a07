"""The trials' look: it keeps this generation's paths and the last one's, and has them drawn."""

from collections.abc import Mapping

from crobarium.core.arrays import Array
from crobarium.core.values import Values
from crobarium.mint.palettes import Palettes
from crobarium.mint.tints import Tints
from crobarium.scene.marks import Batch
from crobarium.scene.scene import Scene
from crobarium.trials.look import Loom
from crobarium.trials.sheaves import Sheaves
from crobarium.trials.simulation import TrialsSimulation
from crobarium.trials.threads import Threads
from crobarium.world.checks import require
from crobarium.world.parts import Look

CONTRAST = 0.22


class TrialsLook(Look):
    """Follows every creature's path from tick to tick. Saves hold the paths, as the state alone can't give them."""

    tints: Tints

    def __init__(self, simulation: TrialsSimulation, sheaves: Sheaves, palettes: Palettes, wash: int | None) -> None:
        self._simulation = simulation
        self._sheaves = sheaves
        self._palettes = palettes
        self._wash = wash
        self.threads = Threads.begin(simulation.trial)
        self._ghosts: Threads | None = None
        """The last generation's threads."""

    def adjust(self, values: Values) -> None:
        self.tints = Tints(self._palettes[str(values["palette"])], bool(values["dark"]), CONTRAST, self._wash)

    def record(self) -> None:
        simulation = self._simulation
        self.threads.follow(simulation.ended or simulation.trial)
        if simulation.ended:
            self._ghosts = self.threads
            self.threads = Threads.begin(simulation.trial)

    def scene(self, since: int | None, over: list[Batch]) -> Scene:
        return Loom(self.tints, self._sheaves).scene(self._simulation.trial, self.threads, self._ghosts, since, over)

    def theme(self) -> dict[str, str]:
        return self.tints.theme()

    @property
    def caption(self) -> str:
        trial = self._simulation.trial
        if not trial.field.safe.any():
            return "There is no safe zone yet: paint one"
        if not trial.generation:
            return "Reach the outline to breed" if trial.selection else "Selection is off, so everyone breeds"
        return f"Generation {trial.generation:,}: {self._simulation.survival:.0%} survived"

    def arrays(self) -> dict[str, Array]:
        return self.threads.named("threads") | (self.threads if self._ghosts is None else self._ghosts).named("ghosts")

    def restore(self, arrays: Mapping[str, Array]) -> None:
        trial = self._simulation.trial
        self.threads = self.threads.like("threads", arrays, ragged="knots")
        self._ghosts = self.threads.like("ghosts", arrays, ragged="knots") if trial.generation else None
        require(len(self.threads) == len(trial.crowd), "the picture is not of this crowd")
        self.threads.check()
        if self._ghosts is not None:
            require(len(self._ghosts) <= trial.population, "the last crowd was too large")
            self._ghosts.check()
