"""Starting a world from a hash, or from a save."""

import warnings
from collections.abc import Mapping
from pathlib import Path
from types import EllipsisType
from typing import TYPE_CHECKING, SupportsIndex

from crobarium.core.errors import InputError
from crobarium.core.limits import SAVE_LIMIT
from crobarium.lab.arguments import AnyPath
from crobarium.lab.brain import Brain, text_for_a_world
from crobarium.lab.pictures import USUAL_HASH, with_picture
from crobarium.lab.policies import Policy
from crobarium.lab.projects.reading import read_project
from crobarium.lab.world import World, world_in
from crobarium.mint.reading import hash_in
from crobarium.mint.token import hash_from_text
from crobarium.spec import instance
from crobarium.spec.links import BRAIN
from crobarium.spec.locks import LOCK, lock_text
from crobarium.spec.reading import VERSUS, read

if TYPE_CHECKING:
    from PIL.Image import Image


def hash_of(seed: str | int) -> str:
    """A hash made from any text or whole number. 7 and "7" give the same one, as the page would make of that text."""
    if not isinstance(seed, str | SupportsIndex):
        raise InputError(f"A seed is text or a whole number, not {type(seed).__name__}.")
    return hash_from_text(str(seed))


def open(
    hash: str | None = None,
    *,
    brain: Brain | str | None = None,
    versus: Brain | str | None = None,
    policy: Policy | None = None,
    locks: Mapping[str, str] | None = None,
    project: AnyPath | None = None,
    picture: "AnyPath | Image | None" = None,
    **settings: object,
) -> World:
    """The world of a hash at tick 0, as the page would open it. A link brings its settings, its brain and its tick.

    Args:
        hash: A token hash, or a link. `hash_of` makes one from anything else. With a picture it may be left out.
        brain: Every founder gets it. It is a `Brain`, its text, or a name such as "blank", "rung3" or "comb".
        versus: Half the founders get this one, on the seabed or in the wild, whose rules are then free.
        policy: It chooses every move, in place of the brains.
        locks: Features to hold, as in `{"Hour": "night"}`.
        project: A project's file, or its folder.
        picture: A photo for the seabed to draw: a path, or a Pillow image. It needs the `render` extra.
        settings: Any of the page's, such as `world="seabed"`, `rules="free"` or `mutation=40`.

    Raises:
        InputError: That is not a hash, or a setting, a lock or a brain is not one that this world takes.
    """
    if locks is not None and not isinstance(locks, Mapping):
        raise InputError('Locks are a dict of features and values, such as {"Hour": "night"}.')
    hash = USUAL_HASH if hash is None and picture is not None else hash
    try:
        hash_in(hash)
    except InputError as error:
        raise InputError(f"{error} crobarium.hash_of makes a hash from any text or number.") from None
    brains = {name: text_for_a_world(each) for name, each in ((BRAIN, brain), (VERSUS, versus)) if each is not None}
    options = with_picture(settings, picture) | brains | ({LOCK: lock_text(locks.items())} if locks else {})
    reading = read(hash, options, read_project(None if project is None else Path(project)))
    opened = instance.open(reading.spec)
    opened.run_to(reading.tick or 0)
    caveat = opened.world.brains.caveat if brains and opened.world.brains else ""
    for fault in filter(None, [*reading.faults, caveat]):
        warnings.warn(fault, stacklevel=2)
    return World(opened, policy)


def load(source: AnyPath | bytes, policy: Policy | EllipsisType | None = ...) -> World:
    """The world in a save, from the page, the command line or `World.save`. It is a file's path, or its bytes.

    A world that was moved by a policy needs that again. With `policy=None`, its brains take over.
    """
    if not isinstance(source, bytes):
        with Path(source).open("rb") as file:
            source = file.read(SAVE_LIMIT + 1)
    return world_in(source, policy)
