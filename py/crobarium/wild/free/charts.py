"""The free wild's charts: the lineages' shares as a stream, the drift of the genes, and any fight's score."""

from collections.abc import Sequence

import numpy as np

from crobarium.core.arrays import Floats
from crobarium.core.plane import point
from crobarium.scene.blocks import Block, chart, figure, heading, small
from crobarium.scene.colour import from_polar, paint
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch
from crobarium.scene.scene import Scene
from crobarium.wild.free.look import FreeLook
from crobarium.wild.free.rules.state import LINEAGES
from crobarium.wild.free.simulation import FreeSimulation
from crobarium.wild.rules.genes import Gene
from crobarium.wild.study.charts import WildCharts

GENES = {"maturity": Gene.MATURITY, "attack": Gene.AGGRESSION, "brood": Gene.BROOD, "pause": Gene.PAUSE}
STREAM_HEIGHT = 0.45
_LEFT, _TOP, _BOTTOM = 0.11, 0.025, 0.07
"""The room round the stream for its axes."""
_MARKS = (0, 0.5, 1)
_LINEAGES = (
    f"Each band began as one {LINEAGES}th of the founders, and shows their descendants' share, by tick. "
    "When a band dies out, the next child that changes family starts it afresh."
)
_OWN_COLUMNS = 1 + len(GENES) + LINEAGES


class FreeCharts(WildCharts):
    _look: FreeLook

    def __init__(self, simulation: FreeSimulation, look: FreeLook) -> None:
        super().__init__(simulation, look)
        self._simulation = simulation

    def sample(self) -> tuple[int, ...]:
        """It adds the first side's percentage, each gene's mean in percent of its range, and each lineage's size."""
        simulation = self._simulation
        genome = simulation.habitat.genome
        genes = simulation.state.crobes.genes
        levels = (genes.sum(axis=0) - genome.low * len(genes)) * 100 // ((genome.high - genome.low) * len(genes))
        own = [round(100 * simulation.shares[0]), *levels[list(GENES.values())], *simulation.state.lineage_sizes()]
        return *super().sample(), *map(int, own)

    def blocks(self) -> list[Block]:
        if len(samples := self.up_to_now()) < 2:
            return []
        ticks = [sample[0] for sample in samples]
        firsts, *columns = zip(*(sample[-_OWN_COLUMNS:] for sample in samples), strict=True)
        theme = self._look.theme()
        colours = [theme[role] for role in ("pencil", "first", "second", "third")]
        drift = dict(zip(GENES, zip(colours, columns, strict=False), strict=True))
        stream = _stream(ticks, np.array(columns[len(GENES) :], float), theme["paper"])
        blocks = [
            heading("Lineages"),
            figure(stream, "Each lineage's share of the crobes, by tick", _axes(ticks)),
            small(_LINEAGES),
            chart("Genes, in percent of their range", ticks, drift, theme["paper"]),
        ]
        if score := self._look.score:
            shares = (firsts, [100 - share for share in firsts])
            lines = dict(zip(score.names, zip(self._look.side_colours(), shares, strict=True), strict=True))
            blocks.insert(0, chart("Strength, in percent", ticks, lines, theme["paper"]))
        return [*blocks, *super().blocks()]


def _stream(ticks: Sequence[int], sizes: Floats, paper: str) -> Scene:
    """Bands that are stacked to one height. `sizes` has a row for each, and a column for each tick."""
    x = (np.array(ticks) - ticks[0]) / (ticks[-1] - ticks[0])
    edges = np.cumsum(np.vstack([np.zeros_like(x), sizes]), axis=0) / sizes.sum(axis=0) * STREAM_HEIGHT
    lines = point(_LEFT + x * (1 - _LEFT), _TOP + edges)
    bands = np.arange(len(sizes))
    colours = from_polar(0.58 + 0.1 * (bands % 3), 0.12, bands * 0.382)
    outlines = np.hstack([lines[:-1], lines[1:, ::-1]])
    return Scene.of(_TOP + STREAM_HEIGHT + _BOTTOM, paper, [Batch(Outline.POLYGON, outlines, fill=paint(colours))])


def _axes(ticks: Sequence[int]) -> list[tuple[str, complex]]:
    """The stream's labels: shares up its side, and ticks along its foot. The last stops short of the edge."""
    shares = [(f"{share:.0%}", complex(_LEFT / 2, _TOP + STREAM_HEIGHT * (1 - share))) for share in _MARKS]
    foot = _TOP + STREAM_HEIGHT + _BOTTOM / 2
    places = [complex(min(_LEFT + along * (1 - _LEFT), 1 - _LEFT / 2), foot) for along in _MARKS]
    times = [f"{ticks[0] + along * (ticks[-1] - ticks[0]):,.0f}" for along in _MARKS]
    return [*shares, *zip(times, places, strict=True)]
