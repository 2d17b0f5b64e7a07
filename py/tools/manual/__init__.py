"""Makes the parts of the manual that come from the code: two pages of tables, and every picture."""

from tools.setup import ROOT

DOCS = ROOT / "docs"
PICTURES = DOCS / "pictures"
