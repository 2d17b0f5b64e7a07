"""The School page's commands. The school itself is imported when the first of them is given."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from crobarium.app.owning import named_brain, offspring_name
from crobarium.app.session import Session
from crobarium.app.stage import Performance
from crobarium.core.files import text_of
from crobarium.core.limits import STAND_LIMIT
from crobarium.spec import packs
from crobarium.world.controls import Command, Control, Given, Input
from crobarium.world.replies import Reply, download
from crobarium.world.sections import Page, Section

if TYPE_CHECKING:
    from crobarium.school.classroom import Classroom


def _classroom(session: Session) -> "Classroom":
    return session.classrooms.of(session.instance.schema.world)


def _watch(session: Session, _: Given) -> Reply:
    show = _classroom(session).watch_next(session.brains.text())
    return session.perform(Performance(show, Page.BRAINS, {"watch": "Next"}))


def _examine(session: Session, brain: Given) -> Reply:
    return session.perform(Performance(_classroom(session).exam(text_of(brain)), Page.BRAINS))


def _drill(session: Session, _: Given) -> Reply:
    seed = os.urandom(2).hex()
    drill = _classroom(session).drill(session.brains.text(), seed)
    prize = offspring_name(named_brain(session), "drilled") or f"Drilled {seed}"
    return session.perform(Performance(drill, Page.BRAINS, prize=prize, name="the drill"))


def _course(session: Session, _: Given) -> Reply:
    seed = os.urandom(2).hex()
    course = _classroom(session).course(seed)
    return session.perform(Performance(course, Page.BRAINS, prize=f"Graduate {seed}", name="the course"))


def _build_stand(session: Session, _: Given) -> Reply:
    return session.perform(Performance(_classroom(session).editor, Page.BRAINS))


def _choose(session: Session, choice: Given) -> Reply:
    _classroom(session).editor.choose(text_of(choice))
    return Reply()


def _try_stand(session: Session, _: Given) -> Reply:
    show = _classroom(session).try_own_stand(session.brains.text())
    return session.perform(Performance(show, Page.BRAINS, {"build_stand": "Edit"}))


def _download_stand(session: Session, _: Given) -> Reply:
    return Reply(effects=[download(_classroom(session).stand_text, "stand.json")])


def _load_stand(session: Session, given: Given) -> Reply:
    classroom = _classroom(session)
    classroom.load_stand(text_of(given))
    return session.perform(Performance(classroom.editor, Page.BRAINS), "Loaded the stand")


def _lesson(
    name: str,
    key: str,
    label: str,
    help: str,
    section: Section | None,
    run: Callable[[Session, Given], Reply],
    takes: Input = Input.NOTHING,
) -> Command:
    """A command that needs the school."""
    return Command(name, key, label, help, section, run, takes=takes, limit=STAND_LIMIT, pack=packs.SCHOOL)


# fmt: off
CONTROLS: list[Control] = [
    _lesson("watch", "J W", "Watch a stand", "The teacher and this world's brain take the same test, side by side.",
            Section.LESSONS, _watch),
    _lesson("examine", "J E", "Examine the brain", "The one in the Network box sits every stand.",
            Section.LESSONS, _examine, Input.NETWORK),
    _lesson("drill", "J I", "Drill what it fails", "The teacher goes over the stands that this world's brain fails.",
            Section.LESSONS, _drill),
    _lesson("course", "J C", "Run a short course", "School a new brain from blank, in about a minute.",
            Section.LESSONS, _course),

    _lesson("build_stand", "J B", "Build a stand", "Place walls, prey, predators and a goal by touch.",
            Section.OWN_STAND, _build_stand),
    _lesson("choose", "", "Choose", "Pick a piece or a goal for your stand.",
            None, _choose),
    _lesson("try_stand", "J T", "Try your stand", "The teacher and this world's brain take it.",
            Section.OWN_STAND, _try_stand),
    _lesson("download_stand", "J D", "Download your stand", "As a small JSON file.",
            Section.OWN_STAND, _download_stand),
    _lesson("open_stand", "J O", "Open a stand", "From such a file.",
            Section.OWN_STAND, _load_stand, Input.FILE),
    _lesson("load_stand", "J L", "Load this stand", "Or paste its text here.",
            Section.OWN_STAND, _load_stand, Input.STAND),
]
# fmt: on
