"""The menus' pages, as blocks, made from the table of commands."""

from typing import Any

from crobarium.app.context import Context
from crobarium.app.stage import place_of_show
from crobarium.core.values import Values
from crobarium.mint.picker import NOT_APPLICABLE
from crobarium.scene.blocks import Block, choices, explained, facts, folded, heading, live, small, text
from crobarium.spec.schema import LOCK
from crobarium.spec.worlds import WORLDS
from crobarium.world.controls import SWITCH, Command, Control, Input, Setting
from crobarium.world.networks import Networks
from crobarium.world.replies import sentences
from crobarium.world.sections import Page, Section

MOST_CHIPS = 10
"""A setting with more options than this gets a stepper."""
_PROMPTS = {
    Input.HASH: "Token hash or link",
    Input.CANVAS: "A mint for this hand",
    Input.NAME: "A name for it",
    Input.STAND: "A stand, as JSON",
}
"""For the one-line text boxes."""
_NETWORK_BOX: Block = {"kind": "box", "box": Input.NETWORK, "label": "Network", "live": True}


def pages(context: Context) -> dict[str, list[Block]]:
    """Every page that this world has a use for. What changes as the world runs is left to `readings`."""
    made: dict[str, list[Block]] = {}
    for page in Page:
        controls = [block for section in Section if section.page is page for block in _section(context, section)]
        if controls or page is Page.EXPLORE or (page is Page.DIAGNOSTICS and context.world.charts):
            made[page] = [*_top(context, page), *controls, *_foot(context, page)]
    return made


def readings(context: Context, page: Page) -> dict[str, list[Block]]:
    """The blocks of a page that change as the world runs, by the name of the place that they fill."""
    world, performance = context.world, context.performance
    rows = context.instance.controls.values()
    places = {row.name: row.readout(context) for row in rows if row.readout and row.page is page}
    showing = performance and performance.page is page
    places[place_of_show(page)] = performance.blocks(world.look.theme()) if performance and showing else []
    if page is Page.DIAGNOSTICS:
        places["report"] = _report(context)
        places["charts"] = world.charts.blocks() if world.charts else []
    if page is Page.AI and world.brains:
        places["network"] = [text(world.brains.text())]
        places["measures"] = _measures(context)
    return places


def legend(context: Context) -> list[Block]:
    """What stays on the picture while that is a diagram."""
    if context.on_screen:
        return []
    blocks = []
    for lens in context.instance.lenses:
        blocks.append(text(f"{lens.label} {lens.show(context.values[lens.name], context.values)}"))
        blocks += lens.readout(context) if lens.readout else []
    return blocks


def _worlds(context: Context) -> Block:
    """A picture of each world that this hash makes, which leads there."""
    return {"kind": "worlds", "hash": context.instance.token, "among": list(WORLDS), "chosen": context.values["world"]}


def _credits(context: Context) -> list[Block]:
    """A project's own words."""
    project = context.instance.project
    byline = f" by {project.artist}" if project.artist else ""
    title = [heading(project.title + byline)] if project.name or byline else []
    return [*title, *(text(line) for line in project.description.splitlines() if line)]


def _top(context: Context, page: Page) -> list[Block]:
    match page:
        case Page.ABOUT:
            return [
                *_credits(context),
                _worlds(context),
                heading("What am I looking at?"),
                *context.instance.mint.about(context.values),
            ]
        case Page.EXPLORE:
            return [{"kind": "explore", "chosen": context.instance.chosen, "features": context.instance.mint.features}]
        case Page.DIAGNOSTICS:
            return [live("report")]
        case Page.AI if context.world.brains:
            return [live(place_of_show(page)), _NETWORK_BOX, live("measures")]
        case Page.SCHOOL | Page.BREED:
            return [live(place_of_show(page))]
    return []


def _foot(context: Context, page: Page) -> list[Block]:
    if page is Page.DIAGNOSTICS:
        return [live("charts")]
    if page is not Page.ABOUT:
        return []
    instance = context.instance
    features = {name: value for name, value in instance.mint.features.items() if value != NOT_APPLICABLE}
    locks = instance.setting(LOCK).show(instance.values[LOCK], instance.values)
    return [
        heading("By touch"),
        facts({row.gesture.capitalize(): row.label for row in instance.controls.values() if row.gesture}),
        heading("This mint"),
        text("A mint is one artwork. All of it comes from this number, its hash:"),
        text(instance.token),
        *([choices([(f"Locked: {locks}", "")], {LOCK: "Unlock"})] if instance.values[LOCK] else []),
        explained(features, instance.mint.explanations),
    ]


def _section(context: Context, section: Section) -> list[Block]:
    blocks = []
    for row in context.instance.controls.values():
        if row.section is section:
            blocks.append(_control(row, context.values))
            if row.readout:
                blocks.append(live(row.name))
    if not blocks or not section.heading:
        return blocks
    return [folded(section.heading, blocks)] if section.folded else [heading(section.heading), *blocks]


def _control(row: Control[Any], values: Values) -> Block:
    control = {"name": row.name, "key": row.key, "label": row.label, "help": row.help}
    if isinstance(row, Command) and row.takes in _PROMPTS:
        return {"kind": "field", "box": row.takes, "prompt": _PROMPTS[row.takes], **control}
    if not isinstance(row, Setting):
        return {"kind": "button", **control}
    value = values[row.name]
    if row.options == SWITCH:
        return {"kind": "switch", "value": value, **control}
    if isinstance(row.options, tuple) and len(row.options) <= MOST_CHIPS:
        options = [
            [option, row.show(option, values), row.swatch and row.swatch(option, values)] for option in row.options
        ]
        return {"kind": "chips", "value": value, "options": options, **control}
    ends = [row.stepped(value, by) == value for by in (-1, 1)]
    return {"kind": "stepper", "value": row.show(value, values), "ends": ends, **control}


def _report(context: Context) -> list[Block]:
    """The inspector's report, under Pause and Step: whoever watches one creature wants time at hand."""
    inspector = context.world.inspector
    if not inspector or inspector.followed is None or not (report := inspector.report()):
        return []
    buttons = {"paused": "Play" if context.values["paused"] else "Pause", "step": "Step"}
    return [choices([(f"Tick {context.world.tick:,}", "")], buttons), *report]


def _measures(context: Context) -> list[Block]:
    brains = context.brains
    measures = f"{len(brains.text()):,} characters"
    if isinstance(brains, Networks):
        brain = brains.shown()
        measures = f"{brain.shape}, in {measures}. {brain.precision:.0%} of its weights are finer than two decimals"
    return [small(sentences(f"This world's is {measures}.", brains.caveat))]
