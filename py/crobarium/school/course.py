"""The course: clone the teacher, mend the clone by DAgger, evolve it by results, and choose a graduate."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from crobarium.brain.breeding import Breeding
from crobarium.brain.network import HUNDREDTH, Brain, blank_brain
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.dice import Dice
from crobarium.core.work import Workers, spread
from crobarium.school.cloning import REPORT_EVERY, clone, stand_lessons
from crobarium.school.exam import EACH, exam
from crobarium.school.practice import Practice
from crobarium.school.revision import revise
from crobarium.school.subject import Lessons, Plan, Subject

EXAM_WEIGHT = 2.0
"""What failing every stand would take off a fitness that runs from 0 to 1."""
FORGIVEN = 0.015
"""The share of stands that may be failed for nothing."""
LAST_REHEARSAL = 0.002
"""The last practice all but ignores the teacher, whom the pupil must outgrow."""
SPARRING_REHEARSAL, SPARRING_STAKES = 0.0001, 0.36
"""Once the stands are learned, less reward keeps them, and leaves more of the network for battle."""
CLASSES = 2
"""Fixed, and not the number of cores, so that the graduate does not depend on who does the work."""


@dataclass
class Record:
    """All that a course has done so far, as plain values: its checkpoint, and the matter of its report."""

    pupils: list[str] = field(default_factory=list)
    """The clone, and then the pupil after each round of DAgger."""
    population: list[str] = field(default_factory=list)
    winner: str = ""
    practised: str = ""
    graduate: str = ""
    lessons: int = 0
    errors: list[float] = field(default_factory=list)
    fitness: list[list[float]] = field(default_factory=list)
    """Each generation's, best first."""
    stages: dict[str, dict[str, str]] = field(default_factory=dict)

    @property
    def best(self) -> str:
        """The best brain so far, or nothing."""
        return self.graduate or self.practised or self.winner or next(iter(self.population or self.pupils[::-1]), "")


@dataclass(frozen=True)
class Progress:
    stage: str
    share: float
    checkpoint: bool = False
    """Whether the record has just changed."""


@dataclass
class Course:
    """Given the record of an unfinished course, it goes on to the end that an unbroken one would reach."""

    subject: Subject
    plan: Plan
    record: Record = field(default_factory=Record)
    workers: Workers = None

    def run(self) -> Iterator[Progress]:
        if len(self.record.pupils) <= self.plan.rounds:
            yield from self._imitate()
        while len(self.record.fitness) < self.plan.generations:
            yield from self._evolve()
        if not self.record.winner:
            yield from self._finals()
        if not self.record.practised:
            yield from self._practise()
        if not self.record.graduate:
            yield from self._graduate()
        yield from self._report()

    def _seed(self, part: str) -> str:
        return f"{self.plan.seed}/{part}"

    def _imitate(self) -> Iterator[Progress]:
        """Round 0 is plain cloning. After it the pupil drives, and the teacher takes over later each round."""
        plan, record = self.plan, self.record
        pupil, gathered = blank_brain(self.subject.shapes[0]), []
        for round_ in range(plan.rounds + 1):
            stage = f"DAgger {round_}" if round_ else "Cloning"
            seeds = [self._seed(f"{stage} {n}") for n in range(max(1, plan.batches // 2) if round_ else plan.batches)]
            job = partial(_lessons, self.subject, pupil, round_ / (plan.rounds + 1), plan.effort)
            for done, lessons in enumerate(spread(self.workers, job, seeds), 1):
                gathered.append(lessons)
                yield Progress(stage, 0.3 * done / len(seeds))
            if round_ == len(record.pupils):
                steps, errors = plan.steps // 2 if round_ else plan.steps, []
                descent = clone(pupil, Lessons.joined(gathered), steps, Dice.of(self._seed(stage)))
                for pupil, error in descent:  # noqa: B007
                    errors.append(round(error, 4))
                    yield Progress(stage, 0.3 + 0.7 * min(1.0, len(errors) * REPORT_EVERY / steps))
                record.pupils.append(write_brain(pupil))
                record.errors += errors
                record.lessons = sum(map(len, gathered))
                yield Progress(stage, 1.0, checkpoint=True)
            pupil = read_brain(record.pupils[round_])

    def _evolve(self) -> Iterator[Progress]:
        """One generation. Children practise before they are judged, and all meet the same rounds, so luck cancels."""
        plan, record, generation = self.plan, self.record, len(self.record.fitness)
        breeding = Breeding(3 * HUNDREDTH, crossover=plan.crossover, selection=plan.selection)
        parents = [read_brain(text) for text in record.population or [record.pupils[-1]] * plan.population]
        fitness = np.array(record.fitness[-1] if generation else [0.0] * plan.population)
        seed = self._seed(f"generation {generation}")
        weights = breeding.next_generation(np.stack([brain.weights for brain in parents]), fitness, Dice.of(seed))
        practice = ["" if n < breeding.elites else f"{seed}/practice {n}" for n in range(len(weights))]
        job = partial(_judge, self.subject, plan.practice, plan.effort, seed)
        judged = []
        for result in spread(self.workers, job, [Brain(parents[0].shape, row) for row in weights], practice):
            judged.append(result)
            yield Progress("Evolution", (generation + len(judged) / len(weights)) / plan.generations)
        judged.sort(key=lambda result: -result[0])
        record.population = [write_brain(brain) for _, brain in judged]
        record.fitness.append([fitness for fitness, _ in judged])
        yield Progress("Evolution", (generation + 1) / plan.generations, checkpoint=True)

    def _finals(self) -> Iterator[Progress]:
        """The better half, in worlds that none of them has seen."""
        texts = self.record.population[: (self.plan.population + 1) // 2] or self.record.pupils[-1:]
        job = partial(_judge, self.subject, 0, self.plan.effort * 4, self._seed("finals"))
        judged = []
        for result in spread(self.workers, job, map(read_brain, texts), [""] * len(texts)):
            judged.append(result)
            yield Progress("Finals", len(judged) / len(texts))
        self.record.winner = write_brain(max(judged, key=lambda result: result[0])[1])
        yield Progress("Finals", 1.0, checkpoint=True)

    def _practise(self) -> Iterator[Progress]:
        plan, pupil = self.plan, read_brain(self.record.winner)
        practice = Practice(self.subject, plan.last_practice, plan.effort, LAST_REHEARSAL, CLASSES)
        for done, pupil in enumerate(practice.run(pupil, self._seed("last practice"), self.workers), 1):  # noqa: B007, B020
            yield Progress("Last practice", done / plan.last_practice)
        if not plan.last_practice:
            # Revision mends failed stands too, but undoes much of what practice gains in whole worlds.
            pupil = revise(self.subject, pupil, plan.effort, self._seed("revision"))
        self.record.practised = write_brain(pupil.compacted())
        yield Progress("Last practice", 1.0, checkpoint=True)

    def _graduate(self) -> Iterator[Progress]:
        plan, pupil = self.plan, read_brain(self.record.practised)
        practice = Practice(self.subject, plan.sparring, plan.effort, SPARRING_REHEARSAL, CLASSES, SPARRING_STAKES)
        for done, pupil in enumerate(practice.run(pupil, self._seed("sparring"), self.workers), 1):  # noqa: B007, B020
            yield Progress("Sparring", done / plan.sparring)
        self.record.graduate = write_brain(pupil.compacted())
        yield Progress("Sparring", 1.0, checkpoint=True)

    def _report(self) -> Iterator[Progress]:
        record = self.record
        brains = {"clone": record.pupils[0], "DAgger": record.pupils[-1], "evolution": record.winner}
        brains["graduate"] = record.graduate
        job = partial(_assess, self.subject, self.plan.effort, self._seed("report"))
        for done, (stage, results) in enumerate(zip(brains, spread(self.workers, job, brains.values()), strict=True)):
            record.stages[stage] = results
            yield Progress("Report", (done + 1) / len(brains), checkpoint=True)


def _lessons(subject: Subject, pupil: Brain, handover: float, effort: float, seed: str) -> Lessons:
    stands = stand_lessons(subject, pupil, handover, effort, seed)
    worlds = subject.world_lessons(pupil, handover, effort, seed)
    return Lessons.joined([worlds, *[stands] * max(1, len(worlds) // (2 * len(stands)))])


def _judge(subject: Subject, sessions: int, effort: float, seed: str, brain: Brain, own: str) -> tuple[float, Brain]:
    """Every candidate is rounded to two decimals first, so the graduate has never leaned on anything finer."""
    if sessions and own:
        *_, brain = Practice(subject, sessions, effort).run(brain, own)
    brain = brain.compacted()
    failed = 1 - exam(subject, brain, seed, max(4, round(60 * effort)), held_out=False).share
    return subject.fitness(brain, effort, seed) - EXAM_WEIGHT * max(0.0, failed - FORGIVEN), brain


def _assess(subject: Subject, effort: float, seed: str, text: str) -> dict[str, str]:
    brain = read_brain(text).compacted()
    marks = exam(subject, brain, seed, max(4, round(EACH * effort)))
    return {"Held-out stands": f"{marks.share:.1%} of {marks.total}", **subject.record(brain, effort, seed)}
