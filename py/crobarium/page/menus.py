"""The menus' pages, as blocks, made from the table of commands."""

from dataclasses import replace

from crobarium.app.session import Session
from crobarium.app.stage import place_of_show
from crobarium.core.values import Values
from crobarium.mint.picker import NOT_APPLICABLE
from crobarium.scene.blocks import Block, choices, explained, facts, field, folded, heading, live, small, text
from crobarium.spec.features import shown_features
from crobarium.spec.links import query_of
from crobarium.spec.locks import LOCK, locks_in
from crobarium.spec.schema import WHICH
from crobarium.spec.spec import Spec
from crobarium.spec.worlds import WORLDS
from crobarium.world.controls import SWITCH, Command, Control, Input, Setting
from crobarium.world.networks import Networks
from crobarium.world.pictures import PICTURE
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


def pages(session: Session) -> dict[str, list[Block]]:
    """Every page that this world has a use for. What changes as the world runs is left to `readings`."""
    made: dict[str, list[Block]] = {}
    for page in Page:
        controls = [block for section in Section if section.page is page for block in _section(session, section)]
        if controls or page is Page.EXPLORE or (page is Page.DIAGNOSTICS and session.world.charts):
            made[page] = [*_top(session, page), *controls, *_foot(session, page)]
    return made


def readings(session: Session, page: Page) -> dict[str, list[Block]]:
    """The blocks of a page that change as the world runs, by the name of the place that they fill."""
    world, performance = session.world, session.performance
    rows = session.instance.controls.values()
    places = {row.name: row.readout(session) for row in rows if row.readout and row.page is page}
    showing = performance and performance.page is page
    places[place_of_show(page)] = performance.blocks(world.look.theme()) if performance and showing else []
    if page is Page.DIAGNOSTICS:
        places["report"] = _report(session)
        places["charts"] = world.charts.blocks() if world.charts else []
    if page is Page.AI and world.brains:
        places["network"] = [text(world.brains.text())]
        places["measures"] = _measures(session)
    return places


def legend(session: Session) -> list[Block]:
    """What stays on the picture while that is a diagram."""
    if session.on_screen:
        return []
    blocks = []
    for lens in session.instance.lenses:
        blocks.append(text(f"{lens.label} {lens.show(session.values[lens.name], session.values)}"))
        blocks += lens.readout(session) if lens.readout else []
    return blocks


def _worlds(session: Session) -> Block:
    """A picture of each world that this hash makes, which leads there."""
    return {
        "kind": "worlds",
        "hash": session.instance.spec.hash,
        "among": list(WORLDS),
        "chosen": session.values["world"],
    }


def _explore(session: Session) -> Block:
    """Fresh mints are of this world, under its rules and locks."""
    spec = session.instance.spec
    # A fresh hash has none of what a project says of this token alone.
    fresh = Spec(spec.hash, session.instance.schema.which, project=replace(session.project, tokens={}))
    chosen = [field for field in query_of(fresh) if field[0] in WHICH]
    return {"kind": "explore", "chosen": chosen, "features": shown_features(spec)}


def _credits(session: Session) -> list[Block]:
    """A project's own words."""
    project = session.instance.spec.project
    byline = f" by {project.artist}" if project.artist else ""
    title = [heading(project.title + byline)] if project.name or byline else []
    return [*title, *(text(line) for line in project.description.splitlines() if line)]


def _top(session: Session, page: Page) -> list[Block]:
    match page:
        case Page.ABOUT:
            return [
                *_credits(session),
                _worlds(session),
                heading("What am I looking at?"),
                *session.instance.mint.about(session.values),
            ]
        case Page.EXPLORE:
            return [_explore(session)]
        case Page.DIAGNOSTICS:
            return [live("report")]
        case Page.AI if session.world.brains:
            return [live(place_of_show(page)), _NETWORK_BOX, live("measures")]
        case Page.SCHOOL | Page.BREED:
            return [live(place_of_show(page))]
    return []


def _foot(session: Session, page: Page) -> list[Block]:
    if page is Page.DIAGNOSTICS:
        return [live("charts")]
    if page is not Page.ABOUT:
        return []
    instance = session.instance
    shown = shown_features(instance.spec)
    features = {name: value for name, value in shown.items() if value != NOT_APPLICABLE}
    locks = ", ".join(
        f"{feature} is {held}" + f" (but set to {shown[feature]})" * (shown[feature] != held)
        for feature, held in locks_in(instance.values[LOCK]).items()
    )
    return [
        heading("By touch"),
        facts({row.gesture.capitalize(): row.label for row in instance.controls.values() if row.gesture}),
        heading("This mint"),
        text("A mint is one artwork. All of it comes from this number, its hash:"),
        text(instance.spec.hash),
        *([choices([(f"Locked: {locks}", "")], {LOCK: "Unlock"})] if instance.values[LOCK] else []),
        explained(features, instance.mint.explanations),
    ]


def _section(session: Session, section: Section) -> list[Block]:
    blocks = []
    for row in session.instance.controls.values():
        # A photo is chosen by the page itself.
        if row.section is section and row.name != PICTURE:
            blocks.append(_control(row, session.values))
            if row.readout:
                blocks.append(live(row.name))
    if not blocks or not section.heading:
        return blocks
    return [folded(section.heading, blocks)] if section.folded else [heading(section.heading), *blocks]


def _control(row: Control, values: Values) -> Block:
    control = {"name": row.name, "key": row.key, "label": row.label, "help": row.help}
    if isinstance(row, Command) and row.takes in _PROMPTS:
        return field(row.name, row.label, row.help, row.takes, _PROMPTS[row.takes], row.key)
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


def _report(session: Session) -> list[Block]:
    """The inspector's report, under Pause and Step: whoever watches one creature wants time at hand."""
    inspector = session.world.inspector
    if not inspector or inspector.followed is None or not (report := inspector.report()):
        return []
    buttons = {"paused": "Play" if session.values["paused"] else "Pause", "step": "Step"}
    return [choices([(f"Tick {session.world.tick:,}", "")], buttons), *report]


def _measures(session: Session) -> list[Block]:
    brains = session.brains
    measures = f"{len(brains.text()):,} characters"
    if isinstance(brains, Networks):
        brain = brains.shown()
        measures = f"{brain.shape}, in {measures}. {brain.precision:.0%} of its weights are finer than two decimals"
    return [small(sentences(f"This world's is {measures}.", brains.caveat))]
