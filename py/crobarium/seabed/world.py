"""The seabed as a world: its parts, its mint, and its controls."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from crobarium.app.session import Session
from crobarium.commands import EVERY_WORLD, WITH_BRAINS, brains, following, mints, painting, printing, training
from crobarium.core.values import Value, Values
from crobarium.mint.options import NO_OPTIONS, MintOptions
from crobarium.mint.palettes import PALETTES_DEALT, Palette, Palettes
from crobarium.mint.picker import features, parameters
from crobarium.scene.blocks import Block, text
from crobarium.seabed import commands
from crobarium.seabed.bed.bed import Bed, Beds
from crobarium.seabed.bed.composition import composed_bed
from crobarium.seabed.bed.lattice import Lattice
from crobarium.seabed.bed.water import water_bed
from crobarium.seabed.brains import SeabedHands
from crobarium.seabed.hands.cast import cast_of, hand_kind, weights_of
from crobarium.seabed.hands.training import Training
from crobarium.seabed.look.style import PALETTES, Hour, Style, palettes_offered, style_of
from crobarium.seabed.look.view import BURROWING, SeabedLook
from crobarium.seabed.own import INKS, TOOLS, WIDTHS, Nib, OwnLook, OwnSeabed, SeabedBrush, Words, strokes_in
from crobarium.seabed.rules.habitat import Biology, Calendar, Habitat
from crobarium.seabed.simulation import USUAL_CELLS, habitat_of
from crobarium.seabed.study.charts import SeabedCharts
from crobarium.seabed.study.inspector import SeabedInspector
from crobarium.seabed.traits import Traits, dice_of, traits_of
from crobarium.spec import packs
from crobarium.spec.spec import Renewal
from crobarium.world import biology, pictures, settings
from crobarium.world.brains import BrainKind, Cast
from crobarium.world.controls import SWITCH, Command, Control, Given, Scope, Setting
from crobarium.world.mint import Mint
from crobarium.world.replies import Reply, in_browser
from crobarium.world.sections import Section
from crobarium.world.settings import ratio_of
from crobarium.world.strokes import Stroke
from crobarium.world.world import WorldParts

if TYPE_CHECKING:
    from crobarium.seabed.pen.lines import Dabs

ASPECTS = ("1:1", "4:5", "3:2", "16:9", "9:16")
PREVIEW = Calendar().growth + BURROWING + 20
"""The age of a season at which its picture is whole, and has no crobes in it."""


@dataclass(frozen=True)
class Series:
    """What one series of seabeds has of its own. Its traits must have `hand` and `hands`."""

    table: type
    traits_of: Callable[[str, Values], Any]
    style_of: Callable[[str, Values], Style]
    """Each takes a hash, and the traits that are held."""
    bed_of: Callable[[str, Any, Lattice], Bed]
    """It should keep its latest beds, as every restart and every undo wants the same one."""


def practice_beds(token: str) -> Beds:
    """What autotrain grazes: a hash's beds, with finer strokes than its mint has."""
    return partial(composed_bed, token, traits_of(token), boldness=0.8)


class Seabed(WorldParts):
    simulation: OwnSeabed
    look: SeabedLook
    brains: SeabedHands


class SeabedMint(Mint[Seabed]):
    series = Series(Traits, traits_of, style_of, lru_cache(maxsize=2)(composed_bed))
    headline_features = ("Subject", "Hand", "Palette")
    preview_tick = PREVIEW
    tools = TOOLS
    suited = PALETTES
    loop = range(Calendar().length)

    def __init__(self, token: str, options: MintOptions = NO_OPTIONS) -> None:
        self.token = token
        self.traits, self.style = _traits_under(self.series, token, options)
        self.beds: Beds = partial(self.series.bed_of, token, self.traits)
        self.cast = cast_of(self.traits.hands)
        self.palettes = palettes_offered(token, self.style, options)
        self.own_palettes = self.palettes.values()
        self.controls = _controls(self.style, self.palettes)
        self.features = features(self.traits) | features(self.style) | {"Palette": next(iter(self.palettes))}
        declared = [*parameters(self.series.table).values(), *parameters(Style).values()]
        self.explanations = {entry.feature: entry.help for entry in declared if entry.feature}

    def about(self, values: Values) -> list[Block]:
        return [
            text(
                "Small creatures, crobes, are grazing a dark seabed, and this picture is what they eat. "
                "Each steers by a tiny neural network, so a brain is a handwriting: a hand. "
                "Make it yours lets you draw, write or bring a photo for them, and choose the hand and the colours."
            ),
        ]

    def choices(self, session: Session) -> list[Block]:
        return [commands.hands_strip(session)]

    def brain_kind(self, values: Values) -> BrainKind:
        return hand_kind(self.traits.hand)

    def overridden(self, chosen: Values, cast: Cast | None) -> dict[str, str]:
        hands = map(hand_kind().title, cast.sides[0]) if cast else ()
        return super().overridden(chosen, cast) | dict(zip(("Hand", "Second Hand", "Third Hand"), hands, strict=False))

    def habitat(self, values: Values) -> Habitat:
        return habitat_of(self.token, partial(water_bed, self.token) if values["water"] else self.beds, values)

    def look(self, simulation: OwnSeabed, values: Values) -> OwnLook:
        return OwnLook(simulation, self.style, self.palettes)

    def assemble(self, values: Values) -> Seabed:
        habitat, words = _with_words(self.habitat(values), self.token, values)
        simulation = OwnSeabed(habitat, *weights_of(self.cast), words, has_photo=bool(values.get("picture")))
        look = self.look(simulation, values)
        inspector = SeabedInspector(simulation, look)
        hands = SeabedHands(self.cast, simulation, inspector)
        return Seabed(simulation, look, inspector, SeabedCharts(simulation, look), hands, SeabedBrush(simulation))

    def check_painting(self, text: str) -> None:
        strokes_in(text)

    def read_strokes(self, text: str) -> list[tuple[int, Stroke]]:
        packs.PEN.require()
        return super().read_strokes(text)


def _with_words(habitat: Habitat, token: str, values: Values) -> tuple[Habitat, "Dabs | None"]:
    """The habitat with room left for any words, and the dabs that write them."""
    if not values["words"]:
        return habitat, None
    from crobarium.seabed.pen.words import lettering, parted

    lattice = Lattice(aspect=ratio_of(values["aspect"]))
    dabs, scale = lettering(str(values["words"]), lattice, dice_of(token).fork("words"), bool(values["picture"]))
    # A photo stays whole under them.
    return habitat if values["picture"] else replace(habitat, bed=parted(habitat.bed, dabs, scale)), dabs


def _traits_under(series: Series, token: str, options: MintOptions) -> tuple[Any, Style]:
    """A hash's traits and style, changed as little as will give it the features that are locked."""

    def build(held: Values) -> tuple[tuple[Any, Style], Values, dict[str, str]]:
        traits = series.traits_of(token, {name: held[name] for name in held.keys() & parameters(series.table)})
        style = series.style_of(token, {name: held[name] for name in held.keys() & parameters(Style)})
        return (traits, style), vars(traits) | vars(style), features(traits) | features(style)

    if not options.trait_locks:
        return build({})[0]
    from crobarium.mint.solver import solve

    return solve(parameters(series.table) | parameters(Style), build, options.trait_locks)


def _finish(session: Session, _: Given) -> Reply:
    assert isinstance(session.world, Seabed)
    simulation = session.world.simulation
    is_grown = simulation.age >= PREVIEW
    if is_grown and simulation.stays:
        session.instance.make(Renewal())
    session.goal = simulation.tick + PREVIEW - simulation.age + simulation.habitat.calendar.length * is_grown
    return Reply(f"Season {simulation.season + is_grown}, grown")


@lru_cache(maxsize=2 * PALETTES_DEALT)
def _swatch(style: Style, palette: Palette, night: Value) -> dict[str, str]:
    return style.inks(palette, bool(night)).theme()


def _controls(style: Style, palettes: Palettes) -> list[Control]:
    # fmt: off
    return [
        replace(settings.palette(palettes),
                swatch=lambda name, values: _swatch(style, palettes[str(name)], values["dark"])),
        settings.dark(style.hour is Hour.NIGHT),
        settings.AUTOCOLOUR,
        Command("skip", "G", "Skip ahead", "Jump to this season's finished picture, or to the next one's.",
                Section.SHAPE, _finish),
        settings.Aspect("aspect", "A", "Aspect", "Each shape is composed afresh. Starts again.",
                        Section.SHAPE, Scope.RESTART, ASPECTS, ASPECTS[0], travels=True),
        Command("fill", "X", "Fill the screen", "Compose it for this very screen. Starts again.",
                Section.SHAPE, in_browser("fill")),
        settings.SEED,

        Nib("brush", "J W", "Brush", "Draw on the picture, and crobes come and graze the line.", Section.BRUSH,
            Scope.VIEW, ("off", *WIDTHS), "off", shared=False),
        Setting("ink", "J I", "Ink", "The family that grazes your line.", Section.BRUSH,
                Scope.VIEW, INKS, INKS[-1], shared=False),
        Setting("water", "W", "Empty water", "Only your own words and strokes. Starts again.", Section.BRUSH,
                Scope.RESTART, SWITCH, False, travels=True),
        replace(painting.CLEAR, key="J E"), painting.CLEAR_OWN,
        Words("words", "", "Words", "They are written into the picture. Starts again.", Section.WORDS,
              Scope.RESTART, (), "", travels=True, widget="words"),
        pictures.SETTING,
        replace(settings.cells(USUAL_CELLS), help="The mat's width, in eights of cells. More are finer. Starts again."),
        replace(mints.START_AGAIN, key="T"),

        biology.setting("mutation", "How many weights of its parent's brain a bud changes.",
                        (0, 5, 10, 20, 50, 100), Biology.mutation),
        biology.crowd("The most crobes that live at once.", (20, 40, 80, 160, 320, 500)),
        biology.setting("energy", "The most strength that a crobe keeps from a step. More makes broader strokes.",
                        (1, 10, 20, 100, 300, 1000), Biology.energy),
        biology.setting("brood", "How many buds a family has at a time.", range(1, 7), Biology.brood),
        biology.setting("maturity", "The steps that a crobe grazes between two buds.",
                        (1, 5, 25, 50, 100, 600), Biology.maturity),

        *EVERY_WORLD, *printing.FOR_STROKES,
        *following.CONTROLS, *commands.CONTROLS, *WITH_BRAINS, *brains.FOR_NETWORKS,
        mints.NO_BATTLES,
        *training.controls(lambda session, seed: Training(session.brains.text(), seed, practice_beds)),
    ]
    # fmt: on
