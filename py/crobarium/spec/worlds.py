"""The register of worlds. Each is imported on first use, so that the page downloads only what it shows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from crobarium.core.packs import Lazy
from crobarium.core.values import Value
from crobarium.mint.options import MintOptions
from crobarium.spec import packs
from crobarium.world.mint import Mint
from crobarium.world.world import WorldParts

if TYPE_CHECKING:
    from crobarium.school.curriculum import Curriculum

SEABED = "seabed"
FREE = "free"
DEFAULT_WORLD = "wild"
DEFAULT_RULES = "composed"
FIRST_SERIES = 1


class MakeMint(Protocol):
    def __call__(self, token: str, *, options: MintOptions) -> Mint[WorldParts]:
        """What a hash, in its canonical spelling, says about a world."""


@dataclass(frozen=True)
class WorldKind:
    """A kind of world. Only its mint is required."""

    mint: Lazy[MakeMint]
    about: str = ""
    """A line for the switcher."""
    door: dict[str, Value] = field(default_factory=dict)
    """The settings with which the switcher opens it."""
    school: "Lazy[Callable[[], Curriculum]] | None" = None
    other_rules: Mapping[str, Lazy[MakeMint]] = field(default_factory=dict)
    """Its mints under other rules than its first, by the value of the `rules` setting."""
    rules_with: Mapping[str, str] = field(default_factory=dict)
    """For each setting that only those have, whose it is. A message can then say so with no pack loaded."""
    with_picture: Lazy[MakeMint] | None = None
    """Its mint when it is given a photo."""
    later_series: Mapping[tuple[str, int], Lazy[MakeMint]] = field(default_factory=dict)
    """Its mints of later series than the first, by the values of the `rules` and `series` settings."""

    def series_under(self, rules: str) -> tuple[int, ...]:
        return FIRST_SERIES, *(series for own, series in self.later_series if own == rules)

    def mint_of(self, rules: str, series: int) -> Lazy[MakeMint]:
        return self.later_series.get((rules, series)) or self.other_rules.get(rules, self.mint)

    @property
    def variants(self) -> list[tuple[str, int]]:
        """The rules and the series of each of its mints."""
        return [(rules, series) for rules in (DEFAULT_RULES, *self.other_rules) for series in self.series_under(rules)]


WORLDS = {
    DEFAULT_WORLD: WorldKind(
        Lazy("crobarium.wild.world:WildMint"),
        about="Creatures hunt, divide and learn",
        door={"rules": FREE, "series": 2},
        school=Lazy("crobarium.wild.schooling.curriculum:WildCurriculum", packs.SCHOOL),
        other_rules={FREE: Lazy("crobarium.wild.free.world:FreeMint", packs.FREE)},
        rules_with=dict.fromkeys(
            ("diet", "selection", "mutation", "crowd", "energy", "brood", "maturity", "aggression"), FREE
        ),
        later_series={(FREE, 2): Lazy("crobarium.wild.free.shoals.world:ShoalMint", packs.FREE)},
    ),
    SEABED: WorldKind(
        Lazy("crobarium.seabed.world:SeabedMint", packs.SEABED),
        about="Creatures engrave a picture",
        door={"series": 2},
        with_picture=Lazy("crobarium.seabed.photo.world:PhotoMint", packs.PHOTO),
        later_series={(DEFAULT_RULES, 2): Lazy("crobarium.seabed.vistas.world:VistaMint", packs.SEABED)},
    ),
    "meadow": WorldKind(
        Lazy("crobarium.meadow.world:MeadowMint", packs.MEADOW),
        about="Eight species share a land",
        school=Lazy("crobarium.meadow.schooling.curriculum:MeadowCurriculum", packs.SCHOOL),
    ),
    "trials": WorldKind(Lazy("crobarium.trials.world:TrialsMint", packs.TRIALS), "A crowd evolves to pass a test"),
}
"""By the value of the `world` setting. One more entry is all that a new world needs."""
