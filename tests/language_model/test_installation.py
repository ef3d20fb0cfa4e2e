import os
import subprocess
import sys
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from click.testing import CliRunner

from collocant.cli.models import models as command
from collocant.errors import UnavailableError
from collocant.language_model.registry import LanguageModels
from collocant.settings import Settings
from tests.language_model.tiny import make_checkpoint


def models_of(source, tmp_path, **options):
    settings = Settings(language_models=True, language_model={"en": str(source)}, models_dir=tmp_path / "models")
    return LanguageModels(settings, **options)


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """Serves one model as the hub does, and holds its weights back until `release` is set."""
    make_checkpoint(tmp_path / "hub/owner/tiny/resolve/main")

    class Handler(SimpleHTTPRequestHandler):
        def end_headers(self):
            self.send_header("X-Repo-Commit", "0" * 40)
            self.send_header("ETag", '"1"')
            super().end_headers()

        def do_GET(self):
            if self.path.endswith("safetensors"):
                server.downloads.append(self.path)
                server.release.wait(120)
            super().do_GET()

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path / "hub")) as server:
        server.release, server.downloads = threading.Event(), []
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HOME", str(tmp_path / "home"))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.release.set()
        server.shutdown()


def test_one_process_fetches_in_the_background_and_all_can_watch(hub, tmp_path):
    first, second = (models_of("owner/tiny", tmp_path, in_background=True) for _ in range(2))
    assert first.get("en") is None
    wait_for(lambda: hub.downloads)
    assert second.get("en") is None
    assert first.building("en") == second.building("en") == ["owner/tiny"]
    assert second.status("en")["progress"] == 0
    hub.release.set()
    assert wait_for(lambda: second.get("en")).words
    assert (second.building("en"), len(hub.downloads)) == ([], 1)
    assert not list(tmp_path.glob("models/**/*.safetensors"))


def test_a_killed_download_is_not_taken_for_a_running_one(hub, tmp_path):
    module = "collocant.language_model.installation"
    with subprocess.Popen([sys.executable, "-m", module, "owner/tiny", tmp_path / "models"]) as fetcher:
        wait_for(lambda: hub.downloads)
        fetcher.kill()
    assert models_of("owner/tiny", tmp_path).status("en")["state"] == "on demand"


def test_a_failure_is_told_and_a_mended_folder_is_tried_again(tmp_path):
    folder = make_checkpoint(tmp_path / "checkpoint")
    weights = (folder / "model.safetensors").rename(tmp_path / "weights")
    models = models_of(folder, tmp_path)
    assert (models.get("en"), models.building("en")) == (None, [])
    assert "has no model.safetensors" in models_of(folder, tmp_path).status("en")["error"]
    with pytest.raises(UnavailableError, match="could not be installed"):
        models.install("en")
    weights.rename(folder / "model.safetensors")
    assert models_of(folder, tmp_path).get("en")


def test_nothing_is_fetched_when_models_are_off(tmp_path):
    models = LanguageModels(Settings(models_dir=tmp_path))
    assert (models.get("en"), models.building("en"), models.status("en")["state"]) == (None, [], "off")
    assert not list(tmp_path.iterdir())


def test_the_command_lists_the_model(tmp_path):
    folder = make_checkpoint(tmp_path / "checkpoint")
    models_of(folder, tmp_path).install("en")
    variables = {"LANGUAGE_MODELS": "on", "LANGUAGE_MODEL_EN": str(folder), "MODELS_DIR": str(tmp_path / "models")}
    environment = os.environ | {f"COLLOCANT_{name}": value for name, value in variables.items()}
    lines = CliRunner().invoke(command, ["list"], env=environment).output.splitlines()
    assert any(str(folder) in line and line.endswith("installed") for line in lines)
    assert any("xlm-roberta-base" in line and "MIT" in line and line.endswith("on demand") for line in lines)
