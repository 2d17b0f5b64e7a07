"""With the keeper on, every meadow has its eight species after a long run."""

from functools import partial

from crobarium.cli.io.progress import with_progress
from crobarium.cli.io.workers import open_workers
from crobarium.core.work import spread
from tools.bench.meadow import KEPT, MINTS, fate, unseen, whole
from tools.bench.options import Options


def run(options: Options) -> bool:
    with open_workers(scheduler=options.scheduler) as pool:
        fates = list(with_progress(spread(pool, partial(fate, ticks=KEPT, keeper=True), unseen()), "Keeping", MINTS))
    print(f"keeper: {whole(fates)} of {MINTS} have all eight species at tick {KEPT:,}")
    print(f"  interventions  {sorted(one.interventions for one in fates)}")
    return whole(fates) == MINTS and all(one.exact for one in fates)
