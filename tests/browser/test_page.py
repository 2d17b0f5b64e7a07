import re

import pytest
from playwright.sync_api import Error

from crobarium.app.session import Session
from crobarium.mint.token import hash_from_text
from tests.samples import FXHASH, HASH, WALLET, WAYS, first_with

SCREENS = [(360, 640, 3), (1280, 720, 1), (500, 900, 1.5), (844, 390, 2), (700, 700, 1)]


def state(page):
    return page.get_attribute("html", "data-state")


@pytest.mark.parametrize(("way", "screen"), list(zip(WAYS, SCREENS, strict=True)))
def test_the_page_and_cpython_agree_after_500_ticks(visit, way, screen):
    token = first_with(way=way)
    width, height, ratio = screen
    page = visit(f"?hash={token}&paused=1", viewport={"width": width, "height": height}, device_scale_factor=ratio)
    assert page.evaluate("devicePixelRatio") == ratio
    session = Session(token)
    assert page.evaluate("$features") == session.mint.features
    assert page.evaluate("crobarium.census()") == session.census()
    page.evaluate("crobarium.step(10)")
    session.advance(500)
    assert page.evaluate("crobarium.step(490, { paint: false })") == session.census()
    box = page.locator("#stage canvas").bounding_box()
    assert box["width"] == pytest.approx(box["height"], abs=1)
    assert box["width"] == pytest.approx(min(width, height), abs=1)


def test_with_no_hash_it_picks_one_runs_and_asks_no_other_origin(visit, site):
    page = visit(cold=True)
    assert state(page) == "running"
    assert re.search("hash=(0x[0-9a-f]{64})", page.url)[1] == page.evaluate("crobarium.census()")["hash"]
    first = page.locator("#stage canvas").screenshot()
    page.evaluate(
        "async () => { while ((await crobarium.census()).tick < 10) await new Promise(requestAnimationFrame) }"
    )
    assert page.locator("#stage canvas").screenshot() != first
    assert all(
        url.startswith(site) for url in page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
    )


@pytest.mark.parametrize(
    ("address", "script", "token"),
    [
        (f"?hash=%20{HASH[2:].upper()}&fxhash={FXHASH}", None, HASH),
        (f"?fxhash={FXHASH}#{HASH}", None, FXHASH),
        (f"#{HASH}", None, HASH),
        (f"?hash={FXHASH}", f"globalThis.tokenData = {{ hash: '{HASH}' }}", HASH),
    ],
)
def test_where_the_hash_comes_from(visit, address, script, token):
    assert visit(address, script).evaluate("crobarium.census()")["hash"] == token


@pytest.mark.parametrize(("text", "cause"), [(HASH[:30], "too short"), (WALLET, "wallet"), ("0x1234…abcd", "elided")])
def test_a_bad_hash_gets_its_cause(visit, text, cause):
    page = visit(f"?hash={text}")
    assert state(page) == "error"
    assert cause in page.inner_text("#trouble")
    assert page.evaluate("crobarium.ready.catch(error => error.message)") == page.inner_text("#trouble")


def test_any_text_can_be_made_a_hash_and_stays_text(visit):
    page = visit("?hash=<img src=x>")
    assert "<img src=x>" in page.inner_text("#trouble")
    page.get_by_role("button", name="Make a hash").click()
    page.wait_for_selector("html[data-state=running]", state="attached")
    assert page.evaluate("crobarium.census()")["hash"] == hash_from_text("<img src=x>")


def test_calls_run_in_order_and_bad_ones_change_nothing(visit):
    page = visit(f"?hash={HASH}&paused=1")
    calls = "[crobarium.step(3), crobarium.census(), crobarium.set('cells', 31), crobarium.step(2)]"
    assert [census and census["tick"] for census in page.evaluate(f"Promise.all({calls})")] == [3, 3, None, 2]
    before, brain = page.evaluate("crobarium.census()"), page.evaluate("crobarium.brain()")
    for call, cause in [
        ("step(-1)", "whole number"),
        ("step(1.5)", "whole number"),
        ("set('cells', 201)", "cells"),
        ("set('smell', 1)", "smell"),
        ("loadBrain('hello')", "No brain"),
    ]:
        with pytest.raises(Error, match=cause):
            page.evaluate(f"crobarium.{call}")
    assert page.evaluate("crobarium.census()") == before
    page.evaluate("text => crobarium.loadBrain(text)", brain)
    assert page.evaluate("crobarium.brain()") == brain
    assert state(page) == "paused"
