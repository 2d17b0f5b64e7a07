"""The wild's stands as a Gymnasium environment. An episode is one variation of one stand."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from crobarium.core.errors import InputError, quoted
from crobarium.core.grid import STAY
from crobarium.env.moves import MOVES, OneCrobeEnv, scores_for
from crobarium.env.pictures import THEME
from crobarium.scene.scene import Scene
from crobarium.school.drawing import draw_stand
from crobarium.school.variations import Variation, some_variations
from crobarium.wild.rules.senses import SHAPE
from crobarium.wild.schooling.curriculum import WildCurriculum
from crobarium.wild.schooling.episode import StandGame


class StandsEnv(OneCrobeEnv):
    """The pupil gains 1 at the end if it has passed. As in an exam, it can only stay while it sees nobody.

    Args:
        stand: The name of one, as `crobarium exam` prints it. By default each episode draws from them all.
        held_out: Whether to use the variations that exams use, in place of the others.
    """

    def __init__(self, stand: str | None = None, held_out: bool = False, render_mode: str | None = None) -> None:
        super().__init__(SHAPE.ends[0], 0, render_mode)
        stands = WildCurriculum().stands
        if stand is not None and stand not in stands:
            raise InputError(f"No stand is called {quoted(stand)}. They are: {', '.join(stands)}.")
        self._stands = [stands[stand]] if stand else list(stands.values())
        self._held_out = held_out

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        super().reset(seed=seed)
        stand = self._stands[self.np_random.integers(len(self._stands))]
        variations: list[Variation] = []
        while not variations:
            variations = some_variations(stand, str(self.np_random.integers(1 << 62)), 1, self._held_out)
        self._game = StandGame(stand, variations)
        self._pieces = variations[0].pieces
        self._running = self._has_begun = True
        return self._observe(), self._info() | {"stand": stand.name}

    def step(self, action: np.int64) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        """Makes one tick. An illegal move stays."""
        self._require_running()
        game = self._game
        game.apply(self._seen, scores_for([action])[: len(self._seen.rows)])
        self._running = not game.over
        passed = game.over and bool(game.passed[0])
        # A stand's time limit is part of its goal, so running out of time is an end like any other.
        return self._observe(), float(passed), game.over, False, self._info() | {"is_success": passed}

    def _scene(self) -> Scene:
        reach = self._game.radius
        span = range(-reach, reach + 1)
        cells = {(q, r): "open" for q in span for r in span if abs(q + r) <= reach} | dict(self._pieces)
        batches = draw_stand(cells, self._game.movers(), 0.5 + 0.5j, 0.5 / (reach + 1), THEME)
        return Scene.of(1.0, THEME["ground"], batches)

    def _observe(self) -> NDArray[np.float32]:
        seen = self._seen = self._game.observe()
        if not len(seen.rows):
            self._legal = np.arange(MOVES) == STAY
            return np.zeros(SHAPE.ends[0], np.float32)
        self._legal = seen.legal[0]
        observation: NDArray[np.float32] = seen.readings[0].astype(np.float32)
        return observation
