"""The seabed in the page, beside the paint yardstick: a tick, and a whole frame, early and late in a season."""

from statistics import median

from tools.bench import frame
from tools.bench.figures import ratios, with_spread
from tools.bench.options import Options
from tools.bench.yardstick import yardstick
from tools.hosting import open_site

TICK_TARGET = 0.25
FRAME_TARGET = 0.5
MINTS = 6
AGES = {"early": 200, "late": 780}
TICKS = 100
_TIMED = """async (ticks) => {
    const time = async (ticks) => {
        const started = performance.now();
        await crobarium.step(ticks, { paint: false });
        return performance.now() - started;
    };
    const idle = await time(0);
    return ((await time(ticks)) - idle) / ticks;
}"""


def run(options: Options) -> bool:
    hashes = options.hashes[:MINTS]
    met = True
    for when, age in AGES.items():
        print(f"grazing, {when}: a tick of {MINTS} seabeds at tick {age}; target {TICK_TARGET}")
        met &= median(_ticks(hashes, age)) <= TICK_TARGET
        print(f"grazing, {when}: a whole frame, {frame.SIZE} pixels a side; target {FRAME_TARGET}")
        met &= median(frame.compare(hashes, "&world=seabed", age)) <= FRAME_TARGET
    return met


def _ticks(hashes: list[str], age: int) -> list[float]:
    ours = []
    theirs = []
    with open_site() as site, yardstick(site.browser) as baseline:
        for token in hashes:
            with site.visit(f"?hash={token}&world=seabed&paused=1&tick={age}") as page:
                before = baseline.evaluate("paintMs()")
                ours.append(page.evaluate(_TIMED, TICKS))
                theirs.append((before + baseline.evaluate("paintMs()")) / 2)
    print(f"  ours       {with_spread(ours, 1)} ms")
    print(f"  yardstick  {with_spread(theirs, 1)} ms")
    print(f"  ratio      {with_spread(ratios(ours, theirs))}")
    return ratios(ours, theirs)
