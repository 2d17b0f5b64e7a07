"""The notebook's widget, with the test in the place of the notebook that carries its messages."""

import base64
import io

import numpy as np
from PIL import Image

import crobarium
from tests.samples import HASH

NOTEBOOK = """async ([script, state]) => {
    const view = (text) => new DataView(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer);
    const listeners = {};
    state._grain = view(state._grain);
    const model = {
        get: (name) => state[name],
        set: (name, value) => { state[name] = value; listeners[`change:${name}`](); },
        save_changes() {},
        on: (event, listener) => { listeners[event] = listener; },
        send: (request) => kernel(request, state.playing).then(([m, data]) => listeners["msg:custom"](m, [view(data)])),
    };
    const widget = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    await widget.default.render({ model, el: document.body });
}"""


def test_it_plays_and_pauses_the_world_and_shows_its_picture(browser, site):
    world = crobarium.open(HASH, world="seabed", cells=24)
    world.step(100)
    widget = world.widget(size=200)
    sent = []
    widget.send = lambda message, buffers: sent.append((message, base64.b64encode(buffers[0]).decode()))

    def kernel(request, playing):
        widget.playing = playing
        widget._handle_custom_msg(request, [])
        return sent.pop()

    state = {name: getattr(widget, name) for name in ("playing", "_size", "_grain_width", "_still_name")}
    with browser.new_page() as page:
        page.goto(site + "nothing")
        page.expose_function("kernel", kernel)
        page.set_content(f'<p class="{widget._still_name}">The still</p>')
        page.evaluate(NOTEBOOK, [widget._esm, state | {"_grain": base64.b64encode(widget._grain).decode()}])
        page.get_by_text("Tick 100").wait_for()
        assert page.get_by_text("The still").is_hidden()
        page.get_by_role("button", name="Play").click()
        page.wait_for_function("Number(document.querySelector('span').textContent.slice(5)) >= 130")
        page.get_by_role("button", name="Pause").click()
        page.wait_for_timeout(300)
        page.get_by_text(f"Tick {world.tick}").wait_for()
        shown = Image.open(io.BytesIO(page.locator("canvas").screenshot())).convert("RGB").crop((0, 0, 200, 200))
    ours, theirs = (np.asarray(each.reduce(8), float) for each in (shown, world.image(200)))
    assert np.abs(ours - theirs).mean() < 4
