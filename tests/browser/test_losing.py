"""A hurried person loses nothing: Undo, Back, reloads, double taps and the Network box."""

from tests.browser.test_brains import BLANK, network
from tests.browser.using import downloaded, press, settle, told, turn_to
from tests.samples import FXHASH, HASH, hashes
from tools.hosting import DESK, PHONE

SMALL = f"?hash={HASH}&paused=1&cells=24"


def hold(page):
    touch = page.context.new_cdp_session(page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": 180, "y": 120}]})
    page.wait_for_timeout(1000)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def shows(page, token):
    page.wait_for_function("token => location.search.includes(token)", arg=token)
    while settle(page)["hash"] != token:
        page.wait_for_timeout(50)


def test_a_resting_finger_is_undone_from_its_message_and_ignored_on_a_wall(visit):
    page = visit(SMALL, **PHONE)
    before = page.evaluate("crobarium.step(30, { paint: false })")
    hold(page)
    told(page, "New placement")
    page.locator("#toast").get_by_role("button", name="Undo").tap()
    told(page, "Undone")
    assert settle(page) == before
    page.evaluate("crobarium.set('wall', true)")
    hold(page)
    assert settle(page) == before


def test_the_touch_that_wakes_a_wall_does_no_more_and_an_open_menu_closes_again(visit):
    # Cold, as a clock stays in its context for good.
    page = visit(SMALL + "&wall=1", cold=True, **PHONE)
    page.clock.install()
    page.keyboard.press("Shift")
    page.clock.run_for(4000)
    page.touchscreen.tap(180, 320)
    page.clock.run_for(1000)
    settle(page)
    assert not page.evaluate("requests.some(([method]) => method === 'tap')")
    page.keyboard.press("i")
    page.locator("#menu").wait_for()
    page.clock.run_for(31_000)
    page.locator("#menu").wait_for(state="hidden")
    told(page, "Not following")


def test_back_closes_the_menu_and_then_returns_to_the_last_mint_as_it_was(visit):
    page = visit(SMALL, **PHONE)
    left = page.evaluate("crobarium.step(30, { paint: false })")
    turn_to(page, "Settings")
    page.get_by_role("button", name="Done", exact=True).tap()
    page.wait_for_function("!history.state.menu")
    turn_to(page, "About")
    page.keyboard.press("r")
    told(page, "nobody has seen")
    page.wait_for_function(f"history.state.menu && !location.search.includes('{HASH}')")
    random = settle(page)
    page.go_back()
    page.locator("#menu").wait_for(state="hidden")
    assert settle(page) == random
    page.go_back()
    told(page, "Back in")
    assert settle(page) == left
    page.go_forward()
    shows(page, random["hash"])


def test_another_hash_in_the_fragment_is_opened(visit):
    page = visit(f"#{HASH}")
    page.evaluate("hash => { location.hash = hash }", FXHASH)
    shows(page, FXHASH)
    assert "#" not in page.url
    page.go_back()
    shows(page, HASH)


def test_a_double_tap_on_remove_takes_one_brain(visit):
    page = visit(SMALL, **DESK)
    turn_to(page, "Brains")
    for name in ("One", "Two"):
        page.get_by_label("A name for it").fill(name)
        page.keyboard.press("Enter")
        told(page, name)
    page.get_by_role("button", name="Remove Two").dblclick(delay=120)
    told(page, "Removed “Two”")
    settle(page)
    page.reload()
    turn_to(page, "Brains")
    page.get_by_role("button", name="Remove One").wait_for()
    assert not page.get_by_role("button", name="Remove Two").count()


def test_a_reload_keeps_a_painting_and_a_stand(visit):
    page = visit(SMALL + "&world=trials&brush=zone", **DESK)
    page.locator("#stage canvas").click(position={"x": 200, "y": 200})
    page.wait_for_url("**painting=*")
    painted = settle(page)
    page.reload()
    assert settle(page) == painted
    page.evaluate("crobarium.set('world', 'wild')")
    press(page, "Brains", "Build a stand")
    page.wait_for_selector("html[data-staged]", state="attached")
    page.locator("#stage canvas").click(position={"x": 200, "y": 200})
    built = downloaded(page, "Brains", "Download your stand")
    assert b"#" in built
    page.reload()
    assert downloaded(page, "Brains", "Download your stand") == built


def test_the_network_box_says_whose_brain_it_holds(visit):
    page = visit(SMALL + "&brains=own", **DESK)
    whose = page.locator("#whose")
    for replace in ("crobarium.set('seed', 1)", "crobarium.set('world', 'meadow')", "crobarium.set('world', 'wild')"):
        network(page).fill("junk")
        press(page, "Brains", "Load this brain")
        told(page, "No brain of this world is called")
        assert whose.inner_text() == "Pasted, not loaded"
        page.evaluate(replace)
        network(page)
        assert whose.inner_text() == "This world's brain"
    page.get_by_role("button", name="Pasted", exact=True).click()
    assert page.get_by_label("Network", exact=True).input_value() == "junk"


def test_a_pasted_brain_can_be_fought_examined_and_then_loaded(visit):
    page = visit(SMALL + "&brains=own", **DESK)
    network(page).fill(BLANK)
    press(page, "Brains", "Fight the pasted brain")
    page.get_by_role("heading", name="against The pasted brain").wait_for()
    press(page, "Brains", "Examine the brain")
    page.get_by_role("heading", name="Exam").wait_for()
    press(page, "Brains", "Load this brain")
    told(page, "Loaded into the world")
    assert page.evaluate("crobarium.brain()") == BLANK


def test_two_quick_backs_leave_the_history_whole(visit):
    page = visit(SMALL)
    others = hashes(2)
    for token in others:
        page.evaluate("hash => { location.hash = hash }", token)
        shows(page, token)
    page.evaluate("history.back(), setTimeout(() => history.back(), 150)")
    shows(page, HASH)
    for token in others:
        settle(page)
        page.go_forward()
        shows(page, token)


def test_back_after_a_link_to_the_same_hash_returns_to_the_world_that_was_left(visit):
    page = visit(SMALL)
    left = page.evaluate("crobarium.step(12, { paint: false })")
    turn_to(page, "About")
    page.get_by_placeholder("Token hash or link").fill(f"https://example.org/?hash={HASH}&cells=30")
    page.keyboard.press("Enter")
    told(page, "Opened")
    page.get_by_role("button", name="Done", exact=True).click()
    page.wait_for_function("!history.state.menu")
    page.go_back()
    told(page, "Back in")
    assert settle(page) == left


def test_undo_and_redo_keep_their_places_and_say_what_they_will_do(visit):
    page = visit(SMALL, **PHONE)
    turn_to(page, "Settings")
    page.evaluate("crobarium.set('speed', 60)")
    undo, redo = page.locator("#undo"), page.locator("#redo")
    places = undo.bounding_box(), redo.bounding_box()
    page.get_by_role("button", name="Undo: Speed").tap()
    page.get_by_role("button", name="Redo: Speed").wait_for()
    assert (undo.bounding_box(), redo.bounding_box(), undo.is_disabled()) == (*places, True)
