"""The seabed again, slowly: one object a crobe, plain loops, and Python's own integers, which cannot overflow.

It shares the engine's dice, sine table and bed. All that crobes sense, decide and do is written afresh here and in
`plain_ways`, and the arrays must match it exactly.
"""

from array import array
from collections import Counter
from dataclasses import fields
from types import SimpleNamespace

from crobarium.seabed.geometry import CELL, TURN
from crobarium.seabed.rules import births, grazing, seasons, swimming, tick
from crobarium.seabed.rules.mat import CELL_STRENGTH
from crobarium.seabed.rules.senses import THINNEST, TIGHTEST
from crobarium.seabed.rules.state import FAMILIES, LINES, Crobes, Doing
from tests.seabed import plain_ways
from tests.seabed.plain_ways import TURNS, Ground, Step, clamp, moved
from tests.wild.plain_brain import layers, think

COLUMNS = [column.name for column in fields(Crobes)]


class Crobe(SimpleNamespace):
    __hash__ = object.__hash__
    __eq__ = object.__eq__


class PlainWorld:
    def __init__(self, habitat, shape, brains):
        self.habitat = habitat
        self.dice = habitat.dice
        self.sizes = shape.sizes
        self.ground = Ground(habitat)
        self.heirs = [brains[line % len(brains)].tobytes() for line in range(LINES)]
        self.generations = [0] * LINES
        self.networks = {}
        self.asked = []
        self.events = Counter()
        self.silt = habitat.slots * seasons.FOUNDERS_STRENGTH
        self.sides = 1
        self.tick = 0
        self.found()

    def below(self, name, bound, who):
        return self.dice.roll(name, who, self.tick) * bound >> 32

    def luck(self, name, crobe, count):
        return [self.dice.roll(name, crobe.slot * count + draw, self.tick) // 2 for draw in range(count)]

    def that_are(self, doing):
        return [crobe for crobe in self.crobes if crobe.doing == doing]

    def found(self):
        ground = self.ground
        ground.clear()
        self.records = [0] * LINES
        self.grazed = [0] * LINES
        blank = dict.fromkeys(COLUMNS, 0)
        self.crobes = [Crobe(slot=slot, brain=None, **blank) for slot in range(self.habitat.slots)]
        if self.tick:
            self.generations = [generation + 1 for generation in self.generations]
        founders = self.crobes[: 2 * len(ground.sites)]
        for crobe in founders:
            soil, points = ground.sites[crobe.slot // 2]
            tries = [points[self.below("site", len(points), crobe.slot * 3 + draw)] for draw in range(3)]
            crobe.x, crobe.y = crobe.goal_x, crobe.goal_y = ground.place_of(max(tries, key=ground.roominess))
            crobe.doing = Doing.SWIMMING
            crobe.id = crobe.slot
            crobe.line = crobe.slot % self.sides * FAMILIES + soil
            crobe.generation = self.generations[crobe.line]
            crobe.brain = self.mutated(
                self.heirs[crobe.line],
                crobe.slot,
                seasons.HEIRS_MUTATIONS * self.habitat.biology.mutation * bool(self.tick),
            )
            crobe.strength = seasons.FOUNDERS_STRENGTH
            self.silt -= crobe.strength
        self.next_id = len(founders)

    def recast(self, brains):
        sides = len(brains) // FAMILIES
        self.heirs = [brains[line % len(brains)].tobytes() for line in range(LINES)]
        for crobe in self.crobes:
            if sides != self.sides:
                crobe.line = crobe.id % sides * FAMILIES + crobe.line % FAMILIES
            crobe.brain = self.heirs[crobe.line]
        self.sides = sides

    def step(self):
        calendar = self.habitat.calendar
        age = self.tick % calendar.length
        self.asked = []
        if age < calendar.growth:
            self.swim()
            is_open = age < calendar.growth - tick.LAST_CALL
            if is_open and age % tick.BEAT == 0:
                self.settle()
            if is_open and age % tick.BEAT == tick.BEAT // 2:
                self.hunt()
                self.bud()
            self.graze(age)
        self.tick += 1
        if age == calendar.growth - 1:
            for crobe in self.that_are(Doing.GRAZING):
                self.note_heir(crobe)
        if age == calendar.length - 1:
            self.silt += sum(crobe.strength for crobe in self.crobes) - sum(self.grazed) * CELL_STRENGTH
            self.events["season"] += 1
            self.found()

    def note_heir(self, crobe):
        if crobe.ground > self.records[crobe.line]:
            self.records[crobe.line] = crobe.ground
            self.generations[crobe.line] = crobe.generation
            self.heirs[crobe.line] = crobe.brain

    def swim(self):
        for crobe in self.that_are(Doing.SWIMMING):
            if crobe.wait:
                crobe.x += (crobe.goal_x - crobe.x) // crobe.wait
                crobe.y += (crobe.goal_y - crobe.y) // crobe.wait
                crobe.wait -= 1
                lost = crobe.strength // swimming.WASTING if crobe.strength > swimming.WEAKEST else 0
                crobe.strength -= lost
                self.silt += lost

    def cast_off(self, crobe, wait):
        crobe.doing = Doing.SWIMMING
        crobe.goal_x, crobe.goal_y = plain_ways.sniff(self.ground, crobe, self.luck("sniff", crobe, 20))
        way = abs(crobe.goal_x - crobe.x) + abs(crobe.goal_y - crobe.y)
        crobe.wait = max(way // swimming.SPEED, wait)

    def settle(self):
        taken = [(crobe.x, crobe.y) for crobe in self.that_are(Doing.GRAZING)]
        homeless = []
        for crobe in self.that_are(Doing.SWIMMING):
            if crobe.wait:
                continue
            luck = self.luck("berth", crobe, 8)
            berth = plain_ways.berth_for(self.ground, crobe, luck, self.events)
            if berth is None:
                homeless.append(crobe)
                continue
            clearance = plain_ways.size_of(berth.full) * 3 // 2
            is_alone = all(max(abs(berth.x - x), abs(berth.y - y)) >= clearance for x, y in taken)
            taken.append((berth.x, berth.y))
            if not is_alone:
                homeless.append(crobe)
                continue
            crobe.doing = Doing.GRAZING
            crobe.x, crobe.y, crobe.heading, crobe.stratum = berth.x, berth.y, berth.heading, berth.stratum
            crobe.width = berth.full // 2
            crobe.whim = (luck[0] >> 20) % 256
            crobe.bend = crobe.run = crobe.travel = 0
            self.events["settled"] += 1
        for crobe in self.spared([crobe for crobe in homeless if crobe.strength <= swimming.WEAKEST]):
            self.silt += crobe.strength
            self.die(crobe, "starved")
            homeless.remove(crobe)
        for crobe in homeless:
            self.cast_off(crobe, tick.SEARCH_WAIT)

    def spared(self, at_risk):
        """Those of them whose lines could do without all that are at risk."""
        safe = Counter(crobe.line for crobe in self.crobes if crobe.doing and crobe not in at_risk)
        return [crobe for crobe in at_risk if safe[crobe.line] >= swimming.FEWEST]

    def die(self, crobe, cause):
        crobe.doing = Doing.NOTHING
        crobe.strength = crobe.wait = 0
        self.events[cause] += 1

    def hunt(self):
        def can_eat(hunter, prey):
            dx = hunter.x // CELL - prey.x // CELL
            dy = hunter.y // CELL - prey.y // CELL
            return hunter.strength >= 2 * prey.strength and dx * dx + dy * dy < swimming.BITE_REACH**2

        swimmers = self.that_are(Doing.SWIMMING)
        hunters = {}
        for prey in swimmers:
            if threats := [hunter for hunter in swimmers if can_eat(hunter, prey)]:
                hunters[prey] = max(threats, key=lambda hunter: hunter.strength)
        for prey in self.spared(list(hunters)):
            if hunters[prey] not in hunters:
                hunters[prey].strength += prey.strength
                self.die(prey, "eaten")

    def allowances(self):
        left = [max(cells - sum(self.grazed[family::FAMILIES]), 0) for family, cells in enumerate(self.ground.cells)]
        living = Counter(crobe.line % FAMILIES for crobe in self.crobes if crobe.doing)
        dues = [cells * self.habitat.slots // max(1, sum(left)) + births.SLACK for cells in left]
        return [(due - living[family] - 1) // births.LACK_PER_BUD + 1 for family, due in enumerate(dues)]

    def bud(self):
        empty = self.that_are(Doing.NOTHING)
        allowances = self.allowances()
        for parent in sorted(self.that_are(Doing.GRAZING), key=lambda crobe: -crobe.run):
            family = parent.line % FAMILIES
            is_ripe = parent.fed >= self.habitat.biology.maturity and parent.strength > births.BUDDING_STRENGTH
            if not (is_ripe and empty and allowances[family] > 0):
                continue
            allowances[family] -= 1
            bud = empty.pop(0)
            least, most = births.SHARES
            share = least + self.below("share", most - least + 1, bud.slot)
            bud.strength = max(parent.strength * share // 100, births.SMALLEST_BUD)
            parent.strength -= bud.strength
            parent.fed = bud.fed = bud.ground = 0
            bud.line, bud.x, bud.y, bud.run = parent.line, parent.x, parent.y, parent.run
            bud.generation = parent.generation + 1
            bud.brain = self.mutated(parent.brain, bud.slot, self.habitat.biology.mutation)
            bud.id = self.next_id
            self.next_id += 1
            self.events["born"] += 1
            self.cast_off(bud, 1)

    def mutated(self, brain, slot, count):
        weights = array("h", brain)
        for draw in range(count):
            high, low = divmod(self.dice.roll("mutation", slot, self.tick, draw), 65_536)
            which = high * len(weights) // 65_536
            change = low * (2 * births.LARGEST_MUTATION + 1) // 65_536 - births.LARGEST_MUTATION
            weights[which] = clamp(weights[which] + change, -32_000, 32_000)
        return weights.tobytes()

    def scores(self, brain, inputs):
        if brain not in self.networks:
            self.networks[brain] = layers(self.sizes, brain)
        _, sums = think(self.networks[brain], inputs)
        return sums[-1]

    def graze(self, age):
        """All look before any moves, and the mat is eaten before the trapped sniff for more."""
        views = [(crobe, plain_ways.observe(self.ground, crobe)) for crobe in self.that_are(Doing.GRAZING)]
        trapped = []
        claims = {}
        for crobe, seen in views:
            scores = self.scores(crobe.brain, seen.inputs)
            self.asked.append((seen.inputs, seen.legal, scores))
            if not (stride := self.advance(crobe, seen, scores)):
                trapped.append(crobe)
                continue
            number = (age + 1) * self.habitat.slots + crobe.slot
            self.ground.trail[number] = Step(*(getattr(crobe, name) for name in Step._fields))
            for cell in plain_ways.bites(self.ground, crobe, stride):
                if not self.ground.mat[cell]:
                    claims[cell] = crobe, number
        for cell, (_, number) in claims.items():
            self.ground.mat[cell] = number
        for crobe, cells in Counter(crobe for crobe, _ in claims.values()).items():
            kept = min(cells * CELL_STRENGTH, self.habitat.biology.energy) if crobe.strength < grazing.STRONGEST else 0
            crobe.strength += kept
            crobe.ground += cells
            self.grazed[crobe.line] += cells
            self.silt += cells * CELL_STRENGTH - kept
            self.events[f"side {crobe.line // FAMILIES} grazed"] += 1
        for crobe in trapped:
            self.note_heir(crobe)
            self.cast_off(crobe, swimming.TRAPPED_WAIT)
            self.events["trapped"] += 1

    def advance(self, crobe, seen, scores):
        """Takes a step and returns its length, which is 0 if the crobe is trapped."""
        full = seen.full
        width = clamp(seen.room, crobe.width - full // 8 - 16, crobe.width + full // 16 + 4)
        narrowest = max(full // grazing.SQUEEZED, THINNEST // 2) if crobe.run >= grazing.SETTLING_IN else 0
        moves = [move for move, is_legal in enumerate(seen.legal) if is_legal]
        if not moves or width <= narrowest or seen.room <= 0:
            return 0
        stride = full * 9 // 64 + CELL * 15 // 8
        size = plain_ways.size_of(full)
        bend = (crobe.bend + TURNS[max(moves, key=scores.__getitem__)]) // 2
        crobe.bend = bend + (bend < 0)
        crobe.heading = (crobe.heading + (crobe.bend * stride // size * TIGHTEST + 128) // 256) % TURN
        crobe.x, crobe.y = self.ground.on_mat(*moved(crobe.x, crobe.y, crobe.heading, stride))
        crobe.width = width
        crobe.travel += stride * 256 // size
        crobe.run += 1
        crobe.fed += 1
        return stride
