"""A sample of the course, beside the first release's, in processor time.

The ratio counts only if the two graduates are the same to the bit, and so of the same strength.
"""

import io
import subprocess
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench.course import graduate
from tools.bench.options import Options
from tools.setup import ROOT

RELEASED = "3b0604b"
TARGET = 0.6
SAMPLE = {"steps": 1000, "rounds": 1, "batches": 1, "generations": 0, "last_practice": 6, "sparring": 2}
_IMPORTS = "from crobarium.wild.schooling.subject import PLANS, WildSubject as Curriculum"


def run(_: Options) -> bool:
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(["git", "archive", RELEASED], cwd=ROOT))) as tar:
            tar.extractall(folder, filter="data")
        # Side by side, so that whatever slows one slows the other.
        with ThreadPoolExecutor() as threads:
            released = threads.submit(graduate, SAMPLE, Path(folder), _IMPORTS)
            seconds, ours = graduate(SAMPLE)
            their_seconds, theirs = released.result()
    ratio = seconds / their_seconds
    print(f"courses: {seconds:.0f} s against {their_seconds:.0f} s: {ratio:.2f}; target {TARGET}")
    print(f"  the graduates are {'the same' if ours == theirs else 'different'}")
    return ratio <= TARGET and ours == theirs
