"""Where a crobe wants to go when it has nothing to chase or flee."""

from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.ways.current import Current
from crobarium.wild.rules.ways.flock import Flock
from crobarium.wild.rules.ways.home import Home
from crobarium.wild.rules.ways.scent import Scent
from crobarium.wild.rules.ways.wander import Wander
from crobarium.wild.rules.ways.way import Way

__all__ = ["Way", "way_of"]

_WAYS: dict[str, type[Way]] = {
    "home": Home,
    "current": Current,
    "scent": Scent,
    "flock": Flock,
    "wander": Wander,
}


def way_of(habitat: Habitat) -> Way:
    """The way of moving that a habitat's traits name."""
    return _WAYS[habitat.traits.way](habitat)
