"""Which inks a picture is printed in, and how much of which each of its colours asks for.

Colours are sRGB from 0 to 1, on the last axis. On a dark stock every colour is turned to its negative first, so that
the rest of the work is always that of dark inks on pale paper.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from crobarium.core.arrays import Floats
from crobarium.core.dice import Dice
from crobarium.core.errors import InputError, quoted
from crobarium.mint.own_colours import colours_in
from crobarium.prints.pixels import rgb_in
from crobarium.scene.paper import WHITE

LUMA = np.array([0.299, 0.587, 0.114], np.float32)
HUE_WEIGHT = 2.0
"""How much more a difference of hue counts than one of tone."""
KEY_STRENGTH = 0.74
LEAST_STRENGTH = 0.2
"""How far from the paper's tone the strongest ink is made, and any other that is chosen from the picture."""
TOE = 0.05
"""So much of the picture's range of tones is left as bare paper."""
_SAMPLES = 3000
_CANDIDATES = 80
_FAINTEST = 0.04
_GREYISH = 0.02


@dataclass(frozen=True)
class Inking:
    """What someone asks for: so many inks, which may be their own, on a stock. Raises InputError if it can't be."""

    count: int
    inks: tuple[str, ...] = ()
    stock: str = WHITE

    @classmethod
    def of(cls, count: int, inks: str | Sequence[str] = "", stock: str = WHITE) -> "Inking":
        """From colours as people write them. With fewer inks of their own than `count`, only those are used."""
        listed = inks if isinstance(inks, str) else ",".join(map(str, inks))
        own = tuple(dict.fromkeys(colours_in(listed)))
        if listed.strip() and not own:
            raise InputError(f"Inks are hex codes, such as #0078bf,#ff48b0, and not {quoted(listed)}.")
        if len(own) > count:
            raise InputError(f"Those are {len(own)} inks, and there is room for {count}.")
        if len(paper := colours_in(str(stock))) != 1:
            raise InputError(f"The stock is one hex code, such as #000000, and not {quoted(stock)}.")
        if unseen := [ink for ink in own if abs((rgb_in(ink) - rgb_in(paper[0])) @ LUMA) < _FAINTEST]:
            raise InputError(f"The ink {unseen[0]} has the tone of the stock, {paper[0]}, and wouldn't show.")
        return cls(len(own) or count, own, paper[0])

    @property
    def is_negative(self) -> bool:
        stock = rgb_in(self.stock) @ LUMA
        leaning = [rgb_in(ink) @ LUMA - stock for ink in self.inks] or [0.5 - stock]
        return bool(max(leaning, key=abs) > 0)

    def positive(self, colours: Floats) -> Floats:
        """It is its own inverse."""
        return 1 - colours if self.is_negative else colours


class Separation:
    """One picture's inks. `inks`, `stock` and what its methods take are all positive."""

    def __init__(self, inking: Inking, pixels: Floats) -> None:
        self.inking = inking
        self.stock = inking.positive(rgb_in(inking.stock))
        # Samples crowd toward the middle, where a face would be.
        down, across = (Dice.of(axis).fractions("samples", 2 * _SAMPLES).reshape(2, -1).mean(axis=0) for axis in "yx")
        samples = pixels[(down * len(pixels)).astype(np.intp), (across * pixels.shape[1]).astype(np.intp)]
        tones = np.sort((pixels[::2, ::2] @ LUMA).ravel())
        self._palest = tones[int(0.97 * len(tones))]
        self._darkest = min(tones[int(0.005 * len(tones))], self._palest - 0.1)
        own = np.array([inking.positive(rgb_in(ink)) for ink in inking.inks])
        self._sources = _chosen(samples[self.depth(samples) > 0.08], inking.count)
        """The colour in the picture that each ink stands for."""
        self.inks = own if inking.inks else _deepened(self._sources, self.stock)
        if inking.inks:
            self._sources = _matched(self._sources, own)
        self.strengths = np.maximum((self.stock - self.inks) @ LUMA, _FAINTEST)

    @property
    def names(self) -> list[str]:
        levels = np.rint(self.inking.positive(self.inks) * 255).astype(np.uint8)
        return [f"#{ink.tobytes().hex()}" for ink in levels]

    def depth(self, colours: Floats) -> Floats:
        """From 0, for bare paper, to 1, for the picture's darkest."""
        share = (self._palest - colours @ LUMA) / (self._palest - self._darkest)
        depth: Floats = np.clip((share - TOE) / (1 - TOE), 0, 1)
        return depth

    def misfits(self, colours: Floats) -> Floats:
        """How far each colour is from any tint of each ink's source, with the inks on the last axis."""
        return _misfits(colours, self._sources)

    def tints(self, colours: Floats) -> Floats:
        """Likewise, how much of each pale ink's hue a colour has. It needs this much of that ink, to stay vivid."""
        hues = _stains(self._sources)[:, 1:]
        shares = np.clip(_stains(colours)[..., 1:] @ hues.T / ((hues * hues).sum(axis=1) + _GREYISH), 0, 1)
        paleness = np.clip(2 - 2.5 * self.strengths / self.strengths.max(), 0, 1)
        tints: Floats = shares * paleness * (self.depth(colours) > 0)[..., None]
        return tints


def _stains(colours: Floats) -> Floats:
    """How each colour departs from white: in tone, and then in hue."""
    tone = (colours @ LUMA)[..., None]
    return np.concatenate([1 - tone, (colours - tone) * np.float32(HUE_WEIGHT / 2)], axis=-1)


def _misfits(colours: Floats, inks: Floats) -> Floats:
    stains, full = _stains(colours), _stains(inks)
    along, squares = stains @ full.T, (full * full).sum(axis=1) + np.float32(1e-6)
    tint = np.clip(along / squares, 0, 1.15)
    left = (stains * stains).sum(axis=-1, keepdims=True) - tint * (2 * along - tint * squares)
    misfits: Floats = np.sqrt(np.maximum(left, 0))
    return misfits


def _chosen(samples: Floats, count: int) -> Floats:
    """The colours whose tints come nearest to all the rest, of which vivid ones count most. The first is a dark one."""
    if not len(samples):
        return np.zeros((count, 3), np.float32)
    vividness = np.abs(_stains(samples)[:, 1:]).sum(axis=1)
    by_tone, by_vividness = np.argsort(samples @ LUMA, kind="stable"), np.argsort(-vividness, kind="stable")
    crowded = (np.linspace(0, 0.99, _CANDIDATES // 2) ** 3 * len(samples)).astype(np.intp)
    candidates = samples[np.concatenate([by_tone[crowded], by_vividness[crowded]])]
    misfits = _misfits(samples, candidates) * np.sqrt(0.003 + vividness)[:, None]
    keys = _CANDIDATES // 6
    chosen = [int(misfits[:, :keys].sum(axis=0).argmin())]
    while len(chosen) < count:
        left = np.minimum(misfits, misfits[:, chosen].min(axis=1, keepdims=True)).sum(axis=0)
        left[chosen] = np.inf
        chosen.append(int(left.argmin()))
    sources: Floats = candidates[chosen]
    return sources


def _deepened(colours: Floats, stock: Floats) -> Floats:
    """These colours, darkened as far as inks must be to show on the stock."""
    strengths = np.array([KEY_STRENGTH, *[LEAST_STRENGTH] * (len(colours) - 1)])
    deeper: Floats = colours * np.minimum((1 - strengths) * (stock @ LUMA) / (colours @ LUMA + 1e-6), 1)[:, None]
    return deeper.astype(np.float32)


def _matched(sources: Floats, inks: Floats) -> Floats:
    """The sources, in the order that gives each ink the one most like it. The darkest ink has the first."""
    apart = ((_stains(inks)[:, None] - _stains(sources)) ** 2).sum(axis=-1)
    apart[(inks @ LUMA).argmin(), 0] = -np.inf
    orders = np.array(list(permutations(range(len(inks)))))
    costs = np.maximum(apart, -100)[np.arange(len(inks)), orders].sum(axis=1)
    matched: Floats = sources[orders[costs.argmin()]]
    return matched
