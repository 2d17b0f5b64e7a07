"""Screenshots of the real page, at a desk and on a phone."""

import io
from collections.abc import Sequence

from PIL import Image
from playwright.sync_api import Page

from crobarium.mint.token import hash_from_text
from tools.hosting import DESK, PHONE, open_site
from tools.manual import PICTURES

GAP = 24


def shoot() -> None:
    with open_site() as site:
        desk = site.visit(f"?hash={hash_from_text('Crobarium')}&paused=1", **DESK)
        desk.evaluate("crobarium.step(260, { paint: false })")
        _save("desk", [_at(desk, "About")])

        phone = site.visit(f"?hash={hash_from_text('phone')}&paused=1", **PHONE, device_scale_factor=1.5)
        phone.evaluate("crobarium.step(260, { paint: false })")
        shots = [phone.screenshot(), _at(phone, "View")]
        phone.keyboard.press("i")
        phone.evaluate("crobarium.step(3)")
        _save("phone", [*shots, _at(phone, "Diagnostics"), _at(phone, "AI")])


def _at(page: Page, tab: str) -> bytes:
    if page.locator("#menu").is_hidden():
        page.get_by_role("button", name="Menu").click()
    page.get_by_role("tab", name=tab, exact=True).click()
    page.wait_for_selector("#toast:not(.shown)", state="attached")
    page.wait_for_timeout(800)
    return page.screenshot()


def _save(name: str, shots: Sequence[bytes]) -> None:
    images = [Image.open(io.BytesIO(shot)) for shot in shots]
    width, height = images[0].size
    row = Image.new("RGBA", ((width + GAP) * len(images) - GAP, height))
    for place, image in enumerate(images):
        row.paste(image, (place * (width + GAP), 0))
    row.save(PICTURES / f"{name}.webp", quality=88)
