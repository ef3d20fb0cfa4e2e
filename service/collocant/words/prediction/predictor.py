"""What the language model says about a word's collocates. Nothing here depends on any stored text."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import orjson
import xxhash
from rapidfuzz.distance import JaroWinkler

from collocant.grammar.analysis import RULES_VERSION, Analysis, analyse_all
from collocant.grammar.language import grammar_of
from collocant.grammar.pair import Pair
from collocant.language_model.model import Floats, LanguageModel, Place
from collocant.parsing.parsers import Parsers
from collocant.storage.cache import Cache, CacheItem
from collocant.words.classes import TAGS, Relation, WordClass
from collocant.words.prediction.fillers import Fillers, fillers_of
from collocant.words.prediction.frames import GAP, GENDERS, Frame, Headword, frames, gap_in, templates_of, with_article

VERSION = "9"  # raise it with any change to what is predicted: cached answers depend on it
LEAST_PRIOR = -8.0
UNLIKELY = 1e-5  # the least probability that is told apart from none
FILLING_CLASSES = frozenset(TAGS.values())  # articles, pronouns and the like are not sought in a gap

_FORMS_PER_FRAME = 250
_WORDED, _OBJECTS = 22, 14  # how many proposals are given a phrase
_TRIED_FRAMES = 3
_BARE_VOTES = 4  # a mask must be filled, so the lack of an article shows only faintly, in words such as "some"
_GAP_FORMS = 80
TAGGER_ODDS = 3  # for a gender, in each probe that the tagger gives it; see `evaluation/lookup/genders.py`
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")


class Proposal(NamedTuple):
    lemma: str
    mean: float  # the log of its mean probability in the frames
    steady: float  # the mean of its log probabilities, which is high only if it suits all the frames
    phrase: str  # empty unless it is among the best, and the parser finds the pair in a frame that it fills


class Predictor:
    def __init__(self, model: LanguageModel, parsers: Parsers, lang: str, cache: Cache, seconds: float) -> None:
        self.model, self.lang = model, lang
        self._parsers, self._cache, self._seconds = parsers, cache, seconds
        self._grammar, self._templates = grammar_of(self.lang), templates_of(self.lang)
        constants = {name: value for name, value in vars(self._templates).items() if name.isupper()}
        self._signature = repr((VERSION, RULES_VERSION, model.signature, parsers.signature(lang), constants))

    @cached_property
    def fillers(self) -> Fillers:
        return fillers_of(self.model, self.lang)

    def class_shares(self, lemma: str, classes: Sequence[WordClass]) -> dict[WordClass, float]:
        """How likely the word is to be of each of these classes."""

        def compute() -> list[float]:
            places = [gap_in(it).filled(lemma) for name in classes for it in self._templates.WORD_CLASSES[name]]
            scores = self.model.log_probabilities(places).reshape(len(classes), -1).mean(axis=1)
            weights = np.exp(scores - scores.max())
            return list((weights / weights.sum()).tolist())

        if len(classes) < 2:
            return dict.fromkeys(classes, 1.0)
        return dict(zip(classes, self._cached(compute, "classes", lemma, classes), strict=True))

    def proposals(self, lemma: str, relation: Relation) -> list[Proposal]:
        """The likeliest first; none for a relation that the language has no frames for."""
        if relation not in self._templates.FRAMES or GAP in lemma:
            return []
        found = self._cached(lambda: list(map(tuple, self._propose(lemma, relation))), "proposals", lemma, relation)
        return list(map(Proposal._make, found))

    def priors(self, relation: Relation) -> dict[str, float]:
        """How likely each collocate is, as a log, in the same frames with ordinary words. Vague ones rank high."""

        def compute() -> dict[str, float]:
            words = self._templates.ORDINARY_WORDS[relation.own_class].split()
            templates = self._templates.FRAMES[relation]
            made = [
                frame
                for number, word in enumerate(words)
                for shift in (0, len(templates) // 2)
                for frame in frames(
                    [templates[(number + shift) % len(templates)]], Headword(word, relation.own_class, self.lang)
                )
            ]
            probabilities, columns = self._predicted(made, relation)
            priors = {
                it: float(np.log(probabilities[:, of].sum(axis=1).mean() + UNLIKELY)) for it, of in columns.items()
            }
            return {collocate: prior for collocate, prior in priors.items() if prior > LEAST_PRIOR}

        return dict(self._cached(compute, "priors", relation)) if relation in self._templates.FRAMES else {}

    def lifts(self, lemma: str, kind: str, phrases: Sequence[tuple[str, str]]) -> list[float]:
        """For each collocate and its phrase: by how much, as a log, the collocate makes the word likelier there.

        This tells the typical from the vague: "brush" calls up "teeth", and "have" does not.
        """

        def compute() -> list[float]:
            places = []
            for collocate, phrase in phrases:
                before, after = self._templates.CARRIERS[kind].split("{}")
                shown = phrase.replace("one's", "their")
                start, end = _span_of(collocate, shown)
                for text in (shown, shown[:start] + "..." + shown[end:]):
                    start, end = _span_of(lemma, text)
                    places.append(Place.between(before + text[:start], text[start:end], text[end:] + after))
            scores = self._mean_log_probabilities(places)
            return list((scores[::2] - np.median(scores[1::2])).tolist())

        return list(self._cached(compute, "lifts", lemma, kind, phrases)) if phrases else []

    def cited(self, verb: str, noun: str, phrase: str) -> str:
        """A verb with its object in dictionary form: "reserve an argument" for "reserve that argument"."""
        if self._grammar.words.determiners.isdisjoint(phrase.split()):
            return phrase
        return self._with_usual_articles([(verb, self.headword(noun, "noun"), phrase)])[0]

    def fillers_of(self, gap: Place) -> dict[str, tuple[str, float]]:
        """For the gap in a phrase: each lemma that may fill it, with its likeliest form and its probability."""
        found = self._cached(lambda: self._fill(gap), "fillers", gap)
        return {lemma: (form, probability) for lemma, (form, probability) in found.items()}

    def _fill(self, gap: Place) -> dict[str, tuple[str, float]]:
        """The phrase is tried in each kind of sentence, and judged in the one where it reads best."""
        openings = dict.fromkeys(it.removesuffix("{}.") for it in self._templates.CARRIERS.values() if "{}." in it)
        gaps = [Place.between(it + gap.text[: gap.start], GAP, f"{gap.text[gap.end :]}.") for it in openings]
        probabilities, forms = self.fillers.probabilities(gaps), self.fillers.forms
        filled = [it.filled(forms[row.argmax()]).text for it, row in zip(gaps, probabilities, strict=True)]
        phrases = [Place(text, len(opening), len(text)) for text, opening in zip(filled, openings, strict=True)]
        best = int(np.argmax(self.model.log_probabilities(phrases) - np.log(probabilities.max(axis=1))))
        columns = np.argsort(-probabilities[best])[:_GAP_FORMS].tolist()
        analyses = self._analysed([gaps[best].filled(forms[column]).text for column in columns])
        found: dict[str, tuple[str, float]] = {}
        for column, (tree, _) in zip(columns, analyses, strict=True):
            token = bisect_right(tree.sentence.starts, gaps[best].start) - 1
            if tree.pos[token] in FILLING_CLASSES:
                form, probability = found.get(tree.lemmas[token], (forms[column], 0.0))
                found[tree.lemmas[token]] = form, probability + probabilities.item(best, column)
        return found

    def _mean_log_probabilities(self, places: Sequence[Place]) -> Any:
        """All of a word's tokens are masked in one pass, which is rougher but cheaper than uncovering them in turn."""
        written, scores = [self.model.written(it) for it in places], np.zeros(len(places))
        for masks in set(map(len, written)) - {0}:
            rows = [row for row, tokens in enumerate(written) if len(tokens) == masks]
            for row, predicted in zip(rows, self.model.predict([places[row] for row in rows], masks), strict=True):
                scores[row] = predicted[range(masks), written[row]].mean()
        return scores

    def _propose(self, lemma: str, relation: Relation) -> list[Proposal]:
        headword = self.headword(lemma, relation.own_class)
        made = list(frames(self._templates.FRAMES[relation], headword))
        if not made:
            return []
        probabilities, columns = self._predicted(made, relation)
        found, priors = [], self.priors(relation)
        for collocate, its_columns in columns.items():
            by_frame = probabilities[:, its_columns].sum(axis=1) + UNLIKELY
            if collocate.lower() != lemma.lower():
                found.append(Proposal(collocate, float(np.log(by_frame.mean())), float(np.log(by_frame).mean()), ""))
        found.sort(key=lambda it: priors.get(it.lemma, LEAST_PRIOR) / 2 - it.mean - it.steady / 2)
        fillings = {
            it.lemma: self._fillings(it.lemma, made, probabilities[:, columns[it.lemma]], columns[it.lemma])
            for it in found[:_WORDED]
        }
        phrases = self._phrases(headword, relation, fillings)
        return [it._replace(phrase=phrases.get(it.lemma, "")) for it in found]

    def _predicted(self, made: Sequence[Frame], relation: Relation) -> tuple[Floats, dict[str, list[int]]]:
        """The probabilities of all forms in each frame, and the columns of the likeliest lemmas' forms."""
        probabilities, columns = self.fillers.probabilities([it.gap for it in made]), defaultdict(list)
        for column in np.unique(np.argsort(-probabilities, axis=1)[:, :_FORMS_PER_FRAME]).tolist():
            if collocate := self.fillers.lemma(self.fillers.forms[column], relation.other_class):
                columns[collocate].append(column)
        return probabilities, columns

    def headword(self, lemma: str, word_class: WordClass) -> Headword:
        """A noun's gender, and whether it is uncountable, show in the determiners that the model puts before it."""
        if word_class != "noun":
            return Headword(lemma, word_class, self.lang)
        templates = self._templates
        probes = [gap_in(it.format(word=lemma)) for it in templates.NOUN_PROBES]
        predicted = np.logaddexp.reduce([it[0] for it in self.model.predict(probes)])
        *genders, mass = (
            sum(np.exp(predicted[self.model.tokens(cue)[0]]) for cue in cues.split())
            for cues in (*templates.GENDER_CUES, templates.MASS_CUES)
        )
        indefinite = [it for it, kind in self._grammar.words.articles.items() if kind == "indefinite"]
        tokens = [self.model.tokens(it) for it in indefinite if it not in templates.MASS_CUES.split()]
        countable = sum(np.exp(predicted[it[0]]) for it in tokens if len(it) == 1)
        # The model guesses at the gender of a noun that it must split. The tagger errs too, but on other nouns.
        for tree, _ in self._analysed([it.text.replace(f"{GAP} ", "") for it in probes]):
            for traits in (it for form, it in zip(tree.forms, tree.traits, strict=True) if form == lemma.lower()):
                genders = [odds * TAGGER_ODDS ** bool(traits & it) for odds, it in zip(genders, GENDERS, strict=False)]
        return Headword(lemma, word_class, self.lang, int(np.argmax(genders)), bool(mass > 2 * countable))

    def _fillings(
        self, collocate: str, made: Sequence[Frame], probabilities: Floats, columns: Sequence[int]
    ) -> list[str]:
        """The sentences in which a collocate is likeliest, if possible with the usual number and order of words."""
        fits = probabilities.max(axis=1) * [1 if it.is_usual else 0.05 for it in made]
        if collocate in self._grammar.words.leading_adjectives:
            fits *= [5 if it.gap_leads else 1 for it in made]
        best = np.argsort(-fits)[:_TRIED_FRAMES]
        return [made[row].gap.filled(self.fillers.forms[columns[probabilities[row].argmax()]]).text for row in best]

    def _phrases(self, headword: Headword, relation: Relation, fillings: dict[str, list[str]]) -> dict[str, str]:
        """The filled frames are parsed like any text, which checks the relation and words the pair."""
        tried = [(collocate, text) for collocate, texts in fillings.items() for text in texts]
        analyses = self._analysed([text for _, text in tried])
        pairs: dict[str, Pair] = {}
        for (collocate, _), (tree, found) in zip(tried, analyses, strict=True):
            wanted = (headword.lemma, collocate) if relation.place == "first" else (collocate, headword.lemma)
            for pair in found:
                if pair.type == relation.type and (pair.first, pair.second) == wanted and not pair.reflexive:
                    # An adverb that best suits the participle may not suit the verb: "highly trained".
                    is_participle = pair.passive and relation == ("V-Adv", "first")
                    written = " ".join(tree.forms[token] for token in sorted(pair.tokens))
                    pairs.setdefault(collocate, pair._replace(phrase=written) if is_participle else pair)
        if relation.type != "V-O":
            return {collocate: pair.phrase for collocate, pair in pairs.items()}
        if relation.place == "last":
            worded = [(it.first, headword, it.phrase) for it in pairs.values()]
        else:  # Each object's gender takes some passes to find, so only the best are worded.
            worded = [(it.first, self.headword(it.second, "noun"), it.phrase) for it in [*pairs.values()][:_OBJECTS]]
        return dict(zip(pairs, self._with_usual_articles(worded), strict=False))

    def _with_usual_articles(self, pairs: Sequence[tuple[str, Headword, str]]) -> list[str]:
        """The article of a frame or of one sentence is arbitrary, so the model chooses one for each verb and object."""
        clause = self._grammar.wording.clause
        objects = [(verb, noun, self._in_usual_number(noun.lemma, phrase)) for verb, noun, phrase in pairs]
        phrases = [clause(verb, False, f"{GAP} {form}") for verb, _, form in objects]
        gaps = [gap_in(self._templates.CARRIERS["V-P-N"].format(it)) for it in phrases]
        worded = []
        for (verb, noun, form), [predicted] in zip(objects, self.model.predict(gaps), strict=True):
            votes: dict[str, float] = defaultdict(float)
            for cue, article in self._templates.ARTICLES.items():
                weight = _BARE_VOTES if noun.is_mass and not article else 1
                votes[article] += weight * np.exp(predicted[self.model.tokens(cue)[0]])
            worded.append(clause(verb, False, with_article(max(votes, key=votes.__getitem__), form, noun)))
        return worded

    def _in_usual_number(self, noun: str, phrase: str) -> str:
        """The phrase's plural stays only if it is the commoner form: "skills", but not "bikes"."""
        return max(noun, phrase[slice(*_span_of(noun, phrase))], key=self._grammar.morphology.frequency)

    def _analysed(self, sentences: Sequence[str]) -> Iterator[Analysis]:
        return analyse_all(self._parsers.get(self.lang).parse_sentences(sentences), self.lang)

    def _cached(self, compute: Callable[[], object], *question: object) -> Any:
        """The key is a hash, so a phrase from a stored text leaves none of its words in the cache."""
        key = xxhash.xxh3_128_hexdigest(repr((self._signature, question)).encode(errors="replace"))
        return orjson.loads(self._cache.once(f"model:{key}", lambda: CacheItem(orjson.dumps(compute()), self._seconds)))


def _span_of(lemma: str, phrase: str) -> tuple[int, int]:
    """Where the phrase has the lemma, or the word that is most like it."""
    if exact := re.search(rf"(?<!\w){re.escape(lemma)}(?!\w)", phrase):
        return exact.span()
    words = _WORD.finditer(phrase)
    best = max(words, key=lambda it: JaroWinkler.similarity(it[0].lower(), lemma.lower()), default=None)
    return best.span() if best else (0, len(phrase))
