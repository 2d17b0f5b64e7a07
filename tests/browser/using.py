"""Using the page as a person would."""

from crobarium.cli.publish.server import SiteHandler
from crobarium.world.sections import MORE

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
STORING = """([key, value]) => new Promise((done) => {
    indexedDB.open("keyval-store").onsuccess = ({ target }) => {
        target.result.transaction("keyval", "readwrite").objectStore("keyval").put(value, key).onsuccess = () => done();
    };
})"""


def settle(page):
    """Waits until all that has been asked of the engine is done, and gives the census."""
    return page.evaluate("crobarium.census()")


def turn_to(page, name):
    """Opens a page of the menus from wherever things stand."""
    if page.locator("html").get_attribute("data-page") == name:
        return
    if page.locator("#menu").is_visible():
        page.get_by_role("button", name="Done", exact=True).first.click()
    if name in MORE:
        page.get_by_role("button", name="More", exact=True).click()
        page.locator(".page:visible").get_by_role("button", name=name, exact=True).click()
    else:
        page.locator(f'button[data-page="{name}"]').click()


def press(page, tab, label):
    turn_to(page, tab)
    button = page.locator(".page:visible").get_by_role("button", name=label, exact=True, include_hidden=True)
    unfold(button)
    button.click()


def unfold(control):
    """Opens the folded section that a control is in, if it is in one."""
    summary = control.locator("xpath=ancestor::details[not(@open)]/summary")
    if summary.count():
        summary.click()


def told(page, words):
    page.locator("#toast", has_text=words).wait_for(state="attached")


def downloaded(page, tab, label):
    with page.expect_download() as download:
        press(page, tab, label)
    return download.value.path().read_bytes()


def upload(page, tab, label, data, name="file"):
    with page.expect_file_chooser() as chooser:
        press(page, tab, label)
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def framed(visit, host, query):
    """The artwork inside a sandboxed frame of another page."""

    class Gallery(SiteHandler):
        def do_GET(self):  # noqa: N802
            if self.path != "/gallery":
                return super().do_GET()
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(f'<iframe sandbox="allow-scripts" width=900 height=600 src="/{query}"></iframe>'.encode())
            return None

    return visit(host(Gallery) + "gallery").frames[-1]
