"""Commands that fight a rival in the arena, or train against one."""

import os
from functools import partial

from crobarium.app.owning import offspring_name
from crobarium.app.session import Session
from crobarium.app.stage import Performance
from crobarium.commands import training
from crobarium.core.errors import InputError
from crobarium.core.values import Value, Values
from crobarium.scene.blocks import Block, small
from crobarium.scene.show import News, Show
from crobarium.spec import packs
from crobarium.wild.commands import contests, fighters
from crobarium.wild.commands.fighters import Fights
from crobarium.wild.rivals import RIVALS, RUNGS
from crobarium.world.brains import NamedBrain
from crobarium.world.controls import Command, Control, Given, Input, Scope, Setting
from crobarium.world.names import Names
from crobarium.world.replies import Reply, sentences
from crobarium.world.sections import Page, Section


def fight(session: Session, first: NamedBrain, second: NamedBrain, seed: str = "") -> Reply:
    """Stages a battle, in which the first fighter is the user's. With a `seed` it is a replay, and is not rated."""
    packs.SCHOOL.require()
    from crobarium.wild.arena.shows import Battle

    is_replay = bool(seed)
    seed = seed or os.urandom(4).hex()
    names = Names()
    titles = names.claim(first.name), names.claim(second.name)

    def show() -> Show:
        return Battle(first.text, second.text, titles, seed)

    buttons = {"send_result": "Send the result"}
    if second == session.note(Fights).challenger:
        buttons["choose_fighter"] = "Another fighter"
    if is_replay:
        performance = Performance(show(), Page.BRAINS, buttons, again=show)
    else:
        sequels = {"coach_on": "Coach against it"}
        if second.text in RUNGS[:-1]:
            sequels["next_rung"] = "Next rung"
        rate = partial(fighters.rate, session, first, second)
        performance = Performance(show(), Page.BRAINS, buttons, sequels, rate, again=show)
        session.note(Fights, fighter=first, opponent=second)
    fields = {
        "first": fighters.shortest(first.text),
        "second": fighters.shortest(second.text),
        "seed": seed,
        "first_name": first.name if is_replay else fighters.public_name(session, first),
        "second_name": second.name if is_replay else fighters.public_name(session, second),
    }
    session.note(Fights, last_battle=fields)
    return session.perform(performance, "" if is_replay else fighters.lag_of(session, first))


def _fight_where_chosen(session: Session, first: NamedBrain, second: NamedBrain) -> Reply:
    return (contests.fight_for_the_mint if contests.is_in_the_mint(session) else fight)(session, first, second)


def _fight_other(session: Session, other: NamedBrain) -> Reply:
    """Against the very brain that it has grown from, the living one fights."""
    own = fighters.own(session)
    return _fight_where_chosen(session, fighters.living(session) if own == other else own, other)


def _fight_pasted(session: Session, given: Given) -> Reply:
    pasted = fighters.pasted(session, given)
    if pasted.text == session.brains.text():
        raise InputError("The Network box holds this world's own brain. Paste a friend's there first.")
    return _fight_other(session, pasted)


def _fight_shelved(session: Session, key: Given) -> Reply:
    return _fight_other(session, fighters.shelved(session, key))


def _fight_rival(session: Session, _: Given) -> Reply:
    return _fight_other(session, fighters.stock(str(session.values["rival"])))


def _who_fights(session: Session) -> list[Block]:
    lag = fighters.lag_of(session, fighters.own(session))
    return [small(sentences(lag, "Shelve it again to enter that"))] if lag else []


def _last_pair(session: Session) -> tuple[NamedBrain, NamedBrain]:
    fights = session.note(Fights)
    if fights.fighter is None or fights.opponent is None:
        raise InputError("There has been no battle yet.")
    return fighters.renamed(session, fights.fighter), fighters.renamed(session, fights.opponent)


def _rematch(session: Session, _: Given) -> Reply:
    return fight(session, *_last_pair(session))


def _next_rung(session: Session, _: Given) -> Reply:
    own, last = _last_pair(session)
    if last.text not in RUNGS[:-1]:
        raise InputError("There is no rung above that rival.")
    rung = RUNGS[RUNGS.index(last.text) + 1]
    session.change({"rival": rung})
    return fight(session, own, fighters.stock(rung))


def _rival_caption(name: Value, _: Values) -> str:
    return RIVALS[str(name)].caption


# Training


def _coach(session: Session, pupil: NamedBrain, rival: NamedBrain) -> Reply:
    from crobarium.wild.schooling.coaching.show import Coaching

    seed = os.urandom(2).hex()
    prize = offspring_name(NamedBrain(pupil.text, fighters.public_name(session, pupil)), "coached")

    def note(news: News) -> Reply:
        nonlocal pupil
        pupil = fighters.renamed(session, NamedBrain(news.brain, prize)) if news.brain else pupil
        session.note(Fights, fighter=pupil, opponent=rival)
        return Reply()

    show = Coaching(pupil.text, rival.text, rival.name, seed)
    sequels = {"rematch": "Fight it", "send_fighter": "Challenge a friend"}
    return session.perform(Performance(show, Page.BRAINS, {}, sequels, note, prize=prize, name="coaching"))


def _coach_against_rival(session: Session, _: Given) -> Reply:
    return _coach(session, fighters.own(session), fighters.stock(str(session.values["rival"])))


def _coach_on(session: Session, _: Given) -> Reply:
    return _coach(session, *_last_pair(session))


def _training(session: Session, seed: str) -> Show:
    from crobarium.wild.arena.shows import Training

    show = Training(session.brains.text(), seed)
    return contests.training_in_the_mint(session, show, show.contenders) if contests.is_in_the_mint(session) else show


# fmt: off
CONTROLS: list[Control] = [
    Setting("rival", "K R", "Rival", "By rating. Six are the ladder's rungs.", Section.BATTLES,
            Scope.PAGE, tuple(RIVALS), "control", caption=_rival_caption, shared=False),
    Command("fight_rival", "K H", "Fight the rival", "Against this mint's brain.",
            Section.BATTLES, _fight_rival, readout=_who_fights, pack=packs.SCHOOL),

    Command("coach", "K J", "Coach against the rival", "This brain learns to beat it, in a minute or two.",
            Section.BATTLES, _coach_against_rival, pack=packs.SCHOOL),
    *training.controls(_training, packs.SCHOOL),

    Command("fight", "K G", "Fight the pasted brain", "Paste a friend's into the Network box. It fights this mint's.",
            Section.FRIENDS, _fight_pasted, takes=Input.NETWORK, pack=packs.SCHOOL),

    Command("fight_shelved", "", "Fight", "Fight a brain from the shelf.",
            None, _fight_shelved, pack=packs.SCHOOL),
    Command("rematch", "", "Fight it", "Set the brain that was last coached against its rival.",
            None, _rematch, pack=packs.SCHOOL),
    Command("next_rung", "", "Next rung", "Set the last battle's fighter against the rung above.",
            None, _next_rung, pack=packs.SCHOOL),
    Command("coach_on", "", "Coach against it", "Coach the last battle's fighter against whomever it fought.",
            None, _coach_on, pack=packs.SCHOOL),
]
# fmt: on
