"""The commands that read, fight, examine and train brains."""

import json
from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from crobarium.app.worlds import DEFAULT_WORLD
from crobarium.brain.network import blank_brain
from crobarium.brain.text import write_brain
from crobarium.cli.given import BLANK, SEABED, GivenBrain
from crobarium.cli.inputs import read_text
from crobarium.cli.outputs import Output
from crobarium.cli.players import WHERE_HANDS_COMPETE, any_brain, hand_of, network_of, player_of, subject_of
from crobarium.cli.progress import with_progress
from crobarium.cli.training import SEABED_TICKS, WILD_TICKS, CourseFiles, autotrain, run_course
from crobarium.cli.weights import described
from crobarium.cli.workers import open_workers
from crobarium.core.errors import InputError
from crobarium.core.limits import STAND_LIMIT
from crobarium.school import stands
from crobarium.school.exam import Marks, exam, mark
from crobarium.school.subject import Plan, Subject
from crobarium.seabed.hands.training import Autotrain as SeabedAutotrain
from crobarium.wild.arena.autotrain import Autotrain as WildAutotrain
from crobarium.wild.arena.battle import BATCH, battle

app = typer.Typer()

MOST_ROUNDS = 1_000_000
_TICKS_HELP = f"How long to autotrain. By default {WILD_TICKS:,}, or {SEABED_TICKS:,} on the seabed."
Given = Annotated[
    str, typer.Argument(metavar="BRAIN", help="A file, - for standard input, or shipped, blank, control or teacher.")
]
Network = Annotated[
    str, typer.Argument(metavar="BRAIN", help="A file, - for standard input, shipped, blank or a hand's name.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=1024, help="How many processes. By default, one a core.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Do the work on this Dask cluster.")]
WorldName = Annotated[str, typer.Option("--world", help="Whose brain it is.")]


@app.command("brain")
def show_brain(given: Network, as_json: Json = False, world: WorldName = DEFAULT_WORLD) -> None:
    """Check a brain, and print its canonical text, or its layers and weights."""
    brain = any_brain(given, world)
    print(json.dumps(described(brain)) if as_json else write_brain(brain))


@app.command("battle")
def fight(
    first: Given,
    second: Given,
    rounds: Annotated[int, typer.Option(min=1, max=MOST_ROUNDS, help="They come in pairs, with the sides swapped.")],
    seed: Annotated[str, typer.Option(help="Picks the mints.")] = "battle",
    as_json: Json = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Fight two brains or rules in the arena."""
    # Each is read only once, as standard input can't be read twice.
    players = {given: player_of(given, subject_of(DEFAULT_WORLD)) for given in dict.fromkeys((first, second))}
    with open_workers(1 if rounds <= BATCH else jobs, scheduler) as workers:
        tallies = battle((players[first], players[second]), seed, rounds, workers)
        batches = -(-rounds // BATCH)
        # The tallies are running totals, so only the last is kept.
        (tally,) = deque(with_progress(tallies, "Fighting", batches), maxlen=1)
    if as_json:
        print(json.dumps({"wins": [tally.wins, tally.losses], "draws": tally.draws, "interval": tally.interval}))
    else:
        print(f"{first} won {tally.wins}, {second} won {tally.losses}, {tally.draws} drawn: {tally}")


@app.command("exam")
def examine(
    given: Given,
    seed: Annotated[str, typer.Option(help="Picks the variations.")] = "exam",
    as_json: Json = False,
    stand: Annotated[Path | None, typer.Option(metavar="FILE", help="Sit this stand, in place of ours.")] = None,
    world: WorldName = DEFAULT_WORLD,
) -> None:
    """Sit a brain at variations of every stand that no course trains on."""
    if world == SEABED:
        raise InputError(f"The seabed has no exam. {WHERE_HANDS_COMPETE}")
    subject = subject_of(world)
    player = player_of(given, subject)
    if stand:
        own = stands.read_stand(read_text(stand, STAND_LIMIT), subject.kinds)
        marks = Marks({own.name: mark(subject, player, own, seed)})
    else:
        marks = exam(subject, player, seed)
    if as_json:
        print(json.dumps({"passed": marks.passed, "total": marks.total, "stands": marks.stands}))
    else:
        rows = {**marks.stands, "in all": (marks.passed, marks.total)}
        for name, (passed, total) in rows.items():
            print(f"{passed:4} of {total:<4} {name}")


@app.command()
def train(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Where the brain goes.")],
    seed: Annotated[str | None, typer.Option(help="By default, the shipped brain's.")] = None,
    short: Annotated[bool, typer.Option("--short", help="The course that the page runs.")] = False,
    generations: Annotated[int | None, typer.Option(min=0, max=10_000)] = None,
    selection: Literal["tournament", "roulette"] | None = None,
    crossover: bool | None = None,
    auto: Annotated[bool, typer.Option("--autotrain", help="Learn by competing, with no teacher.")] = False,
    start: Annotated[str | None, typer.Option("--from", metavar="BRAIN", help="Autotrain's first champion.")] = None,
    ticks: Annotated[int | None, typer.Option(min=1, help=_TICKS_HELP)] = None,
    world: WorldName = DEFAULT_WORLD,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Run the school. The same command again goes on from its checkpoint."""
    brain_file = Output(output)
    subject = None if world == SEABED else subject_of(world, (SEABED,))
    changes = {"seed": seed, "generations": generations, "selection": selection, "crossover": crossover}
    changes = {name: value for name, value in changes.items() if value is not None}
    if auto:
        if changes.keys() - {"seed"} or short or scheduler or world not in (DEFAULT_WORLD, SEABED):
            raise InputError("--autotrain takes only --seed, --from and --ticks.")
        _autotrain(subject, start, seed, ticks, brain_file)
        return
    if subject is None:
        raise InputError("The seabed has no school. Add --autotrain, and a hand learns there with no teacher.")
    if start or ticks:
        raise InputError("--from and --ticks go with --autotrain.")
    plan = replace(subject.plans["short" if short else "whole"], **changes)  # type: ignore[arg-type]
    files = CourseFiles(brain_file)
    with open_workers(jobs, scheduler) as workers:
        run_course(world, subject, plan, workers, files)


def _autotrain(subject: Subject | None, start: str | None, seed: str | None, ticks: int | None, output: Output) -> None:
    """Autotrains in the wild's arena, or with no subject on the seabed."""
    origin = "the one given with --from" if start else "the blank one that it starts with when there is no --from"
    if seed is None:
        seed = subject.plans["whole"].seed if subject else Plan.seed
    if subject is None:
        hand = hand_of(GivenBrain.read(start or BLANK))
        autotrain(SeabedAutotrain(hand, seed), origin, ticks or SEABED_TICKS, output)
        return
    champion = blank_brain(subject.shapes[0])
    if start:
        champion = network_of(player_of(start, subject, f"Add --world {SEABED}."), start)
    autotrain(WildAutotrain(champion, seed), origin, ticks or WILD_TICKS, output)
