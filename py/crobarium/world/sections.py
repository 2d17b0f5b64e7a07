"""The pages of the menus, and the sections of each, in the order in which they are shown."""

from enum import Enum, StrEnum


class Page(StrEnum):
    # The front door leads straight to these.
    WORLDS = "Worlds"
    HELP = "What is this?"
    YOURS = "Make it yours"
    BREED = "Breeding"
    SHARE = "Share"
    # More lists the rest.
    ABOUT = "About"
    GALLERY = "Gallery"
    BRAINS = "Brains"
    CLOSER = "Look closer"
    SETTINGS = "Settings"


MORE = {
    Page.ABOUT: "This picture's hash and traits",
    Page.GALLERY: "Yours, your stars, and fresh ones",
    Page.BRAINS: "Copy, paste, train and fight",
    Page.CLOSER: "Follow a creature; charts",
    Page.SETTINGS: "Pace, shape, wall display, the world's rules",
}
"""The pages under More, and what each holds."""


class Section(Enum):
    """A page, a heading, and whether it is folded away until tapped. One with no controls is not shown.

    On Make it yours, folded sections are a row of buttons, of which one at a time is open.
    """

    BRUSH = Page.YOURS, "Draw", True
    WORDS = Page.YOURS, "Words", True
    PHOTO = Page.YOURS, "Photo", True

    SEND = Page.SHARE, ""
    PICTURES = Page.SHARE, "A large picture", True
    PRINTS = Page.SHARE, "A print", True
    PENS = Page.SHARE, "A plot, or plates", True
    VIDEO = Page.SHARE, "Video and GIF", True
    SENDING = Page.SHARE, "The hand alone", True
    SAVES = Page.SHARE, "The whole world", True

    ANOTHER_MINT = Page.ABOUT, ""

    NAMING = Page.GALLERY, ""

    NETWORK = Page.BRAINS, ""
    BATTLES = Page.BRAINS, "Fight"
    SHELF = Page.BRAINS, "Keep it"
    HANDS = Page.BRAINS, "Hands", True
    FRIENDS = Page.BRAINS, "Play a friend", True
    LESSONS = Page.BRAINS, "School", True
    OWN_STAND = Page.BRAINS, "A test of your own", True
    BRAIN_FILES = Page.BRAINS, "Files", True
    STOCK_BRAINS = Page.BRAINS, "Start over", True
    MINDS = Page.BRAINS, "How it thinks and trains", True

    CREATURES = Page.CLOSER, ""

    TIME = Page.SETTINGS, ""
    SHAPE = Page.SETTINGS, "This picture"
    COLOURS = Page.SETTINGS, "Colours", True
    WALL = Page.SETTINGS, "On a wall", True
    WORLD = Page.SETTINGS, "The world's rules", True
    BIOLOGY = Page.SETTINGS, "Biology (a change starts again)", True
    RESET = Page.SETTINGS, "Start over", True

    def __init__(self, page: Page, heading: str, folded: bool = False) -> None:
        self.page = page
        self.heading = heading
        self.folded = folded
