"""Building a stand by touch."""

from dataclasses import replace

from crobarium.core.grid import ROW_HEIGHT, offset_position
from crobarium.scene.blocks import Block, choices, heading, options, swatches, text
from crobarium.scene.scene import Scene
from crobarium.scene.show import Show, Theme
from crobarium.school.curriculum import Curriculum
from crobarium.school.drawing import colours, draw_stand, starting_places
from crobarium.school.obstacles import obstacle
from crobarium.school.stands import GOALS, Offset, Stand, cell_offset
from crobarium.school.variations import as_drawn

SIDE = 9
"""The fewest cells along a side of the editor's map."""
MARGIN = 0.03
"""Left and right of the map, as a share of the picture's width."""


def empty_stand(ticks: int) -> Stand:
    """A stand with only the pupil, whose goal is to live for this long."""
    return Stand("my stand", "", "live", ticks, (), {cell_offset(SIDE // 2, SIDE // 2): "pupil"})


class Editor(Show):
    """A show in which each tap changes `stand`. `brush` is the kind of piece that a tap puts down."""

    over = True
    tap_label = "A piece of your stand"

    def __init__(self, curriculum: Curriculum, stand: Stand) -> None:
        self._curriculum = curriculum
        self.kinds = curriculum.kinds
        self.brush = "wall"
        self.open(stand)

    def open(self, stand: Stand) -> None:
        """Goes on with another stand, on a map that is large enough for it."""
        self.stand = stand
        side = max(SIDE, *(max(q + r // 2, r) + 1 for q, r in stand.pieces))
        self._cells = [cell_offset(column, row) for row in range(side) for column in range(side)]
        # Odd rows stick out by half a cell.
        self._scale = (1 - 2 * MARGIN) / (side + 0.5)
        left = MARGIN + self._scale / 2
        top = 0.5 - self._scale * ROW_HEIGHT * (side - 1) / 2
        self._origin = complex(left, top)

    @property
    def position(self) -> str:
        return self.brush

    def go_to(self, position: str) -> None:
        self.brush = position

    def choose(self, choice: str) -> None:
        """Picks a goal, or the kind of piece to draw with."""
        if choice in GOALS:
            self.stand = replace(self.stand, goal=choice)
        else:
            self.brush = choice

    def tap(self, point: complex) -> None:
        """Puts a piece down, or takes the same piece up. The pupil can only be moved."""
        cell = min(self._cells, key=lambda at: abs(self._origin + offset_position(at) * self._scale - point))
        pieces = dict(self.stand.pieces)
        if self.brush == "pupil":
            pieces = {at: kind for at, kind in pieces.items() if kind != "pupil"}
        if pieces.get(cell) != "pupil":
            removed = pieces.pop(cell, None)
            if removed != self.brush:
                pieces[cell] = self.brush
        self.stand = replace(self.stand, pieces=pieces, goal=self._goal_with(pieces))

    def _goal_with(self, pieces: dict[Offset, str]) -> str:
        """The first piece that a goal could be about makes it the goal, and the goal goes with its last piece."""
        goal = self.stand.goal
        if GOALS[goal] not in pieces.values():
            goal = "live"
        if goal == "live" and self.brush not in self.stand.pieces.values():
            return next((name for name, needs in GOALS.items() if needs == self.brush), goal)
        return goal

    def scene(self, theme: Theme) -> Scene:
        cells = dict.fromkeys(self._cells, "open") | dict(self.stand.pieces)
        batches = draw_stand(cells, starting_places(self.stand.pieces), self._origin, self._scale, theme)
        return Scene.of(1.0, theme["ground"], batches)

    def blocks(self, theme: Theme) -> list[Block]:
        goals = [goal for goal, needs in GOALS.items() if needs in self.stand.pieces.values()]
        stopped_by = obstacle(self._curriculum, self.stand, as_drawn(self.stand))
        return [
            heading("Your stand"),
            text("Tap a cell in the picture to put a piece down, and again to take it up."),
            options("Piece", "choose", self.kinds, self.brush),
            options("Goal", "choose", goals, self.stand.goal),
            swatches({kind: colour for kind, colour in colours(theme).items() if kind in self.kinds}),
            *([text(f"Nobody can pass it as it is drawn. {stopped_by}")] if stopped_by else []),
            choices([("When it is ready", "")], {"try_stand": "Try it"}),
        ]
