"""Commands that go to another mint, or back to this one as its hash made it."""

from crobarium.app.context import Context
from crobarium.core.files import text_of
from crobarium.mint.token import hash_in
from crobarium.world.replies import Reply, in_browser
from crobarium.world.rows import Command, Given, Input, Row
from crobarium.world.sections import Section


def _open(context: Context, given: Given) -> Reply:
    instance = context.instance.of_hash(hash_in(text_of(given)))
    if instance.values["paused"]:
        instance.advance(instance.mint.preview_tick)
    context.open(instance)
    return Reply(f"Opened {instance.token[:10]}…")


def _reset(context: Context, _: Given) -> Reply:
    context.change(context.instance.defaults | {name: context.values[name] for name in ("world", "paused")})
    return Reply("Settings reset")


# fmt: off
ROWS: list[Row[Context]] = [
    Command("open", "H", "Open a hash", "Type or paste a token hash.", Section.ANOTHER_MINT,
            _open, takes=Input.HASH, destroys=True),
    Command("random", "R", "Random hash", "Open a mint that nobody has seen.", Section.ANOTHER_MINT,
            in_browser("random")),
    Command("reset", "0", "Reset", "Put every setting back as the hash made it.", Section.RESET,
            _reset, destroys=True),
]
# fmt: on
