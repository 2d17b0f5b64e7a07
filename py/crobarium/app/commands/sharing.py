"""Commands that take the artwork away: links, pictures, video and saves. Most are the browser's work."""

from crobarium.app import saves
from crobarium.app.context import Context
from crobarium.app.links import TICK, link_to
from crobarium.core.limits import SAVE_LIMIT
from crobarium.scene.scene import LARGEST_IMAGE
from crobarium.world.controls import duration
from crobarium.world.replies import Reply, in_browser, show_qr
from crobarium.world.rows import Command, Given, Impact, Input, Row, Scope, Setting
from crobarium.world.sections import Section

LONGEST_QR = 2300
"""Characters. The largest code holds 2,331, with enough error correction to be read from a screen."""


def _qr(context: Context, _: Given) -> Reply:
    link = link_to(context.instance, LONGEST_QR)
    tick = [(TICK, str(context.world.tick))] if context.world.tick else []
    return Reply(effects=[show_qr(link.query + tick, link.fragment, link.warning)])


def _load(context: Context, given: Given) -> Reply:
    snapshot = saves.read(given if isinstance(given, bytes) else given.encode(errors="replace"))
    context.open(context.instance.restored(snapshot, {"paused": context.values["paused"]}))
    return Reply(f"Loaded, at tick {context.world.tick:,}")


# fmt: off
ROWS: list[Row[Context]] = [
    Command("share", "4", "Send a link", "Share this mint as it is now.", Section.PICTURES,
            in_browser("shareLink")),
    Command("png", "E", "Save a picture", "A PNG of what is on the screen, at the size below.", Section.PICTURES,
            in_browser("png")),
    Setting("picture_size", "Z", "Picture size", "The longer side of a saved picture, in pixels.", Section.PICTURES,
            Scope.PAGE, range(16, LARGEST_IMAGE + 1), 4096, stops=(1080, 2048, 4096, 8192, LARGEST_IMAGE),
            caption=lambda size, _: f"{size:,}", shared=False),
    Command("svg", "V", "Save as SVG", "The same picture as shapes, for any size.", Section.PICTURES,
            in_browser("svg")),

    Command("copy_link", "9", "Copy the link", "Put it on the clipboard.", Section.LINK,
            in_browser("copyLink")),
    Command("qr", "Q", "QR code", "Show that link for another phone to scan.", Section.LINK,
            _qr),

    Setting("video_seconds", "U", "Video length", "At 30 ticks a second.", Section.VIDEO,
            Scope.PAGE, range(1, 601), 10, stops=(5, 10, 30, 60), caption=duration, shared=False),
    Command("video", "Y", "Save a video", "What happens next, drawn tick by tick so that no frame drops.",
            Section.VIDEO, in_browser("video")),

    Command("save", "5", "Save the world", "A file with every crobe and brain, to go on from.", Section.SAVES,
            in_browser("save")),
    Command("load", "6", "Load a world", "Open such a file.", Section.SAVES,
            _load, takes=Input.FILE, limit=SAVE_LIMIT, impact=Impact.DESTROYS),
    Command("keep", "7", "Keep in this browser", "One saved world, in place of the last one kept.", Section.SAVES,
            in_browser("keep")),
    Command("recall", "8", "Go back to the kept world", "Open the world that this browser has kept.", Section.SAVES,
            in_browser("recall")),
]
# fmt: on
