import re

import pytest

from tools.manual import DOCS, tables
from tools.setup import ROOT


def test_the_written_tables_are_those_of_the_code():
    for name, text in tables.pages().items():
        assert (DOCS / name).read_text("utf-8") == text, "run: python3 build.py docs tables"


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub("```.*?```", "", page.read_text("utf-8"), flags=re.S)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
