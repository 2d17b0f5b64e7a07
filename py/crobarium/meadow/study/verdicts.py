"""One animal's last decision in words: what it did, how its actions ranked, and the cause of each refusal."""

import numpy as np

from crobarium.brain.network import ONE
from crobarium.meadow.rules.actions import CONDITIONS
from crobarium.meadow.rules.senses import Percept, lacks, leading
from crobarium.meadow.rules.state import Habitat
from crobarium.meadow.rules.tick import Decisions
from crobarium.scene.blocks import Block, small, table

_AIMLESS = {
    "course": "it has no course",
    "food": "no scent of food draws it on",
    "water": "no way leads to wetter ground",
    "kin": "no grown kin is in range",
    "prey": "it senses no prey",
    "escape": "it senses no threat",
}
"""For each aim, why it would give an animal nowhere to go."""


def outcome(habitat: Habitat, decisions: Decisions, row: int) -> str:
    """What the animal in this row of the decisions did, in a sentence."""
    names = habitat.repertoire.names
    action = decisions.action[row]
    top = decisions.wanted[row]
    if decisions.blunt and not decisions.legal[row, top]:
        return f"It rested, as “{names[top]}” scored highest and was refused."
    return f"It chose “{names[action]}”."


def ranking(habitat: Habitat, decisions: Decisions, row: int) -> list[Block]:
    """A table of that animal's actions, best score first, and a note on how to read it."""
    scores = decisions.scores[row]
    numbers = np.arange(len(scores))
    # Luck breaks ties, so among equals the ones that won come first.
    order = np.lexsort((numbers != decisions.action[row], numbers != decisions.wanted[row], -scores))
    rows = [
        [habitat.repertoire.names[number], f"{scores[number] / ONE:.2f}", _verdict(habitat, decisions, row, number)]
        for number in order
    ]
    return [
        table("Its last decision", ["Action", "Score", "Verdict"], rows),
        small("A score ranks an action, whether or not it is possible. A high one is no sign of need."),
    ]


def _verdict(habitat: Habitat, decisions: Decisions, row: int, number: int) -> str:
    if number == decisions.action[row]:
        return "done"
    if decisions.legal[row, number]:
        return "allowed"
    return f"refused: {_cause(habitat, decisions, row, number)}"


def _cause(habitat: Habitat, decisions: Decisions, row: int, number: int) -> str:
    """The first thing that barred a refused action."""
    action = habitat.repertoire.actions[number]
    if action.pace and not leading(decisions.ways[row])[number]:
        return _aimlessness(decisions.percept, row, action.aim)
    lacking = lacks(habitat, decisions.percept)
    return next((lack.value for lack in CONDITIONS[action.needs] if lacking[lack][row]), "the way is blocked")


def _aimlessness(percept: Percept, row: int, aim: str) -> str:
    """Why an aim gave an animal nowhere to go. Another on its very spot is sensed, but lies in no direction."""
    nearest = {"kin": percept.kin, "prey": percept.prey, "escape": percept.threat}.get(aim)
    if nearest and nearest.closeness[row] > 0:
        return "the other is on the same spot"
    return _AIMLESS[aim]
