"""The press: it turns poses into the mint's own marks, lying along their streams and lit as those are."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Array, Flags, Floats, Ints, Points, among
from crobarium.core.dice import Dice
from crobarium.core.table import Table
from crobarium.scene.colour import lightened, mix, paint
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, Gradient, discs
from crobarium.wild.free.shoals.drape import Drape, Spots, within
from crobarium.wild.free.shoals.fish import LENGTH, fish
from crobarium.wild.free.shoals.inks import ACCENT, MAIN, TONES, WARM, Inks
from crobarium.wild.free.shoals.poses import WHIMS, Poses
from crobarium.wild.free.shoals.streams import spun
from crobarium.wild.free.shoals.traits import Mark
from crobarium.wild.traits.niches import FAMILIES

KNOTS = np.array([0, 0.07, 0.25, 0.5, 0.75, 0.93, 1], np.float32)
"""How far each point of a mark's spine is from its head to its tail."""
AHEAD = 0.3
"""The share of a mark that lies ahead of its crobe."""
HAZES = 21
BROAD = 0.005
RIM = 0.0016
"""In the picture's size: the half width from which a mark is shaded, and the dark edge that it then has."""
GIANT = 3.2
"""No crobe is drawn larger than this, against the mean."""
COARSEST = 0.085
"""Nor is any given more room than this, in the picture's size."""
EYED = 0.0045
"""The half width from which a swimmer has an eye."""
BEAT = 14
"""Ticks, of a tail."""
CRUMBS = spun(np.arange(7) * 0.382) * np.linspace(0.5, 1, 7)
"""Where those of a meal fly."""
_LOT, _SHINE, _STRETCH, _COOLNESS = Dice.of("shoals").fractions("whims", 4 * WHIMS).astype(np.float32).reshape(4, -1)
_WAGS = (np.sin(2 * np.pi * (np.arange(BEAT)[:, None] / BEAT - 0.8 * KNOTS)) * KNOTS).astype(np.float32)
_TAPER = np.array([0.7, 1, 1, 0.9, 0.6, 0.3, 0.15], np.float32)
"""A swimmer's width against its print's, at each knot."""
_FISH_TONES = np.array([0.88, 0.6, 0.66])
"""By ink. They differ, so that families can be told apart in a palette of like hues."""
_BEADS = [0, 2, 3, 4, 6]
"""The knots that beads are strung on."""


@dataclass(frozen=True)
class Cut:
    """The shape of a kind of mark. Its sizes are against the room that each founder has."""

    length: float
    half: float
    profile: tuple[float, ...]
    """Its width at each knot."""
    every: int
    """A small crobe leaves a print at one printing out of this many."""
    outline: Outline = Outline.BLOB


CUTS = {
    Mark.LEAF: Cut(1.6, 0.078, (0, 0.3, 0.95, 1.15, 0.6, 0.12, 0), 3),
    Mark.COMET: Cut(2.1, 0.072, (0.6, 1.2, 0.85, 0.5, 0.22, 0.05, 0), 3),
    Mark.BAND: Cut(1.5, 0.05, (1, 1, 1, 1, 1, 1, 1), 3),
    Mark.NIB: Cut(2.3, 0.062, (0, 0.1, 0.35, 0.85, 1.25, 0.8, 0), 3),
    Mark.THREAD: Cut(3.6, 0.033, (0, 0.4, 0.9, 1, 0.8, 0.3, 0), 3),
    Mark.SHARD: Cut(1.55, 0.08, (0, 0.32, 1.15, 0.77, 0.38, 0.11, 0), 3, Outline.POLYGON),
    Mark.BEAD: Cut(0.6, 0.066, (1.15, 0, 1, 0.85, 0.7, 0, 0.5), 5, Outline.DISC),
}


@dataclass
class Strokes(Table):
    """Marks that have been laid on the picture, but not yet given outlines."""

    pose: Ints
    """Its row among the poses."""
    spine: Points
    normal: Points
    """Both are (n, knots)."""
    half: Floats
    ink: Ints
    """Where its run of paints starts."""
    tone: Floats
    depth: Floats


@dataclass(frozen=True, eq=False)
class Press:
    drape: Drape
    inks: Inks
    mark: Mark
    crowd: int

    @cached_property
    def _paints(self) -> Array:
        """By haze, livery and tone."""
        hazes = np.linspace(0, 1, HAZES)[:, None, None]
        return paint(mix(self.inks.liveries[None], self.inks.ground, hazes)).reshape(-1, 4)

    def _paint(self, ink: Ints, tone: Floats) -> Array:
        return self._paints.take(ink + (np.minimum(tone, 1) * (TONES - 1)).astype(np.intp), axis=0)

    @cached_property
    def _grain(self) -> Floats:
        """By row of the surface: the side of the square that each founder has to itself, less where there is spray."""
        surface = self.drape.surface
        shares = np.repeat(self.drape.shares, len(surface) // len(self.drape.shares))
        grain = np.sqrt(surface.length * surface.breadth / (shares * self.crowd))
        return np.asarray(np.minimum(grain, COARSEST * self.drape.size) * surface.body, np.float32)

    @cached_property
    def underprint(self) -> list[Batch]:
        """What is on the sheet before any mark: a glow on the ground, and each stream's dark body."""
        drape, inks = self.drape, self.inks
        if inks.night:
            lit, rim = mix(inks.ground, inks.ramps[MAIN, TONES // 3], 0.25), inks.ground
        else:
            lit, rim = lightened(inks.ground, 0.025), mix(inks.ground, inks.ramps[MAIN, TONES * 2 // 3], 0.14)
        focus = np.array([drape.focus])
        sheet = np.array([[0, 1, 1 + 1j * drape.height, 1j * drape.height]])
        glow = Batch(
            Outline.POLYGON, sheet, fill=paint(rim), gradient=Gradient(paint(lit), focus, focus + drape.size, 1)
        )
        darks = [paint(mix(inks.ramps[MAIN, 1], inks.ground, haze**0.6)) for _, haze in drape.bodies]
        bodies = [
            Batch(Outline.POLYGON, body[None], fill=dark) for (body, _), dark in zip(drape.bodies, darks, strict=True)
        ]
        return [glow, *bodies[::-1]]

    def in_view(self, poses: Poses) -> Flags:
        """Which are not behind a nearer stream."""
        return np.asarray(self.drape.surface.room[self.drape.spots(poses.place).rows] > 0)

    def prints(self, poses: Poses) -> list[Batch]:
        return self._batches(self._laid(poses, are_swimming=False))

    def swimmers(self, poses: Poses, surfacing: Floats, waste: Ints, waste_colours: Floats) -> list[Batch]:
        """They are lighter than their prints, wag their tails, and have eyes. The rows that are `waste` are specks."""
        strokes = self._laid(poses, are_swimming=True)
        specks = []
        if len(waste):
            is_waste = among(strokes.pose, waste)
            rows = np.flatnonzero(is_waste)
            radii = np.minimum(strokes.half[rows], EYED * self.drape.size)
            fills = paint(np.broadcast_to(waste_colours, (len(waste), 3))[np.searchsorted(waste, strokes.pose[rows])])
            specks = [Batch(Outline.DISC, discs(strokes.spine[rows, 2], radii), strokes.depth[rows], fills)]
            strokes = strokes.take(~is_waste)
        surfaced = self._fish(strokes.take(surfacing[strokes.pose] > 0), poses, surfacing)
        wag = _WAGS.take(((poses.tick + poses.whim)[strokes.pose] % BEAT).astype(np.intp), axis=0)
        strokes.spine += strokes.normal * (wag * strokes.half[:, None])
        strokes.normal *= _TAPER
        crumbs = self._crumbs(strokes, poses.flush[strokes.pose])
        return [*specks, *self._batches(strokes), self._eyes(strokes), crumbs, *surfaced]

    def _fish(self, strokes: Strokes, poses: Poses, surfacing: Floats) -> list[Batch]:
        """Each has its family's ink, and turns white as it divides. One that is far or leaving its stream is small."""
        if not len(strokes):
            return []
        own = poses.take(strokes.pose)
        size = surfacing[strokes.pose] * np.sqrt(within(strokes.half / (0.002 * self.drape.size)))
        facing = strokes.normal[:, 2] * -1j * (size * LENGTH * self.drape.size)
        wags = _WAGS[(own.tick + own.whim).astype(np.intp) % BEAT, -1]
        ink = np.where(own.colours < FAMILIES, own.colours, (own.colours - FAMILIES) * ACCENT)
        tone = _FISH_TONES[ink] + (1 - _FISH_TONES[ink]) * within(own.pallor * 2)
        paints = paint(self.inks.ramps[ink, (tone * (TONES - 1)).astype(np.intp)])
        return fish(strokes.spine[:, 2], facing, wags, own.flush, paints, self._paints[0])

    def _laid(self, poses: Poses, are_swimming: bool) -> Strokes:
        """The strokes of those poses that can be seen."""
        drape, cut = self.drape, CUTS[self.mark]
        surface = drape.surface
        spots = drape.spots(poses.place)
        rows = spots.rows
        is_shown = (surface.room[rows] > 0) & (surface.body[rows] > _LOT[poses.whim] * 0.55)
        shown = np.flatnonzero(is_shown)
        poses, spots, rows = poses.take(shown), spots.take(shown), rows[shown]
        whim = poses.whim.astype(np.intp)
        light, body, grain, shine = surface.tone[rows], surface.body[rows], self._grain[rows], _SHINE[whim]

        root = np.sqrt(np.minimum(poses.size, GIANT))
        sizes = root * root
        half = grain * cut.half * sizes * root * (0.45 + 0.72 * light) * (0.55 + 0.45 * body)
        length = grain * cut.length * root * np.sqrt(root) * (0.75 + 0.5 * _STRETCH[whim]) * (0.25 + 0.75 * body)
        weight = surface.weight[rows]
        half *= weight
        length *= 2 - weight
        tone = light * (0.62 + 0.64 * shine) + 0.035 + 0.09 * shine * shine
        # Spray has no dark body under it, so it must stand out from the ground.
        tone += within((1 - body) * 4) * (0.4 * (shine + light) + (0.22 if self.inks.night else 0.0) - tone)
        warmth = surface.warmth[rows] + 0.18 * poses.flush
        slant = drape.slant
        if are_swimming:
            # One that crosses from stream to stream dwindles at the edge, and so is not seen to jump.
            length *= 0.68
            half *= (0.8 + 0.2 * poses.flush) * within(np.minimum(spots.across, 1 - spots.across) * 12)
            tone += 0.18 + 0.25 * poses.pallor + 0.15 * poses.flush
            warmth += 1.5 * poses.flush
            slant = min(1.4 * slant, 1)
        if cut.outline is Outline.DISC:
            # Beads lie end to end, and are seldom large, or they would jostle.
            half = np.minimum(half / np.sqrt(root), surface.room[rows])
            length = half * (cut.length / cut.half)

        course = length * (1 + (poses.heading - 1) * slant)
        spine = self._spines(spots, rows, course.real, course.imag)
        onward = np.empty_like(spine)
        onward[:, 1:-1] = spine[:, :-2] - spine[:, 2:]
        onward[:, 0], onward[:, -1] = onward[:, 1], onward[:, -2]
        # A mark that is cut short stays slender.
        slender = np.abs(spine[:, 0] - spine[:, -1]) * (1.5 * cut.half / cut.length + 0.03)
        half = np.minimum(np.minimum(half, surface.room[rows]), slender)

        is_warm = warmth > 0.15 + 0.7 * _COOLNESS[whim]
        livery = np.where(is_warm, WARM, poses.colours + FAMILIES * surface.is_second[rows])
        livery = np.where(poses.colours < FAMILIES, livery, (poses.colours - FAMILIES) * WARM)
        ink = (livery + (surface.haze[rows] * (HAZES - 1) + 0.5).astype(np.intp) * (WARM + 1)) * TONES
        depth = poses.tick + np.minimum(half * 10, 0.9)
        return Strokes(shown, spine, onward * (1j / (np.abs(onward) + 1e-9)), half, ink, tone, depth)

    def _spines(self, spots: Spots, rows: Ints, onward: Floats, aside: Floats) -> Points:
        """Lines through these spots that run so far along their streams and across them, as far as they are in view."""
        surface = self.drape.surface
        ends = np.array([[AHEAD], [AHEAD - 1]], np.float32)
        onward = onward / surface.length[rows]
        along = np.minimum(np.maximum(spots.along + onward * ends, surface.first[rows]), surface.last[rows])
        # One that is cut short keeps its slant.
        kept = (np.abs(along[0] - along[1]) + 1e-6) / (np.abs(onward) + 1e-6)
        across = within(spots.across + aside * kept / surface.breadth[rows] * ends)
        along, across = (head[:, None] + (tail - head)[:, None] * KNOTS for head, tail in (along, across))
        return self.drape.places(Spots(spots.stream[:, None], along, across))

    def _batches(self, strokes: Strokes) -> list[Batch]:
        """A fine mark is one flat shape. A broad one is edged, and shaded along its length and down one side."""
        cut = CUTS[self.mark]
        if cut.outline is Outline.DISC:
            return self._beads(strokes)
        side = strokes.normal * (strokes.half[:, None] * np.array(cut.profile, np.float32))
        is_broad = strokes.half > BROAD * self.drape.size
        # A broad one's flat shape is its dark edge.
        outer = side * (1 + is_broad * (RIM * self.drape.size) / (strokes.half + 1e-9))[:, None]
        flat = self._paint(strokes.ink, strokes.tone * (1 - 0.88 * is_broad))
        rows = np.flatnonzero(is_broad)
        broad, side = strokes.take(rows), side[rows]
        spine, ink, tone = broad.spine, broad.ink, broad.tone
        fade = Gradient(self._paint(ink, tone * 0.5), spine[:, -1], spine[:, 2] + 1e-5)
        return [
            Batch(cut.outline, _between(strokes.spine + outer, strokes.spine - outer), strokes.depth, flat),
            Batch(
                cut.outline,
                _between(spine + side, spine - side),
                broad.depth,
                self._paint(ink, tone * 1.12),
                gradient=fade,
            ),
            Batch(cut.outline, _between(spine + side, spine), broad.depth, self._paint(ink, tone * 0.66)),
        ]

    def _beads(self, strokes: Strokes) -> list[Batch]:
        """A short string for each, which dwindles from its head."""
        radii = strokes.half[:, None] * np.array(CUTS[Mark.BEAD].profile, np.float32)[_BEADS]
        centres = strokes.spine[:, _BEADS]
        # Much of the dark body shows between beads, so they are lighter than strokes.
        tones = (strokes.tone[:, None] + 0.12) * np.array([1.15, 1.05, 0.95, 0.85, 0.75], np.float32)
        fills = self._paint(strokes.ink[:, None], tones).reshape(-1, 4)
        return [
            Batch(Outline.DISC, discs(centres.ravel(), radii.ravel()), np.repeat(strokes.depth, len(_BEADS)), fills)
        ]

    def _eyes(self, strokes: Strokes) -> Batch:
        rows = np.flatnonzero(strokes.half > EYED * self.drape.size)
        profile = CUTS[self.mark].profile
        knot = next(knot for knot in (1, 2, 3) if profile[knot] > 0.8)
        half = strokes.half[rows]
        places = strokes.spine[rows, 0 if self.mark is Mark.BEAD else knot] - strokes.normal[rows, knot] * half * 0.3
        return Batch(Outline.DISC, discs(places, half * 0.06 + 0.0007), strokes.depth[rows], self._paints[0])

    def _crumbs(self, strokes: Strokes, flush: Floats) -> Batch:
        """They fly from the mouths of those who have just eaten."""
        rows = np.flatnonzero(flush > 0.5)
        left = flush[rows, None] * 2 - 1
        reach = strokes.half[rows, None] * 2 + 0.012 * self.drape.size
        places = strokes.spine[rows, :1] + strokes.normal[rows, :1] * CRUMBS * reach * (1.2 - left * left)
        radii = np.repeat(reach * left * 0.11, len(CRUMBS))
        fills = np.repeat(self._paint(strokes.ink[rows], strokes.tone[rows]), len(CRUMBS), axis=0)
        return Batch(Outline.DISC, discs(places.ravel(), radii), np.repeat(strokes.depth[rows], len(CRUMBS)), fills)


def _between(left: Points, right: Points) -> Points:
    """Outlines that go down one edge and back up the other."""
    return np.concatenate([left, right[:, ::-1]], axis=1)
