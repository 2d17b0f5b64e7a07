"""survey.py NUMPY PYDYF OUTPUT: uses the whole engine, and lists the modules that this took."""

import importlib
import json
import re
import site
import sys
import zipfile
from pathlib import Path

*wheels, output = sys.argv[1:]
for wheel in wheels:
    zipfile.ZipFile(wheel).extractall(site.getsitepackages()[0])
sys.path.append("/project/py")
importlib.import_module("numpy")

for source in Path("/project/py/crobarium").rglob("*.py"):
    if source.parts[4] not in importlib.import_module("crobarium.spec.packs").NOT_IN_THE_PAGE:
        importlib.import_module(".".join(source.with_suffix("").parts[3:]).removesuffix(".__init__"))
        for name in re.findall(r"(?<!`)\bnp\.(\w+)", source.read_text("utf-8")):
            if getattr(getattr(sys.modules["numpy"], name), "__name__", "") == "missing":
                sys.exit(f"{source} uses np.{name}, which runtime.py trims away")

# Some of numpy and the standard library is imported only when it is first called.
worlds = (f"world={world}" for world in sys.modules["crobarium.spec.worlds"].WORLDS)
for query in ("rules=free", "rules=free&series=2", *worlds):
    bridge = sys.modules["crobarium.page.bridge"].Bridge()
    bridge.open(f"?hash={0:064}&{query}")
    bridge.advance(60)
    bridge.press("load", given=bridge.save())
    bridge.readings("Look closer")
    bridge.census()
    bridge.set("paper", "A4")
    for kind in ("svg", "pdf"):
        bridge.begin_still(kind, "é")
    bridge.features()
    if "breed" in bridge.session.instance.controls:
        bridge.set("words", "Zoë")
        bridge.set("brush", "fine")
        bridge.draw([(0.2, 0.2), (0.6, 0.4)], begins=True, ends=True)
        bridge.frame(30, whole=True, timed=False)
        for kind in ("plot", "plates"):
            bridge.begin_still(kind, "")
        bridge.press("load", given=bridge.save())
        bridge.press("breed")
        bridge.frame(2, whole=True, timed=False)

bridge.load_picture(32, 24, bytes(range(256)) * 12)
bridge.advance(30)
for palette in ("own", "Iron Rain"):
    bridge.set("palette", palette)
    bridge.frame(2, whole=True, timed=False)
bridge.press("load", given=bridge.save())

# Frozen modules are already inside the interpreter.
origins = {name: getattr(getattr(module, "__spec__", None), "origin", None) for name, module in sys.modules.items()}
Path(output).write_text(json.dumps(sorted(name for name, origin in origins.items() if origin != "frozen")))
