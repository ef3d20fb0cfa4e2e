"""The ready corpora with their terms, and what a name given by the user stands for."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from collocant.corpora.intake.ready import europarl, general, leipzig, opus
from collocant.corpora.intake.spool import Arrival
from collocant.errors import InvalidInputError, UnknownChoiceError
from collocant.languages import LANGUAGES, language_code
from collocant.settings import Settings


class Terms(NamedTuple):
    licence: str
    credit: str


class Ready(NamedTuple):
    name: str  # of the corpus that it makes
    lang: str
    size: str
    terms: Terms
    read: Callable[[Settings], Iterator[Arrival]]
    on_conda_forge: bool = False


_ENGLISH = "en"  # the original of the starter debates, and the one language of which NLTK has general text
_EUROPARL = Terms("none stated", "Koehn, Europarl: A Parallel Corpus for Statistical Machine Translation, 2005")
_LEIPZIG = Terms("CC BY", "Leipzig Corpora Collection; Goldhahn, Eckart and Quasthoff, LREC 2012")
_LEIPZIG_OR_NLTK = Terms(
    f"{_LEIPZIG.licence}; if from NLTK, open (MASC), public domain (speeches), none stated (ABC)",
    f"{_LEIPZIG.credit}. If from NLTK: American National Corpus, C-SPAN, Australian Broadcasting Corporation",
)
_OPUS = Terms("that of its source: see the corpus's page at OPUS", "OPUS; Tiedemann, LREC 2012")

_LEIPZIG_ID = re.compile(r"([a-z]{3})(?:-[a-z]+)*_[\w-]+_(\d+[KM])", re.ASCII)
_OPUS_NAME = re.compile(r"opus:(\w[\w.-]*)", re.ASCII | re.IGNORECASE)


def _europarl(lang: str, to: Sequence[str]) -> Ready:
    read = partial(europarl.read, lang, to)
    # A selection is named apart, or its documents would replace the starter's fuller ones.
    name = "-".join(["europarl-sample", lang, *to]) if to or lang != _ENGLISH else "europarl-sample"
    return Ready(name, lang, "530,000 words a language", _EUROPARL, read, on_conda_forge=True)


def _general(lang: str) -> Ready:
    row = Ready(f"general-{lang}", lang, "300,000 sentences", _LEIPZIG, partial(general.read_news, lang))
    if lang == _ENGLISH:
        return row._replace(terms=_LEIPZIG_OR_NLTK, read=general.read_english, on_conda_forge=True)
    return row


# In the order in which they are built. The first needs no model but the English one, so it answers soonest.
STARTERS = {row.name: row for row in (_general(_ENGLISH), _europarl(_ENGLISH, ()), *map(_general, LANGUAGES))}
MONOLINGUAL_STARTERS = frozenset(_general(lang).name for lang in LANGUAGES)
# Whole collections, under the form that their names take.
COLLECTIONS = {"a Leipzig ID, such as deu_wikipedia_2021_100K": _LEIPZIG, "opus:NAME, such as opus:EMEA": _OPUS}


def ready_corpus(name: str, lang: str | None, to: Sequence[str]) -> Ready:
    """Asks nothing of the network, so a name of the right form may yet turn out not to exist."""
    to = list(dict.fromkeys(to))
    if name.lower() == "europarl-sample":
        row = _europarl(lang or _ENGLISH, to)
    elif found := _OPUS_NAME.fullmatch(name):
        row = _opus(found[1], lang, to)
    else:
        row = STARTERS.get(name.lower()) or _leipzig(name)
        if to or lang not in (None, row.lang):
            raise InvalidInputError(f"{name} is in {LANGUAGES[row.lang].name} alone. Leave out --lang and --to.")
    if row.lang in to:
        raise InvalidInputError(f"The original is in {row.lang}, so --to must name another language.")
    return row


def read_ready(name: str, lang: str, to: Sequence[str], settings: Settings) -> Iterator[Arrival]:
    return ready_corpus(name, lang, to).read(settings)


def _leipzig(name: str) -> Ready:
    if not (found := _LEIPZIG_ID.fullmatch(name)):
        raise UnknownChoiceError("ready corpus", name, [*STARTERS, *COLLECTIONS])
    return Ready(name, language_code(found[1]), f"{found[2]} sentences", _LEIPZIG, partial(leipzig.read, name))


def _opus(corpus: str, lang: str | None, to: Sequence[str]) -> Ready:
    if not lang or len(to) > 1:
        raise InvalidInputError("An OPUS corpus comes in one language or a pair: give --lang, and one --to at most.")
    return Ready("-".join([corpus, lang, *to]), lang, "size as at OPUS", _OPUS, partial(opus.read, corpus, lang, to))
