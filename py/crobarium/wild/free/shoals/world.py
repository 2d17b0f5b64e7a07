"""The second series' mint. It has its own water and look, and all else is the first's."""

from functools import lru_cache, partial

from crobarium.core.arrays import Ints, Points
from crobarium.core.values import Values
from crobarium.mint.options import NO_OPTIONS, MintOptions
from crobarium.wild.free.charts import FreeCharts
from crobarium.wild.free.networks import FreeNetworks
from crobarium.wild.free.shoals.channel import Channel
from crobarium.wild.free.shoals.drape import Drape
from crobarium.wild.free.shoals.forms import flat_layout, layout_of
from crobarium.wild.free.shoals.inks import Inks
from crobarium.wild.free.shoals.look import ShoalLook
from crobarium.wild.free.shoals.traits import (
    PALETTES,
    ShoalTraits,
    fitted,
    shoal_explanations,
    shoal_features,
    shoal_traits_of,
)
from crobarium.wild.free.simulation import FreeSimulation, habitat_of
from crobarium.wild.free.world import LAPSE, FreeMint, FreeWild, free_controls
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.simulation import dice_of
from crobarium.wild.study.inspector import WildInspector
from crobarium.wild.world import controls_of
from crobarium.world import settings
from crobarium.world.brains import Cast
from crobarium.world.controls import Command, Control, Scope
from crobarium.world.replies import in_browser
from crobarium.world.sections import Section

ASPECTS = ("1:1", "4:5", "3:2", "16:9", "9:16")
# fmt: off
_ANY_SHAPE: list[Control] = [
    settings.Aspect("aspect", "A", "Aspect", "Each shape is composed afresh. Starts again.",
                    Section.SHAPE, Scope.RESTART, ASPECTS, ASPECTS[0], travels=True),
    Command("fill", "", "Fill the screen", "Compose it for this very screen. Starts again.",
            Section.SHAPE, in_browser("fill")),
]
# fmt: on


@lru_cache(maxsize=2)
def drape_of(token: str, traits: ShoalTraits, height: float, has_form: bool) -> Drape:
    """The latest are kept, as every restart, undo and change of colours wants the same one."""
    dice = dice_of(token).fork("drape")
    return Drape(layout_of(traits, dice, height) if has_form else flat_layout(height), traits, dice, height)


class ShoalInspector(WildInspector):
    _look: ShoalLook

    def places(self) -> tuple[Ints, Points]:
        """A tap can't pick a crobe that a nearer stream hides, unless they all are."""
        ids, places = super().places()
        look = self._look
        in_view = look.sheet.press.in_view(look.poses)[look.traces.figures.died == NONE]
        return (ids[in_view], places[in_view]) if in_view.any() else (ids, places)


class ShoalMint(FreeMint):
    headline_features = ("Form", "Mark", "Palette")
    explanations = shoal_explanations()
    suited = PALETTES
    welcome = "Watch the fish: a ring is a meal, and one that flashes white is dividing"
    introduction = (
        "These are crobes, swimming in shoals, and the picture is the prints that they leave. "
        "A few swim at the surface, where you can see them catch small fry, and turn white as they divide."
    )

    def __init__(self, token: str, options: MintOptions = NO_OPTIONS) -> None:
        self.token = token
        own, self.shoal = shoal_traits_of(token, options)
        self.river = Channel(dice_of(token).fork("channel"))
        self.traits = fitted(own, self.shoal)
        wilds = controls_of(token, self.traits, Inks, _ANY_SHAPE)
        self.controls = free_controls(wilds, self.traits)
        self.features = shoal_features(own, self.shoal)
        self.preview_tick = self.traits.preview
        self.own_palettes = self.traits.palettes

    def overridden(self, chosen: Values, cast: Cast | None) -> dict[str, str]:
        return {name: value for name, value in super().overridden(chosen, cast).items() if name in self.features}

    def assemble(self, values: Values) -> FreeWild:
        simulation = FreeSimulation(habitat_of(self.token, self.traits, self.river, values))
        look = ShoalLook(simulation, self.shoal.mark, partial(drape_of, self.token, self.shoal))
        inspector = ShoalInspector(simulation, look, lapse=LAPSE)
        return FreeWild(simulation, look, inspector, FreeCharts(simulation, look), FreeNetworks(simulation, look))
