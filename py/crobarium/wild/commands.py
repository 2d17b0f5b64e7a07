"""The wild's rows in the table of commands, and the values that a mint gives its settings."""

from dataclasses import replace

from crobarium.core.dice import Dice
from crobarium.core.setting import SWITCH, Command, Effect, Page, Setting, Value, Values
from crobarium.mint import controls
from crobarium.mint.palettes import all_palettes
from crobarium.wild.look.colouring import SCHEMES, Colouring
from crobarium.wild.rules.habitat import SECTIONS
from crobarium.wild.study.diagnostics import MODES
from crobarium.wild.traits.parameters import Traits

ASPECTS = {"1:1": 1.0, "4:3": 4 / 3, "16:9": 16 / 9, "3:4": 3 / 4, "9:16": 9 / 16}


def _palettes(traits: Traits) -> tuple[str, ...]:
    return (*traits.palettes, *(name for name in all_palettes() if traits.polychroic and name not in traits.palettes))


def colouring_of(traits: Traits, dice: Dice, palette: Value, values: Values) -> Colouring:
    """Each palette has a calculated scheme that stands in for it."""
    name = list(SCHEMES)[_palettes(traits).index(palette) % len(SCHEMES)] if values["calculated"] else str(palette)
    return Colouring(traits, name, bool(values["dark"]), dice.between("hue"))


def commands_of(traits: Traits, dice: Dice) -> list[Command]:
    restart, view = Effect.RESTART, Effect.VIEW
    # fmt: off
    return [
        replace(controls.palette_setting(_palettes(traits)),
                caption=lambda palette, values: colouring_of(traits, dice, palette, values).name,
                theme=lambda palette, values: colouring_of(traits, dice, palette, values).theme()),
        controls.DARK,
        Setting("calculated", "T", "Calculated colours", "Hues worked out from the hash, in place of a palette.",
                Page.VIEW, view, SWITCH, gesture="two-finger tap"),
        Setting("waste_colours", "W", "Waste colours", "Crobes that ran out of energy: shifting colours, or black.",
                Page.VIEW, view, SWITCH),
        controls.BLANK,

        controls.SEED,
        controls.cells_setting(traits.cells),
        Setting("aspect", "A", "Aspect", "The grid's shape, as width to height. Starts again.", Page.WORLD,
                restart, tuple(ASPECTS)),
        Setting("sections", "X", "Sections", "Fence the grid, let the parts drift into species, then go back to 1.",
                Page.WORLD, Effect.LIVE, tuple(SECTIONS)),

        controls.FOLLOW,
        controls.UNFOLLOW,
        Setting("diagnostic", "G", "Colour by", "Hide the tails, and colour every crobe by one of its traits.",
                Page.DIAGNOSTICS, view, ("off", *MODES)),

        Setting("brains", "K K", "Brains", "The control rule, a network each, or one network for all. Starts again.",
                Page.AI, restart, ("control", "own", "hivemind"), group="In this mint"),
        Setting("learning", "K E", "Learning", "Networks learn from every meal and every death.", Page.AI,
                Effect.LIVE, SWITCH),
        Setting("advanced", "K A", "Advanced mode", "A far larger, untrained network with more senses. Starts again.",
                Page.AI, restart, SWITCH),
    ]
    # fmt: on


def defaults_of(traits: Traits) -> dict[str, Value]:
    return {
        "palette": traits.palettes[0],
        "dark": traits.light == "night",
        "calculated": traits.psychedelic != "off",
        "waste_colours": "toxic" in traits.waste,
        "seed": 0,
        "cells": traits.cells,
        "aspect": "1:1",
        "sections": 1,
        "diagnostic": "off",
        "brains": traits.brains,
        "learning": True,
        "advanced": False,
    }
