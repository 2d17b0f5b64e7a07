"""What a released page left in the browser's storage is all still there."""

import json

from crobarium.app.session import Session
from tests.browser.using import STORING, downloaded, press, settle, told, turn_to
from tests.golden import test_golden, test_stored
from tests.samples import FXHASH, HASH

STORING_BYTES = STORING.replace("put(value,", "put(new Uint8Array(value).buffer,")


def test_the_shelf_a_stand_the_kept_world_and_the_last_mint(visit):
    storage = test_stored.STORED["storage"]
    save = (test_golden.HERE / "seabed.crobarium").read_bytes()
    page = visit(f"?hash={HASH}&paused=1&cells=24")
    for entry in [*storage.items(), test_golden.STORED["shelf"]]:
        page.evaluate(STORING, list(entry))
    page.evaluate(STORING_BYTES, ["world", list(save)])
    page.reload()

    turn_to(page, "Brains")
    page.get_by_role("button", name="Load Golden").wait_for()
    assert json.loads(downloaded(page, "Brains", "Download your stand")) == json.loads(storage["stand wild"])
    press(page, "Share", "Go back to the kept world")
    told(page, "Loaded")
    assert settle(page) == Session.load(save).census()
    page.evaluate(STORING, ["mints", storage["mints"]])
    press(page, "Brains", "On my last mint")
    page.wait_for_url(f"**hash={FXHASH}*")
