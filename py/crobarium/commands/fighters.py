"""Who fights: the mint's brain, one from the shelf or a stock rival; what each is called, and how it is rated."""

from contextlib import suppress

from crobarium.app.context import Context, Fighter
from crobarium.app.shelf import Shelved, fingerprint
from crobarium.brain.rating import Score
from crobarium.brain.text import read_brain, write_brain, write_short
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.scene.show import News
from crobarium.wild.rivals import RIVALS
from crobarium.world.controls import Given
from crobarium.world.networks import Networks
from crobarium.world.replies import Effect, Reply

THIS_MINTS = "This mint's brain"
PASTED = "The pasted brain"


def this_mints(context: Context) -> Fighter:
    return Fighter(THIS_MINTS, context.brains.text())


def shelved(context: Context, key: Given) -> Fighter:
    return _of_entry(context.shelf.entry(text_of(key)))


def _of_entry(entry: Shelved) -> Fighter:
    return Fighter(entry.name[:1].upper() + entry.name[1:], entry.text)


def pasted(given: Given) -> Fighter:
    return Fighter(PASTED, canonical(text_of(given)))


def stock(name: str) -> Fighter:
    return Fighter(RIVALS[name].title, name)


def climber(context: Context) -> Fighter:
    """Who climbs the ladder: the named brain on the shelf that the mint's is, or has grown from. Or else the mint's.

    A mint's brain changes with every lesson, and so could never keep a record of its own.
    """
    for text in (context.brains.text(), context.shelf.source, context.instance.recipe.brain):
        if (entry := context.shelf.holding(text)) and entry.asked:
            return _of_entry(entry)
    return this_mints(context)


def canonical(player: str) -> str:
    """A brain's text as the shelf keeps it. Anything else is left as it is, for the arena to take or refuse."""
    with suppress(InputError):
        return write_brain(read_brain(player))
    return player


def shortest(player: str) -> str:
    """A player as a link carries it."""
    return player if player in RIVALS else write_short(read_brain(player))


def public_name(context: Context, fighter: Fighter) -> str:
    """What to call a fighter in a link, where "this mint's" and "the pasted" would be somebody else's."""
    if fighter.name not in (THIS_MINTS, PASTED):
        return fighter.name
    brain = fighter.player
    if entry := context.shelf.holding(brain):
        return entry.name
    assert isinstance(context.brains, Networks)
    return "The shipped brain" if brain == write_brain(context.brains.shipped()) else f"Brain {fingerprint(brain)[:4]}"


def rate(context: Context, first: Fighter, second: Fighter, news: News) -> Reply:
    """Adds a battle's result to both standings, and says what the first's now is. A stock rival's never changes."""
    if not news.scores or first.player == second.player:
        return Reply()
    shelf = context.shelf
    players = first.player, second.player
    ratings = [RIVALS[player].rating if player in RIVALS else shelf.standing_of(player).rating for player in players]
    effects: list[Effect] = []
    for player, score, rival in zip(players, news.scores, reversed(ratings), strict=True):
        if player not in RIVALS:
            effects += shelf.rate(player, shelf.standing_of(player).after(Score(*score), rival))
    rating = shelf.standing_of(first.player).rating
    if rating is None or ratings[1] is None:
        return Reply(effects=effects)
    entry = shelf.holding(first.player)
    if entry and entry.asked:
        return Reply(f"{entry.name} is now rated {rating}", effects)
    return Reply(f"Yours is rated {rating}: shelve it to keep that", effects)
