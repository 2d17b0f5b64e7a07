"""The commands that put the artwork before others: `init`, `serve`, `site` and `edition`."""

import contextlib
import re
from collections.abc import Sequence
from dataclasses import replace
from importlib import resources
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from crobarium.cli.io.backup import open_backup
from crobarium.cli.io.inputs import gather_rows
from crobarium.cli.io.outputs import check_writable, replace_files, tell, writing
from crobarium.cli.io.workers import open_workers
from crobarium.cli.options import LIST_HELP, Jobs, Locks, ProjectFile, Scheduler, Settings, Size, require_render
from crobarium.cli.publish.server import site_server
from crobarium.cli.publish.sites import PAGE, PROJECT_FILE, site_files
from crobarium.cli.starts import Pairs, options_of
from crobarium.core.errors import InputError
from crobarium.lab.projects.reading import FILE_NAME, read_choices, read_project
from crobarium.mint.project import Choices, Project
from crobarium.spec.reading import Options, by_name, tick_in
from crobarium.spec.worlds import SEABED

app = typer.Typer()

Folder = Annotated[Path, typer.Option("--output", "-o", metavar="DIR")]
_BARE_HOST = re.compile(r"localhost\b|[\w-]+(\.[\w-]+)+(:\d+)?(/|$)")


@app.command()
def init(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Write a commented crobarium.toml to start a project from."""
    path = folder / FILE_NAME
    if path.exists():
        raise InputError(f"{path} is there already, and is left as it is.")
    _make(folder)
    replace_files({path: (resources.files(__package__) / FILE_NAME).read_bytes()}, None)
    print(path)


@app.command()
def serve(port: Annotated[int, typer.Option(min=0, max=65535)] = 8000, project: ProjectFile = None) -> None:
    """Serve the artwork on this machine. Print its URL and, with no project, then the seabed's."""
    files = site_files(read_project(project))
    with TemporaryDirectory() as folder:
        replace_files({Path(folder, name): content for name, content in files.items()}, None)
        try:
            server = site_server(Path(folder), port)
        except OSError as error:
            raise InputError(f"Can't serve on port {port}: {error.strerror}. Choose another with --port.") from None
        url = f"http://127.0.0.1:{server.server_port}/"
        print(url if project else f"{url}\n{url}?world={SEABED}", flush=True)
        with server, contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


@app.command()
def site(output: Folder, project: ProjectFile = None) -> None:
    """Write a project's static site, for any host."""
    files = {output / name: content for name, content in site_files(read_project(project)).items()}
    _make(output)
    check_writable(files)
    earlier = [path for path in output.iterdir() if PROJECT_FILE.fullmatch(path.name)]
    with open_backup(output) as backup:
        replace_files({**dict.fromkeys(earlier), **files}, backup.place_for)
    print(output / PAGE)


@app.command()
def edition(
    source: Annotated[Path, typer.Option("--from", metavar="FILE", help=LIST_HELP)],
    output: Folder,
    project: ProjectFile = None,
    settings: Settings = None,
    locks: Locks = None,
    first_id: Annotated[int, typer.Option(min=0, help="The first token's number. OpenSea's drops start at 1.")] = 0,
    size: Size = 1200,
    base_url: Annotated[str, typer.Option(metavar="URL", help="Where DIR will be hosted, for the metadata.")] = "",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Write previews, metadata, pages, a rarity table and a gallery. The same command again paints what has changed."""
    require_render()
    from crobarium.cli.publish.edition import Edition

    rows = gather_rows(None, source)
    own = _with_choices(read_project(project), options_of(settings, locks), rows)
    if _BARE_HOST.match(base_url):
        tell(f"Warning: --base-url has no scheme, so its links will be relative. Did you mean https://{base_url}?")
    with open_workers(jobs, scheduler) as workers:
        Edition([token for token, _ in rows], own, output, size, base_url, first_id).write(workers)
    print(output / PAGE)


def _with_choices(project: Project, changes: Options, rows: Sequence[tuple[str, Pairs]]) -> Project:
    """The project with the command's settings and each row's in it, so that its site shows what its previews do."""
    if changes:
        choices = read_choices({"settings": changes}, project, Path())
        odds = project.odds if choices.over(project.choices).world == project.choices.world else {}
        project = replace(project, choices=choices.over(project.choices), odds=odds)
    tokens = dict(project.tokens)
    for token, own in rows:
        if own:
            settings = by_name([*own, *((name, str(value)) for name, value in changes.items())])
            table: dict[str, object] = {name: settings.pop(name) for name in ("brain",) if name in settings}
            table |= {"tick": tick_in(settings.pop("tick"))} if "tick" in settings else {}
            listed = read_choices({**table, "settings": settings}, project.for_token(token), Path(), token)
            tokens[token] = tokens.get(token, Choices()).over(listed)
    return replace(project, tokens=tokens)


def _make(folder: Path) -> None:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
