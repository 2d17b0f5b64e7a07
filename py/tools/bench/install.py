"""The ways to install: a wheel, an sdist, a git URL, and the engine's wheel in stock Pyodide."""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from crobarium.app.session import Session
from tools.bench.options import Options
from tools.bench.stock import START, stock_site
from tools.hosting import Site
from tools.manual import DOCS
from tools.setup import ROOT, in_venv
from tools.studio import open_browser

TICKS = 100


def wheel_of(project: Path, folder: Path) -> Path:
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-qq", "--no-deps", "-w", folder, project], check=True)
    return next(folder.glob("*.whl"))


def sdist_of(project: Path, folder: Path) -> Path:
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", folder], check=True, cwd=project)
    return next(folder.glob("*.tar.gz"))


def example_agrees(browser: Browser, wheel: Path) -> bool:
    """Runs the manual's own example in stock Pyodide, and its Python here too."""
    example = re.findall(r"```js\n(.*?)```", (DOCS / "hosting.md").read_text("utf-8"), re.S)[0]
    session = Session(re.findall(r'Session\("(\w+)"', example)[0])
    session.advance(TICKS)
    with stock_site(wheel) as address, browser.new_page() as page:
        page.goto(address)
        return bool(page.evaluate(f"async () => {{ {START} {example} return census; }}") == session.census())


def _serves(browser: Browser, requirement: str, folder: Path, token: str) -> bool:
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([in_venv("pip", folder), "install", "-qq", requirement], check=True, cwd=folder)
    session = Session(token)
    session.advance(TICKS)
    command = [in_venv("crobarium", folder), "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = re.findall(r"http://[\d.:]+/", server.stdout.readline())[0]
            with Site(browser, address).visit(f"?hash={token}&paused=1") as page:
                return bool(page.evaluate(f"crobarium.step({TICKS})") == session.census())
        finally:
            server.terminate()


def run(options: Options) -> bool:
    with TemporaryDirectory() as name, open_browser() as browser:
        folder = Path(name)
        token = options.hashes[0]
        results = {
            "a wheel": _serves(browser, str(wheel_of(ROOT, folder / "wheel")), folder / "a", token),
            "an sdist": _serves(browser, str(sdist_of(ROOT, folder / "sdist")), folder / "c", token),
            "git, at the last commit": _serves(browser, f"git+{ROOT.as_uri()}", folder / "b", token),
            "micropip": example_agrees(browser, wheel_of(ROOT / "py", folder / "engine")),
        }
    print(f"install: each gives the checkout's census at tick {TICKS}")
    for way, agrees in results.items():
        print(f"  {way:24} {'yes' if agrees else 'NO'}")
    return all(results.values())
