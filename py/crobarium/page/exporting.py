"""Stills of what is on the screen but for the follow ring, laid out by the page's settings for prints."""

from dataclasses import dataclass

from crobarium.app.session import Session
from crobarium.scene.paper import NO_PAPER, Print, Printing
from crobarium.scene.scene import Scene
from crobarium.scene.svg import to_svg
from crobarium.spec import packs
from crobarium.spec.links import title_of


def on_screen(session: Session) -> Scene:
    # Paint that has built up frame by frame differs a little from a whole picture, so the screen takes this one too.
    session.instance.painted = None
    show = session.on_screen
    return show.scene(session.world.look.theme()) if show else session.world.look.scene(None, [])


@dataclass(frozen=True)
class Still:
    sheet: Print
    title: str
    link: str
    artist: str

    @classmethod
    def of(cls, session: Session, link: str) -> "Still":
        values = session.values
        paper = "" if values["paper"] == NO_PAPER else str(values["paper"])
        printing = Printing(paper, int(values["dpi"]), int(values["bleed"]), int(values["mat"]))
        sheet = printing.of(on_screen(session), int(values["picture_size"]))
        return cls(sheet, title_of(session.instance.spec), link, session.instance.spec.project.artist)

    def file(self, kind: str) -> bytes:
        """An SVG or a PDF; or for a PNG, the packed scene that the page is to paint."""
        if kind == "svg":
            return to_svg(self.sheet.scene, self.sheet.size, self.title, self.link).encode()
        if kind == "pdf":
            packs.PRINTS.require()
            from crobarium.prints.pdf import to_pdf

            return to_pdf(self.sheet, self.title, self.link, self.artist)
        return self.sheet.scene.pack()
