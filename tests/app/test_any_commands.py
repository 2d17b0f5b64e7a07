"""Whatever a user does, a save and a link give what is on the screen, and Undo gives what was there before."""

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from crobarium.app.session import Session
from crobarium.core.errors import InputError
from crobarium.world.controls import Command, Input
from tests.app.paging import link_of, opened, settled, stroke
from tests.app.test_undo import holdings, stranger
from tests.samples import FXHASH

STARTS = [
    {},
    {"rules": "free"},
    {"rules": "free", "series": 2},
    {"world": "seabed"},
    {"world": "seabed", "series": 2, "words": "Zoë"},
    {"world": "meadow"},
    {"world": "trials", "generation_ticks": 20},
]
SLOW = {"skip", "cells", "reset", "advanced", "world", "generation_ticks"}
"""They lead to large worlds or long runs, and other tests press each."""


def machine(start):
    class Visit(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.page = opened(cells=20, **start)

        def check(self, action):
            page = self.page
            before = holdings(page)
            last = page.session.history.past[-1:]
            try:
                settled(page, action())
            except InputError:
                assert holdings(page) == before
                return
            after = holdings(page)
            assert Session.load(page.save()).census() == page.census()
            link, refusal = link_of(page)
            friend = opened(link)
            assert (friend.census(), friend.first["message"], refusal) == (page.census(), "", "")
            if page.session.history.past[-1:] == last:
                assert after == before
                return
            settled(page, page.press("undo"))
            assert holdings(page) == before
            settled(page, page.press("redo"))
            assert holdings(page) == after

        @rule(ticks=st.integers(1, 4))
        def wait(self, ticks):
            self.page.advance(ticks)

        @rule(data=st.data(), by=st.sampled_from([1, -1]))
        def press(self, data, by):
            controls = self.page.session.instance.controls.values()
            plain = [row for row in controls if not isinstance(row, Command) or row.takes == Input.NOTHING]
            names = [row.name for row in plain if row.section and row.name not in SLOW]
            name = data.draw(st.sampled_from(names))
            self.check(lambda: self.page.press(name, by))

        @rule()
        def load_a_brain(self):
            self.check(lambda: self.page.press("load_brain", 1, stranger(self.page.session.values["world"])))

        @rule(data=st.data(), y=st.floats(0, 1))
        def paint(self, data, y):
            if self.page.session.world.brush:
                tool = data.draw(st.sampled_from(self.page.session.instance.schema.setting("brush").options[1:]))
                self.page.set("brush", tool)
                self.check(lambda: stroke(self.page, tool, y))

        @rule()
        def go_to_another_hash(self):
            if not self.page.session.values["paused"]:
                self.check(lambda: self.page.press("open", 1, FXHASH))

        @rule(data=st.data())
        def change_the_rules_of_life(self, data):
            live = [row.name for row in self.page.session.instance.schema.settings.values() if row.scope.name == "LIVE"]
            name = data.draw(st.sampled_from(live or ["seed"]))
            self.check(lambda: self.page.press(name))

    return Visit


@pytest.mark.parametrize("start", STARTS, ids=str)
def test_save_link_and_undo_hold_after_any_commands(start):
    seeded = settings(
        max_examples=2, stateful_step_count=16, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(machine(start), settings=seeded)
