"""A classroom: the shows that the page can put on for one curriculum, and the stand that the user is building."""

from crobarium.brain.network import Network
from crobarium.brain.text import read_brain
from crobarium.school.curriculum import Curriculum
from crobarium.school.editor import Editor, empty_stand
from crobarium.school.shows import Drilling, Exam, ShortCourse, SideBySide
from crobarium.school.stands import read_stand, write_stand


class Classroom:
    """Makes the school's shows for one curriculum, and keeps the editor of the user's stand.

    Brains and stands come as text. One that doesn't fit the curriculum raises InputError.
    """

    def __init__(self, curriculum: Curriculum) -> None:
        self.curriculum = curriculum
        self._empty = empty_stand(max(stand.ticks for stand in curriculum.stands.values()))
        self.editor = Editor(curriculum, self._empty)
        self._watched = 0

    @property
    def has_stand(self) -> bool:
        """Whether the user has built anything."""
        return self.editor.stand != self._empty

    @property
    def stand_text(self) -> str:
        """The user's stand, as JSON."""
        return write_stand(self.editor.stand)

    def load_stand(self, text: str) -> None:
        """Replaces the user's stand with the one in this JSON."""
        self.editor.open(read_stand(text, self.curriculum.kinds))

    def clear_stand(self) -> None:
        self.editor.open(self._empty)

    def watch_next(self, brain: str) -> SideBySide:
        """The teacher and a brain at the next of the curriculum's own stands."""
        stands = list(self.curriculum.stands.values())
        stand = stands[self._watched % len(stands)]
        show = SideBySide(self.curriculum, self._brain(brain), stand)
        self._watched += 1
        return show

    def try_own_stand(self, brain: str) -> SideBySide:
        """The teacher and a brain at the user's stand."""
        return SideBySide(self.curriculum, self._brain(brain), self.editor.stand)

    def exam(self, brain: str) -> Exam:
        return Exam(self.curriculum, self._brain(brain))

    def drill(self, brain: str, seed: str) -> Drilling:
        return Drilling(self.curriculum, read_brain(brain), seed)

    def course(self, seed: str) -> ShortCourse:
        return ShortCourse(self.curriculum, seed)

    def _brain(self, text: str) -> Network:
        return read_brain(text).fitted_to(*self.curriculum.shapes)
