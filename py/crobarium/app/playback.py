"""Time as the page runs it: the world with its timers, or the show that is on the stage."""

from dataclasses import replace
from time import perf_counter

from crobarium.app import dispatch
from crobarium.app.session import Session
from crobarium.app.shelved import AUTOSAVE_PREFIX, Origin
from crobarium.app.stage import Performance
from crobarium.app.undoing import recorded
from crobarium.core.errors import InputError
from crobarium.scene.show import News
from crobarium.spec.instance import Instance
from crobarium.world.brains import NamedBrain
from crobarium.world.controls import Timer
from crobarium.world.replies import Effect, Reply, sentences

AUTOSAVE_EVERY = 1800
LEGEND_EVERY = 15
"""Ticks."""
TIME_FOR_TICKS = 0.014
"""Seconds of a frame in which it may take more ticks than its own. A slow device has none to spare."""


def play(session: Session, ticks: int, seconds: float = 0.0) -> Reply | None:
    """Runs the show if one is on, and otherwise the world. Gives a reply if something changed by itself.

    `seconds` have been played since the last call.
    """
    performance = session.performance
    if performance and (performance.show.staged or not performance.show.over):
        return work(session, performance, ticks)
    instance, world = session.instance, session.world
    tick, spec, caption, was_paused = world.tick, instance.spec, world.look.caption, session.values["paused"]
    score = world.look.score
    timers = [control for control in instance.controls.values() if isinstance(control, Timer)]
    for name in session.clock.ringing(timers, session.values, seconds):
        dispatch.run(session, name)
    if was_paused or not session.values["paused"]:
        _hasten(instance, ticks)
    now = world.look.score
    is_decided = now is not None and now.is_final
    has_turned = score is not None and score.is_final != is_decided
    news = sentences(world.take_news(), now.verdict if now and is_decided and has_turned else "")
    if world.brains and world.tick // AUTOSAVE_EVERY > tick // AUTOSAVE_EVERY:
        return Reply(news, _autosave(session))
    is_live = instance.lenses or (now and not is_decided)
    is_due = has_turned or (is_live and world.tick // LEGEND_EVERY > tick // LEGEND_EVERY)
    return Reply(news) if news or is_due or world.look.caption != caption or instance.spec is not spec else None


def _hasten(instance: Instance, ticks: int) -> None:
    """Runs the ticks, and as many more as the world's haste asks and the frame has time for."""
    deadline = perf_counter() + TIME_FOR_TICKS
    instance.advance(ticks)
    for _ in range(ticks * (instance.world.look.haste - 1)):
        if perf_counter() < deadline:
            instance.advance()


def _autosave(session: Session) -> list[Effect]:
    """Shelves the world's brain unasked, so that closing the page can't lose a long evening's learning."""
    text = session.brains.text()
    if session.shelf.holding(text) or session.instance.brain_kind.name_of(text):
        return []
    name = f"{AUTOSAVE_PREFIX}{session.instance.spec.hash[:8]} at tick {session.world.tick:,}"
    return [session.shelve(NamedBrain(text, name), Origin.AUTOSAVE, session.autosave_slot)[1]]


def hurried(session: Session) -> bool:
    """Whether a show is being worked at as fast as can be, with nothing painted."""
    if not session.performance or session.performance.show.over or session.values["paused"]:
        return False
    return (bool(session.values.get("fast")) and session.performance.can_hurry) or not session.performance.show.staged


def work(session: Session, performance: Performance, steps: int) -> Reply | None:
    """Runs a show for some steps. A brain that it makes goes on the shelf, and into the world if it fits."""
    if (news := performance.work(steps, hurried(session))) is None:
        return None

    def tell() -> Reply:
        reply = _hand_over(session, performance, news) if news.brain else Reply(news.message)
        more = performance.on_news(news) if performance.on_news else Reply()
        return Reply(sentences(reply.message, more.message), [*reply.effects, *more.effects])

    return recorded(session, performance.prize or "The result", tell, cause=performance)


def _hand_over(session: Session, performance: Performance, news: News) -> Reply:
    brain, kept = session.shelve(NamedBrain(news.brain, performance.prize), slot=performance.slot)
    try:
        cast = session.instance.brain_kind.read(brain.text, brain.name)
    except InputError as error:
        return Reply(f"{error} It is on the shelf.", [kept])
    return replace(session.give(cast, news.message), effects=[kept])
