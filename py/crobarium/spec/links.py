"""Links that hold what is on the screen: writing one for a world, and starting the world that one describes.

The query has the hash, the settings as they are now, and `tick`. The fragment has any loaded `brain` and any
`painting`, and a `was=TICK:NAME:VALUE` for each change since the start, giving what had held until that tick.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from crobarium.app.replay import Replay, Step
from crobarium.core.errors import InputError, quoted
from crobarium.core.values import spelled
from crobarium.mint.reading import Link
from crobarium.spec.instance import Instance, UnknownSettingError
from crobarium.spec.recipe import BRAIN, LONGEST_LINK, PAINTING, Change
from crobarium.spec.schema import LOCK

TICK = "tick"
LAST_TICK = 10**12
HAND = "hand"
"""A brain that is sent for its own sake. It is loaded as `brain` is, and the recipient is told of it."""
PROJECT = "project"
ELSEWHERE = "Opened outside it, this is another picture."
_WAS = "was"
_BATTLE_NAMES = ("challenge", "first")
"""A link with one of these is for `commands.challenges` to read, from there on."""
_BATTLE_FIELDS = ("v", "challenge", "name", "first", "second", "first_name", "second_name", "seed")
_DIFFERS = "so its world will differ from this one. A save holds everything."
_ROOM_FOR_THE_REST = 300
"""Characters of a link that are left for the site's address and the query."""

Query = list[tuple[str, str]]


@dataclass(frozen=True)
class Address:
    query: Query
    fragment: str = ""
    warning: str = ""
    """What the sender must be told that it lacks."""


# Writing


def settings_of(instance: Instance) -> Query:
    """The query that opens this mint with these settings."""
    query = [("hash", instance.token)]
    for name, value in instance.values.items():
        setting = instance.setting(name)
        if setting.shared and value != setting.default:
            query += [(name, line) for line in spelled(value).splitlines()]
    return query + ([(PROJECT, instance.project.name)] if instance.project.name else [])


def title_of(instance: Instance) -> str:
    """What a picture of it is called, in its metadata."""
    return f"{instance.project.title} {instance.token}"


def link_text(instance: Instance, site: str = "") -> str:
    """The whole link to this world as it is now, on the site at this address."""
    link = link_to(instance)
    query = urlencode([*link.query, (TICK, str(instance.world.tick))], safe=":")
    return f"{site}?{query}#{link.fragment}".removesuffix("#")


def restart_of(instance: Instance) -> Address:
    """What the address bar shows. It starts again at tick 0, with the settings, the brain and the painting."""
    return Address(settings_of(instance), _fragment(_cargo(instance)))


def link_to(instance: Instance, longest: int = LONGEST_LINK) -> Address:
    """The link that makes this world again, once its tick is added, as far as that fits in so many characters."""
    query = settings_of(instance)
    cargo = _cargo(instance)
    recipe = instance.recipe
    past = [(_WAS, f"{change.tick}:{change.name}:{change.before}") for change in recipe.changes]
    room = longest - _ROOM_FOR_THE_REST
    if recipe.whole and len(fragment := _fragment(cargo + past)) <= room:
        return Address(query, fragment)

    lacks = []
    while len(_fragment(cargo)) > room:
        longest_part = max(cargo, key=lambda part: len(part[1]))
        cargo.remove(longest_part)
        lacks.append("the loaded brain" if longest_part[0] == BRAIN else "the painting")
    if not lacks:
        return Address(query, _fragment(cargo), f"It lacks when each change was made, {_DIFFERS}")
    return Address(query, _fragment(cargo), f"It has no room for {' or '.join(lacks)}, {_DIFFERS}")


def _cargo(instance: Instance) -> Query:
    return [(name, text) for name, text in ((BRAIN, instance.recipe.brain), (PAINTING, instance.painting)) if text]


def _fragment(fields: Query) -> str:
    return urlencode(fields, safe=":")


# Reading


@dataclass(frozen=True)
class Opening:
    """A link's world at tick 0, and what remains to be done."""

    instance: Instance
    replay: Replay
    complaints: list[str]
    brings_hand: bool
    battle: str
    """Any part of the link that holds a battle, as a fragment."""


def settings_in(link: Link) -> dict[str, str]:
    """A link's parameters by name, but for its past changes. Of one that is repeated the last holds, or all locks."""
    values = {name: value for name, value in link.parameters if name != _WAS}
    if LOCK in values:
        values[LOCK] = "\n".join(value for name, value in link.parameters if name == LOCK)
    return values


def open_link(link: Link, start: Callable[[Mapping[str, str], Callable[[InputError], None]], Instance]) -> Opening:
    """`start` makes an instance of the link's hash from settings, telling its second argument of any bad ones.

    A link is never refused for its parameters. Others add their own, so an unknown one is passed over in silence,
    unless it looks like a slip for one of ours.
    """
    complaints: list[str] = []

    def complain(error: InputError) -> None:
        if not isinstance(error, UnknownSettingError) or error.meant:
            complaints.append(str(error))

    parameters, battle = _without_battle(link.parameters)
    changes = _changes_in(parameters, complain)
    values = settings_in(Link(link.hash, parameters))
    project = values.pop(PROJECT, None)
    if hand := values.pop(HAND, ""):
        values[BRAIN] = hand
    tick = _tick_in(values.pop(TICK, "0"), complain)

    # Going back through the changes gives both what each led to and how the world started.
    steps = []
    for change in reversed(changes):
        steps.append(Step(change.tick, change.name, values.get(change.name, "")))
        values[change.name] = change.before
    setup = [Step(0, name, text) for name in (BRAIN, PAINTING) if (text := values.pop(name, ""))]
    instance = start(values, complain)
    if project not in (None, instance.project.name):
        complaints.append(f"That link is of the project {quoted(project)}. {ELSEWHERE}")
    # A setting that has come back to its default is not in the query.
    defaults = {name: spelled(value) for name, value in instance.defaults.items()}
    steps = [Step(step.tick, step.name, step.value or defaults.get(step.name, "")) for step in reversed(steps)]
    return Opening(instance, Replay(tick, setup + steps), complaints, bool(hand), battle)


def _without_battle(parameters: Query) -> tuple[Query, str]:
    """A battle's fields come last, from its version on. One of them is a `seed`, which is not the setting."""
    names = [name for name, _ in parameters]
    if not any(name in names for name in _BATTLE_NAMES):
        return parameters, ""
    first = min(names.index(name) for name in ("v", *_BATTLE_NAMES) if name in names)
    fields = [pair for pair in parameters[first:] if pair[0] in _BATTLE_FIELDS]
    added = [pair for pair in parameters[first:] if pair[0] not in _BATTLE_FIELDS]
    return parameters[:first] + added, urlencode(fields)


def _changes_in(parameters: Query, complain: Callable[[InputError], None]) -> list[Change]:
    changes = []
    for text in (value for name, value in parameters if name == _WAS):
        if len(parts := text.split(":", 2)) == len(Change.__dataclass_fields__):
            changes.append(Change(_tick_in(parts[0], complain), parts[1], parts[2]))
        else:
            complain(InputError(f"That link is cut short, at {quoted(text)}."))
    return sorted(changes, key=lambda change: change.tick)


def _tick_in(text: str, complain: Callable[[InputError], None]) -> int:
    digits = text.strip().replace(",", "")
    if digits.isdecimal() and len(digits) < len(str(LAST_TICK)):
        return int(digits)
    complain(InputError(f"A tick is a whole number from 0 to {LAST_TICK - 1:,}, not {quoted(text)}."))
    return 0
