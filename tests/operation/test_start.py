"""What the service finds out, and says, before it starts its workers."""

import importlib.util
import os
import sys
import urllib.request
from types import SimpleNamespace

import pytest

from collocant.cli.serve import web_notices
from collocant.serving.unix import read_system_proxies_once
from collocant.settings import Settings


def test_process_counts_follow_the_cores_that_this_process_may_use(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {5}, raising=False)
    assert (Settings().workers, Settings().build_processes) == (1, 1)


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"providers": None}, ["Wikipedia", "Tatoeba", "COLLOCANT_CONTACT"]),
        ({"providers": None, "contact": "me@example.org"}, ["Wikipedia", "Tatoeba"]),
        ({"providers": "wikipedia", "wikipedia_url": "http://127.0.0.1/api.php"}, ["Wikipedia"]),
        ({"providers": "tatoeba"}, ["Tatoeba"]),
        ({"providers": "none"}, []),
    ],
)
def test_the_greeting_says_where_words_are_sent(settings, named):
    greeting = " ".join(web_notices(Settings(**settings)))  # which contacts no provider
    assert [word for word in ("Wikipedia", "Tatoeba", "COLLOCANT_CONTACT") if word in greeting] == named


def test_workers_on_macos_keep_the_systems_proxies_without_asking_for_them(monkeypatch):
    """Runs the macOS branch of the real urllib, with a stand-in for the module that asks the system."""
    forked = False

    def answering(answer):
        return lambda: pytest.fail("A worker asked the system.") if forked else answer

    system = SimpleNamespace(
        _get_proxies=answering({"https": "http://proxy.example:3128"}),
        _get_proxy_settings=answering({"exclude_simple": True, "exceptions": ["*.local"]}),
    )
    on_macos = importlib.util.module_from_spec(urllib.request.__spec__)
    with monkeypatch.context() as loading:
        loading.setitem(sys.modules, "_scproxy", system)
        loading.setattr(sys, "platform", "darwin")
        on_macos.__spec__.loader.exec_module(on_macos)
    monkeypatch.setattr(on_macos, "getproxies_environment", dict)
    monkeypatch.setattr(urllib, "request", on_macos)

    read_system_proxies_once()
    forked = True
    assert on_macos.getproxies() == {"https": "http://proxy.example:3128"}
    assert [on_macos.proxy_bypass(host) for host in ("wiki", "wiki.local", "wiki.example")] == [True, True, False]
