"""Fights and training that take place in the mint, under the free rules, in place of the arena."""

from collections.abc import Callable

from crobarium.app.session import Session
from crobarium.core.errors import InputError
from crobarium.scene.show import Show
from crobarium.spec.carrying import restart
from crobarium.spec.worlds import FREE
from crobarium.wild.commands.spectating import InTheMint
from crobarium.wild.networks import wild_kind
from crobarium.world.brains import Cast, NamedBrain
from crobarium.world.controls import Control, Scope, Setting
from crobarium.world.replies import Reply, sentences
from crobarium.world.sections import Section

ARENA = "arena"
MINT = "mint"


def is_in_the_mint(session: Session) -> bool:
    return session.values.get("venue") == MINT


def fight_for_the_mint(session: Session, first: NamedBrain, second: NamedBrain) -> Reply:
    """Gives each fighter half of this mint, which starts again if its rules are not yet free."""
    if second.text == "teacher":
        raise InputError("The teacher fights only in the arena. Choose another rival, or the arena.")
    kind = wild_kind(is_advanced=False, sides=2)
    cast = kind.checked(Cast((kind.read(first.text, first.name).sides[0], kind.rival(second.text, second.name))))
    names = kind.titles(cast)
    message = f"{names[0]}, on the bar's left, has half of this mint"
    if session.instance.schema.rules == FREE:
        session.give(cast, "")
    else:
        message = sentences(f"{message}, under the free rules", session.restart({"rules": FREE}, cast=cast))
    session.change({"paused": False})
    return Reply(sentences(message, f"{names[1]} has the rest"))


def training_in_the_mint(session: Session, training: Show, contenders: Callable[[], tuple[str, str]]) -> Show:
    """Autotrain, seen in a second start of this mint. The viewer's own world waits, and gets each champion."""
    return InTheMint(training, contenders, restart(session.instance, {"rules": FREE}).instance)


# fmt: off
CONTROLS: list[Control] = [
    Setting("venue", "J V", "Where", "The arena gives a rating. In the mint, two colours fight over the whole picture.",
            Section.BATTLES, Scope.PAGE, (ARENA, MINT), ARENA, shared=False,
            caption=lambda venue, _: "In this mint" if venue == MINT else "In the arena"),
]
# fmt: on
