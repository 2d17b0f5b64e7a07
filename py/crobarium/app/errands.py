"""Replies to commands: a message, and errands for the browser. `static/errands.js` runs them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from crobarium.core.setting import Page

Errand: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Reply:
    message: str = ""
    errands: Sequence[Errand] = ()


def copy(text: str, what: str) -> Errand:
    return {"kind": "copy", "text": text, "what": what}


def reveal(page: Page, name: str) -> Errand:
    """Opens the menus at one part of a page."""
    return {"kind": "reveal", "page": page, "name": name}
