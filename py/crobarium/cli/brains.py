"""The commands that read, fight, examine and train brains."""

import json
from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from crobarium.app.worlds import DEFAULT_WORLD, WORLDS
from crobarium.brain.network import Brain, blank_brain
from crobarium.brain.text import read_brain, write_brain
from crobarium.cli.inputs import read_text
from crobarium.cli.outputs import Output
from crobarium.cli.progress import with_progress
from crobarium.cli.training import CourseFiles, autotrain, run_course
from crobarium.cli.weights import described
from crobarium.cli.workers import open_workers
from crobarium.core.errors import InputError, quoted
from crobarium.core.limits import BRAIN_LIMIT, STAND_LIMIT
from crobarium.school import stands
from crobarium.school.exam import Marks, exam, mark
from crobarium.school.subject import Subject
from crobarium.wild.arena.battle import BATCH, battle
from crobarium.wild.rules.policies import Player

app = typer.Typer()

MOST_ROUNDS = 1_000_000
Given = Annotated[
    str, typer.Argument(metavar="BRAIN", help="A file, - for standard input, or shipped, blank, control or teacher.")
]
Network = Annotated[str, typer.Argument(metavar="BRAIN", help="A file, - for standard input, shipped or blank.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=1024, help="How many processes. By default, one a core.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Do the work on this Dask cluster.")]
WorldName = Annotated[str, typer.Option("--world", help="Whose brain it is.")]


def _subject(world: str) -> Subject:
    """The school's subject for the world that --world names."""
    schools = {name: kind.school for name, kind in WORLDS.items() if kind.school}
    if world not in schools:
        raise InputError(f"--world takes {' or '.join(schools)}, not {quoted(world)}.")
    return schools[world].load()


def _player(given: str, subject: Subject, fitting: bool = True) -> Player:
    """The player of this name, or the brain in this file. With `fitting`, it must suit the subject's world."""
    if given in subject.players:
        named: Player = subject.players[given]
        return named
    text = read_text(Path(given), BRAIN_LIMIT)
    try:
        brain = read_brain(text)
        return brain.fitted_to(*subject.shapes) if fitting else brain
    except InputError as error:
        source = "Standard input" if given == "-" else given
        raise InputError(f"{source}: {error}") from None


def _brain(given: str, subject: Subject, fitting: bool = True) -> Brain:
    """Like `_player`, but it refuses a rule."""
    player = _player(given, subject, fitting)
    if not isinstance(player, Brain):
        raise InputError(f"{given} is a rule, not a network, so it has no text or weights.")
    return player


@app.command("brain")
def show_brain(given: Network, as_json: Json = False, world: WorldName = DEFAULT_WORLD) -> None:
    """Check a brain, and print its canonical text, or its layers and weights."""
    brain = _brain(given, _subject(world), fitting=False)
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
    players = {given: _player(given, _subject(DEFAULT_WORLD)) for given in dict.fromkeys((first, second))}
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
    subject = _subject(world)
    player = _player(given, subject)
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
    auto: Annotated[bool, typer.Option("--autotrain", help="Learn in the arena, with no teacher.")] = False,
    start: Annotated[str | None, typer.Option("--from", metavar="BRAIN", help="Autotrain's first champion.")] = None,
    ticks: Annotated[int | None, typer.Option(min=1, help="How long to autotrain. By default, 100,000.")] = None,
    world: WorldName = DEFAULT_WORLD,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Run the school. The same command again goes on from its checkpoint."""
    brain_file = Output(output)
    subject = _subject(world)
    changes = {"seed": seed, "generations": generations, "selection": selection, "crossover": crossover}
    changes = {name: value for name, value in changes.items() if value is not None}
    plan = replace(subject.plans["short" if short else "whole"], **changes)  # type: ignore[arg-type]
    if not auto and (start or ticks):
        raise InputError("--from and --ticks go with --autotrain.")
    if auto and (changes.keys() - {"seed"} or short or scheduler or world != DEFAULT_WORLD):
        raise InputError("--autotrain takes only --seed, --from and --ticks.")
    if auto:
        champion = _brain(start, subject) if start else blank_brain(subject.shapes[0])
        origin = "the one given with --from" if start else "the blank one that it starts with when there is no --from"
        autotrain(champion, origin, plan.seed, ticks, brain_file)
    else:
        files = CourseFiles(brain_file)
        with open_workers(jobs, scheduler) as workers:
            run_course(world, subject, plan, workers, files)
