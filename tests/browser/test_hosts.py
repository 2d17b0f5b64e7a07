"""Hosts as they really are, and a worker that dies."""

import gzip
import json
import re
import shutil
import urllib.request
import zipfile

import pytest

from crobarium.cli.publish.server import SiteHandler
from crobarium.mint.token import parse_hash
from crobarium.wild.world import WildMint
from tests.browser.using import downloaded, press, settle, turn_to
from tests.samples import FXHASH, HASH, first_with, hashes
from tools.bench.download import first_download
from tools.bench.install import example_agrees, wheel_of
from tools.bundle import DIST, fxhash_zip
from tools.manual import DOCS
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
    trouble = visit(host(typing(".js", "text/plain"))).inner_text("#trouble")
    assert f"{name_of('worker')} could not be loaded: the host sends it as text/plain" in trouble


def test_a_plain_host_with_wrong_types_serves_it_from_a_sub_path_and_then_it_opens_offline(visit, host, tmp_path):
    class Plain(typing((".wasm", ".pack"), "text/plain")):
        down = None

        def end_headers(self):
            super(SiteHandler, self).end_headers()

        def do_GET(self):  # noqa: N802
            if not self.down:
                return super().do_GET()
            self.send_response(self.down)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            return self.wfile.write(b"<h1>Back soon</h1>")

    shutil.copytree(DIST, tmp_path / "art" / "my works")
    page = visit(host(Plain, tmp_path) + "art/my%20works/" + PAUSED)
    online = settle(page)
    page.wait_for_function("navigator.serviceWorker.controller")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    for Plain.down, address in ((503, page.url), (200, page.url.replace("/?", "/7.html?"))):
        page.goto(address)
        assert settle(page) == online
    page.context.set_offline(True)
    page.reload()
    assert settle(page) == online
    press(page, "Brains", "Fight the rival")
    page.wait_for_selector("html[data-staged]", state="attached")


def test_a_web_page_in_a_files_place_is_named(visit, host):
    page = visit(host(spoiling("engine", lambda _: b"<!DOCTYPE html><title>Sign in</title>")) + PAUSED)
    assert "sent a web page in its place" in page.locator("#trouble").inner_text()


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
    page = visit(PAUSED, cold=True, service_workers="block")
    assert not any(name_of(stem) in fetched(page) for stem in ("school", "meadow", "trials", "charts", "video"))
    press(page, "Brains", "Fight the rival")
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
    page = visit(f"?hash={token}&paused=1", cold=True)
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
    page = visit(host(folder=tmp_path) + f"?fxhash={FXHASH}&preview=1&fxiteration=3", cold=True)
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


def under(policy):
    class Host(SiteHandler):
        def end_headers(self):
            self.send_header("Content-Security-Policy", policy)
            super().end_headers()

    return Host


def test_all_works_under_the_policy_in_the_manual(visit, host):
    (policy,) = re.findall(r"^Content-Security-Policy: (.*)", (DOCS / "hosting.md").read_text("utf-8"), re.M)
    spy = "window.blocked = []; addEventListener('securitypolicyviolation', (e) => blocked.push(e.effectiveDirective))"
    page = visit(host(under(policy)) + PAUSED + "&cells=24&tick=80&picture_size=64", spy)
    turn_to(page, "Look closer")
    page.locator(".uplot").first.wait_for()
    assert downloaded(page, "Share", "Save a picture").startswith(b"\x89PNG")
    turn_to(page, "Gallery")
    page.locator(".tiles img").first.wait_for()
    # That is the inline script which would report a broken main script.
    assert page.evaluate("blocked") == ["script-src-elem"]


@pytest.mark.parametrize(
    ("policy", "cause"),
    [
        ("script-src 'self'", "'wasm-unsafe-eval'"),
        ("worker-src 'none'", "worker-src 'self'"),
        ("connect-src 'none'", "connect-src 'self'"),
    ],
)
def test_a_policy_that_stops_the_page_is_named(visit, host, policy, cause):
    trouble = visit(host(under(policy))).inner_text("#trouble")
    assert ("Content-Security-Policy" in trouble, cause in trouble) == (True, True)


def test_where_no_script_may_run_the_page_still_says_why(browser, host):
    with browser.new_page() as page:
        page.goto(host(under("script-src 'none'")))
        words = page.get_by_text("Content-Security-Policy must allow script-src")
        assert words.is_hidden()
        page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
        assert words.is_visible()


def test_a_sandboxed_frame_names_the_header_that_it_lacks(visit, host, tmp_path):
    class Plain(SiteHandler):
        def end_headers(self):
            super(SiteHandler, self).end_headers()

    shutil.copytree(DIST, tmp_path / "art")
    (tmp_path / "index.html").write_text('<iframe sandbox="allow-scripts" src="art/"></iframe>')
    assert "Access-Control-Allow-Origin" in visit(host(Plain, tmp_path)).frames[-1].inner_text("#trouble")


def test_our_server_does_not_ask_the_system_for_media_types(host, monkeypatch):
    monkeypatch.setattr("mimetypes.guess_type", lambda *_, **__: ("text/plain", None))
    with urllib.request.urlopen(host() + name_of("worker")) as response:
        assert response.headers["Content-Type"] == "text/javascript"


def test_the_site_has_the_notices_of_all_that_it_ships():
    titles = " ".join(re.findall("^=+\n(.*)\n=+$", (DIST / "LICENSES.txt").read_text("utf-8"), re.M)).lower()
    scripts = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    assert [name for name in ("python", "numpy", "pydyf", *scripts) if name not in titles] == []
