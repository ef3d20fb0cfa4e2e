"""Sets of exercises for a word, a glossary or a text, and the marking of typed answers."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from collocant.approvals.queries import Approvals
from collocant.corpora.reading.library import CorpusView, Library
from collocant.declarations.operations import operation
from collocant.errors import InvalidInputError
from collocant.exercises.levels import LEVELS
from collocant.exercises.marking import Marker
from collocant.exercises.material import Collocation, Material
from collocant.exercises.requests import ExercisesRequest, MarkRequest
from collocant.exercises.results import ExerciseSet, Marking
from collocant.exercises.writer import Obstacle, Writer
from collocant.language_model.model import Place
from collocant.language_model.registry import LanguageModels
from collocant.languages import LANGUAGES
from collocant.parsing.parsers import Parsers
from collocant.parsing.posted import check_size, language_of
from collocant.ranking.signature import signature
from collocant.settings import Settings
from collocant.substitution.slots import JUDGED
from collocant.words.collocations import ScoredPair
from collocant.words.lemmas import attested, lemma_candidates
from collocant.words.vocabulary import did_you_mean

# Look-up's list for a word, by its language, the types wanted and its part of speech.
LookUp = Callable[[str, str, Sequence[str], Literal["noun", "verb", "adjective", "adverb"] | None], list[ScoredPair]]

_ADVICE = {
    Obstacle.LEVEL: "Any level would give more.",
    Obstacle.DISTRACTOR: "Fewer `choices`, or gap-fill, would give more.",
}


class Teacher:
    def __init__(
        self,
        settings: Settings,
        parsers: Parsers,
        library: Library,
        glossaries: Approvals,
        language_models: LanguageModels,
        look_up: LookUp,
    ) -> None:
        self._settings, self._parsers, self._library = settings, parsers, library
        self._glossaries, self._language_models = glossaries, language_models
        self._look_up = look_up

    @operation(ExercisesRequest)
    def exercises(self, request: ExercisesRequest) -> ExerciseSet:
        """Makes gap-fill or multiple-choice exercises. Give one of `word`, `glossary` and `text`."""
        view, building = self._library.open(request.corpus, self._language(request))
        parser, model = self._parsers.get(view.lang), self._language_models.get(view.lang)
        listed = self._listed(request, view.lang) if model else []
        notes = [] if model else [self._lack_of_model(view.lang, request)]
        writer = Writer(view, self._library.open(None, view.lang).view, model, request, [it.pair for it in listed])
        made, can_write = writer.made, model or request.kind == "gap"
        material = Material(view, parser, request, with_weak_pairs=bool(model))
        collocations = self._collocations(request, view.lang, material, listed)
        if can_write:
            writer.write(collocations)
            writer.write(material.in_patterns(listed))
        near = did_you_mean(request.word, view) if request.word and not made else []
        if can_write and len(made) < request.limit:
            notes.insert(0, _shortfall(len(made), Counter(writer.obstacles.values()), near, view, request))
        judge = {"judge": model.signature} if model else {}
        result: ExerciseSet = {
            "exercises": sorted(made, key=lambda exercise: list(LEVELS).index(exercise["level"])),
            "did_you_mean": near,
            "lang": view.lang,
            "building": building if model else [*building, *self._language_models.building(view.lang)],
            "signature": signature(model=parser.signature, corpus=view.pool.name, seed=str(request.seed), **judge),
        }
        if notes:
            result["shortfall"] = " ".join(notes)
        return result

    @operation(MarkRequest)
    def mark(self, request: MarkRequest) -> Marking:
        """Judges a typed answer in the exercise's sentence."""
        place = Place.between(request.before, request.answer, request.after)
        lang = language_of([place.text], request.lang, self._settings)
        model = self._language_models.get(lang)
        reference, building = self._library.open(None, lang)
        return {
            "verdict": Marker(reference, self._parsers.get(lang), model).verdict(request.given, place),
            "lang": lang,
            "building": building if model else [*building, *self._language_models.building(lang)],
        }

    def _language(self, request: ExercisesRequest) -> str | None:
        """None leaves it to the corpus."""
        subjects = [it for it in (request.word, request.glossary, request.text) if it is not None]
        if len(subjects) != 1 or not subjects[0].strip():
            raise InvalidInputError("Give one of `word`, `glossary` and `text`, and not an empty one.")
        if request.text:
            check_size(len(request.text), self._settings)
            return language_of([request.text], request.lang, self._settings)
        return request.lang or (request.glossary and self._glossaries.glossary(request.glossary).lang)

    def _listed(self, request: ExercisesRequest, lang: str) -> list[ScoredPair]:
        """Whoever names a corpus wants its own collocations alone."""
        if not request.word or request.corpus or request.pos == "preposition":
            return []
        return self._look_up(request.word, lang, request.type or JUDGED, request.pos)

    def _collocations(
        self, request: ExercisesRequest, lang: str, material: Material, listed: Sequence[ScoredPair]
    ) -> Iterable[Collocation]:
        if request.glossary:
            return material.of_entries(self._entries(request.glossary, lang), request.glossary)
        if request.word:
            return material.of_listed(listed) if listed else material.of_word(request.word)
        return material.of_text(request.text or "")

    def _entries(self, glossary: str, lang: str) -> list[tuple[str, str]]:
        """Each phrase in that language, with its example if the glossary has one."""
        described = self._glossaries.glossary(glossary)
        if lang not in (described.lang, described.to):
            raise InvalidInputError(
                f"Glossary {glossary!r} has nothing in {lang}. Leave `lang` out.", "other_language", lang=lang
            )
        examples = {entry.phrase: entry.example for entry in self._glossaries.entries(glossary)}
        return [(phrase, examples.get(phrase, "")) for phrase in self._glossaries.phrases(lang, glossary)]

    def _lack_of_model(self, lang: str, request: ExercisesRequest) -> str:
        state = self._language_models.status(lang)["state"]
        causes = {"off": "is turned off", "failed": "could not be installed"}
        loss = "and multiple choice needs it" if request.kind == "choice" else "so gaps are chosen from counts alone"
        remedy = f" Run `collocant models install {lang}`." if state == "failed" else ""
        return f"The language model {causes.get(state, 'is not ready yet')}, {loss}.{remedy}"


def _shortfall(
    made: int, obstacles: Counter[Obstacle], near: list[str], view: CorpusView, request: ExercisesRequest
) -> str:
    if not view.shard_indexes:
        return view.why_empty
    if (word := request.word) and not made and not attested(lemma_candidates(word, view.lang), [view.pool]):
        return f"The stored {LANGUAGES[view.lang].name} text has no pair with {word!r}. {_instead_of(word, near)}"
    tried = made + obstacles.total()
    more = f"A {'longer text' if request.text else 'larger corpus'} would give more."
    if not obstacles:
        return f"Found {made or 'no'} collocation{'s' * (made != 1)}. {'' if request.glossary else more}".rstrip()
    lost = ", ".join(f"{count} {obstacle.value}" for obstacle, count in obstacles.most_common())
    advice = _ADVICE.get(obstacles.most_common(1)[0][0], more)
    return f"Tried {tried} collocation{'s' * (tried != 1)}, and left out {lost}. {advice}"


def _instead_of(word: str, near: list[str]) -> str:
    if len(word.split()) > 1:
        return "Give one word, or put phrases in a glossary."
    return f"Did you mean {near[0]!r}?" if near else "Check its spelling and the language, or add a corpus that has it."
