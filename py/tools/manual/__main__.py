"""`python3 build.py docs [PART...]`."""

import argparse

from tools.manual import DOCS, catalogue, door, plots, screens, seabeds, strips, tables, yours


def write_tables() -> None:
    for name, text in tables.pages().items():
        (DOCS / name).write_text(text, "utf-8")


PARTS = {"tables": write_tables, "screens": screens.shoot, "strips": strips.paint, "seabeds": seabeds.paint}
PARTS |= {"free": seabeds.paint_free, "yours": yours.paint, "door": door.paint, "plots": plots.paint}
PARTS |= {"shoals": seabeds.paint_shoals, "hands": seabeds.paint_hands, "catalogue": catalogue.write}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="build.py docs", description="Makes the manual's tables and pictures.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    parts = parser.parse_args().parts
    if unknown := set(parts) - PARTS.keys():
        parser.error(f"there is no part called {', '.join(sorted(unknown))}")
    for part in parts or PARTS:
        PARTS[part]()
