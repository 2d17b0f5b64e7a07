"""One entry of the shelf, and its form in the browser's storage and in a file."""

import time
from dataclasses import asdict, dataclass, field, replace
from enum import Enum, auto

from crobarium.brain.rating import Standing
from crobarium.world.brains import NamedBrain
from crobarium.world.names import LONGEST_NAME, tidy

VERSION = 1
AUTOSAVE_PREFIX = "Left in "
"""How an autosave's name starts. In the first release, nothing else told one from a brain that was sent."""
_WILDEST_RATING = 10_000


class Origin(Enum):
    """How a brain came to be on the shelf."""

    OWN = auto()
    SENT = auto()
    AUTOSAVE = auto()


@dataclass(frozen=True)
class Shelved:
    name: str
    world: str
    text: str
    origin: Origin = Origin.OWN
    time: float = field(default_factory=time.time)
    standing: Standing = field(default_factory=Standing)
    """It is of this very text. An entry that was stored without one has never fought."""

    @property
    def brain(self) -> NamedBrain:
        return NamedBrain(self.text, self.name)


def as_stored(entry: Shelved) -> dict[str, object]:
    fields = asdict(entry)
    origin = fields.pop("origin")
    return {"version": VERSION, **fields, "asked": origin is Origin.OWN, "sent": origin is Origin.SENT}


def entry_in(stored: object) -> Shelved | None:
    """The entry that `as_stored` gave, unless it is damaged or of a newer version."""
    match stored:
        case {
            "version": int(version),
            "name": str(name),
            "world": str(world),
            "text": str(text),
            "asked": asked,
            "time": int(when) | float(when),
            **rest,
        } if version <= VERSION and when >= 0 and tidy(name) and text.strip():
            is_sent = rest.get("sent", not asked and not name.startswith(AUTOSAVE_PREFIX))
            origin = Origin.SENT if is_sent else Origin.OWN if asked else Origin.AUTOSAVE
            return Shelved(tidy(name)[:LONGEST_NAME], world, text, origin, when, _standing_in(rest.get("standing")))
    return None


def _standing_in(stored: object) -> Standing:
    """A stored standing. One that is missing or damaged is an empty one, as the brain is worth having without it."""
    match stored:
        case {"rating": int() | None as rating, "wins": int(wins), "rounds": int(rounds)}:
            if 0 <= wins <= rounds and abs(rating or 0) <= _WILDEST_RATING:
                return Standing(rating, wins, rounds)
    return Standing()


def merged(base: Shelved | None, ours: Shelved, theirs: Shelved) -> Shelved:
    """One brain's entry with two sets of changes, which were each made to `base`. Both sides' fights count."""
    before = base.standing if base else Standing()
    own, other = ours.standing, theirs.standing
    rating = other.rating if own.rating == before.rating else own.rating
    if before.rating is not None and own.rating is not None and other.rating is not None:
        rating = other.rating + own.rating - before.rating
    rounds = max(0, other.rounds + own.rounds - before.rounds)
    wins = min(max(0, other.wins + own.wins - before.wins), rounds)
    named = ours if base and ours.name != base.name else theirs
    return replace(named, standing=Standing(rating, wins, rounds))
