from crobarium.app.session import Session
from tests.browser.using import CLIPBOARD, press, settle, told
from tests.samples import HASH, hashes
from tools.hosting import PHONE

SEABED = f"?hash={HASH}&world=seabed&cells=40"


def test_a_phone_breeds_a_hand_and_a_friend_tries_it_on_their_last_mint(visit, site):
    sender = visit(SEABED, **PHONE, **CLIPBOARD)
    before = sender.evaluate("crobarium.brain()")
    press(sender, "Make it yours", "Breed a hand")
    sender.wait_for_selector("html[data-staged]", state="attached")
    dishes, bar = sender.locator("canvas").first.bounding_box(), sender.locator("#menu").bounding_box()
    assert dishes["width"] / 2 > 160
    assert dishes["y"] + dishes["height"] <= bar["y"] + 1
    for verb in ("More like it", "Use it"):
        sender.touchscreen.tap(dishes["x"] + dishes["width"] * 0.75, dishes["y"] + dishes["height"] / 2)
        sender.get_by_role("button", name=verb).tap()
    told(sender, "on the shelf")
    assert sender.evaluate("crobarium.brain()") != before
    press(sender, "Share", "Send this hand")
    told(sender, "link")
    link = sender.evaluate("navigator.clipboard.readText()")
    assert len(link) < 2000

    (theirs,) = hashes(1)
    friend = visit(f"?hash={theirs}&paused=1", **PHONE)
    friend.goto(link)
    told(friend, "sent to you")
    assert settle(friend)["hash"] == HASH
    press(friend, "Brains", "On my last mint")
    friend.wait_for_url(f"**hash={theirs}*brain=hands:Crobe*")
    assert settle(friend)["season"] == 1


def test_a_phone_can_fill_its_screen_with_the_world_that_cpython_makes(visit):
    page = visit(SEABED + "&paused=1", **PHONE)
    press(page, "Settings", "Fill the screen")
    page.wait_for_url("**aspect=*")
    page.locator("#done").tap()
    page.wait_for_function("document.querySelector('canvas').getBoundingClientRect().height > innerHeight * 0.98")
    aspect = page.evaluate("new URLSearchParams(location.search).get('aspect')")
    session = Session(HASH, [("world", "seabed"), ("cells", 40), ("aspect", aspect)])
    # Into the second season, which heirs found.
    session.advance(1600)
    assert page.evaluate("crobarium.step(1600, { paint: false })") == session.census()
