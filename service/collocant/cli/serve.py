"""`collocant serve` and `collocant worker`."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

import click

from collocant.cli import shared
from collocant.errors import InvalidInputError
from collocant.logs import start_logging
from collocant.settings import Settings

_COMPILE_ALIGNER = "from collocant.alignment.sentences import align; align(['It rains.'] * 9, ['Il pleut.'] * 9)"

# A small job waits this long for a busy build at each of its hundreds of reads and writes.
_SWITCH_SECONDS = 0.0005


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option("--jobs/--no-jobs", default=True, help="Also run background jobs. Without, run `collocant worker`.")
def serve(host: str, port: int, jobs: bool) -> None:
    """Start the service."""
    from collocant import serving
    from collocant.api.access import is_loopback

    settings = Settings()
    exposed = not is_loopback(host)
    if (exposed or settings.proxies) and not (settings.api_keys or settings.read_keys):
        way = f"at {host}" if exposed else "through the proxy of COLLOCANT_PROXIES"
        raise InvalidInputError(f"Others could call {way}, so set COLLOCANT_API_KEYS to some long random keys first.")
    start_logging(settings)
    _prepare(settings, jobs)
    address = f"http://{f'[{host}]' if ':' in host else host}:{port}"
    sample = '{"text": "The role that schools play is vital."}'
    advice = f"Try:\n\n  curl {address}/extract -d '{sample}'\n"
    banner = "\n".join([f"Collocant is at {address} (API: {address}/docs/).", *web_notices(settings), advice])
    serving.serve(
        settings, address.removeprefix("http://"), exposed=exposed, jobs=jobs, announce=lambda: click.echo(banner)
    )


def web_notices(settings: Settings) -> Iterator[str]:
    """Tells the operator where looked-up words are sent, and what a provider asks of those who send them."""
    from collocant.mining.providers import configured_providers

    providers = configured_providers(settings)
    if names := [provider.name for provider in providers]:
        yield (
            f"Words that are looked up are sent to {', '.join(map(str.capitalize, names))}; posted texts never are. "
            "COLLOCANT_PROVIDERS=none turns that off."
        )
    yield from (provider.warning for provider in providers if provider.warning)


def _prepare(settings: Settings, jobs: bool) -> None:
    """Finds faulty settings, migrates, and does the work of a first start, before any worker starts."""
    from collocant.corpora.intake.upkeep import Upkeep
    from collocant.service import Collocant

    service = Collocant(settings, runs_own_jobs=False)
    if not service.parsers.status(settings.default_lang)["engine"]:
        # In processes of their own, since this one will fork. If they fail, all that needs no parser still works.
        subprocess.Popen([sys.executable, "-c", _COMPILE_ALIGNER], stderr=subprocess.DEVNULL)
        install = ["collocant", "models", "install", "--parser-only", settings.default_lang]
        subprocess.run([sys.executable, "-m", *install], check=False)
    if jobs:  # so that the very first answer can say that they are being built
        Upkeep(settings, service.parsers, service.corpora).queue_starters()
    service.database.engine.dispose()


@click.command()
@click.option("--attached", is_flag=True, hidden=True, help="Stop when standard input ends.")
def worker(attached: bool) -> None:
    """Run background jobs, for a service started with --no-jobs."""
    from collocant.corpora.intake.runner import Runner
    from collocant.service import Collocant

    start_logging(Settings())
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    if attached:
        threading.Thread(target=_set_at_end, args=[_take_input(), stopping], daemon=True).start()
    service = Collocant(runs_own_jobs=False)
    runner = Runner(service.settings, service.parsers, service.corpora, service.lookup.write_dictionary)
    sys.setswitchinterval(_SWITCH_SECONDS)
    runner.start()
    while not stopping.wait(1):  # on Windows, Ctrl-C does not interrupt an endless wait
        pass
    runner.stop()
    os._exit(0)  # Python would wait for a batch that is still being parsed, whose job is back in the queue


def _take_input() -> int:
    """On Windows a new process hangs at its start if another is reading the standard input that it inherits."""
    taken = os.dup(sys.stdin.fileno())
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return taken


def _set_at_end(descriptor: int, event: threading.Event) -> None:
    os.read(descriptor, 1)
    event.set()


@click.command()
def openapi() -> None:
    """Print the OpenAPI description of the HTTP interface."""
    from collocant.api import app, docs

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        shared.write([docs.as_yaml(app.create_app(Settings(data_dir=Path(scratch), database_url=None))).encode()])
