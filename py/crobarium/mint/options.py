"""Terms: all that a mint is made from besides its hash."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from crobarium.core.dice import Dice
from crobarium.core.errors import InputError
from crobarium.mint.palettes import PALETTE_FEATURES, Palette, all_palettes, by_name


@dataclass(frozen=True)
class MintOptions:
    locks: Mapping[str, str] = field(default_factory=dict)
    """The value that each of some features must have. Their spelling has been checked."""
    palettes: tuple[Palette, ...] = ()
    """A project's own, which take the place of ours."""

    @property
    def trait_locks(self) -> dict[str, str]:
        """The locks on all but palettes."""
        return {feature: value for feature, value in self.locks.items() if feature not in PALETTE_FEATURES}

    def deal(self, token: str, ours: Sequence[str]) -> tuple[Palette, ...]:
        """A mint's palettes: `ours`, or at most as many of the project's, with each locked one in its place."""
        known = by_name(self.palettes) or all_palettes()
        names = Dice.of(token).shuffled("project palettes", list(known))[: len(ours)] if self.palettes else list(ours)
        locked: dict[str, str] = {}
        for place, feature in enumerate(PALETTE_FEATURES[: len(names)]):
            if (name := self.locks.get(feature)) is None:
                continue
            if name in locked:
                raise InputError(f"{locked[name]} and {feature} can't both be {name}: a mint's palettes differ.")
            locked[name] = feature
            if name in names:
                names[names.index(name)] = names[place]
            names[place] = name
        return tuple(known[name] for name in names)


NO_OPTIONS = MintOptions()
