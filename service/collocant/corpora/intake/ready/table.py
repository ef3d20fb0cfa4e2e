"""The ready corpora with their terms, and what a name given by the user stands for."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from collocant.corpora.intake.pending import IncomingPiece
from collocant.corpora.intake.ready import europarl, everyday, general, leipzig, opus, tatoeba
from collocant.corpora.storing.catalogue import Corpus
from collocant.errors import InvalidInputError, UnknownChoiceError
from collocant.languages import LANGUAGES, language_code
from collocant.settings import Settings
from collocant.storage.downloads import Progress


class Terms(NamedTuple):
    licence: str
    credit: str


class Ready(NamedTuple):
    name: str  # of the corpus that it makes
    lang: str
    size: str
    terms: Terms
    read: Callable[[Settings, Progress], Iterator[IncomingPiece]]  # The progress is that of the download.
    on_conda_forge: bool = False


_ENGLISH = "en"  # the original of the starter debates, and the one language of which NLTK has general text
_EUROPARL = Terms("none stated", "Koehn, Europarl: A Parallel Corpus for Statistical Machine Translation, 2005")
_LEIPZIG = Terms("CC BY", "Leipzig Corpora Collection; Goldhahn, Eckart and Quasthoff, LREC 2012")
_LEIPZIG_OR_NLTK = Terms(
    f"{_LEIPZIG.licence}; if from NLTK, open (MASC), public domain (speeches), none stated (ABC)",
    f"{_LEIPZIG.credit}. If from NLTK: American National Corpus, C-SPAN, Australian Broadcasting Corporation",
)
_DICTIONARIES = Terms(
    "CC BY 3.0 (FrameNet); WordNet 3.0 licence",
    "FrameNet 1.7, http://framenet.icsi.berkeley.edu; Fillmore and Baker, 2010. "
    "WordNet 3.0 Copyright 2006 by Princeton University. All rights reserved.",
)
_TATOEBA = Terms("CC BY 2.0 FR", "The contributors to Tatoeba, https://tatoeba.org; through OPUS, Tiedemann, LREC 2012")
_OPUS = Terms("that of its source: see the corpus's page at OPUS", "OPUS; Tiedemann, LREC 2012")

_LEIPZIG_ID = re.compile(r"([a-z]{3})(?:-[a-z]+)*_[\w-]+_(\d+[KM])", re.ASCII)
_OPUS_NAME = re.compile(r"opus:(\w[\w.-]*)", re.ASCII | re.IGNORECASE)


def _europarl(lang: str, to: Sequence[str]) -> Ready:
    read = partial(europarl.read, lang, to)
    # A selection is named apart, or its documents would replace the starter's fuller ones.
    name = "-".join(["europarl-sample", lang, *to]) if to or lang != _ENGLISH else "europarl-sample"
    return Ready(name, lang, "530,000 words a language", _EUROPARL, read, on_conda_forge=True)


def _tatoeba(to: Sequence[str]) -> Ready:
    name = "-".join(["tatoeba", _ENGLISH, *to]) if to else "tatoeba"
    size = f"{tatoeba.MOST_SENTENCES:,} sentences with translations"
    return Ready(name, _ENGLISH, size, _TATOEBA, partial(tatoeba.read, _ENGLISH, to))


def _general(lang: str) -> Ready:
    row = Ready(f"general-{lang}", lang, "300,000 sentences", _LEIPZIG, partial(general.read_news, lang))
    if lang == _ENGLISH:
        return row._replace(terms=_LEIPZIG_OR_NLTK, read=general.read_english, on_conda_forge=True)
    return row


DEBATES = _europarl(_ENGLISH, ())
_EVERYDAY = Ready("everyday-en", _ENGLISH, "1,900,000 words", _DICTIONARIES, everyday.read, on_conda_forge=True)
_NEWS = [_general(lang) for lang in LANGUAGES]
# They are built in this order. The first needs only the English model, and has the most everyday words for its size.
# The next two give the other languages their first text, before the news, which takes the longest.
STARTERS = {row.name: row for row in (_EVERYDAY, _tatoeba(()), DEBATES, *_NEWS)}
MONOLINGUAL_STARTERS = frozenset(row.name for row in (_EVERYDAY, *_NEWS))
# Whole collections, under the form that their names take.
COLLECTIONS = {"a Leipzig ID, such as deu_wikipedia_2021_100K": _LEIPZIG, "opus:NAME, such as opus:EMEA": _OPUS}


def ready_corpus(name: str, lang: str | None, to: Sequence[str]) -> Ready:
    """Asks nothing of the network, so a name of the right form may yet turn out not to exist."""
    to = list(dict.fromkeys(to))
    if name.lower() == "europarl-sample":
        row = _europarl(lang or _ENGLISH, to)
    elif name.lower() == "tatoeba":
        if lang not in (None, _ENGLISH):
            raise InvalidInputError("The original of tatoeba is English. For another, pull opus:Tatoeba.")
        row = _tatoeba(to)
    elif found := _OPUS_NAME.fullmatch(name):
        row = _opus(found[1], lang, to)
    else:
        row = STARTERS.get(name.lower()) or _leipzig(name)
        if to or lang not in (None, row.lang):
            raise InvalidInputError(f"{name} is in {LANGUAGES[row.lang].name} alone. Leave out --lang and --to.")
    if row.lang in to:
        raise InvalidInputError(f"The original is in {row.lang}, so --to must name another language.")
    return row


def lacking_debates(corpus: Corpus, settings: Settings) -> frozenset[str]:
    """The languages that have come to be wanted since the starter debates were stored; none for any other corpus."""
    if not (settings.starter_corpus and corpus.starter and corpus.name == DEBATES.name and corpus.shards):
        return frozenset()
    stored = {lang for shard in corpus.shards for lang in shard["models"]}
    late = (it for it in europarl.wanted_languages(settings) if not LANGUAGES[it].corpora["debates_at_first_start"])
    return frozenset(late) - stored


def read_ready(
    name: str, lang: str, to: Sequence[str], settings: Settings, progress: Progress = lambda _: None
) -> Iterator[IncomingPiece]:
    """`progress` follows the downloading and unpacking, which end before the first piece comes."""
    return ready_corpus(name, lang, to).read(settings, progress)


def _leipzig(name: str) -> Ready:
    if not (found := _LEIPZIG_ID.fullmatch(name)):
        raise UnknownChoiceError("ready corpus", name, [*STARTERS, *COLLECTIONS])
    return Ready(name, language_code(found[1]), f"{found[2]} sentences", _LEIPZIG, partial(leipzig.read, name))


def _opus(corpus: str, lang: str | None, to: Sequence[str]) -> Ready:
    if not lang or len(to) > 1:
        raise InvalidInputError("An OPUS corpus comes in one language or a pair: give --lang, and one --to at most.")
    return Ready("-".join([corpus, lang, *to]), lang, "size as at OPUS", _OPUS, partial(opus.read, corpus, lang, to))
