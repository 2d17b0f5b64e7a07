"""Commands for watching: the menus, time, the stage and wall displays."""

from crobarium.app import playback
from crobarium.app.session import Session
from crobarium.world.controls import SWITCH, Command, Control, Given, Scope, Setting
from crobarium.world.replies import Reply, in_browser
from crobarium.world.sections import Section
from crobarium.world.settings import timer


def _step(session: Session, _: Given) -> Reply:
    session.change({"paused": True})
    if session.performance and session.on_screen:
        return playback.work(session, session.performance, 1) or Reply()
    session.advance(1)
    return Reply(f"Tick {session.world.tick:,}")


def _leave(session: Session, _: Given) -> Reply:
    if session.performance:
        session.performance = None
    else:
        session.change({lens.name: lens.default for lens in session.instance.lenses})
    return Reply()


# fmt: off
CONTROLS: list[Control] = [
    Command("menu", "M", "More", "Open or close the menus.", None,
            in_browser("menu")),
    Command("leave", "K Q", "Back to the artwork", "Stop a battle, a lesson or autotrain, or put away a diagram.", None,
            _leave),

    Setting("paused", "P", "Pause", "Hold the world still.", Section.TIME,
            Scope.PAGE, SWITCH, False, gesture="double tap", shared=False),
    Command("step", ".", "Step", "Pause, and go forward one tick.", Section.TIME,
            _step),
    Setting("speed", "S", "Speed", "Ticks a second, if the device can keep up.", Section.TIME,
            Scope.PAGE, range(1, 241), 30, stops=(2, 8, 15, 30, 60, 120, 240)),

    Command("fullscreen", "F", "Full screen", "Give the artwork the whole screen.", Section.TIME,
            in_browser("fullscreen")),
    Setting("wall", "L", "Wall mode", "Keep the screen awake, and hide the controls until it is touched.", Section.WALL,
            Scope.PAGE, SWITCH, False),
    timer("autopause", "3", "Autopause", "Pause at this interval, just before any wipe.", presses="paused"),
]
# fmt: on
