"""From nothing cached to the first frame, beside stock Pyodide getting as far as `import numpy`."""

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
    ours = []
    theirs = []
    with open_site() as site, stock_site() as stock:
        for token in options.hashes[:ROUNDS]:
            with site.visit(f"?hash={token}&paused=1", _NOTING) as page:
                ours.append(page.evaluate("took") / 1000)
            with site.browser.new_page() as page:
                page.goto(stock)
                theirs.append(page.evaluate(_STOCK, START) / 1000)
    print(f"start: {len(ours)} cold starts each")
    print(f"  ours, to the first frame  {with_spread(ours)} s")
    print(f"  stock, to import numpy    {with_spread(theirs)} s")
    print(f"  ratio                     {with_spread(ratios(ours, theirs))}; target {TARGET}")
    return median(ratios(ours, theirs)) <= TARGET
