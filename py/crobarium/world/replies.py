"""What a command answers with: a message, and effects for the browser to carry out (see `static/effects.js`)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from crobarium.world.sections import Page

Effect: TypeAlias = dict[str, Any]
"""JSON: its `kind`, and whatever that kind needs."""


@dataclass(frozen=True)
class Reply:
    message: str = ""
    effects: Sequence[Effect] = ()
    offer: str = ""
    """The name of a command to offer beside the message."""


def sentences(*parts: str) -> str:
    """Joins the parts of a message. One that stands alone is left as it is, as a short message has no full stop."""
    said = [part for part in parts if part]
    if len(said) == 1:
        return said[0]
    return " ".join(part if part.endswith((".", "?", "…")) else f"{part}." for part in said)


def in_browser(kind: str) -> Effect:
    """An effect that needs nothing from the engine's reply, so that the page can start it within the tap."""
    return {"kind": kind}


def share(query: Sequence[tuple[str, str]], fragment: str, what: str, warning: str = "") -> Effect:
    """Offers a link to this page, with that query and fragment, to the share sheet. Any `warning` is then shown."""
    return {"kind": "share", "query": query, "fragment": fragment, "what": what, "warning": warning}


def download(text: str, name: str) -> Effect:
    """Saves text as a file of that name."""
    return {"kind": "download", "text": text, "name": name}


def store(key: str, value: str | None, offer: str = "") -> Effect:
    """Writes to the browser's storage, or for None deletes. If that fails, any `offer` is shown to copy by hand."""
    return {"kind": "store", "key": key, "value": value, "offer": offer}


def show_qr(query: Sequence[tuple[str, str]], fragment: str) -> Effect:
    """Shows a link to this page as a QR code."""
    return {"kind": "qr", "query": query, "fragment": fragment}


def press(name: str, given: str) -> Effect:
    """Gives another command next, once any pack that it needs has come."""
    return {"kind": "press", "name": name, "given": given}


def reveal(page: Page, name: str) -> Effect:
    """Opens the menus at the part of a page that has this name."""
    return {"kind": "reveal", "page": page, "name": name}
