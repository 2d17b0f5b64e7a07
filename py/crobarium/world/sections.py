"""The pages of the menu, and the sections of each, in the order in which they are shown."""

from enum import Enum, StrEnum


class Page(StrEnum):
    ABOUT = "About"
    EXPLORE = "Explore"
    BREED = "Breed"
    VIEW = "View"
    WORLD = "World"
    DIAGNOSTICS = "Diagnostics"
    AI = "AI"
    SCHOOL = "School"
    SHARE = "Save and share"


class Section(Enum):
    """A page, a heading, and whether it is folded away until tapped.

    A page's first section may have no heading. A section with no rows is not shown.
    """

    RULES = Page.ABOUT, ""
    ANOTHER_MINT = Page.ABOUT, "Another mint"

    BREEDING = Page.BREED, ""
    HANDS = Page.BREED, "Hands"
    SENDING = Page.BREED, "Send it"
    TRYING = Page.BREED, "Try it elsewhere"

    COLOURS = Page.VIEW, ""
    TIME = Page.VIEW, "Time"
    WALL = Page.VIEW, "On a wall"
    TIMERS = Page.VIEW, "Timers"

    WORLD = Page.WORLD, ""
    BRUSH = Page.WORLD, "Paint"
    WORDS = Page.WORLD, "Words"
    PHOTO = Page.WORLD, "Photo"
    BIOLOGY = Page.WORLD, "Biology (a change starts again)", True
    RESET = Page.WORLD, "Start over"

    FOLLOWING = Page.DIAGNOSTICS, ""
    COLOUR_BY = Page.DIAGNOSTICS, "The whole crowd"

    NETWORK = Page.AI, ""
    BATTLES = Page.AI, "Fight"
    TRAINING = Page.AI, "Train it"
    SHELF = Page.AI, "Keep it"
    FRIENDS = Page.AI, "Play a friend", True
    BRAIN_FILES = Page.AI, "Files and the clipboard", True
    STOCK_BRAINS = Page.AI, "Start over", True
    MINDS = Page.AI, "How it thinks and trains", True

    LESSONS = Page.SCHOOL, ""
    OWN_STAND = Page.SCHOOL, "Your own stand"

    PICTURES = Page.SHARE, ""
    PRINTS = Page.SHARE, "Prints", True
    LINK = Page.SHARE, "The link"
    VIDEO = Page.SHARE, "Video"
    SAVES = Page.SHARE, "The whole world"

    def __init__(self, page: Page, heading: str, folded: bool = False) -> None:
        self.page = page
        self.heading = heading
        self.folded = folded
