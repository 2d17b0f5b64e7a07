"""Finds hashes and links in what people paste. The page, the command line and Python all read them here."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote

from crobarium.core.errors import InputError
from crobarium.core.limits import LINK_LIMIT, MEGABYTE
from crobarium.mint.token import FXHASH_LENGTH, HEX_DIGITS, parse_hash, visible

HASH_NAMES = ("hash", "fxhash")
"""The parameters that may hold a link's hash. The first that is there counts."""
MOST_ESCAPINGS = 3
"""A link inside a redirect inside a redirect is still read."""

_HASH = rf"(?:0[xX])?[0-9a-fA-F]{{{HEX_DIGITS}}}|o[nop][1-9A-HJ-NP-Za-km-z]{{{FXHASH_LENGTH - 2}}}"
_WHOLE_HASH = re.compile(rf"(?<![0-9A-Za-z])(?:{_HASH})(?![0-9A-Za-z])")
_BROKEN_WORD = re.compile(r"(?<![0-9A-Za-z])([0-9A-Za-z]++)[ \t]*+[\r\n]++[ \t>]*+(?=([0-9A-Za-z]++))")
_LINK = re.compile(r"(?<!\S)\S*?(?:hash(?:=|%(?:25)*3D)|://|[/?]#)\S*+", re.IGNORECASE)
_ESCAPED_SEPARATOR = re.compile(r"%(?:25)*(?:23|26|3D|3F)", re.IGNORECASE)
_ESCAPED_AMPERSAND = re.compile(r"&(?:amp;|#38;)++|\\u0026")
_WRAPPING = " \t\r\n\"'`“”‘’«»<>()[]*,;!"  # noqa: RUF001
_LABEL = re.compile(r"^(?:token[ _]?)?hash\s*[:=]", re.IGNORECASE)
_FULL_STOP = re.compile(r"(?<=\w)\.$")


@dataclass(frozen=True)
class Link:
    """What a link says, with nothing checked yet."""

    hash: str | None
    parameters: list[tuple[str, str]]
    """All the others, from its query and then from its fragment."""


def read_link(address: str) -> Link:
    """Reads one link, undoing what chats, mail and redirects do to it on the way."""
    _check_length(address)
    address = _ESCAPED_AMPERSAND.sub("&", visible(address)).replace("\\", "")
    query, _, fragment = address.partition("#")
    for _ in range(MOST_ESCAPINGS):
        if _ESCAPED_SEPARATOR.search(query):
            query, _, escaped_fragment = unquote(query).partition("#")
            fragment = fragment or escaped_fragment
        if "=" not in fragment:
            fragment = unquote(fragment)
    # Some add their own parameters with a second question mark.
    query = query.partition("?")[2] if "?" in query else query
    parameters = parse_qsl(query.replace("?", "&"))
    bare, *added = re.split("[?&]", fragment)
    parameters += parse_qsl("&".join([bare, *added]))
    named = dict(reversed(parameters))
    hashes = [named[name] for name in HASH_NAMES if name in named]
    if bare and "=" not in bare:
        hashes.append(bare)
    return Link(next(iter(hashes), None), [pair for pair in parameters if pair[0] not in HASH_NAMES])


def link_in(text: str) -> Link | None:
    """The first link to a mint in some text, if it has one."""
    _check_length(text)
    for found in _LINK.finditer(_with_hashes_joined(visible(text))):
        # In Markdown the address follows its label, in brackets.
        link = read_link(found[0].rpartition("](")[2].rstrip(_WRAPPING + "."))
        if link.hash is not None:
            return link
    return None


def hash_in(text: object) -> str:
    """The one hash in some text, in its canonical spelling. It may be quoted, labelled, broken or in a link."""
    if not isinstance(text, str):
        return parse_hash(text)
    if (link := link_in(text)) and link.hash:
        text = link.hash
    found = hashes_in(text)
    if len(found) > 1:
        raise InputError(f"That holds {len(found)} hashes. Give one.")
    if found:
        return found[0]
    # With its wrapping off, it is refused for its real fault.
    bare = _LABEL.sub("", text.strip(_WRAPPING)).strip(_WRAPPING)
    return parse_hash(_FULL_STOP.sub("", bare))


def hashes_in(text: str) -> list[str]:
    """Each whole hash in some text, once, in its canonical spelling."""
    return list(dict.fromkeys(map(parse_hash, _WHOLE_HASH.findall(_with_hashes_joined(visible(text))))))


def _with_hashes_joined(text: str) -> str:
    """Takes out each line break that falls within a hash."""

    def joined(broken: re.Match[str]) -> str:
        is_one_hash = _WHOLE_HASH.fullmatch(broken[1] + broken[2])
        return broken[1] if is_one_hash else broken[0]

    return _BROKEN_WORD.sub(joined, text)


def _check_length(text: str) -> None:
    if len(text) > LINK_LIMIT:
        raise InputError(f"That is over the limit of {LINK_LIMIT // MEGABYTE} MB for a hash or a link.")
