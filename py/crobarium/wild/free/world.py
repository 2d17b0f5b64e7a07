"""The free wild as a world: its parts, its mint, and its controls."""

from crobarium.app.session import Session
from crobarium.core.values import Values
from crobarium.mint.options import NO_OPTIONS, MintOptions
from crobarium.scene.blocks import Block, text
from crobarium.wild import overrides
from crobarium.wild.free.charts import FreeCharts
from crobarium.wild.free.look import FreeLook
from crobarium.wild.free.networks import FreeNetworks
from crobarium.wild.free.river_look import RiverLook
from crobarium.wild.free.rivers import Waterway, river_of
from crobarium.wild.free.rules.habitat import Diet
from crobarium.wild.free.simulation import FreeSimulation, habitat_of
from crobarium.wild.free.traits import free_explanations, free_features, free_traits_of, freed
from crobarium.wild.networks import wild_kind
from crobarium.wild.simulation import dice_of
from crobarium.wild.study.inspector import WildInspector
from crobarium.wild.traits.parameters import Traits
from crobarium.wild.world import CHOICES, Wild, controls_of
from crobarium.world import biology
from crobarium.world.brains import BrainKind, Cast
from crobarium.world.controls import SWITCH, Control, Scope, Setting
from crobarium.world.mint import Mint
from crobarium.world.sections import Section

LAPSE = "was too slow to notice"
_DIETS = {
    Diet.CYCLE: "Colour shows their family, and each family eats the next.",
    Diet.STRENGTH: "The stronger eats the weaker, whatever its colour.",
}
_DIET = Setting("diet", "J M", "Diet", "Each family eats the next, or the stronger eats the weaker.",
                Section.WORLD, Scope.LIVE, tuple(map(str, Diet)), str(Diet.CYCLE))  # fmt: skip


def free_controls(wilds: list[Control], traits: Traits) -> list[Control]:
    """The wild's own controls, and those that the free rules add."""
    # fmt: off
    return [
        _DIET,
        *wilds,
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
        Setting("selection", "", "Selection", "Switch it off, and genes are inherited and mutate, but have no effect.",
                Section.BIOLOGY, Scope.RESTART, SWITCH, True),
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
    river: Waterway
    introduction = "These are crobes, set free in a river. They hunt and divide, and nothing holds them in a figure."

    def __init__(self, token: str, options: MintOptions = NO_OPTIONS) -> None:
        self.token = token
        own, river = free_traits_of(token, options)
        self.river = river_of(dice_of(token), river)
        self.traits = freed(own, river)
        self.controls = free_controls(controls_of(token, self.traits), self.traits)
        self.features = free_features(own, river)
        self.preview_tick = self.traits.preview
        self.own_palettes = self.traits.palettes

    def about(self, values: Values) -> list[Block]:
        return [
            text(f"{self.introduction} {_DIETS[Diet(str(values['diet']))]}"),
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
        look = RiverLook(simulation)
        inspector = WildInspector(simulation, look, lapse=LAPSE)
        return FreeWild(simulation, look, inspector, FreeCharts(simulation, look), FreeNetworks(simulation, look))
