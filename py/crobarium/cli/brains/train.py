"""The `train` command: the school, autotrain, coaching against a rival, or a drill."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from crobarium.brain.network import Network, blank_brain
from crobarium.brain.text import write_brain
from crobarium.cli.brains.coaching import coach, drill, sessions_in
from crobarium.cli.brains.commands import WorldName
from crobarium.cli.brains.players import curriculum_of, hand_of, not_a_rule, player_of
from crobarium.cli.brains.training import SEABED_TICKS, WILD_TICKS, CourseFiles, autotrain, run_course
from crobarium.cli.given import given_brain
from crobarium.cli.io.outputs import Output
from crobarium.cli.io.workers import open_workers
from crobarium.cli.options import Jobs, Scheduler
from crobarium.core.errors import InputError
from crobarium.school.curriculum import Curriculum, Plan, pupil_for
from crobarium.school.drill import Drill
from crobarium.seabed.hands.training import Autotrain as SeabedAutotrain
from crobarium.seabed.world import practice_beds
from crobarium.spec.worlds import DEFAULT_WORLD, SEABED
from crobarium.wild.arena.autotrain import Autotrain as WildAutotrain
from crobarium.wild.schooling.coaching.coach import SESSION_TICKS, SESSIONS, SHORT_SESSIONS
from crobarium.world.brains import BLANK, SHIPPED

app = typer.Typer()

_FROM_HELP = "The brain to start from. With --versus or --drill, by default the shipped one."
_SELECTION_HELP = "How that evolution picks parents: tournament or roulette."
_TICKS_HELP = (
    f"How long to train. Autotrain takes {WILD_TICKS:,}, or {SEABED_TICKS:,} on the seabed, "
    f"and --versus {SESSIONS * SESSION_TICKS:,}."
)


@app.command()
def train(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Where the brain goes.")],
    seed: Annotated[str | None, typer.Option(metavar="TEXT", help="By default, the shipped brain's.")] = None,
    short: Annotated[bool, typer.Option("--short", help="The course, or the coaching, that the page runs.")] = False,
    generations: Annotated[
        int | None, typer.Option(min=0, max=10_000, metavar="N", help="How long the school's evolution is.")
    ] = None,
    selection: Annotated[
        Literal["tournament", "roulette"] | None, typer.Option(metavar="KIND", help=_SELECTION_HELP)
    ] = None,
    crossover: Annotated[bool | None, typer.Option(help="Whether a child in that evolution has two parents.")] = None,
    auto: Annotated[bool, typer.Option("--autotrain", help="Learn by competing, with no teacher.")] = False,
    versus: Annotated[str | None, typer.Option(metavar="BRAIN", help="Coach it to beat this rival.")] = None,
    drills: Annotated[bool, typer.Option("--drill", help="Drill the stands that it fails.")] = False,
    start: Annotated[str | None, typer.Option("--from", metavar="BRAIN", help=_FROM_HELP)] = None,
    ticks: Annotated[int | None, typer.Option(min=1, metavar="N", help=_TICKS_HELP)] = None,
    world: WorldName = DEFAULT_WORLD,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Run the school, which the same command resumes from its checkpoint. Or coach, drill or autotrain a brain."""
    brain_file = Output(output)
    curriculum = None if world == SEABED else curriculum_of(world, (SEABED,))
    changes = {"seed": seed, "generations": generations, "selection": selection, "crossover": crossover}
    changes = {name: value for name, value in changes.items() if value is not None}
    is_for_a_course = bool(changes.keys() - {"seed"} or scheduler)
    if drills and (auto or versus is not None):
        raise InputError("--drill can't go with --autotrain or --versus.")
    if versus is not None:
        if curriculum is None or world != DEFAULT_WORLD:
            raise InputError("--versus coaches a brain in the arena, which only the wild has.")
        if is_for_a_course or (short and ticks):
            raise InputError("--versus takes only --seed, --from, and --ticks or --short.")
        sessions = sessions_in(ticks) if ticks else SHORT_SESSIONS if short else SESSIONS
        _coach(curriculum, start or SHIPPED, versus, seed or Plan.seed, sessions, brain_file)
    elif auto:
        if is_for_a_course or short or world not in (DEFAULT_WORLD, SEABED):
            raise InputError("--autotrain takes only --seed, --from and --ticks.")
        _autotrain(curriculum, start, seed, ticks, brain_file)
    elif curriculum is None:
        raise InputError("The seabed has no school. Add --autotrain, and a hand learns there with no teacher.")
    elif drills:
        if is_for_a_course or short or ticks:
            raise InputError("--drill takes only --seed, --from and --world.")
        drill(Drill(curriculum, _brain(start or SHIPPED, curriculum), seed or Plan.seed), brain_file)
    elif ticks:
        raise InputError("--ticks goes with --autotrain or --versus.")
    else:
        plan = replace(curriculum.plans["short" if short else "whole"], **changes)  # type: ignore[arg-type]
        pupil = write_brain(pupil_for(curriculum, _brain(start, curriculum))) if start else ""
        with open_workers(jobs, scheduler) as workers:
            run_course(world, curriculum, plan, workers, CourseFiles(brain_file), pupil)


def _brain(argument: str, curriculum: Curriculum) -> Network:
    return not_a_rule(player_of(argument, curriculum, f"Add --world {SEABED}."), argument)


def _coach(curriculum: Curriculum, start: str, versus: str, seed: str, sessions: int, output: Output) -> None:
    brain = _brain(start, curriculum)
    # Standard input can't be read twice.
    rival = brain if versus == start else player_of(versus, curriculum)
    coach(brain, rival, seed, sessions, output)


def _autotrain(
    curriculum: Curriculum | None, start: str | None, seed: str | None, ticks: int | None, output: Output
) -> None:
    """Autotrains in the wild's arena, or with no curriculum on the seabed."""
    origin = "the one given with --from" if start else "the blank one that it starts with when there is no --from"
    if seed is None:
        seed = curriculum.plans["whole"].seed if curriculum else Plan.seed
    if curriculum is None:
        hand = hand_of(given_brain(start or BLANK))
        autotrain(SeabedAutotrain(hand, seed, practice_beds), origin, ticks or SEABED_TICKS, output)
        return
    champion = blank_brain(curriculum.shapes[0])
    if start:
        champion = _brain(start, curriculum)
    autotrain(WildAutotrain(champion, seed), origin, ticks or WILD_TICKS, output)
