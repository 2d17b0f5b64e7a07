"""The wild as a world: its parts, its mint, and its controls."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from crobarium.app.session import Session
from crobarium.commands import EVERY_WORLD, WITH_BRAINS, brains, following, school
from crobarium.core.values import Value, Values
from crobarium.mint.options import NO_OPTIONS, MintOptions
from crobarium.mint.palettes import by_name
from crobarium.scene.blocks import Block, buttons
from crobarium.spec.spec import Wipe
from crobarium.wild import overrides
from crobarium.wild.commands import battles, challenges, contests, league
from crobarium.wild.look.colouring import Colouring, colouring_of
from crobarium.wild.look.diagnostics import MODES
from crobarium.wild.networks import WildNetworks, wild_kind
from crobarium.wild.rules.habitat import SECTIONS
from crobarium.wild.simulation import ASPECTS, MintSimulation, WildSimulation, dice_of, habitat_of
from crobarium.wild.study.about import about
from crobarium.wild.study.charts import WildCharts
from crobarium.wild.study.inspector import WildInspector
from crobarium.wild.traits.constraints import feature_explanations, features_of, locked_traits
from crobarium.wild.traits.options import Light, Psychedelic
from crobarium.wild.traits.parameters import Traits
from crobarium.wild.view import WildLook
from crobarium.world import settings
from crobarium.world.brains import BrainKind, Cast
from crobarium.world.controls import SWITCH, Command, Control, Given, Scope, Setting
from crobarium.world.mint import Mint
from crobarium.world.replies import Reply
from crobarium.world.sections import Section
from crobarium.world.world import WorldParts

CHOICES = [buttons([("autotrain", "Train its brain", ""), ("fight_rival", "Pick a fight", "")])]
_ASPECT = Setting("aspect", "A", "Aspect", "The grid's shape, as width to height. Starts again.",
                  Section.SHAPE, Scope.RESTART, tuple(ASPECTS), "1:1", travels=True)  # fmt: skip


class Wild(WorldParts):
    simulation: MintSimulation
    look: WildLook
    brains: WildNetworks

    @classmethod
    def of(cls, simulation: WildSimulation) -> "Wild":
        look = WildLook(simulation)
        inspector = WildInspector(simulation, look)
        return cls(simulation, look, inspector, WildCharts(simulation, look), WildNetworks(simulation))


class WildMint(Mint[Wild]):
    """One hash's wild: its traits, features and settings, from which worlds are started."""

    headline_features = ("Preset", "Placement", "Palette")
    explanations = feature_explanations()

    def __init__(self, token: str, traits: Traits | None = None, options: MintOptions = NO_OPTIONS) -> None:
        """`traits` stand in for those that the hash and the options would give."""
        self.token = token
        self.traits = traits or locked_traits(token, options)
        self.controls = controls_of(token, self.traits)
        self.features = features_of(self.traits)
        self.preview_tick = self.traits.preview
        self.own_palettes = self.traits.palettes

    def about(self, values: Values) -> list[Block]:
        return about(self.traits)

    def choices(self, session: Session) -> list[Block]:
        return CHOICES

    def brain_kind(self, values: Values) -> BrainKind:
        return wild_kind(bool(values["advanced"]), sides=1)

    def overridden(self, chosen: Values, cast: Cast | None) -> dict[str, str]:
        return super().overridden(chosen, cast) | overrides.overridden(self.token, self.traits, self.defaults, chosen)

    def assemble(self, values: Values) -> Wild:
        return Wild.of(WildSimulation(habitat_of(self.token, self.traits, values)))


def _blank(session: Session, _: Given) -> Reply:
    session.instance.make(Wipe())
    return Reply("Wiped")


def _legend(session: Session) -> list[Block]:
    assert isinstance(session.world, Wild)
    return session.world.look.legend()


def _palette_row(token: str, traits: Traits, kind: type[Colouring]) -> Setting:
    """With calculated colours on, each palette's place is taken by a scheme, with its own name and swatch."""

    @cache
    def colouring(palette: Value, calculated: Value, dark: Value) -> Colouring:
        values = {"palette": palette, "calculated": calculated, "dark": dark}
        return colouring_of(traits, dice_of(token), values, kind)

    return replace(
        settings.palette(by_name(traits.palettes)),
        caption=lambda palette, values: colouring(palette, values["calculated"], values["dark"]).name,
        swatch=lambda palette, values: colouring(palette, values["calculated"], values["dark"]).theme(),
    )


def controls_of(
    token: str, traits: Traits, colouring: type[Colouring] = Colouring, shape: Sequence[Control] = (_ASPECT,)
) -> list[Control]:
    """The commands and settings of a mint of the wild, under either rules. `shape` is those that shape its picture."""
    # fmt: off
    return [
        _palette_row(token, traits, colouring),
        settings.dark(traits.light == Light.NIGHT),
        Setting("calculated", "T", "Calculated colours", "Hues worked out from the hash, in place of a palette.",
                Section.COLOURS, Scope.VIEW, SWITCH, traits.psychedelic != Psychedelic.OFF, gesture="two-finger tap"),
        Setting("waste_colours", "W", "Waste colours", "Crobes that ran out of energy: shifting colours, or black.",
                Section.COLOURS, Scope.VIEW, SWITCH, traits.waste.toxic),
        Command("blank", "B", "Blank", "Wipe the tails and trails, and watch the picture fill again.",
                Section.COLOURS, _blank),
        settings.AUTOCOLOUR,
        settings.timer("autoblank", "2", "Autoblank", "Wipe the picture at this interval.", presses="blank"),

        settings.SEED,
        settings.cells(traits.cells),
        *shape,
        Setting("sections", "X", "Sections", "Fence the grid, let the parts drift into species, then go back to 1.",
                Section.WORLD, Scope.LIVE, tuple(SECTIONS), 1),

        Setting("diagnostic", "G", "Colour by", "Hide the tails, and colour every crobe by one of its traits.",
                Section.CREATURES, Scope.VIEW, ("off", *MODES), "off", readout=_legend, is_lens=True),

        Setting("brains", "K K", "Brains", "The control rule, a network each, or one network for all. Starts again.",
                Section.MINDS, Scope.RESTART, ("control", "own", "hivemind"), str(traits.brains)),
        Setting("learning", "K E", "Learning", "Networks learn from every meal and every death.",
                Section.MINDS, Scope.LIVE, SWITCH, True),
        Setting("advanced", "K A", "Advanced mode", "A far larger, untrained network with more senses. Starts again.",
                Section.MINDS, Scope.RESTART, SWITCH, False),

        *EVERY_WORLD, *following.CONTROLS, *WITH_BRAINS, brains.RESET_TO_SHIPPED, *brains.FOR_NETWORKS,
        *challenges.CONTROLS, *contests.CONTROLS, *battles.CONTROLS, *league.CONTROLS, *school.CONTROLS,
    ]
    # fmt: on
