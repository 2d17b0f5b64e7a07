"""Driving the engine as the page does, with no browser."""

from urllib.parse import urlencode

from crobarium.page.bridge import Bridge
from tests.samples import HASH


def settled(bridge, status):
    """The status once any ticks that it waits for have been run."""
    if not status["behind"]:
        return status
    while bridge.catch_up():
        pass
    return bridge.arrive()


def opened(address="", still=False, **settings):
    """A bridge that has opened an address, or else the sample hash with some settings. `first` is its status."""
    bridge = Bridge()
    bridge.first = settled(bridge, bridge.open(address or f"?{urlencode({'hash': HASH, **settings})}", None, still))
    return bridge


def spelled(address, **more):
    """The query and fragment of an address from a status or an effect."""
    query = urlencode([*map(tuple, address["query"]), *more.items()])
    return f"https://example.org/?{query}" + (f"#{address['fragment']}" if address["fragment"] else "")


def link_of(bridge):
    """What Copy the link gives, or why it is refused."""
    link = bridge.status()["link"]
    return spelled(link, tick=bridge.tick), link["refusal"]


def stroke(bridge, brush="", y=0.5):
    bridge.set("brush", brush or bridge.session.instance.schema.setting("brush").options[2])
    bridge.draw([(x / 40, y) for x in range(8, 20)], True, False)
    return bridge.draw([(x / 40, y) for x in range(20, 30)], False, True)


def blocks_in(blocks):
    """Each block, and each within those that are folded."""
    for block in blocks:
        yield block
        yield from blocks_in(block.get("blocks") or block.get("tools") or [])
