"""Time as the page runs it: the world with its timers, or the show that is on the stage."""

from crobarium.app import dispatch
from crobarium.app.context import Context
from crobarium.app.stage import Performance
from crobarium.core.errors import InputError
from crobarium.scene.scene import Scene
from crobarium.world.replies import Effect, Reply
from crobarium.world.rows import Timer

AUTOSAVE_EVERY = 1800
"""Ticks."""


def play(context: Context, ticks: int) -> Reply | None:
    """Runs the show if one is on, and otherwise the world. Gives a reply if something changed by itself."""
    performance = context.performance
    if performance and (performance.show.staged or not performance.show.over):
        return work(context, performance, ticks)
    world = context.world
    tick, caption, values = world.tick, world.look.caption, context.values
    _run_with_timers(context, ticks)
    news = world.take_news()
    if world.brains and world.tick // AUTOSAVE_EVERY > tick // AUTOSAVE_EVERY:
        return Reply(news, _autosave(context))
    return Reply(news) if news or world.look.caption != caption or context.values != values else None


def _run_with_timers(context: Context, ticks: int) -> None:
    """A pause comes just before the other timers of its tick, so that it holds the picture that they would change."""
    timers = [row for row in context.instance.rows.values() if isinstance(row, Timer) and context.values[row.name]]
    for _ in range(ticks):
        for timer in timers:
            if timer.presses != "paused" and _rings(context, timer):
                dispatch.press(context, timer.presses)
        context.world.step()
        if any(timer.presses == "paused" and _rings(context, timer) for timer in timers):
            context.change({"paused": True})
            break


def _rings(context: Context, timer: Timer) -> bool:
    period = int(context.values[timer.name]) * int(context.values["speed"])
    return context.world.tick > 0 and context.world.tick % period == 0


def _autosave(context: Context) -> list[Effect]:
    """Shelves the world's brain unasked, so that closing the page can't lose a long evening's learning."""
    name = f"Left in {context.instance.token[:8]} at tick {context.world.tick:,}"
    return context.shelve(context.shelf.autosave_key, name, context.brains.text(), quiet=True, asked=False)


def hurried(context: Context) -> bool:
    """Whether a show is being worked at as fast as can be, with nothing painted."""
    if not context.performance or context.performance.show.over or context.values["paused"]:
        return False
    return bool(context.values.get("fast")) or not context.performance.show.staged


def work(context: Context, performance: Performance, steps: int) -> Reply | None:
    """Runs a show for some steps. A brain that it makes goes on the shelf, and into the world if it fits."""
    news = performance.work(steps, hurried(context))
    if news is None:
        return None
    if not news.brain:
        return Reply(news.message)
    again = performance.shelf_key in context.shelf.entries
    kept = context.shelve(performance.shelf_key, performance.prize, news.brain, quiet=again)
    try:
        dispatch.press(context, "load_brain", given=news.brain)
    except InputError as error:
        return Reply(f"{error} It is on the shelf.", kept)
    return Reply(news.message, kept)


def picture(context: Context) -> Scene:
    """All that is on the screen, as a whole scene."""
    if show := context.on_screen:
        return show.scene(context.world.look.theme())
    return context.world.scene()


def frame(context: Context, whole: bool = False) -> Scene:
    """The scene that follows the last one given, for a canvas that still shows it."""
    if context.on_screen:
        context.repaint()
        return picture(context)
    return context.instance.frame(whole)
