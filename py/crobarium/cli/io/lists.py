"""Lists of hashes as people keep them: lines, tables and JSON. Each row gives one hash, or is refused."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, islice
from typing import Any, TypeAlias
from urllib.parse import urlencode

from crobarium.core.errors import InputError, quoted
from crobarium.core.files import json_of, unfenced
from crobarium.mint.reading import has_attempt, hash_in, hashes_in, link_in
from crobarium.mint.token import parse_hash, visible

Line: TypeAlias = tuple[int, str]
"""A line's number, from 1, and its text."""

MOST_TITLES = 20
"""How many lines may stand above a header, besides comments."""
_DELIMITERS = "\t,;|"
_ZIP_START = "PK\x03\x04"
_JSON_START = re.compile(r'\s*+(?://.*+\s*+)*+(?:\{|\[\s*+(?:["{\[\]]|null))')
"""A Markdown link starts with a bracket too. JSON under a // comment is known for JSON, and refused as such."""
_BLANK = re.compile(r"""[\s,;"'“”‘’\x1a]*+|\s*+(?:\|[-:|\s]*+|```\w*+\s*+)""")  # noqa: RUF001
"""A line with nothing in it, or only Markdown's rule or fence."""
_MARK = r"""[\s,;|"'“‘]*+#"""  # noqa: RUF001
_MARKED = re.compile(_MARK)
_NUMBERED = re.compile(rf"""{_MARK}\d{{1,9}}(?!\w)[\s,;:.)|"-]*+(\S*+)""")
_TABLE_COMMENT = re.compile(r'\s*+"?#(?:[\s#]|0[xX]|\w{51})')
"""In a table, any other # may be the start of a cell, such as #N/A."""
_COMMENT = re.compile(r"\s#(?!\d)")
_NUMBER_CELL = re.compile(r"[,;\t]#\d++[,;\t]")
_BETWEEN_WORDS = re.compile(r"[\s,;|]++")
_CUT_OFF = re.compile(r"0[xX](?![0-9a-fA-F]{40}\b)[0-9a-fA-F]{16}")
"""The start of a hash. Forty digits are a wallet, which may well have a column of its own."""
_OPEN_ENDED = re.compile(r"\b(?:0[xX]|o[nop])\w*+\s*+$")

# Columns' names are matched in lower case, with only their letters and any #.
_HASH_COLUMNS = tuple(map(re.compile, ("(token|fx|generation)hash(es)?", "hash(es)?", ".*hash(es)?")))
"""The surest name first."""
_OTHER_HASH_COLUMN = re.compile(r"(mint|last)?(tx|transaction|block|operation|ophash|ipfs).*")
_FAMILIAR_COLUMN = re.compile(r"#|no|number|index|name|(token)?id|(token|seed|mint|.*link|.*url)s?")
_ID_COLUMNS = tuple(map(re.compile, ("token(id|no|number)", "id", "#|no|number|edition(no|number)?", "index")))
"""Again the surest first."""
_NUMBER_IN_A_NAME = re.compile(r"(?<![^\s,;|\"'“‘])#(\d++)(?!\w)")  # noqa: RUF001
_BARE_NUMBER = re.compile(r"""["'“‘]?(\d++)[.:)"'”’]?""")  # noqa: RUF001
_HAS_COMMAS = r"(?:brain|hand|versus|was|painting)=|palette=(?:%23)?[0-9a-fA-F]{3,6},"
_END_OF_A_LINK = re.compile(rf"(\b(?!{_HAS_COMMAS})\w++=[^&#,;\s]*+)[,;]")
"""In a line of cells, a comma or a semicolon ends a link, unless it is in a field that has its own."""


@dataclass(frozen=True)
class Row:
    hash: str
    link: str = ""
    """Any link to it that says more than its hash."""
    id: str = ""
    """The token's number as it is written, if the list gives one. It is not checked."""
    settings: Sequence[tuple[str, str]] = ()
    """Those of a row in JSON, with a pair for each of its locks."""


@dataclass(frozen=True)
class _Header:
    line: int
    delimiter: str
    names: list[str]


def read_list(text: str, source: str) -> list[Row]:
    """The rows of a list, in its order. A bad one raises InputError, which names it and the `source`.

    >>> read_list("id,hash\\n#1," + "5EED" * 16, "mints.csv") == [Row("0x" + "5eed" * 16, id="#1")]
    True
    """
    if text.startswith(_ZIP_START):
        raise InputError(f"{source} is a workbook or a zip. Save the list as CSV.")
    text = visible(text)
    if _JSON_START.match(bare := unfenced(text)):
        return list(_from_json(bare, source))
    lines = text.splitlines()
    header = _header_of(lines)
    if header and len(header.names) > 1:
        return list(_from_table(lines, header, source))
    return list(_from_lines(lines, header.line if header else 0, source))


@contextmanager
def _naming(source: str, place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}, {place}: {error}") from None


# One row


def _hash_among(cells: Sequence[str]) -> str:
    """The one hash in some cells, of which most may hold other things."""
    words = (word for cell in cells for word in _BETWEEN_WORDS.split(_COMMENT.split(cell, 1)[0]) if has_attempt(word))
    # One that is cut off is refused even beside a whole one, which might be a transaction's.
    found = {hash_in(word) for word in words if _CUT_OFF.search(word) or hashes_in(word) or link_in(word)}
    if len(found) > 1:
        raise InputError(
            f"It holds {len(found):,} different hashes. Give one a row, or head the token's column “hash”."
        )
    return found.pop() if found else hash_in(", ".join(cells))


@lru_cache(maxsize=16)
def _columns(names: tuple[str, ...]) -> list[int]:
    """The places of the columns that may hold the token's hash: those named for it, or all that aren't for another."""
    plain = {place: name for place, name in enumerate(map(_plain, names)) if not _OTHER_HASH_COLUMN.fullmatch(name)}
    for pattern in _HASH_COLUMNS:
        if named := [place for place, name in plain.items() if pattern.fullmatch(name)]:
            return named
    return list(plain)


def _plain(name: str) -> str:
    return re.sub("[^a-z]", "", name.lower()) or name.strip()


def _link_among(cells: Iterable[str], token: str) -> str:
    """The first link to this hash that says more than that, spelled plainly."""
    for cell in cells:
        link = link_in(_COMMENT.split(cell, 1)[0])
        if link and link.parameters and hashes_in(link.hash or "") == [token]:
            return f"?{urlencode([('hash', token), *link.parameters], safe=':,;')}"
    return ""


def _id_under(names: Iterable[str], cells: Sequence[str]) -> str:
    """The cell of a column that is named for the token's number, or else the number in a name such as `Tide #3`."""
    named = dict(zip(map(_plain, names), cells, strict=False))
    for pattern in _ID_COLUMNS:
        for name, cell in named.items():
            if pattern.fullmatch(name) and (cell.isdecimal() or not has_attempt(cell)):
                return cell
    words = [named.get(name, "") for name in ("token", "mint", "name")]
    numbers = [word for word in words[:2] if word.isdecimal()] + _NUMBER_IN_A_NAME.findall(" ".join(words))
    return numbers[0] if numbers else ""


def _row_under(names: Sequence[str], cells: Sequence[str]) -> Row:
    """A row whose columns have names."""
    chosen = [cells[place] for place in _columns(tuple(names)) if place < len(cells)]
    if not any(map(has_attempt, chosen)) and any(map(hashes_in, cells)):
        raise InputError("Its only hash is not in a column named for the token's. That is best called “hash”.")
    token = _hash_among(chosen)
    return Row(token, _link_among([*chosen, *cells], token), _id_under(names, cells))


# Lines


def _from_lines(lines: Sequence[str], skipped: int, source: str) -> Iterator[Row]:
    """One hash a line, after so many `skipped` lines."""
    # Where rows have no numbers, a line such as `#1 is my favourite` is a comment.
    all_numbered = not any(has_attempt(line) for line in lines if not _MARKED.match(line))
    taken = skipped
    for number, line in enumerate(lines, 1):
        if number <= taken or not _is_row(line, all_numbered):
            continue
        following = lines[number].strip() if number < len(lines) else ""
        if following.isalnum() and _OPEN_ENDED.search(line) and _completes(line, following):
            line, taken = line.rstrip() + following, number + 1
        with _naming(source, f"line {number}"):
            yield _row_on(line)


def _is_row(line: str, numbers_are_rows: bool) -> bool:
    """Whether a line is neither blank nor a comment. A number and a hash, as in `#1 0x…`, always make a row."""
    if numbered := _NUMBERED.match(line):
        return numbers_are_rows or has_attempt(numbered[1])
    return not (_MARKED.match(line) or _BLANK.fullmatch(line))


def _completes(line: str, following: str) -> bool:
    """Whether the following line is the rest of a hash that this one breaks off."""
    return not hashes_in(line) and bool(hashes_in(f"{line}\n{following}"))


def _row_on(line: str) -> Row:
    # After a hash that stands alone, any # starts a comment, unless it is a cell with the token's number.
    alone = line.partition("#")[0]
    if not _NUMBER_CELL.match(line, max(len(alone) - 1, 0)):
        with suppress(InputError):
            return Row(parse_hash(alone.strip(" \t\x1a,;\"'“”‘’")))  # noqa: RUF001
    token = _hash_among([line.strip()])
    cells = _END_OF_A_LINK.sub(r"\1 ", _COMMENT.split(line.strip(), 1)[0])
    return Row(token, _link_among([cells], token), _id_on(cells))


def _id_on(line: str) -> str:
    """A number that starts the line, has a # before it, or is all that stands beside the hash."""
    words = [word for word in _BETWEEN_WORDS.split(line) if word]
    bare = [found[1] for word in words[: 2 if len(words) == 2 else 1] if (found := _BARE_NUMBER.fullmatch(word))]
    return next(iter([*_NUMBER_IN_A_NAME.findall(line), *bare]), "")


# Tables


def _header_of(lines: Sequence[str]) -> _Header | None:
    """The line that names the columns, if there is one above the first hash."""
    above: list[Line] = []
    comment: Line | None = None
    for number, line in enumerate(lines, 1):
        if not _is_row(line, numbers_are_rows=False):
            comment = (number, line) if _MARKED.match(line) else comment
        elif not has_attempt(line) and len(above) <= MOST_TITLES:
            above.append((number, line))
        else:
            headers = [header for title in above if _is_header(header := _split(*title))]
            likeliest = max(headers, key=_likelihood, default=None)
            return likeliest or (comment and _commented_header(_split(*comment), line))
    return next((header for title in above[:1] if _is_header(header := _split(*title))), None)


def _split(number: int, line: str) -> _Header:
    """A line as a header, with whichever delimiter gives it the most cells."""
    line = line[: csv.field_size_limit()]
    headers = (_Header(number, delimiter, _cells([line], delimiter)) for delimiter in _DELIMITERS)
    return max(headers, key=lambda header: len(header.names))


def _is_header(header: _Header) -> bool:
    """A header has a name that we know. A line with a number in it is a row, even if its hash is missing."""
    if any(name.lstrip("#").isdecimal() for name in header.names):
        return False
    known = (*_HASH_COLUMNS, _FAMILIAR_COLUMN)
    return any(pattern.fullmatch(_plain(name)) for name in header.names for pattern in known)


def _likelihood(header: _Header) -> tuple[int, bool]:
    """A title or a bad row may speak of hashes too, but in fewer cells or more words than a header."""
    is_exact = any(pattern.fullmatch(_plain(name)) for name in header.names for pattern in _HASH_COLUMNS[:-1])
    return sum(map(bool, header.names)), is_exact


def _commented_header(header: _Header, first_row: str) -> _Header | None:
    """A header may start with #, as in `#,hash`. It is told from a comment by fitting the first row."""
    cells = _cells([first_row[: csv.field_size_limit()]], header.delimiter)
    is_table = sum(map(bool, cells)) > 1 and not _COMMENT.search(first_row) and len(cells) == len(header.names)
    return header if is_table and _is_header(header) else None


def _from_table(lines: Sequence[str], header: _Header, source: str) -> Iterator[Row]:
    rest = islice(enumerate(lines, 1), header.line, None)
    for number, line in rest:
        has_cells = header.delimiter in line and has_attempt(line) and not _TABLE_COMMENT.match(line)
        if not (has_cells or _is_row(line, numbers_are_rows=True)):
            continue
        with _naming(source, f"line {number}"):
            # A quoted cell takes as many of the following lines as it needs.
            cells = _cells(chain([line], (following for _, following in rest)), header.delimiter)
            if cells != header.names:
                yield _row_in_record(cells, header)


def _cells(lines: Iterable[str], delimiter: str) -> list[str]:
    """The cells of the first record in some lines."""
    try:
        record = next(csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        raise InputError("A cell is far too long. Its quote may not be closed.") from None
    return [cell.strip() for cell in record]


def _row_in_record(cells: list[str], header: _Header) -> Row:
    width = len(header.names)
    if any(cells[width:]):
        raise InputError(f"It has {len(cells)} cells, and the header has {width}.")
    row = _row_under(header.names, cells)
    if any(other != row.hash for cell in cells for other in hashes_in(cell.partition("\n")[2])):
        raise InputError("A quoted cell runs on over another row's hash. Its quote may not be closed.")
    return row


# JSON


def _from_json(text: str, source: str) -> Iterator[Row]:
    for number, item in enumerate(_items(text, source), 1):
        with _naming(source, f"item {number}"):
            yield _row_of_item(item)


def _items(text: str, source: str) -> list[Any]:
    """The items of an array, of an object's one array, or of JSON Lines such as `crobarium features` prints."""
    lines = [(above, line.strip()) for above, line in enumerate(re.split(r"\r\n?|\n", text)) if line.strip()]
    if lines[1:] and lines[0][1].startswith("{") and lines[0][1].endswith("}"):
        return [_parsed(line, source, above) for above, line in lines]
    whole = _parsed(text, source)
    if isinstance(whole, list):
        return whole
    arrays = [value for value in whole.values() if isinstance(value, list)]
    is_token = any(isinstance(value, str) and hashes_in(value) for value in whole.values())
    return arrays[0] if len(arrays) == 1 and not is_token else [whole]


def _parsed(text: str, source: str, lines_above: int = 0) -> Any:
    try:
        return json_of(text)
    except json.JSONDecodeError as error:
        place = f"line {lines_above + error.lineno}, column {error.colno}"
        raise InputError(f"{source}, {place}: That is not JSON: {error.msg}.") from None
    except ValueError as error:
        raise InputError(f"{source} can't be read: {error}.") from None


def _row_of_item(item: Any) -> Row:
    if isinstance(item, str):
        token = hash_in(item)
        return Row(token, _link_among([item], token))
    if not isinstance(item, dict | list):
        raise InputError(f"A hash is text in quotes, not {quoted(json.dumps(item))}.")
    values = item.values() if isinstance(item, dict) else item
    cells = [value if isinstance(value, str) else "" for value in values]
    with_numbers = [str(value) if type(value) in (str, int, float) else "" for value in values]
    if not any(map(has_attempt, cells)):
        raise InputError(f"{quoted(json.dumps(item))} has no hash.")
    if isinstance(item, dict):
        row = _row_under(list(item), cells)
        return replace(row, id=_id_under(item, with_numbers), settings=_pairs_in(item.get("settings")))
    token = _hash_among(cells)
    return Row(token, _link_among(cells, token), _id_on(" ".join(with_numbers)))


def _pairs_in(settings: Any) -> Sequence[tuple[str, str]]:
    if not isinstance(settings, dict | None):
        raise InputError(f"Its settings should be an object, and not {quoted(json.dumps(settings))}.")
    lists = {name: value if isinstance(value, list) else [value] for name, value in (settings or {}).items()}
    return tuple((name, str(value)) for name, values in lists.items() for value in values if value is not None)
