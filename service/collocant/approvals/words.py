"""The words of a segment or of an entry, in any language, read through inline tags and with their offsets as sent."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product

from collocant.grammar.analysis import find_pairs
from collocant.grammar.language import grammar_of
from collocant.grammar.stems import WORD, nominal_stems, stems
from collocant.grammar.traits import REFLEXIVE
from collocant.grammar.tree import Tree
from collocant.languages import LANGUAGES
from collocant.parsing.cleaning import GLUE, TAIL, clean
from collocant.parsing.markup import COUNT_STAND_IN, GAPS, STAND_IN, hide_placeholders, hide_tags
from collocant.parsing.parsers import Parsers
from collocant.parsing.writing import writing_of
from collocant.results import Span

_STAND_IN = re.compile(f"(?:{STAND_IN}|{COUNT_STAND_IN}){TAIL}*")
_SHORTCUT_MARK = re.compile(r"(?<=[^\W\d_])&(?=[a-zà-ÿ])")  # of a menu's key, within a word: "O&uvrir"
_CODE = re.compile(r"(?<!\S)(?=\S*?(?:\w[.@\\]\w|://)|[(\"']?(?:[~.]*/|--?)\w)\S+")  # an address, a path or an option
_ORDERED_LABELS = ("xcomp", "mark", "fixed", "flat", "compound", "amod", "nummod", "det", "case", "conj", "cc")
_FREE_LABELS = ("advmod", "compound:prt", "expl", "cop")


@dataclass(slots=True)
class Word:
    text: str  # with the apostrophe, if it is elided: "d'"
    spans: list[Span]  # A separable verb has its particle's too.
    marks: str  # the punctuation between this word and the one before
    is_attached: bool  # whether no space stands before it
    code: int | None  # where the address, path or option that holds it begins
    stems: frozenset[str] = frozenset()  # of every reading
    likely: frozenset[str] = frozenset()  # of the readings that its sentence allows
    is_verb: bool = False
    is_reflexive: bool = False

    @property
    def form(self) -> str:
        return self.text.casefold()


@dataclass
class Reading:
    """A segment's words. Only in a language that is parsed are they linked."""

    text: str
    lang: str
    words: list[Word]
    # Two words are linked if they go together, in the order in which an entry would cite them: a verb, its object.
    later: defaultdict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    earlier: defaultdict[int, set[int]] = field(default_factory=lambda: defaultdict(set))

    @cached_property
    def _starts(self) -> list[int]:
        return [word.spans[0][0] for word in self.words]

    @cached_property
    def _by_stem(self) -> dict[str, list[int]]:
        positions = defaultdict(list)
        for position, word in enumerate(self.words):
            for stem in word.likely:
                positions[stem].append(position)
        return positions

    def having(self, wanted: Iterable[str]) -> list[int]:
        """The positions of the words that are likely to have one of these stems."""
        return sorted({position for stem in wanted for position in self._by_stem.get(stem, ())})

    def within(self, start: int, end: int) -> range:
        """The positions of the words that begin in a stretch of the text."""
        return range(bisect_left(self._starts, start), bisect_left(self._starts, end))


def read(texts: Sequence[str], lang: str, parsers: Parsers) -> list[Reading]:
    readings = [Reading(text, lang, words_of(text, lang)) for text in texts]
    if lang in LANGUAGES:
        for reading, sentences in zip(readings, parsers.get(lang).parse(texts, cache=True), strict=True):
            for tree, _ in find_pairs(sentences, lang):
                _apply(tree, reading)
    return readings


def words_of(text: str, lang: str) -> list[Word]:
    is_served = lang in LANGUAGES
    plain, starts, ends = clean(_without_markup(text, lang if is_served else ""))
    codes = {place: code.start() for code in _CODE.finditer(plain) for place in range(*code.span())}
    words: list[Word] = []
    done = 0
    for found in WORD.finditer(plain):
        start, end = found.span()
        gap = plain[done:start]
        if is_served and writing_of(lang).elides and plain[end : end + 1] == "'" and plain[end + 1 : end + 2].isalpha():
            end += 1
        done = end
        if words and gap == "'" and found[0] in ("s", "S"):  # an English possessive, or a Dutch plural
            continue
        marks = gap.replace(" ", "")
        word = Word(plain[start:end], [(starts[start], ends[end - 1])], marks, gap == marks, codes.get(start))
        word.stems, word.likely = stems(found[0], lang), nominal_stems(found[0], lang)
        if is_served and (contracted := grammar_of(lang).words.contractions.get(word.form)):
            word.stems = word.likely = frozenset([word.form.rstrip("'"), contracted.partition(" ")[0]])
        words.append(word)
    return words


def _without_markup(text: str, lang: str) -> str:
    """A term runs through a placeholder, which may be a tag as "{1}" is, but not into the next paragraph."""
    hidden = _SHORTCUT_MARK.sub(GLUE, hide_placeholders(hide_tags(text, lang), lang))
    hidden = _STAND_IN.sub(lambda it: it[0] if text.startswith(it[0][0], it.start()) else " " * len(it[0]), hidden)
    return re.sub(r"\s", " ", hidden.replace(GAPS[1], "¶"))


def _apply(tree: Tree, reading: Reading) -> None:
    """Gives the words what the parse knows of them."""
    sentence, grammar = tree.sentence, grammar_of(reading.lang)
    own = [
        reading.within(sentence.offset + start, sentence.offset + end)
        for start, end in zip(sentence.starts, sentence.ends, strict=True)
    ]
    for token, positions in enumerate(own):
        if len(positions) != 1:
            continue
        word = reading.words[positions[0]]
        lemma = (tree.participles.get(token) or tree.lemmas[token]).casefold().partition(" ")[0]
        word.is_verb = tree.pos[token] in ("VERB", "AUX") or token in tree.participles
        word.is_reflexive = bool(tree.traits[token] & REFLEXIVE)
        if word.is_verb and grammar.separable_verbs and token in tree.parts and "-" not in lemma:
            word.likely = frozenset([lemma])
            particles = (position for part in tree.parts[token] if part != token for position in own[part])
            word.spans += [reading.words[position].spans[0] for position in particles]
        else:
            word.likely |= word.stems | {lemma} if word.is_verb else {lemma}
        word.stems |= word.likely
    for first, second in _links(tree, grammar.verb_final):
        for one, other in product(own[first], own[second]):
            reading.later[one].add(other)
            reading.earlier[other].add(one)


def _links(tree: Tree, verb_final: bool) -> Iterator[tuple[int, int]]:
    """Yields the tokens that go together, in each order in which an entry may cite them."""
    yield from tree.objects
    yield from ((noun, verb) for verb, noun in (*tree.subjects, *(tree.objects if verb_final else ())))
    free = list(tree.qualities)
    free += [(word, part) for word in range(len(tree.heads)) for part in tree.tokens_of(word)]
    free += [link for head, preposition, noun in tree.obliques for link in ((head, preposition), (preposition, noun))]
    for token, (head, label) in enumerate(zip(tree.heads, tree.labels, strict=True)):
        if label in _FREE_LABELS:
            free.append((token, head))
        elif label in _ORDERED_LABELS:
            yield min(token, head), max(token, head)
        if label == "case":
            free.append((token, tree.heads[head]))
    yield from free
    yield from ((second, first) for first, second in free)
