"""The shelf: named brains in the browser's storage, one entry each, so that two tabs can't overwrite each other."""

import json
import os
import time
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field

from crobarium.core.errors import InputError
from crobarium.core.files import json_of
from crobarium.world.replies import Effect, store

VERSION = 1
PREFIX = "brain "
LONGEST_NAME = 60
MOST_UNASKED = 6
"""Brains that were shelved without being asked for are kept only this many deep."""


@dataclass(frozen=True)
class Shelved:
    name: str
    world: str
    text: str
    asked: bool = True
    """Whether the user put it there, and not the app for safety's sake."""
    time: float = field(default_factory=time.time)


def new_key() -> str:
    """A key in the browser's storage that no other entry has."""
    return PREFIX + os.urandom(6).hex()


class Shelf:
    def __init__(self) -> None:
        self.entries: dict[str, Shelved] = {}
        self.autosave_key = new_key()
        """Where the world's brain is shelved from time to time."""

    def renew_autosave_key(self) -> None:
        """Leaves the last autosave where it is, as the brain that it was taken of has been replaced."""
        self.autosave_key = new_key()

    def entry(self, key: str) -> Shelved:
        if key not in self.entries:
            raise InputError("That brain is no longer on the shelf.")
        return self.entries[key]

    def restock(self, stored: Iterable[tuple[str, str]]) -> None:
        """Reads stored entries. Whatever is damaged, or of a newer version, stays in storage and is not shown."""
        for key, value in stored:
            try:
                fields = json_of(value)
                entry = Shelved(**{name: fields[name] for name in Shelved.__dataclass_fields__})
                if fields["version"] <= VERSION and entry.time >= 0 and entry.name.strip() and entry.text.strip():
                    self.entries.setdefault(key, entry)
            except (ValueError, TypeError, KeyError, AttributeError):
                continue

    def put(self, key: str, entry: Shelved, quiet: bool) -> list[Effect]:
        """Adds or replaces an entry. Unless `quiet`, the brain is offered to copy by hand if storage fails."""
        self.entries[key] = entry
        value = json.dumps({"version": VERSION, **asdict(entry)})
        unasked = [old for old, shelved in self.newest_first() if not shelved.asked]
        return [store(key, value, "" if quiet else entry.text), *map(self.remove, unasked[MOST_UNASKED:])]

    def remove(self, key: str) -> Effect:
        del self.entries[key]
        return store(key, None)

    def newest_first(self) -> list[tuple[str, Shelved]]:
        return sorted(self.entries.items(), key=lambda item: -item[1].time)
