"""The course: clone the teacher, mend the clone by DAgger, evolve it by results, and choose a graduate.

Each stage writes its result into a `Record`, and reads what it needs from there, so a course can be resumed.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from crobarium.brain.breeding import Breeding
from crobarium.brain.network import HUNDREDTH, Network, blank_brain
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.dice import Dice
from crobarium.core.work import Workers, spread
from crobarium.school.cloning import REPORT_EVERY, clone, stand_lessons
from crobarium.school.curriculum import Curriculum, Lessons, Plan
from crobarium.school.exam import VARIATIONS, exam
from crobarium.school.practice import Practice
from crobarium.school.revision import revise

EXAM_WEIGHT = 2.0
"""What failing every stand would take off a fitness that runs from 0 to 1."""
FORGIVEN = 0.015
"""The share of stands that may be failed for nothing."""
LAST_REHEARSAL = 0.002
"""The last practice all but ignores the teacher, whom the pupil must outgrow."""
SPARRING_REHEARSAL = 0.0001
SPARRING_STAKES = 0.36
"""Once the stands are learned, less reward keeps them, and leaves more of the network for battle."""
PRACTICE_BATCHES = 2
"""Fixed, and not the number of cores, so that the graduate does not depend on who does the work."""
MUTATION = 3 * HUNDREDTH
"""The most that a mutation changes a weight."""
FINALS_EFFORT = 4
"""How many times the usual effort goes into judging a finalist."""
JUDGING_VARIATIONS = 60
"""Of each stand, when a candidate is judged at full effort."""
FEWEST_VARIATIONS = 4
"""Of each stand in an exam, however little the effort."""
WORLD_LESSONS_PER_STAND_LESSON = 2
"""The stands' lessons are repeated until there is about one to this many from whole worlds."""
GATHERING_SHARE = 0.3
"""How much of a round's progress bar is for gathering lessons. The rest is for training on them."""


@dataclass
class Record:
    """All that a course has done so far, as plain values. It is the checkpoint, and what the report is made from.

    Brains are held as text.
    """

    start: str = ""
    """A brain to go on from. With one there is no cloning or DAgger, which would only make it the teacher's copy."""
    pupils: list[str] = field(default_factory=list)
    """The clone, and then the pupil after each round of DAgger."""
    population: list[str] = field(default_factory=list)
    """The latest generation, best first."""
    winner: str = ""
    """Of the finals."""
    practised: str = ""
    """The winner after its last practice, or its revision."""
    graduate: str = ""
    lessons: int = 0
    errors: list[float] = field(default_factory=list)
    fitness: list[list[float]] = field(default_factory=list)
    """Each generation's, best first."""
    stages: dict[str, dict[str, str]] = field(default_factory=dict)
    """For the report: the results of each stage's brain."""

    @property
    def founder(self) -> str:
        """The brain that evolution starts from."""
        return self.start or self.pupils[-1]

    @property
    def best(self) -> str:
        """The best brain so far, or nothing."""
        candidates = self.population or self.pupils[::-1]
        return self.graduate or self.practised or self.winner or next(iter(candidates), "")


@dataclass(frozen=True)
class Progress:
    """A stage's name, and the share of it that is done."""

    stage: str
    share: float
    checkpoint: bool = False
    """Whether the record has just changed."""


@dataclass
class Course:
    """Trains a brain for a curriculum.

    Args:
        curriculum: The world to train for.
        plan: How much of each stage to do.
        record: Filled in as the course runs. From an unfinished one, it ends as an unbroken course would.
        workers: An executor to spread the work over. The result is the same without one.

    Example:
        course = Course(curriculum, curriculum.plans["short"])
        for progress in course.run():
            print(progress.stage, progress.share)
        brain = read_brain(course.record.graduate)
    """

    curriculum: Curriculum
    plan: Plan
    record: Record = field(default_factory=Record)
    workers: Workers = None

    def run(self) -> Iterator[Progress]:
        """Does the stages that the record lacks, yielding often, so that it can be shown or stopped."""
        if not self.record.start and len(self.record.pupils) <= self.plan.rounds:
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
        plan = self.plan
        pupil = blank_brain(self.curriculum.shapes[0])
        gathered = []
        for round_ in range(plan.rounds + 1):
            stage = f"DAgger {round_}" if round_ else "Cloning"
            batches = max(1, plan.batches // 2) if round_ else plan.batches
            steps = plan.steps // 2 if round_ else plan.steps
            handover = round_ / (plan.rounds + 1)

            # Lessons are not in the record, so a resumed course gathers those of its finished rounds again.
            seeds = [self._seed(f"{stage} {batch}") for batch in range(batches)]
            job = partial(_lessons, self.curriculum, pupil, handover, plan.effort)
            for done, lessons in enumerate(spread(self.workers, job, seeds), 1):
                gathered.append(lessons)
                yield Progress(stage, GATHERING_SHARE * done / batches)
            if round_ == len(self.record.pupils):
                yield from self._clone(stage, pupil, Lessons.joined(gathered), steps)
            pupil = read_brain(self.record.pupils[round_])

    def _clone(self, stage: str, pupil: Network, lessons: Lessons, steps: int) -> Iterator[Progress]:
        """Trains the pupil on all the lessons so far, and records it."""
        errors = []
        for trained, error in clone(pupil, lessons, steps, Dice.of(self._seed(stage))):
            pupil = trained
            errors.append(round(error, 4))
            share = min(1.0, len(errors) * REPORT_EVERY / steps)
            yield Progress(stage, GATHERING_SHARE + (1 - GATHERING_SHARE) * share)
        self.record.pupils.append(write_brain(pupil))
        self.record.errors += errors
        self.record.lessons = len(lessons)
        yield Progress(stage, 1.0, checkpoint=True)

    def _evolve(self) -> Iterator[Progress]:
        """One generation. Children practise before they are judged, and all meet the same rounds, so luck cancels."""
        plan = self.plan
        record = self.record
        generation = len(record.fitness)
        seed = self._seed(f"generation {generation}")

        breeding = Breeding(MUTATION, crossover=plan.crossover, selection=plan.selection)
        texts = record.population or [record.founder] * plan.population
        parents = [read_brain(text) for text in texts]
        fitness = np.array(record.fitness[-1] if generation else [0.0] * plan.population)
        genes = np.stack([parent.weights for parent in parents])
        brains = [Network(parents[0].shape, row) for row in breeding.next_generation(genes, fitness, Dice.of(seed))]

        # The elites come first, and are judged as they are.
        practice_seeds = ["" if n < breeding.elites else f"{seed}/practice {n}" for n in range(len(brains))]
        job = partial(_judge, Practice(self.curriculum, plan.practice, plan.effort), seed)
        judged = []
        for candidate in spread(self.workers, job, brains, practice_seeds):
            judged.append(candidate)
            yield Progress("Evolution", (generation + len(judged) / len(brains)) / plan.generations)

        judged.sort(key=lambda candidate: -candidate.fitness)
        record.population = [write_brain(candidate.brain) for candidate in judged]
        record.fitness.append([candidate.fitness for candidate in judged])
        yield Progress("Evolution", (generation + 1) / plan.generations, checkpoint=True)

    def _finals(self) -> Iterator[Progress]:
        """Picks a winner from the better half of the population, in worlds that none of them has seen."""
        half = (self.plan.population + 1) // 2
        texts = self.record.population[:half] or [self.record.founder]
        job = partial(_judge, Practice(self.curriculum, 0, self.plan.effort * FINALS_EFFORT), self._seed("finals"))
        judged = []
        for candidate in spread(self.workers, job, map(read_brain, texts)):
            judged.append(candidate)
            yield Progress("Finals", len(judged) / len(texts))
        winner = max(judged, key=lambda candidate: candidate.fitness)
        self.record.winner = write_brain(winner.brain)
        yield Progress("Finals", 1.0, checkpoint=True)

    def _practise(self) -> Iterator[Progress]:
        """The winner practises or, if the plan has no last practice, revises the stands that it fails."""
        plan = self.plan
        pupil = read_brain(self.record.winner)
        practice = Practice(self.curriculum, plan.last_practice, plan.effort, LAST_REHEARSAL, PRACTICE_BATCHES)
        for done, trained in enumerate(practice.run(pupil, self._seed("last practice"), self.workers), 1):
            pupil = trained
            yield Progress("Last practice", done / plan.last_practice)
        if not plan.last_practice:
            # Revision mends failed stands too, but undoes much of what practice gains in whole worlds.
            pupil = revise(self.curriculum, pupil, plan.effort, self._seed("revision"))
        self.record.practised = write_brain(pupil.compacted())
        yield Progress("Last practice", 1.0, checkpoint=True)

    def _graduate(self) -> Iterator[Progress]:
        """Sparring: more practice, in which the stands count for less."""
        plan = self.plan
        pupil = read_brain(self.record.practised)
        practice = Practice(
            self.curriculum, plan.sparring, plan.effort, SPARRING_REHEARSAL, PRACTICE_BATCHES, SPARRING_STAKES
        )
        for done, trained in enumerate(practice.run(pupil, self._seed("sparring"), self.workers), 1):
            pupil = trained
            yield Progress("Sparring", done / plan.sparring)
        self.record.graduate = write_brain(pupil.compacted())
        yield Progress("Sparring", 1.0, checkpoint=True)

    def _report(self) -> Iterator[Progress]:
        """Tests each stage's brain in the same worlds, to show what that stage added."""
        record = self.record
        brains = {"start": record.start} if record.start else {"clone": record.pupils[0], "DAgger": record.pupils[-1]}
        brains |= {"evolution": record.winner, "graduate": record.graduate}
        job = partial(_assess, self.curriculum, self.plan.effort, self._seed("report"))
        assessments = spread(self.workers, job, brains.values())
        for done, (stage, results) in enumerate(zip(brains, assessments, strict=True), 1):
            record.stages[stage] = results
            yield Progress("Report", done / len(brains), checkpoint=True)


@dataclass(frozen=True)
class _Candidate:
    brain: Network
    fitness: float


def _lessons(curriculum: Curriculum, pupil: Network, handover: float, effort: float, seed: str) -> Lessons:
    """One batch of lessons, from whole worlds and from the stands."""
    stands = stand_lessons(curriculum, pupil, handover, effort, seed)
    worlds = curriculum.world_lessons(pupil, handover, effort, seed)
    repeats = max(1, len(worlds) // (WORLD_LESSONS_PER_STAND_LESSON * len(stands)))
    return Lessons.joined([worlds, *[stands] * repeats])


def _judge(practice: Practice, seed: str, brain: Network, practice_seed: str = "") -> _Candidate:
    """A brain's fitness in whole worlds, less a penalty for failed stands. A `practice_seed` has it practise first."""
    curriculum = practice.curriculum
    effort = practice.effort
    if practice.sessions and practice_seed:
        *_, brain = practice.run(brain, practice_seed)
    # Rounded to two decimals before it is judged, so the graduate has never leaned on anything finer.
    brain = brain.compacted()
    each = max(FEWEST_VARIATIONS, round(JUDGING_VARIATIONS * effort))
    failed = 1 - exam(curriculum, brain, seed, each, held_out=False).share
    penalty = EXAM_WEIGHT * max(0.0, failed - FORGIVEN)
    return _Candidate(brain, curriculum.fitness(brain, effort, seed) - penalty)


def _assess(curriculum: Curriculum, effort: float, seed: str, text: str) -> dict[str, str]:
    """One brain's row of the report."""
    brain = read_brain(text).compacted()
    each = max(FEWEST_VARIATIONS, round(VARIATIONS * effort))
    marks = exam(curriculum, brain, seed, each)
    return {"Held-out stands": f"{marks.share:.1%} of {marks.total}", **curriculum.record(brain, effort, seed)}
