"""Starting a world from a hash, or from a save."""

import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import SupportsIndex

from crobarium.app import dispatch
from crobarium.app.session import Session
from crobarium.brain.text import write_brain
from crobarium.core.errors import InputError
from crobarium.core.limits import SAVE_LIMIT
from crobarium.lab.arguments import AnyPath
from crobarium.lab.brain import Brain, brain_of
from crobarium.lab.policies import Policy
from crobarium.lab.world import World, world_in
from crobarium.mint.reading import Link, hash_in, link_in
from crobarium.mint.token import hash_from_text
from crobarium.seabed.hands.cast import PREFIX as CAST_PREFIX
from crobarium.spec.instance import Instance
from crobarium.spec.schema import LOCK, lock_text
from crobarium.wild.free.networks import CONTROL
from crobarium.world.networks import Networks


def hash_of(seed: str | int) -> str:
    """A hash made from any text or whole number. 7 and "7" give the same one, as the page would make of that text."""
    if not isinstance(seed, str | SupportsIndex):
        raise InputError(f"A seed is text or a whole number, not {type(seed).__name__}.")
    return hash_from_text(str(seed))


def open(
    hash: str,
    *,
    brain: Brain | str | None = None,
    versus: Brain | str | None = None,
    policy: Policy | None = None,
    locks: Mapping[str, str] | None = None,
    **settings: object,
) -> World:
    """The world of a hash at tick 0, as the page would open it. A link brings its settings, its brain and its tick.

    Args:
        hash: A token hash, or a link. `hash_of` makes one from anything else.
        brain: Every founder gets it. It is a `Brain`, its text, or a name such as "blank", "rung3" or "comb".
        versus: Half the founders get this one, on the seabed or under the free rules.
        policy: It chooses every move, in place of the brains.
        locks: Features to hold, as in `{"Hour": "night"}`.
        settings: Any of the page's, such as `world="seabed"`, `rules="free"` or `mutation=40`.

    Raises:
        InputError: That is not a hash, or a setting, a lock or a brain is not one that this world takes.
    """
    if locks is not None and not isinstance(locks, Mapping):
        raise InputError('Locks are a dict of features and values, such as {"Hour": "night"}.')
    if locks:
        settings[LOCK] = lock_text(locks.items())
    link = link_in(hash) if isinstance(hash, str) else None
    session = _follow(link, settings) if link else Session(_hash_in(hash), settings.items())
    _cast(session.instance, brain, versus)
    return World(session, policy)


def load(source: AnyPath | bytes) -> World:
    """The world in a save, from the page, the command line or `World.save`. It is a file's path, or its bytes."""
    if isinstance(source, bytes):
        return world_in(source)
    with Path(source).open("rb") as file:
        return world_in(file.read(SAVE_LIMIT + 1))


def _hash_in(given: object) -> str:
    try:
        return hash_in(given)
    except InputError as error:
        raise InputError(f"{error} crobarium.hash_of makes a hash from any text or number.") from None


def _follow(link: Link, settings: Mapping[str, object]) -> Session:
    """A link's world at its tick. A bad setting is refused, and a fault in the link is only warned of."""
    given = [(name, str(value)) for name, value in settings.items()]
    kept = [(name, value) for name, value in link.parameters if name not in settings]
    session, reply = Session.of_link(Link(link.hash, given + kept))
    for name, value in given:
        session.instance.setting(name).parse(value)
    for fault in filter(None, [reply.message, *dispatch.catch_up(session)]):
        warnings.warn(fault, stacklevel=3)
    return session


def _cast(instance: Instance, brain: Brain | str | None, versus: Brain | str | None) -> None:
    brains = instance.world.brains
    if versus is not None:
        first = "" if brain is None else _text_for(instance, brain)
        instance.load_contest(first, CONTROL if versus == CONTROL else _text_for(instance, versus))
    elif brain is not None:
        instance.load_brain(_text_for(instance, brain))
        if brains and brains.caveat:
            warnings.warn(brains.caveat, stacklevel=3)


def _text_for(instance: Instance, brain: Brain | str) -> str:
    """The text that this world loads for a brain. "blank" and "shipped" are its own."""
    brains = instance.world.brains
    if isinstance(brains, Networks) and brain in ("blank", "shipped"):
        return write_brain(brains.blank() if brain == "blank" else brains.shipped())
    if isinstance(brain, str) and (brain.startswith(CAST_PREFIX) or not isinstance(brains, Networks)):
        return brain
    return brain_of(brain).text
