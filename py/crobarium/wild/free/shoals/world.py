"""The second series' mint. It has its own water and look, and all else is the first's."""

from crobarium.core.values import Values
from crobarium.mint.options import NO_OPTIONS, MintOptions
from crobarium.wild.free.charts import FreeCharts
from crobarium.wild.free.networks import FreeNetworks
from crobarium.wild.free.shoals.channel import Channel
from crobarium.wild.free.shoals.look import ShoalLook
from crobarium.wild.free.shoals.traits import fitted, shoal_explanations, shoal_features, shoal_traits_of
from crobarium.wild.free.simulation import FreeSimulation, habitat_of
from crobarium.wild.free.world import LAPSE, FreeMint, FreeWild, free_controls
from crobarium.wild.simulation import dice_of
from crobarium.wild.study.inspector import WildInspector
from crobarium.wild.world import controls_of


class ShoalMint(FreeMint):
    headline_features = ("Form", "Mark", "Palette")
    explanations = shoal_explanations()

    def __init__(self, token: str, options: MintOptions = NO_OPTIONS) -> None:
        self.token = token
        own, self.shoal = shoal_traits_of(token, options)
        self.river = Channel(dice_of(token).fork("channel"))
        self.traits = fitted(own, self.shoal)
        self.controls = free_controls(controls_of(token, self.traits), self.traits)
        self.features = shoal_features(own, self.shoal)
        self.preview_tick = self.traits.preview

    def assemble(self, values: Values) -> FreeWild:
        simulation = FreeSimulation(habitat_of(self.token, self.traits, self.river, values))
        look = ShoalLook(simulation, self.shoal)
        inspector = WildInspector(simulation, look, lapse=LAPSE)
        return FreeWild(simulation, look, inspector, FreeCharts(simulation, look), FreeNetworks(simulation, look))
