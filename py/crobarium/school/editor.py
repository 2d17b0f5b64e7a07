"""Building a stand by touch."""

from dataclasses import replace

from crobarium.core.grid import ROW_HEIGHT, offset_position
from crobarium.scene.blocks import Block, choices, heading, options, swatches, text
from crobarium.scene.scene import Scene
from crobarium.scene.show import Show, Theme
from crobarium.school.drawing import colours, draw_stand, standing
from crobarium.school.stands import GOALS, Stand, cell_offset
from crobarium.school.subject import Subject

SIDE = 9


def empty_stand(ticks: int) -> Stand:
    return Stand("my stand", "", "live", ticks, (), {cell_offset(SIDE // 2, SIDE // 2): "pupil"})


class Editor(Show):
    over = True

    def __init__(self, subject: Subject, stand: Stand) -> None:
        self.stand, self.kinds, self.brush = stand, subject.kinds, "wall"
        side = max(SIDE, *(max(q + r // 2, r) + 1 for q, r in stand.pieces))
        self._cells = [cell_offset(column, row) for row in range(side) for column in range(side)]
        self._scale = 0.94 / (side + 0.5)
        self._origin = complex(0.03 + self._scale / 2, 0.5 - self._scale * ROW_HEIGHT * (side - 1) / 2)

    def choose(self, choice: str) -> None:
        """A kind of piece to draw with, or a goal."""
        if choice in GOALS:
            self.stand = replace(self.stand, goal=choice)
        else:
            self.brush = choice

    def tap(self, point: complex) -> None:
        """Puts a piece down, or takes the same piece up. The pupil can only be moved."""
        cell = min(self._cells, key=lambda at: abs(self._origin + offset_position(at) * self._scale - point))
        pieces = {at: kind for at, kind in self.stand.pieces.items() if not kind == self.brush == "pupil"}
        if pieces.get(cell) != "pupil" and pieces.pop(cell, None) != self.brush:
            pieces[cell] = self.brush
        # The first piece that a goal could be about makes it the goal, and the goal goes with its last piece.
        goal = self.stand.goal if GOALS[self.stand.goal] in pieces.values() else "live"
        if goal == "live" and self.brush not in self.stand.pieces.values():
            goal = next((name for name, needs in GOALS.items() if needs == self.brush), goal)
        self.stand = replace(self.stand, pieces=pieces, goal=goal)

    def scene(self, theme: Theme) -> Scene:
        cells = dict.fromkeys(self._cells, "open") | dict(self.stand.pieces)
        batches = draw_stand(cells, standing(self.stand.pieces), self._origin, self._scale, theme)
        return Scene.of(1.0, theme["ground"], batches)

    def blocks(self, theme: Theme) -> list[Block]:
        goals = [goal for goal, needs in GOALS.items() if needs in self.stand.pieces.values()]
        return [
            heading("Your stand"),
            text("Tap a cell in the picture to put a piece down, and again to take it up."),
            options("Piece", "choose", self.kinds, self.brush),
            options("Goal", "choose", goals, self.stand.goal),
            swatches({kind: colour for kind, colour in colours(theme).items() if kind in self.kinds}),
            choices([("When it is ready", "")], {"try_stand": "Try it"}),
        ]
