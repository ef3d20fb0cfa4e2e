"""What the checker needs of a language: the module named by its code has `CONFUSABLES` and `FITTER`."""

from importlib import import_module

from collocant.corpora.reading.library import CorpusView
from collocant.substitution.confusables import Confusables
from collocant.substitution.fitting import Fitter


def confusables_of(lang: str) -> Confusables:
    confusables: Confusables = import_module(f"{__name__}.{lang}").CONFUSABLES
    return confusables


def fitter_of(view: CorpusView) -> Fitter:
    fitter: Fitter = import_module(f"{__name__}.{view.lang}").FITTER(view)
    return fitter
