"""The School page's commands. It is imported, with the school, when the first of them is given."""

import os
from typing import TYPE_CHECKING

from crobarium.app.errands import Actions, Reply, download
from crobarium.app.worlds import part_of
from crobarium.brain.network import Brain
from crobarium.brain.text import read_brain
from crobarium.core.files import text_of
from crobarium.core.setting import Page
from crobarium.school.editor import Editor, empty_stand
from crobarium.school.shows import Exam, ShortCourse, SideBySide
from crobarium.school.stands import Stand, read_stand, write_stand
from crobarium.school.subject import Subject

if TYPE_CHECKING:
    from crobarium.app.visit import Visit


class Classroom:
    def __init__(self, visit: "Visit") -> None:
        self.visit = visit
        self.subject: Subject = part_of(str(visit.session.values["world"]), "school")()
        self.editor = Editor(self.subject, empty_stand(max(stand.ticks for stand in self.subject.stands.values())))
        self._watched = -1
        self.actions: Actions = {
            "watch": self._watch_next,
            "examine": lambda text: visit.stage(Exam(self.subject, self._brain(text)), Page.SCHOOL),
            "course": self._course,
            "build_stand": lambda _: visit.stage(self.editor, Page.SCHOOL),
            "choose": self._choose,
            "try_stand": lambda _: self._watch(self.editor.stand, {"build_stand": "Edit"}),
            "download_stand": lambda _: Reply(errands=[download(self.stand_text, "stand.json")]),
            **dict.fromkeys(("load_stand", "open_stand"), self._load_stand),
        }

    @property
    def stand_text(self) -> str:
        return write_stand(self.editor.stand)

    def _brain(self, text: str) -> Brain:
        return read_brain(text).fitted_to(*self.subject.shapes)

    def _watch_next(self, _: str) -> Reply:
        stands = list(self.subject.stands.values())
        self._watched = (self._watched + 1) % len(stands)
        return self._watch(stands[self._watched], {"watch": "Next"})

    def _watch(self, stand: Stand, verbs: dict[str, str]) -> Reply:
        show = SideBySide(self.subject, self._brain(self.visit.workshop.brain), stand)
        return self.visit.stage(show, Page.SCHOOL, verbs=verbs)

    def _course(self, _: str) -> Reply:
        seed = os.urandom(2).hex()
        return self.visit.stage(ShortCourse(self.subject, seed), Page.SCHOOL, prize=f"Graduate {seed}")

    def _choose(self, choice: str) -> Reply:
        self.editor.choose(choice)
        return Reply()

    def _load_stand(self, given: str | bytes) -> Reply:
        self.editor = Editor(self.subject, read_stand(text_of(given), self.subject.kinds))
        return self.visit.stage(self.editor, Page.SCHOOL, "Loaded the stand")
