"""The status: all that the page shows round the picture. `static/globals.d.ts` lists its fields."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeAlias

from crobarium.app.context import Context
from crobarium.core.errors import InputError
from crobarium.core.values import spelled
from crobarium.mint.reading import Link
from crobarium.page import menus
from crobarium.spec.links import TICK, Address, link_to, restart_of
from crobarium.spec.schema import Minting
from crobarium.world.controls import Command, Control
from crobarium.world.replies import Reply

Status: TypeAlias = dict[str, Any]


class Reporter:
    """Makes each status of a page that was opened by a link."""

    def __init__(self, context: Context, link: Link) -> None:
        self._context = context
        self._asked = dict(link.parameters)
        """What that link asked for, for as long as it stays true."""
        self._described: tuple[str, dict[str, str]] = ("", {})

    def status(self, reply: Reply) -> Status:
        context = self._context
        if context.behind:
            return {"behind": context.behind}
        instance = context.instance
        world = context.world
        history = context.history
        return {
            "behind": 0,
            "hash": instance.token,
            "features": self._token_features(),
            "values": instance.values,
            "address": vars(self._address()),
            "link": vars(link_to(instance)),
            "brain": world.brains.text() if world.brains else "",
            "brainSerial": context.brain_serial,
            "theme": world.look.theme(),
            "pages": menus.pages(context),
            "commands": [_for_the_page(row) for row in instance.controls.values()],
            "staged": context.on_screen is not None,
            "working": bool(context.performance and not context.performance.show.over),
            "brushing": bool(world.brush and world.brush.active),
            "following": bool(world.inspector and world.inspector.followed is not None),
            "caption": world.look.caption,
            "legend": menus.legend(context),
            "undo": history.past[-1].label if history.past else "",
            "redo": history.future[-1].label if history.future else "",
            "message": reply.message,
            "offer": reply.offer,
            "effects": reply.effects,
        }

    def _token_features(self) -> dict[str, str]:
        """`$features` describes the token to a marketplace, and so is its own world's, whichever is open."""
        instance = self._context.instance
        if all(instance.values.get(name) == instance.defaults.get(name) for name in ("world", "rules")):
            return dict(instance.mint.features)
        if self._described[0] != instance.token:
            self._described = instance.token, dict(Minting(instance.token, {}, instance.project).mint().features)
        return self._described[1]

    def _address(self) -> Address:
        """What the address bar shows. What links don't carry stays in it only until it stops being true."""
        instance = self._context.instance
        self._asked = {name: value for name, value in self._asked.items() if self._still_holds(name, value)}
        address = link_to(instance) if TICK in self._asked else restart_of(instance)
        asked = [(name, spelled(instance.values.get(name, instance.world.tick))) for name in self._asked]
        return replace(address, query=address.query + asked)

    def _still_holds(self, name: str, value: str) -> bool:
        instance = self._context.instance
        if name == TICK:
            return bool(instance.values["paused"]) and value == str(instance.world.tick)
        with suppress(InputError):
            setting = instance.setting(name)
            return not setting.shared and setting.parse(value) == instance.values[name]
        return False


def _for_the_page(row: Control[Any]) -> dict[str, Any]:
    """As much of a row as the page needs, to take a key or a gesture and gather what the command takes."""
    columns: dict[str, Any] = {"name": row.name, "key": row.key, "label": row.label, "gesture": row.gesture}
    if isinstance(row, Command):
        columns |= {"takes": row.takes, "limit": row.limit, "effect": None if callable(row.run) else row.run}
    return columns
