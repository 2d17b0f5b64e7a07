"""A project: an artist's own edition of the artwork. `lab.projects` reads one from its file, and checks it."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from crobarium.core.values import Values
from crobarium.mint.palettes import RAMPS, Palette

TITLE = "Crobarium"
DESCRIPTION = "A living artwork, drawn by small creatures with neural networks. Make one yours, and send it."


@dataclass(frozen=True)
class Choices:
    """What a project decides for all of its tokens, or for one."""

    settings: Values = field(default_factory=dict)
    """Defaults, which may include `world`, `rules` and `series`."""
    locks: Mapping[str, str] = field(default_factory=dict)
    brain: str = ""
    """The text of the one that every founder gets."""
    tick: int | None = None
    """That of the preview."""

    def over(self, base: "Choices") -> "Choices":
        """These, with `base`'s wherever they are silent. Choices that were made for another world don't carry over."""
        if self.settings.get("world", base.world) != base.world:
            return self
        tick = base.tick if self.tick is None else self.tick
        return Choices({**base.settings, **self.settings}, {**base.locks, **self.locks}, self.brain or base.brain, tick)

    @property
    def world(self) -> str:
        return str(self.settings.get("world", "wild"))


@dataclass(frozen=True)
class Project:
    """With no arguments it is no project, and changes nothing."""

    name: str = ""
    artist: str = ""
    description: str = ""
    choices: Choices = field(default_factory=Choices)
    odds: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """For some features, a weight for every value that they can have."""
    palettes: tuple[Palette, ...] = ()
    tokens: Mapping[str, Choices] = field(default_factory=dict)
    """By hash."""

    def __hash__(self) -> int:
        return hash((self.name, self.artist))

    @property
    def title(self) -> str:
        return self.name or TITLE

    def for_token(self, token: str) -> "Project":
        """As much of it as bears on one hash."""
        if not self.tokens:
            return self
        choices = self.tokens.get(token, Choices()).over(self.choices)
        return replace(self, choices=choices, odds=self.odds if choices.world == self.choices.world else {}, tokens={})

    def in_world(self, world: str) -> "Project":
        """As much of it as bears on one world. In any but its own, that is its words and its palettes."""
        return self if world == self.choices.world else replace(self, choices=Choices(), odds={})

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> "Project":
        """Raises ValueError or TypeError for fields that `as_json` could not have given."""
        parts = {
            "choices": Choices(**fields["choices"]),
            "palettes": tuple(map(Palette.from_json, fields["palettes"])),
            "tokens": {token: Choices(**choices) for token, choices in fields["tokens"].items()},
        }
        project = cls(**{**fields, **parts})
        words = [project.name, project.artist, project.description, project.choices.brain]
        words += [palette.name for palette in project.palettes]
        if not all(isinstance(text, str) for text in words) or not all(map(_is_whole, project.palettes)):
            raise ValueError("a project's words or palettes are malformed")
        if not isinstance(project.choices.tick, int | None):
            raise ValueError("a project's tick is not a whole number")
        return project


NO_PROJECT = Project()


def _is_whole(palette: Palette) -> bool:
    colours = [palette.ground, palette.reverse, *(colour for run in palette.ramps for colour in run)]
    has_ramps = len(palette.ramps) == RAMPS and all(len(run) > 1 for run in palette.ramps)
    return has_ramps and all(re.fullmatch("#[0-9a-f]{6}", colour) for colour in colours)
