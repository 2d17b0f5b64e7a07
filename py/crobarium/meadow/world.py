"""The meadow as a world: its parts, its mint, and its controls."""

from collections.abc import Collection
from functools import cache
from types import MappingProxyType

import numpy as np

from crobarium.brain.network import Network, blank_brain
from crobarium.brain.pool import Pool
from crobarium.brain.text import read_brain
from crobarium.commands import EVERY_WORLD, WITH_BRAINS, brains, following, mints, school
from crobarium.core.values import Values
from crobarium.meadow.look.country import GROWTHS, Country
from crobarium.meadow.look.inks import CASTINGS
from crobarium.meadow.policies import founders_brain
from crobarium.meadow.rules.scenarios import CELLS, SCENARIOS, relief_of
from crobarium.meadow.simulation import MeadowSimulation
from crobarium.meadow.study.about import about
from crobarium.meadow.study.charts import MeadowCharts
from crobarium.meadow.study.inspector import MeadowInspector
from crobarium.meadow.view import MeadowLook, Wardrobe
from crobarium.mint.options import NO_OPTIONS, MintOptions
from crobarium.mint.palettes import by_name, palettes_of
from crobarium.mint.tints import is_nocturnal
from crobarium.scene.blocks import Block
from crobarium.world import settings
from crobarium.world.brains import BLANK, SHIPPED, BrainKind, Cast, NetworkKind
from crobarium.world.controls import SWITCH, Control, Scope, Setting
from crobarium.world.mint import Mint
from crobarium.world.networks import Networks
from crobarium.world.sections import Section
from crobarium.world.world import WorldParts

_EXPLANATIONS = {
    "Land": "The form of its water and rock, which says where animals can walk and drink, and where plants grow best.",
    "Growth": "The outline that its plants are drawn with, which makes no difference to how they grow.",
    "Palette": "The colours that it opens in, which are the first of those under Colours.",
}


# fmt: off
_CONTROLS: list[Control] = [
    settings.AUTOCOLOUR,
    settings.SEED,
    settings.cells(CELLS),
    Setting("scenario", "X", "Scenario", "Eight schooled species, or a valley of one untrained grazer. Starts again.",
            Section.WORLD, Scope.RESTART, tuple(SCENARIOS), "meadow", travels=True),
    Setting("keeper", "W", "Keeper", "Release a pair of any species that is nearly gone. Each time is counted.",
            Section.WORLD, Scope.LIVE, SWITCH, False),
    mints.START_AGAIN,
    mints.NO_BATTLES,
    Setting("driver", "K K", "Driver", "Each animal's own brain, or a written rule in its place.",
            Section.MINDS, Scope.LIVE, ("brains", "rule"), "brains"),
    Setting("blunt", "K E", "Blunt wiring", "Take only the top score. If it is refused, the animal rests.",
            Section.MINDS, Scope.LIVE, SWITCH, False),
    *EVERY_WORLD, *following.CONTROLS, *WITH_BRAINS, brains.RESET_TO_SHIPPED, *brains.FOR_NETWORKS, *school.CONTROLS,
]
# fmt: on


class MeadowNetworks(Networks):
    """Lets the animals' brains be read and replaced."""

    def __init__(self, simulation: MeadowSimulation, inspector: MeadowInspector) -> None:
        self._simulation = simulation
        self._inspector = inspector

    @property
    def caveat(self) -> str:
        if not len(self._simulation.state.herd):
            return "No animal is left to use it."
        if not self._simulation.asks_brains:
            return "It won't be asked while Driver is set to rule."
        return ""

    def shown(self) -> Network:
        """The followed animal's brain, or the eldest's."""
        herd = self._simulation.state.herd
        pool = self._simulation.state.pool
        slot = herd.brain[np.argmax(herd.id == self._inspector.followed)] if len(herd) else 0
        return Network(pool.shape, pool.weights[slot].copy())

    def load(self, cast: Cast) -> None:
        brain = read_brain(cast.lead.text)
        state = self._simulation.state
        state.pool = Pool(brain.shape, brain.weights[None].copy())
        state.herd.brain[:] = 0

    def blank(self) -> Network:
        return blank_brain(self._simulation.scenario.shape)


class Meadow(WorldParts):
    """A running meadow, with the types of its parts."""

    simulation: MeadowSimulation
    look: MeadowLook
    brains: MeadowNetworks


class MeadowMint(Mint[Meadow]):
    """What a hash says of its meadow: the landform, the plants' outline and the colours."""

    headline_features = ("Land", "Palette")
    explanations = MappingProxyType(_EXPLANATIONS)
    preview_tick = 600

    def __init__(self, token: str, options: MintOptions = NO_OPTIONS) -> None:
        self.token = token
        self.relief = relief_of(token, options.locks.get("Land"))
        dice = self.relief.dice
        self.growth = options.locks.get("Growth") or dice.pick("growth", list(GROWTHS))
        palettes = options.deal(token, palettes_of(token))
        self.own_palettes = palettes
        self.wardrobe = Wardrobe(palettes, dice.pick("casting", CASTINGS))
        # One mint in three starts on the ground that its palette was not made for.
        reversed_hour = dice.whole("hour", 0, 2) == 0
        night = is_nocturnal(palettes[0]) != reversed_hour
        self.controls = [settings.palette(by_name(palettes)), settings.dark(night), *_CONTROLS]
        self.features = {"Land": self.relief.landform, "Growth": self.growth, "Palette": palettes[0].name}

    def about(self, values: Values) -> list[Block]:
        return about(values, self.wardrobe)

    def assemble(self, values: Values) -> Meadow:
        simulation = MeadowSimulation(self.token, self.relief.landform, values)
        look = MeadowLook(simulation, Country(self.relief, simulation.habitat, self.growth), self.wardrobe)
        inspector = MeadowInspector(simulation, look)
        networks = MeadowNetworks(simulation, inspector)
        return Meadow(simulation, look, inspector, MeadowCharts(simulation, look), networks)

    def brain_kind(self, values: Values) -> BrainKind:
        return _kind(str(values["scenario"]))

    def withheld(self, values: Values) -> Collection[str]:
        """The school's stands, and its graduate, are for the meadow's senses and actions."""
        schooling = [brains.RESET_TO_SHIPPED, *school.CONTROLS]
        return () if values["scenario"] == "meadow" else [control.name for control in schooling]


@cache
def _kind(scenario: str) -> NetworkKind:
    shape = SCENARIOS[scenario].shape
    graduate = {SHIPPED: founders_brain()} if scenario == "meadow" else {}
    return NetworkKind([shape], {**graduate, BLANK: blank_brain(shape)})
