"""The command that plays the shelf's brains in a league, and rates them."""

import os

from crobarium.app.session import Session
from crobarium.app.stage import Performance
from crobarium.brain.rating import Standing
from crobarium.core.errors import InputError
from crobarium.core.spelling import listed
from crobarium.scene.show import News
from crobarium.spec import packs
from crobarium.wild.rivals import RIVALS
from crobarium.world.controls import Command, Control, Given
from crobarium.world.replies import Effect, Reply, sentences
from crobarium.world.sections import Page

MOST_ENTRANTS = 8
"""The work grows with the square of their number."""
YARDSTICKS = ("rung2", "rung4", "rung6")
"""They play in every league, which puts its ratings on the ladder's scale."""


def _can_fight(text: str) -> bool:
    from crobarium.wild.arena.players import read_fighter

    try:
        read_fighter(text)
    except InputError:
        return False
    return True


def _league(session: Session, _: Given) -> Reply:
    from crobarium.wild.arena.league_show import LeagueShow

    entrants = session.shelf.entrants(session.instance.schema.world)
    if not entrants:
        raise InputError("A league is for the brains on the shelf. Shelve one first.")
    everyone = {text: name for text, name in entrants.items() if _can_fight(text)}
    damaged = [f"“{name}”" for text, name in entrants.items() if text not in everyone]
    left_out = f"Left out as damaged: {listed(damaged)}" if damaged else ""
    if not everyone:
        raise InputError(sentences("No brain on the shelf can fight", left_out))
    own = dict(list(everyone.items())[:MOST_ENTRANTS])
    show = LeagueShow(own | {name: RIVALS[name].caption for name in YARDSTICKS}, os.urandom(4).hex())

    def rate(_: News) -> Reply:
        effects: list[Effect] = []
        for placing in (placing for placing in show.table if placing.name in own):
            record = session.shelf.standing_of(placing.name).after(placing.score, None)
            effects += session.shelf.rate(placing.name, Standing(placing.rating, record.wins, record.rounds))
        return Reply(effects=effects)

    message = f"The newest {MOST_ENTRANTS} of your {len(everyone)} brains play" if own != everyone else ""
    return session.perform(
        Performance(show, Page.BRAINS, on_news=rate, name="the league"), sentences(message, left_out)
    )


# fmt: off
CONTROLS: list[Control] = [
    Command("league", "K P", "Play a league", "The shelf's brains and three rungs, all against all.",
            None, _league, pack=packs.SCHOOL),
]
# fmt: on
