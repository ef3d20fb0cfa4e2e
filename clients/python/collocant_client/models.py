# Generated from openapi.yaml by clients/generate. Do not edit.
"""The options and replies of the routes."""

from typing import Any, Literal, NotRequired, TypedDict


class ExtractOptions(TypedDict):
    text: NotRequired[str | list[str]]
    min_frequency: NotRequired[int]
    max_frequency: NotRequired[int]
    min_score: NotRequired[float]
    max_score: NotRequired[float]
    min_rank: NotRequired[int]
    max_rank: NotRequired[int]
    limit: NotRequired[int]
    offset: NotRequired[int]
    examples: NotRequired[int]
    measure: NotRequired[str]
    type: NotRequired[str | list[str]]
    word: NotRequired[str]
    method: NotRequired[Literal["syntax", "chains", "patterns", "window", "chunks"]]
    length: NotRequired[int]
    known: NotRequired[str | list[str]]
    glossary: NotRequired[str]
    gaps: NotRequired[int]
    cutoff: NotRequired[float]
    by_document: NotRequired[bool]
    subchunks: NotRequired[bool]
    chunks: NotRequired[str | list[str]]
    lang: NotRequired[str]
    reference: NotRequired[str]
    texts: NotRequired[str | list[str]]


class Source(TypedDict):
    corpus: NotRequired[str]
    document: NotRequired[str]
    offset: NotRequired[int]
    url: NotRequired[str]
    title: NotRequired[str]
    licence: NotRequired[str]
    author: NotRequired[str]


class Example(TypedDict):
    text: str
    spans: list[list[int]]
    source: Source


class Collocation(TypedDict):
    lemmas: list[str]
    type: str
    phrase: str
    base: str
    frequency: int
    score: float
    examples: list[Example]
    known: NotRequired[bool]


class Pattern(TypedDict):
    type: str
    induced: bool
    frequency: int
    pairs: int
    productivity: float
    collocations: list[Collocation]


class Mark(TypedDict):
    chunk: str
    document: str
    spans: list[list[int]]


class Note(TypedDict):
    name: str
    note: str


class List(TypedDict):
    collocations: list[Collocation]
    total: int
    lang: str
    signature: str
    patterns: NotRequired[list[Pattern]]
    marks: NotRequired[list[Mark]]
    notes: NotRequired[list[Note]]


class ExtractFromFilesOptions(TypedDict):
    min_frequency: NotRequired[int]
    max_frequency: NotRequired[int]
    min_score: NotRequired[float]
    max_score: NotRequired[float]
    min_rank: NotRequired[int]
    max_rank: NotRequired[int]
    limit: NotRequired[int]
    offset: NotRequired[int]
    examples: NotRequired[int]
    measure: NotRequired[str]
    type: NotRequired[str | list[str]]
    word: NotRequired[str]
    method: NotRequired[Literal["syntax", "chains", "patterns", "window", "chunks"]]
    length: NotRequired[int]
    known: NotRequired[str | list[str]]
    glossary: NotRequired[str]
    gaps: NotRequired[int]
    cutoff: NotRequired[float]
    by_document: NotRequired[bool]
    subchunks: NotRequired[bool]
    chunks: NotRequired[str | list[str]]
    lang: NotRequired[str]
    reference: NotRequired[str]


class ExtractTextOptions(TypedDict):
    lang: NotRequired[str]


class FileText(TypedDict):
    name: str
    text: str
    start: int
    translations: dict[str, str]


class FileTexts(TypedDict):
    documents: list[FileText]
    notes: list[Note]


class ListCollocationsOptions(TypedDict):
    min_frequency: NotRequired[int]
    max_frequency: NotRequired[int]
    min_score: NotRequired[float]
    max_score: NotRequired[float]
    min_rank: NotRequired[int]
    max_rank: NotRequired[int]
    limit: NotRequired[int]
    offset: NotRequired[int]
    examples: NotRequired[int]
    measure: NotRequired[str]
    type: NotRequired[str | list[str]]
    word: NotRequired[str]
    method: NotRequired[Literal["syntax", "chains", "patterns", "window", "chunks"]]
    length: NotRequired[int]
    known: NotRequired[str | list[str]]
    glossary: NotRequired[str]
    gaps: NotRequired[int]
    cutoff: NotRequired[float]
    by_document: NotRequired[bool]
    subchunks: NotRequired[bool]
    chunks: NotRequired[str | list[str]]
    lang: NotRequired[str]
    determiners: NotRequired[bool]


class StoredRanking(TypedDict):
    collocations: list[Collocation]
    total: int
    lang: str
    signature: str
    patterns: NotRequired[list[Pattern]]
    marks: NotRequired[list[Mark]]
    notes: NotRequired[list[Note]]
    building: list[str]


class CollocatesOptions(TypedDict):
    word: str | list[str]
    lang: NotRequired[str]
    corpus: NotRequired[str]
    min_frequency: NotRequired[int]
    max_frequency: NotRequired[int]
    min_score: NotRequired[float]
    max_score: NotRequired[float]
    min_rank: NotRequired[int]
    max_rank: NotRequired[int]
    limit: NotRequired[int]
    offset: NotRequired[int]
    examples: NotRequired[int]
    type: NotRequired[str | list[str]]
    pos: NotRequired[Literal["noun", "verb", "adjective", "adverb"]]
    source: NotRequired[str]
    measure: NotRequired[str]


class SourceReport(TypedDict):
    word: str
    name: str
    kind: Literal["web", "corpus", "model"]
    status: Literal["ok", "partial", "pending", "failed", "building"]
    contexts: int
    cached: bool
    error: NotRequired[str]
    progress: NotRequired[float]


class Collocate(TypedDict):
    lemmas: list[str]
    type: str
    phrase: str
    base: str
    word: str
    collocate: str
    attested: bool
    frequency: int
    score: float
    examples: list[Example]


class Word(TypedDict):
    word: str
    lemma: str | None
    pos: Literal["noun", "verb", "adjective", "adverb", "preposition"] | None
    other_pos: list[Literal["noun", "verb", "adjective", "adverb", "preposition"]]
    other_lemmas: list[str]
    did_you_mean: list[str]
    hint: str | None
    total: int


class Collocates(TypedDict):
    lang: str
    building: list[str]
    sources: list[SourceReport]
    signature: str
    collocations: list[Collocate]
    total: int
    words: list[Word]


class SketchOptions(TypedDict):
    word: str
    lang: NotRequired[str]
    corpus: NotRequired[str]
    min_frequency: NotRequired[int]
    max_frequency: NotRequired[int]
    min_score: NotRequired[float]
    max_score: NotRequired[float]
    min_rank: NotRequired[int]
    max_rank: NotRequired[int]
    limit: NotRequired[int]
    offset: NotRequired[int]
    examples: NotRequired[int]
    type: NotRequired[str | list[str]]
    pos: NotRequired[Literal["noun", "verb", "adjective", "adverb"]]
    source: NotRequired[str]
    measure: NotRequired[str]


class Relation(TypedDict):
    type: str
    place: Literal["first", "last"]
    title: str
    frequency: int
    total: int
    collocations: list[Collocate]


class Sketch(TypedDict):
    word: str
    lemma: str | None
    pos: Literal["noun", "verb", "adjective", "adverb", "preposition"] | None
    other_pos: list[Literal["noun", "verb", "adjective", "adverb", "preposition"]]
    other_lemmas: list[str]
    did_you_mean: list[str]
    hint: str | None
    lang: str
    building: list[str]
    sources: list[SourceReport]
    signature: str
    relations: list[Relation]


class FillOptions(TypedDict):
    phrase: str
    lang: NotRequired[str]
    corpus: NotRequired[str]
    limit: NotRequired[int]
    examples: NotRequired[int]


class Filler(TypedDict):
    lemma: str
    phrase: str
    attested: bool
    frequency: int
    score: float
    examples: list[Example]


class Fillers(TypedDict):
    lang: str
    building: list[str]
    fillers: list[Filler]
    total: int
    sources: list[SourceReport]


class WebExamplesOptions(TypedDict):
    collocation: str
    type: str
    lemmas: str | list[str]
    lang: NotRequired[str]
    limit: NotRequired[int]


class WebExamples(TypedDict):
    examples: list[Example]
    total: int
    sources: list[SourceReport]
    lang: str


class CompleteOptions(TypedDict):
    prefix: str
    lang: NotRequired[str]
    corpus: NotRequired[str]
    limit: NotRequired[int]


class Completion(TypedDict):
    lemma: str
    frequency: int


class Completions(TypedDict):
    words: list[Completion]
    lang: str


class MakeDictionaryOptions(TypedDict):
    words: str | list[str]
    lang: NotRequired[str]
    corpus: NotRequired[str]
    type: NotRequired[str | list[str]]
    pos: NotRequired[Literal["noun", "verb", "adjective", "adverb"]]
    measure: NotRequired[str]
    limit: NotRequired[int]
    examples: NotRequired[int]
    file_format: NotRequired[Literal["csv", "jsonl"]]


class Skipped(TypedDict):
    name: str
    reason: str


class Job(TypedDict):
    id: str
    corpus: str
    state: Literal["queued", "running", "done", "failed", "cancelled"]
    progress: float
    error: str | None
    added: int
    words: int
    replaced: list[str]
    skipped: list[Skipped]
    unpaired: list[str]
    notes: list[Note]


class ConcordanceOptions(TypedDict):
    lang: NotRequired[str]
    corpus: NotRequired[str]
    word: NotRequired[str]
    collocation: NotRequired[str]
    lemmas: NotRequired[str | list[str]]
    type: NotRequired[str | list[str]]
    order: NotRequired[Literal["text", "best"]]
    context: NotRequired[int]
    limit: NotRequired[int]
    offset: NotRequired[int]


class Line(TypedDict):
    text: str
    spans: list[list[int]]
    source: Source
    before: str
    after: str


class Concordance(TypedDict):
    lang: str
    building: list[str]
    lines: list[Line]
    total: int
    did_you_mean: list[str]


class UsageOptions(TypedDict):
    collocation: NotRequired[str]
    lang: NotRequired[str]
    corpus: NotRequired[str]
    lemmas: NotRequired[str | list[str]]
    type: NotRequired[str | list[str]]
    examples: NotRequired[int]


class Share(TypedDict):
    value: str
    frequency: int
    share: float


class Usage(TypedDict):
    lemmas: list[str]
    type: str
    phrase: str
    base: str
    frequency: int
    score: float
    examples: list[Example]
    known: NotRequired[bool]
    passive: float | None
    plural: float | None
    articles: list[Share] | None
    next_prepositions: list[Share]
    lang: str
    building: list[str]


class SimilarOptions(TypedDict):
    word: str
    lang: NotRequired[str]
    corpus: NotRequired[str]
    word_class: NotRequired[str]
    limit: NotRequired[int]


class Neighbour(TypedDict):
    lemma: str
    similarity: float
    shared: int


class Similar(TypedDict):
    lang: str
    building: list[str]
    lemma: str | None
    word_class: str | None
    other_classes: list[str]
    similar: list[Neighbour]
    did_you_mean: list[str]


class DifferenceOptions(TypedDict):
    word: str
    other: str
    lang: NotRequired[str]
    corpus: NotRequired[str]
    type: NotRequired[str | list[str]]
    limit: NotRequired[int]


class Contrast(TypedDict):
    collocate: str
    preference: float
    frequencies: list[int]
    phrases: list[str | None]
    lemmas: list[list[str] | None]


class ContrastedRelation(TypedDict):
    type: str
    place: Literal["first", "last"]
    title: str
    collocates: list[Contrast]


class Difference(TypedDict):
    lang: str
    building: list[str]
    lemmas: list[str]
    relations: list[ContrastedRelation]


class KeyCollocationsOptions(TypedDict):
    min_frequency: NotRequired[int]
    max_frequency: NotRequired[int]
    min_score: NotRequired[float]
    max_score: NotRequired[float]
    min_rank: NotRequired[int]
    max_rank: NotRequired[int]
    limit: NotRequired[int]
    offset: NotRequired[int]
    examples: NotRequired[int]
    against: NotRequired[str]
    lang: NotRequired[str]
    type: NotRequired[str | list[str]]
    smoothing: NotRequired[float]


class KeyCollocation(TypedDict):
    lemmas: list[str]
    type: str
    phrase: str
    base: str
    frequency: int
    score: float
    examples: list[Example]
    known: NotRequired[bool]
    reference_frequency: int


class KeyCollocations(TypedDict):
    lang: str
    building: list[str]
    collocations: list[KeyCollocation]
    total: int
    against: list[str]
    signature: str


class AlignOptions(TypedDict):
    source: str | list[str]
    target: str | list[str]
    lang: NotRequired[str]
    to: NotRequired[str]
    paired: NotRequired[bool]


class Link(TypedDict):
    source: list[int]
    target: list[int]
    score: float
    sure: bool


class Sentence(TypedDict):
    start: int
    end: int
    text: str


class Alignment(TypedDict):
    links: list[Link]
    parallel: bool
    message: NotRequired[str]
    source_sentences: NotRequired[list[Sentence]]
    target_sentences: NotRequired[list[Sentence]]
    lang: NotRequired[str]
    to: NotRequired[str]


class ExportMemoryOptions(TypedDict):
    to: str
    lang: NotRequired[str]


class TranslateOptions(TypedDict):
    collocation: str
    to: str
    type: NotRequired[str | list[str]]
    glossary: NotRequired[str]
    renderings: NotRequired[int]
    examples: NotRequired[int]
    contexts: NotRequired[int]
    lang: NotRequired[str]
    corpus: NotRequired[str]


class BilingualExample(TypedDict):
    text: str
    spans: list[list[int]]
    source: Source
    original: Example


class Rendering(TypedDict):
    lemmas: list[str]
    type: str
    phrase: str
    base: str
    frequency: int
    share: float
    score: float
    confidence: float
    approved: bool
    glossary: NotRequired[str]
    status: NotRequired[Literal["preferred", "admitted", "forbidden"]]
    note: NotRequired[str]
    examples: list[BilingualExample]


class Understood(TypedDict):
    lemmas: list[str]
    type: str
    phrase: str
    base: str
    frequency: int


class TranslationSource(TypedDict):
    name: str
    kind: str
    status: str
    contexts: int
    error: NotRequired[str]


class Translation(TypedDict):
    translations: list[Rendering]
    contexts: int
    collocation: Understood | None
    examples: list[BilingualExample]
    sources: list[TranslationSource]
    building: list[str]
    lang: str
    to: str
    signature: str
    message: NotRequired[str]


class TranslatePostedOptions(TypedDict):
    collocation: str
    source: str | list[str]
    target: str | list[str]
    type: NotRequired[str | list[str]]
    glossary: NotRequired[str]
    renderings: NotRequired[int]
    examples: NotRequired[int]
    contexts: NotRequired[int]
    lang: NotRequired[str]
    to: NotRequired[str]


class TranslateSegmentOptions(TypedDict):
    text: str
    to: str
    type: NotRequired[str | list[str]]
    glossary: NotRequired[str]
    renderings: NotRequired[int]
    examples: NotRequired[int]
    contexts: NotRequired[int]
    lang: NotRequired[str]
    corpus: NotRequired[str]
    target: NotRequired[str]


class SegmentCollocation(TypedDict):
    lemmas: list[str]
    type: str
    phrase: str
    base: str
    occurrences: list[list[list[int]]]
    translations: list[Rendering]
    contexts: int
    glossary: NotRequired[str]
    forbidden: NotRequired[list[str]]


class Issue(TypedDict):
    kind: Literal["missing", "forbidden", "wording"]
    phrase: str
    source_phrase: str
    message: str
    source_spans: list[list[int]]
    target_spans: list[list[int]]
    suggestions: list[str]
    glossary: NotRequired[str]
    note: NotRequired[str]


class Segment(TypedDict):
    building: list[str]
    lang: str
    to: str
    signature: str
    collocations: list[SegmentCollocation]
    issues: NotRequired[list[Issue]]


class BilingualConcordanceOptions(TypedDict):
    collocation: str
    to: str
    limit: NotRequired[int]
    offset: NotRequired[int]
    lang: NotRequired[str]
    corpus: NotRequired[str]
    type: NotRequired[str | list[str]]


class BilingualLine(TypedDict):
    text: str
    spans: list[list[int]]
    source: Source
    original: Example
    rendering: str | None


class BilingualConcordance(TypedDict):
    building: list[str]
    lang: str
    to: str
    signature: str
    lines: list[BilingualLine]
    total: int


class BilingualListOptions(TypedDict):
    to: str
    min_frequency: NotRequired[int]
    max_frequency: NotRequired[int]
    min_score: NotRequired[float]
    max_score: NotRequired[float]
    min_rank: NotRequired[int]
    max_rank: NotRequired[int]
    limit: NotRequired[int]
    offset: NotRequired[int]
    examples: NotRequired[int]
    measure: NotRequired[str]
    lang: NotRequired[str]
    type: NotRequired[str | list[str]]
    glossary: NotRequired[str]
    renderings: NotRequired[int]


class TranslatedCollocation(TypedDict):
    lemmas: list[str]
    type: str
    phrase: str
    base: str
    frequency: int
    score: float
    examples: list[Example]
    known: NotRequired[bool]
    translations: list[Rendering]
    contexts: int


class BilingualList(TypedDict):
    building: list[str]
    lang: str
    to: str
    signature: str
    collocations: list[TranslatedCollocation]
    total: int


class ListTermsOptions(TypedDict):
    limit: NotRequired[int]
    offset: NotRequired[int]
    lang: NotRequired[str]
    to: NotRequired[str]
    against: NotRequired[str]
    glossary: NotRequired[str]
    kind: NotRequired[Literal["noun", "name", "adjective", "verb"]]
    q: NotRequired[str]
    examples: NotRequired[int]


class UsualWord(TypedDict):
    word: str
    frequency: int


class Term(TypedDict):
    term: str
    kind: Literal["noun", "name", "adjective", "verb"]
    forms: list[str]
    acronym: NotRequired[str]
    long_form: NotRequired[str]
    frequency: int
    score: float
    examples: list[Example]
    verbs: list[UsualWord]
    adjectives: list[UsualWord]
    translations: list[Rendering]
    accepted: bool


class TermList(TypedDict):
    terms: list[Term]
    total: int
    rejected: int
    against: list[str]
    lang: str
    to: str | None
    building: list[str]
    signature: str


class AcceptTermOptions(TypedDict):
    term: str
    glossary: str
    lang: NotRequired[str]
    to: NotRequired[str]
    translation: NotRequired[str]


class Entry(TypedDict):
    id: int
    phrase: str
    translation: str
    type: str
    note: str
    example: str
    source: str
    status: Literal["preferred", "admitted", "forbidden"]


class RejectTermOptions(TypedDict):
    term: str
    lang: NotRequired[str]


class ListRejectedTermsOptions(TypedDict):
    limit: NotRequired[int]
    offset: NotRequired[int]
    lang: NotRequired[str]


class RejectedTerms(TypedDict):
    terms: list[str]
    total: int


class RestoreTermOptions(TypedDict):
    term: str
    lang: NotRequired[str]


class CheckOptions(TypedDict):
    text: NotRequired[str]
    texts: NotRequired[str | list[str]]
    lang: NotRequired[str]
    corpus: NotRequired[str]
    min_confidence: NotRequired[float]
    seconds: NotRequired[float]


class Edit(TypedDict):
    start: int
    end: int
    text: str


class Suggestion(TypedDict):
    replacement: str
    edits: list[Edit]
    phrase: str
    attested: bool
    frequency: int
    example: Example | None


class Match(TypedDict):
    start: int
    end: int
    word: str
    type: str
    phrase: str
    frequency: int
    confidence: float
    message: str
    sentence: list[int]
    suggestions: list[Suggestion]
    document: NotRequired[int]


class CheckReport(TypedDict):
    lang: str
    language_model: str | None
    building: list[str]
    signature: str
    matches: list[Match]
    unchecked: int
    reference_words: int


class AlternativesOptions(TypedDict):
    text: str
    offset: int
    lang: NotRequired[str]
    corpus: NotRequired[str]
    limit: NotRequired[int]


class Alternatives(TypedDict):
    start: int
    end: int
    word: str
    lang: str
    language_model: str | None
    building: list[str]
    signature: str
    alternatives: list[Suggestion]


class CheckForEditorOptions(TypedDict):
    text: NotRequired[str]
    data: NotRequired[str]
    language: str
    level: NotRequired[str]
    srctext: NotRequired[str]
    motherTongue: NotRequired[str]


class CheckForEditorByQueryOptions(TypedDict):
    text: NotRequired[str]
    data: NotRequired[str]
    language: str
    level: NotRequired[str]
    srctext: NotRequired[str]
    motherTongue: NotRequired[str]


class ExercisesOptions(TypedDict):
    word: NotRequired[str]
    glossary: NotRequired[str]
    text: NotRequired[str]
    lang: NotRequired[str]
    corpus: NotRequired[str]
    type: NotRequired[str | list[str]]
    pos: NotRequired[Literal["noun", "verb", "adjective", "adverb", "preposition"]]
    kind: NotRequired[Literal["gap", "choice"]]
    level: NotRequired[Literal["easy", "medium", "hard"]]
    choices: NotRequired[int]
    limit: NotRequired[int]
    seed: NotRequired[int]


class Exercise(TypedDict):
    before: str
    answer: str
    after: str
    accepted: list[str]
    hint: str
    choices: NotRequired[list[str]]
    phrase: str
    lemmas: list[str]
    type: str
    frequency: int
    level: Literal["easy", "medium", "hard"]
    attested: bool
    shortened: bool
    source: Source


class ExerciseSet(TypedDict):
    exercises: list[Exercise]
    shortfall: NotRequired[str]
    did_you_mean: list[str]
    lang: str
    building: list[str]
    signature: str


class MarkAnswerOptions(TypedDict):
    before: NotRequired[str]
    answer: str
    after: NotRequired[str]
    given: str
    lang: NotRequired[str]


class Marking(TypedDict):
    verdict: Literal["right", "unsure", "wrong"]
    lang: str
    building: list[str]


class ListCorporaOptions(TypedDict):
    limit: NotRequired[int]
    offset: NotRequired[int]


class Statistics(TypedDict):
    characters: int
    sentences: int
    words: int
    pairs: int


class Corpus(TypedDict):
    name: str
    lang: str
    starter: bool
    shared: bool
    revision: int
    building: bool
    documents: int
    words: int
    languages: dict[str, Statistics]


class Corpora(TypedDict):
    corpora: list[Corpus]
    total: int


class CreateCorpusOptions(TypedDict):
    name: str
    lang: NotRequired[str]
    shared: NotRequired[bool]


class ChangeCorpusOptions(TypedDict):
    shared: bool


class ListDocumentsOptions(TypedDict):
    limit: NotRequired[int]
    offset: NotRequired[int]


class Document(TypedDict):
    name: str
    digest: str
    words: int
    languages: list[str]


class Documents(TypedDict):
    documents: list[Document]
    total: int


class NamedDocumentBody(TypedDict):
    name: str
    text: str
    translations: NotRequired[dict[str, Any] | None]


class AddDocumentsOptions(TypedDict):
    documents: list[NamedDocumentBody]
    replace: NotRequired[bool]


class AddDocumentsFromFilesOptions(TypedDict):
    to: NotRequired[str | list[str]]
    rule: NotRequired[str]
    line_aligned: NotRequired[bool]
    replace: NotRequired[bool]


class GetDocumentOptions(TypedDict):
    lang: NotRequired[str]
    to: NotRequired[str]
    start: NotRequired[int]
    length: NotRequired[int]


class TranslatedStretch(TypedDict):
    start: int
    end: int
    text: str


class Excerpt(TypedDict):
    name: str
    digest: str
    words: int
    languages: list[str]
    lang: str
    text: str
    start: int
    characters: int
    translations: list[TranslatedStretch]


class ReplaceDocumentOptions(TypedDict):
    text: str
    translations: NotRequired[dict[str, Any] | None]


class ListJobsOptions(TypedDict):
    corpus: NotRequired[str]
    limit: NotRequired[int]
    offset: NotRequired[int]


class Jobs(TypedDict):
    jobs: list[Job]
    total: int


class CreateGlossaryOptions(TypedDict):
    name: str
    lang: str
    to: NotRequired[str | None]
    shared: NotRequired[bool]


class Glossary(TypedDict):
    name: str
    lang: str
    to: str | None
    shared: bool
    entries: int


class ListGlossariesOptions(TypedDict):
    limit: NotRequired[int]
    offset: NotRequired[int]


class Glossaries(TypedDict):
    glossaries: list[Glossary]
    total: int


class UpdateGlossaryOptions(TypedDict):
    shared: NotRequired[bool]
    to: NotRequired[str]


class SearchEntriesOptions(TypedDict):
    q: NotRequired[str]
    type: NotRequired[str]
    status: NotRequired[Literal["preferred", "admitted", "forbidden"]]
    limit: NotRequired[int]
    offset: NotRequired[int]


class Entries(TypedDict):
    entries: list[Entry]
    total: int


class AddEntryOptions(TypedDict):
    phrase: str
    translation: NotRequired[str]
    type: NotRequired[str]
    note: NotRequired[str]
    example: NotRequired[str]
    source: NotRequired[str]
    status: NotRequired[Literal["preferred", "admitted", "forbidden"]]


class EditEntryOptions(TypedDict):
    type: NotRequired[str]
    note: NotRequired[str]
    example: NotRequired[str]
    source: NotRequired[str]
    status: NotRequired[Literal["preferred", "admitted", "forbidden"]]
    phrase: NotRequired[str]
    translation: NotRequired[str]
    expected: NotRequired[dict[str, str]]


class RemoveEntryOptions(TypedDict):
    expected: NotRequired[dict[str, str]]


class ImportGlossaryOptions(TypedDict):
    to: NotRequired[str]


class Place(TypedDict):
    line: int
    text: str


class Omission(TypedDict):
    kind: Literal["sheet", "row", "column", "language", "concept", "term", "field"]
    name: str
    reason: str
    count: int
    places: list[Place]


class Imported(TypedDict):
    added: int
    duplicates: int
    completed: NotRequired[int]
    to: NotRequired[str]
    guesses: NotRequired[list[str]]
    left_out: NotRequired[list[Omission]]


class ExportGlossaryOptions(TypedDict):
    format: NotRequired[str]


class Health(TypedDict):
    status: str
    version: str


class Readiness(TypedDict):
    status: str
    cache: str | None


class Access(TypedDict):
    may_write: bool


class Samples(TypedDict):
    nouns: list[str]
    phrase: str
    rivals: list[str]


class Language(TypedDict):
    model: str
    version: str | None
    licence: str | None
    state: Literal["loaded", "installed", "on demand", "not installed"]
    engine: Literal["fast", "spacy"] | None
    code: str
    name: str
    samples: Samples


class Languages(TypedDict):
    languages: list[Language]
