"""The register of worlds. Each is imported on first use, so that the page downloads only what it shows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol, TypeAlias

from crobarium.core.packs import Lazy
from crobarium.mint.options import MintOptions
from crobarium.scene.show import Show
from crobarium.spec import packs
from crobarium.world.controls import Capability
from crobarium.world.mint import Mint
from crobarium.world.world import WorldParts

if TYPE_CHECKING:
    from crobarium.school.curriculum import Curriculum

FREE = "free"


class MakeMint(Protocol):
    def __call__(self, token: str, *, options: MintOptions) -> Mint[WorldParts]:
        """What a hash, in its canonical spelling, says about a world on these terms."""


MakeBattle: TypeAlias = Callable[[str, str, tuple[str, str], str], Show]
"""From two players, each a brain's text or a name that the arena knows; what to call them; and a seed."""
MakeTraining: TypeAlias = Callable[[str, str], Show]
"""From a brain's text and a seed."""


@dataclass(frozen=True)
class WorldKind:
    """A kind of world. Only its mint is required."""

    mint: Lazy[MakeMint]
    school: "Lazy[Curriculum] | None" = None
    battle: Lazy[MakeBattle] | None = None
    autotrain: Lazy[MakeTraining] | None = None
    other_rules: Mapping[str, Lazy[MakeMint]] = field(default_factory=dict)
    """Its mints under other rules than its first, by the value of the `rules` setting."""
    rules_with: Mapping[str, str] = field(default_factory=dict)
    """For each setting that only those have, whose it is. A message can then say so with no pack loaded."""

    @property
    def capabilities(self) -> Capability:
        """Which commands its optional parts make available."""
        found = Capability.NONE
        if self.school:
            found |= Capability.SCHOOL
        if self.battle:
            found |= Capability.BATTLES
        if self.autotrain:
            found |= Capability.AUTOTRAIN
        return found


def _wild_mint() -> MakeMint:
    from crobarium.wild.world import WildMint

    return WildMint


def _free_mint() -> MakeMint:
    from crobarium.wild.free.world import FreeMint

    return FreeMint


def _wild_school() -> "Curriculum":
    from crobarium.wild.schooling.curriculum import WildCurriculum

    return WildCurriculum()


def _wild_battle() -> MakeBattle:
    from crobarium.wild.arena.shows import Battle

    return Battle


def _wild_autotrain() -> MakeTraining:
    from crobarium.wild.arena.shows import Training

    return Training


def _seabed_mint() -> MakeMint:
    from crobarium.seabed.world import SeabedMint

    return SeabedMint


def _seabed_autotrain() -> MakeTraining:
    from crobarium.seabed.hands.training import Training
    from crobarium.seabed.world import practice_beds

    return lambda brain, seed: Training(brain, seed, practice_beds)


def _meadow_mint() -> MakeMint:
    from crobarium.meadow.world import MeadowMint

    return MeadowMint


def _meadow_school() -> "Curriculum":
    from crobarium.meadow.schooling.curriculum import MeadowCurriculum

    return MeadowCurriculum()


def _trials_mint() -> MakeMint:
    from crobarium.trials.world import TrialsMint

    return TrialsMint


WORLDS = {
    "wild": WorldKind(
        Lazy(_wild_mint),
        school=Lazy(_wild_school, packs.SCHOOL),
        battle=Lazy(_wild_battle, packs.SCHOOL),
        autotrain=Lazy(_wild_autotrain, packs.SCHOOL),
        other_rules={FREE: Lazy(_free_mint, packs.FREE)},
        rules_with=dict.fromkeys(("diet", "mutation", "crowd", "energy", "brood", "maturity", "aggression"), FREE),
    ),
    "seabed": WorldKind(Lazy(_seabed_mint, packs.SEABED), autotrain=Lazy(_seabed_autotrain, packs.SEABED)),
    "meadow": WorldKind(Lazy(_meadow_mint, packs.MEADOW), school=Lazy(_meadow_school, packs.SCHOOL)),
    "trials": WorldKind(Lazy(_trials_mint, packs.TRIALS)),
}
"""By the value of the `world` setting. One more entry is all that a new world needs."""
DEFAULT_WORLD = "wild"
DEFAULT_RULES = "composed"
