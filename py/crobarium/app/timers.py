"""The timers of a wall display. They count the seconds for which the world has played, whatever its speed."""

from collections.abc import Iterable

from crobarium.core.values import Values
from crobarium.world.controls import Timer

PAUSE = "paused"


class Clock:
    def __init__(self) -> None:
        self._now = 0.0
        self._rung = 0.0
        """The time up to which the timers other than the pause have rung."""

    def ringing(self, timers: Iterable[Timer], values: Values, seconds: float) -> list[str]:
        """Moves on by some seconds, and gives the names of the rows that must now be pressed.

        A pause rings alone, and the others once play goes on, so that it holds the picture that they would change.
        """
        before = self._now
        self._now += seconds
        periods = {timer.presses: int(values[timer.name]) for timer in timers if values[timer.name]}
        if PAUSE in periods and self._passed(before, periods.pop(PAUSE)):
            return [PAUSE]
        due = [name for name, period in periods.items() if self._passed(self._rung, period)]
        self._rung = self._now
        return due

    def _passed(self, since: float, period: int) -> bool:
        """Whether a multiple of the period has gone by."""
        return self._now // period > since // period
