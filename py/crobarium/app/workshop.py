"""The workshop: all that replaces, keeps or hands over a brain. Whatever replaces one can be undone."""

from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from crobarium.app.errands import Actions, Errand, Reply, copy, download
from crobarium.app.shelf import LONGEST_NAME, Shelf, Shelved, new_key
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.scene.blocks import Block, choices, facts, text

if TYPE_CHECKING:
    from crobarium.app.visit import Visit

MOST_UNDONE = 30


class Workshop:
    def __init__(self, visit: "Visit") -> None:
        self.visit, self.shelf = visit, Shelf()
        self._undoings: dict[str, deque[str | Callable[[], Reply]]] = defaultdict(lambda: deque(maxlen=MOST_UNDONE))
        """For each world: brains that were replaced, and ways to put back what was removed from the shelf."""
        self._snapshot_key = new_key()
        self.actions: Actions = {
            **dict.fromkeys(("load_brain", "paste_brain", "open_brain"), lambda given: self.give(text_of(given))),
            "copy_brain": lambda _: Reply(errands=[copy(self.brain, "the brain")]),
            "download_brain": lambda _: Reply(errands=[download(self.brain + "\n", "crobarium-brain.txt")]),
            "compact": lambda _: self.give(write_brain(read_brain(self.brain).compacted()), "Rounded to two decimals"),
            "shipped_brain": lambda _: self.give(visit.session.world.stock_brain(trained=True), "Reset to shipped"),
            "blank_brain": lambda _: self.give(visit.session.world.stock_brain(trained=False), "Reset to blank"),
            "undo": self._undo,
            "shelve": self._shelve,
            "take_down": lambda key: self.give(self.shelved(key).text),
            "discard": self._discard,
        }

    @property
    def brain(self) -> str:
        return self.visit.session.world.brain_text()

    @property
    def _world(self) -> str:
        return str(self.visit.session.values["world"])

    def give(self, brain: str, message: str = "Loaded into the world") -> Reply:
        before = self.brain
        self.visit.session.world.load_brain(brain)
        self.remember(self._world, before)
        return Reply(message)

    def remember(self, world: str, brain: str) -> None:
        """Notes a brain that is about to be lost."""
        if brain in (undoings := self._undoings[world]):
            undoings.remove(brain)
        undoings.append(brain)
        self._snapshot_key = new_key()

    def _undo(self, _: str) -> Reply:
        undoings = self._undoings[self._world]
        for undoing in reversed(undoings):
            # A brain that doesn't fit this scenario waits for its own.
            with suppress(InputError):
                reply = self._bring_back(undoing) if isinstance(undoing, str) else undoing()
                undoings.remove(undoing)
                return reply
        return Reply("There is nothing to undo")

    def _bring_back(self, brain: str) -> Reply:
        """The brain that this replaces goes on the shelf."""
        session, replaced = self.visit.session, self.brain
        session.world.load_brain(brain)
        self._snapshot_key = new_key()
        kept = self.keep(new_key(), f"Undone in {session.token[:8]}", replaced, quiet=True, asked=False)
        return Reply("The brain from before is back", kept)

    def shelved(self, key: str) -> Shelved:
        if key not in self.shelf.entries:
            raise InputError("That brain is no longer on the shelf.")
        return self.shelf.entries[key]

    def keep(self, key: str, name: str, brain: str, quiet: bool = False, asked: bool = True) -> list[Errand]:
        return self.shelf.put(key, Shelved(name, self._world, brain, asked), quiet)

    def snapshot(self) -> list[Errand]:
        """Shelves the world's brain unasked, so that closing the page can't lose a long evening's learning."""
        session = self.visit.session
        name = f"Left in {session.token[:8]} at tick {session.world.tick:,}"
        return self.keep(self._snapshot_key, name, self.brain, quiet=True, asked=False)

    def _shelve(self, name: str) -> Reply:
        if not 0 < len(name := " ".join(name.split())) <= LONGEST_NAME:
            raise InputError(f"A name has 1 to {LONGEST_NAME} characters.")
        return Reply(f"“{name}” is on the shelf", self.keep(new_key(), name, self.brain))

    def _discard(self, key: str) -> Reply:
        entry = self.shelved(key)
        self._undoings[entry.world].append(lambda: Reply("It is back on the shelf", self.shelf.put(key, entry, False)))
        return Reply(f"Removed “{entry.name}”. Undo brings it back.", [self.shelf.remove(key)])

    def readings(self) -> dict[str, list[Block]]:
        brain, commands = self.brain, self.visit.session.commands
        measures = {"Length": f"{len(brain):,} characters"}
        if "compact" in commands:
            weights = read_brain(brain)
            measures |= {"Weights finer than two decimals": f"{weights.precision:.0%}", "Shape": str(weights.shape)}
        rows = [(entry.name, key) for key, entry in self.shelf.newest_first() if entry.world == self._world]
        verbs = {"take_down": "Load", "fight_shelved": "Fight", "discard": "Remove"}
        shelf = choices(rows, {name: verb for name, verb in verbs.items() if name in commands})
        return {"network": [text(brain)], "measures": [facts(measures)], "shelve": [shelf]}
