import math
from collections import defaultdict

import numpy as np
import pytest

from crobarium.core.plane import sine
from crobarium.trials import rules
from crobarium.trials.field import LETHAL
from crobarium.trials.policies import own_genes
from tests.samples import give
from tests.trials.using import trials

COMPASS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]


class Creature:
    """The rules again, one creature and one neuron at a time."""

    def __init__(self, trial, row):
        crowd = trial.crowd
        self.trial = trial
        self.id = int(crowd.id[row])
        self.facing = int(crowd.facing[row])
        self.dose = 0
        self.y, self.x = divmod(int(crowd.cell[row]), trial.field.width + 2)
        self.genes = [f"{gene:032b}" for gene in crowd.genome[row].tolist() if gene >= 0]
        self.hidden = {}

    def cell(self, way=None):
        across, down = (0, 0) if way is None else COMPASS[way]
        return (self.y + down) * (self.trial.field.width + 2) + self.x + across

    def senses(self, taken):
        trial = self.trial
        span = trial.field.width - 1
        return [
            (self.x - 1) * 1024 // span,
            (self.y - 1) * 1024 // span,
            trial.age * 1024 // trial.length,
            self.dose * 1024 // LETHAL,
            1024 * (self.cell(self.facing) in taken),
            128 * sum(self.cell(way) in taken for way in range(8)),
            round((1 + sine(trial.age / 40)) * 512),
        ]

    def think(self, senses):
        sums = defaultdict(int)
        for bits in self.genes:
            source = int(bits[1:8], 2)
            target = int(bits[9:16], 2)
            size = int(bits[17:], 2)
            if (bits[0] == "0" and source >= len(senses)) or (bits[8] == "1" and target >= 12):
                continue
            value = self.hidden.get(source, 0) if bits[0] == "1" else senses[source]
            sums[bits[8], target] += value * (size if bits[16] == "1" else -size)
        values = {}
        for neuron, total in sums.items():
            x = max(-3072, min(3072, math.trunc(total / 32768)))
            values[neuron] = x * (27 * 1024**2 + x * x) // (27 * 1024**2 + 9 * x * x)
            assert abs(values[neuron] / 1024 - math.tanh(total / 32768 / 1024)) < 0.026
        self.hidden = {slot: value for (layer, slot), value in values.items() if layer == "0"}
        return {slot: value for (layer, slot), value in sorted(values.items()) if layer == "1"}

    def way(self, taken):
        outputs = self.think(self.senses(taken))
        dice = self.trial.dice
        now = self.trial.tick
        tickets = [action for action, value in outputs.items() for _ in range(value)]
        tickets = tickets or [action for action, value in outputs.items() if value == 0] or [0]
        action = tickets[dice.roll("action", self.id, now) * len(tickets) >> 32]
        self.luck = dice.roll("move", self.id, now)
        return [None, *range(8), self.facing, (self.facing + 4) % 8, self.luck % 8][action]


def test_a_plain_model_matches_the_arrays():
    session = trials(cells=50, radiation=True)
    trial = session.world.simulation.trial
    session.advance(trial.length)
    creatures = [Creature(trial, row) for row in range(len(trial.crowd))]
    for _ in range(trial.length):
        living = [one for one in creatures if one.dose < LETHAL]
        taken = {*np.flatnonzero(trial.field.barrier), *(one.cell() for one in living)}
        claims = defaultdict(list)
        for one in living:
            if (way := one.way(taken)) is not None and one.cell(way) not in taken:
                claims[one.cell(way)].append((one.luck >> 3, one.id, one, way))
        for *_, winner, way in map(max, claims.values()):
            winner.x += COMPASS[way][0]
            winner.y += COMPASS[way][1]
            winner.facing = way
        for one in creatures:
            one.dose = min(LETHAL, one.dose + int(trial.field.doses[one.cell()]))
        rules.tick(trial, own_genes)
        assert [[one.cell(), one.dose] for one in creatures] == np.c_[trial.crowd.cell, trial.crowd.dose].tolist()
    assert 0 < trial.crowd.alive.sum() < len(creatures)


def test_the_rules_follow_the_policy_that_they_are_given():
    trial = trials(cells=50).world.simulation.trial
    before = trial.crowd.cell.copy()

    def eastward(seen):
        return seen.legal * (np.array(rules.ACTIONS) == "E").astype(int)

    rules.tick(trial, eastward)
    steps = trial.crowd.cell - before
    assert set(steps.tolist()) <= {0, 1}
    assert steps.mean() > 0.8


@pytest.mark.parametrize(("selection", "low", "high"), [(True, 0.8, 1), (False, 0.2, 0.5)])
def test_a_mob_becomes_a_migration_only_by_selection(selection, low, high):
    session = trials(zone="east", selection=selection)
    session.advance(12 * 300)
    assert session.census()["generation"] == 12
    assert low <= session.census()["survival"] <= high


def test_if_none_survive_it_says_so_and_starts_again():
    session = trials(zone="painted", cells=40, generation_ticks=20)
    living = session.census()["living"]
    session.advance(20)
    assert "None survived" in session.world.take_news()
    assert session.census()["living"] == living


def test_a_field_that_is_all_barrier_is_empty_and_goes_on():
    session = trials(cells=20, generation_ticks=20)
    session.world.simulation.trial.field.barrier[:] = True
    session.advance(45)
    assert session.census()["living"] == 0
    assert session.frame().pack()


def test_a_pasted_genome_drives_everyone():
    session = trials(generation_ticks=200)
    give(session, brain="0283ffff")  # The generation's age excites a step east.
    session.advance(200)
    assert session.census()["survival"] > 0.75
