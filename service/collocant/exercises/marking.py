"""Whether a typed answer is right in its sentence. The model judges, and the counts settle what it leaves open."""

import unicodedata

from collocant.corpora.reading.library import CorpusView
from collocant.exercises.judge import Judge
from collocant.exercises.results import Verdict
from collocant.exercises.thresholds import OTHER_FORM_LEAD, POSSIBLE, RIGHT
from collocant.grammar.analysis import analyse
from collocant.grammar.language import grammar_of
from collocant.language_model.model import LanguageModel, Place
from collocant.parsing.parser import Parser
from collocant.ranking.index import keys_of
from collocant.substitution.slots import collocate_slots

_MOST_WORDS = 3  # beyond the answer's own, since each costs passes of the model
_MOST_FORMS = 200  # of the model's favourites, among which a better form of the typed word is sought
_LEAST_COUNT = 3  # of a pair, seen or expected, for the counts to tell anything
_SHUNNED_SHARE = 0.2  # of what chance would give


class Marker:
    def __init__(self, reference: CorpusView, parser: Parser, model: LanguageModel | None) -> None:
        self._reference, self._parser, self._model = reference, parser, model
        self._morphology = grammar_of(reference.lang).morphology

    def verdict(self, given: str, place: Place) -> Verdict:
        """`place` holds the sentence's own answer. Letter case and spacing do not count, but accents do."""
        answer, typed = place.text[place.start : place.end], _plain(given)
        if typed == _plain(answer):
            return "right"
        words = typed.replace("-", " ").replace("'", " ").split()
        if not (0 < len(words) <= len(answer.split()) + _MOST_WORDS and all(map(self._is_word, words))):
            return "wrong"
        typed = typed[0].upper() + typed[1:] if answer[0].isupper() else typed
        if not self._model:
            return "wrong" if self._by_counts(place.filled(typed)) == "wrong" else "unsure"
        judge = Judge(self._model, place)
        if not judge.allows(typed, POSSIBLE) or self._is_in_wrong_form(typed, answer, judge):
            return "wrong"
        if judge.allows(typed, RIGHT):
            return "right"
        counted = self._by_counts(place.filled(typed))
        # That the pair is common does not excuse a clash with the words around it.
        return "unsure" if counted == "right" and judge.strain(typed) > RIGHT.strain else counted

    def _is_word(self, word: str) -> bool:
        return self._morphology.is_in_use(word) or any(map(self._morphology.knows, (word, word.title())))

    def _is_in_wrong_form(self, typed: str, answer: str, judge: Judge) -> bool:
        """The model is mild about "he brush", but it far prefers "brushes"."""
        lemmas, bar = set(self._morphology.readings(typed)), judge.likelihood(typed) + OTHER_FORM_LEAD
        rivals = (answer, *judge.favourites(bar)[:_MOST_FORMS])
        forms = (it for it in rivals if it.lower() != typed.lower() and lemmas & set(self._morphology.readings(it)))
        return any(judge.likelihood(form) >= bar for form in forms)

    def _by_counts(self, place: Place) -> Verdict:
        """What the reference says of the collocations that the word in this place makes."""
        [sentence] = self._parser.parse_sentences([place.text])
        pairs = [
            slot.lemma_pair()
            for slot in collocate_slots(*analyse(sentence, self._reference.lang))
            if place.start <= sentence.starts[slot.token] < place.end
        ]
        table = self._reference.pool.table(keys_of(pairs))
        if ((table.together >= _LEAST_COUNT) & (table.together > table.expected)).any():
            return "right"
        is_shunned = (table.expected >= _LEAST_COUNT) & (table.together <= _SHUNNED_SHARE * table.expected)
        return "wrong" if is_shunned.any() else "unsure"


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().replace("’", "'").split()).strip(".,!? ")
