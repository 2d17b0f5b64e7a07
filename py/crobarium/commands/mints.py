"""Commands that go to another mint, or back to this one as its hash made it, or back in the history."""

from crobarium.app import undoing
from crobarium.app.context import Context
from crobarium.core.files import text_of
from crobarium.mint.reading import Link, hash_in, link_in, read_link
from crobarium.spec.links import Opening, open_link, settings_in
from crobarium.spec.schema import LOCK, Minting, ignore
from crobarium.world.controls import Command, Control, Given, Impact, Input
from crobarium.world.replies import Reply, in_browser, press, reveal, sentences
from crobarium.world.sections import Page, Section

MOST_COMPLAINTS = 3


def arrive(context: Context, opening: Opening, message: str = "") -> Reply:
    """Goes on in a link's world. It has yet to catch up with the link's tick."""
    context.start(opening.instance)
    if context.replay:
        opening.replay.tick = opening.replay.tick or context.replay.tick
    context.replay = opening.replay
    effects = [press("follow_link", opening.battle)] if opening.battle else []
    if opening.brings_hand and "receive_hand" in opening.instance.controls:
        effects.append(press("receive_hand", ""))
    return Reply(sentences(message, *opening.complaints[:MOST_COMPLAINTS]), effects)


def _open(context: Context, given: Given) -> Reply:
    """A link brings its own world and settings. A hash by itself opens in this kind of world, with its locks."""
    text = text_of(given)
    token = hash_in(text)
    instance = context.instance
    link = link_in(text) or Link(token, instance.chosen)
    opening = open_link(link, lambda settings, complain: instance.successor(token, settings, complain, context.project))
    if opening.instance.values["paused"] and not opening.replay.tick and not link_in(text):
        # At tick 0 there would be nothing to see.
        opening.replay.tick = opening.instance.mint.preview_tick
    return arrive(context, opening, f"Opened {token[:10]}…")


def _revisit(context: Context, address: Given) -> Reply:
    """The browser has gone back or forward to this address. Its world is as it was left, if that is remembered."""
    link = read_link(text_of(address))
    token = hash_in(link.hash or "")
    if left := context.history.last_seen(token, Minting(token, settings_in(link), context.project, ignore).values):
        context.return_to(left)
        return Reply(f"Back in {left.token[:10]}…")
    return _open(context, address)


def _reset(context: Context, _: Given) -> Reply:
    instance = context.instance
    values = instance.defaults | instance.which | {LOCK: "", "paused": context.values["paused"]}
    if instance.is_as_minted:
        context.change(values)
        return Reply("Settings reset")
    kept = {name: values[name] for name in [*instance.which, *instance.lasting_values]}
    context.start(instance.successor(instance.token, kept))
    return Reply("Started again, as the hash made it")


# fmt: off
CONTROLS: list[Control[Context]] = [
    Command("open", "H", "Open a hash", "Type or paste a token hash, or a link.", Section.ANOTHER_MINT,
            _open, takes=Input.HASH, impact=Impact.DESTROYS),
    Command("random", "R", "Random hash", "Open a mint that nobody has seen.", Section.ANOTHER_MINT,
            in_browser("random")),
    Command("explore", "J X", "Explore", "A grid of fresh mints, with filters, locks and favourites.", None,
            reveal(Page.EXPLORE, "explore")),
    Command("revisit", "", "Back", "Return to a mint in the browser's history.", None,
            _revisit, impact=Impact.ALTERS),
    Command("reset", "0", "Reset", "Put the world and every setting back as the hash made them.", Section.RESET,
            _reset, impact=Impact.DESTROYS),
    Command("undo", "K Z", "Undo", "Take back the last change to the world, the shelf or your stand.", None,
            lambda context, _: undoing.undo(context), impact=Impact.TRAVELS),
    Command("redo", "K Y", "Redo", "Bring back what Undo replaced.", None,
            lambda context, _: undoing.redo(context), impact=Impact.TRAVELS),
]
# fmt: on
