"""Controls for paper: a print, a plot and plates. The page makes their files, in `page/exporting.py`."""

from dataclasses import dataclass

from crobarium.core.errors import InputError, quoted
from crobarium.core.values import Value, Values
from crobarium.mint.own_colours import colours_in
from crobarium.scene.paper import MOST_PENS, MOST_PLATES, NO_PAPER, USUAL_DPI, USUAL_PEN, WHITE
from crobarium.world.controls import Command, Control, Scope, Setting
from crobarium.world.replies import in_browser
from crobarium.world.sections import Section


@dataclass(frozen=True)
class Colours(Setting):
    """A list of hex codes, which may be empty. Pressing it brings back its default."""

    def parse(self, given: object) -> Value:
        if not (text := str(given).strip()):
            return self.default
        if not 0 < len(colours := colours_in(text)) <= MOST_PENS:
            raise InputError(f"The setting {self.name} takes {self.accepts()}, not {quoted(given)}.")
        return ",".join(colours)

    def stepped(self, value: Value, by: int) -> Value:
        return self.default

    def accepts(self) -> str:
        return "hex codes, such as #0078bf"


def _millimetres(length: Value, _: Values) -> str:
    return f"{length} mm" if length else "none"


# fmt: off
CONTROLS: list[Control] = [
    Setting("paper", "J P", "Paper", "It is turned to suit the picture, and takes the place of the picture's size.",
            Section.PRINTS, Scope.PAGE, (NO_PAPER, "A4", "A3", "A2", "A1", "A0", "letter"), NO_PAPER, shared=False),
    Setting("dpi", "J N", "DPI", "Pixels to the inch, in a PNG.", Section.PRINTS,
            Scope.PAGE, range(10, 2401), USUAL_DPI, stops=(150, USUAL_DPI, 600), shared=False),
    Setting("mat", "J A", "Mat", "Bare ground round the picture.", Section.PRINTS,
            Scope.PAGE, range(101), 0, stops=(0, 10, 20, 30, 50), caption=_millimetres, shared=False),
    Setting("bleed", "J K", "Bleed", "More on each side, for the printer to trim.", Section.PRINTS,
            Scope.PAGE, range(51), 0, stops=(0, 3, 5), caption=_millimetres, shared=False),
    Setting("grain", "", "Grain", "The paper's specks. Fine ones are one to a pixel.", Section.PRINTS,
            Scope.VIEW, ("soft", "fine", "off"), "soft", travels=True),
    Command("pdf", "J U", "Save as PDF", "Shapes, for a printer. Pictures and SVG follow these settings too.",
            Section.PRINTS, in_browser("pdf")),

    Command("plot", "", "Make a plot", "Its strokes as pen lines, on the print's paper and mat.", Section.PENS,
            in_browser("plot")),
    Command("plates", "", "Make plates", f"Its strokes in up to {MOST_PLATES} inks, for a risograph or a screen.",
            Section.PENS, in_browser("plates")),
]
FOR_STROKES: list[Control] = [
    Setting("pens", "", "Pens or inks", "How many are chosen from the picture, if you give none.", Section.PENS,
            Scope.PAGE, range(1, MOST_PENS + 1), 2, shared=False),
    Colours("inks", "", "Your own inks", "Their hex codes.", Section.PENS,
            Scope.PAGE, (), "", shared=False, widget="line"),
    Colours("stock", "", "Stock", "The paper's colour. A dark one gets light inks.", Section.PENS,
            Scope.PAGE, (), WHITE, shared=False, widget="line"),
    Setting("pen_width", "", "Pen width", "In millimetres.", Section.PENS,
            Scope.PAGE, ("0.2", "0.3", "0.4", "0.5", "0.8"), str(USUAL_PEN), shared=False),
]
# fmt: on
