"""Replies to commands: a message, and errands for the browser. `static/errands.js` runs them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from crobarium.core.setting import Page

Errand: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Reply:
    message: str = ""
    errands: Sequence[Errand] = ()


Actions: TypeAlias = dict[str, Callable[[Any], Reply]]
"""What commands do with what they are given, by name."""


def copy(text: str, what: str) -> Errand:
    return {"kind": "copy", "text": text, "what": what}


def share(query: Sequence[tuple[str, str]], fragment: str, what: str) -> Errand:
    return {"kind": "share", "query": query, "fragment": fragment, "what": what}


def download(text: str, name: str) -> Errand:
    return {"kind": "download", "text": text, "name": name}


def store(key: str, value: str | None, offer: str = "") -> Errand:
    """None deletes the key. If storage fails, any `offer` is shown to copy by hand."""
    return {"kind": "store", "key": key, "value": value, "offer": offer}


def reveal(page: Page, name: str) -> Errand:
    """Opens the menus at one part of a page."""
    return {"kind": "reveal", "page": page, "name": name}
