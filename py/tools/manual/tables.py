"""The pages that are written from the table of commands and the table of parameters."""

from collections.abc import Iterable, Iterator

from crobarium.app.session import Session
from crobarium.core.spelling import listed
from crobarium.mint.picker import Parameter, parameters
from crobarium.mint.token import hash_from_text
from crobarium.seabed.look.style import Style
from crobarium.seabed.photo.pixels import small_copy
from crobarium.seabed.traits import Traits as SeabedTraits
from crobarium.seabed.vistas.traits import Traits as VistaTraits
from crobarium.spec.worlds import FREE, WORLDS
from crobarium.wild.free.shoals.traits import ShoalTraits
from crobarium.wild.free.traits import RiverTraits
from crobarium.wild.traits.parameters import Traits
from crobarium.world.controls import Control, Setting
from crobarium.world.pictures import PICTURE
from crobarium.world.sections import Section

_MADE = "<!-- Written by `python3 build.py docs tables`. Change the code's table, not this page. -->"
_COMMANDS = """# Commands and settings

A setting has one name everywhere: `?cells=80`, `--set cells=80`, `crobarium.set("cells", 80)`. Its key steps to the
next value, and with Shift to the one before. Two keys, as in `K T`, are typed one after the other. More's search finds
any control, with a line on what it does."""
_FEATURES = """# Features

A hash draws every parameter from its odds. Its preset narrows those odds, and then rules that hold for every
mint settle what would look bad. The parameters below are shown as features, with numbers put in buckets and `n/a`
where one has no effect. `crobarium features HASH` prints a mint's, and `crobarium sheet --where FEATURE=VALUE -o
sheet.png` finds more that have one. In most strips one mint is drawn with each value in turn.

## The wild

![Twelve mints, from twelve hashes in a row](pictures/sheet.webp)

### Palette, Second Palette, Third Palette

Three of [the 45 palettes](../palettes), from three of its 15 buckets. A mint opens in the first.

![A mint in each palette](pictures/features/palettes.webp)"""
_FREE = """## The free wild

`crobarium features HASH --set rules=free` prints the wild's, as [those rules](free.md) use them, and these."""
_SHOALS = """## The free wild's second series

With `--set series=2`, it prints these, and those of the wild's that tell of palettes, paper and how crobes live."""
_SEABED = """## The seabed

`crobarium features HASH --set world=seabed` prints these. [The seabed](seabed.md) has pictures."""
_VISTAS = """## The seabed's second series

With `--set series=2`, it prints these, and Palette, Hour and Mark as above."""


def pages() -> dict[str, str]:
    return {
        name: "\n\n".join([_MADE, *parts]) + "\n"
        for name, parts in {"commands.md": _commands(), "features.md": _features()}.items()
    }


def _commands() -> Iterator[str]:
    yield _COMMANDS
    tables = {world: Session(hash_from_text("manual"), [("world", world)]).instance.controls for world in WORLDS}
    free = Session(hash_from_text("manual"), [("rules", FREE)]).instance.controls
    drawing = Session(hash_from_text("manual"), [("world", "seabed"), (PICTURE, small_copy(8, 8, b"\xff" * 256))])
    photo = drawing.instance.controls
    tables["the seabed with a photo"] = {name: row for name, row in photo.items() if name not in tables["seabed"]}
    tables["the free wild"] = {name: row for name, row in free.items() if name not in tables["wild"]}
    worlds_of: dict[tuple[bool, str], list[str]] = {}
    for section in [None, *Section]:
        for world, controls in tables.items():
            for control in (control for control in controls.values() if control.section is section):
                worlds_of.setdefault((isinstance(control, Setting), _entry(control)), []).append(world)
    settings: dict[str, list[str]] = {}
    keys: dict[str, list[str]] = {}
    for (is_setting, entry), worlds in worlds_of.items():
        where = "every world" if len(worlds) == len(WORLDS) else listed([each.removeprefix("the ") for each in worlds])
        if entry:
            (settings if is_setting else keys).setdefault(where.capitalize(), []).append(entry)
    yield "## Keys"
    yield "\n".join(["| In | Keys |", "|---|---|", *(_cells([where, "; ".join(each)]) for where, each in keys.items())])
    yield "## Settings"
    for where, rows in settings.items():
        yield f"### {where}"
        yield "\n".join(["| Setting and key | Takes | Is |", "|---|---|---|", *rows])


def _entry(control: Control) -> str:
    """A setting's row, or a command's key. A command with no key has none."""
    key = f"`{control.key}`" if control.key else ""
    if not isinstance(control, Setting):
        return key and f"{key} {control.label}"
    takes = control.accepts().removeprefix("a whole number from ") or "FEATURE:VALUE"
    return _cells([f"`{control.name}` {key}".strip(), takes, control.help])


def _cells(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _features() -> Iterator[str]:
    yield _FEATURES
    for name, entry in parameters(Traits).items():
        if entry.feature:
            yield f"### {entry.feature}"
            yield entry.help
            yield f"![{', '.join(entry.samples())}](pictures/features/{name}.webp)"
    yield _FREE
    yield _table_of([*parameters(RiverTraits).values()])
    yield _SHOALS
    yield _table_of(parameters(ShoalTraits).values())
    yield _SEABED
    yield _table_of([*parameters(SeabedTraits).values(), *parameters(Style).values()])
    yield _VISTAS
    yield _table_of(parameters(VistaTraits).values())


def _table_of(declared: Iterable[Parameter]) -> str:
    rows = [_cells([entry.feature, entry.help, ", ".join(entry.samples())]) for entry in declared if entry.feature]
    return "\n".join(["| Feature | What it is | Values |", "|---|---|---|", *rows])
