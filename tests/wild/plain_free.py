"""The free rules again, slowly: one object a crobe, plain loops, no arrays.

It shares the engine's dice, constants and scenery (the water). Sight, networks and contests are those of the composed
rules' plain model. The rest is written afresh here, and the arrays must match it exactly.
"""

import copy
from array import array
from collections import Counter
from types import SimpleNamespace

from crobarium.core.grid import SIGHT, STAY, offset_position
from crobarium.wild.free.rules import births, diet, lessons, moves, tick
from crobarium.wild.free.rules.state import LINEAGES
from crobarium.wild.rules.genes import DIVISION, SMALL_BUDS, Gene
from crobarium.wild.rules.lessons import DEATH, RATE
from crobarium.wild.rules.moves import TOP_SPEED
from tests.wild import plain_births, plain_brain, plain_ways
from tests.wild.plain_model import PlainRules, best_of, nearest, pair, vector
from tests.wild.plain_ways import STEPS, capped, unit

TOWARD = [vector(pair(unit(offset_position(offset)))) for offset in SIGHT]


class PlainFreeWorld(PlainRules):
    def __init__(self, world):
        super().__init__(world)
        self.by_rule = world.state.by_rule
        self.lessons = []
        self.events = Counter()
        """How often each rule has come into play, so that a test can tell what it has covered."""

    def step(self):
        self.take_stock()
        self.at_war = len({crobe.side for crobe in self.living}) > 1
        self.events["war" if self.at_war else "peace"] += 1
        asked_before = self.asked
        self.asked = {}
        plans = {crobe: self.plan(crobe) for crobe in self.crobes}
        self.asked = {crobe: (*question, plans[crobe].move) for crobe, question in self.asked.items()}
        meals = self.contest(plans)
        if self.habitat.learning:
            self.note(meals, asked_before)
        self.travel(plans)
        for eater, victim in meals:
            self.eat(eater, victim)
        self.exhaust()
        if self.tick % lessons.STUDY_EVERY == 0:
            self.study()
        self.breed()
        self.tick += 1

    # Eating

    def can_eat(self, eater, victim):
        if eater.waste or victim.waste:
            return not eater.waste
        cycle = self.habitat.diet == "cycle"
        own_kind = eater.side == victim.side if self.at_war else cycle and eater.family == victim.family
        defence = victim.strength - victim.attack
        if own_kind:
            return eater.energy < diet.STARVING and eater.attack > defence
        if not cycle or eater.family == victim.family:
            return eater.attack > defence
        return victim.family == (eater.family + 1) % 3 and eater.attack * diet.TRUMP > defence

    def eat(self, eater, victim):
        self.events["waste eaten" if victim.waste else "kin eaten" if victim.family == eater.family else "kill"] += 1
        self.crobes.remove(victim)
        self.meals += 1
        eater.strength += victim.strength
        eater.energy = self.traits.energy
        eater.fed = self.last_kill = self.tick

    def exhaust(self):
        spent = [crobe for crobe in self.living if crobe.energy <= 0]
        spared = len(self.living) - len(spent) < tick.HARDY
        for crobe in spent:
            self.events["spared" if spared else "wasted"] += 1
            if spared:
                crobe.energy = self.traits.energy
            else:
                crobe.waste = True
                crobe.fed = self.tick

    # Deciding

    def react(self, crobe, cells, legal):
        if crobe.waste or self.below("notice", 100, crobe.id, self.tick) < tick.MISSES[self.habitat.diet]:
            return None
        view = [self.look(crobe, cell) for cell in cells]
        self.events["wall seen"] += "wall" in view
        if not {"prey", "predator"} & set(view):
            return None
        scores = self.control(cells, view) if self.traits.brains == "control" else self.network(crobe, view, legal)
        if self.by_rule and crobe.side == 1:
            scores = self.control(cells, view)
        move = best_of(scores, legal, self.luck[crobe])
        return move if scores[move] / 256 > 0.6 else None

    def wish(self, crobe, cells):
        if plain_ways.pausing(self, crobe, crobe.niche):
            return 0j
        water = complex(self.habitat.water(self.tick).flow[crobe.cell])
        rhythm = plain_ways.wandering(self, crobe, crobe.niche)
        crowding = sum(toward for toward, cell in zip(TOWARD, cells, strict=True) if cell in self.at)
        return (water + rhythm * self.habitat.river.wandering - crowding * moves.ELBOWING) * self.habitat.pace

    def plan(self, crobe):
        cells = list(self.around(crobe.cell))
        legal = self.legal(crobe, cells)
        reaction = self.react(crobe, cells, legal)
        heading = vector(crobe.heading)
        heading += (self.wish(crobe, cells) - heading) * moves.AGILITY
        if reaction is not None:
            heading += (STEPS[reaction] - heading) * moves.SWERVE
        heading = 0j if crobe.waste else capped(heading, TOP_SPEED)
        lead = vector(crobe.carry) + heading
        move = nearest(lead, STEPS, legal, self.luck[crobe]) if reaction is None else reaction
        return SimpleNamespace(move=move, target=cells[move], heading=heading, lead=lead, course=crobe.course)

    # Learning

    def witness(self, victim):
        seen = (self.at[cell] for cell in self.around(victim.cell) if cell in self.at)
        return next((other for other in seen if (other.family, other.side) == (victim.family, victim.side)), None)

    def note(self, meals, asked_before):
        dead = {victim for _, victim in meals}
        for crobe in dead | {eater for eater, _ in meals}:
            pupil, reward = (self.witness(crobe), DEATH) if crobe in dead else (crobe, 1)
            steps = [asked[crobe] for asked in (asked_before, self.asked) if crobe in asked]
            self.lessons += [(pupil, (*step, reward)) for step in steps]

    def study(self):
        """A hivemind is one network for each side."""
        hivemind = self.traits.brains == "hivemind"
        classes = {}
        for pupil, step in self.lessons:
            if pupil in self.crobes:
                self.events["learned from a meal" if step[-1] > 0 else "learned from a death"] += 1
                sharers = tuple(c for c in self.crobes if c.side == pupil.side) if hivemind else (pupil,)
                classes.setdefault(sharers, []).append(step)
        self.lessons = []
        for sharers, steps in classes.items():
            brain = plain_brain.taught(self.sizes, sharers[0].brain, steps, RATE)
            for crobe in sharers:
                crobe.brain = brain

    # Breeding

    def is_ripe(self, crobe):
        since = self.tick - crobe.bred
        if crobe.waste:
            return "oozing" in self.traits.waste and since >= births.OOZE_EVERY
        if self.tick - crobe.fed < self.traits.digestion:
            return False
        strong = self.traits.ripeness == "strength or age" and crobe.strength >= births.STRONG
        return strong or since >= crobe.genes[Gene.MATURITY]

    def shares_kept(self, parent):
        return births.PARENTS_SHARES if parent.genes[Gene.STRATEGY] == SMALL_BUDS else 1

    def brood_size(self, parent):
        wanted = parent.genes[Gene.BROOD] - (parent.genes[Gene.STRATEGY] == DIVISION)
        return max(0, min(wanted, parent.strength // births.SMALLEST_CHILD - self.shares_kept(parent)))

    def breed(self):
        wanted = {crobe: self.brood_size(crobe) for crobe in self.crobes if self.is_ripe(crobe)}
        extinct = sorted(set(range(LINEAGES)) - {crobe.lineage for crobe in self.crobes})
        for parent, cells in plain_births.cradles(self, wanted).items():
            share = parent.strength // (len(cells) + self.shares_kept(parent))
            for cell in cells:
                child = self.child_of(parent, cell, share)
                if self.traits.mutation:
                    self.mutate(child, extinct)
                self.events["oozed" if child.waste else "born"] += 1
                self.births += not child.waste
                self.crobes.append(child)
                parent.strength -= share
                parent.bred = self.last_birth = self.tick

    def child_of(self, parent, cell, strength):
        child = copy.deepcopy(parent)
        child.id = self.next_id
        self.next_id += 1
        child.parent = parent.id
        child.generation = parent.generation + 1
        child.cell = cell
        child.strength = strength
        child.born = child.bred = child.fed = self.tick
        child.energy = 0 if child.waste else self.traits.energy
        child.last_move = STAY
        return child

    def mutate(self, child, extinct):
        plain_births.mutate(self, child)
        if self.below("defection", births.DEFECTORS, child.id) == 0:
            self.events["defected"] += 1
            child.family = (child.family - 1) % 3
            if extinct:
                self.events["lineage revived"] += 1
                child.lineage = extinct.pop(0)
        if self.traits.brains == "own":
            weights = array("h", child.brain)
            part = len(weights) // births.BRAIN_MUTATIONS
            for number in range(births.BRAIN_MUTATIONS):
                where, how = divmod(self.dice.roll("synapse", child.id * births.BRAIN_MUTATIONS + number), 65536)
                place = number * part + where * part // 65536
                change = how * (2 * births.LARGEST_MUTATION + 1) // 65536 - births.LARGEST_MUTATION
                weights[place] = max(-32_000, min(32_000, weights[place] + change))
            child.brain = weights.tobytes()
