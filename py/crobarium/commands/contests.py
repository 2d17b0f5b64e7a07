"""Fights and training that take place in the mint, under the free rules, in place of the arena."""

from crobarium.app.context import Context, Fighter
from crobarium.app.spectating import InTheMint
from crobarium.brain.text import write_brain
from crobarium.core.errors import InputError
from crobarium.scene.show import Show
from crobarium.spec.instance import Instance
from crobarium.spec.worlds import FREE
from crobarium.wild.rivals import RUNGS
from crobarium.world.controls import Capability, Control, Scope, Setting
from crobarium.world.replies import Reply
from crobarium.world.sections import Section

ARENA = "arena"
MINT = "mint"


def is_in_the_mint(context: Context) -> bool:
    return context.values.get("venue") == MINT


def fight_for_the_mint(context: Context, first: Fighter, second: Fighter) -> Reply:
    """Gives each fighter half of this mint, which starts again if its rules are not yet free."""
    was_free = context.instance.rules == FREE
    instance = context.instance if was_free else _set_free(context)
    instance.load_contest(_as_text(first), _as_text(second))
    context.open(instance)
    context.change({"paused": False})
    freed = "" if was_free else ", under the free rules"
    message = f"{first.name}, on the bar's left, has half of this mint{freed}. {second.name} has the rest"
    return Reply(message, offer="undo")


def training_in_the_mint(context: Context, seed: str) -> Show:
    """Autotrain, seen in a second start of this mint. The viewer's own world waits, and gets each champion."""
    from crobarium.wild.arena.shows import Training

    training = Training(context.brains.text(), seed)
    return InTheMint(training, training.contenders, _set_free(context))


def _set_free(context: Context) -> Instance:
    return context.instance.reminted({**context.values, "rules": FREE})


def _as_text(fighter: Fighter) -> str:
    """What a mint takes for a fighter. It knows the stock brains and the control rule by name."""
    from crobarium.wild.arena.players import rungs

    if fighter.player == "teacher":
        raise InputError("The teacher fights only in the arena. Choose another rival, or the arena.")
    return write_brain(rungs()[fighter.player]) if fighter.player in RUNGS else fighter.player


# fmt: off
CONTROLS: list[Control[Context]] = [
    Setting("venue", "J V", "Where", "The arena gives a rating. In the mint, two colours fight over the whole picture.",
            Section.BATTLES, Scope.PAGE, (ARENA, MINT), ARENA, needs=Capability.BATTLES, shared=False,
            caption=lambda venue, _: "In this mint" if venue == MINT else "In the arena"),
]
# fmt: on
