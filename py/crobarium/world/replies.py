"""What a command answers with: a message, and effects for the browser to carry out (see `static/effects.js`)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias
from urllib.parse import urlencode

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


def share(query: Sequence[tuple[str, str]], fragment: str, what: str, file_name: str) -> Effect:
    """Offers a link to this page to the share sheet. If it is too long, the page offers a file that holds it."""
    text = f"Open this file in Crobarium, with “Open a brain” on the Brains page.\n?{urlencode(query)}#{fragment}\n"
    file = {"text": text, "name": file_name}
    return {"kind": "share", "query": query, "fragment": fragment, "what": what, "file": file}


def download(text: str, name: str) -> Effect:
    """Saves text as a file of that name."""
    return {"kind": "download", "text": text, "name": name}


def store(key: str, value: str | None, offer: str = "", expected: str | None = None) -> Effect:
    """Writes to the browser's storage, or for None deletes. If that fails, any `offer` is shown to copy by hand.

    With an `expected` value, other tabs are told of the write. If one has written first, it goes to `Bridge.reconcile`.
    """
    return {"kind": "store", "key": key, "value": value, "offer": offer, "expected": expected}


def show_qr(query: Sequence[tuple[str, str]], fragment: str) -> Effect:
    """Shows a link to this page as a QR code."""
    return {"kind": "qr", "query": query, "fragment": fragment}


def press(name: str, given: str) -> Effect:
    """Gives another command next, once any pack that it needs has come."""
    return {"kind": "press", "name": name, "given": given}


def reveal(page: Page, name: str) -> Effect:
    """Opens the menus at the part of a page that has this name."""
    return {"kind": "reveal", "page": page, "name": name}
