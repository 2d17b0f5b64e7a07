"""The frames a second of each world on a phone's screen, with a processor that is four times slower than this one."""

from typing import Any

from playwright.sync_api import Page

from tools.bench.figures import with_spread
from tools.bench.options import EVERY_WORLD, Options
from tools.hosting import open_site

SCREEN: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3, "is_mobile": True}
SLOWDOWN = 4
MINTS = 3
TICK = 200
SETTLING = 7
SECONDS = 3
COUNTING = """
    window.painted = 0;
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => data.value?.scene && painted++);
        }
    };
"""
_SLOWED = """(slowdown) => {
    // The browser throttles only the page's own thread, so each of the worker's answers is held back in proportion.
    // Its clock runs as much faster, since the engine fits some work to the time that it finds it has taken.
    let asked = 0;
    const now = performance.now.bind(performance);
    performance.now = () => now() * slowdown;
    const post = postMessage;
    addEventListener("message", ({ timeStamp }) => { asked = timeStamp; });
    self.postMessage = (...reply) => {
        const done = now();
        // The engine's own listener comes first, so `asked` is not yet of this request.
        setTimeout(() => setTimeout(() => post(...reply), (done - asked) * (slowdown - 1)));
    };
}"""
_MEASURED = """async ([settling, seconds]) => {
    const wait = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    await crobarium.set("paused", false);
    await wait(settling);
    const [before, started] = [painted, performance.now()];
    await wait(seconds);
    return [(painted - before) * 1000 / (performance.now() - started), document.querySelector("canvas").width];
}"""


def slow_down(page: Page) -> None:
    page.workers[0].evaluate(_SLOWED, SLOWDOWN)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def measured(page: Page) -> list[float]:
    """Frames a second, and the width in pixels that the canvas has settled at."""
    slow_down(page)
    return list(page.evaluate(_MEASURED, [SETTLING, SECONDS]))


def run(options: Options) -> bool:
    print(f"phone: 390 by 844 at a pixel ratio of 3, slowed {SLOWDOWN} times; {MINTS} mints of each world")
    with open_site() as site:
        for world in EVERY_WORLD:
            runs = []
            for token in options.hashes[:MINTS]:
                query = f"?hash={token}&{world}&paused=1&tick={TICK}"
                with site.visit(query, COUNTING, service_workers="block", **SCREEN) as page:
                    runs.append(measured(page))
            rates, widths = zip(*runs, strict=True)
            print(f"  {world:19} {with_spread(rates, 0)} frames a second, at {with_spread(widths, 0)} pixels of 1,170")
    return True
