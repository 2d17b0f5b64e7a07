"""Commands for battles and autotrain, and the links that carry a battle."""

import os
from urllib.parse import parse_qsl, urlencode

from crobarium.app import packs
from crobarium.app.context import Context
from crobarium.app.shelf import new_key
from crobarium.app.stage import Performance
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.core.limits import BRAIN_LIMIT
from crobarium.world.replies import Reply, share
from crobarium.world.rows import SWITCH, Capability, Command, Given, Input, Row, Scope, Setting
from crobarium.world.sections import Page, Section

LINK_VERSION = 1
RIVALS = ("control", "teacher", "shipped", "blank")


def _fight(context: Context, players: tuple[str, str], names: tuple[str, str], seed: str = "") -> Reply:
    """Stages a battle. Each player is a brain's text, or one of `RIVALS`."""
    battle = context.instance.kind.battle
    if battle is None:
        raise InputError("That link holds a battle, and only the wild has an arena.")
    first, second = players
    seed = seed or os.urandom(4).hex()
    show = battle.load()(first, second, names, seed)
    context.last_battle = {"first": first, "second": second, "seed": seed}
    return context.perform(Performance(show, Page.AI, {"send_result": "Send the result"}))


def _fight_this_mint(context: Context, player: str, name: str) -> Reply:
    return _fight(context, (context.brains.text(), player), ("This mint's brain", name[:1].upper() + name[1:]))


def _fight_pasted(context: Context, given: Given) -> Reply:
    return _fight_this_mint(context, text_of(given), "The pasted brain")


def _fight_shelved(context: Context, key: Given) -> Reply:
    entry = context.shelf.entry(text_of(key))
    return _fight_this_mint(context, entry.text, entry.name)


def _fight_rival(context: Context, _: Given) -> Reply:
    rival = str(context.values["rival"])
    return _fight_this_mint(context, rival, rival)


def _send(context: Context, fields: dict[str, str], what: str) -> Reply:
    return Reply(effects=[share(context.instance.link(), urlencode({"v": LINK_VERSION, **fields}), what)])


def _send_challenge(context: Context, _: Given) -> Reply:
    return _send(context, {"challenge": context.brains.text()}, "the challenge")


def _send_result(context: Context, _: Given) -> Reply:
    if not context.last_battle:
        raise InputError("There has been no battle yet.")
    return _send(context, context.last_battle, "the link that replays it")


def _follow_link(context: Context, fragment: Given) -> Reply:
    """Takes up a challenge, or replays a result. Any other fragment is not ours."""
    if len(fragment) > 2 * BRAIN_LIMIT:
        raise InputError("That link is over the limit for two brains.")
    fields = dict(parse_qsl(text_of(fragment)))
    if not fields.keys() & {"challenge", "first"}:
        return Reply()
    if fields.get("v", "1") != str(LINK_VERSION):
        raise InputError(f"That link is of a newer version than this program's version {LINK_VERSION}.")
    if "challenge" in fields:
        reply = _fight_this_mint(context, fields["challenge"], "The challenger")
        kept = context.shelve(new_key(), "The challenger", fields["challenge"], quiet=True, asked=False)
        return Reply(reply.message, [*reply.effects, *kept])
    if not fields.keys() >= {"second", "seed"}:
        raise InputError("That link to a battle is cut short.")
    rival = fields["second"].capitalize() if fields["second"] in RIVALS else "Its rival"
    return _fight(context, (fields["first"], fields["second"]), ("The sender's brain", rival), fields["seed"])


def _autotrain(context: Context, _: Given) -> Reply:
    training = context.instance.kind.autotrain
    assert training is not None
    seed = os.urandom(2).hex()
    show = training.load()(context.brains.text(), seed)
    message = "Autotrain has begun"
    if context.values.get("sections", 1) != 1:
        context.change({"sections": 1})
        message += ", and has joined the sections"
    return context.perform(Performance(show, Page.AI, prize=f"Champion {seed}"), message)


_BATTLES = Capability.BATTLES
# fmt: off
ROWS: list[Row[Context]] = [
    Command("fight", "K G", "Fight the pasted brain", "Paste a friend's into the Network box. It fights this mint's.",
            Section.BATTLES, _fight_pasted, needs=_BATTLES, takes=Input.NETWORK, pack=packs.SCHOOL),
    Command("challenge", "K I", "Send a challenge", "A link that carries this brain, and starts a fight.",
            Section.BATTLES, _send_challenge, needs=_BATTLES),
    Setting("rival", "K R", "Rival", "Two rules, and two brains that everyone has.",
            Section.BATTLES, Scope.PAGE, RIVALS, "control", needs=_BATTLES, shared=False),
    Command("fight_rival", "K H", "Fight the rival", "Twenty rounds, against this mint's brain.",
            Section.BATTLES, _fight_rival, needs=_BATTLES, pack=packs.SCHOOL),
    Command("fight_shelved", "", "Fight", "Fight a brain from the shelf.",
            None, _fight_shelved, needs=_BATTLES, pack=packs.SCHOOL),
    Command("send_result", "K U", "Send the result", "A link that replays the last battle.",
            None, _send_result, needs=_BATTLES),
    Command("follow_link", "", "Follow a link", "Take up the challenge, or replay the battle, in a link's fragment.",
            None, _follow_link, needs=Capability.BRAINS),

    Command("autotrain", "K T", "Autotrain", "Challengers learn from this brain, and must beat it to replace it.",
            Section.TRAINING, _autotrain, needs=Capability.AUTOTRAIN, pack=packs.SCHOOL),
    Setting("fast", "K F", "Fast mode", "Train and fight without painting.",
            Section.TRAINING, Scope.PAGE, SWITCH, False, needs=Capability.AUTOTRAIN, shared=False),
]
# fmt: on
