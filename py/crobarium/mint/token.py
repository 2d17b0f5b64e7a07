"""Token hashes, as people paste them."""

import hashlib
import re
import unicodedata

from crobarium.core.errors import InputError, quoted

HEX_DIGITS = 64
FXHASH_LENGTH = 51
_FXHASH_STARTS = ("on", "oo", "op")
_ADDRESS_DIGITS = 40
_LONGEST = 1000


def parse_hash(text: object) -> str:
    """The canonical spelling: lower-case hex with 0x, or fxhash's text as it is. Raises InputError for all else."""
    if not isinstance(text, str):
        # Python refuses to spell out a huge number.
        given = "a number" if type(text) is int else quoted(repr(text))
        raise InputError(f"A hash is text of {HEX_DIGITS} hex digits, not {given}.")
    if len(text) > _LONGEST:
        raise InputError(f"That is {len(text):,} characters long; a hash has {HEX_DIGITS} hex digits.")
    text = visible(text).strip()
    if not text:
        raise InputError(f"The hash is empty; it needs {HEX_DIGITS} hex digits.")
    if "…" in text or ".." in text:
        raise InputError(f"{quoted(text)} is elided: its middle has been left out. Copy the whole hash.")
    if re.fullmatch(r"(tz[1-4]|KT1)\w{33}|0[xX][0-9a-fA-F]{40}", text):
        raise InputError(f"{quoted(text, 12)} is a wallet or contract address, not a token hash.")
    if text.startswith(_FXHASH_STARTS):
        return _parse_fxhash(text)
    return _parse_hex(text)


def visible(text: str) -> str:
    """Text without the invisible formatting characters that ride along when it is copied from a page or a chat."""
    if text.isascii():
        return text
    return text.translate({ord(c): None for c in set(text) if unicodedata.category(c) == "Cf"})


def hash_from_text(text: str) -> str:
    """A hash made from any words."""
    return "0x" + hashlib.sha256(text.strip().encode(errors="replace")).hexdigest()


def _parse_fxhash(text: str) -> str:
    if stray := re.search(r"[^1-9A-HJ-NP-Za-km-z]", text):
        raise InputError(f"{quoted(text)} is not an fxhash hash: {quoted(stray[0])} is not a base58 character.")
    if len(text) != FXHASH_LENGTH:
        size = "short" if len(text) < FXHASH_LENGTH else "long"
        raise InputError(f"That fxhash hash is too {size}: it has {len(text)} characters, not {FXHASH_LENGTH}.")
    return text


def _parse_hex(text: str) -> str:
    digits = text[2:] if text[:2] in ("0x", "0X") else text
    if stray := re.search(r"[^0-9a-fA-F]", digits):
        raise InputError(f"{quoted(text)} is not a hash: {quoted(stray[0])} is not a hex digit.")
    if len(digits) != HEX_DIGITS:
        size = "short" if len(digits) < HEX_DIGITS else "long"
        hint = " It may be a wallet address." if len(digits) == _ADDRESS_DIGITS else ""
        raise InputError(f"That hash is too {size}: it has {len(digits)} hex digits, not {HEX_DIGITS}.{hint}")
    return "0x" + digits.lower()
