"""Tables derived from stored text, and the files that keep them."""

import errno
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest

from collocant.corpora.intake.upkeep import Upkeep
from collocant.corpora.storing.tables import Tables
from collocant.ranking.columns import Coded, Ints, encode
from tests.texts import DOCUMENTS


class Sample(NamedTuple):
    words: Coded
    rows: Ints
    nothing: Ints


class Maker:
    calls = 0

    def __call__(self):
        self.calls += 1
        return Sample(
            encode([("a", "N"), ("b", "V"), ("a", "N")]), np.arange(6000).reshape(-1, 2)[:, ::-1], np.empty((0, 3))
        )


@pytest.fixture
def make():
    return Maker()


@pytest.fixture
def get(store, service, make):
    """Each call stands for a new process."""
    store("own", DOCUMENTS)

    def get(*options):
        shard_indexes = service.library.open("own", None).view.shard_indexes
        return Tables(service.corpora.catalogue.root / "tables").get(Sample, shard_indexes, make, *options)

    return get


def kept(service):
    return list(service.corpora.catalogue.root.glob("tables/Sample-*/*"))


def files(service):
    return {path for path in service.corpora.catalogue.root.rglob("*") if path.is_file()}


def look_after(service):
    Upkeep(service.settings, service.parsers, service.corpora).run()


def test_a_table_is_made_once_for_each_text_and_options(get, make, store):
    get()
    table = get()
    assert make.calls == 1
    assert (table.words.at(2), table.rows[1].tolist(), table.nothing.shape) == (("a", "N"), [3, 2], (0, 3))
    get("other")
    store("own", [{"name": "more", "text": "We paid the rent."}])
    get()
    assert make.calls == 3


@pytest.mark.parametrize("size", [0, 20, 1000])
def test_a_damaged_file_is_made_again(get, service, make, size):
    get()
    [file] = kept(service)
    file.write_bytes(file.read_bytes()[:size])
    assert get().rows[1].tolist() == get().rows[1].tolist() == [3, 2]
    assert make.calls == 2


def test_a_table_gives_way_to_that_of_the_grown_corpus(get, service, store, monkeypatch):
    monkeypatch.setattr("collocant.corpora.intake.build.TINY_SHARD", 10)
    get()
    [older] = kept(service)
    store("own", [{"name": "more", "text": "We paid the rent."}])
    assert kept(service) == [older]
    get()
    assert len(kept(service)) == 1 and not older.exists()


def refuse_to_delete(monkeypatch, *paths):
    """As Windows does with a mapped file."""
    unlink = os.unlink

    def refusing(path, **options):
        if Path(path).name in [it.name for it in paths]:
            raise PermissionError(errno.EACCES, "The file is in use")
        unlink(path, **options)

    monkeypatch.setattr("os.unlink", refusing)


def test_threads_may_make_tables_at_once(get):
    with ThreadPoolExecutor(4) as threads:
        tables = threads.map(lambda number: get(number % 5), range(40))
        assert {table.rows.sum() for table in tables} == {sum(range(6000))}


def test_nothing_is_kept_of_text_that_is_not_stored(store, service, make):
    store("own", DOCUMENTS)
    [stored] = service.library.open("own", None).view.shard_indexes
    posted, before = replace(stored, path=None), files(service)
    for shard_indexes in ([posted], [stored, posted]):
        service.library.tables.get(Sample, shard_indexes, make)
    assert files(service) == before


def test_a_full_disk_only_keeps_the_table_from_being_shared(get, service, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", fail)
    assert len(get().rows) == 3000
    assert not kept(service)


def test_removed_text_leaves_no_table_behind(get, service):
    get()
    service.finish(service.corpora.remove_documents("own", [DOCUMENTS[0]["name"]]))
    assert not kept(service)
    get()
    assert kept(service)
    service.corpora.catalogue.delete("own")
    assert not files(service)


def test_another_corpus_may_go_without_costing_a_table(get, store, service, make):
    get()
    store("other", DOCUMENTS)
    service.corpora.catalogue.delete("other")
    get()
    assert make.calls == 1


def test_a_table_is_not_kept_if_its_text_goes_while_it_is_made(store, service, make):
    store("own", DOCUMENTS)

    def outlived():
        service.corpora.catalogue.delete("own")
        return make()

    assert len(service.library.tables.get(Sample, service.library.open("own", None).view.shard_indexes, outlived).rows)
    assert not files(service)


def test_files_that_a_crash_left_of_removed_text_go_later(get, service, tmp_path):
    get()
    root, before = service.corpora.catalogue.root, files(service)
    shutil.copytree(root, tmp_path / "before")
    service.finish(service.corpora.remove_documents("own", [DOCUMENTS[0]["name"]]))
    after = files(service)
    shutil.copytree(tmp_path / "before", root, dirs_exist_ok=True)
    look_after(service)
    assert files(service) == after and after.isdisjoint(before)


def test_files_that_were_in_use_when_their_corpus_was_deleted_go_later(get, service, monkeypatch):
    get()
    mapped = [*kept(service), service.library.open("own", None).view.shard_indexes[0].path]
    with monkeypatch.context() as patch:
        refuse_to_delete(patch, *mapped)
        service.corpora.catalogue.delete("own")
        look_after(service)
    assert files(service) >= set(mapped)
    look_after(service)
    assert not files(service)


def test_a_build_under_way_and_an_unknown_corpus_are_left_alone(store, service):
    store("own", DOCUMENTS)
    catalogue = service.corpora.catalogue
    service.corpora.rebuild("own")
    shards = [catalogue.folder(catalogue.get("own")) / "unpublished", catalogue.root / "unknown" / "shard"]
    for shard in shards:
        shard.mkdir(parents=True)
    catalogue.clear_retired()
    assert all(shard.exists() for shard in shards)
