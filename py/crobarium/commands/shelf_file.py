"""Commands by which the whole shelf, of every world, leaves as one file and comes back."""

import json
from dataclasses import replace

from crobarium.app.session import Session
from crobarium.app.shelf import new_key
from crobarium.app.shelved import VERSION, Shelved, as_stored, entry_in
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.errors import InputError, quoted
from crobarium.core.files import json_of, text_of, unfenced
from crobarium.core.limits import SHELF_LIMIT
from crobarium.core.spelling import listed
from crobarium.mint.project import NO_PROJECT
from crobarium.spec.schema import read_schema
from crobarium.world.brains import NetworkKind
from crobarium.world.controls import Command, Control, Given, Input
from crobarium.world.replies import Effect, Reply, download, sentences
from crobarium.world.sections import Section

MOST_NAMED = 10
"""Of the damaged entries in a file."""
FORMAT = "crobarium shelf"


def _brains(count: int) -> str:
    return f"{count:,} brain{'s' * (count != 1)}"


def _save(session: Session, _: Given) -> Reply:
    entries = [as_stored(entry) for _, entry in session.shelf.newest_first()]
    if not entries:
        raise InputError("The shelf is empty.")
    text = json.dumps({"format": FORMAT, "version": VERSION, "brains": entries}, indent=1)
    return Reply(effects=[download(text + "\n", "crobarium-shelf.json")])


def _load(session: Session, given: Given) -> Reply:
    """Adds to the shelf. No brain on it is replaced, and of two records of one brain the longer is kept."""
    shelf = session.shelf
    read = [(stored, _whole_entry(session, stored)) for stored in _stored_in(given)]
    added: list[Shelved] = []
    updated: set[str] = set()
    effects: list[Effect] = []
    for entry in (entry for _, entry in read if entry):
        holders = shelf.holders(entry.text).values()
        standing = shelf.standing_of(entry.text)
        if entry.standing.rounds > standing.rounds:
            standing = entry.standing
            effects += shelf.rate(entry.text, standing)
            updated |= {entry.text} if holders else set()
        # An entry keeps its time when it is renamed.
        if not any(entry.name == held.name or entry.time == held.time for held in holders):
            effects.append(shelf.put(new_key(), replace(entry, standing=standing)))
            added.append(entry)
    elsewhere = sum(entry.world != session.instance.schema.world for entry in added)
    message = sentences(
        f"Added {_brains(len(added))} to the shelf" if added else "" if updated else "The shelf has nothing new",
        f"{_brains(elsewhere)} will show in another world" * bool(elsewhere),
        f"Took a longer record for {_brains(len(updated))}" * bool(updated),
        _damage([_name_of(stored, number) for number, (stored, entry) in enumerate(read, 1) if not entry]),
    )
    return Reply(message, effects)


def _whole_entry(session: Session, stored: object) -> Shelved | None:
    """A file's entry with its text made canonical, unless it or its brain is damaged."""
    if (entry := entry_in(stored)) is None:
        return None
    try:
        schema = read_schema(session.instance.spec.hash, NO_PROJECT, {"world": entry.world})
        kind = schema.mint.brain_kind(schema.defaults)
        # Which shapes of network a world takes depends on its settings.
        text = write_brain(read_brain(entry.text)) if isinstance(kind, NetworkKind) else kind.brain(entry.text).text
    except InputError:
        return None
    return replace(entry, text=text)


def _name_of(stored: object, number: int) -> str:
    match stored:
        case {"name": str(name)} if name.strip():
            return quoted(name)
    return f"number {number}"


def _damage(names: list[str]) -> str:
    more = [f"{len(names) - MOST_NAMED:,} more"] * (len(names) > MOST_NAMED)
    return f"Left out as damaged: {listed([*names[:MOST_NAMED], *more])}" if names else ""


def _stored_in(given: Given) -> list[object]:
    text = unfenced(text_of(given))
    if FORMAT not in text:
        raise InputError("That file is not a shelf. For one brain, use Open a brain.")
    try:
        fields = json_of(text)
    except ValueError:
        fields = None
    match fields:
        case {"version": int(version)} if version > VERSION:
            raise InputError(f"That shelf is of version {version}, newer than this program's {VERSION}.")
        case {"brains": list(stored)}:
            return stored
    raise InputError("That shelf is cut short, or has been altered.")


# fmt: off
CONTROLS: list[Control] = [
    Command("save_shelf", "J J", "Download the shelf", "Every world's brains, as one file. A browser may forget them.",
            Section.BRAIN_FILES, _save),
    Command("load_shelf", "J Z", "Open a shelf", "Add the brains in such a file.",
            Section.BRAIN_FILES, _load, takes=Input.FILE, limit=SHELF_LIMIT),
]
# fmt: on
