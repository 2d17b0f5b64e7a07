"""What the page's worker calls. Requests and replies are JSON; frames are bytes."""

import json
from typing import Any

from crobarium.app.session import Session
from crobarium.app.worlds import mint_of
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.errors import InputError
from crobarium.mint.token import hash_from_text
from crobarium.scene.grain import TILE_WIDTH, grain_png


class Bridge:
    session: Session

    def call(self, request: str) -> str:
        """Runs `[method, *arguments]`. Bad input is a reply like any other, and changes nothing."""
        method, *arguments = json.loads(request)
        try:
            return json.dumps({"result": getattr(self, method)(*arguments)})
        except InputError as error:
            return json.dumps({"refusal": str(error)})

    def frame(self, ticks: int, whole: bool) -> bytes:
        self.session.advance(ticks)
        return self.session.frame(whole).pack()

    def grain(self) -> bytes:
        return grain_png()

    def hash_from(self, text: str) -> str:
        return hash_from_text(text)

    def open(self, hash_text: str, settings: list[tuple[str, object]]) -> dict[str, Any]:
        self.session = Session(hash_text, settings)
        return {"features": mint_of(self.session.token).features, "grainWidth": TILE_WIDTH, **self.status()}

    def status(self) -> dict[str, Any]:
        return {"hash": self.session.token, "values": self.session.values}

    def set(self, name: str, value: object) -> dict[str, Any]:
        self.session.set(name, value)
        return self.status()

    def advance(self, ticks: int) -> None:
        self.session.advance(ticks)

    def census(self) -> dict[str, Any]:
        return self.session.census()

    def brain(self) -> str:
        return write_brain(self.session.world.brain())

    def load_brain(self, text: str) -> None:
        self.session.world.give_brain(read_brain(text))
