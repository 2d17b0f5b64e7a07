"""The commands that put the artwork before others: `init`, `serve`, `site` and `edition`."""

import contextlib
from importlib import resources
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from crobarium.cli.io.backup import open_backup
from crobarium.cli.io.inputs import gather_rows
from crobarium.cli.io.workers import open_workers
from crobarium.cli.options import LIST_HELP, Jobs, Locks, ProjectFile, Scheduler, Settings, Size, require_render
from crobarium.cli.publish.hosts import host_at
from crobarium.cli.publish.listing import numbered, with_choices
from crobarium.cli.publish.server import site_server
from crobarium.cli.publish.sites import PAGE, PROJECT_FILE, site_files
from crobarium.cli.starts import options_of
from crobarium.core.errors import InputError
from crobarium.lab.projects.reading import FILE_NAME, read_project
from crobarium.lab.writing import check_writable, replace_files, writing
from crobarium.mint.token import hash_from_text

app = typer.Typer()

Folder = Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write in.")]
_FIRST_ID_HELP = "The first token's number, if the list has no ids. By default 0; OpenSea's drops start at 1."
_BASE_URL_HELP = "Where DIR will be hosted. For IPFS, upload DIR first, and then give ipfs://CID for the metadata."


@app.command()
def init(folder: Annotated[Path, typer.Argument(metavar="DIR", help="The project's folder.")]) -> None:
    """Write a commented crobarium.toml to start a project from."""
    path = folder / FILE_NAME
    if path.exists():
        raise InputError(f"{path} is there already, and is left as it is.")
    _make(folder)
    replace_files({path: (resources.files(__package__) / FILE_NAME).read_bytes()}, None)
    print(path)


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 picks a free one.")] = 8000,
    project: ProjectFile = None,
) -> None:
    """Serve the artwork on this machine. Print its URL and, with no project, a token's under it."""
    files = site_files(read_project(project))
    with TemporaryDirectory() as folder:
        replace_files({Path(folder, name): content for name, content in files.items()}, None)
        try:
            server = site_server(Path(folder), port)
        except OSError as error:
            raise InputError(f"Can't serve on port {port}: {error.strerror}. Choose another with --port.") from None
        url = f"http://127.0.0.1:{server.server_port}/"
        print(url if project else f"{url}\n{url}?hash={hash_from_text('Crobarium')}", flush=True)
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
    first_id: Annotated[int | None, typer.Option(min=0, metavar="N", help=_FIRST_ID_HELP)] = None,
    size: Size = 1200,
    base_url: Annotated[str, typer.Option(metavar="URL", help=_BASE_URL_HELP)] = "",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Write previews, metadata, pages, a rarity table and a gallery. The same command again paints what has changed."""
    require_render()
    from crobarium.cli.publish.edition import Edition

    host = host_at(base_url)
    rows = gather_rows(None, source)
    hashes = numbered(rows, first_id)
    made = Edition(hashes, with_choices(read_project(project), options_of(settings, locks), rows), output, size, host)
    if rows[0].id:
        made.check_numbers()
    if host.is_uploaded:
        made.write_metadata()
    else:
        with open_workers(jobs, scheduler) as workers:
            made.write(workers)
    print(output / PAGE)


def _make(folder: Path) -> None:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
