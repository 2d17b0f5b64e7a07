"""Hosts as they really are, and a worker that dies."""

import gzip
import shutil
import zipfile

import pytest

from crobarium.cli.server import SiteHandler
from crobarium.mint.token import parse_hash
from crobarium.wild.world import WildMint
from tests.browser.using import press, settle
from tests.samples import FXHASH, HASH, first_with, hashes
from tools.bench.download import first_download
from tools.bench.install import example_agrees, wheel_of
from tools.bundle import DIST, fxhash_zip
from tools.setup import ROOT

PAUSED = f"?hash={HASH}&paused=1"


def name_of(stem):
    return next(DIST.glob(f"{stem}-*")).name


def spoiling(stem, spoil):
    """A host that sends one file spoilt, or a 404 for it."""

    class Host(SiteHandler):
        def do_GET(self):  # noqa: N802
            if self.path != f"/{name_of(stem)}":
                return super().do_GET()
            if spoil is None:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(self.path))
            self.end_headers()
            return self.wfile.write(spoil((DIST / name_of(stem)).read_bytes()))

    return Host


def typing(suffixes, media_type):
    class Host(SiteHandler):
        def guess_type(self, path):
            return media_type if path.endswith(suffixes) else super().guess_type(path)

    return Host


def fetched(page):
    return " ".join(page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)"))


@pytest.mark.parametrize("stem", ["python", "stdlib", "engine", "worker", "main"])
@pytest.mark.parametrize(
    "spoil",
    [None, lambda data: data[: len(data) // 2], lambda data: gzip.compress(data, 1)],
    ids=["missing", "cut short", "still gzipped"],
)
def test_a_spoilt_file_is_named(browser, host, stem, spoil):
    # Not `visit`: a spoilt script is an uncaught error, whatever the page does.
    with browser.new_page() as page:
        page.goto(host(spoiling(stem, spoil)))
        page.wait_for_selector("html[data-state=error]", state="attached")
        assert name_of(stem) in page.inner_text("#trouble")


def test_scripts_as_plain_text_are_named(visit, host):
    assert name_of("worker") in visit(host(typing(".js", "text/plain"))).inner_text("#trouble")


def test_a_plain_host_with_wrong_types_serves_it_from_a_sub_path_and_then_it_opens_offline(visit, host, tmp_path):
    class Plain(typing((".wasm", ".pack"), "text/plain")):
        down = False

        def end_headers(self):
            super(SiteHandler, self).end_headers()

        def do_GET(self):  # noqa: N802
            if not self.down:
                super().do_GET()

    shutil.copytree(DIST, tmp_path / "art" / "my works")
    page = visit(host(Plain, tmp_path) + "art/my%20works/" + PAUSED)
    online = settle(page)
    page.wait_for_function("navigator.serviceWorker.controller")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    Plain.down = True
    page.context.set_offline(True)
    page.reload()
    assert settle(page) == online
    press(page, "AI", "Fight the rival")
    page.wait_for_selector("html[data-staged]", state="attached")


def test_opening_the_file_says_what_to_do(visit):
    assert "http.server" in visit((DIST / "index.html").as_uri()).inner_text("#trouble")


def test_the_first_frame_takes_at_most_six_and_a_half_megabytes_in_the_largest_world(browser):
    sizes = first_download(browser, "world=seabed")
    assert {name_of("numpy"), name_of("seabed")} <= sizes.keys()
    assert sum(sizes.values()) <= 6_500_000


def test_the_manuals_example_steps_a_world_in_stock_pyodide(browser, tmp_path):
    assert example_agrees(browser, wheel_of(ROOT / "py", tmp_path))


def test_files_are_named_by_content():
    assert {path.name for path in DIST.iterdir() if "-" not in path.name} == {
        "index.html",
        "offline.js",
        "LICENSES.txt",
    }


def test_the_rest_loads_on_first_use(visit):
    page = visit(PAUSED, service_workers="block")
    assert not any(name_of(stem) in fetched(page) for stem in ("school", "meadow", "trials", "charts", "video"))
    press(page, "AI", "Fight the rival")
    page.wait_for_selector("html[data-staged]", state="attached")
    assert name_of("school") in fetched(page)


def test_the_mints_colours_show_before_python_has_come(browser, host):
    address = host(spoiling("python", None))
    with browser.new_page() as page:
        for token in [*hashes(12), FXHASH, HASH[2:].upper()]:
            page.goto(f"{address}?hash={token}")
            page.wait_for_selector("#palette i", state="attached")
            assert page.get_attribute("#palette", "title") == WildMint(parse_hash(token)).features["Palette"]


def test_a_dead_worker_is_restarted_with_the_brain(visit):
    token = first_with(brains="hivemind")
    page = visit(f"?hash={token}&paused=1")
    shipped = page.evaluate("crobarium.brain()")
    for _ in range(10):
        page.evaluate("crobarium.step(200, { paint: false })")
        if (trained := page.evaluate("crobarium.brain()")) != shipped:
            break
    page.evaluate("worker.terminate()")
    page.get_by_role("button", name="Restart").click()
    page.wait_for_selector("html[data-state=paused]", state="attached")
    assert page.evaluate("crobarium.brain()") == trained != shipped
    assert page.evaluate("crobarium.step(2)")["tick"] == 2


def test_the_fxhash_zip_tells_fxhash_its_features(visit, host, tmp_path):
    (tmp_path / "site.zip").write_bytes(fxhash_zip())
    with zipfile.ZipFile(tmp_path / "site.zip") as archive:
        archive.extractall(tmp_path)
    page = visit(host(folder=tmp_path) + f"?fxhash={FXHASH}&preview=1&fxiteration=3")
    mint = WildMint(FXHASH)
    assert settle(page)["tick"] == mint.preview_tick
    assert page.evaluate("$fx.getFeatures()") == mint.features
    assert page.get_by_role("button").count() == 0
    page.goto(page.url.partition("?")[0])
    picked = settle(page)["hash"]
    page.evaluate("crobarium.set('cells', 24)")
    assert page.url.endswith(f"?fxhash={picked}&cells=24")
    page.reload()
    assert (settle(page)["hash"], settle(page)["cells"] < 1000) == (picked, True)
