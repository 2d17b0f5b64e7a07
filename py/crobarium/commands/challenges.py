"""Commands for the links that carry a challenge or a battle's result: sending one, and taking one up."""

import os
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlencode

from crobarium.app.context import Context, Fighter
from crobarium.app.shelf import LONGEST_NAME, challenger_key, is_challenger
from crobarium.app.stage import Performance
from crobarium.commands import fighters
from crobarium.commands.battles import fight
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.core.limits import CHAT_LIMIT
from crobarium.mint.reading import read_link
from crobarium.mint.token import visible
from crobarium.scene.blocks import Block, choices, heading, text
from crobarium.scene.show import News, Show, Theme
from crobarium.spec import packs
from crobarium.spec.links import settings_of
from crobarium.wild.rivals import RIVALS
from crobarium.world.controls import Capability, Command, Control, Given, Input
from crobarium.world.replies import Reply, share
from crobarium.world.sections import Page, Section

LINK_VERSION = 2
"""Version 1 named neither fighter."""
ADDRESS_ROOM = 100
"""Characters of a link that are left for the site's address, which the engine does not know."""
_TOO_LONG = f"It is over the {CHAT_LIMIT:,} characters that some chats hold."
_shortest = lru_cache(maxsize=1)(fighters.shortest)
"""The menus ask for the mint's several times a second."""


# Sending


def _fragment(fields: dict[str, str]) -> str:
    return urlencode({"v": LINK_VERSION, **fields})


def _room_for(context: Context, name: str) -> int:
    """How many characters the brain may have, in a challenge of this name that fits a chat."""
    rest = f"?{urlencode(settings_of(context.instance))}#{_fragment({'challenge': '', 'name': name})}"
    return CHAT_LIMIT - ADDRESS_ROOM - len(rest)


def _fits(context: Context, fighter: Fighter) -> bool:
    return len(_shortest(fighter.player)) <= _room_for(context, fighters.public_name(context, fighter))


def _challenge_with(context: Context, fighter: Fighter) -> Reply:
    fields = {"challenge": _shortest(fighter.player), "name": fighters.public_name(context, fighter)}
    warning = "" if _fits(context, fighter) else f"{_TOO_LONG} “Play a friend” can slim it."
    return Reply(effects=[share(settings_of(context.instance), _fragment(fields), "the challenge", warning)])


def _send_challenge(context: Context, _: Given) -> Reply:
    return _challenge_with(context, fighters.this_mints(context))


def _send_fighter(context: Context, _: Given) -> Reply:
    if context.fighter is None:
        raise InputError("No brain has been coached or slimmed yet.")
    if _fits(context, context.fighter):
        return _challenge_with(context, context.fighter)
    return _slimming(context, context.fighter.player, fighters.public_name(context, context.fighter))


def _offer_to_slim(context: Context) -> list[Block]:
    if _fits(context, fighters.this_mints(context)):
        return []
    return [choices([("Too long for some chats", "")], {"slim": "Slim it", "download_brain": "As a file"})]


def _slim(context: Context, _: Given) -> Reply:
    whole = fighters.this_mints(context)
    if _fits(context, whole):
        return Reply("This brain's challenge fits a chat as it is")
    return _slimming(context, whole.player, fighters.public_name(context, fighters.climber(context)))


def _slimming(context: Context, brain: str, name: str) -> Reply:
    """Slims a copy of a brain, says what that cost, and offers to send it under this name."""
    from crobarium.wild.arena.slimming import Slimming

    show = Slimming(brain, _room_for(context, name), os.urandom(4).hex())

    def note(_: News) -> Reply:
        context.fighter = Fighter(name, show.slim)
        return Reply()

    return context.perform(Performance(show, Page.AI, sequels={"send_fighter": "Send it"}, on_news=note))


def _send_result(context: Context, _: Given) -> Reply:
    if not context.last_battle:
        raise InputError("There has been no battle yet.")
    query = settings_of(context.instance)
    return Reply(effects=[share(query, _fragment(context.last_battle), "the link that replays it")])


# Taking one up


def _follow_link(context: Context, fragment: Given) -> Reply:
    """Takes up a challenge, or replays a result. Any other fragment is not ours."""
    fields = dict(read_link(f"#{text_of(fragment)}").parameters)
    if not fields.keys() & {"challenge", "first"}:
        return Reply()
    version = fields.get("v", "1")
    if version not in map(str, range(1, LINK_VERSION + 1)):
        raise InputError(f"That link is of a newer version than this program's version {LINK_VERSION}.")
    if "challenge" in fields:
        challenger = Fighter(_name_in(fields, "name", "The challenger"), fighters.canonical(fields["challenge"]))
        return _take_up(context, challenger, asks=version != "1")
    if not fields.keys() >= {"second", "seed"}:
        raise InputError("That link to a battle is cut short.")
    rival = RIVALS[fields["second"]].title if fields["second"] in RIVALS else "Its rival"
    first = Fighter(_name_in(fields, "first_name", "The sender's brain"), fields["first"])
    second = Fighter(_name_in(fields, "second_name", rival), fields["second"])
    return fight(context, first, second, fields["seed"] or os.urandom(4).hex())


def _name_in(fields: dict[str, str], key: str, otherwise: str) -> str:
    return " ".join(visible(fields.get(key, "")).split())[:LONGEST_NAME] or otherwise


@dataclass
class _Invitation(Show):
    """Asks who should fight a challenger."""

    challenger: Fighter
    fighters: list[tuple[str, str]]
    """The name of each, and its key on the shelf."""
    staged = False
    over = True

    def blocks(self, theme: Theme) -> list[Block]:
        return [
            heading(f"{self.challenger.name} challenges you"),
            text("Choose your fighter. You can paste one into the Network box."),
            choices([*self.fighters, (fighters.THIS_MINTS, "")], {"accept": "Fight with"}),
            choices([("The one in the Network box", "")], {"accept_pasted": "Fight with it"}),
        ]


def _take_up(context: Context, challenger: Fighter, asks: bool) -> Reply:
    """Shelves a challenger. If it `asks`, anyone who has brains of their own chooses one before the fight."""
    previous = context.challenger
    context.challenger = challenger
    try:
        reply = fight(context, fighters.this_mints(context), challenger)
    except InputError:
        context.challenger = previous
        raise
    if asks and _own_fighters(context):
        context.last_battle = {}
        reply = _choose_fighter(context, "")
    if context.shelf.holding(challenger.player):
        return reply
    key = challenger_key(challenger.player)
    kept = context.shelve(key, challenger.name, challenger.player, quiet=True, asked=False)
    return Reply(reply.message, [*reply.effects, *kept])


def _own_fighters(context: Context) -> list[tuple[str, str]]:
    """The brains on the shelf that are the user's own."""
    entries = context.shelf.of_world(context.instance.world_name)
    return [(entry.name, key) for key, entry in entries if not is_challenger(key)]


def _challenger(context: Context) -> Fighter:
    if context.challenger is None:
        raise InputError("Nobody has challenged you yet.")
    return context.challenger


def _choose_fighter(context: Context, _: Given) -> Reply:
    return context.perform(Performance(_Invitation(_challenger(context), _own_fighters(context)), Page.AI))


def _accept(context: Context, key: Given) -> Reply:
    return fight(context, fighters.shelved(context, key) if key else fighters.this_mints(context), _challenger(context))


def _accept_pasted(context: Context, given: Given) -> Reply:
    is_own = text_of(given).strip() == context.brains.text()
    return fight(context, fighters.this_mints(context) if is_own else fighters.pasted(given), _challenger(context))


_BATTLES = Capability.BATTLES
# fmt: off
CONTROLS: list[Control[Context]] = [
    Command("challenge", "K I", "Send a challenge", "A link that carries this brain, for a friend's to fight.",
            Section.FRIENDS, _send_challenge, needs=_BATTLES, readout=_offer_to_slim),

    Command("slim", "K X", "Slim it", "Round a copy of this brain until its challenge fits a chat, and test it.",
            None, _slim, needs=_BATTLES, pack=packs.SCHOOL),
    Command("send_fighter", "", "Send it", "A challenge from the brain last coached or slimmed, made to fit a chat.",
            None, _send_fighter, needs=_BATTLES, pack=packs.SCHOOL),
    Command("send_result", "K U", "Send the result", "A link that replays the last battle.",
            None, _send_result, needs=_BATTLES),
    Command("follow_link", "", "Shelving the challenger", "Take up the challenge, or replay the battle, in a fragment.",
            None, _follow_link, needs=Capability.BRAINS),
    Command("choose_fighter", "", "Another fighter", "Choose who fights the challenger.",
            None, _choose_fighter, needs=_BATTLES),
    Command("accept", "", "Fight with", "Set a brain from the shelf, or this mint's, against the challenger.",
            None, _accept, needs=_BATTLES, pack=packs.SCHOOL),
    Command("accept_pasted", "", "Fight with it", "Set the brain in the Network box against the challenger.",
            None, _accept_pasted, needs=_BATTLES, takes=Input.NETWORK, pack=packs.SCHOOL),
]
# fmt: on
