"""The school as the page sees it: a stand taken side by side, an exam, a drill, and a short course."""

from dataclasses import replace

from crobarium.brain.network import Network
from crobarium.brain.text import write_brain
from crobarium.scene.blocks import Block, chart, facts, heading, swatches, table, text
from crobarium.scene.scene import Scene
from crobarium.scene.show import News, Show, Theme
from crobarium.school.course import Course, Progress
from crobarium.school.curriculum import Curriculum
from crobarium.school.drawing import colours, draw_stand
from crobarium.school.drill import Drill
from crobarium.school.exam import Marks, mark
from crobarium.school.obstacles import failure, obstacle, reach_of
from crobarium.school.stands import Stand
from crobarium.school.variations import as_drawn, some_variations

PAUSE = 24
"""Ticks for which the start and the end of an episode are held."""
EPISODE_TICKS = 60
"""About how long an episode is made to last."""
VARIATIONS = 30
"""How many follow the stand as it was drawn, before it comes round again."""
LEAST_REACH = 6
"""The radius of the smallest map shown, in cells."""
DRILL_EFFORT = 0.25
MIDDLES = (0.25 + 0.25j, 0.75 + 0.25j)
"""Where the teacher's map and the brain's are centred."""


class SideBySide(Show):
    """The teacher and a brain at the same variation of a stand, and then at the next, without end."""

    def __init__(self, curriculum: Curriculum, brain: Network, stand: Stand) -> None:
        self.curriculum = curriculum
        self.brain = brain
        self.stand = stand
        self.variations = [as_drawn(stand), *some_variations(stand, "watching", VARIATIONS, held_out=True)]
        self.taken = 0
        self.passes = [0, 0]
        """The teacher's, and the brain's."""
        stopped_by = obstacle(curriculum, stand, self.variations[0])
        self.trouble = f"Nobody can pass it as it is drawn. {stopped_by}" if stopped_by else ""
        """Why the teacher last failed, or is bound to."""
        self._start_episodes()

    def _start_episodes(self) -> None:
        self.variation = self.variations[self.taken % len(self.variations)]
        players = (self.curriculum.players["teacher"], self.brain)
        self.episodes = [self.curriculum.episode(player, self.stand, [self.variation]) for player in players]
        self._wait = PAUSE

    def step(self) -> News | None:
        self._wait -= 1
        if self._wait > 0:
            return None
        running = [episode for episode in self.episodes if not episode.over]
        if not running:
            self._start_episodes()
            return None
        for episode in running:
            episode.step()
        self._wait = EPISODE_TICKS // self.stand.ticks
        if all(episode.over for episode in self.episodes):
            for side, episode in enumerate(self.episodes):
                self.passes[side] += int(episode.passed[0])
            if not self.episodes[0].passed[0]:
                why = failure(self.curriculum, self.stand, self.variation, self.episodes[0])
                self.trouble = f"Even the teacher has failed. {why}"
            self.taken += 1
            self._wait = PAUSE
        return None

    def scene(self, theme: Theme) -> Scene:
        furthest = reach_of(offset for offset, _ in self.variation.pieces)
        reach = max(LEAST_REACH, furthest + 1)
        span = range(-reach, reach + 1)
        cells = {(q, r): "open" for q in span for r in span if abs(q + r) <= reach}
        cells.update(self.variation.pieces)
        # Each map has half of the picture's width, less a narrow margin.
        scale = 0.24 / (reach + 0.6)
        batches = []
        for middle, episode in zip(MIDDLES, self.episodes, strict=True):
            movers = {kind: places[abs(places) < reach + 0.5] for kind, places in episode.movers().items()}
            batches += draw_stand(cells, movers, middle, scale, theme)
        return Scene.of(0.5, theme["ground"], batches)

    def blocks(self, theme: Theme) -> list[Block]:
        teacher, brain = (f"passed {passes} of {self.taken}" for passes in self.passes)
        return [
            heading(self.stand.name.capitalize()),
            text(self.stand.task),
            facts({"Left, the teacher": teacher, "Right, your brain": brain}),
            *([text(self.trouble)] if self.trouble else []),
            swatches({kind: colour for kind, colour in colours(theme).items() if kind in self.stand.pieces.values()}),
        ]


class Exam(Show):
    """Examines a brain, one stand a step."""

    staged = False

    def __init__(self, curriculum: Curriculum, brain: Network) -> None:
        self.curriculum = curriculum
        self.brain = brain
        self.marks = Marks({})

    def step(self) -> News | None:
        stand = list(self.curriculum.stands.values())[len(self.marks.stands)]
        self.marks.stands[stand.name] = mark(self.curriculum, self.brain, stand, "exam")
        self.over = len(self.marks.stands) == len(self.curriculum.stands)
        return News(f"It passed {self.marks.passed} of {self.marks.total}") if self.over else None

    def blocks(self, theme: Theme) -> list[Block]:
        rows = [[name, f"{passed} of {total}"] for name, (passed, total) in self.marks.stands.items()]
        title = f"Exam: {self.marks.share:.0%}" if self.over else "Examining…"
        return [heading(title), table("Variations that no course trains on", ("Stand", "Passed"), rows)]


class Drilling(Show):
    """Drills a brain at the stands that it fails, and hands it over at the end if it has gained."""

    staged = False

    def __init__(self, curriculum: Curriculum, brain: Network, seed: str) -> None:
        self.drill = Drill(curriculum, brain, seed, DRILL_EFFORT)
        self._steps = self.drill.run()

    def step(self) -> News | None:
        if next(self._steps, None) is not None:
            return None
        self.over = True
        return News(self.drill.verdict, write_brain(self.drill.best) if self.drill.improved else "")

    def blocks(self, theme: Theme) -> list[Block]:
        drill = self.drill
        blocks = [heading("Drilled" if self.over else f"Drilling: {drill.done:.0%}")]
        if drill.curve:
            series = {"% passed:": (theme["first"], [round(100 * marks.share) for marks in drill.curve])}
            blocks.append(chart("Held-out variations, by round", range(len(drill.curve)), series, theme["paper"]))
        return [*blocks, text(drill.verdict)] if self.over else blocks

    def farewell(self) -> str:
        return "It left the brain unchanged."


class ShortCourse(Show):
    """Runs the curriculum's short plan, and hands over the graduate when it ends."""

    staged = False

    def __init__(self, curriculum: Curriculum, seed: str) -> None:
        self.course = Course(curriculum, replace(curriculum.plans["short"], seed=seed))
        self._progress = Progress("Cloning", 0.0)
        self._steps = self.course.run()

    def step(self) -> News | None:
        if progress := next(self._steps, None):
            self._progress = progress
            return None
        self.over = True
        return News("The graduate is in the Network box, and on the shelf.", self.course.record.graduate)

    def blocks(self, theme: Theme) -> list[Block]:
        record = self.course.record
        title = "Graduated" if self.over else f"{self._progress.stage}: {self._progress.share:.0%}"
        blocks = [heading(title)]
        if record.errors:
            errors = [round(1000 * error) for error in record.errors]
            series = {"thousandths:": (theme["first"], errors)}
            blocks.append(chart("Distance from the teacher", range(len(errors)), series, theme["paper"]))
        blocks.append(facts(record.stages.get("evolution", {})))
        return blocks

    def farewell(self) -> str:
        return "It had no graduate yet, and left the brain unchanged."
