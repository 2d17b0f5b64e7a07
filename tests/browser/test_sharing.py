"""The tests' own shared engine carries nothing from one page to the next."""

import pytest

from crobarium.app.session import Session
from tests.browser.using import press, settle, told, turn_to
from tests.samples import HASH


@pytest.mark.parametrize("turn", ["first", "second"])
def test_a_page_finds_nothing_that_the_last_one_left(visit, turn):
    page = visit(f"?hash={HASH}&paused=1&cells=24")
    assert page.workers == [], "it booted an engine of its own"
    assert settle(page) == Session(HASH, [("cells", 24)]).census()
    assert page.get_by_role("button", name="Remove Leftover", include_hidden=True).count() == 0
    press(page, "Share", "Go back to the kept world")
    told(page, "No world has been kept")

    page.evaluate("crobarium.set('seed', 1).then(() => crobarium.step(5))")
    press(page, "Share", "Keep in the Gallery")
    told(page, "Kept")
    turn_to(page, "Brains")
    page.get_by_label("A name for it").fill("Leftover")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Remove Leftover").wait_for()


def test_a_reload_and_a_second_page_boot_their_own_engines(visit):
    page, other = (visit(f"?hash={HASH}&paused=1&cells=24") for _ in range(2))
    page.reload()
    settle(page)
    assert (len(page.workers), len(other.workers)) == (1, 1)
