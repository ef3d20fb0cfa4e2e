"""What each language's folder supplies to the shared rules: word lists, a morphology, and a way to word phrases."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal

from collocant.grammar.morphology import REMEMBERED_WORDS, Morphology
from collocant.lang import module_of

# The role of a noun in a phrase. "citation" is its form without a determiner, and "kept" the role it had in the text.
Role = Literal["subject", "object", "dative", "citation", "kept"]
WordSet = frozenset[str]


def words(text: str) -> WordSet:
    """Makes a set of the words between spaces. An underscore stands for a space within a word."""
    return frozenset(word.replace("_", " ") for word in text.split())


def table(text: str) -> dict[str, str]:
    """Makes a mapping of "key:value" entries, which are written as for `words`."""
    return dict(entry.replace("_", " ").split(":") for entry in text.split())


def articles(definite: str, indefinite: str, possessive: str) -> dict[str, str]:
    """Maps each form in the three lists to its kind of article."""
    kinds = {"possessive": possessive, "indefinite": indefinite, "definite": definite}
    return {form: kind for kind, forms in kinds.items() for form in forms.split()}


@dataclass(frozen=True, slots=True, kw_only=True)
class Words:
    """A language's grammatical words, and its small classes of verbs and nouns that behave alike.

    Entries are lemmas, unless the comment says that they are forms. A "gap" is the empty place of a noun that stands
    before its clause, like the object of "takes" in "the risks he takes".
    """

    # Determiners and prepositions
    articles: Mapping[str, str]  # form -> "definite", "indefinite" or "possessive"
    determiners: WordSet  # forms of the other determiners, which point, count or negate
    contractions: Mapping[str, str] = field(default_factory=dict)  # form -> preposition and article
    prepositions: WordSet
    # Pronouns
    pronouns: WordSet  # forms that a typed collocation may hold but that are no part of it
    subject_pronouns: WordSet = frozenset()  # forms, in a language whose tagger misses the verb after them
    reflexives: WordSet = frozenset()  # forms of the third person: "se", "sich"
    personal_objects: WordSet = frozenset()  # forms such as "nous", which may be reflexive
    expletives: WordSet = frozenset()  # forms that only hold the place of a later subject: "es stellt sich eine Frage"
    nominatives: WordSet = frozenset()  # forms of the determiners that mark a masculine singular as a subject
    relatives: WordSet  # forms of the pronouns that can be a relative clause's subject or object
    subject_relatives: WordSet = frozenset()  # forms that are always its subject: "qui"
    object_relatives: WordSet = frozenset()  # forms that are always its object: "whom"
    relative_genders: Mapping[str, int] = field(default_factory=dict)  # the genders, or PLURAL, that a form stands for
    free_relatives: WordSet  # forms that open a cleft: "what we need is reform"
    fused_relatives: Mapping[str, str] = field(default_factory=dict)  # form -> the preposition within it: "dont"
    oblique_relatives: WordSet  # forms that open a relative clause that has no gap: "where", "whose"
    interrogatives: WordSet  # forms of the determiners that front a noun: "which"
    negatives: WordSet = frozenset()  # forms of the determiners that need a negated verb
    # Auxiliaries and markers
    copulas: WordSet
    state_copula: str = ""  # the copula that tells a state and not an event: "estar"
    auxiliaries: WordSet  # of tense and voice
    passive_auxiliaries: WordSet
    modals: WordSet
    transitive_modals: WordSet = frozenset()  # modals that are full verbs with an object: "willen"
    agent_markers: WordSet  # the "by" of a passive
    infinitive_markers: WordSet  # the "to" of "a role to play"
    infinitive_openers: WordSet = frozenset()  # prepositions that open an infinitive's clause: "om ... te"
    citation_marker: str = ""  # stands before a verb that is cited: "to take steps"
    gerundive_ending: str = ""  # ends an adjective that is made of an infinitive: "zu erfüllend"
    negation: str = ""  # makes one word with the adjective after it: "non gouvernemental"
    partitive: str  # the "of" of "a lot of"
    object_marker: str = ""  # the Spanish "a" before a person
    receiver_marker: str | None = None  # the preposition before an indirect object
    # Classes of verbs
    linking_verbs: WordSet  # take an adjective that describes their subject, and no object
    intransitives: WordSet  # take no object
    transitive_homographs: Mapping[str, str] = field(default_factory=dict)  # form -> its verb if it has an object
    ergatives: WordSet = frozenset()  # take as subject what they can also take as object: "los precios suben"
    unaccusatives: WordSet = frozenset()  # form their perfect with the copula, so that it marks no passive
    reflexive_verbs: WordSet = frozenset()  # with these, a reflexive pronoun marks no passive
    subject_control: WordSet  # their subject does what the infinitive says, even if they have an object
    object_control: WordSet  # their infinitive or adjective is said of their object: "make it easy"
    judging_verbs: WordSet = frozenset()  # after these a lone present participle is an adjective
    directives: WordSet = frozenset()  # tell or allow somebody to do something: "ask", "urge"
    bridge_verbs: WordSet = frozenset()  # let a gap lie in their clause: "the role that we think it plays"
    causatives: WordSet = frozenset()  # with a reflexive pronoun, make their infinitive passive: "sich lösen lassen"
    support_verbs: WordSet = frozenset()  # mean little without their object: "take", "make"
    prepositional_verbs: WordSet = frozenset()  # govern the object marker, or the partitive, as a true preposition
    existentials: WordSet  # their object is also that of an infinitive after it: "have a role to play"
    # Classes of nouns, adjectives and adverbs
    tough_adjectives: WordSet  # their subject is the object of their infinitive: "hard to solve"
    quantifiers: WordSet  # leave their role to the noun that they count: "a lot of", "most of"
    quantity_nouns: WordSet  # are quantifiers unless definite: "a number of", but not "the number of"
    clause_nouns: WordSet = frozenset()  # take a clause with no gap: "the fact that", "the right to"
    fact_nouns: WordSet = frozenset()  # forms of the clause nouns whose finite clause never has a gap
    actors: WordSet = frozenset()  # people and bodies: the likelier subject, where word order does not tell
    converse_verbs: WordSet = frozenset()  # their participle may say what its noun undergoes: "the problems facing us"
    difficulties: WordSet = frozenset()  # the nouns after which a converse verb's participle means that
    time_nouns: WordSet  # stand as adverbs with no preposition
    direction_nouns: WordSet = frozenset()  # are adverbs when they stand alone: "get home"
    titles: WordSet  # "Mr", "Dr"
    determiner_adjectives: WordSet  # count or point rather than describe: they pair with nouns only
    leading_adjectives: WordSet = frozenset()  # often stand before their noun, where most adjectives follow it
    grammatical_adverbs: WordSet  # negate, link or point rather than describe
    degree_words: WordSet = frozenset()  # forms that govern an adjective's infinitive: "too good to miss"
    particles: WordSet = frozenset()  # make one verb with the verb that they go with: "point out"
    sure_particles: WordSet = frozenset()  # are particles right after a verb, whatever the parser says

    def may_be_article(self, preposition: str) -> bool:
        """Whether this preposition has the same form as a partitive article, as the French "des" has."""
        return preposition in self.articles and preposition in self.contractions


class Wording:
    """Puts lemmas and forms together as a phrase. These defaults suit a language without case or contractions."""

    adjectives_follow = False  # Most adjectives stand after their noun, as in the Romance languages.

    def __init__(self, words: Words, morphology: Morphology) -> None:
        self.words, self.morphology = words, morphology
        self.present = lru_cache(REMEMBERED_WORDS // 10)(self._present)

    def verb(self, lemma: str, reflexive: bool) -> str:
        """Returns the verb as a dictionary cites it, with its reflexive pronoun if it has one."""
        return lemma

    def phrasal_verb(self, lemma: str, particle: str) -> str:
        return f"{lemma} {particle}"

    def _present(self, lemma: str, reflexive: bool, plural: bool) -> str:
        """Returns the verb in the third person of the present, as it stands after a subject."""
        return self.verb(self.morphology.present(lemma, plural), reflexive)

    def predicate(self, finite: str, complements: str) -> str:
        """Joins a finite verb and its complements in the language's order."""
        return f"{finite} {complements}".rstrip()

    def clause(self, lemma: str, reflexive: bool, complements: str) -> str:
        """Joins a verb in its dictionary form and its complements in the language's order."""
        return f"{self.verb(lemma, reflexive)} {complements}"

    def may_lead(self, adverb: str) -> bool:
        """Whether an adverb that stands before its verb in the text does so in a phrase too."""
        return False

    def suits(self, article: str, following: str) -> bool:
        """Whether an article that is also a preposition could stand before this word."""
        return True

    def shortened(self, word: str, following: str) -> str:
        """Returns the form that a small word has before the following one: "je" is "j'" before "aime"."""
        return word

    def lone_adjective(self, form: str, lemma: str) -> str:
        """Returns the form that an adjective has when there is no noun to agree with."""
        return lemma

    def noun(self, form: str, lemma: str, traits: int, role: Role) -> str:
        """Returns the form that the noun has in this role."""
        return form

    def adjective(self, form: str, lemma: str, determiner: str, noun_traits: int, role: Role) -> str:
        """Returns the form that agrees with the noun, after this determiner and in this role."""
        return form

    def determiner(self, form: str, noun_traits: int, role: Role) -> str:
        """Returns the determiner that a phrase shows for the one in the text, such as "one's" for "my"."""
        return form

    def nominal(self, preposition: str, determiner: str, rest: str, noun_traits: int) -> str:
        """Joins a noun phrase's parts, with elision and contraction. The first two may be empty."""
        return f"{preposition} {determiner} {rest}".replace("  ", " ").lstrip()


@dataclass(frozen=True, slots=True, eq=False)
class Grammar:
    """All that the shared rules know of a language. They ask for these properties, never for its name."""

    words: Words
    morphology: Morphology
    wording: Wording
    # Clauses
    subject_first: bool = True  # a subject stands before its verb, but for a few constructions
    inverts_subjects: bool = True  # a subject may follow its verb: "le rôle que jouent les parents"
    drops_subjects: bool = False  # a verb needs no subject: "corremos riesgos"
    verb_final: bool = False  # a verb or a predicative adjective may follow all its complements
    subject_is_first_noun: bool = False  # only the order of its nouns tells a clause's subject from its object
    separable_verbs: bool = False  # a particle is written onto the front of its verb: "aussteigen"
    split_infinitives: bool = False  # the marker stands as a word between particle and verb: "waar te maken"
    drops_relatives: bool = False  # a relative clause needs no pronoun: "the risks he takes"
    relatives_are_pronouns: bool = False  # no conjunction opens a relative clause, as "that" and "que" do
    # Voice
    middle_voice: bool = False  # a reflexive verb can stand for a passive: "la question se pose"
    reflexive_passive: bool = False  # a reflexive verb is the usual passive: "se tomaron medidas"
    infinitive_passive: bool = False  # an infinitive after a copula is passive: "die Frage ist zu klären"
    passive_receivers: bool = False  # a passive's subject may be the receiver: "she was given a prize"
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
