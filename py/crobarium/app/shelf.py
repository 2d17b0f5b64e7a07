"""The shelf: named brains in the browser's storage, one entry each, so that two tabs can't overwrite each other."""

import hashlib
import json
import os
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace

from crobarium.brain.rating import Standing
from crobarium.core.errors import InputError
from crobarium.core.files import json_of
from crobarium.world.replies import Effect, store

VERSION = 1
PREFIX = "brain "
LONGEST_NAME = 60
MOST_UNASKED = 6
"""Autosaves are kept only this many deep, and so are challengers. Neither pushes out the other."""
_WILDEST_RATING = 10_000
_CHALLENGER = PREFIX + "challenger "


@dataclass(frozen=True)
class Shelved:
    name: str
    world: str
    text: str
    asked: bool = True
    """Whether the user put it there, and not the app for safety's sake."""
    time: float = field(default_factory=time.time)
    standing: Standing = field(default_factory=Standing)
    """It is of this very text. An entry that was stored without one has never fought."""


def new_key() -> str:
    """A key in the browser's storage that no other entry has."""
    return PREFIX + os.urandom(6).hex()


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def challenger_key(text: str) -> str:
    """The one key for this challenger's brain, however often its link is opened."""
    return _CHALLENGER + fingerprint(text)


def is_challenger(key: str) -> bool:
    return key.startswith(_CHALLENGER)


def _standing_in(stored: object) -> Standing:
    """A stored standing. One that is missing or damaged is an empty one, as the brain is worth having without it."""
    match stored:
        case {"rating": int() | None as rating, "wins": int(wins), "rounds": int(rounds)}:
            if 0 <= wins <= rounds and abs(rating or 0) <= _WILDEST_RATING:
                return Standing(rating, wins, rounds)
    return Standing()


def as_stored(entry: Shelved) -> dict[str, object]:
    return {"version": VERSION, **asdict(entry)}


def entry_in(stored: object) -> Shelved | None:
    """The entry that `as_stored` gave, unless it is damaged or of a newer version."""
    match stored:
        case {
            "version": int(version),
            "name": str(name),
            "world": str(world),
            "text": str(text),
            "asked": asked,
            "time": int(when) | float(when),
            **rest,
        } if version <= VERSION and when >= 0 and name.strip() and text.strip():
            return Shelved(name, world, text, bool(asked), when, _standing_in(rest.get("standing")))
    return None


class Shelf:
    def __init__(self) -> None:
        self.entries: dict[str, Shelved] = {}
        self.removed: dict[str, Shelved] = {}
        """What the user has just removed. Each keeps its place in the list, so that a second tap hits nothing."""
        self.autosave_key = new_key()
        """Where the world's brain is shelved from time to time."""
        self.source = ""
        """The text that the world's brain had when it was last shelved by name, until it is replaced."""
        self._unshelved: dict[str, Standing] = {}
        """The standings of brains that have fought in this visit, by their text, in case they are yet shelved."""

    def renew_autosave_key(self) -> None:
        """Leaves the last autosave where it is, as the brain that it was taken of has been replaced."""
        self.autosave_key = new_key()
        self.source = ""

    def entry(self, key: str) -> Shelved:
        if key not in self.entries:
            raise InputError("That brain is no longer on the shelf.")
        return self.entries[key]

    def holding(self, text: str) -> Shelved | None:
        """An entry that has this very brain, the user's own for choice."""
        same = [entry for _, entry in self.newest_first() if entry.text == text]
        return max(same, key=lambda entry: entry.asked, default=None)

    def standing_of(self, text: str) -> Standing:
        """The rating and record of this very brain."""
        entry = self.holding(text)
        return entry.standing if entry else self._unshelved.get(text, Standing())

    def rate(self, text: str, standing: Standing) -> list[Effect]:
        """Gives every entry that has this very brain a new standing."""
        self._unshelved[text] = standing
        holders = [(key, entry) for key, entry in self.entries.items() if entry.text == text]
        return [self._write(key, replace(entry, standing=standing), offer="") for key, entry in holders]

    def restock(self, stored: Iterable[tuple[str, str]]) -> None:
        """Reads stored entries. Whatever is damaged, or of a newer version, stays in storage and is not shown."""
        for key, value in stored:
            with suppress(ValueError):
                if key.startswith(PREFIX) and (entry := entry_in(json_of(value))):
                    self.entries.setdefault(key, entry)

    def keep(self, key: str, entry: Shelved) -> Effect:
        """Adds an entry as one that the user has asked for."""
        return self._write(key, replace(entry, asked=True), offer=entry.text)

    def put(self, key: str, entry: Shelved, quiet: bool) -> list[Effect]:
        """Adds or replaces an entry. Unless `quiet`, the brain is offered to copy by hand if storage fails."""
        stored = self._write(key, entry, offer="" if quiet else entry.text)
        unasked = [old for old, shelved in self.newest_first() if not shelved.asked]
        alike = [old for old in unasked if is_challenger(old) == is_challenger(key)]
        return [stored, *map(self._delete, alike[MOST_UNASKED:])]

    def remove(self, key: str) -> Effect:
        """Takes an entry off, as the user has asked."""
        self.removed[key] = self.entry(key)
        return self._delete(key)

    def revert(self, key: str, entry: Shelved | None) -> list[Effect]:
        """Makes a key hold what it once did, which may be nothing."""
        if entry:
            return [self._write(key, entry, offer="")]
        return [self._delete(key)] if key in self.entries else []

    def _write(self, key: str, entry: Shelved, offer: str) -> Effect:
        self.entries[key] = entry
        self.removed.pop(key, None)
        return store(key, json.dumps(as_stored(entry)), offer)

    def _delete(self, key: str) -> Effect:
        del self.entries[key]
        return store(key, None)

    def newest_first(self, with_removed: bool = False) -> list[tuple[str, Shelved]]:
        entries = self.entries | self.removed if with_removed else self.entries
        return sorted(entries.items(), key=lambda item: (-item[1].time, item[0]))

    def of_world(self, world: str, with_removed: bool = False) -> list[tuple[str, Shelved]]:
        """The entries whose brains are for this world, newest first."""
        return [(key, entry) for key, entry in self.newest_first(with_removed) if entry.world == world]

    def entrants(self, world: str) -> dict[str, str]:
        """The name of each different brain for this world, by its text, newest first. Autosaves are left out."""
        names: dict[str, str] = {}
        for key, entry in self.of_world(world):
            if entry.asked or is_challenger(key):
                names.setdefault(entry.text, entry.name)
        return names
