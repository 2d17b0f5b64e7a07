"""Autotrain, for any world that has a way for a brain to learn by competing."""

import os
from collections.abc import Callable

from crobarium.app.owning import named_brain, offspring_name
from crobarium.app.session import Session
from crobarium.app.stage import Performance
from crobarium.core.packs import Pack
from crobarium.scene.show import Show
from crobarium.world.controls import SWITCH, Command, Control, Given, Scope, Setting
from crobarium.world.replies import Reply
from crobarium.world.sections import Page, Section


def controls(training: Callable[[Session, str], Show], pack: Pack | None = None) -> list[Control]:
    """`training` makes the show from a seed."""

    def autotrain(session: Session, _: Given) -> Reply:
        seed = os.urandom(2).hex()
        show = training(session, seed)
        message = "Autotrain has begun"
        if session.values.get("sections", 1) != 1:
            session.change({"sections": 1})
            message += ", and has joined the sections"
        prize = offspring_name(named_brain(session), "autotrained") or f"Champion {seed}"
        return session.perform(Performance(show, Page.BRAINS, prize=prize, name="autotrain"), message)

    # fmt: off
    return [
        Command("autotrain", "K T", "Autotrain", "Challengers learn from this brain, and must beat it to replace it.",
                Section.NETWORK, autotrain, pack=pack),
        Setting("fast", "K F", "Fast mode", "Train and fight without painting.",
                Section.MINDS, Scope.PAGE, SWITCH, False, shared=False),
    ]
    # fmt: on
