"""Commands by which the whole shelf, of every world, leaves as one file and comes back."""

import json

from crobarium.app.session import Session
from crobarium.app.shelf import VERSION, Shelved, as_stored, entry_in, new_key
from crobarium.core.errors import InputError
from crobarium.core.files import json_of, text_of, unfenced
from crobarium.core.limits import SHELF_LIMIT
from crobarium.world.controls import Command, Control, Given, Input
from crobarium.world.replies import Reply, download, sentences
from crobarium.world.sections import Section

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
    """Adds to the shelf. Nothing on it is replaced, and what comes back is not pushed out by later autosaves."""
    stored = _stored_in(given)
    entries = [entry for entry in map(entry_in, stored) if entry]
    here = {_identity(entry) for entry in session.shelf.entries.values()}
    new = {_identity(entry): entry for entry in entries if _identity(entry) not in here}
    effects = [session.shelf.keep(new_key(), entry) for entry in new.values()]
    elsewhere = sum(entry.world != session.instance.schema.world for entry in new.values())
    message = sentences(
        f"Added {_brains(len(new))} to the shelf" if new else "The shelf has nothing new",
        f"{_brains(elsewhere)} will show in another world" * bool(elsewhere),
        f"{_brains(len(stored) - len(entries))} could not be read" * (len(entries) < len(stored)),
    )
    return Reply(message, effects)


def _identity(entry: Shelved) -> tuple[str, str, str]:
    return entry.name, entry.world, entry.text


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
