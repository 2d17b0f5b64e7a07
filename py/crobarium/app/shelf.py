"""The shelf: named brains in the browser's storage, one entry each. Only the user takes one off."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from crobarium.app.shelved import Origin, Shelved, as_stored, entry_in, merged
from crobarium.brain.rating import Standing
from crobarium.core.errors import InputError
from crobarium.core.files import json_of
from crobarium.world.names import Names, fingerprint
from crobarium.world.replies import Effect, store

PREFIX = "brain "


def new_key() -> str:
    """A key in the browser's storage that no other entry has."""
    return PREFIX + os.urandom(6).hex()


def key_for_sent(text: str) -> str:
    """The one key for a brain that was sent, however many tabs open its link."""
    return f"{PREFIX}challenger {fingerprint(text)}"


def _parsed(value: str) -> Shelved | None:
    with suppress(ValueError):
        return entry_in(json_of(value))
    return None


class Shelf:
    def __init__(self) -> None:
        self.entries: dict[str, Shelved] = {}
        """By key. No two of one world have names that are alike."""
        self.removed: dict[str, Shelved] = {}
        """What the user has just removed. Each keeps its place in the list, so that a second tap hits nothing."""
        self.renaming = ""
        """The key of an entry that is waiting for its new name."""
        self._stored: dict[str, str] = {}
        """What storage is thought to hold. A write says what it expects there, in case another tab has been first."""
        self._drafts: dict[str, tuple[str, Shelved]] = {}
        """By slot: the key and the entry that it last took."""
        self._unshelved: dict[str, Standing] = {}
        """The standings of brains that have fought in this visit, by their text, in case they are yet shelved."""

    # Looking

    def entry(self, key: str) -> Shelved:
        if key not in self.entries:
            raise InputError("That brain is no longer on the shelf.")
        return self.entries[key]

    def holders(self, text: str) -> dict[str, Shelved]:
        """The entries that have this very brain, newest first."""
        return {key: entry for key, entry in self.newest_first() if entry.text == text}

    def holding(self, text: str, name: str = "") -> Shelved | None:
        """An entry that has this very brain: for choice the one of this name, and then the user's own."""
        holders = self.holders(text).values()
        return min(holders, key=lambda entry: (entry.name != name, entry.origin.value), default=None)

    def standing_of(self, text: str) -> Standing:
        """The rating and record of this very brain."""
        standings = [entry.standing for entry in self.holders(text).values()]
        return max(standings, key=lambda each: each.rounds, default=self._unshelved.get(text, Standing()))

    def newest_first(self, with_removed: bool = False) -> list[tuple[str, Shelved]]:
        entries = self.entries | self.removed if with_removed else self.entries
        return sorted(entries.items(), key=lambda item: (-item[1].time, item[0]))

    def of_world(self, world: str, with_removed: bool = False) -> list[tuple[str, Shelved]]:
        """The entries whose brains are for this world, newest first."""
        return [(key, entry) for key, entry in self.newest_first(with_removed) if entry.world == world]

    def entrants(self, world: str) -> dict[str, str]:
        """The name of each different brain for this world, by its text, newest first. Autosaves are left out."""
        names: dict[str, str] = {}
        for _, entry in self.of_world(world):
            if entry.origin is not Origin.AUTOSAVE:
                names.setdefault(entry.text, entry.name)
        return names

    def names(self, world: str, but: str = "", reserved: Iterable[str] = ()) -> Names:
        """Those that are taken in a world, `but` for one key's."""
        taken = [entry.name for key, entry in self.entries.items() if entry.world == world and key != but]
        return Names([*taken, *reserved])

    # Changing

    def put(self, key: str, entry: Shelved, offer: bool = False, reserved: Iterable[str] = ()) -> Effect:
        """Adds or replaces an entry. If its name is taken or `reserved`, it gets a number after that.

        With `offer`, the brain is offered to copy by hand if storage fails.
        """
        self.entries[key] = entry = replace(entry, name=self.names(entry.world, key, reserved).claim(entry.name))
        self.removed.pop(key, None)
        expected = self._stored.get(key, "")
        self._stored[key] = json.dumps(as_stored(entry))
        return store(key, self._stored[key], entry.text if offer else "", expected)

    def put_draft(self, slot: str, entry: Shelved) -> tuple[Shelved, Effect]:
        """Shelves the latest brain of some work, in place of its last, unless that has since fought or been renamed."""
        key, last = self._drafts.get(slot, ("", None))
        if last is None or self.entries.get(key) != last:
            key = new_key()
        effect = self.put(key, entry, offer=last is None and entry.origin is Origin.OWN)
        self._drafts[slot] = key, self.entries[key]
        return self.entries[key], effect

    def rate(self, text: str, standing: Standing) -> list[Effect]:
        """Gives a brain a new standing, in every entry that has it."""
        if not (holders := self.holders(text)):
            self._unshelved[text] = standing
        return [self.put(key, replace(entry, standing=standing)) for key, entry in holders.items()]

    def remove(self, key: str) -> Effect:
        """Takes an entry off, as the user has asked."""
        self.removed[key] = self.entry(key)
        return self._delete(key)

    def revert(self, key: str, entry: Shelved | None) -> list[Effect]:
        """Makes a key hold what it once did, which may be nothing."""
        if entry:
            return [self.put(key, entry)]
        return [self._delete(key)] if key in self.entries else []

    def close(self) -> None:
        """Forgets what mattered only while the menu was open."""
        self.removed.clear()
        self.renaming = ""

    def _delete(self, key: str) -> Effect:
        del self.entries[key]
        return store(key, None, expected=self._stored.pop(key, ""))

    # Storage, which other tabs write to as well

    def restock(self, stored: Iterable[tuple[str, str]]) -> None:
        """Takes up what some keys hold now. Whatever is damaged, or of a newer version, stays there unseen."""
        for key, value in stored:
            if key.startswith(PREFIX) and value != self._stored.get(key):
                self._stored[key] = value
                self.entries.pop(key, None)
                if entry := _parsed(value):
                    self.entries[key] = entry
                    self.removed.pop(key, None)
        names: dict[str, Names] = {}
        for key, entry in reversed(self.newest_first()):
            self.entries[key] = replace(entry, name=names.setdefault(entry.world, Names()).claim(entry.name))

    def reconcile(self, key: str, expected: str, value: str, found: str) -> Effect:
        """Makes a write again, which was turned back as another tab had left `found` in place of what it expected."""
        base, ours, theirs = map(_parsed, (expected, value, found))
        assert ours is not None
        self.restock([(key, found)])
        if theirs and theirs.text == ours.text:
            return self.put(key, merged(base if base and base.text == ours.text else None, ours, theirs))
        return self.put(new_key(), ours)
