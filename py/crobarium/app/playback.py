"""Time as the page runs it: the world with its timers, or the show that is on the stage."""

from dataclasses import replace

from crobarium.app import dispatch
from crobarium.app.context import Context
from crobarium.app.stage import Performance
from crobarium.app.undoing import recorded
from crobarium.core.errors import InputError
from crobarium.scene.scene import Scene
from crobarium.scene.show import News
from crobarium.world.controls import Impact, Timer
from crobarium.world.replies import Effect, Reply, sentences

AUTOSAVE_EVERY = 1800
LEGEND_EVERY = 15
"""Ticks."""


def play(context: Context, ticks: int, seconds: float = 0.0) -> Reply | None:
    """Runs the show if one is on, and otherwise the world. Gives a reply if something changed by itself.

    `seconds` have been played since the last call.
    """
    performance = context.performance
    if performance and (performance.show.staged or not performance.show.over):
        return work(context, performance, ticks)
    world = context.world
    tick = world.tick
    caption = world.look.caption
    values = context.values
    _ring_timers(context, seconds)
    if not context.values["paused"] or values["paused"]:
        context.instance.advance(ticks)
    news = world.take_news()
    if world.brains and world.tick // AUTOSAVE_EVERY > tick // AUTOSAVE_EVERY:
        return Reply(news, _autosave(context))
    legend_is_due = context.instance.lenses and world.tick // LEGEND_EVERY > tick // LEGEND_EVERY
    return Reply(news) if news or legend_is_due or world.look.caption != caption or context.values != values else None


def _ring_timers(context: Context, seconds: float) -> None:
    timers = [row for row in context.instance.controls.values() if isinstance(row, Timer)]
    for name in context.clock.ringing(timers, context.values, seconds):
        dispatch.press(context, name, undoable=False)


def _autosave(context: Context) -> list[Effect]:
    """Shelves the world's brain unasked, so that closing the page can't lose a long evening's learning."""
    name = f"Left in {context.instance.token[:8]} at tick {context.world.tick:,}"
    return context.shelve(context.shelf.autosave_key, name, context.brains.text(), quiet=True, asked=False)


def hurried(context: Context) -> bool:
    """Whether a show is being worked at as fast as can be, with nothing painted."""
    if not context.performance or context.performance.show.over or context.values["paused"]:
        return False
    return (bool(context.values.get("fast")) and context.performance.can_hurry) or not context.performance.show.staged


def work(context: Context, performance: Performance, steps: int) -> Reply | None:
    """Runs a show for some steps. A brain that it makes goes on the shelf, and into the world if it fits."""
    news = performance.work(steps, hurried(context))
    if news is None:
        return None
    reply = _hand_over(context, performance, news) if news.brain else Reply(news.message)
    if not performance.on_news:
        return reply
    more = performance.on_news(news)
    return replace(reply, message=sentences(reply.message, more.message), effects=[*reply.effects, *more.effects])


def _hand_over(context: Context, performance: Performance, news: News) -> Reply:
    again = performance.shelf_key in context.shelf.entries
    kept = context.shelve(performance.shelf_key, performance.prize, news.brain, quiet=again)
    label = f"Loading {performance.prize}"
    try:
        reply = recorded(context, label, Impact.DESTROYS, lambda: context.load_brain(news.brain, news.message))
    except InputError as error:
        return Reply(f"{error} It is on the shelf.", kept)
    return replace(reply, effects=kept)


def picture(context: Context) -> Scene:
    """All that is on the screen, as a whole scene."""
    if show := context.on_screen:
        return show.scene(context.world.look.theme())
    return context.world.scene()


def frame(context: Context, whole: bool = False) -> Scene:
    """The scene that follows the last one given, for a canvas that still shows it."""
    follows = context.painted_show is context.on_screen
    context.painted_show = context.on_screen
    if show := context.on_screen:
        context.repaint()
        return show.frame(context.world.look.theme(), whole or not follows)
    return context.instance.frame(whole)
