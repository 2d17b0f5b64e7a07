"""Small pictures of mints at their preview tick, and how far two of them may differ."""

import io
import json
from pathlib import Path

import numpy as np
from PIL import Image

FOLDER = Path(__file__).parent / "pictures"
PORTRAITS = json.loads((FOLDER / "index.json").read_text("utf-8"))
"""For each file: its hash, its settings, and the features that it stands for."""
PAINTED, KEPT, PATCH = 512, 128, 8
MEAN_TOLERANCE, PATCH_TOLERANCE = 1.0, 5.0
"""In levels of 255: over the whole picture, and over its worst patch. Browsers smooth edges a little differently."""


def portrait(studio, scene):
    """The scene as the page paints it, reduced."""
    painted = Image.open(io.BytesIO(studio.picture(scene.pack(), PAINTED))).convert("RGB")
    return painted.resize((KEPT, KEPT), Image.BOX)


def alike(picture, other):
    difference = np.abs(np.asarray(picture, float) - np.asarray(other, float))
    patches = difference.reshape(KEPT // PATCH, PATCH, KEPT // PATCH, PATCH, 3).mean(axis=(1, 3, 4))
    return difference.mean() <= MEAN_TOLERANCE and patches.max() <= PATCH_TOLERANCE
