"""In the page: how soon a photo is recognisable and done, and how soon crobes come to a stroke; and the slow phone."""

import io
from time import perf_counter
from urllib.request import urlopen

from PIL import Image

from crobarium.seabed.rules.habitat import Calendar
from tools.bench import phone
from tools.bench.options import Options
from tools.bench.photos import PHOTOS, TARGET, likeness
from tools.bench.soak import Isolated, megabytes
from tools.bundle import DIST
from tools.hosting import DESK, Site, served
from tools.setup import ROOT
from tools.studio import open_browser

PHOTO = PHOTOS / "face-6.jpg" if PHOTOS.exists() else ROOT / "static" / "door.jpg"
RECOGNISABLE = 5
DONE = 20
LEAST_FRAMES = 24
MOST_MEGABYTES = 200
FIRST_MARKS = 1 / 3
_LOADING = "(bytes) => crobarium.loadPicture(new Blob([new Uint8Array(bytes)]))"
_SHOWN = """(seconds) => new Promise((done) => setTimeout(done, seconds * 1000))
    .then(() => document.querySelector("canvas").toDataURL())"""
_TIMING = """
    window.shown = 0;
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => { shown = data.value?.tick ?? shown; });
        }
    };
"""
_WATCHING = """() => {
    // From the next touch on, for four seconds: the time, and how many pixels in the stroke's middle have lit up.
    const canvas = document.querySelector("canvas");
    const probe = new OffscreenCanvas(120, 8).getContext("2d", { willReadFrequently: true });
    const bright = () => {
        probe.drawImage(canvas, canvas.width * 0.2, canvas.height * 0.5 - 2, canvas.width * 0.6, 4, 0, 0, 120, 8);
        return probe.getImageData(0, 0, 120, 8).data.map((level, at) => at % 4 === 1 && level > 130);
    };
    const before = bright();
    window.watched = new Promise((done) => addEventListener("pointerdown", ({ timeStamp }) => {
        const readings = [];
        const timer = setInterval(() => {
            const lit = bright().filter((is, at) => is && !before[at]).length;
            readings.push([(performance.now() - timeStamp) / 1000, lit]);
            if (readings.at(-1)[0] > 4) done(readings, clearInterval(timer));
        }, 50);
    }, true));
}"""


def _at_a_desk(site: Site, query: str) -> bool:
    with site.visit(query, _TIMING, **DESK) as page:
        started = perf_counter()
        page.evaluate(_LOADING, list(PHOTO.read_bytes()))
        shown = page.evaluate(_SHOWN, RECOGNISABLE - (perf_counter() - started))
        page.wait_for_function(f"shown >= {Calendar().growth}")
        seconds = perf_counter() - started
    with urlopen(shown) as file:
        early = likeness(Image.open(PHOTO), Image.open(io.BytesIO(file.read())))
    print(f"  at a desk: likeness {early:.2f} after {RECOGNISABLE} s; done in {seconds:.1f} s, target {DONE}")
    return early >= TARGET and seconds <= DONE


def _on_the_phone(site: Site, query: str) -> bool:
    with site.visit(f"{query}&aspect=390:844", phone.COUNTING, service_workers="block", **phone.SCREEN) as page:
        page.evaluate(_LOADING, list(PHOTO.read_bytes()))
        rate, width = phone.measured(page)
        memory = megabytes(page)
    print(f"  on the slow phone: {rate:.0f} frames a second at {width} pixels, target {LEAST_FRAMES}; {memory:.0f} MB")
    return rate >= LEAST_FRAMES and memory < MOST_MEGABYTES


def _stroke(site: Site, query: str) -> bool:
    address = f"{query}&aspect=390:844&water=1&dark=1&palette=fff,eee,ddd&tick=1000&brush=broad"
    with site.visit(address, service_workers="block", **phone.SCREEN) as page:
        phone.slow_down(page)
        page.wait_for_timeout(3000)
        page.evaluate(_WATCHING)
        page.mouse.move(80, 422)
        page.mouse.down()
        page.mouse.move(320, 422, steps=8)
        page.mouse.up()
        readings = page.evaluate("watched")
    most = max(lit for _, lit in readings)
    first = next(seconds for seconds, lit in readings if lit > 4)
    full = next(seconds for seconds, lit in readings if lit >= 0.9 * most)
    print(f"  a stroke there: marks after {first:.2f} s, target {FIRST_MARKS:.2f}; nine tenths after {full:.1f} s")
    return bool(first <= FIRST_MARKS)


def run(options: Options) -> bool:
    print(f"yours: {PHOTO.name} and a stroke, in the page")
    query = f"?hash={options.hashes[0]}&world=seabed&series=2"
    with served(DIST, Isolated) as address, open_browser() as browser:
        site = Site(browser, address)
        return _at_a_desk(site, query) & _on_the_phone(site, query) & _stroke(site, query)
