"""Commands that take the artwork away: links, pictures, video and saves. Most are the browser's work."""

from crobarium.app.session import Session
from crobarium.core.errors import InputError
from crobarium.core.limits import SAVE_LIMIT
from crobarium.scene.scene import LARGEST_IMAGE
from crobarium.spec import saves
from crobarium.spec.links import TICK, link_to
from crobarium.world.controls import SWITCH, Command, Control, Given, Input, Scope, Setting
from crobarium.world.replies import Reply, in_browser, show_qr
from crobarium.world.sections import Section
from crobarium.world.settings import duration

LONGEST_QR = 2200
"""Characters, but for the site's address. The largest code that can be read from a screen holds 2,331."""


def _qr(session: Session, _: Given) -> Reply:
    link = link_to(session.instance.spec)
    tick = session.world.tick
    if link.refusal or len(link.at(tick)) > LONGEST_QR:
        raise InputError(link.refusal or "This world's link is too long for a QR code. Send the link, or its file.")
    return Reply(effects=[show_qr(link.query + [(TICK, str(tick))] * bool(tick), link.fragment)])


def _load(session: Session, given: Given) -> Reply:
    instance, _ = saves.load(given if isinstance(given, bytes) else given.encode(errors="replace"))
    if instance.spec.has_policy:
        raise InputError(saves.NEEDS_A_POLICY)
    own = session.instance.values_of(Scope.PAGE)
    instance.adjust({name: own[name] for name in own.keys() & instance.values})
    session.enter(instance, is_new_place=True)
    return Reply(f"Loaded, at tick {session.world.tick:,}")


# fmt: off
CONTROLS: list[Control] = [
    Command("share", "4", "Send the picture", "With a link that grows it again.", Section.SEND,
            in_browser("sharePicture")),
    Command("wallpaper", "", "Wallpaper", "The picture, for every pixel of this screen.", Section.SEND,
            in_browser("wallpaper")),
    Command("growth", "", "A film of it growing", "Ten seconds, from the first mark to the last.", Section.SEND,
            in_browser("growth")),
    Command("png", "E", "Save a picture", "A PNG of what is on the screen, at the size below.", Section.PICTURES,
            in_browser("png")),
    Setting("picture_size", "Z", "Picture size", "The longer side of a saved picture, in pixels.", Section.PICTURES,
            Scope.PAGE, range(16, LARGEST_IMAGE + 1), 4096, stops=(1080, 2048, 4096, 8192, LARGEST_IMAGE),
            caption=lambda size, _: f"{size:,}", shared=False),
    Command("svg", "V", "Save as SVG", "The same picture as shapes, for any size.", Section.PICTURES,
            in_browser("svg")),

    Command("copy_link", "9", "Copy the link", "Put it on the clipboard.", Section.SEND,
            in_browser("copyLink")),
    Command("qr", "Q", "QR code", "Show that link for another phone to scan.", Section.SAVES,
            _qr),

    Setting("video_seconds", "U", "Video length", "At 30 ticks a second.", Section.VIDEO,
            Scope.PAGE, range(1, 601), 10, stops=(5, 10, 30, 60), caption=duration, shared=False),
    Setting("video_loop", "J Y", "Loop", "Its end leads into its beginning. A seabed's is one whole season.",
            Section.VIDEO, Scope.PAGE, SWITCH, False, shared=False),
    Command("video", "Y", "Save a video", "What happens next, drawn tick by tick so that no frame drops.",
            Section.VIDEO, in_browser("video")),
    Command("gif", "J G", "Save a GIF", "The same, smaller.", Section.VIDEO, in_browser("gif")),

    Command("save", "5", "Save the world", "A file with every crobe and brain, to go on from.", Section.SAVES,
            in_browser("save")),
    Command("load", "6", "Load a world", "Open such a file.", Section.SAVES,
            _load, takes=Input.FILE, limit=SAVE_LIMIT),
    Command("keep", "7", "Keep in the Gallery", "This world as it is now, in this browser.", Section.SAVES,
            in_browser("keep")),
    Command("recall", "8", "Go back to the kept world", "Open the world that was last kept.", Section.SAVES,
            in_browser("recall")),
]
# fmt: on
