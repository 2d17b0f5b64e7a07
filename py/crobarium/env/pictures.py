"""What `render` gives: an environment's scene as an array of pixels."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from crobarium.core.errors import InputError, quoted
from crobarium.lab.arguments import require_extra
from crobarium.scene.scene import Scene

Pixels: TypeAlias = NDArray[np.uint8]
RENDERING = {"render_modes": ["rgb_array"], "render_fps": 10}
"""For an environment's metadata."""
SIZE = 400
THEME = {"ground": "#faf6ee", "pencil": "#2b2a28", "first": "#c8452f", "second": "#22668d"}


def checked_mode(render_mode: str | None) -> str | None:
    """Libraries ask for a mode whether or not they will draw, so the `render` extra isn't needed yet."""
    if render_mode not in (None, "rgb_array"):
        raise InputError(f"render_mode is 'rgb_array' or None, not {quoted(render_mode)}.")
    return render_mode


def pixels(scene: Scene) -> Pixels:
    """(height, width, 3)."""
    require_extra("render", "A picture of an environment")
    from crobarium.lab.raster import picture

    return np.array(picture(scene, SIZE))
