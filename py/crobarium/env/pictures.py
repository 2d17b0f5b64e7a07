"""What `render` gives: an environment's scene as an array of pixels."""

from collections.abc import Callable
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


def rendered(render_mode: str | None, has_begun: bool, scene: Callable[[], Scene]) -> Pixels | None:
    """(height, width, 3), or nothing if no pictures were asked for."""
    if not render_mode:
        return None
    if not has_begun:
        raise InputError("There is nothing to draw yet. Call reset.")
    require_extra("render", "A picture of an environment")
    from crobarium.lab.raster import picture

    return np.array(picture(scene(), SIZE))
