"""The commands that read, fight and examine brains."""

import json
from collections import deque
from pathlib import Path
from typing import Annotated

import typer

from crobarium.brain.text import write_brain, write_short
from crobarium.cli.brains.players import WHERE_HANDS_COMPETE, any_brain, curriculum_of, player_of
from crobarium.cli.brains.slimming import CHALLENGE_ROOM, slim
from crobarium.cli.io.inputs import read_text
from crobarium.cli.io.progress import with_progress
from crobarium.cli.io.workers import open_workers
from crobarium.cli.options import Jobs, Scheduler
from crobarium.core.errors import InputError
from crobarium.core.limits import STAND_LIMIT
from crobarium.lab.contests import MOST_ROUNDS, marks_as_json, tally_as_json
from crobarium.lab.weights import described
from crobarium.school import stands
from crobarium.school.exam import Marks, mark
from crobarium.spec.worlds import DEFAULT_WORLD, SEABED
from crobarium.wild.arena.battle import BATCH, battle

app = typer.Typer()

PLAYER_HELP = "A file, - for standard input, shipped, blank, control, teacher, or rung1 to rung6."
_SLIM_HELP = "Round it until its short text fits a challenge in a chat, and say what strength that cost."
Given = Annotated[str, typer.Argument(metavar="BRAIN", help=PLAYER_HELP)]
Network = Annotated[
    str, typer.Argument(metavar="BRAIN", help="A file of text, JSON or .npz; - for standard input; or a name.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
WorldName = Annotated[str, typer.Option("--world", metavar="WORLD", help="Whose brain it is.")]


@app.command("brain")
def show_brain(
    given: Network,
    as_json: Json = False,
    short: Annotated[bool, typer.Option("--short", help="Print the shortest text that loads the same.")] = False,
    slims: Annotated[bool, typer.Option("--slim", help=_SLIM_HELP)] = False,
    within: Annotated[int | None, typer.Option(min=1, metavar="N", help="Slim it to N characters.")] = None,
    world: WorldName = DEFAULT_WORLD,
) -> None:
    """Check a brain, and print its canonical text, or its layers and weights."""
    if as_json and short:
        raise InputError("Give --json or --short, not both.")
    brain = any_brain(given, world)
    if slims or within:
        brain = slim(brain, within or CHALLENGE_ROOM)
    if as_json:
        print(json.dumps(described(brain)))
    else:
        print(write_short(brain) if short or slims or within else write_brain(brain))


@app.command("battle")
def fight(
    first: Given,
    second: Given,
    rounds: Annotated[
        int, typer.Option(min=1, max=MOST_ROUNDS, metavar="N", help="They come in pairs, with the sides swapped.")
    ],
    seed: Annotated[str, typer.Option(metavar="TEXT", help="Picks the mints.")] = "battle",
    as_json: Json = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Fight two brains or rules in the arena."""
    # Each is read only once, as standard input can't be read twice.
    players = {given: player_of(given, curriculum_of(DEFAULT_WORLD)) for given in dict.fromkeys((first, second))}
    with open_workers(1 if rounds <= BATCH else jobs, scheduler) as workers:
        tallies = battle((players[first], players[second]), seed, rounds, workers)
        batches = -(-rounds // BATCH)
        # The tallies are running totals, so only the last is kept.
        (tally,) = deque(with_progress(tallies, "Fighting", batches), maxlen=1)
    if as_json:
        print(json.dumps(tally_as_json(tally)))
    else:
        print(f"{first} won {tally.wins}, {second} won {tally.losses}, {tally.draws} drawn: {tally}")


@app.command("exam")
def examine(
    given: Given,
    seed: Annotated[str, typer.Option(metavar="TEXT", help="Picks the variations.")] = "exam",
    as_json: Json = False,
    stand: Annotated[Path | None, typer.Option(metavar="FILE", help="Sit this stand, in place of ours.")] = None,
    world: WorldName = DEFAULT_WORLD,
) -> None:
    """Sit a brain at variations of every stand that no course trains on."""
    if world == SEABED:
        raise InputError(f"The seabed has no exam. {WHERE_HANDS_COMPETE}")
    curriculum = curriculum_of(world)
    player = player_of(given, curriculum)
    own = [stands.read_stand(read_text(stand, STAND_LIMIT), curriculum.kinds)] if stand else []
    sat = own or curriculum.stands.values()
    marks = Marks({each.name: mark(curriculum, player, each, seed) for each in with_progress(sat, "Sitting", len(sat))})
    if as_json:
        print(json.dumps(marks_as_json(marks)))
    else:
        rows = {**marks.stands, "in all": (marks.passed, marks.total)}
        for name, (passed, total) in rows.items():
            print(f"{passed:4} of {total:<4} {name}")
