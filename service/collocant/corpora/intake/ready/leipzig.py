"""The Leipzig Corpora Collection: single sentences, out of their order."""

import tarfile
from collections.abc import Iterator

from collocant.corpora.intake.pending import IncomingPiece
from collocant.corpora.intake.ready.lines import documents, downloaded, lines
from collocant.settings import Settings
from collocant.storage.downloads import Progress

DOWNLOADS = "https://downloads.wortschatz-leipzig.de/corpora"


def read(name: str, settings: Settings, progress: Progress) -> Iterator[IncomingPiece]:
    advice = "Check the network, and that Leipzig lists this ID: not every mix of genre, year and size exists."
    address = f"{DOWNLOADS}/{name}.tar.gz"
    with downloaded(address, name, advice, settings, progress) as path, tarfile.open(path, "r:gz") as tar:
        member = next((it for it in tar if it.isfile() and it.name.endswith("-sentences.txt")), None)
        if not member or not (file := tar.extractfile(member)):
            raise FileNotFoundError("it has no file of sentences")
        rows = ([line.split("\t", 1)[-1]] for line in lines(file))
        yield from documents(name, rows, (), lambda: file.tell() / member.size)
