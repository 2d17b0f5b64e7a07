"""What an edition says of its tokens: their metadata, their pages' tags, the rarity table and the gallery."""

import csv
import io
import json
import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape

from crobarium.cli.io.outputs import plain_cell
from crobarium.cli.publish.sites import GALLERY_SCRIPT, meta
from crobarium.mint.picker import NOT_APPLICABLE
from crobarium.mint.project import DESCRIPTION, Project

OPENING = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
"""
MARKS = ('<meta name="generator" content="Crobarium" />\n', "<title>Crobarium</title>\n<style>")
"""What follows the opening in a gallery of ours: now, and as it was first released."""
_STYLE = """<style>
body { margin: 0; padding: 4vw; color: #f1ede4; background: #15151a; font: 14px/1.45 system-ui, sans-serif }
h1 { margin: 0; font: italic 2.4rem Palatino, Georgia, serif }
header p { max-width: 40rem; white-space: pre-line; overflow-wrap: anywhere }
form { display: flex; flex-wrap: wrap; gap: 8px; margin: 1.5rem 0 }
select, button { min-height: 44px; max-width: 100%; padding: 0 1rem; border: 1px solid #45454d; border-radius: 22px;
  color: inherit; background: #15151a; font: inherit }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(280px, 100%), 1fr)); gap: 2rem 1rem }
a { color: inherit; text-decoration: none; overflow-wrap: anywhere }
img { display: block; width: 100%; aspect-ratio: 1; object-fit: contain; margin-bottom: 0.5rem }
small { display: block; color: #b5b1aa; font-size: inherit }
</style>"""


@dataclass(frozen=True)
class Token:
    id: int
    hash: str
    features: Mapping[str, str]
    headlines: Sequence[str]
    """The values of the few features that label it."""

    @property
    def preview(self) -> str:
        return f"previews/{self.hash}.png"

    @property
    def small_preview(self) -> str:
        return f"previews/{self.hash}.jpg"

    @property
    def live(self) -> str:
        return f"live/index.html?hash={self.hash}"

    @property
    def page(self) -> str:
        return f"live/{self.id}.html"

    @property
    def traits(self) -> list[tuple[str, str]]:
        """The features that have an effect."""
        return [(name, value) for name, value in self.features.items() if value != NOT_APPLICABLE]


def metadata(token: Token, project: Project, base: str) -> str:
    """A token's JSON, as OpenSea reads it. `base` leads to the edition's folder."""
    fields = {
        "name": f"{project.title} #{token.id}",
        "description": project.description or DESCRIPTION,
        **({"artist": project.artist} if project.artist else {}),
        "hash": token.hash,
        "image": base + token.preview,
        "animation_url": base + token.live,
        "external_url": base + token.page,
        "attributes": [{"trait_type": name, "value": value} for name, value in token.traits],
    }
    return json.dumps(fields, indent=2) + "\n"


def open_graph(title: str, project: Project, image: str, url: str) -> list[str]:
    """The tags by which a link shows its picture in a chat."""
    tags = {"og:type": "website", "og:title": title, "og:description": project.description or DESCRIPTION}
    tags |= {"og:image": image, "og:url": url, "twitter:card": "summary_large_image"}
    return [meta(name, content) for name, content in tags.items()]


def rarity_table(tokens: Sequence[Token]) -> str:
    """CSV of how many tokens have each value of each feature, the rarest value first."""
    counts = Counter(pair for token in tokens for pair in token.features.items())
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("feature", "value", "count", "percent"))
    for name, count, value in sorted((name, count, value) for (name, value), count in counts.items()):
        writer.writerow((name, plain_cell(value), count, f"{100 * count / len(tokens):.2f}"))
    return text.getvalue()


def gallery(tokens: Sequence[Token], project: Project, base: str) -> str:
    """The page of all the tokens. One is rarer than another if the product of its features' shares is smaller."""
    counts = Counter(pair for token in tokens for pair in token.features.items())
    numbers = {pair: number for number, pair in enumerate(sorted(counts))}
    commonness = [math.prod(counts[pair] for pair in token.features.items()) for token in tokens]
    ranks = {product: rank for rank, product in reversed(list(enumerate(sorted(commonness), 1)))}
    tiles = []
    for token, product in zip(tokens, commonness, strict=True):
        name, value = min(token.traits, key=counts.__getitem__)
        caption = escape(" · ".join([f"#{token.id}", *token.headlines]))
        rarity = escape(f"Rarity {ranks[product]} of {len(tokens)} · {name}: {value} ({counts[name, value]})")
        has = " ".join(str(numbers[pair]) for pair in token.traits)
        image = f'<img loading="lazy" alt="" src="{token.small_preview}">'
        tiles.append(f'<a href="{token.page}" data-has="{has}">{image}{caption}<small>{rarity}</small></a>')
    words = [f"by {project.artist}" if project.artist else "", project.description]
    paragraphs = "".join(f"<p>{escape(text)}</p>" for text in words if text)
    return "\n".join([
        f"{OPENING}{MARKS[0]}<title>{escape(project.title)}</title>",
        *open_graph(project.title, project, base + tokens[0].small_preview, base + "index.html"),
        _STYLE,
        f"<header><h1>{escape(project.title)}</h1>{paragraphs}</header>",
        f'<form>{_filter(counts, numbers)}</form><p role="status"></p>',
        "<main>",
        *tiles,
        f'</main>\n<script src="{GALLERY_SCRIPT}"></script>\n</html>\n',
    ])  # fmt: skip


def _filter(counts: Mapping[tuple[str, str], int], numbers: Mapping[tuple[str, str], int]) -> str:
    """One list of every feature's values, with how many tokens have each."""
    options = defaultdict(list)
    for (name, value), number in numbers.items():
        if value != NOT_APPLICABLE:
            label = f"{escape(value)} ({counts[name, value]})"
            options[name].append(f'<option value="{number}" data-value="{escape(value)}">{label}</option>')
    groups = "".join(f'<optgroup label="{escape(name)}">{"".join(own)}</optgroup>' for name, own in options.items())
    return f'<select aria-label="Filter by feature"><option value="">Filter by feature…</option>{groups}</select>'
