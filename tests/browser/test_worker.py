"""The worker by itself, with no page round it."""

import pytest

from tools.bundle import DIST

STEMS = {"worker": "worker", "wasm": "python", "stdlib": "stdlib", "numpy": "numpy", "engine": "engine"}
CREATE = """async ({ worker: script, ...names }) => {
    window.worker = new Worker(script, { type: "module" });
    // One call, as Comlink sends it. It gives the message of the error, if there is one.
    window.call = (method, value) => new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data.name === "throw" ? data.value.value.message : null);
        worker.postMessage({ id: method, type: "APPLY", path: [method], argumentList: [{ type: "RAW", value }] });
    });
    window.files = {};
    for (const [file, name] of Object.entries(names)) files[file] = await (await fetch(name)).arrayBuffer();
    await call("mayCompile");
}"""
START = """(spoilt) => call("start", { ...files, ...(spoilt && { [spoilt]: files[spoilt].slice(0, 1000) }) })"""


@pytest.mark.parametrize("spoilt", [None, "wasm", "stdlib"])
def test_it_puts_back_the_functions_that_it_replaces_whether_or_not_python_starts(browser, site, spoilt):
    with browser.new_page() as page:
        page.goto(site + "LICENSES.txt")
        with page.expect_worker() as created:
            page.evaluate(CREATE, {file: next(DIST.glob(f"{stem}-*")).name for file, stem in STEMS.items()})
        worker = created.value
        worker.evaluate("() => { self.before = [fetch, WebAssembly.instantiateStreaming]; }")
        page.context.set_offline(True)
        requests = []
        page.context.on("request", lambda request: requests.append(request.url))

        error = page.evaluate(START, spoilt)

        assert (error is None) == (spoilt is None), error
        assert worker.evaluate("[fetch === before[0], WebAssembly.instantiateStreaming === before[1]]") == [True, True]
        assert [url for url in requests if url.startswith("http")] == []
