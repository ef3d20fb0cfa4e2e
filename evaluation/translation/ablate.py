"""Shows what each tuned number and optional step of translation is worth, by scoring the translator without it.

`python -m evaluation.translation.ablate --data FOLDER [NAME...]` prints, for each suite, the change in right and in
wrong answers. The suites are those of the four translation measures, `renderings` again on short posted texts, and
every labelled rendering. Whatever costs nothing on them should be deleted.
The penalty for a negation is an exception: it costs a few right answers, and keeps out those of opposite meaning.
`_KEPT` is another: it serves technical texts, whose translations keep many words as they are.
"""

import argparse
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from math import inf
from pathlib import Path
from types import ModuleType
from unittest.mock import patch

import numba

from collocant.alignment import affinity, sketches, words
from collocant.translation.steps import candidates, confidence, evidence, matches, renderings, ties
from collocant.translation.wording import citation
from evaluation.run import Run
from evaluation.services import LocalService
from evaluation.translation.suites import all_cases, tally

# Each name, with the value that turns it off.
ABLATIONS: list[tuple[ModuleType, str, object]] = [
    (affinity, "_COGNATE", 0.0),
    (affinity, "_PART", 0.0),
    (affinity, "_SAME_SENTENCE", 0.0),
    (affinity, "_FAR", 1.0),
    (affinity, "CLASS_FIT", (sketches.CLASS_FIT > 0) * 1.0),
    (affinity, "CHANCE_LINKS", 0),
    (words, "_NULL_CLAIM", 1e-9),
    (words, "_SHARED_HINT", 1.0),
    (words, "_SHARED_HINT", 0.0),
    (words, "_BALANCE", 1),
    (words, "_FAINT", 1e-9),
    (candidates, "_SHIFTS", {}),
    (candidates, "_ANY_SHIFT", 0.0),
    (candidates, "_LEFT_OUT", 0.0),
    (candidates, "_EXCLUSIVE", -1.0),
    (candidates, "_DEDICATED", inf),
    (candidates, "_NOTHING", 1e-9),
    (candidates, "_SPECIFIC", 0.0),
    (candidates, "_AGREEMENT", 0.0),
    (candidates, "_NEARLY_BEST", 0.0),
    (matches, "_LIKELY", 1e-9),
    (matches, "_USUAL", inf),
    (matches, "_COUNTERPART", inf),
    (matches, "_FIXED", inf),
    (matches, "_IS_MODIFIER", sketches.among()),
    (ties, "_NEIGHBOURS", 0.0),
    (ties, "APART", 0.0),
    (evidence, "_KEPT", 0.0),
    (evidence, "_HABITUAL", inf),
    (citation, "_FLAWED", 1.0),
    (confidence, "_NEGATION_PENALTY", 0.0),
    (renderings, "_ESTABLISHED", inf),
    (renderings, "_CAUTION", 0),
    (renderings, "_PHRASE", 1.0),
    (renderings, "_RARER", inf),
    (renderings, "_MANY", inf),
    (renderings, "_SMALL_TEXT", 0),
]
COMPILED = ("_affinities", "_pair_up")  # numba has built the constants of `affinity` into these


@contextmanager
def ablated(module: ModuleType, name: str, value: object) -> Iterator[None]:
    with ExitStack() as stack:
        stack.enter_context(patch.object(module, name, value))
        for kernel in COMPILED if module is affinity else ():
            if name in (function := getattr(affinity, kernel).py_func).__code__.co_names:
                stack.enter_context(patch.object(affinity, kernel, numba.njit(error_model="numpy")(function)))
        candidates._shifts_from.cache_clear()
        yield


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="by default all")
    parser.add_argument("--data", type=Path, required=True, metavar="FOLDER")
    given, service = parser.parse_args(), LocalService()
    service.prepare_starters()
    run = Run(service, data_folder=given.data)
    try:
        cases = list(all_cases(run, service))
        suites, whole = list(dict.fromkeys(case.suite for case in cases)), tally(cases)
        print(" " * 32, *(f"{suite:>12}" for suite in suites))
        print("right, wrong".ljust(32), *(f"{whole[suite, True]:8}{whole[suite, False]:4}" for suite in suites))
        for module, name, value in ABLATIONS:
            if name in given.names or not given.names:
                with ablated(module, name, value):
                    change = tally(cases)
                change.subtract(whole)
                label = f"{module.__name__.rpartition('.')[2]}.{name}"
                print(label.ljust(32), *(f"{change[it, True]:+8}{change[it, False]:+4}" for it in suites), flush=True)
    finally:
        for corpus in run.built:
            service.delete(f"/corpora/{corpus}")


if __name__ == "__main__":
    main()
