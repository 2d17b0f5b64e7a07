"""A whole frame at 1080 pixels, tick and paint, beside the paint yardstick."""

from statistics import median

from tools.bench.figures import ratios, with_spread
from tools.bench.options import Options
from tools.bench.yardstick import yardstick
from tools.hosting import open_site

TARGET = 1.2
WORST = 2.2
MINTS = 30
TICK = 300
WARMING = 5
FRAMES = 40
SIZE = 1080
_FINISHING = """
    // Like the yardstick, read a pixel back after every frame, so that no drawing is left queued or skipped.
    window.finish = () => document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1);
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => data.value?.scene && setTimeout(finish));
        }
    };
"""
_TIMED = """async ([warming, frames]) => {
    const time = async (frames) => {
        const started = performance.now();
        await crobarium.step(frames);
        finish();
        return performance.now() - started;
    };
    await time(warming);
    const idle = await time(0);
    return ((await time(frames)) - idle) / frames;
}"""


def compare(hashes: list[str], query: str = "", tick: int = TICK) -> list[float]:
    """Prints the times, and gives each mint's ratio to the yardstick, which runs just before it and just after."""
    ours = []
    theirs = []
    living = []
    with open_site() as site, yardstick(site.browser) as baseline:
        for token in hashes:
            address = f"?hash={token}&paused=1{query}"
            with site.visit(address, _FINISHING, viewport={"width": SIZE, "height": SIZE}) as page:
                assert page.evaluate("document.querySelector('canvas').width") == SIZE
                page.evaluate("(tick) => crobarium.step(tick, { paint: false })", tick - WARMING)
                before = baseline.evaluate("paintMs()")
                ours.append(page.evaluate(_TIMED, [WARMING, FRAMES]))
                theirs.append((before + baseline.evaluate("paintMs()")) / 2)
                living.append(page.evaluate("crobarium.census()")["living"])
    each = ratios(ours, theirs)
    print(f"  ours       {with_spread(ours, 1)} ms, with {with_spread(living, 0)} living")
    print(f"  yardstick  {with_spread(theirs, 1)} ms")
    print(f"  ratio      {with_spread(each)}; slowest {hashes[each.index(max(each))]}")
    return each


def run(options: Options) -> bool:
    print(f"frame: {MINTS} mints at tick {TICK}, {SIZE} pixels a side; target {TARGET}, and {WORST} at worst")
    each = compare(options.hashes[:MINTS])
    return median(each) <= TARGET and max(each) <= WORST
