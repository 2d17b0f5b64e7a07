"""The menus' pages, as blocks, from the table of commands."""

from crobarium.app.session import Session
from crobarium.app.visit import Visit
from crobarium.core.setting import SWITCH, Command, Page, Setting
from crobarium.mint.picker import NOT_APPLICABLE
from crobarium.scene.blocks import Block, choices, facts, heading, live, text

MOST_CHIPS = 10
_FIELDS = {"hash": "Token hash or link", "name": "A name for it", "stand": "A stand, as JSON"}
"""The one-line text boxes that commands take, with their prompts."""
_NETWORK: Block = {"kind": "box", "box": "network", "label": "Network", "live": True}


def pages(visit: Visit) -> dict[str, list[Block]]:
    session = visit.session
    made: dict[str, list[Block]] = {page: [] for page in Page}
    made[Page.ABOUT] += [heading("What am I looking at?"), *session.mint.about()]
    made[Page.DIAGNOSTICS].append(live("report"))
    made[Page.AI] += [live(f"show on {Page.AI}"), _NETWORK, live("measures")]
    if "course" in session.commands:
        made[Page.SCHOOL].append(live(f"show on {Page.SCHOOL}"))
    for command in session.commands.values():
        if command.page is None:
            continue
        if command.group:
            made[command.page].append(heading(command.group))
        made[command.page].append(_control(session, command))
        if command.page is Page.DIAGNOSTICS or command.name == "shelve":
            made[command.page].append(live(command.name))
    made[Page.DIAGNOSTICS].append(live("charts"))
    gestures = {c.gesture.capitalize(): c.label for c in session.commands.values() if c.gesture}
    features = {name: value for name, value in session.mint.features.items() if value != NOT_APPLICABLE}
    made[Page.ABOUT] += [
        heading("By touch"),
        facts(gestures),
        heading("This mint"),
        text("A mint is one artwork. All of it comes from this number, its hash:"),
        text(session.token),
        facts(features),
    ]
    return {page: blocks for page, blocks in made.items() if blocks}


def readings(visit: Visit, page: Page) -> dict[str, list[Block]]:
    """The blocks that change as the world runs, by the name of the place that they fill."""
    world = visit.session.world
    if page is not Page.DIAGNOSTICS:
        shown = {f"show on {page}": visit.show_blocks(page)}
        return shown | visit.workshop.readings() if page is Page.AI else shown
    blocks = world.readings()
    if blocks["report"]:
        # Whoever is watching one crobe wants time at hand.
        actions = {"paused": "Play" if visit.session.values["paused"] else "Pause", "step": "Step"}
        blocks["report"].insert(0, choices([(f"Tick {world.tick:,}", "")], actions))
    return blocks


def _control(session: Session, command: Command) -> Block:
    control = {"name": command.name, "key": command.key, "label": command.label, "help": command.help}
    if command.takes in _FIELDS:
        return {"kind": "field", "box": command.takes, "prompt": _FIELDS[command.takes], **control}
    if not isinstance(command, Setting):
        return {"kind": "button", **control}
    values, value = session.values, session.values[command.name]
    if command.options == SWITCH:
        return {"kind": "switch", "value": value, **control}
    if isinstance(command.options, tuple) and len(command.options) <= MOST_CHIPS:
        options = [
            [option, command.show(option, values), command.theme and command.theme(option, values)]
            for option in command.options
        ]
        return {"kind": "chips", "value": value, "options": options, **control}
    return {"kind": "stepper", "value": command.show(value, values), **control}
