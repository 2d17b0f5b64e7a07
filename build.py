#!/usr/bin/env python3
"""The front door: serve, build, test, bench, docs, hands or ladder. Each sets up what it lacks."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

from tools import bundle, checks, setup

TOOLS = {"bench": "tools.bench", "docs": "tools.manual", "hands": "tools.hands", "ladder": "tools.ladder"}


def serve(port: str) -> None:
    command = [setup.in_venv("crobarium"), "serve", "--port", port]
    # Windows can't replace a process: it would start another, and hand the prompt back.
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("serve", help="build the site and serve it").add_argument("--port", default="8000")
    build = commands.add_parser("build", help="write the site to dist/")
    build.add_argument("--fxhash", action="store_true", help="also write it as a zip for fxhash")
    test = commands.add_parser("test", help="run the linters, the type checks and every test")
    test.add_argument("--fast", action="store_true", help="leave out the slow tests, and all that need a browser")
    commands.add_parser("bench", help="print the speed tables, or run long checks by name", add_help=False)
    commands.add_parser("docs", help="make the manual's tables and pictures", add_help=False)
    commands.add_parser("hands", help="school and evolve hands for the seabed", add_help=False)
    commands.add_parser("ladder", help="coach six brains like the ladder's", add_help=False)
    arguments, rest = parser.parse_known_args()
    if rest and arguments.command not in TOOLS:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")

    setup.prepare(browser=arguments.command in TOOLS or (arguments.command == "test" and not arguments.fast))
    bundle.build_site()
    if arguments.command == "serve":
        serve(arguments.port)
    elif arguments.command == "build" and arguments.fxhash:
        bundle.FXHASH_ZIP.write_bytes(bundle.fxhash_zip())
        print(bundle.FXHASH_ZIP)
    elif arguments.command == "build":
        print(bundle.DIST)
    elif arguments.command == "test":
        sys.exit(checks.run_all(arguments.fast))
    elif arguments.command in TOOLS:
        sys.exit(subprocess.call([setup.in_venv("python"), "-m", TOOLS[arguments.command], *rest]))


if __name__ == "__main__":
    main()
