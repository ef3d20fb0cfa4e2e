import hashlib
import json
import random
import shutil
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
import zstandard

from collocant.errors import UnavailableError
from collocant.settings import Settings
from collocant.storage import downloads
from collocant.storage.downloads import CondaPackage, Url, fetch, unpack
from tests.formats.samples import zipped
from tests.servers.publishers import tarred


@pytest.fixture
def settings(tmp_path):
    return Settings(models_dir=tmp_path / "models", download_from="any")


@pytest.fixture
def site(tmp_path):
    folder, asked = tmp_path / "site", []
    folder.mkdir()
    (folder / "a.txt").write_bytes(b"words")

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=folder)

        def log_request(self, *_):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield SimpleNamespace(folder=folder, asked=asked, url=f"http://127.0.0.1:{server.server_port}")
        server.shutdown()


@pytest.fixture
def package(site, tmp_path):
    """The site as a conda channel, with two versions of one package."""
    records = {}
    for version in ("1.9", "1.10"):
        for corpus in ("news", "novels"):
            (tmp_path / version / "lib" / corpus).mkdir(parents=True)
            (tmp_path / version / "lib" / corpus / "text").write_text(version)
        name = f"texts-{version}-0"
        shutil.make_archive(site.folder / "noarch" / name, "bztar", tmp_path / version, "lib")
        checksum = hashlib.sha256((site.folder / "noarch" / f"{name}.tar.bz2").read_bytes()).hexdigest()
        build = {"build": "0", "build_number": 0, "depends": [], "subdir": "noarch"}
        records[f"{name}.tar.bz2"] = {"name": "texts", "version": version, "sha256": checksum, **build}
    (site.folder / "noarch" / "repodata.json").write_text(json.dumps({"packages": records}))
    return CondaPackage("texts", site.url)


def test_callers_at_once_download_once(settings, site, capsys):
    source = Url(f"{site.url}/a.txt", hashlib.sha256(b"words").hexdigest())
    with ThreadPoolExecutor(6) as pool:
        paths = set(pool.map(lambda _: fetch(settings, "a text", [source]), range(6)))
    assert [path.read_bytes() for path in paths] == [b"words"]
    assert site.asked == ["/a.txt"]
    assert "Downloading a.txt" in capsys.readouterr().err


def test_a_wrong_checksum_leaves_nothing(settings, site):
    with pytest.raises(UnavailableError, match=r"(?s)a text.*hash.*Ask again\."):
        fetch(settings, "a text", [Url(f"{site.url}/a.txt", "0" * 64)], "Ask again.")
    assert not [path for path in settings.models_dir.rglob("*") if path.is_file() and path.suffix != ".lock"]


def test_the_second_source_serves_when_the_first_fails(settings, site, package, tmp_path):
    archive = fetch(settings, "texts", [Url(f"{site.url}/gone.zip"), package])
    unpack(archive, ["news"], tmp_path / "out")
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["news"]
    assert (tmp_path / "out" / "news" / "text").read_text() == "1.10"
    site.asked.clear()
    assert (fetch(settings, "texts", [package]), site.asked) == (archive, [])


def test_a_source_that_is_ruled_out_is_not_asked(tmp_path, site):
    settings = Settings(models_dir=tmp_path / "models", download_from="conda-forge")
    with pytest.raises(UnavailableError, match="COLLOCANT_DOWNLOAD_FROM=conda-forge"):
        fetch(settings, "a text", [Url(f"{site.url}/a.txt")])
    assert site.asked == []


def test_every_failure_is_named(settings, site, package):
    sources = [Url(f"{site.url}/gone"), CondaPackage("other", site.url), CondaPackage("texts", f"{site.url}/gone")]
    with pytest.raises(UnavailableError, match=r"publisher: 404.*no package other; conda-forge: "):
        fetch(settings, "texts", sources)


def test_unpacking_is_whole_and_stays_in_its_folder(tmp_path):
    with zipfile.ZipFile(archive := tmp_path / "a.zip", "w") as members:
        members.writestr("news/text", "words")
        members.writestr("news/../../outside", "words")
    with pytest.raises(UnavailableError, match="holds no novels"):
        unpack(archive, ["news", "novels"], tmp_path / "out")
    assert not list((tmp_path / "out").iterdir())
    unpack(archive, ["news"], tmp_path / "out")
    assert sorted(path.name for path in (tmp_path / "out").rglob("*")) == ["news", "text"]


@pytest.fixture
def every_step(monkeypatch):
    monkeypatch.setattr(downloads, "PROGRESS_SECONDS", 0)


def is_gradual(shares):
    return shares == sorted(shares) and any(0.1 < share < 0.9 for share in shares) and shares[-1] == 1


def cancel(share):
    if share > 0.1:
        raise TimeoutError("Cancelled.")  # It is an OSError, like the failures of a download or an archive.


@pytest.mark.usefixtures("every_step")
def test_a_download_shows_progress_and_can_be_cancelled(settings, site):
    (site.folder / "large").write_bytes(bytes(1_000_000))
    sources, shares = [Url(f"{site.url}/large"), Url(f"{site.url}/a.txt")], []
    with pytest.raises(TimeoutError, match="Cancelled"):
        fetch(settings, "a text", sources, progress=cancel)
    assert not [path for path in settings.models_dir.rglob("*") if path.is_file() and path.suffix != ".lock"]
    assert fetch(settings, "a text", sources, progress=shares.append).stat().st_size == 1_000_000
    assert is_gradual(shares)
    assert site.asked == ["/large", "/large"]


@pytest.fixture(scope="module", params=["a.zip", "a.conda", "a.tar.bz2"])
def large_archive(request, tmp_path_factory):
    """It spans several blocks of bzip2, and another folder's file stands between two of `news`."""
    noise = random.Random(0).randbytes(2_000_000)
    files = {"lib/news/first": b"one", "lib/novels/text": b"two", "lib/news/noise": noise, "lib/news/last": b"three"}
    content = {
        "a.zip": lambda: zipped(files),
        "a.conda": lambda: zipped({"metadata.json": "{}", "pkg-a.tar.zst": zstandard.compress(tarred(files, ""))}),
        "a.tar.bz2": lambda: tarred(files, "bz2"),
    }[request.param]()
    archive = tmp_path_factory.mktemp("archive") / request.param
    archive.write_bytes(content)
    return archive


@pytest.mark.usefixtures("every_step")
def test_unpacking_shows_progress_and_can_be_cancelled(large_archive, tmp_path):
    with pytest.raises(TimeoutError, match="Cancelled"):
        unpack(large_archive, ["news"], tmp_path, cancel)
    assert not list(tmp_path.iterdir())
    shares = []
    unpack(large_archive, ["news"], tmp_path, shares.append)
    assert is_gradual(shares)
    sizes = {path.name: path.stat().st_size for path in tmp_path.glob("*/*")}
    assert sizes == {"first": 3, "noise": 2_000_000, "last": 5}


@pytest.mark.parametrize("damage", [lambda it: it[:1_500_000], lambda it: it[:1_500_000] + b"x" * 9 + it[1_500_009:]])
def test_an_archive_cut_short_or_altered_leaves_no_folder(large_archive, tmp_path, damage):
    (archive := tmp_path / large_archive.name).write_bytes(damage(large_archive.read_bytes()))
    with pytest.raises(UnavailableError, match="Delete it"):
        unpack(archive, ["news"], tmp_path / "out")
    assert not list((tmp_path / "out").iterdir())


@pytest.mark.parametrize("name", ["a.zip", "a.conda", "a.tar.bz2"])
def test_a_damaged_archive_is_named(tmp_path, name):
    (tmp_path / name).write_text("<html>Please sign in to this network</html>")
    with pytest.raises(UnavailableError, match=f"{name}.*Delete it"):
        unpack(tmp_path / name, ["news"], tmp_path / "out")
