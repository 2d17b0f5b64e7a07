"""The trials as a world: its parts, its mint, and its controls."""

from dataclasses import replace

import numpy as np

from crobarium.app.session import Session
from crobarium.brain.genes import read_genome, write_genome
from crobarium.commands import EVERY_WORLD, WITH_BRAINS, following, mints, painting
from crobarium.core.arrays import counting
from crobarium.core.dice import Dice
from crobarium.core.errors import InputError
from crobarium.core.values import Values
from crobarium.mint.options import NO_OPTIONS, MintOptions
from crobarium.mint.palettes import by_name, palettes_of
from crobarium.mint.tints import is_nocturnal
from crobarium.scene.blocks import Block, text
from crobarium.trials.brush import TOOLS, FieldBrush
from crobarium.trials.charts import TrialsCharts
from crobarium.trials.field import ZONES
from crobarium.trials.inspector import TrialsInspector
from crobarium.trials.painting import Painting
from crobarium.trials.rules import GENERATION_TICKS, GENES, GENETICS
from crobarium.trials.sheaves import Sheaves
from crobarium.trials.simulation import TrialsSimulation
from crobarium.trials.view import TrialsLook
from crobarium.world import settings
from crobarium.world.brains import BLANK, SHIPPED, BrainKind, Cast, NamedBrain
from crobarium.world.controls import SWITCH, Command, Control, Given, Scope, Setting
from crobarium.world.mint import Mint
from crobarium.world.parts import Brains
from crobarium.world.replies import Reply
from crobarium.world.sections import Section
from crobarium.world.world import WorldParts

CELLS = 128
GENERATIONS_SKIPPED = 3
_EXPLANATIONS = {
    "Stones": "How many round barriers stand in the crowd's way. They may overlap.",
    "Palette": "The colours that it starts in. They change nothing that the creatures do.",
    "Sheaves": "How many spots the drawn paths are gathered at. That changes the picture, and not where anyone walks.",
    "Blades": "The shape that each drawn path is given: a leaf, a petal, a grass or a stamen.",
}


class GenomeKind(BrainKind):
    noun = "genome"

    def brain(self, text: str) -> NamedBrain:
        if text.strip().lower() in (BLANK, SHIPPED):
            raise InputError(f"The trials have no {text.strip().lower()} brain. Give a genome.")
        return NamedBrain(write_genome(read_genome(text)))


class Genomes(Brains):
    """Lets a genome be read or pasted, as genes in hex."""

    def __init__(self, simulation: TrialsSimulation, inspector: TrialsInspector) -> None:
        self._simulation = simulation
        self._trial = simulation.trial
        self._inspector = inspector

    def text(self) -> str:
        """The followed creature's genome, or the first's. With nobody left, a random one."""
        genomes = self._trial.crowd.genome
        if not len(genomes):
            genomes = GENETICS.random(Dice.of("blank"), counting(1), GENES)
        return write_genome(genomes[self._inspector.row or 0])

    def load(self, cast: Cast) -> None:
        self._trial.crowd.genome = np.tile(read_genome(cast.lead.text), (len(self._trial.crowd), 1))
        self._trial.rewire()
        self._simulation.decisions = None

    @property
    def caveat(self) -> str:
        return "" if self._trial.crowd.alive.any() else "Nobody is alive to use it."


class Trials(WorldParts):
    """The running trials, with the types of their parts."""

    simulation: TrialsSimulation
    look: TrialsLook


def _skip(session: Session, _: Given) -> Reply:
    """Runs on to the start of a later generation."""
    assert isinstance(session.world, Trials)
    trial = session.world.simulation.trial
    session.goal = session.world.tick + GENERATIONS_SKIPPED * trial.length - trial.age
    return Reply(f"Skipped {GENERATIONS_SKIPPED} generations")


# fmt: off
_CONTROLS: list[Control] = [
    settings.AUTOCOLOUR,
    Setting("brush", "T", "Brush", "Paint on the picture. Restarts, saves and links keep it.",
            Section.BRUSH, Scope.VIEW, ("off", *TOOLS), "off", shared=False),
    Command("skip", "G", "Skip ahead", f"Jump {GENERATIONS_SKIPPED} generations on.",
            Section.SHAPE, _skip),
    Setting("zone", "X", "Safe zone", "Only those inside it breed. “painted” has only what you paint.",
            Section.WORLD, Scope.LIVE, ZONES, "east", travels=True),
    Setting("radiation", "W", "Radiation", "Its dose builds up, and kills. While it is off, painted sources sleep.",
            Section.WORLD, Scope.LIVE, SWITCH, False, travels=True),
    Setting("selection", "K E", "Selection", "Switch it off, and everyone breeds wherever they are.",
            Section.WORLD, Scope.LIVE, SWITCH, True),
    Setting("generation_ticks", "A", "Generation", "How many ticks each has. Starts again.",
            Section.WORLD, Scope.RESTART, range(20, 2001), GENERATION_TICKS, stops=(100, 200, 300, 600)),
    # A resting finger may be painting, and must not start the world again.
    replace(settings.SEED, gesture=""),
    settings.cells(CELLS),
    *EVERY_WORLD, painting.CLEAR, *following.CONTROLS, *WITH_BRAINS, mints.NO_BATTLES,
]
# fmt: on


class TrialsMint(Mint[Trials]):
    """What a hash says of its trials: the stones, how paths are drawn, and the colours."""

    headline_features = ("Palette",)
    preview_tick = 14 * GENERATION_TICKS + 200
    explanations = _EXPLANATIONS
    tools = TOOLS

    def __init__(self, token: str, options: MintOptions = NO_OPTIONS) -> None:
        locks = options.locks
        self.dice = Dice.of(token).fork("trials")
        self.stones = int(locks.get("Stones") or self.dice.pick("stones", (1, 2, 3, 5, 7)))
        self.sheaves = Sheaves.of(self.dice.fork("sheaves"), int(locks.get("Sheaves", 0)), locks.get("Blades", ""))
        self.wash = self.dice.pick("wash", (None, 0, 1, 2))
        palettes = options.deal(token, palettes_of(token))
        self.palettes = by_name(palettes)
        self.own_palettes = palettes
        self.controls = [settings.palette(self.palettes), settings.dark(is_nocturnal(palettes[0])), *_CONTROLS]
        self.features = {
            "Stones": str(self.stones),
            "Palette": palettes[0].name,
            "Sheaves": str(len(self.sheaves.roots)),
            "Blades": self.sheaves.cut,
        }

    def about(self, values: Values) -> list[Block]:
        zone = "any zone that you paint" if values["zone"] == "painted" else "the outlined zone"
        if values["selection"]:
            breeding = "Those alive inside it breed, and the rest don't. Watch a mob become a migration."
        else:
            breeding = "But Selection is off, so everyone breeds, and reaching it earns nothing."
        blocks = [
            text(
                f"A trial. Each creature has one generation to reach {zone}, steered by a brain that its genes wire. "
                f"{breeding}"
            ),
            text("Blades are the paths of some, tied together at the root. Those born with like genes look alike."),
        ]
        if values["radiation"]:
            blocks.append(text("Radiation is on: near any glowing source a dose builds up. The dead are small rings."))
        if values["brush"] == "off":
            hint = "Tap a creature to see its wiring. Make it yours has a brush, to paint zones, walls and radiation."
        else:
            hint = "The brush is in hand, so a tap paints. Switch it off to tap a creature and see its wiring."
        return [*blocks, text(hint)]

    def brain_kind(self, values: Values) -> BrainKind:
        return GenomeKind()

    def check_painting(self, text: str) -> None:
        Painting.from_text(text)

    def assemble(self, values: Values) -> Trials:
        simulation = TrialsSimulation(self.dice, self.stones, values)
        look = TrialsLook(simulation, self.sheaves, self.palettes, self.wash)
        inspector = TrialsInspector(simulation, look)
        charts = TrialsCharts(simulation, look)
        genomes = Genomes(simulation, inspector)
        brush = FieldBrush(simulation.landscape)
        return Trials(simulation, look, inspector, charts, genomes, brush)
