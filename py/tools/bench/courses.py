"""The course beside the first release's. The ratio of their times counts only if our graduate is as strong."""

import io
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench.course import graduation
from tools.bench.options import Options
from tools.setup import ROOT

RELEASED = "3b0604b"
TARGET = 0.6
_IMPORTS = "from crobarium.wild.schooling.subject import PLANS, WildSubject as Curriculum"


def run(_: Options) -> bool:
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(["git", "archive", RELEASED], cwd=ROOT))) as tar:
            tar.extractall(folder, filter="data")
        theirs = graduation(Path(folder), _IMPORTS)
    ours = graduation()
    ratio = ours.minutes / theirs.minutes
    print(f"courses:\n  ours    {ours}\n  theirs  {theirs}\n  ratio   {ratio:.2f}; target {TARGET}")
    return ratio <= TARGET and ours.battle.share >= theirs.battle.share
