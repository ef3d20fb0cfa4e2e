import gc
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import diskcache
import psutil
import pytest
import redis
from hypothesis import given
from hypothesis import strategies as st

from collocant.errors import InvalidInputError, UnavailableError
from collocant.settings import Settings
from collocant.storage import cache as cache_module
from collocant.storage import cache_stores
from collocant.storage.cache import CacheItem, open_cache
from tests.servers.redis import redis_server

WORKER = """
import sys, time
from collocant.settings import Settings
from collocant.storage import cache as module
module.LEASE_SECONDS = 0.4
cache = module.open_cache(Settings(data_dir=sys.argv[1], redis_url=sys.argv[2] or None))
"""


def worker(settings, code):
    url = settings.redis_url.get_secret_value() if settings.redis_url else ""
    command = [sys.executable, "-c", WORKER + code, settings.data_dir, url]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


@pytest.fixture(params=["disk", "redis"])
def either(request, tmp_path):
    if request.param == "disk":
        yield Settings(data_dir=tmp_path)
    else:
        with redis_server(tmp_path) as server:
            yield Settings(data_dir=tmp_path, redis_url=server.url)


def twenty_callers(settings, compute):
    """Four caches stand for four workers: they share nothing but the store."""
    caches = [open_cache(settings) for _ in range(4)]
    arrived = threading.Barrier(20)

    def call(number):
        arrived.wait()
        return caches[number % 4].once("word", compute)

    with ThreadPoolExecutor(20) as pool:
        return [pool.submit(call, number) for number in range(20)]


def test_entries_are_shared_and_expire(either):
    cache = open_cache(either)
    cache.set("long", b"\x00kept", 60)
    cache.set("short", b"gone", 0.01)
    time.sleep(0.05)
    assert [open_cache(either).get(key) for key in ("long", "short", "other")] == [b"\x00kept", None, None]


@given(st.lists(st.tuples(st.sampled_from(["a", "A", "é'; --", "%"]), st.none() | st.binary())))
def test_the_disk_behaves_like_a_dictionary(tmp_path_factory, steps):
    cache, model = open_cache(Settings(data_dir=tmp_path_factory.mktemp("cache"))), {}
    for key, value in steps:
        model[key] = value
        cache.delete(key) if value is None else cache.set(key, value, 60)
    assert {key: cache.get(key) for key in model} == model


def test_the_disk_store_keeps_to_its_size_and_drops_the_oldest(tmp_path):
    cache = open_cache(Settings(data_dir=tmp_path, cache_bytes=1_000_000))
    for number in range(100):
        cache.set(str(number), bytes(20_000), 60)
    cache.set("too large", bytes(1_100_000), 60)
    kept = [number for number in range(100) if cache.get(str(number))]
    assert 35 <= len(kept) <= 50
    assert kept == list(range(100 - len(kept), 100))


def test_twenty_callers_cause_one_computation_even_if_it_outlasts_a_lease(either, monkeypatch):
    monkeypatch.setattr(cache_module, "LEASE_SECONDS", 1)
    runs = []

    def compute():
        runs.append(1)
        time.sleep(1.3)
        return CacheItem(b"found", 60)

    assert {call.result() for call in twenty_callers(either, compute)} == {b"found"}
    assert len(runs) == 1


def test_twenty_callers_share_one_failure_which_is_not_kept(either):
    runs = []

    def fail():
        runs.append(1)
        time.sleep(1)
        raise UnavailableError("It is down.")

    assert {str(call.exception()) for call in twenty_callers(either, fail)} == {"It is down."}
    assert len(runs) == 1
    assert open_cache(either).once("word", lambda: CacheItem(b"back", 60)) == b"back"


def test_a_caller_waits_for_another_process_and_takes_over_from_a_killed_one(either):
    code = "cache.once({!r}, lambda: (print(flush=True), time.sleep({}), module.CacheItem(b'theirs', 60))[2])"
    with worker(either, code.format("finished", 0.2)) as process:
        process.stdout.readline()
        assert open_cache(either).once("finished", lambda: CacheItem(b"mine", 60)) == b"theirs"
    with worker(either, code.format("killed", 60)) as process:
        process.stdout.readline()
        process.kill()
        assert open_cache(either).once("killed", lambda: CacheItem(b"mine", 60)) == b"mine"


def test_a_lock_has_one_holder(either):
    first, second = open_cache(either), open_cache(either)
    with first.lock("turn", deadline=0), pytest.raises(TimeoutError), second.lock("turn", deadline=0):
        pass
    with second.lock("turn", deadline=0):
        pass


@pytest.mark.parametrize("blow", ["SIGKILL", "SIGSTOP"])
def test_redis_dying_or_hanging_in_mid_call_fails_nothing(tmp_path, blow, caplog):
    with redis_server(tmp_path) as server:
        cache = open_cache(Settings(data_dir=tmp_path, redis_url=server.url))

        def compute():
            server.process.send_signal(getattr(signal, blow))
            return CacheItem(b"found", 60)

        assert cache.once("word", compute) == b"found"
        assert cache.once("other", lambda: CacheItem(b"too", 60)) == cache.get("other") == b"too"
    assert len(caplog.messages) == 1


def test_redis_is_used_again_when_it_is_back(tmp_path, monkeypatch):
    monkeypatch.setattr(cache_stores, "REDIS_REST_SECONDS", 0)
    with redis_server(tmp_path) as server:
        cache = open_cache(Settings(data_dir=tmp_path, redis_url=server.url))
        cache.set("before", b"1", 60)
    assert cache.get("before") is None
    with redis_server(tmp_path, server.port):
        cache.set("after", b"2", 60)
        assert 0 < redis.Redis.from_url(server.url).ttl("collocant:after") <= 60


def test_a_full_disk_fails_nothing(settings):
    code = """
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
print(len(cache.once("word", lambda: module.CacheItem(bytes(500_000), 60))), cache.get("word"))
"""
    assert worker(settings, code).communicate()[0] == "500000 None\n"


def test_an_unusable_folder_fails_nothing(tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    assert open_cache(Settings(data_dir=tmp_path)).once("word", lambda: CacheItem(b"found", 60)) == b"found"


def test_a_damaged_file_is_replaced(tmp_path):
    (tmp_path / "cache" / "entries-2").mkdir(parents=True)
    (tmp_path / "cache" / "entries-2" / "cache.db").write_bytes(b"not a database" * 100)
    cache = open_cache(Settings(data_dir=tmp_path))
    assert cache.once("word", lambda: CacheItem(b"found", 60)) == cache.get("word") == b"found"


def test_the_file_of_the_first_release_is_removed(tmp_path):
    (tmp_path / "cache").mkdir()
    for suffix in ("sqlite", "sqlite-wal", "sqlite-shm", "lock"):
        (tmp_path / "cache" / f"entries-1.{suffix}").write_bytes(b"old")
    assert open_cache(Settings(data_dir=tmp_path)).get("word") is None
    assert [path.name for path in (tmp_path / "cache").iterdir()] == ["entries-2"]


@pytest.mark.parametrize("size", [1, 100_000], ids=["in the database", "in a file"])
def test_a_pickled_entry_is_never_loaded(tmp_path, size):
    with diskcache.Cache(tmp_path / "cache" / "entries-2") as plain:
        plain.set("word", ["x" * size])
    cache = open_cache(Settings(data_dir=tmp_path))
    assert cache.get("word") is None
    assert cache.once("word", lambda: CacheItem(b"found", 60)) == cache.get("word") == b"found"


def test_no_count_is_lost_among_workers(either):
    caches = [open_cache(either) for _ in range(2)]
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(lambda cache: cache.increment("calls", 60), caches * 20)) == list(range(1, 41))


def test_a_counter_on_disk_expires(settings, monkeypatch):
    cache = open_cache(settings)
    assert [cache.increment("calls", 60) for _ in range(2)] == [1, 2]
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + 61)
    assert cache.increment("calls", 60) == 1


def test_threads_that_have_ended_keep_no_files_open(tmp_path):
    cache = open_cache(Settings(data_dir=tmp_path))
    cache.set("word", b"found", 60)
    for _ in range(50):
        thread = threading.Thread(target=cache.get, args=["word"])
        thread.start()
        thread.join()
    gc.collect()
    assert sum(file.path.endswith("-wal") for file in psutil.Process().open_files() if tmp_path.name in file.path) == 1


def test_a_bad_redis_url_is_refused_without_being_shown():
    with pytest.raises(InvalidInputError, match="COLLOCANT_REDIS_URL") as refusal:
        open_cache(Settings(redis_url="secret@127.0.0.1"))
    assert "secret" not in str(refusal.value)
