"""The `league` command: all play all, and are rated."""

import json
from typing import Annotated

import typer

from crobarium.cli.brains.commands import PLAYER_HELP, Json
from crobarium.cli.brains.players import curriculum_of, player_of
from crobarium.cli.io.progress import progress_bars
from crobarium.cli.io.workers import open_workers
from crobarium.cli.options import Jobs, Scheduler
from crobarium.core.errors import InputError
from crobarium.lab.contests import MOST_ROUNDS
from crobarium.spec.worlds import DEFAULT_WORLD
from crobarium.wild.arena.league import League, Placing

app = typer.Typer()


@app.command("league")
def play_league(
    given: Annotated[list[str], typer.Argument(metavar="BRAIN", help=PLAYER_HELP)],
    rounds: Annotated[int, typer.Option(min=1, max=MOST_ROUNDS, metavar="N", help="For each pair of brains.")],
    seed: Annotated[str, typer.Option(metavar="TEXT", help="Picks the mints.")] = "league",
    as_json: Json = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Fight every brain or rule against every other, and print their ratings, best first."""
    if repeated := [argument for argument in given if given.count(argument) > 1]:
        raise InputError(f"{repeated[0]} is given twice, and can play only once.")
    if len(given) == 1:
        raise InputError("A league needs two brains or more.")
    curriculum = curriculum_of(DEFAULT_WORLD)
    league = League({argument: player_of(argument, curriculum) for argument in given}, seed, rounds)
    with open_workers(jobs, scheduler) as workers, progress_bars() as show:
        show("Fighting", 0)
        for share in league.run(workers):
            show("Fighting", share)
    table = league.table()
    if as_json:
        print(json.dumps({"table": [_row(placing) for placing in table]}))
        return
    print(f"{'Rating':>6} {'Won':>7} {'Rounds':>7}  Brain")
    for placing in table:
        print(f"{placing.rating:6} {placing.score.wins:7} {placing.score.rounds:7}  {placing.name}")


def _row(placing: Placing) -> dict[str, object]:
    return {"name": placing.name, "rating": placing.rating, **placing.score._asdict()}
