"""A large edition takes time in proportion, and flat memory. Its previews are small and early, to keep this short."""

import os
import subprocess
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from crobarium.cli.drawing.commands import fresh_hashes
from tools.bench.options import Options
from tools.setup import in_venv

COUNTS = (100, 1000)
MOST_TIME = 11
MOST_MEMORY = 1.3
"""For ten times the tokens."""


def _cost(count: int, folder: Path) -> tuple[float, int]:
    """The seconds of the processor and the peak memory that an edition takes, in one process."""
    (folder / "list.txt").write_text("\n".join(islice(fresh_hashes("edition"), count)))
    (folder / "crobarium.toml").write_text("tick = 10")
    options = ["--from", "list.txt", "--project", ".", "-o", str(count), "--size", "64", "--jobs", "1"]
    command = subprocess.Popen([in_venv("crobarium"), "edition", *options], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(command.pid, 0)
    if status:
        raise SystemExit("The edition failed.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss


def run(_: Options) -> bool:
    with TemporaryDirectory() as folder:
        (small_time, small_memory), (time, memory) = (_cost(count, Path(folder)) for count in COUNTS)
    print(f"edition: {COUNTS[1]:,} tokens against {COUNTS[0]}")
    print(f"  time    {time / small_time:.1f} times; target {MOST_TIME}")
    print(f"  memory  {memory / small_memory:.2f} times; target {MOST_MEMORY}")
    return time / small_time <= MOST_TIME and memory / small_memory <= MOST_MEMORY
