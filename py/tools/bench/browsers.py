"""Chromium, Firefox, WebKit and CPython agree on every digest, and the browsers paint alike.

It needs firefox-esr, geckodriver, webkit2gtk-driver and a display, which `xvfb-run` can give.
"""

import base64
import io
import os
import shutil
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
from PIL import Image
from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from crobarium.app.session import Session
from tools.bench.options import Options
from tools.hosting import open_site
from tools.setup import CACHE

MINTS = 20
TICKS = 1000
THUMB = 160
ALIKE = 4.0
"""The most that thumbnails may differ on average, in levels of 255."""
SHEET = CACHE / "browsers.png"
_SAMPLE = f"""crobarium.step({TICKS}, {{ paint: false }})
    .then(({{ digest }}) => [digest, document.querySelector("canvas").toDataURL()])"""


def _program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"bench browsers: {name} is not on the PATH.")


def _firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit() -> WebDriver:
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(_program("WebKitWebDriver")))


def _samples(launch: Callable[[], WebDriver], addresses: list[str]) -> list[Any]:
    samples = []
    with launch() as driver:
        driver.set_script_timeout(300)
        driver.set_window_size(900, 900)
        for address in addresses:
            driver.get(address)
            samples.append(driver.execute_script(f"return {_SAMPLE}"))
    return samples


def _thumbnail(data_url: str) -> Any:
    picture = Image.open(io.BytesIO(base64.b64decode(data_url.partition(",")[2])))
    return np.asarray(picture.convert("RGB").resize((THUMB, THUMB), Image.Resampling.LANCZOS))


def _native_digest(token: str) -> str:
    session = Session(token, [("brains", "own")])
    session.advance(TICKS)
    return str(session.census()["digest"])


def run(options: Options) -> bool:
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    hashes = options.hashes[:MINTS]
    samples = {"Chromium": list[Any]()}
    queries = [f"?hash={token}&brains=own&learning=1&paused=1" for token in hashes]
    with open_site() as site:
        for name, launch in (("WebKit", _webkit), ("Firefox", _firefox)):
            samples[name] = _samples(launch, [site.address + query for query in queries])
        for query in queries:
            with site.visit(query) as page:
                samples["Chromium"].append(page.evaluate(_SAMPLE))

    print(f"browsers: {len(hashes)} hashes at tick {TICKS:,}, learning")
    native = [_native_digest(token) for token in hashes]
    met = True
    pictures = {name: np.array([_thumbnail(url) for _, url in taken]) for name, taken in samples.items()}
    for name, taken in samples.items():
        same = sum(digest == expected for (digest, _), expected in zip(taken, native, strict=True))
        apart = np.abs(pictures[name].astype(int) - pictures["Chromium"]).mean(axis=(1, 2, 3)).max()
        print(f"  {name:9} {same} digests as CPython's; pictures at most {apart:.1f} levels from Chromium's")
        met &= same == len(hashes) and apart <= ALIKE
    Image.fromarray(np.vstack([np.hstack(list(row)) for row in pictures.values()])).save(SHEET)
    print(f"  the pictures, a row for each browser: {SHEET}")
    return met
