"""The school as the page sees it: a stand taken side by side, an exam, and a short course."""

from dataclasses import replace

from crobarium.brain.network import Brain
from crobarium.scene.blocks import Block, chart, facts, heading, swatches, table, text
from crobarium.scene.scene import Scene
from crobarium.scene.show import News, Show, Theme
from crobarium.school.course import Course, Progress
from crobarium.school.drawing import colours, draw_stand
from crobarium.school.exam import Marks, mark
from crobarium.school.stands import Stand
from crobarium.school.subject import Subject
from crobarium.school.variations import as_drawn, some_variations

PAUSE = 24
"""Ticks for which the start and the end of a sitting are held."""
SITTING_TICKS = 60
"""About how long a sitting is made to last."""


class SideBySide(Show):
    def __init__(self, subject: Subject, brain: Brain, stand: Stand) -> None:
        self.subject, self.brain, self.stand = subject, brain, stand
        self.variations = [as_drawn(stand), *some_variations(stand, "watching", 30, held_out=True)]
        self.taken, self.passes = 0, [0, 0]
        self._seat()

    def _seat(self) -> None:
        self.variation, self._wait = self.variations[self.taken % len(self.variations)], PAUSE
        self.sittings = [
            self.subject.sit(p, self.stand, [self.variation]) for p in (self.subject.players["teacher"], self.brain)
        ]

    def step(self) -> News | None:
        self._wait -= 1
        if self._wait > 0:
            return None
        if not (busy := [sitting for sitting in self.sittings if not sitting.over]):
            self._seat()
            return None
        for sitting in busy:
            sitting.step()
        self._wait = SITTING_TICKS // self.stand.ticks
        if all(sitting.over for sitting in self.sittings):
            self.passes = [n + int(sitting.passed[0]) for n, sitting in zip(self.passes, self.sittings, strict=True)]
            self.taken, self._wait = self.taken + 1, PAUSE
        return None

    def scene(self, theme: Theme) -> Scene:
        reach = max(6, *(max(abs(q), abs(r), abs(q + r)) + 1 for (q, r), _ in self.variation.pieces))
        span = range(-reach, reach + 1)
        cells = {(q, r): "open" for q in span for r in span if abs(q + r) <= reach} | dict(self.variation.pieces)
        batches = []
        for middle, sitting in zip((0.25 + 0.25j, 0.75 + 0.25j), self.sittings, strict=True):
            movers = {kind: places[abs(places) < reach + 0.5] for kind, places in sitting.movers().items()}
            batches += draw_stand(cells, movers, middle, 0.24 / (reach + 0.6), theme)
        return Scene.of(0.5, theme["ground"], batches)

    def blocks(self, theme: Theme) -> list[Block]:
        teacher, brain = (f"passed {passes} of {self.taken}" for passes in self.passes)
        return [
            heading(self.stand.name.capitalize()),
            text(self.stand.task),
            facts({"Left, the teacher": teacher, "Right, your brain": brain}),
            swatches({kind: colour for kind, colour in colours(theme).items() if kind in self.stand.pieces.values()}),
        ]


class Exam(Show):
    staged = False

    def __init__(self, subject: Subject, brain: Brain) -> None:
        self.subject, self.brain, self.marks = subject, brain, Marks({})

    def step(self) -> News | None:
        stand = list(self.subject.stands.values())[len(self.marks.stands)]
        self.marks.stands[stand.name] = mark(self.subject, self.brain, stand, "exam")
        self.over = len(self.marks.stands) == len(self.subject.stands)
        return News(f"It passed {self.marks.passed} of {self.marks.total}") if self.over else None

    def blocks(self, theme: Theme) -> list[Block]:
        rows = [[name, f"{passed} of {total}"] for name, (passed, total) in self.marks.stands.items()]
        title = f"Exam: {self.marks.share:.0%}" if self.over else "Examining…"
        return [heading(title), table("Variations that no course trains on", ("Stand", "Passed"), rows)]


class ShortCourse(Show):
    staged = False

    def __init__(self, subject: Subject, seed: str) -> None:
        self.course = Course(subject, replace(subject.plans["short"], seed=seed))
        self._progress, self._steps = Progress("Cloning", 0.0), self.course.run()

    def step(self) -> News | None:
        if progress := next(self._steps, None):
            self._progress = progress
            return None
        self.over = True
        return News("The graduate is in the Network box, and on the shelf.", self.course.record.graduate)

    def blocks(self, theme: Theme) -> list[Block]:
        record = self.course.record
        errors = {"thousandths:": (theme["first"], [round(1000 * error) for error in record.errors])}
        return [
            heading("Graduated" if self.over else f"{self._progress.stage}: {self._progress.share:.0%}"),
            *[chart("Distance from the teacher", range(len(record.errors)), errors)] * bool(record.errors),
            facts(record.stages.get("evolution", {})),
        ]
