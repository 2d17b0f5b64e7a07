"""The second series' mint. It has its own traits and beds, and all else is the first's."""

from functools import lru_cache

from crobarium.seabed.vistas.composition import vista_bed
from crobarium.seabed.vistas.traits import Traits, style_of, traits_of
from crobarium.seabed.world import SeabedMint, Series


class VistaMint(SeabedMint):
    series = Series(Traits, traits_of, style_of, lru_cache(maxsize=2)(vista_bed))
