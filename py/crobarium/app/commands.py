"""The rows of the table of commands that every world shares. A world adds its own."""

from collections.abc import Sequence

from crobarium.app.worlds import FIRST_WORLD, WORLDS
from crobarium.brain.text import LIMIT as BRAIN_LIMIT
from crobarium.core.setting import SWITCH, Command, Effect, Page, Setting, Value, Values
from crobarium.scene.scene import LARGEST_IMAGE
from crobarium.school import STAND_LIMIT

SAVE_LIMIT = 512_000_000


def _seconds(value: Value, _: Values) -> str:
    minutes, seconds = divmod(int(value), 60)
    return "off" if not value else f"{value} s" if seconds else f"{minutes} min"


def _timer(name: str, key: str, label: str, help: str) -> Setting:
    stops = (0, 10, 30, 60, 300, 900, 3600)
    return Setting(name, key, label, help, Page.VIEW, Effect.VIEW, range(86_401), stops=stops, caption=_seconds)


# fmt: off
WORLD = Setting("world", "K W", "World", "Crobes in the wild, a meadow of animals, or trials of evolution.",
                Page.WORLD, Effect.RESTART, tuple(WORLDS))
COMMANDS: list[Command] = [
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

    Command("share", "4", "Send a link", "Share this mint, with your settings.", Page.SHARE),
    Command("png", "E", "Save a picture", "A PNG of what is on the screen, at the size below.", Page.SHARE),
    Setting("picture_size", "Z", "Picture size", "The longer side of a saved picture, in pixels.", Page.SHARE,
            Effect.VIEW, range(16, LARGEST_IMAGE + 1), stops=(1080, 2048, 4096, 8192, LARGEST_IMAGE),
            caption=lambda size, _: f"{size:,}", shared=False),
    Command("svg", "V", "Save as SVG", "The same picture as shapes, for any size.", Page.SHARE),
    Command("copy_link", "9", "Copy the link", "Put it on the clipboard.", Page.SHARE, group="The link"),
    Command("qr", "Q", "QR code", "Show that link for another phone to scan.", Page.SHARE),
    Setting("video_seconds", "U", "Video length", "At 30 ticks a second.", Page.SHARE, Effect.VIEW, range(1, 601),
            stops=(5, 10, 30, 60), group="Video", caption=_seconds, shared=False),
    Command("video", "Y", "Save a video", "What happens next, drawn tick by tick so that no frame drops.", Page.SHARE),
    Command("save", "5", "Save the world", "A file with every crobe and brain, to go on from.", Page.SHARE,
            group="The whole world"),
    Command("load", "6", "Load a world", "Open such a file.", Page.SHARE, takes="file", limit=SAVE_LIMIT),
    Command("keep", "7", "Keep in this browser", "One saved world, in place of the last one kept.", Page.SHARE),
    Command("recall", "8", "Go back to the kept world", "Open the world that this browser has kept.", Page.SHARE),
]

BRAIN_COMMANDS: list[Command] = [
    Command("load_brain", "K L", "Load this brain", "Put the brain in the Network box into the world.", Page.AI,
            takes="network"),
    Command("copy_brain", "K C", "Copy the brain", "As text, for a chat.", Page.AI),
    Command("paste_brain", "K V", "Paste a brain", "Load the one on the clipboard.", Page.AI, takes="clipboard"),
    Command("download_brain", "K D", "Download the brain", "As a text file.", Page.AI),
    Command("open_brain", "K O", "Open a brain", "Load one from a file.", Page.AI, takes="file", limit=BRAIN_LIMIT),
    Command("undo", "K Z", "Undo", "Bring back the brain that was last replaced or removed.", Page.AI),
    Command("shelve", "K N", "Shelve the brain", "Keep it in this browser, under a name.", Page.AI, group="The shelf",
            takes="name"),
    Command("take_down", "", "Load", "Load a brain from the shelf.", None),
    Command("discard", "", "Remove", "Take a brain off the shelf.", None),
    Command("leave", "K Q", "Back to the artwork", "Stop a battle, a lesson or autotrain.", None),
]

NETWORK_COMMANDS: list[Command] = [
    Command("compact", "K M", "Compact", "Round the weights to two decimals, for a short message.", Page.AI,
            group="Start over"),
    Command("shipped_brain", "K S", "Reset to shipped", "The school's graduate.", Page.AI),
    Command("blank_brain", "K B", "Reset to blank", "Random weights, to train from nothing.", Page.AI),
]

ARENA_COMMANDS: list[Command] = [
    Command("fight", "K G", "Fight the pasted brain", "Paste a friend's into the Network box. It fights this mint's.",
            Page.AI, group="Battles", takes="network"),
    Command("challenge", "K I", "Send a challenge", "A link that carries this brain, and starts a fight.", Page.AI),
    Setting("rival", "K R", "Rival", "Two rules, and two brains that everyone has.", Page.AI, Effect.VIEW,
            ("control", "teacher", "shipped", "blank"), shared=False),
    Command("fight_rival", "K H", "Fight the rival", "Twenty rounds, against this mint's brain.", Page.AI),
    Command("fight_shelved", "", "Fight", "Fight a brain from the shelf.", None),
    Command("send_result", "K U", "Send the result", "A link that replays the last battle.", None),
    Command("autotrain", "K T", "Autotrain", "Challengers learn from this brain, and must beat it to replace it.",
            Page.AI, group="Training"),
    Setting("fast", "K F", "Fast mode", "Train and fight without painting.", Page.AI, Effect.VIEW, SWITCH,
            shared=False),
]

SCHOOL_COMMANDS: list[Command] = [
    Command("watch", "J W", "Watch a stand", "The teacher and this world's brain take the same test, side by side.",
            Page.SCHOOL),
    Command("examine", "J E", "Examine the brain", "The one in the Network box sits every stand.", Page.SCHOOL,
            takes="network"),
    Command("course", "J C", "Run a short course", "School a new brain from blank, in about a minute.", Page.SCHOOL),
    Command("build_stand", "J B", "Build a stand", "Place walls, prey, predators and a goal by touch.", Page.SCHOOL,
            group="Your own stand"),
    Command("choose", "", "Choose", "Pick a piece or a goal for your stand.", None),
    Command("try_stand", "J T", "Try your stand", "The teacher and this world's brain take it.", Page.SCHOOL),
    Command("download_stand", "J D", "Download your stand", "As a small JSON file.", Page.SCHOOL),
    Command("open_stand", "J O", "Open a stand", "From such a file.", Page.SCHOOL, takes="file", limit=STAND_LIMIT),
    Command("load_stand", "J L", "Load this stand", "Or paste its text here.", Page.SCHOOL, takes="stand"),
]
# fmt: on


def commands_of(world: str, own: Sequence[Command]) -> dict[str, Command]:
    """A world's whole table, in the order of the menus."""
    schooled, fights = "school" in WORLDS[world], "battle" in WORLDS[world]
    rows = [*BRAIN_COMMANDS, *ARENA_COMMANDS * fights, *NETWORK_COMMANDS * schooled, *SCHOOL_COMMANDS * schooled]
    commands = {command.name: command for command in [WORLD, *rows, *own, *COMMANDS]}
    if "blank" not in commands:
        del commands["autoblank"]
    return commands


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
    "rival": "control",
    "fast": False,
}
