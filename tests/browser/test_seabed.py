from crobarium.app.session import Session
from tests.browser.using import CLIPBOARD, press, settle, told
from tests.samples import HASH, hashes
from tools.hosting import PHONE

SEABED = f"?hash={HASH}&world=seabed&cells=40"


def test_a_phone_breeds_a_hand_and_a_friend_tries_it_on_their_last_mint(visit, site):
    sender = visit(SEABED, **PHONE, **CLIPBOARD)
    before = sender.evaluate("crobarium.brain()")
    press(sender, "Breed", "Breed by eye")
    sender.get_by_text("Generation 1").wait_for()
    dishes = sender.locator("canvas").first.bounding_box()
    sender.touchscreen.tap(dishes["x"] + dishes["width"] / 6, dishes["y"] + dishes["height"] / 4)
    sender.get_by_text("Generation 2").wait_for()
    press(sender, "Breed", "Draw with it")
    told(sender, "on the shelf")
    assert sender.evaluate("crobarium.brain()") != before
    press(sender, "Breed", "Send this hand")
    told(sender, "link")
    link = sender.evaluate("navigator.clipboard.readText()")
    assert len(link) < 2000

    (theirs,) = hashes(1)
    friend = visit(f"?hash={theirs}&paused=1", **PHONE)
    friend.goto(link)
    told(friend, "sent to you")
    assert settle(friend)["hash"] == HASH
    press(friend, "Breed", "On my last mint")
    friend.wait_for_url(f"**hash={theirs}*brain=Crobe*")
    assert settle(friend)["season"] == 1


def test_a_phone_can_fill_its_screen_with_the_world_that_cpython_makes(visit):
    page = visit(SEABED + "&paused=1", **PHONE)
    press(page, "World", "Fill the screen")
    page.wait_for_url("**aspect=*")
    page.get_by_role("button", name="Close menu").tap()
    page.wait_for_function("document.querySelector('canvas').getBoundingClientRect().height > innerHeight * 0.98")
    aspect = page.evaluate("new URLSearchParams(location.search).get('aspect')")
    session = Session(HASH, [("world", "seabed"), ("cells", 40), ("aspect", aspect)])
    # Into the second season, which heirs found.
    session.advance(1600)
    assert page.evaluate("crobarium.step(1600, { paint: false })") == session.census()
