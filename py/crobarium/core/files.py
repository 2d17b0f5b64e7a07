"""Decoding text and JSON from files that users supply."""

import codecs
import json
import re
from typing import Any

DEEPEST = 16
"""How deeply JSON may be nested."""
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)


def text_of(data: str | bytes) -> str:
    """A file's text. It may be UTF-8, or the UTF-16 that Windows writes with a byte-order mark."""
    if isinstance(data, str):
        return data
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if wide else "utf-8-sig", errors="replace")


def json_of(text: str) -> Any:
    """Parses JSON. Raises ValueError if it is malformed, or nested deeper than DEEPEST.

    Depth is checked first: in a browser, parsing would overflow the stack before Python noticed, and end the runtime.
    """
    depth = 0
    for found in _STRING_OR_BRACKET.finditer(text):
        opening, closing = found.groups()
        depth += bool(opening) - bool(closing)
        if depth > DEEPEST:
            raise ValueError("nested too deeply")
    return json.loads(text)
