"""The engine's own tests, run in the trimmed runtime that the page loads."""

from tools.bench.options import Options
from tools.setup import CACHE, NUMPY_WHEEL, fetch_wheels, in_venv
from tools.wasm import run_in_pyodide

_TEST_WHEELS = "pytest==9.2.0 pluggy iniconfig packaging pygments hypothesis==6.140.0 attrs sortedcontainers"
"""A hypothesis from before it had native code."""
SAMPLE = ("tests/core", "tests/brain/test_network.py", "tests/brain/test_learning.py", "tests/app/test_saves.py")
ENGINE_TESTS = ("tests/core", "tests/brain", "tests/mint", "tests/wild", "tests/school", "tests/app", "tests/golden")


def run_tests(paths: tuple[str, ...]) -> None:
    """Exits if any fails."""
    fetch_wheels(in_venv("python"), wheels := CACHE / "testing", _TEST_WHEELS.split())
    run_in_pyodide("examine.py", NUMPY_WHEEL, wheels, *paths)


def run(options: Options) -> bool:
    run_tests(ENGINE_TESTS)
    print("runtime: the engine's tests pass in the trimmed runtime")
    return True
