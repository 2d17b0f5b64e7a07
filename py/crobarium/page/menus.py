"""The menus' pages, as blocks, made from the mint's controls."""

from dataclasses import replace

from crobarium.app.session import Session
from crobarium.app.stage import place_of_show
from crobarium.commands.mints import dealt
from crobarium.core.values import Values
from crobarium.mint.picker import NOT_APPLICABLE
from crobarium.scene.blocks import Block, buttons, choices, explained, facts, field, folded, heading, live, small, text
from crobarium.spec.features import shown_features
from crobarium.spec.links import query_of
from crobarium.spec.locks import LOCK, locks_in
from crobarium.spec.schema import WHICH
from crobarium.spec.spec import Spec
from crobarium.spec.worlds import DEFAULT_WORLD, SEABED, WORLDS
from crobarium.world.controls import SWITCH, Command, Control, Input, Setting
from crobarium.world.networks import Networks
from crobarium.world.pictures import OWN
from crobarium.world.replies import sentences
from crobarium.world.sections import MORE, Page, Section

MOST_CHIPS = 10
"""A setting with more options than this gets a stepper."""
_PROMPTS = {
    Input.HASH: "Token hash or link",
    Input.TEXT: "Your name, or any text",
    Input.NAME: "A name for it",
    Input.STAND: "A stand, as JSON",
}
"""For the one-line text boxes."""
_NETWORK_BOX: Block = {"kind": "box", "box": Input.NETWORK, "label": "Network", "live": True}
_BESIDE_THE_BOX = {"copy_brain": "Copy", "paste_brain": "Paste", "autotrain": "Autotrain"}


def pages(session: Session) -> dict[str, list[Block]]:
    """Every page that this world has a use for, and More's list. What changes as it runs is left to `readings`."""
    made: dict[str, list[Block]] = {}
    for page in Page:
        sections = [block for section in Section if section.page is page for block in _section(session, section)]
        if page is Page.YOURS:
            sections = [{"kind": "tools", "tools": sections}] if sections else []
        if blocks := [*_top(session, page), *sections, *_foot(session, page)]:
            made[page] = blocks
    return made | {"More": [{"kind": "more", "pages": [[page, MORE[page]] for page in MORE if page in made]}]}


def readings(session: Session, page: str) -> dict[str, list[Block]]:
    """The blocks of a page that change as the world runs, by the name of the place that they fill."""
    world, performance = session.world, session.performance
    controls = session.instance.controls.values()
    places = {each.name: each.readout(session) for each in controls if each.readout and each.page == page}
    showing = performance and performance.page == page
    places[place_of_show(page)] = performance.blocks(world.look.theme()) if performance and showing else []
    if page == Page.CLOSER:
        places["report"] = _report(session)
        places["charts"] = world.charts.blocks() if world.charts else []
    if page == Page.BRAINS and world.brains:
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


def _top(session: Session, page: Page) -> list[Block]:
    instance = session.instance
    match page:
        case Page.WORLDS:
            about = {name: kind.about for name, kind in WORLDS.items()}
            return [{"kind": "worlds", "among": about, "chosen": instance.schema.world}]
        case Page.HELP:
            gestures = {each.gesture.capitalize(): each.label for each in instance.controls.values() if each.gesture}
            return [*session.mint.about(session.values), heading("By touch"), facts(gestures)]
        case Page.ABOUT:
            return _about(session)
        case Page.BREED if session.performance and session.performance.page is page:
            return [live(place_of_show(page))]
        case Page.CLOSER if session.world.inspector or session.world.charts:
            return [live("report")]
        case Page.BRAINS if session.world.brains:
            beside = {name: label for name, label in _BESIDE_THE_BOX.items() if name in instance.controls}
            return [
                _NETWORK_BOX,
                buttons((name, label, "") for name, label in beside.items()),
                live(place_of_show(page)),
                live("measures"),
            ]
    return []


def _foot(session: Session, page: Page) -> list[Block]:
    match page:
        case Page.YOURS:
            elsewhere = [buttons([("visit", "Words and photos are in the seabed", SEABED)])]
            return [*session.mint.choices(session), _palettes(session), *elsewhere * ("words" not in session.values)]
        case Page.GALLERY:
            return [_explore(session)]
        case Page.CLOSER if session.world.charts:
            return [live("charts")]
    return []


def _explore(session: Session) -> Block:
    """Fresh mints are of this world, under its rules and locks."""
    spec = session.instance.spec
    # A fresh hash has none of what a project says of this token alone.
    fresh = Spec(spec.hash, dealt(session), project=replace(session.project, tokens={}))
    chosen = [field for field in query_of(fresh) if field[0] in WHICH]
    is_alike = fresh.settings == session.instance.schema.which
    return {"kind": "explore", "chosen": chosen, "features": shown_features(spec) if is_alike else {}}


def _about(session: Session) -> list[Block]:
    instance = session.instance
    project = instance.spec.project
    shown = shown_features(instance.spec)
    features = {name: value for name, value in shown.items() if value != NOT_APPLICABLE}
    locks = ", ".join(
        f"{feature} is {held}" + f" (but set to {shown[feature]})" * (shown[feature] != held)
        for feature, held in locks_in(instance.values[LOCK]).items()
    )
    return [
        heading(project.title + (f" by {project.artist}" if project.artist else "")),
        *(text(line) for line in project.description.splitlines() if line),
        text(
            "This picture is one mint. All of it comes from one long number, its hash, and is the same on any device:"
        ),
        small(instance.spec.hash),
        *([choices([(f"Locked: {locks}", "")], {LOCK: "Unlock"})] if instance.values[LOCK] else []),
        folded("Its traits", [explained(features, instance.mint.explanations)]),
    ]


def _palettes(session: Session) -> Block:
    """The mint's own palettes, and then the rest that suit its world, each as the middle colour of its ramps."""
    swatches = [[each.name, [ramp[len(ramp) // 2] for ramp in each.ramps]] for each in session.mint.swatches]
    setting = session.instance.schema.setting("palette")
    if setting.default == OWN and setting.swatch:
        theme = setting.swatch(OWN, session.values)
        swatches.insert(0, [OWN, [theme[place] for place in ("first", "second", "third")]])
    return {"kind": "palettes", "among": swatches, "chosen": session.values["palette"], "dark": session.values["dark"]}


def _section(session: Session, section: Section) -> list[Block]:
    blocks = []
    for control in session.instance.controls.values():
        if control.section is section and control.name not in _BESIDE_THE_BOX:
            blocks.append(_control(control, session.values))
            if control.readout:
                blocks.append(live(control.name))
    if not blocks or not section.heading:
        return blocks
    return [folded(section.heading, blocks)] if section.folded else [heading(section.heading), *blocks]


def _control(control: Control, values: Values) -> Block:
    block = {"name": control.name, "key": control.key, "label": control.label, "help": control.help}
    if isinstance(control, Command) and control.takes in _PROMPTS:
        return field(control.name, control.label, control.help, control.takes, _PROMPTS[control.takes], control.key)
    if not isinstance(control, Setting):
        return {"kind": "button", **block}
    value = values[control.name]
    if control.widget:
        return {"kind": control.widget, "value": control.show(value, values), **block}
    if control.options == SWITCH:
        return {"kind": "switch", "value": value, **block}
    if isinstance(control.options, tuple) and len(control.options) <= MOST_CHIPS:
        swatch = control.swatch or (lambda *_: None)
        options = [[option, control.show(option, values), swatch(option, values)] for option in control.options]
        return {"kind": "chips", "value": value, "options": options, **block}
    ends = [control.stepped(value, by) == value for by in (-1, 1)]
    return {"kind": "stepper", "value": control.show(value, values), "ends": ends, **block}


def _report(session: Session) -> list[Block]:
    """The inspector's report, under Pause and Step: whoever watches one creature wants time at hand."""
    inspector = session.world.inspector
    if not inspector or inspector.followed is None or not (report := inspector.report()):
        return []
    verbs = {"paused": "Play" if session.values["paused"] else "Pause", "step": "Step", "unfollow": "Let it go"}
    return [choices([(f"Tick {session.world.tick:,}", "")], verbs), *report]


def _measures(session: Session) -> list[Block]:
    brains = session.brains
    is_shipped = session.values["world"] == DEFAULT_WORLD and not (
        session.instance.spec.cast or session.values["advanced"]
    )
    measures = f"{'It came trained. ' * is_shipped}As it is now, it has {len(brains.text()):,} characters."
    if isinstance(brains, Networks):
        brain = brains.shown()
        measures += f" Its layers are {brain.shape}, and learning has refined {brain.precision:.0%} of its weights."
    return [small(sentences(measures, brains.caveat))]
