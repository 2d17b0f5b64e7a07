"""Files made from an open world for paper: the same in the page, at the command line and in Python."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from crobarium.scene.paper import USUAL_PEN, Print, Printing
from crobarium.spec import packs
from crobarium.spec.instance import Instance
from crobarium.spec.links import link_to, title_of


@dataclass(frozen=True)
class Printer:
    instance: Instance
    site: str = ""
    """The address that the link in each file is to have."""

    def svg(self, sheet: Print) -> str:
        return sheet.svg(title_of(self.instance.spec), self._link)

    def pdf(self, sheet: Print) -> bytes:
        packs.PRINTS.require()
        from crobarium.prints.pdf import Leaf, to_pdf

        return to_pdf([Leaf(sheet)], title_of(self.instance.spec), self._link, self.instance.spec.project.artist)

    def plot(
        self, printing: Printing, pens: int, inks: str | Sequence[str], stock: str, pen_width: float = USUAL_PEN
    ) -> tuple[str, str]:
        """A plotter's SVG, and a line on how long the plot is."""
        packs.PRINTS.require()
        from crobarium.prints.inks import Inking
        from crobarium.prints.plot.plot import plot_of

        engraving = self.instance.world.look.engraving()
        placing = replace(printing, bleed=0).on_paper().placing(engraving.scene.height)
        plot = plot_of(engraving, placing, Inking.of(pens, inks, stock), pen_width)
        return plot.svg(title_of(self.instance.spec), self._link), plot.summary

    def plates(self, printing: Printing, count: int, inks: str | Sequence[str], stock: str) -> tuple[bytes, Print]:
        """A PDF of plates, and its proof."""
        packs.PRINTS.require()
        from crobarium.prints.inks import Inking
        from crobarium.prints.pdf import to_pdf
        from crobarium.prints.plates import plates_of

        spec = self.instance.spec
        engraving = self.instance.world.look.engraving()
        leaves = plates_of(engraving, printing.on_paper(), Inking.of(count, inks, stock))
        return to_pdf(leaves, title_of(spec), self._link, spec.project.artist), leaves[-1].sheet

    @property
    def _link(self) -> str:
        return link_to(self.instance.spec).at(self.instance.world.tick, self.site)
