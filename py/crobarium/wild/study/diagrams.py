"""Small pictures for the inspector: the cells that a crobe sees, and its network lighting up."""

import numpy as np

from crobarium.brain.network import ONE
from crobarium.core.arrays import Ints, Points
from crobarium.core.grid import ROW_HEIGHT, SIGHT, STAY, STEPS
from crobarium.scene.colour import CALMED, EXCITED, from_hex, from_polar, mix, paint, to_hex
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, discs
from crobarium.scene.scene import Scene
from crobarium.wild.look.colouring import Colouring
from crobarium.wild.rules.senses import EMPTY, PREDATOR, PREY, WALL
from crobarium.wild.study.decision import Decision

HEIGHT = 0.42
STRONGEST_LINKS = 40
_CELL = 0.085
_MIDDLE = complex(0.225, HEIGHT / 2)
_HEXAGON = np.exp(2j * np.pi * (np.arange(6) + 0.5) / 6) * _CELL * 0.54


def sight_colours(colouring: Colouring) -> dict[str, str]:
    """The colour of each thing that a crobe can see in a cell, in hex."""
    paper, pencil = (from_hex(colouring.theme()[name]) for name in ("paper", "pencil"))
    return {
        "prey": to_hex(from_polar(0.75, 0.15, 0.42)),
        "predator": to_hex(from_polar(0.6, 0.2, 0.08)),
        "bystander": to_hex(mix(paper, pencil, 0.4)),
        "wall": to_hex(mix(paper, pencil, 0.8)),
        "empty": to_hex(mix(paper, pencil, 0.1)),
    }


def mind_scene(colouring: Colouring, decision: Decision, signals: list[Ints], layers: list[Ints]) -> Scene:
    """On the left the 18 cells and the move made; on the right each layer's signals, if there is a network."""
    batches = _sight(colouring, decision)
    if signals:
        batches += _network(colouring, signals, layers)
    return Scene.of(HEIGHT, colouring.theme()["paper"], batches)


def _sight(colouring: Colouring, decision: Decision) -> list[Batch]:
    colours = sight_colours(colouring)
    pencil = paint(colouring.pencil)
    names = {EMPTY: "empty", PREY: "prey", WALL: "wall", PREDATOR: "predator"}
    seen = [
        "bystander" if code == EMPTY and occupied else names[code]
        for code, occupied in zip(decision.view.tolist(), decision.occupied, strict=True)
    ]
    centres = _MIDDLE + np.array([complex(q + r / 2, r * ROW_HEIGHT) for q, r in SIGHT]) * _CELL
    fills = paint(np.stack([from_hex(colours[thing]) for thing in seen]))
    batches = [
        Batch(Outline.POLYGON, centres[:, None] + _HEXAGON, fill=fills),
        Batch(Outline.DISC, discs(np.array([_MIDDLE]), _CELL * 0.26), fill=pencil),
    ]
    if decision.move != STAY:
        arrow = _MIDDLE + STEPS[decision.move] * _CELL * np.array([[0, 1.1, 0.85 + 0.2j, 1.1, 0.85 - 0.2j]])
        batches.append(Batch(Outline.LINE, arrow, stroke=pencil, width=0.008))
    return batches


def _network(colouring: Colouring, signals: list[Ints], layers: list[Ints]) -> list[Batch]:
    """A column of neurons for each layer, joined by the links that carry most."""
    paper = from_hex(colouring.theme()["paper"])
    pencil = colouring.pencil
    columns: list[Points] = [
        x + 1j * (HEIGHT / 2 + (np.arange(len(layer)) - (len(layer) - 1) / 2) * min(0.045, 0.39 / len(layer)))
        for x, layer in zip(np.linspace(0.52, 0.97, len(signals)), signals, strict=True)
    ]
    batches = []
    for index, weights in enumerate(layers):
        flow = (signals[index][:, None] * weights[:-1].astype(np.float64)).ravel()
        links = np.argsort(-np.abs(flow))[:STRONGEST_LINKS]
        source, target = np.divmod(links, weights.shape[1])
        opacity = 0.6 * np.abs(flow[links]) / (np.abs(flow).max() + 1)
        colours = paint(np.where(flow[links, None] > 0, EXCITED, CALMED), opacity)
        lines = np.stack([columns[index][source], columns[index + 1][target]], axis=1)
        batches.append(Batch(Outline.LINE, lines, stroke=colours, width=0.002))
    for column, layer in zip(columns, signals, strict=True):
        glow = np.sqrt(np.abs(layer) / ONE)
        colours = paint(mix(mix(paper, pencil, 0.2), np.where(layer[:, None] > 0, EXCITED, CALMED), glow))
        batches.append(Batch(Outline.DISC, discs(column, min(0.014, 0.18 / len(layer))), fill=colours))
    return batches
