from contextlib import ExitStack

import pytest

from crobarium.cli.publish.server import SiteHandler
from tools.bundle import DIST
from tools.hosting import served
from tools.studio import open_browser

SPY = """
    window.requests = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
        window.worker = this;
        if (message.path?.[0] === "call") requests.push(JSON.parse(message.argumentList[0].value));
        return post.call(this, message, ...rest);
    };
"""
"""Keeps a list of what the page asks of the engine."""


@pytest.fixture(scope="module")
def browser():
    with open_browser() as browser:
        yield browser


@pytest.fixture(scope="module")
def host():
    """Serves the built site, and gives its address."""
    with ExitStack() as stack:
        yield lambda handler=SiteHandler, folder=DIST: stack.enter_context(served(folder, handler))


@pytest.fixture(scope="module")
def site(host):
    return host()


@pytest.fixture
def visit(browser, site):
    """Opens a page and waits until it has loaded or failed. An uncaught error fails the test."""
    contexts, errors = [], []

    def open_page(address="", script=None, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.add_init_script(SPY)
        page.on("pageerror", lambda error: errors.append(error))
        if script:
            page.add_init_script(script)
        page.goto(address if "://" in address else site + address)
        page.frames[-1].wait_for_selector("html[data-state]:not([data-state=loading])", state="attached")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
