"""Puts the marks together into a scene."""

import numpy as np

from crobarium.core.plane import stretched
from crobarium.scene.colour import paint, to_hex
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, DrawList, discs
from crobarium.scene.scene import Blend, Layer, Persistence, Scene
from crobarium.wild.look.bodies import bodies
from crobarium.wild.look.events import event_marks
from crobarium.wild.look.figures import Figures
from crobarium.wild.look.sheet import Sheet
from crobarium.wild.look.tails import tails, wake_lines
from crobarium.wild.look.traces import FADE_STEP, FADE_STEPS, Traces
from crobarium.wild.rules.habitat import SECTIONS
from crobarium.wild.rules.state import State
from crobarium.wild.traits.options import Tails
from crobarium.wild.traits.presets import NO_FADE


def compose(sheet: Sheet, traces: Traces, state: State, since: int | None, over: list[Batch]) -> Scene:
    """The frame for this tick. Its wake follows on from the frame at tick `since`, or is whole if that is None."""
    traits = sheet.traits
    colouring = sheet.colouring
    figures = sheet.tiled(traces.figures)
    batches = [
        *barriers(sheet),
        *tails(sheet, figures),
        *bodies(sheet, figures),
        *event_marks(sheet, traces, state),
        *over,
    ]
    overprint = Blend.SCREEN if colouring.night else Blend.MULTIPLY
    live = Layer(DrawList.of(batches), overprint if traits.blend else Blend.NORMAL)
    return Scene(
        height=sheet.height,
        ground=to_hex(colouring.ground),
        layers=[_wake(sheet, traces, state.tick, since), live],
        margin=sheet.margin if sheet.habitat.grid.torus or sheet.zoom > 1 else 0.0,
        rounded=traits.rounded,
        grain=traits.grain / 100,
    )


def _wake(sheet: Sheet, traces: Traces, tick: int, since: int | None) -> Layer:
    """The layer that the painter keeps between frames: the stamps made after tick `since`, and how the rest fade."""
    fade = sheet.traits.fade
    if since is not None and tick - since > len(traces.wake):
        since = None
    fresh = len(traces.wake) if since is None else tick - since
    marks = DrawList.of([])
    if fresh:
        older = [traces.residue.stamps()] if since is None else []
        stamps = Figures.joined([*older, *(traces.wake[-back] for back in range(fresh, 0, -1))])
        stamps = sheet.tiled(stamps.one_in(sheet.stamp_every))
        draw = bodies if sheet.traits.tails == Tails.OFF else wake_lines
        marks = DrawList.of(draw(sheet, stamps))
    if fade in (0, NO_FADE):
        return Layer(marks, persistence=Persistence(keep=float(fade == NO_FADE and since is not None)))
    step = tick // fade
    marks.fade(paint(sheet.colouring.ground), FADE_STEP ** (step - np.floor(marks.depths) // fade))
    opacity = FADE_STEP ** (tick % fade / fade)
    if since is None:
        return Layer(marks, persistence=Persistence(opacity=opacity))
    last_step = since // fade
    renew = step // FADE_STEPS > last_step // FADE_STEPS
    return Layer(marks, persistence=Persistence(FADE_STEP ** (step - last_step), opacity, renew))


def barriers(sheet: Sheet) -> list[Batch]:
    """Stones, in the colours of the rarer families, and the fences between sections."""
    habitat = sheet.habitat
    stones = sheet.habitat.stones
    centres = sheet.place(np.array([stone.centre for stone in stones], np.complex128))
    radii = np.array([stone.radius - 0.6 for stone in stones]) * sheet.cell
    colours = sheet.colouring.of(2 - np.arange(len(stones)) % 3, np.full(len(stones), 110), 0)
    columns, rows = SECTIONS[habitat.sections]
    size = habitat.grid.extent
    upright = [(complex(i / columns, 0), complex(i / columns, 1)) for i in range(1, columns)]
    level = [(complex(0, i / rows), complex(1, i / rows)) for i in range(1, rows)]
    fences = sheet.place(stretched(np.array(upright + level).reshape(-1, 2) - (0.5 + 0.5j), size))
    return [
        Batch(Outline.DISC, discs(centres, radii), -1.0, paint(colours)),
        Batch(Outline.LINE, fences, -1.0, stroke=paint(sheet.colouring.pencil, 0.5), width=0.002),
    ]
