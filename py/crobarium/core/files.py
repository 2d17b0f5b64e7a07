"""Decoding text and JSON from files that users supply."""

import codecs
import json
import re
from typing import Any

DEEPEST = 16
"""How deeply JSON may be nested."""
LONGEST_NUMBER = 100
"""Digits of a whole number in JSON. The longest token id has 78."""
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_REPLACEMENT = "\ufffd"
_LANGUAGE = re.compile(r"\Ajson\w*+", re.IGNORECASE)


def text_of(data: str | bytes) -> str:
    """A file's text. It may be UTF-8, or the UTF-16 that Windows writes with a byte-order mark.

    Whatever is not a character, such as half of an emoji, becomes U+FFFD, so the text can always be written out again.
    """
    if isinstance(data, str):
        return _SURROGATE.sub(_REPLACEMENT, data)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if wide else "utf-8-sig", errors="replace")


def unfenced(text: str) -> str:
    """JSON without what chat apps and editors put in and round it, such as a Markdown code fence."""
    return _LANGUAGE.sub("", text.replace("\xa0", " ").strip("\ufeff\x1a` \t\r\n"))


def json_of(text: str) -> Any:
    """Parses JSON. Its strings are mended as `text_of` mends them.

    Depth is checked first: in a browser, parsing would overflow the stack before Python noticed, and end the runtime.

    Raises:
        ValueError: It is malformed, nested deeper than DEEPEST, or has a number longer than LONGEST_NUMBER.
    """
    depth = 0
    for found in _STRING_OR_BRACKET.finditer(text):
        opening, closing = found.groups()
        depth += bool(opening) - bool(closing)
        if depth > DEEPEST:
            raise ValueError(f"its JSON is nested over {DEEPEST} deep")
    value = json.loads(text_of(text), parse_int=_whole_number)
    if _ESCAPED_SURROGATE.search(text):
        # Parsing has joined the pairs, so those that are left stand alone.
        return json.loads(text_of(json.dumps(value, ensure_ascii=False)))
    return value


def _whole_number(digits: str) -> int:
    if len(digits.lstrip("-")) > LONGEST_NUMBER:
        raise ValueError(f"it has a number of over {LONGEST_NUMBER} digits")
    return int(digits)
