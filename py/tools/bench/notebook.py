"""The widget in a real JupyterLab: it plays, outlives a reload, and leaves its picture when the kernel has gone."""

import json
import os
import re
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from playwright.sync_api import Page, expect

from tools.bench.options import Options
from tools.bench.outsiders import python_with
from tools.setup import CACHE
from tools.studio import open_browser

CELL = "import crobarium\nworld = crobarium.open('{}', world='seabed', cells=40)\nworld.step(100)\nworld.widget(300)"
PATIENCE = 60
"""Seconds."""
PICTURE = CACHE / "notebook.png"


@contextmanager
def _jupyterlab(folder: Path) -> Iterator[str]:
    """Serves the folder, and keeps all of Jupyter's own files there. Gives the address of its notebook."""
    own = {f"JUPYTER_{name}_DIR": str(folder / name) for name in ("CONFIG", "DATA", "RUNTIME")}
    # The widgets' extensions were installed with this Python.
    own["JUPYTER_PATH"] = str(Path(sys.prefix, "share", "jupyter"))
    token = secrets.token_hex()
    command = [python_with("jupyterlab"), "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
    command += [f"--IdentityProvider.token={token}", "--expose-app-in-browser", "--log-level=ERROR"]
    command += ["--LabApp.news_url=None", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    command += ["--LabApp.extension_manager=readonly"]
    with subprocess.Popen(command, cwd=folder, env=os.environ | own) as server:
        try:
            while not (found := list((folder / "RUNTIME").glob("jpserver-*-open.html"))):
                assert server.poll() is None, "JupyterLab did not start"
                time.sleep(0.5)
            url = json.loads(found[0].with_name(found[0].name.replace("-open.html", ".json")).read_bytes())["url"]
            yield f"{url}lab/tree/world.ipynb?token={token}"
        finally:
            server.terminate()


def _command(page: Page, name: str) -> None:
    page.evaluate("async (name) => { await jupyterapp.commands.execute(name); }", name)


def _play(page: Page) -> str:
    """Runs the cell, plays for a while, and gives the tick at which it was paused."""
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'")
    _command(page, "notebook:run-all-cells")
    page.get_by_text("Tick 100", exact=True).wait_for()
    expect(page.get_by_alt_text("The world at tick 100")).to_be_hidden()
    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_text(re.compile(r"^Tick (1[3-9]\d|[2-9]\d\d)$")).wait_for()
    page.get_by_role("button", name="Pause", exact=True).click()
    still = page.locator("img[alt^='The world at']:not([alt$=' 100'])")
    return str(still.get_attribute("alt")).split()[-1]


def run(options: Options) -> bool:
    with TemporaryDirectory() as folder:
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        cells = [nbformat.v4.new_code_cell(CELL.format(options.hashes[0]))]
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), Path(folder, "world.ipynb"))
        with _jupyterlab(Path(folder)) as address, open_browser() as browser:
            page = browser.new_page()
            page.set_default_timeout(PATIENCE * 1000)
            page.goto(address)
            tick = _play(page)
            still = page.get_by_alt_text(f"The world at tick {tick}")
            _command(page, "docmanager:save")

            page.goto(address)
            page.get_by_text(f"Tick {tick}", exact=True).wait_for()
            expect(still).to_be_hidden()

            page.evaluate("() => jupyterapp.serviceManager.sessions.shutdownAll()")
            page.goto(address)
            page.get_by_text(re.compile("Run this cell to play|model not found")).wait_for()
            still.wait_for()
            page.screenshot(path=PICTURE)
    print(f"notebook: the widget played to tick {tick}, and came back after a reload")
    print(f"  opened with a new kernel, the notebook shows that tick: {PICTURE}")
    return True
