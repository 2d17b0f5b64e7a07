"""The seabed's mint when it has a photo. The hash still gives the marks, the palettes and the dice."""

from dataclasses import replace
from functools import lru_cache, partial

from crobarium.app.session import Session
from crobarium.core.values import Value, Values
from crobarium.mint.options import NO_OPTIONS, MintOptions
from crobarium.mint.picker import NOT_APPLICABLE
from crobarium.scene.blocks import Block, text
from crobarium.seabed.bed.bed import Bed
from crobarium.seabed.bed.lattice import Lattice
from crobarium.seabed.hands.cast import cast_of
from crobarium.seabed.own import OwnSeabed
from crobarium.seabed.photo.bed import Photo, photo_bed
from crobarium.seabed.photo.colours import swatch_of
from crobarium.seabed.photo.crop import WHOLE, Crop
from crobarium.seabed.photo.view import PhotoLook
from crobarium.seabed.rules.habitat import Habitat
from crobarium.seabed.simulation import USUAL_CELLS, habitat_of
from crobarium.seabed.traits import dice_of
from crobarium.seabed.world import SeabedMint
from crobarium.world.controls import Command, Control, Given, Scope, Setting
from crobarium.world.pictures import OWN, PICTURE
from crobarium.world.replies import Reply
from crobarium.world.sections import Section

SLOTS = 240
FEWEST_SLOTS = 60
SLOTS_PER_PAIR = 3
"""Two thirds of the slots have founders, so that the whole photo begins to show at once."""
MOST_FIDELITY = 100
HAND = "comb"
"""It follows edges, and so is the kindest to a face."""
STILL_SHOWN = ("Second Hand", "Third Hand", "Hour", "Mark")
"""The hash's features that a photo leaves as they are."""


class PhotoMint(SeabedMint):
    def __init__(self, token: str, options: MintOptions = NO_OPTIONS) -> None:
        super().__init__(token, options)
        self.controls = [*map(_for_a_photo, self.controls), *CONTROLS]
        self.cast = cast_of((HAND, *self.traits.hands[1:]))
        shown = {name: value if name in STILL_SHOWN else NOT_APPLICABLE for name, value in self.features.items()}
        self.features = shown | {"Subject": "photo", "Hand": HAND, "Palette": OWN}

    def about(self, values: Values) -> list[Block]:
        return [
            text(
                "Your photo is the bed. Its edges steer the current, and each stroke takes the colours under it. "
                "Crobes still choose every turn, so another hand draws it another way."
            ),
            *super().about(values),
        ]

    def habitat(self, values: Values) -> Habitat:
        slots = int(values["crowd"]) or max(FEWEST_SLOTS, SLOTS * int(values["cells"]) // USUAL_CELLS // 2 * 2)
        habitat = habitat_of(self.token, partial(_kept_bed, self.token, _photo_in(values)), {**values, "crowd": slots})
        return replace(habitat, founding_pairs=max(1, slots // SLOTS_PER_PAIR))

    def look(self, simulation: OwnSeabed, values: Values) -> PhotoLook:
        return PhotoLook(simulation, self.style, self.palettes, _photo_in(values))


def _photo_in(values: Values) -> Photo:
    return Photo(str(values[PICTURE]), str(values["crop"]), int(values["fidelity"]) / MOST_FIDELITY)


@lru_cache(maxsize=2)
def _kept_bed(token: str, photo: Photo, lattice: Lattice) -> Bed:
    return photo_bed(photo, dice_of(token).fork("photo"), lattice)


def _for_a_photo(row: Control) -> Control:
    """One of the seabed's controls. The colours start as the photo's own, and there is no link to send."""
    if row.name == "share":
        return replace(row, help="With no link, as your photo stays on this device.")
    if row.name in ("copy_link", "qr"):
        return replace(row, section=None)
    if not (isinstance(row, Setting) and row.name == "palette" and (theme_of := row.swatch)):
        return row

    def swatch(name: Value, values: Values) -> dict[str, str]:
        if name != OWN:
            return {**theme_of(name, values)}
        return {**theme_of(row.default, values), **swatch_of(str(values[PICTURE]))}

    about = "The photo's own, or the mint's palettes."
    return replace(row, help=about, options=(OWN, *row.options), default=OWN, swatch=swatch)


def _clear(session: Session, _: Given) -> Reply:
    session.restart({PICTURE: ""})
    return Reply("The photo is gone")


# fmt: off
CROP = Crop("crop", "", "Crop", "The part of the photo that is drawn. Starts again.", None,
            Scope.RESTART, (WHOLE,), WHOLE, travels=True)
CONTROLS = (
    Setting("fidelity", "", "Fidelity", "From bold, with broad strokes, to faithful. Starts again.", Section.PHOTO,
            Scope.RESTART, range(MOST_FIDELITY + 1), 50, stops=range(0, MOST_FIDELITY + 1, 25), travels=True),
    CROP,
    Command("clear_picture", "", "Remove the photo", "Go back to the mint's own bed.", None, _clear),
)
# fmt: on
