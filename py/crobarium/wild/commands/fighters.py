"""Who fights: the mint's brain, one from the shelf or a stock rival; what each is called, and how it is rated."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from crobarium.app.owning import named_brain
from crobarium.app.session import Ancestry, Session
from crobarium.app.shelved import Origin
from crobarium.brain.rating import Score
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.scene.show import News
from crobarium.spec.reading import cast_in
from crobarium.wild.networks import WildKind, wild_kind
from crobarium.wild.rivals import RIVALS, RUNGS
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


def _kind() -> WildKind:
    return wild_kind(is_advanced=False, sides=2)


def living(session: Session) -> NamedBrain:
    """The mint's brain as it is now."""
    return NamedBrain(session.brains.text(), THIS_MINTS)


def own(session: Session) -> NamedBrain:
    """Who fights for the user: the brain on the shelf that the mint's has grown from, or else the living one."""
    return named_brain(session) or living(session)


def lag_of(session: Session, fighter: NamedBrain) -> str:
    """A sentence for a fighter that the living brain has grown away from."""
    is_behind = fighter == named_brain(session) and fighter.text != session.brains.text()
    return f"{fighter.name} fights as it is on the shelf, without what it has learned since" if is_behind else ""


def shelved(session: Session, key: Given) -> NamedBrain:
    entry = session.shelf.entry(text_of(key))
    return cast_in(entry.brain, _kind()).lead


def pasted(session: Session, given: Given) -> NamedBrain:
    return renamed(session, NamedBrain(canonical(text_of(given)), PASTED))


def stock(name: str) -> NamedBrain:
    return NamedBrain(name, RIVALS[name].title)


def renamed(session: Session, fighter: NamedBrain) -> NamedBrain:
    """A fighter under the name that it now has on the shelf, if it has one."""
    entry = session.shelf.holding(fighter.text, fighter.name)
    is_anyones = entry and entry.origin is not Origin.OWN and _kind().name_of(entry.text)
    return entry.brain if entry and not is_anyones else fighter


def canonical(player: str) -> str:
    """A brain's text as the shelf keeps it. Anything else is left as it is, for the arena to take or refuse."""
    with suppress(InputError):
        return write_brain(read_brain(player))
    return player


def checked(brain: str) -> str:
    """The canonical text of a brain that is given by its text or its name. Raises InputError unless it can fight."""
    return _kind().brain(brain).text


@lru_cache(maxsize=1)
def shortest(player: str) -> str:
    """A player as a link carries it. The menus ask for the mint's several times a second."""
    return player if player in RIVALS else _kind().shortest(canonical(player))


def public_name(session: Session, fighter: NamedBrain) -> str:
    """What to call a fighter in a link, where "this mint's" and "the pasted" would be somebody else's."""
    if (name := renamed(session, fighter).name) not in (THIS_MINTS, PASTED):
        return name
    if known_as := _kind().name_of(fighter.text):
        return f"The {RIVALS[known_as].title if known_as in RUNGS else known_as} brain"
    return _kind().title(NamedBrain(fighter.text))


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
    entry = shelf.holding(first.text, first.name)
    is_unkept = entry is None or (first.name == THIS_MINTS and entry.origin is not Origin.OWN)
    if is_unkept:
        session.note(Ancestry, fighter=first)
    rating = shelf.standing_of(first.text).rating
    if rating is None or ratings[1] is None:
        return Reply(effects=effects)
    if is_unkept:
        return Reply(f"Yours is rated {rating}: shelve it to keep that", effects)
    return Reply(f"{renamed(session, first).name} is now rated {rating}", effects)
