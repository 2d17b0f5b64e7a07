"""The rows of the table of commands that every world shares. A world adds its own."""

from crobarium.app.worlds import FIRST_WORLD, WORLDS
from crobarium.core.setting import SWITCH, Command, Effect, Page, Setting, Value, Values
from crobarium.scene.scene import LARGEST_IMAGE

SAVE_LIMIT = 512_000_000


def _seconds(value: Value, _: Values) -> str:
    minutes, seconds = divmod(int(value), 60)
    return "off" if not value else f"{value} s" if seconds else f"{minutes} min"


def _timer(name: str, key: str, label: str, help: str) -> Setting:
    stops = (0, 10, 30, 60, 300, 900, 3600)
    return Setting(name, key, label, help, Page.VIEW, Effect.VIEW, range(86_401), stops=stops, caption=_seconds)


# fmt: off
WORLD = Setting("world", "", "World", "Which world the hash becomes.", None, Effect.RESTART, tuple(WORLDS))
COMMANDS: list[Command] = [
    WORLD,
    Command("menu", "M", "Menu", "Open or close the menus.", None),

    Command("open", "H", "Open a hash", "Type or paste a token hash.", Page.ABOUT, group="Another mint",
            takes="hash"),
    Command("random", "R", "Random hash", "Open a mint that nobody has seen.", Page.ABOUT),

    Setting("paused", "P", "Pause", "Hold the world still.", Page.VIEW, Effect.VIEW, SWITCH,
            gesture="double tap", group="Time", shared=False),
    Command("step", ".", "Step", "Pause, and go forward one tick.", Page.VIEW),
    Setting("speed", "S", "Speed", "Ticks a second, if the device can keep up.", Page.VIEW, Effect.VIEW,
            range(1, 241), stops=(2, 8, 15, 30, 60, 120, 240)),

    Command("fullscreen", "F", "Full screen", "Give the artwork the whole screen.", Page.VIEW, group="On a wall"),
    Setting("wall", "L", "Wall mode", "Keep the screen awake, and hide the controls until it is touched.", Page.VIEW,
            Effect.VIEW, SWITCH),
    _timer("autocolour", "1", "Auto colour", "Go on to the next colours at this interval."),
    _timer("autoblank", "2", "Autoblank", "Wipe the picture at this interval."),
    _timer("autopause", "3", "Autopause", "Pause at this interval, just before any wipe."),

    Command("reset", "0", "Reset", "Put every setting back as the hash made it.", Page.WORLD),

    Command("load_brain", "K L", "Load this brain", "Give every crobe the brain in the Network box.", Page.AI,
            takes="network"),
    Command("copy_brain", "K C", "Copy the brain", "The strongest crobe's network, as text for a chat.", Page.AI),

    Command("share", "4", "Send a link", "Share this mint, with your settings.", Page.SHARE, group="Link"),
    Command("copy_link", "9", "Copy the link", "Put that link on the clipboard.", Page.SHARE),
    Command("qr", "Q", "QR code", "Show that link for another phone to scan.", Page.SHARE),
    Setting("picture_size", "Z", "Picture size", "The longer side of a saved picture, in pixels.", Page.SHARE,
            Effect.VIEW, range(16, LARGEST_IMAGE + 1), stops=(1080, 2048, 4096, 8192, LARGEST_IMAGE), group="Picture",
            caption=lambda size, _: f"{size:,}", shared=False),
    Command("png", "E", "Save a picture", "A PNG of what is on the screen, at that size.", Page.SHARE),
    Command("svg", "V", "Save as SVG", "The same picture as shapes, for any size.", Page.SHARE),
    Setting("video_seconds", "U", "Video length", "At 30 ticks a second.", Page.SHARE, Effect.VIEW, range(1, 601),
            stops=(5, 10, 30, 60), group="Video", caption=_seconds, shared=False),
    Command("video", "Y", "Save a video", "What happens next, drawn tick by tick so that no frame drops.", Page.SHARE),
    Command("save", "5", "Save the world", "A file with every crobe and brain, to go on from.", Page.SHARE,
            group="The whole world"),
    Command("load", "6", "Load a world", "Open such a file.", Page.SHARE, takes="file", limit=SAVE_LIMIT),
    Command("keep", "7", "Keep in this browser", "One saved world, in place of the last one kept.", Page.SHARE),
    Command("recall", "8", "Go back to the kept world", "Open the world that this browser has kept.", Page.SHARE),
]
# fmt: on

DEFAULTS: Values = {
    "world": FIRST_WORLD,
    "paused": False,
    "speed": 30,
    "wall": False,
    "autocolour": 0,
    "autoblank": 0,
    "autopause": 0,
    "picture_size": 4096,
    "video_seconds": 10,
}
