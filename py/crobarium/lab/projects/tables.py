"""TOML as people save it, and messages that name the key which is at fault."""

import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeAlias

from crobarium.core.errors import InputError, quoted
from crobarium.core.spelling import nearest

Table: TypeAlias = dict[str, Any]
MOST_DOTS = 1000
"""On one line. The parser takes the square of the time for a key of many parts."""
_STRAIGHT = str.maketrans("“”„‘’\xa0", '"""\'\' ')  # noqa: RUF001
_WRAPPING = re.compile(r"\A[\s\ufeff]*+(?:```\w*+)?|(?:```)?[\s\x1a\x00]{0,99}\Z")
_INVISIBLE = re.compile("[\ufeff\u200b]")
_SHORT_KEY = 80


def parsed(text: str) -> Table:
    """The table in a file's text. Curled quotes are taken for straight ones, if it can't be read otherwise."""
    if "\ufffd" in text or "\x00" in text.rstrip("\x00"):
        raise InputError("It is not plain text in UTF-8. Save it again as that.")
    # The lines that are taken away would shift the numbers in a message.
    text = _WRAPPING.sub(lambda found: "\n" * found[0].count("\n"), re.sub("\r+\n|\r", "\n", _INVISIBLE.sub("", text)))
    if any(line.count(".") > MOST_DOTS for line in text.splitlines()):
        raise InputError(f"It has a line with over {MOST_DOTS:,} full stops.")
    with suppress(ValueError, RecursionError):
        return tomllib.loads(text)
    try:
        return tomllib.loads(text.translate(_STRAIGHT))
    except RecursionError:
        raise InputError("It is nested too deeply.") from None
    except ValueError as error:
        hint = " Text and colours go in quotes." if "Invalid value" in str(error) else ""
        raise InputError(f"That is not TOML: {str(error)[:200]}.{hint}") from None


class _KeyedError(InputError):
    """One whose message already starts with a key."""


@contextmanager
def at(key: str) -> Iterator[None]:
    """Gives a `with` block whose InputError names this key. Nested ones make a dotted path."""
    try:
        yield
    except InputError as error:
        shown = quoted(key, _SHORT_KEY)[1:-1]
        raise _KeyedError(f"{shown}{'.' if isinstance(error, _KeyedError) else ': '}{error}") from None


def as_table(value: object, known: Collection[str] | None = None) -> Table:
    """The value, if it is a table, and has only keys that are `known`."""
    if not isinstance(value, dict):
        raise InputError(f"It should be a table of keys and values, not {quoted(value)}.")
    for key in value:
        if known is not None and key not in known:
            with at(key):
                raise InputError(f"There is no such key. Did you mean {nearest(key, known)}?")
    return value


def as_text(value: object, longest: int, lines: bool = False) -> str:
    """The value, if it is text that is short enough. Unless it may have `lines`, all its spaces become plain ones."""
    if not isinstance(value, str):
        raise InputError(f"It should be text in quotes, not {quoted(value)}.")
    if len(value) > longest:
        raise InputError(f"It is over {longest:,} characters.")
    if re.search("[\x00-\x08\x0b-\x1f\x7f\ufffe\uffff]", value):
        raise InputError("It holds a control character.")
    return value.strip() if lines else " ".join(value.split())
