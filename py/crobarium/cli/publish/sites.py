"""The static site, as it is built or as a project makes it, and the page of one token."""

import hashlib
import json
import re
from html import escape
from importlib import resources
from pathlib import Path

from crobarium.core.errors import InputError
from crobarium.mint.project import DESCRIPTION, NO_PROJECT, TITLE, Project

PAGE = "index.html"
GALLERY_SCRIPT = "gallery.js"
"""It is built with the site, for an edition's gallery."""
PROJECT_FILE = re.compile(r"project-[0-9a-f]{10}\.json")
_WORDS = re.compile(f'(?<=[>"]){TITLE}(?=[<"])|(?<="){re.escape(DESCRIPTION)}(?=")')


def built_site() -> Path:
    """The folder of the built site. Raises InputError if there is none."""
    site = Path(str(resources.files("crobarium.cli") / "site"))
    if not site.is_dir():
        raise InputError("The site has not been built: run python3 build.py build")
    return site


def site_files(project: Project) -> dict[str, bytes]:
    """Every file of a project's site, by name."""
    files = {path.name: path.read_bytes() for path in built_site().iterdir() if path.name != GALLERY_SCRIPT}
    if project == NO_PROJECT:
        return files
    content = json.dumps(project.as_json()).encode()
    name = f"project-{hashlib.sha256(content).hexdigest()[:10]}.json"
    page = with_tags(files[PAGE].decode(), meta("crobarium-project", f"{name} {len(content)}"))
    words = {TITLE: project.title, DESCRIPTION: project.description or DESCRIPTION}
    page = _WORDS.sub(lambda found: escape(words[found[0]]), page)
    # A browser renews its offline copy only when this script changes.
    return files | {name: content, PAGE: page.encode(), "offline.js": files["offline.js"] + f"// {name}\n".encode()}


def meta(name: str, content: str) -> str:
    """A tag for a page's head. Open Graph's are properties."""
    return f'<meta {"property" if name.startswith("og:") else "name"}="{name}" content="{escape(content)}" />'


def with_tags(page: str, *tags: str) -> str:
    """The page with more tags in its head, ahead of its scripts. They replace any for the same property."""
    for name in re.findall('property="(.*?)"', "".join(tags)):
        page = re.sub(f' *<meta property="{name}".*\n', "", page)
    return page.replace("</title>", "\n    ".join(["</title>", *tags]), 1)
