"""The School page's commands. The school itself is imported when the first of them is given."""

import os
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from crobarium.app.context import Context
from crobarium.app.stage import Performance
from crobarium.core.files import text_of
from crobarium.core.limits import STAND_LIMIT
from crobarium.spec import packs
from crobarium.world.controls import Capability, Command, Control, Given, Impact, Input
from crobarium.world.replies import Reply, download
from crobarium.world.sections import Page, Section

if TYPE_CHECKING:
    from crobarium.school.classroom import Classroom


def _classroom(context: Context) -> "Classroom":
    return context.classrooms.of(context.instance.world_name)


def _watch(context: Context, _: Given) -> Reply:
    show = _classroom(context).watch_next(context.brains.text())
    return context.perform(Performance(show, Page.SCHOOL, {"watch": "Next"}))


def _examine(context: Context, brain: Given) -> Reply:
    return context.perform(Performance(_classroom(context).exam(text_of(brain)), Page.SCHOOL))


def _drill(context: Context, _: Given) -> Reply:
    seed = os.urandom(2).hex()
    drill = _classroom(context).drill(context.brains.text(), seed)
    return context.perform(Performance(drill, Page.SCHOOL, prize=f"Drilled {seed}", name="the drill"))


def _course(context: Context, _: Given) -> Reply:
    seed = os.urandom(2).hex()
    course = _classroom(context).course(seed)
    return context.perform(Performance(course, Page.SCHOOL, prize=f"Graduate {seed}", name="the course"))


def _build_stand(context: Context, _: Given) -> Reply:
    return context.perform(Performance(_classroom(context).editor, Page.SCHOOL))


def _choose(context: Context, choice: Given) -> Reply:
    _classroom(context).editor.choose(text_of(choice))
    return Reply()


def _try_stand(context: Context, _: Given) -> Reply:
    show = _classroom(context).try_own_stand(context.brains.text())
    return context.perform(Performance(show, Page.SCHOOL, {"build_stand": "Edit"}))


def _download_stand(context: Context, _: Given) -> Reply:
    return Reply(effects=[download(_classroom(context).stand_text, "stand.json")])


def _load_stand(context: Context, given: Given) -> Reply:
    classroom = _classroom(context)
    classroom.load_stand(text_of(given))
    return context.perform(Performance(classroom.editor, Page.SCHOOL), "Loaded the stand")


def _row(
    name: str,
    key: str,
    label: str,
    help: str,
    section: Section | None,
    run: Callable[[Context, Given], Reply],
    takes: Input = Input.NOTHING,
    impact: Impact = Impact.NONE,
) -> Command[Context]:
    """A command that needs the school."""
    command = Command(name, key, label, help, section, run, takes=takes, limit=STAND_LIMIT, impact=impact)
    return replace(command, needs=Capability.SCHOOL, pack=packs.SCHOOL)


# fmt: off
CONTROLS: list[Control[Context]] = [
    _row("watch", "J W", "Watch a stand", "The teacher and this world's brain take the same test, side by side.",
         Section.LESSONS, _watch),
    _row("examine", "J E", "Examine the brain", "The one in the Network box sits every stand.",
         Section.LESSONS, _examine, Input.NETWORK),
    _row("drill", "J I", "Drill what it fails", "The teacher goes over the stands that this world's brain fails.",
         Section.LESSONS, _drill),
    _row("course", "J C", "Run a short course", "School a new brain from blank, in about a minute.",
         Section.LESSONS, _course),

    _row("build_stand", "J B", "Build a stand", "Place walls, prey, predators and a goal by touch.",
         Section.OWN_STAND, _build_stand),
    _row("choose", "", "Choose", "Pick a piece or a goal for your stand.",
         None, _choose),
    _row("try_stand", "J T", "Try your stand", "The teacher and this world's brain take it.",
         Section.OWN_STAND, _try_stand),
    _row("download_stand", "J D", "Download your stand", "As a small JSON file.",
         Section.OWN_STAND, _download_stand),
    _row("open_stand", "J O", "Open a stand", "From such a file.",
         Section.OWN_STAND, _load_stand, Input.FILE, Impact.DESTROYS),
    _row("load_stand", "J L", "Load this stand", "Or paste its text here.",
         Section.OWN_STAND, _load_stand, Input.STAND, Impact.DESTROYS),
]
# fmt: on
