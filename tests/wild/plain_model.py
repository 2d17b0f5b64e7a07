"""The automaton again, slowly: one object a crobe, plain loops, no arrays.

It shares the engine's dice, constants and scenery (where homes and currents are). All that crobes sense, decide
and do is written afresh here, and the arrays must match it exactly.
"""

from types import SimpleNamespace

import numpy as np

from crobarium.core.grid import SIGHT, STAY
from crobarium.wild.rules import diet, hunts, lessons, moves, reactions
from crobarium.wild.rules.genes import Gene
from crobarium.wild.traits.niches import fair_shares
from tests.wild import plain_births, plain_brain, plain_ways
from tests.wild.plain_ways import STEPS, capped, dot, length, unit


class Crobe(SimpleNamespace):
    __hash__ = object.__hash__
    __eq__ = object.__eq__

    @property
    def attack(self):
        return self.strength * self.genes[Gene.AGGRESSION] // 256


def crobes_of(state):
    columns = {name: column.tolist() for name, column in state.crobes.columns().items()}
    brains = {index: state.pool.weights[index].tobytes() for index in columns["brain"]}
    columns["brain"] = [brains[index] for index in columns["brain"]]
    crobes = [Crobe(**dict(zip(columns, row, strict=True))) for row in zip(*columns.values(), strict=True)]
    return sorted(crobes, key=lambda crobe: crobe.id)


def pair(vector):
    return [round(vector.real * 1024), round(vector.imag * 1024)]


def vector(pair):
    return complex(*pair) / 1024


def best_of(scores, allowed, luck):
    options = [i for i in range(len(scores)) if allowed[i]] or [0]
    return max(options, key=lambda i: (scores[i], i ^ luck & 7))


def nearest(aim, options, allowed, luck):
    return best_of([int(dot(aim - option, aim - option) * -1024) for option in options], allowed, luck)


class PlainRules:
    """What the composed rules and the free rules share. Each says who `can_eat` whom."""

    def __init__(self, world):
        self.habitat = world.habitat
        self.traits = world.habitat.traits
        self.grid = world.habitat.grid
        self.dice = world.habitat.dice
        self.crobes = crobes_of(world.state)
        self.sizes = world.state.pool.shape.sizes
        self.asked = {}
        self.next_id = world.state.next_id
        self.tick = 0
        self.meals = 0
        self.births = 0
        self.last_kill = 0
        self.last_birth = 0

    def below(self, name, bound, who, tick=0):
        return self.dice.roll(name, who, tick) * bound >> 32

    def centre(self, crobe):
        return complex(self.grid.centres[crobe.cell])

    def around(self, cell):
        """The 18 cells in sight, by way of axial coordinates; None for a wall."""
        row, column = divmod(cell, self.grid.columns)
        for dq, dr in SIGHT:
            r = row + dr
            c = column - row // 2 + dq + r // 2
            if self.grid.torus:
                r = r % self.grid.rows
                c = c % self.grid.columns
            inside = 0 <= r < self.grid.rows and 0 <= c < self.grid.columns
            yield r * self.grid.columns + c if inside and not self.habitat.walls[r * self.grid.columns + c] else None

    @property
    def living(self):
        return [crobe for crobe in self.crobes if not crobe.waste]

    def take_stock(self):
        self.at = {crobe.cell: crobe for crobe in self.crobes}
        self.luck = {crobe: self.dice.roll("luck", crobe.id, self.tick) for crobe in self.crobes}

    def look(self, crobe, cell):
        other = self.at.get(cell)
        if other is None:
            return "wall" if cell is None else "empty"
        return "predator" if self.can_eat(other, crobe) else "prey" if self.can_eat(crobe, other) else "empty"

    def legal(self, crobe, cells):
        return [
            not crobe.waste and cell is not None and (cell not in self.at or self.can_eat(crobe, self.at[cell]))
            for cell in cells[:6]
        ] + [True]

    def network(self, crobe, view, legal):
        occupied = [seen in ("prey", "predator") for seen in view]
        stronger = [seen in ("wall", "predator") for seen in view]
        bits = occupied[:6] + stronger[:6] + occupied[6:] + stronger[6:] + [crobe.last_move == m for m in range(7)]
        self.asked[crobe] = ([256 * bit for bit in bits], legal)
        return plain_brain.scores(self.sizes, crobe.brain, self.asked[crobe][0])

    def control(self, cells, view):
        def worth(slot):
            if view[slot] == "prey":
                return 1 + min(self.at[cells[slot]].strength // 16384, 15)
            return -40 if view[slot] == "predator" else 0

        def touching(near):
            q, r = SIGHT[near]
            return [far for far in range(6, 18) if (SIGHT[far][0] - q, SIGHT[far][1] - r) in SIGHT[:6]]

        points = [-256 if view[m] == "wall" else 3 * worth(m) + sum(map(worth, touching(m))) for m in range(6)]
        return [min(256, max(0, 153 + value)) for value in [*points, 0]]

    def contest(self, plans):
        table = {}
        meals = []
        winners = {}
        for crobe, plan in plans.items():
            if plan.move != STAY:
                table.setdefault(plan.target, []).append(crobe)
        for cell, rivals in table.items():
            threat = {c: sum(self.can_eat(c, rival) for rival in rivals if rival is not c) for c in rivals}
            winner = winners[cell] = max(rivals, key=lambda c: (threat[c], c.attack, self.luck[c]))
            for loser in rivals:
                if loser is not winner:
                    plans[loser].move = STAY
                    if self.can_eat(winner, loser):
                        meals.append((winner, loser))
        eaten = {victim for _, victim in meals}
        for cell, winner in winners.items():
            if cell in self.at and plans[self.at[cell]].move == STAY and self.at[cell] not in eaten:
                meals.append((winner, self.at[cell]))
        return meals

    def travel(self, plans):
        for crobe, plan in plans.items():
            if plan.move != STAY:
                crobe.cell = plan.target
                crobe.energy = crobe.energy - 1
            crobe.carry = pair(capped(plan.lead - STEPS[plan.move], moves.MOST_CARRY))
            crobe.heading = pair(plan.heading)
            crobe.course = plan.course
            crobe.last_move = plan.move


class PlainWorld(PlainRules):
    def __init__(self, world):
        super().__init__(world)
        self.way = world.way
        self.hunts = []
        self.scent = {}

    def step(self):
        self.take_stock()
        self.plenty = [
            100
            if self.traits.way == "home"
            else 10_000 * sum(c.family == family for c in self.living) // (max(1, len(self.living)) * fair)
            for family, fair in enumerate(fair_shares(self.traits, self.tick))
        ]
        self.keep_hunts()
        asked_before = self.asked
        self.asked = {}
        plans = {crobe: self.plan(crobe) for crobe in self.crobes}
        self.asked = {crobe: (*question, plans[crobe].move) for crobe, question in self.asked.items()}
        meals = self.contest(plans)
        self.learn(meals, asked_before)
        self.travel(plans)
        for eater, victim in meals:
            self.eat(eater, victim)
        for crobe in self.living:
            if crobe.energy <= 0:
                crobe.waste = True
                crobe.fed = self.tick
                crobe.vacancy = -1
        plain_births.breed(self)
        if self.traits.way == "scent":
            plain_ways.leave_scent(self)
        self.tick += 1

    # Eating

    def hungry(self, crobe):
        return not crobe.waste and crobe.rested <= self.tick

    def can_eat(self, eater, victim):
        if victim.waste:
            return self.hungry(eater) or (not eater.waste and self.tick - victim.fed >= diet.STALE)
        if not self.hungry(eater) or self.plenty[victim.family] < diet.ENDANGERED:
            return False
        stronger = eater.attack > victim.strength - victim.attack
        if eater.family == victim.family:
            return stronger and (self.traits.way == "home" or self.plenty[eater.family] > diet.DOMINANT)
        return victim.family == (eater.family + 1) % 3 if self.traits.cycle else stronger

    def rest(self, crobe):
        ticks = self.traits.rest // 2 + self.below("rest", self.traits.rest + 1, crobe.id, self.tick)
        crobe.rested = self.tick + max(diet.SHORTEST_REST, ticks * self.plenty[crobe.family] ** 2 // 10_000)

    def eat(self, eater, victim):
        self.crobes.remove(victim)
        self.meals += 1
        eater.strength += victim.strength
        eater.energy = self.traits.energy
        if not victim.waste:
            eater.fed = self.last_kill = self.tick
            self.rest(eater)
            if self.traits.heirs:
                eater.vacancy = max(eater.vacancy, victim.niche)

    def gap(self, start, end):
        return complex(self.grid.shortest(np.complex128(self.centre(end) - self.centre(start))))

    def keep_hunts(self):
        self.hunts = [
            (hunter, quarry, began)
            for hunter, quarry, began in self.hunts
            if hunter in self.crobes and quarry in self.crobes
            if self.tick - began < hunts.LONGEST and self.can_eat(hunter, quarry)
        ]
        famine = self.tick - min(self.last_kill, self.last_birth) > hunts.FAMINE
        if self.tick % (hunts.FAMINE_EVERY if famine else hunts.EVERY):
            return
        idle = [c for c in self.crobes if not any(c in hunt[:2] for hunt in self.hunts)]
        idle.sort(key=lambda crobe: self.dice.roll("hunt", crobe.id, self.tick))
        chances = [
            (abs(length(self.gap(hunter, quarry)) - (0 if famine else hunts.HEAD_START)), hunter, quarry)
            for hunter in [crobe for crobe in idle if self.hungry(crobe)][: hunts.TRIES]
            for quarry in idle
            if quarry is not hunter and self.can_eat(hunter, quarry)
        ]
        if chances:
            self.hunts.append((*min(chances, key=lambda chance: chance[0])[1:], self.tick))

    # Deciding

    def learn(self, meals, asked_before):
        dead = {victim for _, victim in meals}
        shared = self.traits.brains == "hivemind"
        taught = {}
        for crobe in dead | {eater for eater, _ in meals}:
            kin = [other for other in self.living if other.family == crobe.family and other not in dead]
            heir = next((other for other in kin if other.id > crobe.id), kin[0] if kin else crobe)
            pupil = self.crobes[0] if shared else heir if crobe in dead else crobe
            steps = [asked[crobe] for asked in (asked_before, self.asked) if crobe in asked]
            taught.setdefault(pupil, []).extend((*step, lessons.DEATH if crobe in dead else 1) for step in steps)
        for pupil, steps in taught.items():
            brain = plain_brain.taught(self.sizes, pupil.brain, steps, lessons.RATE)
            for crobe in self.crobes if shared else [pupil]:
                crobe.brain = brain

    def react(self, crobe, cells, legal):
        view = [self.look(crobe, cell) for cell in cells]
        if crobe.waste or crobe.strain < 0 or not {"prey", "predator"} & set(view):
            return None
        scores = self.control(cells, view) if self.traits.brains == "control" else self.network(crobe, view, legal)
        move = best_of(scores, legal, self.luck[crobe])
        return move if scores[move] / 256 > 0.6 else None

    def wish(self, crobe, position):
        pace = self.habitat.pace
        wish = plain_ways.WAYS[self.traits.way](self, crobe, position, vector(crobe.heading))
        if self.traits.freedom:
            rhythm = plain_ways.wandering(self, crobe, crobe.id)
            wish = capped(wish + rhythm * (self.traits.freedom / 100 * pace), pace * 1.4)
        if plain_ways.pausing(self, crobe, crobe.id):
            wish = 0j
        for hunter, quarry, _ in self.hunts:
            gap = self.gap(hunter, quarry)
            if crobe is hunter:
                wish = unit(gap) * min(moves.TOP_SPEED, pace * 1.7)
            elif crobe is quarry and length(gap) < moves.ALARM:
                wish = unit(wish + unit(gap) * (pace * 0.7)) * (pace * 0.8)
        for stone in self.habitat.stones:
            out = position - stone.centre
            nearness = min(1.2, max(0.0, 1.4 - (length(out) - stone.radius) / moves.SHYNESS))
            wish = unit(wish - unit(out) * (min(dot(wish, unit(out)), 0.0) * nearness)) * length(wish)
        return wish

    def plan(self, crobe):
        cells = list(self.around(crobe.cell))
        luck = self.luck[crobe]
        gait = self.traits.gait
        legal = self.legal(crobe, cells)
        quarry = next((quarry for hunter, quarry, _ in self.hunts if hunter is crobe), None)
        reaction = self.react(crobe, cells, legal)
        crobe.strain += 2 if reaction is not None else (crobe.strain < 0) - (crobe.strain > 0)
        if crobe.strain >= reactions.STAMINA:
            crobe.strain = -reactions.WINDED
        reaction = None if quarry else reaction
        carry = vector(crobe.carry)
        heading = vector(crobe.heading)
        course = crobe.course
        wish = self.wish(crobe, self.centre(crobe) + carry)
        if gait == "glide":
            heading += (wish - heading) * self.way.agility
            if reaction is not None:
                heading += (STEPS[reaction] - heading) * moves.SWERVE
            heading = capped(heading, moves.TOP_SPEED)
        else:
            courses = moves.COURSES[gait].tolist()
            open_ways = legal if gait == "lattice" else [True] * 6
            if (self.tick + crobe.id) % (4 if quarry else crobe.genes[Gene.STRIDE_A]) == 0 or not open_ways[course]:
                course = nearest(unit(wish), courses, open_ways, luck)
            heading = courses[course] * min(length(wish), moves.TOP_SPEED)
            if gait == "lattice" and course != crobe.course:
                carry = 0j
        heading = 0j if crobe.waste else heading
        aim = lead = carry + heading
        if quarry and length(self.gap(crobe, quarry)) < moves.POUNCE:
            aim = self.gap(crobe, quarry)
        move = nearest(aim, STEPS, legal, luck) if reaction is None else reaction
        return SimpleNamespace(move=move, target=cells[move], heading=heading, lead=lead, course=course)
