"""Blocks: what a menu page is made of. The page knows how to show each kind, and nothing of what it means."""

import base64
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from crobarium.scene.legible import legible
from crobarium.scene.scene import Scene

Block: TypeAlias = dict[str, Any]


def heading(words: str) -> Block:
    return {"kind": "heading", "text": words}


def text(words: str, lines: int = 0) -> Block:
    """A paragraph. One that keeps changing reserves `lines`, so that what is under it doesn't jump."""
    return {"kind": "text", "text": words, "lines": lines}


def small(words: str) -> Block:
    """A note in small print."""
    return {"kind": "small", "text": words}


def live(name: str) -> Block:
    """A place for blocks that change as the world runs."""
    return {"kind": "readings", "name": name, "live": True}


def choices(
    rows: Iterable[tuple[str, str]],
    actions: Mapping[str, str],
    gone: Container[str] = (),
    notes: Mapping[str, str] | None = None,
) -> Block:
    """Rows of buttons. Each row is a label and what its buttons give; `actions` maps a command to its verb.

    A row that would give something that is `gone` is struck out, and keeps its place without its buttons. `notes`
    are small print under the labels, by what each row gives.
    """
    verbs = list(actions.items())
    listed = [{"label": label, "given": given, "actions": verbs, "gone": given in gone} for label, given in rows]
    return {"kind": "choices", "rows": listed, "notes": dict(notes or {})}


def buttons(among: Iterable[tuple[str, str, str]]) -> Block:
    """A row of wide buttons. Each is a command, its label, and what it is given."""
    return {"kind": "buttons", "buttons": list(among)}


def options(label: str, command: str, among: Iterable[str], chosen: str) -> Block:
    """A row of buttons, of which one is chosen. Each gives `command` its own word from `among`."""
    return {"kind": "options", "label": label, "command": command, "among": list(among), "chosen": chosen}


def field(command: str, label: str, help: str, box: str, prompt: str, key: str = "") -> Block:
    """A one-line text box, with a button that gives its text to a command."""
    return {"kind": "field", "name": command, "key": key, "label": label, "help": help, "box": box, "prompt": prompt}


def facts(values: Mapping[str, object]) -> Block:
    """A list of names, each with its value."""
    return {"kind": "facts", "rows": [[name, str(value)] for name, value in values.items()]}


def explained(values: Mapping[str, str], explanations: Mapping[str, str]) -> Block:
    """Facts that each open to an explanation when tapped."""
    return {"kind": "explained", "rows": [[name, value, explanations.get(name, "")] for name, value in values.items()]}


def folded(words: str, blocks: Sequence[Block]) -> Block:
    """A heading that opens to more blocks when tapped."""
    return {"kind": "folded", "name": words, "blocks": list(blocks)}


def table(title: str, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> Block:
    return {"kind": "table", "title": title, "columns": list(columns), "rows": list(rows)}


def swatches(colours: Mapping[str, str]) -> Block:
    """A key: each name beside its colour, which is in hex."""
    return {"kind": "swatches", "rows": list(colours.items())}


def figure(scene: Scene, description: str, labels: Iterable[tuple[str, complex]] = ()) -> Block:
    """A small picture, described for screen readers. Each label is centred on a point of the scene."""
    placed = [[words, at.real, at.imag / scene.height] for words, at in labels]
    packed = base64.b64encode(scene.pack()).decode()
    return {"kind": "figure", "scene": packed, "text": description, "labels": placed}


def chart(title: str, ticks: Sequence[int], series: Mapping[str, tuple[str, Sequence[int]]], paper: str) -> Block:
    """A line chart over these ticks. `series` maps each line's name to its colour and its values.

    A colour that would be lost on the menus' `paper`, or taken for an earlier line's, gives way to one like it.
    """
    colours = legible(tuple(colour for colour, _ in series.values()), paper)
    lines = [
        {"name": name, "colour": colour, "values": list(values)}
        for (name, (_, values)), colour in zip(series.items(), colours, strict=True)
    ]
    return {"kind": "chart", "title": title, "ticks": list(ticks), "series": lines}
