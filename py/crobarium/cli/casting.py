"""Putting the brains of --brain and --versus into a running world."""

from dataclasses import dataclass
from typing import Self

from crobarium.brain.text import write_brain
from crobarium.cli.given import BLANK, SEABED, SHIPPED, GivenBrain, no_shipped_hand
from crobarium.core.errors import InputError
from crobarium.spec.instance import Instance
from crobarium.wild.free.networks import CONTROL
from crobarium.world.hands import Hands
from crobarium.world.networks import Contests, Networks

_TO_THE_SEABED = f"Add --set world={SEABED}."


@dataclass(frozen=True)
class Casting:
    """The brain that every founder gets, and the one that half of them get in its place. Either may be missing."""

    brain: GivenBrain | None = None
    versus: GivenBrain | None = None

    @classmethod
    def read(cls, brain: str | None, versus: str | None = None) -> Self:
        first = None if brain is None else GivenBrain.read(brain)
        second = None if versus is None else GivenBrain.read(versus, (BLANK, SHIPPED, CONTROL))
        return cls(first, second)

    def apply(self, instance: Instance) -> str:
        """Loads the brains at the world's present tick. Gives any reason why they will make no difference."""
        brains = instance.world.brains
        if self.versus:
            instance.load_brain(_contest(self.brain, self.versus, instance))
        elif self.brain:
            text = text_for(self.brain, instance)
            with self.brain.blamed():
                instance.load_brain(text)
        else:
            return ""
        return brains.caveat if brains else ""


def _contest(first: GivenBrain | None, second: GivenBrain, instance: Instance) -> str:
    """The text by which two brains compete. With no first, what the world has now takes its place."""
    brains = instance.world.brains
    if not isinstance(brains, Contests):
        raise InputError(f"--versus needs a world that keeps two sides apart: --set rules=free, or world={SEABED}.")

    def checked(given: GivenBrain) -> str:
        if given.argument == CONTROL and not isinstance(brains, Hands):
            return CONTROL
        text = text_for(given, instance)
        # Alone, so that a fault is put down to the right one.
        with given.blamed():
            brains.contest(text, text)
        return text

    return brains.contest(checked(first) if first else None, checked(second))


def text_for(given: GivenBrain, instance: Instance) -> str:
    """The text that this world loads for an argument."""
    brains = instance.world.brains
    if not isinstance(brains, Hands):
        given.refuse_if_the_seabeds(_TO_THE_SEABED)
    if given.text is None:
        return _stock_text(given.argument, instance)
    if not given.text.strip():
        raise InputError(f"{given.source} is empty.")
    return given.text


def _stock_text(name: str, instance: Instance) -> str:
    """The text of this world's blank brain, or of its shipped one."""
    brains = instance.world.brains
    if isinstance(brains, Networks) and name == BLANK:
        return write_brain(brains.blank())
    if isinstance(brains, Networks) and brains.has_shipped:
        return write_brain(brains.shipped())
    if isinstance(brains, Hands):
        raise no_shipped_hand()
    raise InputError(f"As it is set, world={instance.world_name} has no {name} brain. Give a file.")
