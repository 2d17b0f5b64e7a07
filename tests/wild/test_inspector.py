"""Every sentence of the inspector's report agrees with what happened, for many crobes and every way."""

import base64
import re
from copy import copy
from itertools import cycle

import numpy as np
import pytest

from crobarium.core.grid import MOVE_NAMES, STAY
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.rules.senses import PREDATOR, PREY
from crobarium.wild.rules.ways.wander import pausing
from crobarium.wild.study.decision import Decision
from crobarium.wild.study.diagrams import mind_scene
from crobarium.wild.world import Wild, WildMint
from tests.samples import HASH, WAYS, crowded


def world_of(**locked):
    simulation = crowded(HASH, **locked)
    world = Wild.of(simulation)
    world.look.adjust(WildMint(HASH, simulation.habitat.traits).defaults)
    return world


def report_on(world, crobe):
    world.inspector.follow(int(crobe))
    return {block["kind"]: block for block in reversed(world.inspector.report())}


def claims(before, turn, state, row):
    """Each thing that may be said of the crobe in this row before the tick, and whether it is true."""
    who = before.crobes.id[row]
    move, tried = turn.outcome.move[row], turn.plan.move[row]
    view = turn.senses.view[row]
    asked = row in turn.reactions.rows
    sure = turn.reactions.move[row] != NONE
    hunting = any(hunt.hunter == who for hunt in state.hunts)
    free = not (sure or hunting)
    paused = pausing(before)[row]
    return {
        f"It went {MOVE_NAMES[move]}": move != STAY,
        f"It tried to go {MOVE_NAMES[tried]}, but lost that cell to another and stayed": move == STAY != tried,
        "It chose to stay in its cell": turn.reactions.move[row] == tried == STAY and not hunting,
        "It stayed in its cell": move == tried == STAY,
        ", as its course had not reached the next": abs(turn.plan.aim[row]) < 0.6,
        **{f", as the way {MOVE_NAMES[way]} was blocked": not turn.senses.legal[row, way] for way in range(STAY)},
        **{f"It was hunting crobe {hunt.quarry}, which comes before all else": hunt.hunter == who
           for hunt in state.hunts},
        "It saw prey and a predator": PREY in view and PREDATOR in view,
        "It saw prey": PREY in view,
        "It saw a predator": PREDATOR in view,
        "It saw no prey and no predator": PREY not in view and PREDATOR not in view,
        "It was not hungry and saw no predator": before.crobes.rested[row] > before.tick and PREDATOR not in view,
        ", and (its network|the control rule) was sure": sure and tried == turn.reactions.move[row],
        ", but (its network|the control rule) scored no legal move over 0.6": asked and not sure,
        ", but was too winded to react": before.crobes.strain[row] < 0 and not asked,
        **{f", and it was veering from its hunter, crobe {hunt.hunter}(?!\\d)": free and hunt.quarry == who
           for hunt in state.hunts},
        ", and it was slowing for one of its pauses": free and paused,
        ", and it was steering [a-z ]+": free and not paused,
    }  # fmt: skip


@pytest.mark.parametrize(("way", "minds"), list(zip(WAYS, cycle(("own", "control", "hivemind")))))
def test_all_that_is_said_of_a_decision_is_true(way, minds):
    simulation = crowded(HASH, way=way, brains=minds, tempo="stop and go")
    state = simulation.state
    for _ in range(45):
        before = copy(state)
        before.crobes = state.crobes.take(np.arange(len(state.crobes)))
        simulation.step()
        turn = simulation.turn
        for row in np.flatnonzero(~before.crobes.waste):
            decision = Decision.of(turn, row, state)
            said = decision.explained(simulation.habitat.traits.way, "its network", "was too winded to react")
            true = "|".join(claim for claim, holds in claims(before, turn, state, row).items() if holds)
            assert re.fullmatch(rf"(({true})+\. ?){{2}}", said)
            if decision.scores is not None:
                ranking = decision.ranking(decision.scores)
                assert [move for move, _, fate in ranking if "done" in fate] == [MOVE_NAMES[decision.move]]
                assert any("not sure" in fate for *_, fate in ranking) == (decision.reaction == NONE)
                assert all(float(score) <= 0.6 for _, score, fate in ranking if "not sure" in fate)
                assert sum("wanted" in fate for *_, fate in ranking) <= 1


def test_a_network_lights_up_only_when_it_was_asked():
    world = world_of(brains="own")
    state = world.simulation.state
    for _ in range(25):
        world.step()
    turn = world.simulation.turn
    dark = [np.zeros(size, np.int16) for size in state.pool.shape.sizes]
    seen = set()
    for row, crobe in enumerate(turn.ids):
        if "figure" in (report := report_on(world, crobe)):
            asked = row in turn.reactions.rows
            layers = [layer[0] for layer in state.pool.shape.layers(state.pool.weights[:1])]
            unlit = mind_scene(world.look.sheet.colouring, Decision.of(turn, row, state), dark, layers)
            assert (base64.b64decode(report["figure"]["scene"]) != unlit.pack()) == asked
            assert ("not asked" not in report["figure"]["text"]) == asked == ("table" in report)
            seen.add(asked)
    assert seen == {True, False}


def test_a_decision_is_not_put_down_to_a_brain_that_was_loaded_after_it():
    world = world_of(brains="own")
    world.step()
    world.brains.give(world.brains.blank())
    report = report_on(world, world.simulation.state.crobes.id[0])
    assert "figure" not in report
    assert "not moved" not in report["text"]["text"]


def test_waste_is_told_of_by_where_it_came_from_and_has_no_hunger():
    world = world_of(waste="oozing")
    state = world.simulation.state
    state.crobes.energy[0] = 0
    state.crobes.waste[0] = True
    state.crobes.born[0], state.crobes.fed[0] = -1, 0
    spent = report_on(world, state.crobes.id[0])
    assert "ran out of energy" in spent["text"]["text"]
    assert "Hunger" not in dict(spent["facts"]["rows"])

    first_child = state.next_id
    state.tick = 59
    state.crobes.rested[:] = 99
    world.step()
    (oozed,) = state.crobes.id[state.crobes.waste & (state.crobes.id >= first_child)]
    assert "oozed" in report_on(world, oozed)["text"]["text"]
