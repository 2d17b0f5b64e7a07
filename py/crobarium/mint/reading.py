"""Finds hashes and links in what people paste. The page, the command line and Python all read them here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import unquote, unquote_plus

from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.core.limits import LINK_LIMIT, MEGABYTE
from crobarium.mint.token import FXHASH_LENGTH, HEX_DIGITS, parse_hash, visible

HASH_NAMES = ("hash", "fxhash")
"""The parameters that may hold a link's hash. The first that is there counts."""
MOST_ESCAPINGS = 3
"""A link inside a redirect inside a redirect is still read."""
_BARE = "#"
"""Stands for the name of a fragment that has none, as in `/#HASH`."""
_FREE_TEXT = ("name", "project", "words")
"""A parameter whose name ends so holds a person's own words. Nothing in them is taken for damage."""
_SHORTEST_PIECE = 5
"""Of a hash with a space in it. A shorter one is more likely a number or a word beside a hash that is cut off."""
_PUNCTUATION = " \t\r\n\"'`“”‘’«»<>()[]{}*,;!?.。"  # noqa: RUF001

_LETTER = "[0-9A-Za-z]"
_BASE_58 = "[1-9A-HJ-NP-Za-km-z]"
_HASH = rf"(?:0[xX])?[0-9a-fA-F]{{{HEX_DIGITS}}}|o[nop]{_BASE_58}{{{FXHASH_LENGTH - 2}}}"
_HASH_START = rf"0[xX]{_LETTER}|[0-9a-fA-F]{{16}}|(?:o[nop]|tz[1-4]|KT1){_BASE_58}{{16}}"
_WHOLE_HASH = re.compile(rf"(?<!{_LETTER})(?:{_HASH})(?!{_LETTER})")
_ATTEMPT = re.compile(rf"(?<!{_LETTER})(?:{_HASH_START})\S*+")
"""A word that was meant for a hash, whole or not."""
_GAP = r"(?:-(?=[\r\n]))?\s[\s>]*+"
_HALF = rf"{_LETTER}{{{FXHASH_LENGTH // 2}}}"
_TWO_PIECES = re.compile(
    rf"(?<!{_LETTER})(?={_HALF}|{_LETTER}++{_GAP}{_HALF})({_LETTER}++)({_GAP})(?=({_LETTER}++))",
)
_LABEL = re.compile(r"^(?:token[ _]?)?hash\s*[:=]\s*", re.IGNORECASE)

_ESCAPE = rf"%(?:25){{0,{MOST_ESCAPINGS}}}"
_WORD = re.compile(r"(?:hash=\S?|[^\s<>\"`|\[\]])++", re.IGNORECASE)
"""HTML, Markdown and chats set a link off with these. One that stands in place of the hash is kept, to be named."""
_NAMES_A_HASH = re.compile(rf"hash(?:\\?=|\\u003d|{_ESCAPE}3D)", re.IGNORECASE)
_FRAGMENT_IS_A_HASH = re.compile(rf"(?:#|{_ESCAPE}23)(?:{_HASH_START})")
_SEPARATOR = re.compile("[?&#]")
_ESCAPED_SEPARATOR = re.compile(rf"{_ESCAPE}(?:23|26|3D|3F)", re.IGNORECASE)
_ESCAPED_FIELD = re.compile(rf"{_ESCAPE}(?:23|26|3F)(?:amp%3B)?\w++(?:=|{_ESCAPE}3D)", re.IGNORECASE)
_ESCAPED_FRAGMENT = re.compile(rf"{_ESCAPE}23\w++{_ESCAPE}3D", re.IGNORECASE)
_PART_OF_A_PATH = re.compile(rf"/|{_ESCAPE}(?:2F|3F)", re.IGNORECASE)
_RESPELLINGS = (
    (re.compile(r"(?:&|\\u0026)(?:amp;|amp%3B|#0?38;|#x26;)*+", re.IGNORECASE), "&"),
    (re.compile(r"\\u003d", re.IGNORECASE), "="),
    (re.compile(r"\\"), ""),
    (re.compile(rf"{_ESCAPE}23(?=\w++=)"), "#"),
)
"""What HTML, JSON, Markdown and shells make of a link's separators, and what each was."""


@dataclass(frozen=True)
class Link:
    """What a link says, with nothing checked yet."""

    hash: str | None
    parameters: list[tuple[str, str]]
    """All the others, from its query and then from its fragment."""


def read_link(address: str) -> Link:
    """Reads one link, undoing what chats, mail and redirects do to it on the way.

    >>> read_link("https://example.org/?hash=0x12&amp;cells=40?ref=mail#name=R%26D")
    Link(hash='0x12', parameters=[('cells', '40'), ('ref', 'mail'), ('name', 'R&D')])
    """
    return _link(_checked(address), MOST_ESCAPINGS)


def link_in(text: str) -> Link | None:
    """The first link to a mint in some text, if it has one. A link whose hash is whole comes before any other."""
    return max(_links_in(text), key=lambda link: bool(hashes_in(link.hash or "")), default=None)


def hash_in(text: object) -> str:
    """The one hash in some text, in its canonical spelling. It may be quoted, labelled, broken or in a link.

    Raises:
        InputError: There are several hashes, or none. The message says what is wrong with the likeliest word.
    """
    if not isinstance(text, str):
        return parse_hash(text)
    # A link says which is the token's hash, whatever others stand beside it.
    places = [link.hash for link in _links_in(text) if link.hash] or [text]
    found = list(dict.fromkeys(token for place in places for token in hashes_in(place)))
    if len(found) > 1:
        raise InputError(f"That holds {len(found):,} different hashes. Give one.")
    return found[0] if found else parse_hash(_likeliest(visible(places[0])))


def hashes_in(text: str) -> list[str]:
    """Each whole hash in some text, once, in its canonical spelling."""
    return list(dict.fromkeys(map(parse_hash, _WHOLE_HASH.findall(_with_hashes_joined(visible(text))))))


def has_attempt(text: str) -> bool:
    """Whether some text holds what was meant for a hash, whole or not, or for a link to one."""
    return any(pattern.search(text) for pattern in (_ATTEMPT, _NAMES_A_HASH, _FRAGMENT_IS_A_HASH))


def _checked(text: str) -> str:
    if len(text) > LINK_LIMIT:
        raise InputError(f"That is over the limit of {LINK_LIMIT // MEGABYTE} MB for a hash or a link.")
    return visible(text_of(text)).strip()


# Hashes


def _with_hashes_joined(text: str) -> str:
    """Takes out each line break that falls within a hash, and the space that a one-line box makes of it."""

    def joined(pieces: re.Match[str]) -> str:
        first, gap, second = pieces.groups()
        is_break = "\n" in gap or "\r" in gap or min(len(first), len(second)) >= _SHORTEST_PIECE
        return first if is_break and _WHOLE_HASH.fullmatch(first + second) else pieces[0]

    return _TWO_PIECES.sub(joined, text)


def _likeliest(text: str) -> str:
    """What was meant for the hash, without its wrapping, so that it is refused for its real fault."""
    attempt = max(_ATTEMPT.findall(text), key=len, default="")
    if not attempt:
        return _LABEL.sub("", text.strip())
    word = re.split(r"[,;&\"<\]]", attempt, maxsplit=1)[0]
    return word if ".." in word else word.rstrip(_PUNCTUATION)


# Links


def _links_in(text: str) -> Iterator[Link]:
    for word in dict.fromkeys(_WORD.findall(_with_hashes_joined(_checked(text)))):
        # With no separator, `hash=` is only a label.
        is_address = _SEPARATOR.search(word) or "%" in word
        if is_address and _leads_to_a_mint(word) and (link := _link(word, MOST_ESCAPINGS)).hash:
            yield link


def _leads_to_a_mint(address: str) -> bool:
    return bool(_NAMES_A_HASH.search(address) or _FRAGMENT_IS_A_HASH.search(address))


def _link(address: str, escapings: int) -> Link:
    """Reads an address, or else the one that it redirects to. At most so many `escapings` are undone."""
    fields = [(name, value) for name, value in _fields(address, escapings) if value]
    first = dict(reversed(fields))
    token = next((_unescaped(first[name]) for name in (*HASH_NAMES, _BARE) if name in first), None)
    whole = hashes_in(token or "")
    if escapings and not whole:
        for name, value in fields:
            if not name.endswith(_FREE_TEXT) and _leads_to_a_mint(value):
                # A browser carries a redirect's own fragment along.
                _, mark, fragment = address.partition("#")
                return _link(unquote(value) + mark + fragment, escapings - 1)
    parameters = [(name, _value(name, value)) for name, value in fields if name not in (*HASH_NAMES, _BARE)]
    return Link(whole[0] if len(whole) == 1 else token, parameters)


def _fields(address: str, escapings: int, is_outermost: bool = True) -> Iterator[tuple[str, str]]:
    """Each name in an address, with its value still escaped once."""
    for respelt, meant in _RESPELLINGS:
        address = respelt.sub(meant, address)
    query, _, fragment = address.partition("#")
    in_query = _SEPARATOR.split(query)
    for place, field in enumerate(in_query + _SEPARATOR.split(fragment)):
        name, equals, value = field.partition("=")
        if escapings and "%" in field and _hides_fields(name, value):
            yield from _fields(unquote(field), escapings - 1, is_outermost=False)
        elif equals and "/" not in name:
            name = _unescaped(name).strip(_PUNCTUATION)
            yield name.lower() if name.lower() in HASH_NAMES else name, value
        # An escaped # may be only part of a folder's name.
        elif place == len(in_query) and (is_outermost or _ATTEMPT.match(field)):
            yield _BARE, field


def _hides_fields(name: str, value: str) -> bool:
    """Whether a field is several, with the separators between them escaped. Another site's link in it is not."""
    if _ESCAPED_SEPARATOR.search(name):
        return True
    if name in HASH_NAMES:
        return bool(_ESCAPED_FIELD.search(value))
    fragment = None if name.endswith(_FREE_TEXT) else _ESCAPED_FRAGMENT.search(value)
    return fragment is not None and not _PART_OF_A_PATH.search(value, 0, fragment.start())


def _value(name: str, escaped: str) -> str:
    """A parameter's value, without the punctuation of the sentence that its link stood in."""
    if not name.endswith(_FREE_TEXT):
        return _unescaped(escaped).rstrip(_PUNCTUATION)
    # Its own punctuation is escaped, but for full stops.
    words = escaped.rstrip(_PUNCTUATION)
    after_stops = escaped[len(words) :].lstrip(".")
    return unquote_plus(escaped.removesuffix(after_stops))


def _unescaped(text: str) -> str:
    """Text that has no %, + or backslash of its own, however often it has been escaped."""
    for _ in range(MOST_ESCAPINGS):
        text = unquote_plus(text)
    return text.replace("\\", "")
