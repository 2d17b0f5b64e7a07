"""The picture of one seabed as a plot on white, a plot on black, and a proof in two inks."""

import pypdfium2
from PIL import Image

import crobarium
from crobarium.seabed.world import PREVIEW
from tools.bench.plots import STOCKS, drawn
from tools.manual import PICTURES

SIDE = 600
GAP = 8


def paint() -> None:
    world = crobarium.open(crobarium.hash_of("seabed 3"), world="seabed", series=2)
    world.step(PREVIEW)
    plots = [drawn(world.plot(3, paper="300x300mm", mat=18, stock=stock), stock) for stock in STOCKS]
    proof = pypdfium2.PdfDocument(world.plates(2, paper="200x200mm", inks="#0078bf,#ff48b0"))[2].render(2).to_pil()
    strip = Image.new("RGB", (3 * (SIDE + GAP) - GAP, SIDE), "gray")
    for place, image in enumerate([*plots, proof]):
        strip.paste(image.resize((SIDE, SIDE), Image.Resampling.LANCZOS), (place * (SIDE + GAP), 0))
    strip.save(PICTURES / "plots.webp", quality=75)
