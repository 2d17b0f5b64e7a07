"""Who fights: the mint's brain, one from the shelf or a stock rival; what each is called, and how it is rated."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from crobarium.app.session import Session
from crobarium.app.shelf import Shelved, fingerprint
from crobarium.brain.bases import shipped_brain
from crobarium.brain.rating import Score
from crobarium.brain.text import read_brain, write_brain, write_short
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.scene.show import News
from crobarium.wild.rivals import RIVALS
from crobarium.world.brains import NamedBrain
from crobarium.world.controls import Given
from crobarium.world.replies import Effect, Reply

THIS_MINTS = "This mint's brain"
PASTED = "The pasted brain"


@dataclass(frozen=True)
class Fights:
    """What the buttons beside a battle go on with. A fighter's text is a brain's, or the name of a stock rival."""

    challenger: NamedBrain | None = None
    fighter: NamedBrain | None = None
    """The user's own brain in the last battle, coaching or slimming."""
    opponent: NamedBrain | None = None
    """Whom it last fought, or was coached against."""
    last_battle: Mapping[str, str] = field(default_factory=dict)
    """The fields of the link that would replay it."""


def this_mints(session: Session) -> NamedBrain:
    return NamedBrain(session.brains.text(), THIS_MINTS)


def shelved(session: Session, key: Given) -> NamedBrain:
    return _of_entry(session.shelf.entry(text_of(key)))


def _of_entry(entry: Shelved) -> NamedBrain:
    return NamedBrain(entry.text, entry.name[:1].upper() + entry.name[1:])


def pasted(given: Given) -> NamedBrain:
    return NamedBrain(canonical(text_of(given)), PASTED)


def stock(name: str) -> NamedBrain:
    return NamedBrain(name, RIVALS[name].title)


def climber(session: Session) -> NamedBrain:
    """Who climbs the ladder: the named brain on the shelf that the mint's is, or has grown from. Or else the mint's.

    A mint's brain changes with every lesson, and so could never keep a record of its own.
    """
    given = session.instance.spec.cast
    for text in (session.brains.text(), session.shelf.source, given.lead.text if given else ""):
        if (entry := session.shelf.holding(text)) and entry.asked:
            return _of_entry(entry)
    return this_mints(session)


def canonical(player: str) -> str:
    """A brain's text as the shelf keeps it. Anything else is left as it is, for the arena to take or refuse."""
    with suppress(InputError):
        return write_brain(read_brain(player))
    return player


def shortest(player: str) -> str:
    """A player as a link carries it."""
    return player if player in RIVALS else write_short(read_brain(player))


def public_name(session: Session, fighter: NamedBrain) -> str:
    """What to call a fighter in a link, where "this mint's" and "the pasted" would be somebody else's."""
    if fighter.name not in (THIS_MINTS, PASTED):
        return fighter.name
    brain = fighter.text
    if entry := session.shelf.holding(brain):
        return entry.name
    return "The shipped brain" if brain == write_brain(shipped_brain()) else f"Brain {fingerprint(brain)[:4]}"


def rate(session: Session, first: NamedBrain, second: NamedBrain, news: News) -> Reply:
    """Adds a battle's result to both standings, and says what the first's now is. A stock rival's never changes."""
    if not news.scores or first.text == second.text:
        return Reply()
    shelf = session.shelf
    players = first.text, second.text
    ratings = [RIVALS[player].rating if player in RIVALS else shelf.standing_of(player).rating for player in players]
    effects: list[Effect] = []
    for player, score, rival in zip(players, news.scores, reversed(ratings), strict=True):
        if player not in RIVALS:
            effects += shelf.rate(player, shelf.standing_of(player).after(Score(*score), rival))
    rating = shelf.standing_of(first.text).rating
    if rating is None or ratings[1] is None:
        return Reply(effects=effects)
    entry = shelf.holding(first.text)
    if entry and entry.asked:
        return Reply(f"{entry.name} is now rated {rating}", effects)
    return Reply(f"Yours is rated {rating}: shelve it to keep that", effects)
