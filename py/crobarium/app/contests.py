"""Battles and autotrain, and the links that carry them."""

import os
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlencode

from crobarium.app.errands import Actions, Reply, share
from crobarium.app.shelf import new_key
from crobarium.app.worlds import part_of
from crobarium.brain.text import LIMIT
from crobarium.core.errors import InputError
from crobarium.core.setting import Page
from crobarium.scene.show import Show

if TYPE_CHECKING:
    from crobarium.app.visit import Visit

LINK_VERSION = 1


class Contests:
    def __init__(self, visit: "Visit") -> None:
        self.visit, workshop = visit, visit.workshop
        self._last: dict[str, str] = {}
        self.actions: Actions = {
            "fight": lambda text: self._fight(workshop.brain, text, ("This mint's brain", "The pasted brain")),
            "fight_shelved": lambda key: self._fight_named(workshop.shelved(key).text, workshop.shelved(key).name),
            "fight_rival": lambda _: self._fight_named(*[str(visit.session.values["rival"])] * 2),
            "challenge": lambda _: self._link({"challenge": workshop.brain}, "the challenge"),
            "send_result": self._send_result,
            "autotrain": self._autotrain,
        }

    def _show(self, part: str, *arguments: object) -> Show:
        show: Show = part_of(str(self.visit.session.values["world"]), part)(*arguments)
        return show

    def _fight_named(self, player: str, name: str) -> Reply:
        return self._fight(self.visit.workshop.brain, player, ("This mint's brain", name[:1].upper() + name[1:]))

    def _fight(self, first: str, second: str, names: tuple[str, str], seed: str = "") -> Reply:
        seed = seed or os.urandom(4).hex()
        show = self._show("battle", first, second, names, seed)
        self._last = {"first": first, "second": second, "seed": seed}
        return self.visit.stage(show, Page.AI, verbs={"send_result": "Send the result"})

    def _link(self, fields: dict[str, str], what: str) -> Reply:
        fragment = urlencode({"v": LINK_VERSION, **fields})
        return Reply(errands=[share(self.visit.session.link(), fragment, what)])

    def _send_result(self, _: str) -> Reply:
        if not self._last:
            raise InputError("There has been no battle yet.")
        return self._link(self._last, "the link that replays it")

    def follow(self, fragment: str) -> Reply:
        """Takes up a challenge, or replays a result. Any other fragment is not ours."""
        if len(fragment) > 2 * LIMIT:
            raise InputError("That link is over the limit for two brains.")
        fields = dict(parse_qsl(fragment))
        if not fields.keys() & {"challenge", "first"}:
            return Reply()
        if fields.get("v", "1") != str(LINK_VERSION):
            raise InputError(f"That link is of a newer version than this program's version {LINK_VERSION}.")
        if "fight" not in self.visit.session.commands:
            raise InputError("That link holds a battle, and only the wild has an arena.")
        if "challenge" in fields:
            reply = self._fight_named(fields["challenge"], "The challenger")
            kept = self.visit.workshop.keep(new_key(), "The challenger", fields["challenge"], quiet=True, asked=False)
            return Reply(reply.message, [*reply.errands, *kept])
        if not fields.keys() >= {"second", "seed"}:
            raise InputError("That link to a battle is cut short.")
        second = fields["second"].capitalize() if len(fields["second"]) < 20 else "Its rival"
        return self._fight(fields["first"], fields["second"], ("The sender's brain", second), fields["seed"])

    def _autotrain(self, _: str) -> Reply:
        session, seed = self.visit.session, os.urandom(2).hex()
        show = self._show("autotrain", self.visit.workshop.brain, seed)
        message = "Autotrain has begun"
        if session.values["sections"] != 1:
            session.set("sections", 1)
            message += ", and has joined the sections"
        return self.visit.stage(show, Page.AI, message, prize=f"Champion {seed}")
