import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")

_LINES = Path(__file__).with_name("slow.txt").read_text("utf-8").splitlines()
SLOW = tuple(f"tests/{line}" for line in _LINES if line and not line.startswith("#"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW):
            item.add_marker(pytest.mark.slow)
    # The browser's tests go last. Playwright then stays open, and no other event loop can run beside its own.
    items.sort(key=lambda item: item.nodeid.startswith("tests/browser/"))


@pytest.fixture(autouse=True)
def _no_browser_unless_slow(request, monkeypatch):
    """So that a fast test can't come to need a browser unnoticed, on machines that all have one."""
    if not request.node.get_closest_marker("slow"):
        monkeypatch.setenv("CROBARIUM_BROWSER", "a test that needs a browser belongs in slow.txt")


@pytest.fixture
def full_disk(monkeypatch):
    """Gives a `with` block in which a write fails once its file has so many bytes."""
    resource = pytest.importorskip("resource")
    # Or a module first imported within it could leave half of its bytecode.
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    @contextmanager
    def limited(room):
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return limited
