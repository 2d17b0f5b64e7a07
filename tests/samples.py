"""Hashes and worlds for tests."""

import re
from dataclasses import replace
from types import SimpleNamespace

from crobarium.mint.picker import parameters
from crobarium.mint.project import NO_PROJECT
from crobarium.mint.token import hash_from_text
from crobarium.spec import saves
from crobarium.spec.instance import open
from crobarium.spec.reading import amend, read
from crobarium.spec.spec import Painting
from crobarium.wild.traits.constraints import traits_of
from crobarium.wild.traits.parameters import Traits
from crobarium.wild.world import WildMint

HASH = "0x9f3c1a7be2d04c58a6b1e0f7d3925c84e17a60bd4f28c95e3a7d01b6c8f452e9"
FXHASH = "ooKp7vWm3TqZr9XcN5bJd2HsYf8LgA4uE6nRtV1xQ3yMz7PwC9k"
WALLET = "0x52908400098527886E0F7030069857D2E4169EE7"
PROJECT = """name = "Tide"
artist = "A. Name"
description = "Forty shores."
world = "seabed"
tick = 40

[settings]
cells = 20

[odds.Hour]
night = 0

[[palettes]]
name = "Slack Water"
ground = "#f4efe6"
ramps = [["#12343b", "#2d6a73"], ["#c8553d", "#f28f3b"], ["#d9c5a0"]]
"""
ODD_TEXT = '=1+1 </title><img src=x onerror="window.ran=1"> &amp; 50% é #3.'
ODD_PROJECT = re.sub('"(Tide|A. Name|Forty shores.|Slack Water)"', f"'{ODD_TEXT}'", PROJECT)
WAYS = ("home", "current", "scent", "flock", "wander")
_NAMES = list(parameters(Traits))
DRAWING = [name for name in _NAMES[_NAMES.index("light") :] if parameters(Traits)[name].feature]
"""The features that say how a mint is drawn: all that follow the palettes in the table."""


def hashes(count, seed="test"):
    return [hash_from_text(f"{seed} {number}") for number in range(count)]


def first_with(**wanted):
    """The first test hash with these traits. The search is long, as some are rare, but stops at its find."""
    tokens = (hash_from_text(f"test {number}") for number in range(5000))
    return next(token for token in tokens if wanted.items() <= vars(traits_of(token)).items())


def start(token, traits, **settings):
    return WildMint(token, traits).start(settings)


def wild(token=HASH, ticks=0, settings=None, **locked):
    """A world with some parameters locked, run for a while."""
    world = start(token, traits_of(token, locked), **(settings or {}))
    for _ in range(ticks):
        world.step()
    return world


def crowded(token, **locked):
    """A small, hungry, short-lived simulation, in which every rule comes into play within a few dozen ticks."""
    # A current decides its own topology, and wanderers their own freedom, so such locks would be refused.
    locked.pop({"current": "torus", "wander": "freedom"}.get(locked.get("way")), None)
    traits = traits_of(token, {"preset": "none", "cells": 21, "crowd": 75, "tail": 10, **locked})
    return start(token, replace(traits, rest=14, energy=45, maturity=70, digestion=4)).simulation


def showing(name, tokens):
    """The traits of those hashes to which a feature applies."""
    applies = parameters(Traits)[name].applies
    return (traits for traits in map(traits_of, tokens) if applies is None or applies(traits))


def instance_of(token=HASH, project=NO_PROJECT, **options):
    return open(read(token, options, project).spec)


def give(session, **options):
    """Gives a running world a `brain`, a rival to go `versus`, or a `painting`, with no record for Undo."""
    if "painting" in options:
        session.mint.check_painting(options["painting"])
        session.instance.make(Painting(options.pop("painting")))
    amend(session.instance, options)


def forged(instance, arrays, **settings):
    """A properly sealed save of a world, with other arrays and settings in it."""
    world = SimpleNamespace(arrays=lambda: arrays)
    spec = replace(instance.spec, origin=instance.snapshot())
    return saves.save(SimpleNamespace(spec=spec, values={**instance.values, **settings}, world=world))
