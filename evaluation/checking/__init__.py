"""The cases and the script behind the checker's fitted weights. `python -m evaluation.checking --help` tells more."""
