"""Running the service: web workers, and beside them a job runner that is started again if it dies."""

import sys
from collections.abc import Callable

from collocant.serving.processes import RunnerProcess
from collocant.settings import Settings

_SWITCH_SECONDS = 0.001  # A look-up waits this long for the interpreter each time that an extraction holds it.


def serve(settings: Settings, address: str, *, exposed: bool, jobs: bool, announce: Callable[[], None]) -> None:
    if sys.platform == "win32":
        from collocant.serving.windows import run
    else:
        from collocant.serving.unix import run
    sys.setswitchinterval(_SWITCH_SECONDS)
    run(settings, address, exposed, RunnerProcess(wanted=jobs), announce)
