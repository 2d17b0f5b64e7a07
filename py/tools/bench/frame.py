"""A whole frame at 1080 pixels, tick and paint, beside the paint yardstick."""

from statistics import median

from tools.bench.figures import ratios, with_spread
from tools.bench.options import Options
from tools.bench.yardstick import yardstick
from tools.hosting import open_site

TARGET, WORST = 1.5, 3.5
MINTS, TICK, FRAMES, SIZE = 30, 300, 40, 1080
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
_TIMED = """async ([tick, frames]) => {
    const time = async (frames) => {
        const started = performance.now();
        await crobarium.step(frames);
        finish();
        return performance.now() - started;
    };
    await crobarium.step(tick - 5, { paint: false });
    await time(5);
    const idle = await time(0);
    return ((await time(frames)) - idle) / frames;
}"""


def run(options: Options) -> bool:
    ours, theirs, hashes = [], [], options.hashes[:MINTS]
    with open_site() as site, yardstick(site.browser, options) as baseline:
        for token in hashes:
            with site.visit(f"?hash={token}&paused=1", _FINISHING, viewport={"width": SIZE, "height": SIZE}) as page:
                assert page.evaluate("document.querySelector('canvas').width") == SIZE
                ours.append(page.evaluate(_TIMED, [TICK, FRAMES]))
            theirs.append(baseline.evaluate("paintMs()"))
    each = ratios(ours, theirs)
    print(f"frame: {len(hashes)} mints at tick {TICK}, {SIZE} pixels a side")
    print(f"  ours       {with_spread(ours, 1)} ms")
    print(f"  yardstick  {with_spread(theirs, 1)} ms")
    print(f"  ratio      {with_spread(each)}; target {TARGET}, and {WORST} at worst")
    print(f"  slowest    {hashes[each.index(max(each))]}")
    return median(each) <= TARGET and max(each) <= WORST
