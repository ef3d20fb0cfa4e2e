"""What the language model proposes for a slot, and what it says of the word there and of its candidates."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import log, log1p
from typing import NamedTuple

import numpy as np

from collocant.checking.candidates import Candidate, Rewriter
from collocant.checking.results import edited
from collocant.checking.scorer import Features
from collocant.corpora.reading.library import CorpusView
from collocant.grammar.language import grammar_of
from collocant.grammar.morphology import REMEMBERED_WORDS
from collocant.language_model.model import Floats, LanguageModel, Place, Tokens
from collocant.results import Edit
from collocant.substitution.forms import Forms
from collocant.substitution.slots import Slot

_REACH = 10  # tokens read on each side of a pair, which bounds the time of a pass in a long sentence
_WHOLE_SENTENCE = 120  # tokens that one pass reads for all their places
_NEAR = 2  # words on each side of a change that show whether it fits
_TOKENS, _LEMMAS = 100, 15  # the most that are read from a distribution, and the most that are proposed
_FAR_LIKELIER = 5  # in nats: a form that the model prefers by this much shows that ours is ungrammatical
_MULTILINGUAL_TOKENS = 100_000
_SPACES = re.compile(r"\s+")
_WORD = re.compile(r"\w+'?")


class Guess(NamedTuple):
    """The model's log probability of each token in a slot, with the word hidden and with the word in view."""

    masked: Floats
    unmasked: Floats
    lemmas: dict[str, float]  # each one's probability over all its forms when masked, the likeliest first
    forms: dict[str, tuple[str, float]]  # each lemma's best form, and its log probability when masked


def is_multilingual(model: LanguageModel) -> bool:
    return len(model.embeddings) > _MULTILINGUAL_TOKENS


class ModelEvidence:
    def __init__(self, view: CorpusView, model: LanguageModel) -> None:
        self._model, self._grammar = model, grammar_of(view.lang)
        self._forms, self._rewriter = view.derived(Forms), view.derived(Rewriter)
        self._lemma = lru_cache(REMEMBERED_WORDS)(self._find_lemma)
        self._centre = model.embeddings[::50].mean(axis=0, dtype=np.float32)

    def of_places(self, slots: Sequence[Slot]) -> list[Features]:
        """One unmasked pass over each sentence shows which words the model doubts even though it can see them."""
        triples = [
            [_in_sentence(slot, token) for token in (slot.token, slot.partner_token, _next_token(slot))]
            for slot in slots
        ]
        places = list(dict.fromkeys(place for triple in triples for place in triple))
        doubts = dict(zip(places, map(_doubt, self._model.log_probabilities(places, masked=False)), strict=True))
        return [
            {
                "doubt": doubts[word],
                "partner doubt": doubts[partner],
                "next doubt": doubts[following],
                "written pieces": log(len(self._model.written(word)) or 1),
                "multilingual": is_multilingual(self._model),
            }
            for word, partner, following in triples
        ]

    def guess(self, slot: Slot) -> Guess:
        [hidden] = self._model.states([_Excerpt(slot).word])
        [seen] = self._model.states([_in_sentence(slot, slot.token)], masks=None)
        masked, unmasked = self._model.distributions([hidden[0], (seen if len(seen) else hidden)[0]])
        lemmas: defaultdict[str, float] = defaultdict(float)
        forms: dict[str, tuple[str, float]] = {}
        tokens = np.argpartition(-masked, _TOKENS)[:_TOKENS]
        for token in tokens[np.argsort(-masked[tokens] - unmasked[tokens])].tolist():
            form, lemma = self._lemma(token, slot.word_class)
            if lemma:
                lemmas[lemma] += float(np.exp(masked[token]))
                forms.setdefault(lemma, (form, float(masked[token])))
        return Guess(masked, unmasked, dict(sorted(lemmas.items(), key=lambda item: -item[1])), forms)

    def proposals(self, slot: Slot, guess: Guess) -> list[str]:
        """The lemmas that fit the place best, and those that are also most like the word written."""
        lemmas = [*list(guess.lemmas)[:_LEMMAS], *list(guess.forms)[: _LEMMAS // 2]]
        return [lemma for lemma in dict.fromkeys(lemmas) if lemma != slot.lemma]

    def describe(self, slot: Slot, guess: Guess, candidates: Iterable[Candidate]) -> list[Candidate]:
        """Writes out the candidates and adds what the masked pass says of them. Those with no form are left out."""
        excerpt, total = _Excerpt(slot), sum(guess.lemmas.values())
        written = float(guess.masked[self._first_token(excerpt.word)])
        place = {
            "written masked": written,
            "written lemma": log(guess.lemmas.get(slot.lemma, 0) + np.exp(written) + 1e-9),
            "entropy": float(-np.exp(guess.masked) @ guess.masked),
            "class share": log(total + 1e-4),
        }
        found = [it for it in candidates if self._write(slot, guess, it)]
        for candidate in found:
            candidate.features |= place
            if candidate.change == "replace":
                word = excerpt.corrected(candidate).word
                token = self._first_token(word)
                of_lemma = log(guess.lemmas.get(candidate.lemma, 0) + np.exp(guess.masked[token]) + 1e-9)
                candidate.features |= {
                    "masked gain": float(guess.masked[token]) - written,
                    "lemma": of_lemma,
                    "lemma gain": of_lemma - place["written lemma"],
                    "unmasked": float(guess.unmasked[token]),
                    "pieces": log(len(self._model.written(word)) or 1),
                    "changes more": word.filled("") != excerpt.word.filled(""),
                    "embedding likeness": self._likeness(slot.lemma, candidate.lemma),
                    "form likeness": self._likeness(slot.tree.forms[slot.token], word.text[word.start : word.end]),
                }
        return found

    def try_out(self, slot: Slot, candidates: Sequence[Candidate]) -> None:
        """Reads the sentence as each candidate would leave it, and adds how it compares with the one written."""
        excerpt = _Excerpt(slot)
        versions = [excerpt.as_written(), *map(excerpt.corrected, candidates)]
        before, *corrected = self._readings(versions)
        for candidate, after in zip(candidates, corrected, strict=True):
            candidate.features |= {
                "written whole": before.word,
                "written partner": before.partner,
                "partner gain": after.partner - before.partner,
                "new doubt": after.doubt,
                "surroundings gain": _doubt(before.surroundings) - _doubt(after.surroundings),
                "surroundings doubt": _doubt(after.surroundings),
            }
            if candidate.change == "add preposition":
                candidate.features["added"] = after.word
            elif candidate.change == "replace":
                candidate.features |= {
                    "whole": after.word,
                    "whole gain": after.word - before.word,
                    "meaning likeness": _cosine(before.state, after.state),
                    "partner likeness": _cosine(before.partner_state, after.partner_state),
                }

    def _readings(self, versions: list["_Version"]) -> list["_Reading"]:
        """Scoring the vocabulary costs as much for one state as for several, so all are scored together."""
        model = self._model
        masked = model.log_probabilities([it.word for it in versions]).tolist()
        seen = model.states([it for word, partner in versions for it in (word, *_sides(word), partner)], masks=None)
        asked: list[tuple[Floats, Tokens]] = []
        for number, (word, partner) in enumerate(versions):
            [hidden] = model.states([partner], len(model.written(partner)))
            asked += zip(seen[4 * number :], map(model.written, (word, *_sides(word))), strict=False)
            asked.append((hidden, model.written(partner)))
        rows = model.distributions(row for states, _ in asked for row in states)
        sums = [sum(float(next(rows)[token]) for token in tokens[: len(states)]) for states, tokens in asked]
        return [
            _Reading(
                word=masked[at // 4],
                partner=sums[at + 3],
                doubt=_doubt(sums[at]),
                surroundings=sums[at + 1] + sums[at + 2],
                state=seen[at].sum(axis=0),
                partner_state=seen[at + 3].sum(axis=0),
            )
            for at in range(0, len(sums), 4)
        ]

    def _write(self, slot: Slot, guess: Guess, candidate: Candidate) -> bool:
        """The model's own form stands in where inflection by the corpus finds none, or one that does not fit."""
        is_written = self._rewriter.write(slot, candidate)
        if slot.word_class not in ("V", "A") or candidate.lemma not in guess.forms or slot.token in slot.tree.parts:
            return is_written
        (form, likelihood), tree, token = guess.forms[candidate.lemma], slot.tree, slot.token
        if self._forms.differ(form, tree.forms[token], tree.pos[token], tree.sentence.features[token]):
            return is_written  # another tense or person would change the meaning
        if is_written:
            tokens = self._model.tokens(candidate.replacement.lower())
            if len(tokens) > 1 or len(candidate.edits) > 1 or likelihood - guess.masked[tokens[0]] < _FAR_LIKELIER:
                return True
        if candidate.change == "replace":
            self._rewriter.write_form(slot, candidate, form)
            candidate.features["model's form"] = 1.0
        return True

    def _find_lemma(self, token: int, word_class: str) -> tuple[str, str]:
        """The token's spelling, and its lemma if it can be a content word or a preposition of that class."""
        spelt, words, morphology = self._model.spelling([token]), self._grammar.words, self._grammar.morphology
        form = spelt.lower()
        if word_class == "P":
            lemma = words.contractions.get(form, form).partition(" ")[0]
            return form, lemma if lemma in words.prepositions else ""
        closed = (words.articles, words.determiners, words.pronouns, words.prepositions, words.grammatical_adverbs)
        if not (form.isalpha() and len(form) > 1 and morphology.knows(spelt)) or any(form in it for it in closed):
            return form, ""
        if word_class == "V":
            lemma = morphology.verb(form) or ""
            return form, "" if lemma in words.copulas or lemma in words.modals else lemma
        if word_class == "Adv":
            is_bare_adjective = self._grammar.adjectives_as_adverbs and self._forms.frequency(form, "ADJ")
            return form, form if form.endswith(morphology.adverb_suffix or " ") or is_bare_adjective else ""
        pos = "ADJ" if word_class == "A" else "NOUN"
        lemma = morphology.lemma(spelt, pos)
        return form, lemma if self._forms.frequency(lemma, pos) and lemma not in words.determiner_adjectives else ""

    def _first_token(self, place: Place) -> int:
        return (self._model.written(place) or (0,))[0]

    def _likeness(self, word: str, other: str) -> float:
        return _cosine(*(self._model.embedding(it.lower() or ".") - self._centre for it in (word, other)))


class _Version(NamedTuple):
    """One wording of an excerpt, with the places of the slot's word and of its partner."""

    word: Place
    partner: Place


class _Reading(NamedTuple):
    """Log probabilities in one version, and the hidden states of its two words."""

    word: float  # masked
    partner: float  # masked
    doubt: float  # of the word, unmasked
    surroundings: float  # unmasked
    state: Floats
    partner_state: Floats


class _Excerpt:
    """A slot's sentence, or in a long one the stretch around its pair."""

    def __init__(self, slot: Slot) -> None:
        self._slot, self._sentence = slot, slot.tree.sentence
        tokens = slot.pair.tokens
        self._start = self._sentence.starts[max(min(tokens) - _REACH, 0)]
        self._end = self._sentence.ends[min(max(tokens) + _REACH, len(self._sentence.ends) - 1)]
        self.word = self.place(slot.token)

    def place(self, token: int) -> Place:
        text, start, end = self._sentence.text, self._sentence.starts[token], self._sentence.ends[token]
        return _tidy(text[self._start : start], text[start:end], text[end : self._end])

    def as_written(self) -> _Version:
        return _Version(self.word, self.place(self._slot.partner_token))

    def corrected(self, candidate: Candidate) -> _Version:
        offset, (word, partner) = self._sentence.offset, self.as_written()
        edits = [Edit(start=it["start"] - offset, end=it["end"] - offset, text=it["text"]) for it in candidate.edits]
        start, end = min(self._start, edits[0]["start"]), max(self._end, edits[-1]["end"])
        text = _tidy(edited(self._sentence.text, edits, start, end), "", "").text
        if candidate.change == "add preposition":
            new = _word_from(text, word.end)
        elif self._slot.word_class == "P":  # it may have merged with an article
            new = _word_from(text, word.start)
        else:
            new = _nearest(text, candidate.replacement.partition(" …")[0], word.start)
        return _Version(new, _nearest(text, partner.text[partner.start : partner.end], partner.start))


def _in_sentence(slot: Slot, token: int) -> Place:
    sentence = slot.tree.sentence
    if len(sentence.words) > _WHOLE_SENTENCE:
        return _Excerpt(slot).place(token)
    text, start, end = sentence.text, sentence.starts[token], sentence.ends[token]
    return _tidy(text[:start], text[start:end], text[end:])


def _next_token(slot: Slot) -> int:
    return min(slot.token + 1, len(slot.tree.forms) - 1)


def _tidy(*parts: str) -> Place:
    """The model was trained on running text, so line breaks and a heading's capitals would only confuse it."""
    is_shouted = "".join(parts).isupper()
    return Place.between(*(_SPACES.sub(" ", part.lower() if is_shouted else part) for part in parts))


def _word_from(text: str, start: int) -> Place:
    found = _WORD.search(text, start)
    return Place(text, *(found.span() if found else (start, start)))


def _nearest(text: str, word: str, start: int) -> Place:
    spans = (found.span() for found in re.finditer(rf"\b{re.escape(word)}", text, re.IGNORECASE))
    return Place(text, *min(spans, key=lambda span: abs(span[0] - start), default=_word_from(text, start)[1:]))


def _sides(word: Place) -> tuple[Place, Place]:
    """The few words before a place, and the few after it."""
    text, start, end = word
    before, after = " ".join(text[:start].split(" ")[-_NEAR - 1 :]), " ".join(text[end:].split(" ")[: _NEAR + 1])
    return Place(text, start - len(before), len(text[:start].rstrip())), Place(text, end, end + len(after))


def _doubt(log_probability: float) -> float:
    """A word in view has a probability close to 1, so what tells is the order of magnitude of the rest."""
    return log1p(-1e5 * min(float(log_probability), 0))


def _cosine(one: Floats, other: Floats) -> float:
    return float(one @ other / (np.linalg.norm(one) * np.linalg.norm(other) + 1e-9))
