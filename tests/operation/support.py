"""What the tests of a running service share: text enough for a long build, and ways to watch processes."""

import random
import socket
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import psutil

from tests.servers.process import PATIENCE

_NOUNS = "minister council school bank storm report argument decision bridge harbour budget treaty".split()  # noqa: SIM905
_ADJECTIVES = "strong heavy local important difficult recent modest urgent".split()  # noqa: SIM905
_VERBS = "presented rejected supported destroyed followed approved delayed described".split()  # noqa: SIM905


def prose(seed, sentences, nouns=_NOUNS):
    """Some ten words a sentence, and a paragraph every five."""
    pick = random.Random(seed).choice
    return "".join(
        f"The {pick(nouns)} {pick(_VERBS)} the {pick(_ADJECTIVES)} {pick(nouns)} of the {pick(nouns)}."
        + (" " if number % 5 else "\n\n")
        for number in range(1, sentences + 1)
    )


def documents(count):
    """Each fills one batch of a build."""
    return [{"name": f"{number}.txt", "text": prose(number, 5500)} for number in range(count)]


def until(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never came about."
        time.sleep(0.02)
    return result


def family(process):
    """A process and all that it has started, itself first."""
    parent = psutil.Process(process.pid)
    return [parent, *parent.children(recursive=True)]


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True


def _children(server, command):
    found = []
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            found += [child] if command in child.cmdline() else []
    return found


def job_runner(server):
    return until(lambda: _children(server, "worker"))[0]


def web_workers(server):
    return _children(server, "serve")


def in_mid_build(data_dir, before):
    """Waits until a build has written a part of its work; `before` is what `stored_files` gave before it began."""
    until(lambda: any(path.suffix == ".parquet" for path in stored_files(data_dir) - before))


def stored_files(data_dir):
    with suppress(FileNotFoundError):
        return {*data_dir.glob("corpora/*/*/*"), *data_dir.glob("uploads/*")}
    return stored_files(data_dir)


def stray_folders(service):
    """Those on the disk that the catalogue does not know, other than derived tables."""
    catalogue, data_dir = service.corpora.catalogue, service.settings.data_dir
    known = {catalogue.folder(corpus) / shard["id"] for corpus in catalogue.all() for shard in corpus.shards}
    return {*data_dir.glob("corpora/*/*"), *data_dir.glob("uploads/*")} - known - {*data_dir.glob("corpora/tables/*")}


@contextmanager
def connection(server, sent):
    """For a caller that does what no HTTP library would."""
    with socket.create_connection(("127.0.0.1", urlsplit(server.url).port), timeout=PATIENCE) as caller:
        caller.sendall(sent)
        yield caller


def post_head(path, length):
    return f"POST {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n".encode()


def reply_on(caller):
    with caller.makefile("rb") as reply:
        return reply.read().decode()
