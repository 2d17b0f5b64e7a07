"""The page's memory is flat over a hundred of the seabed's seasons."""

from crobarium.seabed.rules.habitat import Calendar
from tools.bench.options import Options
from tools.bench.soak import GROWTH, READINGS, Isolated, is_flat, megabytes
from tools.bundle import DIST
from tools.hosting import Site, served
from tools.studio import open_browser

SEASONS = 100
PAINTED = 60
"""Of each season's ticks, so many are painted one by one."""
_SEASON = "([ticks, painted]) => crobarium.step(painted).then(() => crobarium.step(ticks - painted, { paint: false }))"


def run(options: Options) -> bool:
    print(f"tides: the memory of the page and its worker; target at most {GROWTH} times the first reading")
    with served(DIST, Isolated) as address, open_browser() as browser:
        query = f"?hash={options.hashes[0]}&world=seabed&paused=1"
        page = Site(browser, address).visit(query, service_workers="block")
        readings = []
        for _ in range(READINGS):
            for _ in range(SEASONS // READINGS):
                last = page.evaluate(_SEASON, [Calendar().length, PAINTED])
            readings.append(megabytes(page))
    return is_flat(f"{last['season'] - 1} seasons", readings)
