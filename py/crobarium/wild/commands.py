"""The wild's rows in the table of commands, and the values that a mint gives its settings."""

from crobarium.core.setting import SWITCH, Command, Effect, Page, Setting, Value, Values
from crobarium.mint.palettes import all_palettes
from crobarium.wild.look.colouring import SCHEMES
from crobarium.wild.rules.habitat import SECTIONS
from crobarium.wild.study.diagnostics import MODES
from crobarium.wild.traits.parameters import Traits

ASPECTS = {"1:1": 1.0, "4:3": 4 / 3, "16:9": 16 / 9, "3:4": 3 / 4, "9:16": 9 / 16}


def _palettes(traits: Traits) -> tuple[str, ...]:
    return (*traits.palettes, *(name for name in all_palettes() if traits.polychroic and name not in traits.palettes))


def colouring_name(traits: Traits, palette: Value, values: Values) -> str:
    """Each palette has a calculated scheme that stands in for it."""
    return list(SCHEMES)[_palettes(traits).index(palette) % len(SCHEMES)] if values["calculated"] else str(palette)


def commands_of(traits: Traits) -> list[Command]:
    restart, view = Effect.RESTART, Effect.VIEW
    # fmt: off
    return [
        Setting("palette", "Space", "Colours", "The mint's own palettes, or its three calculated schemes.", Page.VIEW,
                view, _palettes(traits), gesture="swipe left",
                caption=lambda palette, values: colouring_name(traits, palette, values)),
        Setting("dark", "D", "Night", "A dark ground or a light one.", Page.VIEW, view, SWITCH, gesture="swipe right"),
        Setting("calculated", "T", "Calculated colours", "Hues worked out from the hash, in place of a palette.",
                Page.VIEW, view, SWITCH, gesture="two-finger tap"),
        Setting("waste_colours", "W", "Waste colours", "Crobes that ran out of energy: shifting colours, or black.",
                Page.VIEW, view, SWITCH),
        Command("blank", "B", "Blank", "Wipe the tails and trails, and watch the picture fill again.", Page.VIEW),

        Setting("seed", "N", "New placement", "Start this mint again, from another start.", Page.WORLD,
                restart, range(1_000_000), gesture="hold"),
        Setting("cells", "C", "Cell count", "The grid's width. More cells hold more crobes. Starts again.", Page.WORLD,
                restart, range(20, 201), stops=sorted({*range(20, 201, 20), traits.cells})),
        Setting("aspect", "A", "Aspect", "The grid's shape, as width to height. Starts again.", Page.WORLD,
                restart, tuple(ASPECTS)),
        Setting("sections", "X", "Sections", "Fence the grid, let the parts drift into species, then go back to 1.",
                Page.WORLD, Effect.LIVE, tuple(SECTIONS)),

        Command("follow", "I", "Follow a crobe", "See what it sees, and why it moved. Or tap one in the picture.",
                Page.DIAGNOSTICS, gesture="tap"),
        Command("unfollow", "O", "Stop following", "Take the ring off the picture.", Page.DIAGNOSTICS),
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
