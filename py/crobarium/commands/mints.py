"""Commands that go to another mint, or back to this one as its hash made it, or back in the history."""

from dataclasses import replace

from crobarium.app import undoing
from crobarium.app.session import Session
from crobarium.core.errors import InputError, quoted
from crobarium.core.files import text_of
from crobarium.core.values import Value
from crobarium.mint.project import NO_PROJECT
from crobarium.mint.reading import hash_in, link_in
from crobarium.mint.token import hash_from_text
from crobarium.spec.instance import open
from crobarium.spec.locks import LOCK
from crobarium.spec.reading import Reading, read
from crobarium.spec.schema import read_schema, schema_of
from crobarium.spec.spec import Spec
from crobarium.spec.worlds import WORLDS
from crobarium.world.controls import Command, Control, Given, Input, Scope
from crobarium.world.replies import Reply, in_browser, press, reveal, sentences
from crobarium.world.sections import Page, Section
from crobarium.world.settings import nearest_shape

MOST_FAULTS = 3


def set_out(session: Session, reading: Reading, message: str = "") -> Reply:
    """Sets a link's world, which is open, on its way to the link's tick, and takes up what else the link brought."""
    is_still = session.still and session.values["paused"]
    session.goal = session.mint.preview_tick if is_still and reading.tick is None else reading.tick or 0
    sequels = {"follow_link": reading.battle, "receive_hand": "hand" * reading.brings_hand}
    effects = [press(name, given) for name, given in sequels.items() if given and name in session.instance.controls]
    return Reply(sentences(message, *reading.faults[:MOST_FAULTS]), effects)


def _open(session: Session, given: Given, place: str = "") -> Reply:
    """A link brings a world of its own. A hash by itself opens in this kind of world, with the user's work."""
    text = text_of(given)
    token = hash_in(text)
    message = f"Opened {token[:10]}…"
    if not link_in(text):
        left_behind = session.restart(token=token)
        return Reply(sentences(message, left_behind, session.brains.caveat if session.instance.spec.cast else ""))
    reading = read(text, project=session.project)
    schema = schema_of(reading.spec)
    settings = schema.chosen({**session.instance.values_of(Scope.PAGE), **reading.spec.settings})
    session.enter(open(replace(reading.spec, settings=settings)), place, is_new_place=True)
    if session.values["paused"] and reading.tick is None and "paused" not in reading.spec.settings:
        # At tick 0 there would be nothing to see.
        reading = replace(reading, tick=session.mint.preview_tick)
    return set_out(session, reading, message)


def dealt(session: Session) -> dict[str, Value]:
    """The settings that say which mint a fresh hash makes. It is of the latest series, unless that is spoken for."""
    schema = session.instance.schema
    which = dict(schema.which)
    if "series" in which and session.project == NO_PROJECT and not which[LOCK]:
        which["series"] = WORLDS[schema.world].series_under(schema.rules)[-1]
    return which


def _deal(session: Session, given: Given, message: str = "") -> Reply:
    series = {name: value for name, value in dealt(session).items() if name == "series"}
    left_behind = session.restart(series, hash_in(text_of(given)))
    caveat = session.brains.caveat if session.instance.spec.cast else ""
    return Reply(sentences(message or "A picture that nobody has seen", left_behind, caveat))


def _open_text(session: Session, given: Given) -> Reply:
    words = text_of(given).strip()
    return _deal(session, hash_from_text(words), f"The picture of {quoted(words)}")


def _visit(session: Session, given: Given) -> Reply:
    """The switcher gives a world, a space and the screen's shape. A world that was left opens as it was."""
    world, _, shape = text_of(given).partition(" ")
    spec = session.instance.spec
    if (world := str(session.instance.schema.setting("world").parse(world))) == session.values["world"]:
        return Reply()
    changes: dict[str, Value] = {"world": world}
    if world not in spec.aside:
        changes |= WORLDS[world].door if session.project == NO_PROJECT else {}
        if shape and (aspect := read_schema(spec.hash, spec.project, changes).settings.get("aspect")):
            changes["aspect"] = nearest_shape(aspect, shape)
    elif own_shape := spec.aside[world].settings.get("aspect"):
        changes["aspect"] = own_shape
    left_behind = session.restart(changes)
    session.change({"paused": session.still})
    return Reply(
        sentences(session.mint.welcome or f"The {world}", left_behind and f"{left_behind}, until you come back")
    )


def _revisit(session: Session, given: Given) -> Reply:
    """The browser has gone back or forward. It gives that entry's place, a space, and its address."""
    place, _, address = text_of(given).partition(" ")
    if place == session.place:
        return Reply()
    if moment := session.history.places.get(place):
        session.return_to(moment, place)
        return Reply(f"Back in {moment.spec.hash[:10]}…")
    return _open(session, address, place)


def _reset(session: Session, _: Given) -> Reply:
    instance = session.instance
    spec, schema = instance.spec, instance.schema
    kept = {**schema.which, LOCK: "", "paused": session.values["paused"]}
    moved = {*schema.chosen(session.values)} - {*instance.values_of(Scope.VIEW, Scope.PAGE), "world", "rules", "series"}
    if not (moved or spec.changes or spec.origin):
        session.change({**schema.defaults, **kept})
        return Reply("Settings reset")
    session.enter(open(Spec(spec.hash, schema.chosen(kept), project=spec.project)))
    return set_out(session, Reading(session.instance.spec), "Started again, as the hash made it")


def _start_again(session: Session, _: Given) -> Reply:
    session.restart()
    return Reply("Started again, from the same placement")


def _refuse_battle(_: Session, __: Given) -> Reply:
    raise InputError("That link holds a battle, and only the wild has an arena.")


# fmt: off
CONTROLS: list[Control] = [
    Command("open", "H", "Open a hash", "Type or paste a token hash, or a link.", Section.ANOTHER_MINT,
            _open, takes=Input.HASH),
    Command("random", "R", "Another", "A picture that nobody has seen.", None,
            in_browser("random")),
    Command("deal", "", "Another", "Open a fresh hash.", None, _deal),
    Command("open_text", "", "Make it a picture", "Any text has a picture of its own.", Section.NAMING,
            _open_text, takes=Input.TEXT),
    Command("visit", "", "The visit", "Go to another of this hash's worlds.", None, _visit),
    Command("explore", "J X", "Gallery", "What you made, starred or kept, and fresh mints.", None,
            reveal(Page.GALLERY, "explore")),
    Command("revisit", "", "Back", "Return to a mint in the browser's history.", None, _revisit),
    Command("reset", "0", "Reset", "Put the world and every setting back as the hash made them.", Section.RESET,
            _reset),
    Command("undo", "K Z", "Undo", "Take back the last thing that you did.", None,
            lambda session, _: undoing.undo(session), undoable=False),
    Command("redo", "K Y", "Redo", "Bring back what Undo replaced.", None,
            lambda session, _: undoing.redo(session), undoable=False),
]
START_AGAIN = Command("start_again", "A", "Start again", "From the same placement, with any loaded brain.",
                      Section.RESET, _start_again)
NO_BATTLES = Command("follow_link", "", "A battle", "Say that this world has no arena.", None, _refuse_battle)
# fmt: on
