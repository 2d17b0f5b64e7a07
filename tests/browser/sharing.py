"""An engine that is booted once and lent to one page after another, as booting Pyodide is most of a visit's cost.

Each page is new, with its own history, scripts and empty storage. Only its worker is borrowed, and only until it is
reloaded or left. What stays in the worker from one page to the next is the modules that Python has imported.
"""

from pathlib import Path

KEEP = Path(__file__).with_name("keep-engine.js")
BORROW = Path(__file__).with_name("borrow-engine.js")
DEVICE = ("has_touch", "is_mobile")
"""The options that a context is made with, so that each kind of device needs an engine of its own."""
OPTIONS = {*DEVICE, "viewport", "device_scale_factor", "permissions"}
"""All that a page which borrows may ask for."""
STORAGE = "indexeddb,local_storage,cache_storage,cookies"
PLAYWRIGHTS_VIEWPORT = {"width": 1280, "height": 720}


class SharedEngine:
    def __init__(self, browser, site, device):
        self._origin = site.rstrip("/")
        self._is_mobile = device["is_mobile"]
        self._context = browser.new_context(service_workers="block", **device)
        self._keeper = self._context.new_page()
        self._keeper.goto(site + "nothing")
        self._keeper.add_script_tag(path=KEEP)
        self._devtools = self._context.new_cdp_session(self._keeper)

    def lend(self, viewport=PLAYWRIGHTS_VIEWPORT, device_scale_factor=1, permissions=()):
        """A blank page that will borrow the engine. The one before it must be closed."""
        self._devtools.send("Storage.clearDataForOrigin", {"origin": self._origin, "storageTypes": STORAGE})
        self._context.clear_permissions()
        if permissions:
            self._context.grant_permissions(permissions)
        page = self._context.new_page()
        page.set_viewport_size(viewport)
        if device_scale_factor != 1:
            # Playwright sets this only for a whole context.
            screen = {**viewport, "deviceScaleFactor": device_scale_factor, "mobile": self._is_mobile}
            self._context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", screen)
        page.add_init_script(path=BORROW)
        return page
