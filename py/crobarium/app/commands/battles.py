"""Commands for battles and autotrain, and the links that carry a battle."""

import os
from dataclasses import dataclass
from urllib.parse import urlencode

from crobarium.app import packs
from crobarium.app.context import Context, Fighter
from crobarium.app.links import settings_of
from crobarium.app.shelf import LONGEST_NAME, challenger_key, fingerprint
from crobarium.app.stage import Performance
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.mint.reading import read_link
from crobarium.mint.token import visible
from crobarium.scene.blocks import Block, choices, heading, text
from crobarium.scene.show import Show, Theme
from crobarium.world.networks import Networks
from crobarium.world.replies import Reply, share
from crobarium.world.rows import SWITCH, Capability, Command, Given, Impact, Input, Row, Scope, Setting
from crobarium.world.sections import Page, Section

LINK_VERSION = 2
"""Version 1 named neither fighter."""
RIVALS = ("control", "teacher", "shipped", "blank")
_THIS_MINTS = "This mint's brain"
_PASTED = "The pasted brain"


def _fight(context: Context, first: Fighter, second: Fighter, seed: str = "", message: str = "") -> Reply:
    """Stages a battle."""
    battle = context.instance.kind.battle
    if battle is None:
        raise InputError("That link holds a battle, and only the wild has an arena.")
    make = battle.load()
    seed = seed or os.urandom(4).hex()

    def show() -> Show:
        return make(first.player, second.player, (first.name, second.name), seed)

    buttons = {"send_result": "Send the result"}
    if second == context.challenger:
        buttons["choose_fighter"] = "Another fighter"
    performance = Performance(show(), Page.AI, buttons, again=show)
    context.last_battle = {
        "first": first.player,
        "second": second.player,
        "seed": seed,
        "first_name": _public_name(context, first),
        "second_name": _public_name(context, second),
    }
    return context.perform(performance, message)


def _public_name(context: Context, fighter: Fighter) -> str:
    """What to call a fighter in a link, where "this mint's" and "the pasted" would be somebody else's."""
    if fighter.name not in (_THIS_MINTS, _PASTED):
        return fighter.name
    brain = write_brain(read_brain(fighter.player))
    if shelved := context.shelf.holding(brain):
        return shelved.name
    assert isinstance(context.brains, Networks)
    return "The shipped brain" if brain == write_brain(context.brains.shipped()) else f"Brain {fingerprint(brain)[:4]}"


def _this_mints(context: Context) -> Fighter:
    return Fighter(_THIS_MINTS, context.brains.text())


def _shelved(context: Context, key: Given) -> Fighter:
    entry = context.shelf.entry(text_of(key))
    return Fighter(entry.name[:1].upper() + entry.name[1:], entry.text)


def _fight_pasted(context: Context, given: Given) -> Reply:
    if text_of(given).strip() == context.brains.text():
        raise InputError("The Network box holds this world's own brain. Paste a friend's there first.")
    return _fight(context, _this_mints(context), Fighter(_PASTED, text_of(given)))


def _fight_shelved(context: Context, key: Given) -> Reply:
    return _fight(context, _this_mints(context), _shelved(context, key))


def _fight_rival(context: Context, _: Given) -> Reply:
    rival = str(context.values["rival"])
    return _fight(context, _this_mints(context), Fighter(rival.capitalize(), rival))


def _autotrain(context: Context, _: Given) -> Reply:
    training = context.instance.kind.autotrain
    assert training is not None
    seed = os.urandom(2).hex()
    show = training.load()(context.brains.text(), seed)
    message = "Autotrain has begun"
    if context.values.get("sections", 1) != 1:
        context.change({"sections": 1})
        message += ", and has joined the sections"
    return context.perform(Performance(show, Page.AI, prize=f"Champion {seed}", name="autotrain"), message)


# Links


def _send(context: Context, fields: dict[str, str], what: str) -> Reply:
    return Reply(effects=[share(settings_of(context.instance), urlencode({"v": LINK_VERSION, **fields}), what)])


def _send_challenge(context: Context, _: Given) -> Reply:
    fighter = _this_mints(context)
    return _send(context, {"challenge": fighter.player, "name": _public_name(context, fighter)}, "the challenge")


def _send_result(context: Context, _: Given) -> Reply:
    if not context.last_battle:
        raise InputError("There has been no battle yet.")
    return _send(context, context.last_battle, "the link that replays it")


def _follow_link(context: Context, fragment: Given) -> Reply:
    """Takes up a challenge, or replays a result. Any other fragment is not ours."""
    fields = dict(read_link(f"#{text_of(fragment)}").parameters)
    if not fields.keys() & {"challenge", "first"}:
        return Reply()
    version = fields.get("v", "1")
    if version not in map(str, range(1, LINK_VERSION + 1)):
        raise InputError(f"That link is of a newer version than this program's version {LINK_VERSION}.")
    if "challenge" in fields:
        challenger = Fighter(_name_in(fields, "name", "The challenger"), fields["challenge"])
        return _take_up(context, challenger, asks=version != "1")
    if not fields.keys() >= {"second", "seed"}:
        raise InputError("That link to a battle is cut short.")
    rival = fields["second"].capitalize() if fields["second"] in RIVALS else "Its rival"
    first = Fighter(_name_in(fields, "first_name", "The sender's brain"), fields["first"])
    second = Fighter(_name_in(fields, "second_name", rival), fields["second"])
    return _fight(context, first, second, fields["seed"])


def _name_in(fields: dict[str, str], key: str, otherwise: str) -> str:
    return " ".join(visible(fields.get(key, "")).split())[:LONGEST_NAME] or otherwise


# Challenges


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
            choices([*self.fighters, (_THIS_MINTS, "")], {"accept": "Fight with"}),
            choices([("The one in the Network box", "")], {"accept_pasted": "Fight with it"}),
        ]


def _take_up(context: Context, challenger: Fighter, asks: bool) -> Reply:
    """Shelves a challenger. If it `asks`, anyone who has brains of their own chooses one before the fight."""
    previous = context.challenger
    context.challenger = challenger
    try:
        reply = _fight(context, _this_mints(context), challenger)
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
    return [(entry.name, key) for key, entry in entries if key != challenger_key(entry.text)]


def _challenger(context: Context) -> Fighter:
    if context.challenger is None:
        raise InputError("Nobody has challenged you yet.")
    return context.challenger


def _choose_fighter(context: Context, _: Given) -> Reply:
    return context.perform(Performance(_Invitation(_challenger(context), _own_fighters(context)), Page.AI))


def _accept(context: Context, key: Given) -> Reply:
    return _fight(context, _shelved(context, key) if key else _this_mints(context), _challenger(context))


def _accept_pasted(context: Context, given: Given) -> Reply:
    is_own = text_of(given).strip() == context.brains.text()
    return _fight(context, _this_mints(context) if is_own else Fighter(_PASTED, text_of(given)), _challenger(context))


_BATTLES = Capability.BATTLES
# fmt: off
ROWS: list[Row[Context]] = [
    Command("autotrain", "K T", "Autotrain", "Challengers learn from this brain, and must beat it to replace it.",
            Section.TRAINING, _autotrain, needs=Capability.AUTOTRAIN, impact=Impact.ALTERS),
    Setting("fast", "K F", "Fast mode", "Train and fight without painting.",
            Section.TRAINING, Scope.PAGE, SWITCH, False, needs=Capability.AUTOTRAIN, shared=False),

    Command("challenge", "K I", "Send a challenge", "A link that carries this brain, for a friend's to fight.",
            Section.BATTLES, _send_challenge, needs=_BATTLES),
    Command("fight", "K G", "Fight the pasted brain", "Paste a friend's into the Network box. It fights this mint's.",
            Section.BATTLES, _fight_pasted, needs=_BATTLES, takes=Input.NETWORK, pack=packs.SCHOOL),
    Setting("rival", "K R", "Rival", "Two rules, and two brains that everyone has.",
            Section.BATTLES, Scope.PAGE, RIVALS, "control", needs=_BATTLES, shared=False),
    Command("fight_rival", "K H", "Fight the rival", "Twenty rounds, against this mint's brain.",
            Section.BATTLES, _fight_rival, needs=_BATTLES, pack=packs.SCHOOL),

    Command("fight_shelved", "", "Fight", "Fight a brain from the shelf.",
            None, _fight_shelved, needs=_BATTLES, pack=packs.SCHOOL),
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
