"""The free wild as a world: its parts, its mint, and its controls."""

from crobarium.app.session import Session
from crobarium.core.values import Values
from crobarium.mint.options import NO_OPTIONS, MintOptions
from crobarium.scene.blocks import Block, text
from crobarium.wild import overrides
from crobarium.wild.free.charts import FreeCharts
from crobarium.wild.free.look import FreeLook
from crobarium.wild.free.networks import FreeNetworks
from crobarium.wild.free.rules.habitat import Diet
from crobarium.wild.free.simulation import FreeSimulation, habitat_of
from crobarium.wild.free.traits import free_explanations, free_features, free_traits_of, freed
from crobarium.wild.networks import wild_kind
from crobarium.wild.study.inspector import WildInspector
from crobarium.wild.traits.parameters import Traits
from crobarium.wild.world import CHOICES, Wild, controls_of
from crobarium.world import biology
from crobarium.world.brains import BrainKind, Cast
from crobarium.world.controls import Scope, Setting
from crobarium.world.mint import Mint
from crobarium.world.sections import Section

_DIETS = {
    Diet.CYCLE: "Colour shows their family, and each family eats the next.",
    Diet.STRENGTH: "The stronger eats the weaker, whatever its colour.",
}
_DIET = Setting("diet", "J M", "Diet", "Each family eats the next, or the stronger eats the weaker.",
                Section.WORLD, Scope.LIVE, tuple(map(str, Diet)), str(Diet.CYCLE))  # fmt: skip


def _biology(traits: Traits) -> list[Setting]:
    # fmt: off
    return [
        biology.setting("mutation", "The odds that each of a child's genes changes, in percent. At 0, nothing mutates.",
                        (0, 5, 10, 25, 50, 100), traits.mutation),
        biology.crowd("How many founders there are, on at most a third of the cells.",
                      (20, 100, 250, 500, 1000, 1500, 2000, 4000)),
        biology.setting("energy", "The steps that a crobe can take on one meal.",
                        (20, 50, 100, 200, 500, 1000, 5000), traits.energy),
        biology.setting("brood", "The founders' number of children.", range(2, 7), traits.brood),
        biology.setting("maturity", "The founders' ticks between two broods.",
                        (30, 50, 120, 200, 400, 600), traits.maturity),
        biology.setting("aggression", "The founders' share of strength spent on attack, in 256ths.",
                        range(64, 193, 16), traits.aggression),
    ]
    # fmt: on


class FreeWild(Wild):
    simulation: FreeSimulation
    look: FreeLook
    brains: FreeNetworks


class FreeMint(Mint[FreeWild]):
    """One hash's wild, under the free rules."""

    headline_features = ("Current", "Preset", "Palette")
    explanations = free_explanations()

    def __init__(self, token: str, options: MintOptions = NO_OPTIONS) -> None:
        self.token = token
        own, self.river = free_traits_of(token, options)
        self.traits = freed(own, self.river)
        self.controls = [_DIET, *controls_of(token, self.traits), *_biology(self.traits)]
        self.features = free_features(own, self.river)
        self.preview_tick = self.traits.preview
        self.own_palettes = self.traits.palettes

    def about(self, values: Values) -> list[Block]:
        return [
            text(
                "These are crobes, set free in a river. They hunt and divide, and nothing holds them in a figure. "
                + _DIETS[Diet(str(values["diet"]))]
            ),
            text(
                "Habits and brains are inherited, so the cleverer outlive the rest. "
                "Look closer shows them evolving, and on the Brains page two brains can fight for this ground."
            ),
        ]

    def choices(self, session: Session) -> list[Block]:
        return CHOICES

    def brain_kind(self, values: Values) -> BrainKind:
        return wild_kind(bool(values["advanced"]), sides=2)

    def overridden(self, chosen: Values, cast: Cast | None) -> dict[str, str]:
        return super().overridden(chosen, cast) | overrides.overridden(self.token, self.traits, self.defaults, chosen)

    def assemble(self, values: Values) -> FreeWild:
        simulation = FreeSimulation(habitat_of(self.token, self.traits, self.river, values))
        look = FreeLook(simulation)
        inspector = WildInspector(simulation, look, lapse="was too slow to notice")
        return FreeWild(simulation, look, inspector, FreeCharts(simulation, look), FreeNetworks(simulation, look))
