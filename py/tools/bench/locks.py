"""Any one value of any feature can be locked on any hash, and the locked world runs."""

from functools import partial

from crobarium.app.session import Session
from crobarium.cli.io.workers import open_workers
from crobarium.core.errors import InputError
from crobarium.core.work import spread
from crobarium.mint.project import NO_PROJECT
from crobarium.spec.editions.catalogue import catalogue_of, entry_for
from crobarium.spec.locks import LOCK
from crobarium.spec.schema import read_schema
from crobarium.spec.worlds import DEFAULT_RULES, FIRST_SERIES, WORLDS
from tools.bench.options import Options

MINTS = 200
RUN_EVERY = 40
"""One lock in this many is also run, and drawn. Each hash takes the next, so that every value is run on several."""
TICKS = 10


def faults_of(token: str, turn: int, world: str, rules: str, series: int) -> tuple[int, list[str]]:
    """How many locks were tried on this hash, and what went wrong."""
    catalogue = catalogue_of(world, rules, series=series)
    locks = [(feature, value) for feature, values in catalogue.items() for value in values]
    which = {"world": world} | ({} if rules == DEFAULT_RULES else {"rules": rules})
    which |= {} if series == FIRST_SERIES else {"series": str(series)}
    faults = []
    for number, (feature, value) in enumerate(locks):
        settings = which | {LOCK: f"{feature}:{value}"}
        try:
            if (found := read_schema(token, NO_PROJECT, settings).mint.features[feature]) != value:
                faults.append(f"{token} {feature}={value} gave {found}")
            if (number + turn) % RUN_EVERY == 0:
                session = Session(token, settings.items())
                session.advance(TICKS)
                session.frame()
        except InputError as error:
            faults.append(f"{token} {error}")
    return len(locks), faults


def run(options: Options) -> bool:
    tokens = options.hashes[:MINTS]
    met = True
    with open_workers(options.jobs, options.scheduler) as pool:
        for world, kind in WORLDS.items():
            for rules, series in kind.variants:
                job = partial(faults_of, world=world, rules=rules, series=series)
                counts, faults = zip(*spread(pool, job, tokens, range(len(tokens))), strict=True)
                failed = [fault for own in faults for fault in own]
                name = entry_for(world, rules, series)
                print(f"locks, {name}: {len(failed)} of {sum(counts):,} failed, on {len(tokens)} hashes")
                print(*(f"  {fault}\n" for fault in failed[:10]), sep="", end="", flush=True)
                met &= not failed
    return met
