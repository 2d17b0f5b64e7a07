"""How like its photo each picture is, halfway and at the end; and the time that it takes beside a mint's own bed."""

from time import process_time

import numpy as np
from PIL import Image, ImageOps

from crobarium.lab.pictures import USUAL_HASH, with_picture
from crobarium.lab.raster import picture
from crobarium.spec.instance import Instance, open
from crobarium.spec.reading import read
from tools.bench.options import Options
from tools.setup import ROOT

PHOTOS = ROOT.parent / "shared" / "data" / "photos"
TARGET = 0.9
TICKS = (450, 900)
"""By the first it must be recognisable, and by the second done."""
SIDE = 48


def likeness(photo: Image.Image, drawn: Image.Image) -> float:
    """The correlation of their lightnesses, once both are shrunk to SIDE pixels square."""
    shrunk = [image.convert("L").resize((SIDE, SIDE), Image.Resampling.BOX) for image in (photo, drawn)]
    return float(np.corrcoef(np.array([np.asarray(image, float).ravel() for image in shrunk]))[0, 1])


def _played(instance: Instance, tick: int) -> float:
    """Makes and packs every frame up to a tick, and gives the milliseconds that each took."""
    started, frames = process_time(), tick - instance.world.tick
    for _ in range(frames):
        instance.advance()
        instance.frame().pack()
    return 1000 * (process_time() - started) / frames


def run(options: Options) -> bool:
    paths = sorted(path for path in PHOTOS.glob("*") if path.suffix in (".jpg", ".png"))
    print(f"photos: {len(paths)} in {PHOTOS}; likeness at ticks {TICKS}, target {TARGET}; times in CPython")
    own = open(read(USUAL_HASH, {"world": "seabed"}).spec)
    print(f"  the mint's own bed takes {_played(own, TICKS[0]):.1f} ms a tick and frame")
    met = bool(paths)
    for path in paths:
        started = process_time()
        instance = open(read(USUAL_HASH, with_picture({}, path)).spec)
        instance.frame()
        opening = process_time() - started
        times, scores = [], []
        for tick in TICKS:
            times.append(_played(instance, tick))
            scores.append(likeness(ImageOps.exif_transpose(Image.open(path)), picture(instance.frame(True), 4 * SIDE)))
        print(f"  {path.stem:10} {scores[0]:.3f} {scores[1]:.3f}  opens in {opening:.2f} s, then {max(times):.1f} ms")
        met &= min(scores) >= TARGET
    return met
