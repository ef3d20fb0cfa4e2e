"""A set of exercises for a word, a glossary or a text."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import Any

from collocant.approvals.queries import Approvals
from collocant.corpora.reading.library import CorpusView, Library
from collocant.errors import InvalidInputError
from collocant.exercises.material import Items, Material
from collocant.exercises.request import LEVELS, Exercise, ExerciseSet, Request
from collocant.exercises.setting import Obstacle, Setter
from collocant.language_model.registry import LanguageModels
from collocant.languages import LANGUAGES
from collocant.options import checked_options
from collocant.parsing.parsers import Parsers
from collocant.parsing.posted import check_size, language_of
from collocant.ranking.signature import signature
from collocant.settings import Settings
from collocant.words.lemmas import attested, lemma_candidates
from collocant.words.vocabulary import did_you_mean

_MOST_TRIED = 2000  # collocations, so that a long text with no sure distractor still answers soon
_LARGER = "A larger corpus would give more."
_ADVICE = {
    Obstacle.SENTENCE: _LARGER,
    Obstacle.LEVEL: "Any level would give more.",
    Obstacle.DISTRACTOR: "Only a large corpus can show a word to be wrong; gap-fill has no such need.",
}


class Teacher:
    def __init__(
        self,
        settings: Settings,
        parsers: Parsers,
        library: Library,
        glossaries: Approvals,
        language_models: LanguageModels,
    ) -> None:
        self._language_models = language_models
        self._settings, self._parsers, self._library, self._glossaries = settings, parsers, library, glossaries

    @checked_options(Request)
    def exercises(
        self,
        *,
        word: str | None = None,
        glossary: str | None = None,
        text: str | None = None,
        lang: str | None = None,
        corpus: str | None = None,
        **options: Any,
    ) -> ExerciseSet:
        """Give one of `word`, `glossary` and `text`. `options` are the fields of `Request`."""
        request = Request(**options)
        if [word, glossary, text].count(None) != 2 or not (word or glossary or text or "").strip():
            raise InvalidInputError("Give one of `word`, `glossary` and `text`, and not an empty one.")
        if text:
            check_size(len(text), self._settings)
            lang = language_of([text], lang, self._settings)
        elif glossary:
            lang = lang or self._glossaries.glossary(glossary).lang
        view, building = self._library.open(corpus, lang)
        parser = self._parsers.get(view.lang)
        material = Material(view, parser, request)
        if glossary:
            collocations = material.of_entries(self._entries(glossary, view.lang), glossary)
        else:
            collocations = material.of_word(word) if word else material.of_text(text or "")
        setter = Setter(view, self._library.open(None, view.lang).view.pool, request)
        made, obstacles = _set(islice(collocations, _MOST_TRIED), setter, request.limit)
        result: ExerciseSet = {
            "exercises": sorted(made, key=lambda exercise: list(LEVELS).index(exercise["level"])),
            "lang": view.lang,
            "building": building,
            "signature": signature(model=parser.signature, corpus=view.pool.name, seed=str(request.seed)),
        }
        if len(made) < request.limit:
            result["shortfall"] = _shortfall(len(made), obstacles, view, word, glossary)
        return result

    def _entries(self, glossary: str, lang: str) -> list[tuple[str, str]]:
        """Each phrase in that language, with its example if the glossary has one."""
        described = self._glossaries.glossary(glossary)
        if lang not in (described.lang, described.to):
            raise InvalidInputError(f"Glossary {glossary!r} has nothing in {lang}. Leave `lang` out.")
        examples = {entry.phrase: entry.example for entry in self._glossaries.entries(glossary)}
        return [(phrase, examples.get(phrase, "")) for phrase in self._glossaries.phrases(lang, glossary)]


def _set(collocations: Iterable[Items], setter: Setter, limit: int) -> tuple[list[Exercise], Counter[Obstacle]]:
    made, obstacles = list[Exercise](), Counter[Obstacle]()
    for outcome in map(setter.exercise, collocations):
        if isinstance(outcome, Obstacle):
            obstacles[outcome] += 1
        else:
            made.append(outcome)
            if len(made) == limit:
                break
    return made, obstacles


def _shortfall(
    made: int, obstacles: Counter[Obstacle], view: CorpusView, word: str | None, glossary: str | None
) -> str:
    if not view.shard_indexes:
        return view.why_empty
    if word and not attested(lemma_candidates(word, view.lang), [view.pool]):
        return f"The stored {LANGUAGES[view.lang].name} text has no pair with {word!r}. {_instead_of(word, view)}"
    found = made + obstacles.total()
    things = f"{'' if glossary else 'strong '}collocation{'s' * (found != 1)}"
    lost = ", ".join(f"{count} {obstacle.value}" for obstacle, count in obstacles.most_common())
    advice = _ADVICE[max(obstacles, key=obstacles.__getitem__)] if obstacles else "" if glossary else _LARGER
    return f"Found {found or 'no'} {things}{f', and left out {lost}' if lost else ''}. {advice}".rstrip()


def _instead_of(word: str, view: CorpusView) -> str:
    if len(word.split()) > 1:
        return "Give one word, or put phrases in a glossary."
    near = did_you_mean(word, view)
    return f"Did you mean {near[0]!r}?" if near else "Check its spelling, and the language."
