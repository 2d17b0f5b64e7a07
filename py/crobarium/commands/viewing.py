"""Commands for watching: the menus, time, the stage and wall displays."""

from crobarium.app import playback
from crobarium.app.context import Context
from crobarium.world.controls import SWITCH, Command, Control, Given, Impact, Scope, Setting
from crobarium.world.replies import Reply, in_browser
from crobarium.world.sections import Section
from crobarium.world.settings import timer


def _step(context: Context, _: Given) -> Reply:
    context.change({"paused": True})
    if context.performance and context.on_screen:
        return playback.work(context, context.performance, 1) or Reply()
    context.world.step()
    return Reply(f"Tick {context.world.tick:,}")


def _leave(context: Context, _: Given) -> Reply:
    if context.performance:
        context.performance = None
    else:
        context.change({lens.name: lens.default for lens in context.instance.lenses})
    return Reply()


# fmt: off
CONTROLS: list[Control[Context]] = [
    Command("menu", "M", "Menu", "Open or close the menus.", None,
            in_browser("menu")),
    Command("leave", "K Q", "Back to the artwork", "Stop a battle, a lesson or autotrain, or put away a diagram.", None,
            _leave),

    Setting("paused", "P", "Pause", "Hold the world still.", Section.TIME,
            Scope.PAGE, SWITCH, False, gesture="double tap", shared=False),
    Command("step", ".", "Step", "Pause, and go forward one tick.", Section.TIME,
            _step, impact=Impact.ALTERS),
    Setting("speed", "S", "Speed", "Ticks a second, if the device can keep up.", Section.TIME,
            Scope.PAGE, range(1, 241), 30, stops=(2, 8, 15, 30, 60, 120, 240)),

    Command("fullscreen", "F", "Full screen", "Give the artwork the whole screen.", Section.WALL,
            in_browser("fullscreen")),
    Setting("wall", "L", "Wall mode", "Keep the screen awake, and hide the controls until it is touched.", Section.WALL,
            Scope.PAGE, SWITCH, False),
    timer("autopause", "3", "Autopause", "Pause at this interval, just before any wipe.", presses="paused"),
]
# fmt: on
