"""The arena is fair, autotrain learns from blank, learning does no harm, and the shipped brain is good."""

from crobarium.brain.network import Network, blank_brain
from crobarium.cli.io.workers import open_workers
from crobarium.core.work import spread
from crobarium.school.exam import exam
from crobarium.wild.arena.autotrain import Autotrain
from crobarium.wild.arena.battle import Tally, fight, result
from crobarium.wild.arena.players import named_players
from crobarium.wild.arena.rounds import TICKS
from crobarium.wild.arena.sparring import LearningRule, Sparring
from crobarium.wild.rules import lessons
from crobarium.wild.rules.policies import control
from crobarium.wild.rules.senses import SHAPE
from crobarium.wild.schooling.curriculum import WildCurriculum
from crobarium.wild.world import WildMint
from tools.bench.options import Options

ROUNDS = 400
TRAINING = 100_000
MEALS = 5000
SEEDS = 5
SAMPLES = 20
"""Of rounds, for fairness. A fair arena puts one sample in twenty outside its interval, so all are judged as one."""
RIVALS = (
    ("shipped", "control", 0.9),
    ("shipped", "blank", 0.95),
    ("shipped", "teacher", 0.6),
    ("teacher", "control", 0.85),
)


def trained(seed: str, ticks: int = TRAINING) -> Network:
    training = Autotrain(blank_brain(SHAPE), seed)
    champion = training.champion
    for _ in training.run():
        if training.ticks > ticks:
            break
        champion = training.champion
    return champion


def _after_meals_in_a_mint(brain: Network, token: str) -> Network:
    mint = WildMint(token)
    world = mint.start({"brains": "hivemind"})
    world.brains.give(brain)
    for _ in range(MEALS):
        world.simulation.step()
    return world.brains.shown()


def _after_meals_in_the_arena(brain: Network, seed: str) -> Network:
    """By a mint's rule of learning, where far more is eaten than in any mint."""
    rule = LearningRule(lessons.RATE, lessons.DEATH, explores=False)
    for number in range(-(-MEALS // TICKS)):
        brain = Sparring(brain, None, seed, range(number, number + 1), rule, TICKS).finish()
    return brain


def _one_seed(number: int, token: str) -> tuple[Tally, Tally, Tally]:
    champion = trained(f"autotrain {number}")
    unseen = f"unseen {number}"
    fed = _after_meals_in_a_mint(champion, token), _after_meals_in_the_arena(champion, f"meals {number}")
    in_mint, in_arena = (result((brain, champion), unseen, 2 * ROUNDS) for brain in fed)
    return result((champion, control), unseen, ROUNDS), in_mint, in_arena


def _first_side(sample: int) -> Tally:
    """Even rounds alone have the first player on the first side, each on a mint of its own."""
    numbers = range(2 * ROUNDS * sample, 2 * ROUNDS * (sample + 1), 2)
    return Tally.of(fight((named_players()["shipped"],) * 2, "fairness", numbers))


def _holds_a_half(tally: Tally) -> bool:
    return tally.interval[0] <= 0.5 <= tally.interval[1]


def run(options: Options) -> bool:
    players = named_players()
    met = []
    with open_workers(scheduler=options.scheduler) as pool:
        samples = list(spread(pool, _first_side, range(SAMPLES)))
        side = sum(samples, Tally())
        print(f"brains: the first side, one brain on both   {side}")
        print(f"  {sum(map(_holds_a_half, samples))} of {SAMPLES} samples hold a half; the first is {samples[0]}")
        met.append(_holds_a_half(side))
        for first, second, target in RIVALS:
            tally = result((players[first], players[second]), "unseen", ROUNDS, pool)
            print(f"  {first} against {second:8} {tally}; target {target:.0%}")
            met.append(tally.share >= target)
        shipped, blank = (exam(WildCurriculum(), players[name], "unseen", 200) for name in ("shipped", "blank"))
        print(f"  held-out stands: shipped {shipped.share:.1%}, blank {blank.share:.1%}, of {shipped.total}")
        met.append(shipped.share >= 0.97 and blank.share < 0.5)

        print(f"  autotrain from blank, {TRAINING:,} ticks; then {MEALS:,} ticks of meals, against its former self")
        seeds = list(spread(pool, _one_seed, range(SEEDS), options.hashes))
    for against_control, in_mint, in_arena in seeds:
        print(f"    against control {against_control}; fed in a mint {in_mint}; fed in the arena {in_arena}")
    met.append(sum(seed[0].share >= 0.9 for seed in seeds) >= SEEDS - 1)
    return all(met) and all(fed.share >= 0.45 for seed in seeds for fed in seed[1:])
