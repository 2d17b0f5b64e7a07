"""A brain, as programs hold one."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from crobarium.brain import network
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.errors import InputError, quoted
from crobarium.core.files import text_of
from crobarium.core.limits import BRAIN_LIMIT, MEGABYTE
from crobarium.core.spelling import hint_for
from crobarium.lab import weights as numbers
from crobarium.lab.arguments import AnyPath
from crobarium.lab.networks import arrays_in
from crobarium.lab.rounding import Rounding, rounding_of
from crobarium.seabed.hands import shipped as hands
from crobarium.wild.arena.players import named_players
from crobarium.world.brains import BLANK, LONGEST_STOCK_NAME, SHIPPED

_NAME_OR_TEXT = re.compile(r"[A-Za-z]+[0-9]?|(hands|versus):.*|Crobe[0-9]x[0-9A-Za-z]+Eborc", re.DOTALL)


class Brain:
    """A layered network in the engine's fixed point. It never changes, and two with the same text are equal.

    >>> brain = Brain.named("shipped")
    >>> brain.layers
    (43, 28, 18, 12, 7)
    >>> Brain.from_arrays(*brain.to_arrays()) == brain
    True
    """

    def __init__(self, network: network.Network, rounding: Rounding | None = None) -> None:
        """Use `from_text`, `from_arrays`, `load` or `named`."""
        self._network = network
        self.rounding = rounding
        """If it was made from floats, how far rounding them moved its choices."""

    @classmethod
    def from_text(cls, text: str | bytes) -> Self:
        """The brain in text as people paste it, or in the JSON that `crobarium brain --json` prints."""
        if not isinstance(text, str | bytes):
            raise InputError(f"A brain's text is a string, not {type(text).__name__}.")
        if len(text) > BRAIN_LIMIT:
            raise InputError(f"That is over the limit for a brain, which is {BRAIN_LIMIT // MEGABYTE} MB.")
        arrays = arrays_in(text)
        return cls.from_arrays(*arrays) if arrays else cls(read_brain(text_of(text)))

    @classmethod
    def from_arrays(
        cls, weights: Iterable[ArrayLike], biases: Iterable[ArrayLike], activations: Sequence[str] | None = None
    ) -> Self:
        """The brain that is nearest to a network of floats. Its `rounding` says how near.

        Args:
            weights: An (inputs, outputs) array for each layer.
            biases: An (outputs,) array for each layer.
            activations: For each layer, "softsign", "unit_softsign", "relu" or "linear". All hidden layers have the
                same. By default they are those of the world that it fits.

        Raises:
            InputError: A number is not finite or is beyond ±10.24, or the shapes don't chain. The message names it.
        """
        floats = numbers.checked(weights, biases)
        made = numbers.rounded(*floats, activations)
        return cls(made, rounding_of(made, *floats))

    @classmethod
    def load(cls, path: AnyPath) -> Self:
        """The brain in a file of text, JSON or `.npz`."""
        with Path(path).open("rb") as file:
            return cls.from_text(file.read(BRAIN_LIMIT + 1))

    @classmethod
    def named(cls, name: str) -> Self:
        """The wild's "shipped", "blank" or "rung1" to "rung6", or one of the seabed's hands, such as "comb"."""
        wild = {name: player for name, player in named_players().items() if isinstance(player, network.Network)}
        named = wild | {name: hands.hand(name) for name in hands.descriptions()}
        if name not in named:
            raise InputError(f"No brain is called {quoted(name)}. {hint_for(name, list(named))}")
        return cls(named[name])

    @cached_property
    def text(self) -> str:
        """One line that the page's Network box, a link and the command line all take."""
        return write_brain(self._network)

    @property
    def layers(self) -> tuple[int, ...]:
        """The number of neurons in each layer, from the inputs to the moves."""
        return self._network.shape.sizes

    @property
    def activations(self) -> list[str]:
        return numbers.activation_names(self._network.shape)

    def to_arrays(self) -> tuple[numbers.Layers, numbers.Layers]:
        """Its weights and its biases, as `from_arrays` takes them."""
        return numbers.arrays_of(self._network)

    def to_json(self) -> str:
        """The same with its activations and their formulas, as `crobarium brain --json` prints them."""
        return json.dumps(numbers.described(self._network))

    def scores(self, observations: ArrayLike) -> NDArray[np.float64]:
        """The very scores that the engine would give for (n, inputs) observations: (n, moves)."""
        inputs = np.asarray(observations, np.float64)
        if inputs.shape[-1:] != self.layers[:1] or not (np.abs(inputs) <= 1).all():
            raise InputError(f"This brain takes rows of {self.layers[0]} numbers from -1 to 1.")
        signals = np.rint(inputs.reshape(-1, self.layers[0]) * network.ONE).astype(np.int64)
        return (self._network.scores(signals) / network.ONE).reshape(*inputs.shape[:-1], self.layers[-1])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Brain) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return f"<Brain {self._network.shape}{f'. {self.rounding}' if self.rounding else ''}>"


def brain_of(given: Brain | str) -> Brain:
    """A brain, from itself, its name or its text."""
    if isinstance(given, str):
        return Brain.from_text(given) if len(given) > LONGEST_STOCK_NAME else Brain.named(given)
    if not isinstance(given, Brain):
        raise InputError(f"A brain is a Brain, its name or its text, not {type(given).__name__}.")
    return given


def network_of(brain: Brain) -> network.Network:
    """The engine's own form of a brain."""
    return brain._network


def text_for_a_world(given: Brain | str) -> str:
    """What a world reads for a brain. Names and casts are left for it, as their meaning depends on the world."""
    is_json = isinstance(given, str) and given.lstrip().startswith(("{", "`")) and arrays_in(given)
    return given if isinstance(given, str) and not is_json else brain_of(given).text


def is_text_or_name(argument: str, folder: Path) -> bool:
    """Whether an argument is not a file's path. A file in this folder comes before a hand or a rung of its name."""
    if argument in (BLANK, SHIPPED, "control"):
        return True
    is_a_file = len(argument) <= LONGEST_STOCK_NAME and (folder / argument).is_file()
    return bool(_NAME_OR_TEXT.fullmatch(argument)) and not is_a_file


def text_in_file(data: bytes) -> tuple[str, Rounding | None]:
    """What a world reads for a brain's file, and if that held floats, what rounding them cost."""
    if arrays := arrays_in(data):
        brain = Brain.from_arrays(*arrays)
        return brain.text, brain.rounding
    if not text_of(data).strip():
        raise InputError("That file is empty.")
    return text_of(data), None
