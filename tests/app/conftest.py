import pytest

from crobarium.wild.arena import league_show, shows, slimming
from crobarium.wild.schooling.coaching import coach


@pytest.fixture
def brief(monkeypatch):
    """Few rounds, and the same ones each time."""
    for module, name in ((shows, "ROUNDS"), (league_show, "ROUNDS"), (slimming, "PAGE_ROUNDS"), (coach, "TEST_ROUNDS")):
        monkeypatch.setattr(module, name, 4)
    numbers = iter(range(60_000))
    monkeypatch.setattr("os.urandom", lambda count: next(numbers).to_bytes(count))
