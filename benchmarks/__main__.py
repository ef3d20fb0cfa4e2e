"""Runs each benchmark in a process of its own, passing on `--data FOLDER`."""

import os
import subprocess
import sys

NAMES = (
    "parsing",
    "extraction",
    "chunks",
    "web",
    "alignment",
    "corpora",
    "scale",
    "paths",
    "translation",
    "terms",
    "language_model",
    "checking",
    "glossaries",
)

# One core for each contender, and whichever arithmetic kernels suit this processor best.
variables = {name: value for name, value in os.environ.items() if not name.startswith("OPENBLAS_")}
variables |= {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
for name in NAMES:
    print(f"\n== {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *sys.argv[1:]], env=variables, check=True)
