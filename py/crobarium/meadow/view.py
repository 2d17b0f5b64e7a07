"""The meadow's look: the map, painted once, and the plants and animals over it."""

from dataclasses import dataclass

from crobarium.core.values import Value, Values
from crobarium.meadow.look.beasts import beasts
from crobarium.meadow.look.country import Country
from crobarium.meadow.look.inks import Inks
from crobarium.meadow.simulation import MeadowSimulation
from crobarium.mint.palettes import Palette, by_name
from crobarium.mint.tints import Tints
from crobarium.scene.colour import to_hex
from crobarium.scene.marks import Batch, DrawList
from crobarium.scene.scene import Layer, Persistence, Scene
from crobarium.world.parts import Look

CONTRAST = 0.2
GRAIN = 0.05


@dataclass(frozen=True)
class Wardrobe:
    """A mint's palettes, and which ramp of each it gives to water, to plants and to flowers."""

    palettes: tuple[Palette, ...]
    casting: tuple[int, int, int]

    def inks(self, palette: Value, dark: Value) -> Inks:
        """The colours that these two settings give the land and its animals."""
        return Inks(Tints(by_name(self.palettes)[str(palette)], bool(dark), CONTRAST), self.casting)


class MeadowLook(Look):
    """Draws two layers: the land, which is kept from frame to frame, and all that lives on it."""

    inks: Inks

    def __init__(self, simulation: MeadowSimulation, country: Country, wardrobe: Wardrobe) -> None:
        self._simulation = simulation
        self._country = country
        self._wardrobe = wardrobe

    def adjust(self, values: Values) -> None:
        self.inks = self._wardrobe.inks(values["palette"], values["dark"])

    def scene(self, since: int | None, over: list[Batch]) -> Scene:
        state = self._simulation.state
        country = self._country
        inks = self.inks
        whole = since is None
        land = Layer(DrawList.of(country.ground(inks) if whole else []), persistence=Persistence(keep=float(not whole)))
        life = [
            *country.plants(inks, state),
            *country.bones(inks, state),
            *over,
            *beasts(self._simulation.habitat, state, inks),
        ]
        return Scene(1.0, to_hex(inks.tints.ground), [land, Layer(DrawList.of(life))], grain=GRAIN)

    def theme(self) -> dict[str, str]:
        return self.inks.tints.theme()
