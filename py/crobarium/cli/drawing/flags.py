"""The flags of `render` that say how a still is printed, plotted or separated."""

from dataclasses import dataclass, replace
from typing import Any, Self

from crobarium.core.errors import InputError
from crobarium.core.values import Values
from crobarium.scene.paper import NO_PAPER, USUAL_DPI, Printing


@dataclass(frozen=True)
class PrintFlags:
    """One that was not given is empty, 0 or None."""

    paper: str
    dpi: int | None
    bleed: float
    mat: float
    pens: int | None
    pen_width: float | None
    plates: int | None
    inks: str
    stock: str

    @property
    def printing(self) -> Printing:
        return Printing(self.paper, self.dpi or USUAL_DPI, self.bleed, self.mat)

    def with_settings(self, settings: Values, kind: str) -> Self:
        """The page's settings stand for the flags of their names. As there, `pens` counts a PDF's plates too."""
        named = {"plates" if (name, kind) == ("pens", ".pdf") else name: value for name, value in settings.items()}
        taken: dict[str, Any] = {
            name: float(value) if name == "pen_width" else value
            for name, value in named.items()
            if name in vars(self) and not vars(self)[name] and value != NO_PAPER
        }
        return replace(self, **taken)

    def check(self, kind: str, size: int | None) -> None:
        """Raises InputError if they don't go together, or with a file of this kind and `--size`."""
        is_inked = self.pens or self.plates
        has_pixels = size or self.dpi
        faults = {
            "--paper and --dpi decide the size, so --size can't go with them.": size and self.paper,
            "--pens makes a plot, whose file ends in .svg.": self.pens and kind != ".svg",
            "--plates makes a file that ends in .pdf.": self.plates and kind != ".pdf",
            "--pen-width goes with --pens.": self.pen_width is not None and not self.pens,
            "--inks and --stock go with --pens or --plates.": (self.inks or self.stock) and not is_inked,
            "A plot and plates have no pixels. Give --paper, in place of --size or --dpi.": has_pixels and is_inked,
            "A pen can't draw past the paper, so --bleed can't go with --pens.": self.bleed and self.pens,
        }
        if fault := next((words for words, holds in faults.items() if holds), ""):
            raise InputError(fault)
