"""The status: all that the page shows round the picture. `static/globals.d.ts` lists its fields."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeAlias

from crobarium.app.session import Session
from crobarium.commands.painting import own_things
from crobarium.core.errors import InputError
from crobarium.core.values import spelled
from crobarium.mint.reading import Link
from crobarium.page import menus
from crobarium.spec.carrying import from_the_start
from crobarium.spec.features import features_of
from crobarium.spec.links import TICK, Address, link_to
from crobarium.spec.locks import LOCK
from crobarium.spec.schema import read_schema
from crobarium.world.controls import Command, Control
from crobarium.world.pictures import PICTURE, fingerprinted
from crobarium.world.replies import Reply

Status: TypeAlias = dict[str, Any]
OWN_SETTINGS = {"palette", "words", "picture"}
"""A picture with one of these chosen is the visitor's own, as is one that they have changed."""


class Reporter:
    """Makes each status of a page that was opened by a link."""

    def __init__(self, session: Session, link: Link) -> None:
        self._session = session
        self._asked = dict(link.parameters)
        """What that link asked for, for as long as it stays true."""

    def status(self, reply: Reply) -> Status:
        session = self._session
        if behind := session.catch_up(0):
            return {"behind": behind}
        instance = session.instance
        world = session.world
        history = session.history
        return {
            "behind": 0,
            "hash": instance.spec.hash,
            "place": session.place,
            "isOwn": bool(instance.spec.changes or instance.spec.settings.keys() & OWN_SETTINGS),
            "ownThings": own_things(instance) if "clear_own" in instance.controls else "",
            "features": self._token_features(),
            "values": fingerprinted(instance.values),
            "address": vars(self._address()),
            "link": vars(link_to(instance.spec)),
            "brain": world.brains.text() if world.brains else "",
            "brainSerial": session.brain_serial,
            "theme": world.look.theme(),
            "pages": menus.pages(session),
            "commands": [_for_the_page(row) for row in instance.controls.values()],
            "staged": session.on_screen is not None,
            "working": bool(session.performance and not session.performance.show.over),
            "brushing": bool(world.brush and world.brush.tool is not None),
            "following": bool(world.inspector and world.inspector.followed is not None),
            "caption": world.look.caption,
            "score": score.blocks() if (score := world.look.score) else [],
            "legend": menus.legend(session),
            "undo": history.past[-1].label if history.past else "",
            "redo": history.future[-1].label if history.future else "",
            "message": reply.message,
            "offer": reply.offer,
            "effects": reply.effects,
        }

    def _token_features(self) -> dict[str, str]:
        """`$features` describes the token to a marketplace, and so is its own world's, whichever is open."""
        spec = self._session.instance.spec
        schema = self._session.instance.schema
        if schema.chosen(schema.which).keys() - {LOCK}:
            return dict(read_schema(spec.hash, spec.project, {}).mint.features)
        return features_of(spec)

    def _address(self) -> Address:
        """What the address bar shows. What links don't carry stays in it only until it stops being true."""
        instance = self._session.instance
        self._asked = {name: value for name, value in self._asked.items() if self._still_holds(name, value)}
        address = link_to(instance.spec if TICK in self._asked else from_the_start(instance))
        asked = [(name, spelled(instance.values.get(name, instance.world.tick))) for name in self._asked]
        return replace(address, query=address.query + asked)

    def _still_holds(self, name: str, value: str) -> bool:
        instance = self._session.instance
        if name == TICK:
            return bool(instance.values["paused"]) and value == str(instance.world.tick)
        with suppress(InputError):
            setting = instance.schema.setting(name)
            return not setting.shared and name != PICTURE and setting.parse(value) == instance.values[name]
        return False


def _for_the_page(row: Control) -> dict[str, Any]:
    """As much of a control as the page needs, to take a key or a gesture and gather what the command takes."""
    columns: dict[str, Any] = {"name": row.name, "key": row.key, "label": row.label, "gesture": row.gesture}
    if isinstance(row, Command):
        columns |= {"takes": row.takes, "limit": row.limit, "effect": None if callable(row.run) else row.run}
    return columns
