"""Commands for the links that carry a challenge or a battle's result: sending one, and taking one up."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from crobarium.app.session import Session
from crobarium.app.shelved import Origin
from crobarium.app.stage import Performance
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.core.limits import CHAT_LIMIT
from crobarium.mint.reading import read_link
from crobarium.scene.blocks import Block, choices, heading, text
from crobarium.scene.show import News, Show, Theme
from crobarium.spec import packs
from crobarium.spec.links import query_of
from crobarium.wild.commands import fighters
from crobarium.wild.commands.battles import fight
from crobarium.wild.commands.fighters import Fights
from crobarium.wild.rivals import RIVALS
from crobarium.world.brains import NamedBrain
from crobarium.world.controls import Command, Control, Given, Input
from crobarium.world.names import LONGEST_NAME, tidy
from crobarium.world.replies import Reply, share
from crobarium.world.sections import Page, Section

LINK_VERSION = 2
"""Version 1 named neither fighter."""
ADDRESS_ROOM = 100
"""Characters of a link that are left for the site's address, which the engine does not know."""


# Sending


def _fragment(fields: Mapping[str, str]) -> str:
    return urlencode({"v": LINK_VERSION, **fields})


def _room_for(session: Session, name: str) -> int:
    """How many characters the brain may have, in a challenge of this name that fits a chat."""
    rest = f"?{urlencode(query_of(session.instance.spec))}#{_fragment({'challenge': '', 'name': name})}"
    return CHAT_LIMIT - ADDRESS_ROOM - len(rest)


def _fits(session: Session, fighter: NamedBrain) -> bool:
    return len(fighters.shortest(fighter.text)) <= _room_for(session, fighters.public_name(session, fighter))


def _challenge_with(session: Session, fighter: NamedBrain) -> Reply:
    fields = {"challenge": fighters.shortest(fighter.text), "name": fighters.public_name(session, fighter)}
    query = query_of(session.instance.spec)
    return Reply(effects=[share(query, _fragment(fields), "the challenge", "crobarium-challenge.txt")])


def _send_challenge(session: Session, _: Given) -> Reply:
    return _challenge_with(session, fighters.own(session))


def _send_fighter(session: Session, _: Given) -> Reply:
    if (fighter := session.note(Fights).fighter) is None:
        raise InputError("No brain has been coached or slimmed yet.")
    if _fits(session, fighter):
        return _challenge_with(session, fighter)
    return _slimming(session, fighter.text, fighters.public_name(session, fighter))


def _offer_to_slim(session: Session) -> list[Block]:
    if _fits(session, fighters.own(session)):
        return []
    return [choices([("Too long for some chats", "")], {"slim": "Slim it", "challenge": "Send it whole"})]


def _slim(session: Session, _: Given) -> Reply:
    whole = fighters.own(session)
    if _fits(session, whole):
        return Reply("This brain's challenge fits a chat as it is")
    return _slimming(session, whole.text, fighters.public_name(session, whole))


def _slimming(session: Session, brain: str, name: str) -> Reply:
    """Slims a copy of a brain, says what that cost, and offers to send it under this name."""
    from crobarium.wild.arena.slimming import Slimming

    show = Slimming(brain, _room_for(session, name), os.urandom(4).hex())

    def note(_: News) -> Reply:
        session.note(Fights, fighter=NamedBrain(show.slim, name))
        return Reply()

    return session.perform(Performance(show, Page.BRAINS, sequels={"send_fighter": "Send it"}, on_news=note))


def _send_result(session: Session, _: Given) -> Reply:
    if not (fields := session.note(Fights).last_battle):
        raise InputError("There has been no battle yet.")
    query = query_of(session.instance.spec)
    return Reply(effects=[share(query, _fragment(fields), "the link that replays it", "crobarium-result.txt")])


# Taking one up


def _follow_link(session: Session, fragment: Given) -> Reply:
    """Takes up a challenge, or replays a result. Any other fragment is not ours."""
    fields = dict(read_link(f"#{text_of(fragment)}").parameters)
    if not fields.keys() & {"challenge", "first"}:
        return Reply()
    version = fields.get("v", "1")
    if version not in map(str, range(1, LINK_VERSION + 1)):
        raise InputError(f"That link is of a newer version than this program's version {LINK_VERSION}.")
    if "challenge" in fields:
        challenger = NamedBrain(fighters.checked(fields["challenge"]), _name_in(fields, "name", "The challenger"))
        return _take_up(session, challenger, asks=version != "1")
    if not fields.keys() >= {"second", "seed"}:
        raise InputError("That link to a battle is cut short.")
    rival = RIVALS[fields["second"]].title if fields["second"] in RIVALS else "Its rival"
    first = NamedBrain(fields["first"], _name_in(fields, "first_name", "The sender's brain"))
    second = NamedBrain(fields["second"], _name_in(fields, "second_name", rival))
    return fight(session, first, second, fields["seed"] or os.urandom(4).hex())


def _name_in(fields: dict[str, str], key: str, otherwise: str) -> str:
    return tidy(fields.get(key, ""))[:LONGEST_NAME] or otherwise


@dataclass
class _Invitation(Show):
    """Asks who should fight a challenger."""

    challenger: NamedBrain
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


def _take_up(session: Session, challenger: NamedBrain, asks: bool) -> Reply:
    """Shelves a challenger. If it `asks`, anyone who has brains of their own chooses one before the fight."""
    packs.SCHOOL.require()
    kept = []
    held = session.shelf.holding(challenger.text, challenger.name)
    if held is None or held.origin is Origin.AUTOSAVE:
        challenger, effect = session.shelve(challenger, Origin.SENT)
        kept.append(effect)
    else:
        challenger = fighters.renamed(session, challenger)
    session.note(Fights, challenger=challenger, last_battle={})
    if asks and _own_fighters(session):
        reply = _choose_fighter(session, "")
    else:
        reply = fight(session, fighters.own(session), challenger)
    return Reply(reply.message, [*reply.effects, *kept])


def _own_fighters(session: Session) -> list[tuple[str, str]]:
    """The brains on the shelf that are the user's own. Of the autosaves, only the newest is offered."""
    entries = session.shelf.of_world(session.instance.schema.world)
    autosaves = [(entry.name, key) for key, entry in entries if entry.origin is Origin.AUTOSAVE]
    return [(entry.name, key) for key, entry in entries if entry.origin is Origin.OWN] + autosaves[:1]


def _challenger(session: Session) -> NamedBrain:
    if (challenger := session.note(Fights).challenger) is None:
        raise InputError("Nobody has challenged you yet.")
    return challenger


def _choose_fighter(session: Session, _: Given) -> Reply:
    return session.perform(Performance(_Invitation(_challenger(session), _own_fighters(session)), Page.BRAINS))


def _accept(session: Session, key: Given) -> Reply:
    return fight(session, fighters.shelved(session, key) if key else fighters.living(session), _challenger(session))


def _accept_pasted(session: Session, given: Given) -> Reply:
    is_own = text_of(given).strip() == session.brains.text()
    return fight(session, fighters.living(session) if is_own else fighters.pasted(session, given), _challenger(session))


# fmt: off
CONTROLS: list[Control] = [
    Command("challenge", "K I", "Send a challenge", "A link that carries this brain, for a friend's to fight.",
            Section.FRIENDS, _send_challenge, readout=_offer_to_slim),

    Command("slim", "K X", "Slim it", "Round a copy of this brain until its challenge fits a chat, and test it.",
            None, _slim, pack=packs.SCHOOL),
    Command("send_fighter", "", "Send it", "A challenge from the brain last coached or slimmed, made to fit a chat.",
            None, _send_fighter, pack=packs.SCHOOL),
    Command("send_result", "K U", "Send the result", "A link that replays the last battle.",
            None, _send_result),
    Command("follow_link", "", "Shelving the challenger", "Take up the challenge, or replay the battle, in a fragment.",
            None, _follow_link),
    Command("choose_fighter", "", "Another fighter", "Choose who fights the challenger.",
            None, _choose_fighter),
    Command("accept", "", "Fight with", "Set a brain from the shelf, or this mint's, against the challenger.",
            None, _accept, pack=packs.SCHOOL),
    Command("accept_pasted", "", "Fight with it", "Set the brain in the Network box against the challenger.",
            None, _accept_pasted, takes=Input.NETWORK, pack=packs.SCHOOL),
]
# fmt: on
