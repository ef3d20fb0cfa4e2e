"""What a language brings to the shared rules: its word lists, its lemmas and its wording."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal

from collocant.grammar.morphology import REMEMBERED_WORDS, Morphology
from collocant.lang import module_of

Role = Literal["subject", "object", "dative", "citation", "kept"]  # in a phrase; "kept" is the one it had in the text
WordSet = frozenset[str]


def words(text: str) -> WordSet:
    """A set from words between spaces; an underscore stands for a space within one."""
    return frozenset(word.replace("_", " ") for word in text.split())


def table(text: str) -> dict[str, str]:
    """A mapping from "key:value" entries, written as for `words`."""
    return dict(entry.replace("_", " ").split(":") for entry in text.split())


def articles(definite: str, indefinite: str, possessive: str) -> dict[str, str]:
    kinds = {"possessive": possessive, "indefinite": indefinite, "definite": definite}
    return {form: kind for kind, forms in kinds.items() for form in forms.split()}


@dataclass(frozen=True, slots=True, kw_only=True)
class Words:
    """Closed classes, and small classes of grammatical behaviour. Entries are lemmas unless said to be forms."""

    articles: Mapping[str, str]  # form -> "definite", "indefinite" or "possessive"
    determiners: WordSet  # forms of the others: those that point, count or negate
    contractions: Mapping[str, str] = field(default_factory=dict)  # form -> preposition and article
    prepositions: WordSet
    pronouns: WordSet  # forms that a typed collocation may hold but that are no part of it
    reflexives: WordSet = frozenset()  # forms, of the third person
    personal_objects: WordSet = frozenset()  # forms that fill no gap, and are reflexive with a subject of their person
    expletives: WordSet = frozenset()  # forms that only hold the place of a later subject: "es stellt sich eine Frage"
    nominatives: WordSet = frozenset()  # forms of the determiners that mark a masculine singular as a subject
    relatives: WordSet  # forms of the pronouns that can be a relative clause's subject or object
    subject_relatives: WordSet = frozenset()  # those that are never its object
    object_relatives: WordSet = frozenset()  # those that are never its subject
    relative_genders: Mapping[str, int] = field(default_factory=dict)  # the genders, or PLURAL, that a form stands for
    free_relatives: WordSet  # forms that open a cleft: "what we need is reform"
    fused_relatives: Mapping[str, str] = field(default_factory=dict)  # form -> the preposition within it: "dont"
    oblique_relatives: WordSet  # forms that open a relative clause with neither gap: "where", "whose"
    interrogatives: WordSet  # forms of the determiners that front a noun: "which"
    negatives: WordSet = frozenset()  # forms of the determiners that need a negated verb
    copulas: WordSet
    state_copula: str = ""  # the one that tells a state and not an event: "estar"
    auxiliaries: WordSet  # of tense and voice
    passive_auxiliaries: WordSet
    modals: WordSet
    transitive_modals: WordSet = frozenset()  # are full verbs when they have an object
    agent_markers: WordSet
    infinitive_markers: WordSet  # as in "a role to play"
    infinitive_openers: WordSet = frozenset()  # prepositions that open its clause, far ahead of it: "om ... te"
    citation_marker: str = ""  # before a verb that is cited: "to take steps"
    gerundive_ending: str = ""  # of an adjective made of an infinitive and its marker: "zu erfüllend"
    negation: str = ""  # before an adjective, makes one word with it: "non gouvernemental"
    partitive: str  # as in "a lot of"
    object_marker: str = ""  # the Spanish "a" before a person
    receiver_marker: str | None = None  # before an indirect object
    linking_verbs: WordSet  # take an adjective that describes their subject, and no object
    intransitives: WordSet  # take no object
    transitive_twins: Mapping[str, str] = field(default_factory=dict)  # form -> its verb when it has an object
    ergatives: WordSet = frozenset()  # take as subject what they can also take as object: "los precios suben"
    unaccusatives: WordSet = frozenset()  # form their perfect with the copula, so that it marks no passive
    reflexive_verbs: WordSet = frozenset()  # with these, a reflexive pronoun marks no passive
    subject_control: WordSet  # their subject does what the infinitive says, even if they have an object
    object_control: WordSet  # their object does, or is what their adjective says: "ask them to", "make it easy"
    judging_verbs: WordSet = frozenset()  # after these a lone present participle is an adjective
    directives: WordSet = frozenset()  # tell or let somebody do something, who may follow a preposition
    bridge_verbs: WordSet = frozenset()  # let a gap lie in their clause: "the role that we think it plays"
    causatives: WordSet = frozenset()  # with a reflexive pronoun, make their infinitive passive: "sich lösen lassen"
    support_verbs: WordSet = frozenset()  # so bound to their objects that their participles are never mere adjectives
    prepositional_verbs: WordSet = frozenset()  # govern the object marker, or the partitive, as a true preposition
    existentials: WordSet  # their object is also that of an infinitive after it: "have a role to play"
    tough_adjectives: WordSet  # their subject is the object of their infinitive: "hard to solve"
    quantifiers: WordSet  # leave their role to the noun that they count: "a lot of", "most of"
    quantity_nouns: WordSet  # do so unless they are definite: "a number of", but "the number of"
    clause_nouns: WordSet = frozenset()  # take a clause with no gap: "the fact that", "the right to"
    facts: WordSet = frozenset()  # forms of those whose finite clause never has one
    actors: WordSet = frozenset()  # people and bodies: the likelier subject, where word order does not tell
    converse_verbs: WordSet = frozenset()  # their participle may say what its noun undergoes: "the problems facing us"
    difficulties: WordSet = frozenset()  # the nouns after which it does
    time_nouns: WordSet  # stand as adverbs with no preposition
    direction_nouns: WordSet = frozenset()  # are adverbs when they stand alone: "get home"
    titles: WordSet
    determiner_adjectives: WordSet  # count or point rather than describe: they pair with nouns only
    leading_adjectives: WordSet = frozenset()  # often stand before their noun, where most adjectives follow it
    grammatical_adverbs: WordSet  # negate, link or point rather than describe
    degree_words: WordSet = frozenset()  # forms that govern an adjective's infinitive: "too good to miss"
    particles: WordSet = frozenset()
    sure_particles: WordSet = frozenset()  # are particles right after a verb, whatever the parser says

    def may_be_article(self, preposition: str) -> bool:
        """Whether parsers cannot tell this form from a partitive article, as with the French "des"."""
        return preposition in self.articles and preposition in self.contractions


class Wording:
    """How phrases are put together. These defaults suit a language with neither case nor contractions."""

    adjectives_follow = False

    def __init__(self, words: Words, morphology: Morphology) -> None:
        self.words, self.morphology = words, morphology
        self.present = lru_cache(REMEMBERED_WORDS // 10)(self._present)

    def verb(self, lemma: str, reflexive: bool) -> str:
        return lemma

    def phrasal_verb(self, lemma: str, particle: str) -> str:
        return f"{lemma} {particle}"

    def _present(self, lemma: str, reflexive: bool, plural: bool) -> str:
        """The third person of the present, which follows a subject."""
        return self.verb(self.morphology.present(lemma, plural), reflexive)

    def predicate(self, finite: str, complements: str) -> str:
        return f"{finite} {complements}".rstrip()

    def clause(self, lemma: str, reflexive: bool, complements: str) -> str:
        return f"{self.verb(lemma, reflexive)} {complements}"

    def may_lead(self, adverb: str) -> bool:
        """Whether an adverb that stands before its verb in the text does so in a phrase too."""
        return False

    def suits(self, article: str, following: str) -> bool:
        """Whether an article that is also a preposition could stand before this word."""
        return True

    def shortened(self, word: str, following: str) -> str:
        """A small word, in full or elided, in the form that it has before another: "je" is "j'" before "aime"."""
        return word

    def lone_adjective(self, form: str, lemma: str) -> str:
        """An adjective with no noun to agree with."""
        return lemma

    def noun(self, form: str, lemma: str, traits: int, role: Role) -> str:
        return form

    def adjective(self, form: str, lemma: str, determiner: str, noun_traits: int, role: Role) -> str:
        return form

    def determiner(self, form: str, noun_traits: int, role: Role) -> str:
        """The determiner that a phrase shows for the one in the text: "one's" for "my"."""
        return form

    def nominal(self, preposition: str, determiner: str, rest: str, noun_traits: int) -> str:
        """Join the three, any of the first two being empty, with elision and contraction."""
        return f"{preposition} {determiner} {rest}".replace("  ", " ").lstrip()


@dataclass(frozen=True, slots=True, eq=False)
class Grammar:
    """The shared rules ask for these traits, and never which language it is."""

    words: Words
    morphology: Morphology
    wording: Wording
    # Clauses
    subject_first: bool = True  # a subject stands before its verb, but for a few constructions
    inverts_subjects: bool = True  # after a fronted object: "le rôle que jouent les parents"
    drops_subjects: bool = False  # "corremos riesgos"
    verb_final: bool = False  # a verb or a predicative adjective may follow all its complements
    subject_is_first_noun: bool = False  # only the order of its nouns tells a clause's subject from its object
    separable_verbs: bool = False  # a particle is written onto the front of its verb: "aussteigen"
    split_infinitives: bool = False  # the marker stands as a word between particle and verb: "waar te maken"
    drops_relatives: bool = False  # "the risks he takes"
    relatives_are_pronouns: bool = False  # no conjunction opens a relative clause, as "that" and "que" do
    # Voice
    middle_voice: bool = False  # a reflexive verb can stand for a passive: "la question se pose"
    reflexive_passive: bool = False  # that is even the usual passive: "se tomaron medidas"
    infinitive_passive: bool = False  # "die Frage ist zu klären"
    passive_receivers: bool = False  # "she was given a prize"
    # Nouns and adjectives
    declines_nouns: bool = False  # nouns have cases, so there are dative objects and genitives
    open_compounds: bool = False  # nouns modify the next noun as words of their own: "labour market"
    bare_partitives: bool = False  # what is counted needs no preposition: "eine Menge Geld"
    adjectives_only_lead: bool = False  # an attributive adjective never follows its noun
    adjectives_as_adverbs: bool = False  # an adjective serves as an adverb unchanged


@cache
def grammar_of(lang: str) -> Grammar:
    grammar: Grammar = module_of(lang, "grammar").GRAMMAR
    return grammar
