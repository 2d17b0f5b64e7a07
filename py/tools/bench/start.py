"""From nothing cached to the first frame, at the door and of the wild, beside stock Pyodide importing numpy."""

from statistics import median

from tools.bench.figures import ratios, with_spread
from tools.bench.options import Options
from tools.bench.stock import START, stock_site
from tools.hosting import open_site

TARGET = 0.45
ROUNDS = 9
_NOTING = "addEventListener('DOMContentLoaded', () => { window.took = crobarium.ready.then(() => performance.now()); })"
_STOCK = """async (start) => {
    const script = new Blob([start, "postMessage(0)"], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script), { type: "module" });
    await new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
    return performance.now();
}"""


def run(options: Options) -> bool:
    ours: dict[str, list[float]] = {"door": [], "wild": []}
    theirs = []
    with open_site() as site, stock_site() as stock:
        for token in options.hashes[:ROUNDS]:
            for name, query in (("door", ""), ("wild", f"?hash={token}&paused=1")):
                with site.visit(query, _NOTING) as page:
                    ours[name].append(page.evaluate("took") / 1000)
            with site.browser.new_page() as page:
                page.goto(stock)
                theirs.append(page.evaluate(_STOCK, START) / 1000)
    print(f"start: {len(theirs)} cold starts each; target {TARGET}")
    print(f"  stock  {with_spread(theirs)} s to import numpy")
    for name, seconds in ours.items():
        print(f"  {name}   {with_spread(seconds)} s to the first frame; ratio {with_spread(ratios(seconds, theirs))}")
    return all(median(ratios(seconds, theirs)) <= TARGET for seconds in ours.values())
