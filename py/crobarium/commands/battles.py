"""Commands that fight a rival in the arena, or train against one."""

import os
from functools import partial

from crobarium.app.context import Context, Fighter
from crobarium.app.stage import Performance
from crobarium.commands import contests, fighters
from crobarium.core.errors import InputError
from crobarium.core.values import Value, Values
from crobarium.scene.show import News, Show
from crobarium.spec import packs
from crobarium.wild.rivals import RIVALS, RUNGS
from crobarium.world.controls import SWITCH, Capability, Command, Control, Given, Impact, Input, Scope, Setting
from crobarium.world.replies import Reply
from crobarium.world.sections import Page, Section


def fight(context: Context, first: Fighter, second: Fighter, seed: str = "", message: str = "") -> Reply:
    """Stages a battle, in which the first fighter is the user's. With a `seed` it is a replay, and is not rated."""
    battle = context.instance.kind.battle
    if battle is None:
        raise InputError("That link holds a battle, and only the wild has an arena.")
    make = battle.load()
    is_replay = bool(seed)
    seed = seed or os.urandom(4).hex()

    def show() -> Show:
        return make(first.player, second.player, (first.name, second.name), seed)

    buttons = {"send_result": "Send the result"}
    if second == context.challenger:
        buttons["choose_fighter"] = "Another fighter"
    if is_replay:
        performance = Performance(show(), Page.AI, buttons, again=show)
    else:
        sequels = {"coach_on": "Coach against it"}
        if second.player in RUNGS[:-1]:
            sequels["next_rung"] = "Next rung"
        rate = partial(fighters.rate, context, first, second)
        performance = Performance(show(), Page.AI, buttons, sequels, rate, again=show)
        context.fighter = first
        context.opponent = second
    context.last_battle = {
        "first": fighters.shortest(first.player),
        "second": fighters.shortest(second.player),
        "seed": seed,
        "first_name": fighters.public_name(context, first),
        "second_name": fighters.public_name(context, second),
    }
    return context.perform(performance, message)


def _fight_where_chosen(context: Context, first: Fighter, second: Fighter) -> Reply:
    return (contests.fight_for_the_mint if contests.is_in_the_mint(context) else fight)(context, first, second)


def _fight_pasted(context: Context, given: Given) -> Reply:
    pasted = fighters.pasted(given)
    if pasted.player == context.brains.text():
        raise InputError("The Network box holds this world's own brain. Paste a friend's there first.")
    return _fight_where_chosen(context, fighters.this_mints(context), pasted)


def _fight_shelved(context: Context, key: Given) -> Reply:
    return _fight_where_chosen(context, fighters.this_mints(context), fighters.shelved(context, key))


def _fight_rival(context: Context, _: Given) -> Reply:
    rival = str(context.values["rival"])
    if contests.is_in_the_mint(context):
        return contests.fight_for_the_mint(context, fighters.this_mints(context), fighters.stock(rival))
    own = fighters.climber(context) if rival in RUNGS else fighters.this_mints(context)
    has_grown = own.player != context.brains.text()
    message = f"{own.name} fights as it is on the shelf, without what it has learned since" if has_grown else ""
    return fight(context, own, fighters.stock(rival), message=message)


def _last_pair(context: Context) -> tuple[Fighter, Fighter]:
    if context.fighter is None or context.opponent is None:
        raise InputError("There has been no battle yet.")
    return context.fighter, context.opponent


def _rematch(context: Context, _: Given) -> Reply:
    return fight(context, *_last_pair(context))


def _next_rung(context: Context, _: Given) -> Reply:
    own, last = _last_pair(context)
    if last.player not in RUNGS[:-1]:
        raise InputError("There is no rung above that rival.")
    rung = RUNGS[RUNGS.index(last.player) + 1]
    context.change({"rival": rung})
    return fight(context, own, fighters.stock(rung))


def _rival_caption(name: Value, _: Values) -> str:
    return RIVALS[str(name)].caption


# Training


def _coach(context: Context, pupil: Fighter, rival: Fighter) -> Reply:
    from crobarium.wild.schooling.coaching.show import Coaching

    seed = os.urandom(2).hex()
    prize = f"Coached {seed}"

    def note(news: News) -> Reply:
        nonlocal pupil
        pupil = Fighter(prize, news.brain) if news.brain else pupil
        context.fighter = pupil
        context.opponent = rival
        return Reply()

    show = Coaching(pupil.player, rival.player, rival.name, seed)
    sequels = {"rematch": "Fight it", "send_fighter": "Challenge a friend"}
    return context.perform(Performance(show, Page.AI, {}, sequels, note, prize=prize, name="coaching"))


def _coach_against_rival(context: Context, _: Given) -> Reply:
    return _coach(context, fighters.this_mints(context), fighters.stock(str(context.values["rival"])))


def _coach_on(context: Context, _: Given) -> Reply:
    return _coach(context, *_last_pair(context))


def _autotrain(context: Context, _: Given) -> Reply:
    training = context.instance.kind.autotrain
    assert training is not None
    seed = os.urandom(2).hex()
    if contests.is_in_the_mint(context):
        show = contests.training_in_the_mint(context, seed)
    else:
        show = training.load()(context.brains.text(), seed)
    message = "Autotrain has begun"
    if context.values.get("sections", 1) != 1:
        context.change({"sections": 1})
        message += ", and has joined the sections"
    return context.perform(Performance(show, Page.AI, prize=f"Champion {seed}", name="autotrain"), message)


_BATTLES = Capability.BATTLES
# fmt: off
CONTROLS: list[Control[Context]] = [
    Setting("rival", "K R", "Rival", "By rating. Six are the ladder's rungs.", Section.BATTLES,
            Scope.PAGE, tuple(RIVALS), "control", needs=_BATTLES, caption=_rival_caption, shared=False),
    Command("fight_rival", "K H", "Fight the rival", "Against this mint's brain.",
            Section.BATTLES, _fight_rival, needs=_BATTLES, pack=packs.SCHOOL, impact=Impact.ALTERS),

    Command("coach", "K J", "Coach against the rival", "This brain learns to beat it, in a minute or two.",
            Section.TRAINING, _coach_against_rival, needs=_BATTLES, pack=packs.SCHOOL),
    Command("autotrain", "K T", "Autotrain", "Challengers learn from this brain, and must beat it to replace it.",
            Section.TRAINING, _autotrain, needs=Capability.AUTOTRAIN, impact=Impact.ALTERS),
    Setting("fast", "K F", "Fast mode", "Train and fight without painting.",
            Section.MINDS, Scope.PAGE, SWITCH, False, needs=Capability.AUTOTRAIN, shared=False),

    Command("fight", "K G", "Fight the pasted brain", "Paste a friend's into the Network box. It fights this mint's.",
            Section.FRIENDS, _fight_pasted, needs=_BATTLES, takes=Input.NETWORK, pack=packs.SCHOOL,
            impact=Impact.ALTERS),

    Command("fight_shelved", "", "Fight", "Fight a brain from the shelf.",
            None, _fight_shelved, needs=_BATTLES, pack=packs.SCHOOL, impact=Impact.ALTERS),
    Command("rematch", "", "Fight it", "Set the brain that was last coached against its rival.",
            None, _rematch, needs=_BATTLES, pack=packs.SCHOOL),
    Command("next_rung", "", "Next rung", "Set the last battle's fighter against the rung above.",
            None, _next_rung, needs=_BATTLES, pack=packs.SCHOOL),
    Command("coach_on", "", "Coach against it", "Coach the last battle's fighter against whomever it fought.",
            None, _coach_on, needs=_BATTLES, pack=packs.SCHOOL),
]
# fmt: on
