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
        _save("desk", [_after(desk, "More", "Brains")])

        query = f"?hash={hash_from_text('seabed 3')}&world=seabed&series=2&words=Maya&aspect=9:16&tick=1040"
        phone = site.visit(query, **PHONE, device_scale_factor=1.5)
        shots = [_after(phone), _after(phone, "Make it yours"), _after(phone, "Breed a hand")]
        _save("phone", [*shots, _after(phone, "Done", "More")])


def _after(page: Page, *buttons: str) -> bytes:
    for name in buttons:
        page.get_by_role("button", name=name, exact=True).first.click()
    page.wait_for_selector("#toast:not(.shown)", state="attached")
    page.wait_for_timeout(4000 if "Breed a hand" in buttons else 800)
    return page.screenshot()


def _save(name: str, shots: Sequence[bytes]) -> None:
    images = [Image.open(io.BytesIO(shot)) for shot in shots]
    width, height = images[0].size
    row = Image.new("RGBA", ((width + GAP) * len(images) - GAP, height))
    for place, image in enumerate(images):
        row.paste(image, (place * (width + GAP), 0))
    row.save(PICTURES / f"{name}.webp", quality=88)
