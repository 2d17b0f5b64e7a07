"""Births, for one crobe at a time. Part of the plain model."""

import copy

from crobarium.core.grid import STAY
from crobarium.wild.rules import births, diet
from crobarium.wild.rules.genes import Gene
from tests.wild import plain_ways


def vacant_niche(world):
    held = {c.niche for c in world.living} | {c.vacancy for c in world.crobes}
    vacant = sorted(set(range(world.habitat.crowd)) - held)
    return vacant[world.tick % len(vacant)] if vacant else None


def litters_wanted(world):
    """Each parent, with its kind of litter and how many it wants."""
    wanted = {}
    living = world.living
    crowd = world.habitat.crowd
    lived_in = {crobe.niche for crobe in living}
    for crobe in living:
        if crobe.vacancy >= 0 and world.tick - crobe.fed >= 5 + (crobe.id + crobe.fed) % 6:
            if crobe.vacancy in lived_in or crobe.strength < births.FRAILEST:
                crobe.vacancy = -1
            else:
                wanted[crobe] = ("heir", 1)
    ripe = [crobe for crobe in living if is_ripe(world, crobe, living)]
    if vacant_niche(world) is not None:
        claims = {crobe: plain_ways.claim(world, crobe, vacant_niche(world)) for crobe in ripe}
        if near := [crobe for crobe in ripe if claims[crobe] is not None]:
            parent = min(near, key=claims.get)
            size = parent.genes[Gene.BROOD] - (parent.genes[Gene.STRATEGY] == 0)
            wanted[parent] = ("brood", size if len(living) - len(lived_in) + size - 1 <= 5 + crowd // 20 else 1)
    waste = [crobe for crobe in world.crobes if crobe.waste]
    if "oozing" in world.traits.waste and len(waste) * 100 < crowd * births.OOZE_LIMIT:
        for crobe in waste:
            if (world.tick - crobe.fed + 1) % births.OOZE_EVERY == 0 and crobe.strength >= births.FRAILEST:
                wanted[crobe] = ("ooze", 1)
    return wanted


def is_ripe(world, crobe, living):
    if world.tick - crobe.fed < world.traits.digestion or crobe.vacancy >= 0 or crobe.strength < births.FRAILEST:
        return False
    strong = crobe.strength * len(living) >= sum(other.strength for other in living)
    mature = world.tick - crobe.born >= crobe.genes[Gene.MATURITY]
    return (strong and mature) if world.traits.ripeness == "strength and age" else (strong or mature)


def cradles(world, counts):
    """The cells that each parent wins, of as many as it wants. The eldest parent comes first."""
    taken = {crobe.cell for crobe in world.crobes} | {None}
    bids = {}
    for parent, count in counts.items():
        free = [
            (world.dice.roll("cradle", parent.id * 8 + side, world.tick), side, cell, parent)
            for side, cell in enumerate(list(world.around(parent.cell))[:6])
            if cell not in taken
        ]
        for bid in sorted(free)[:count]:
            bids.setdefault(bid[2], []).append(bid)
    won = sorted((min(rivals) for rivals in bids.values()), key=lambda bid: bid[1])
    parents = sorted(counts, key=lambda crobe: crobe.id)
    return {parent: [cell for _, _, cell, bidder in won if bidder is parent] for parent in parents}


def breed(world):
    wanted = litters_wanted(world)
    vacant = vacant_niche(world)
    for parent, cells in cradles(world, {parent: count for parent, (_, count) in wanted.items()}).items():
        kind = wanted[parent][0]
        litter = [child_of(world, parent, kind, cell, len(cells)) for cell in cells]
        for child in litter:
            child.niche = parent.vacancy if kind == "heir" else parent.niche
            if kind == "brood" and child is litter[0]:
                child.niche = vacant
            settle(world, child)
            parent.strength -= child.strength
        if litter:
            parent.vacancy = -1
            if kind == "brood" and parent.genes[Gene.STRATEGY] == 0:
                parent.born = world.tick
                parent.generation = parent.generation + 1


def child_of(world, parent, kind, cell, siblings):
    child = copy.deepcopy(parent)
    child.id = world.next_id
    child.parent = parent.id
    child.cell = cell
    child.generation = parent.generation + 1
    world.next_id += 1
    child.born = child.fed = world.tick
    child.carry = [0, 0]
    child.last_move = STAY
    child.vacancy = -1
    child.strain = 0
    child.energy = 0 if kind == "ooze" else world.traits.energy
    if kind == "heir":
        child.strength = parent.strength * (15 + world.below("inheritance", 36, child.id)) // 100
    else:
        child.strength = parent.strength // (siblings + (3 if parent.genes[Gene.STRATEGY] == 1 else 1))
    mutate(world, child)
    return child


def mutate(world, child):
    genome = world.habitat.genome
    for gene in Gene:
        roll = world.dice.roll("mutation", child.id * 32 + gene)
        if roll // 65536 % 100 < genome.odds:
            change = (1 + roll // 256 % 256 % int(genome.step[gene])) * (1 if roll % 2 else -1)
            child.genes[gene] = int(min(genome.high[gene], max(genome.low[gene], child.genes[gene] + change)))


def settle(world, child):
    if world.way.conformity:
        if world.below("conform", 6, child.id) < world.way.conformity:
            child.family, shade = map(int, world.way.livery.colours(child.niche, world.tick))
            child.genes[Gene.SHADE] = (child.genes[Gene.SHADE] + 3 * shade) // 4
    elif world.plenty[child.family] > diet.DOMINANT and world.below("defect", 4, child.id) == 0:
        child.family = (child.family - 1) % 3
    world.rest(child)
    world.crobes.append(child)
    if not child.waste:
        world.births = world.births + 1
        world.last_birth = world.tick
