"""A sample of every stage of the course, beside the first release's, in processor time.

The ratio counts only if the two graduates are the same to the bit, and so of the same strength.
"""

import io
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench.course import graduate
from tools.bench.options import Options
from tools.setup import ROOT

RELEASED = "3b0604b"
TARGET = 0.6
SAMPLE = {"steps": 2000, "rounds": 1, "batches": 2, "generations": 1, "population": 3, "practice": 2}
SAMPLE |= {"last_practice": 12, "sparring": 4}
_IMPORTS = "from crobarium.wild.schooling.subject import PLANS, WildSubject as Curriculum"


def run(_: Options) -> bool:
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(["git", "archive", RELEASED], cwd=ROOT))) as tar:
            tar.extractall(folder, filter="data")
        their_seconds, theirs = graduate(SAMPLE, Path(folder), _IMPORTS)
    seconds, ours = graduate(SAMPLE)
    ratio = seconds / their_seconds
    print(f"courses: {seconds:.0f} s against {their_seconds:.0f} s: {ratio:.2f}; target {TARGET}")
    print(f"  the graduates are {'the same' if ours == theirs else 'different'}")
    return ratio <= TARGET and ours == theirs
