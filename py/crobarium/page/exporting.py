"""Stills of what is on the screen but for the follow ring, laid out by the page's settings for prints."""

from dataclasses import dataclass

from crobarium.app.session import Session
from crobarium.scene.paper import NO_PAPER, Printing
from crobarium.scene.scene import Scene
from crobarium.spec.prints import Printer


def on_screen(session: Session) -> Scene:
    # Paint that has built up frame by frame differs a little from a whole picture, so the screen takes this one too.
    session.instance.painted = None
    show = session.on_screen
    return show.scene(session.world.look.theme()) if show else session.world.scene(with_ring=False)


@dataclass(frozen=True)
class Still:
    file: bytes
    """For a PNG, it is the packed scene that the page is to paint."""
    size: int = 0
    summary: str = ""
    proof: Scene | None = None


def still_of(session: Session, kind: str, site: str) -> Still:
    """`kind` is "png", "svg", "pdf", "plot" or "plates"."""
    values = session.values
    paper = "" if values["paper"] == NO_PAPER else str(values["paper"])
    printing = Printing(paper, int(values["dpi"]), int(values["bleed"]), int(values["mat"]))
    printer = Printer(session.instance, site)
    if kind in ("plot", "plates"):
        return _inked(printer, printing, kind)
    sheet = printing.of(on_screen(session), int(values["picture_size"]))
    if kind == "png":
        return Still(sheet.scene.pack(), sheet.raster_size())
    return Still(printer.svg(sheet).encode() if kind == "svg" else printer.pdf(sheet))


def _inked(printer: Printer, printing: Printing, kind: str) -> Still:
    values = printer.instance.values
    # A world with no lines has none of these settings, and says so when it is asked for them.
    inks, stock = str(values.get("inks", "")), str(values.get("stock", ""))
    count = len(inks.split(",")) if inks else int(values.get("pens", 1))
    paper = printing.on_paper().paper
    if kind == "plot":
        svg, summary = printer.plot(printing, count, inks, stock, float(values.get("pen_width", 0)))
        return Still(svg.encode(), summary=f"On {paper}: {summary}.")
    pdf, proof = printer.plates(printing, count, inks, stock)
    return Still(pdf, summary=f"On {paper}: a grey page for each ink, and this proof.", proof=proof.scene)
