"""Files as people save them."""

import codecs
import json
import re
from typing import Any

DEEPEST = 16
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)


def text_of(data: str | bytes) -> str:
    """UTF-8, or the UTF-16 that Windows writes with a byte-order mark."""
    if isinstance(data, str):
        return data
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if wide else "utf-8-sig", errors="replace")


def json_of(text: str) -> Any:
    """Deep nesting is a ValueError. In a browser it would overflow the stack before Python noticed, and end it."""
    depth = 0
    for found in _STRING_OR_BRACKET.finditer(text):
        depth += bool(found[1]) - bool(found[2])
        if depth > DEEPEST:
            raise ValueError("nested too deeply")
    return json.loads(text)
