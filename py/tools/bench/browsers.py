"""Chromium, Firefox, WebKit and CPython agree on every digest, and the browsers paint alike and can be used.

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
from tools.bench.options import EVERY_WORLD, Options
from tools.bench.visit import faults_of_a_visit
from tools.hosting import open_site
from tools.setup import CACHE

MINTS = 2
"""Of each world."""
TICKS = 500
THUMB = 160
ALIKE = 4.0
"""The most that thumbnails may differ on average, in levels of 255."""
SHEET = CACHE / "browsers.png"
_LEARNING = dict.fromkeys(EVERY_WORLD[:3], "&brains=own")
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


def _samples(launch: Callable[[], WebDriver], site: str, queries: list[str]) -> tuple[list[Any], list[str]]:
    """A digest and a picture for each query, and all that went wrong in a visit to each world."""
    samples = []
    with launch() as driver:
        driver.set_script_timeout(300)
        driver.set_window_size(900, 900)
        for query in queries:
            driver.get(site + query)
            samples.append(driver.execute_script(f"return {_SAMPLE}"))
        visited = queries[: len(EVERY_WORLD)]
        return samples, [f"{query}: {fault}" for query in visited for fault in faults_of_a_visit(driver, site + query)]


def _thumbnail(data_url: str) -> Any:
    picture = Image.open(io.BytesIO(base64.b64decode(data_url.partition(",")[2])))
    return np.asarray(picture.convert("RGB").resize((THUMB, THUMB), Image.Resampling.LANCZOS))


def _native_digest(query: str) -> str:
    session = Session(query)
    session.advance(TICKS)
    return str(session.census()["digest"])


def run(options: Options) -> bool:
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    hashes = options.hashes[:MINTS]
    samples = {"Chromium": list[Any]()}
    faults = {}
    queries = [f"?hash={token}&{world}&paused=1{_LEARNING.get(world, '')}" for token in hashes for world in EVERY_WORLD]
    with open_site() as site:
        for name, launch in (("WebKit", _webkit), ("Firefox", _firefox)):
            samples[name], faults[name] = _samples(launch, site.address, queries)
        for query in queries:
            with site.visit(query) as page:
                samples["Chromium"].append(page.evaluate(_SAMPLE))

    print(f"browsers: {len(hashes)} hashes in each world, at tick {TICKS:,}")
    native = [_native_digest(query) for query in queries]
    met = True
    pictures = {name: np.array([_thumbnail(url) for _, url in taken]) for name, taken in samples.items()}
    for name, taken in samples.items():
        same = sum(digest == expected for (digest, _), expected in zip(taken, native, strict=True))
        apart = np.abs(pictures[name].astype(int) - pictures["Chromium"]).mean(axis=(1, 2, 3)).max()
        print(f"  {name:9} {same} digests as CPython's; pictures at most {apart:.1f} levels from Chromium's")
        met &= same == len(queries) and apart <= ALIKE
    for name, found in faults.items():
        print(f"  {name:9} a visit to each world: {'; '.join(found) or 'no fault'}")
        met &= not found
    Image.fromarray(np.vstack([np.hstack(list(row)) for row in pictures.values()])).save(SHEET)
    print(f"  the pictures, a row for each browser: {SHEET}")
    return met
