import pytest

from crobarium.app import dispatch
from crobarium.app.session import Session
from tests.browser.using import press, settle, turn_to
from tests.samples import HASH, give
from tools.hosting import PHONE


@pytest.mark.parametrize("query", ["world=meadow&keeper=1", "world=meadow&scenario=valley", "world=trials&radiation=1"])
def test_the_page_and_cpython_agree(visit, query):
    page = visit(f"?hash={HASH}&paused=1&{query}")
    session = Session(HASH, [pair.split("=") for pair in query.split("&")])
    session.advance(700)
    page.evaluate("crobarium.step(690, { paint: false })")
    assert page.evaluate("crobarium.step(10)") == session.census()
    assert page.evaluate("$features") == Session(HASH).mint.features


def test_the_menu_leads_to_each_world_and_its_inspector(visit):
    page = visit(f"?hash={HASH}&paused=1", **PHONE)
    for world, sign in (("meadow", "Its last decision"), ("trials", "Its genes")):
        turn_to(page, "Worlds")
        page.get_by_role("button", name=f"The {world}").click()
        page.wait_for_url(f"**world={world}*")
        press(page, "Look closer", "Follow a creature")
        page.evaluate("crobarium.step(40, { paint: false })")
        page.get_by_text(sign, exact=True).wait_for()


def test_the_trials_keep_their_score_on_the_screen(visit):
    page = visit(f"?hash={HASH}&world=trials&cells=40&generation_ticks=20", **PHONE)
    page.locator("#caption", has_text="% survived").wait_for()


def test_the_meadow_has_a_school(visit):
    page = visit(f"?hash={HASH}&world=meadow&paused=1")
    press(page, "Brains", "Watch a stand")
    page.get_by_text("Walk to the grass").wait_for()


def test_a_stroke_paints_a_barrier_without_gaps(visit):
    page = visit(f"?hash={HASH}&world=trials&paused=1&brush=barrier", viewport={"width": 500, "height": 500})
    before = settle(page)["digest"]
    page.mouse.move(100, 50)
    page.mouse.down()
    page.mouse.move(400, 50)
    page.mouse.up()
    page.wait_for_function("requests.some(([name, points]) => name === 'draw' && points.at(-1)[0] > 0.79)")
    points = page.evaluate("requests.filter(([name]) => name === 'draw').flatMap(([, points]) => points)")
    session = Session(HASH, [("world", "trials"), ("brush", "barrier")])
    dispatch.draw(session, [complex(*point) for point in points], begins=True)
    assert len(points) > 70
    assert before != settle(page)["digest"] == session.census()["digest"]
    page.get_by_role("button", name="Stop drawing").click()
    page.wait_for_selector("html:not([data-brushing])", state="attached")


def test_a_phone_sets_the_wild_free_and_fights_in_the_world_that_cpython_makes(visit):
    page = visit(f"?hash={HASH}&cells=40&paused=1", **PHONE)
    press(page, "Settings", "free")
    page.wait_for_url("**rules=free*")
    session = Session(HASH, [("rules", "free"), ("cells", 40)])
    give(session, brain="shipped", versus="control")
    session.advance(300)
    page.evaluate("crobarium.loadBrain('versus:shipped;control')")
    assert page.evaluate("crobarium.step(300, { paint: false })") == session.census()


def test_a_phone_fills_its_screen_with_the_shoals_that_cpython_makes(visit):
    page = visit(f"?hash={HASH}&rules=free&series=2&cells=40&brains=own&paused=1", **PHONE)
    press(page, "Settings", "Fill the screen")
    page.wait_for_url("**aspect=9*16*")
    session = Session(HASH, {"rules": "free", "series": 2, "cells": 40, "brains": "own", "aspect": "9:16"}.items())
    session.advance(300)
    assert page.evaluate("crobarium.step(300, { paint: false })") == session.census()
