"""Each rung of the ladder beats the one below it, and the top one beats the shipped brain."""

from itertools import pairwise

from crobarium.cli.io.workers import open_workers
from crobarium.wild.arena.battle import result
from crobarium.wild.arena.league import League
from crobarium.wild.arena.players import named_players
from crobarium.wild.rivals import RIVALS, RUNGS
from tools.bench.options import Options

ROUNDS = 400
TARGET = 0.6
LEAGUE_ROUNDS = 200
SHIPPED_RATING = RIVALS["shipped"].rating


def run(options: Options) -> bool:
    players = named_players()
    met = []
    print(f"ladder: in rounds that no training has seen; target {TARGET:.0%}")
    with open_workers(options.jobs, options.scheduler) as pool:
        for lower, upper in [*pairwise(RUNGS), ("shipped", RUNGS[-1])]:
            tally = result((players[upper], players[lower]), f"unseen {lower}", ROUNDS, pool)
            print(f"  {upper} against {lower:8} {tally}", flush=True)
            met.append(tally.share >= TARGET)
        league = League(players, "unseen league", LEAGUE_ROUNDS)
        for _ in league.run(pool):
            pass
    ratings = {placing.name: placing.rating for placing in league.table()}
    print(f"  a league of {LEAGUE_ROUNDS} rounds a pair, with the shipped brain at {SHIPPED_RATING}")
    for name, rating in ratings.items():
        print(f"    {name:8} {rating - ratings['shipped'] + SHIPPED_RATING:5}; listed as {RIVALS[name].rating}")
    return all(met)
