"""Writes the subjects, objects and qualities into the tree. A predicate is a verb or an adjective.

A predicate with no subject of its own borrows one from the word above it, and joined verbs share their objects.
"""

from functools import lru_cache

from collocant.grammar.language import Grammar
from collocant.grammar.morphology import REMEMBERED_WORDS
from collocant.grammar.relations.clause import Clause
from collocant.grammar.relations.gaps import give_to_preposition
from collocant.grammar.relations.nouns import is_rivalled, sharing_role
from collocant.grammar.relations.voice import find_agents, stands_for_passive
from collocant.grammar.traits import FINITE, GERUND, INFINITIVE, PARTICIPLE, PASSIVE, REFLEXIVE, SPEAKER, agree
from collocant.grammar.tree import NOUN_CLAUSES, Tree

_NEAR = 3  # Parsers can be trusted with a modifier that is within this many tokens of its noun.
_BETWEEN_VERBS = ("CCONJ", "PUNCT", "VERB", "PART", "ADP")


@lru_cache(REMEMBERED_WORDS // 10)
def _verb_behind(grammar: Grammar, adjective: str) -> str | None:
    """Returns the verb of which the adjective is the past participle, if there is one."""
    return grammar.morphology.participle(adjective)


class Predicates:
    __slots__ = ("clauses", "grammar", "known_subjects", "tree", "words")

    def __init__(self, tree: Tree, grammar: Grammar, clauses: dict[int, Clause]) -> None:
        self.tree, self.grammar, self.words, self.clauses = tree, grammar, grammar.words, clauses
        self.known_subjects: dict[int, list[int]] = {}

    def relate(self, predicates: list[int]) -> None:
        for token in predicates:
            if token in self.clauses:
                self._verb(self.clauses[token])
            else:
                self._adjective(token)

    def _verb(self, clause: Clause) -> None:
        """Records who does the verb and to what, so a passive's subject becomes its object."""
        tree, verb, traits = self.tree, clause.verb, self.tree.traits
        if (traits[tree.heads[verb]] | traits[verb]) & REFLEXIVE and self._is_caused(clause):
            traits[tree.heads[verb]] |= REFLEXIVE  # "sich lösen lassen", wherever the parser put the pronoun
            traits[verb] = traits[verb] & ~REFLEXIVE | PASSIVE
        subjects, objects = self._subjects(verb), clause.objects or self._shared_objects(clause)
        if subjects and (subjects == objects or (traits[verb] & PARTICIPLE and self._strands(verb, subjects[0]))):
            subjects = []
        if traits[verb] & PASSIVE:
            receives = objects and (self.grammar.passive_receivers or not subjects)  # "she was given a prize"
            subjects, objects = clause.agents, objects if receives else subjects
        elif traits[verb] & REFLEXIVE and stands_for_passive(tree, self.grammar, clause, subjects):
            traits[verb] |= PASSIVE
            if not objects:
                # "La question se pose" can be read both ways, and counts as both.
                surely = subjects[0] > verb or tree.lemmas[verb] in self.words.support_verbs
                subjects, objects = [] if surely and self.grammar.reflexive_passive else subjects, subjects
        elif traits[verb] & GERUND and objects and self._is_converse(verb):
            subjects, objects = objects, subjects
        if subjects and not self._is_apart(subjects[0], verb):
            self._record(tree.subjects, verb, subjects)
        if objects:
            self._record(tree.objects, verb, objects)

    def _is_converse(self, verb: int) -> bool:
        """Whether the participle's object is the one who acts, as the farmers do in "the problems facing farmers"."""
        tree, words = self.tree, self.words
        is_modifier = tree.lemmas[verb] in words.converse_verbs and tree.labels[verb] == "acl"
        return is_modifier and tree.lemmas[tree.heads[verb]] in words.difficulties

    def _strands(self, verb: int, subject: int) -> bool:
        """Whether the subject of a passive belongs to its preposition: "the rule was complied with"."""
        tree = self.tree
        if not self.grammar.passive_receivers or not tree.has(verb, "aux:pass"):
            return False
        noun, is_next = tree.antecedents.get(subject, subject), tree.labels[verb + 1 : verb + 2] == ["obl"]
        return (is_next and give_to_preposition(tree, self.grammar, verb, noun)) or not tree.traits[verb] & PASSIVE

    def _record(self, relation: list[tuple[int, int]], predicate: int, tokens: list[int]) -> None:
        for noun in sharing_role(self.tree, self.grammar, tokens):
            relation.append((predicate, noun))

    def _is_apart(self, subject: int, verb: int) -> bool:
        """Whether a colon, a semicolon or an open bracket parts the two. No clause runs on past those."""
        if verb - subject < 2:
            return False
        between = self.tree.forms[subject:verb]
        return ")" not in between and (":" in between or ";" in between or "(" in between)

    def _is_caused(self, clause: Clause) -> bool:
        """Whether the verb is an infinitive with no object below a causative, as in "sich lösen lassen"."""
        tree, governor = self.tree, self.clauses.get(self.tree.heads[clause.verb])
        if governor is None or governor.objects or tree.labels[clause.verb] != "xcomp":
            return False
        return tree.lemmas[governor.verb] in self.words.causatives and clause.lacks_object

    def _adjective(self, adjective: int) -> None:
        """Records the nouns that the adjective describes, whether it stands beside them or is said of them."""
        tree, first = self.tree, adjective
        while tree.labels[first] == "conj" and tree.pos[tree.heads[first]] == "ADJ":
            first = tree.heads[first]
        noun = tree.heads[first]
        if tree.labels[first] != "amod":
            if adjective not in tree.determiners and adjective not in tree.prepositions:
                self._record(tree.qualities, adjective, self._subjects(adjective))
        elif first - noun <= _NEAR or self._reaches(first, noun):
            tree.qualities.append((adjective, noun))
            if verb := _verb_behind(self.grammar, tree.lemmas[adjective]):
                self._participle(adjective, verb, noun)
            elif self.words.gerundive_ending and tree.lemmas[adjective].endswith(self.words.gerundive_ending):
                self._gerundive(adjective, noun)

    def _reaches(self, adjective: int, noun: int) -> bool:
        """Whether a distant adjective can be trusted to belong to the noun. Past two other nouns it mostly does not."""
        passed = sum(pos in ("NOUN", "PROPN") for pos in self.tree.pos[noun + 1 : adjective])
        return passed < 2 and self._is_unrivalled(noun, adjective)

    def _participle(self, adjective: int, verb: str, noun: int) -> None:
        """Records an adjective as a passive verb too, if it acts as one: "esfuerzos realizados por los bomberos"."""
        tree = self.tree
        if verb in self.words.intransitives:
            return
        if find_agents(tree, self.grammar, tree.children[adjective]) or verb in self.words.support_verbs:
            self._make_passive(adjective, verb, noun)

    def _gerundive(self, adjective: int, noun: int) -> None:
        """Records the verb within an adjective such as "zu erfüllende" or "einzuhaltende", with the noun as object."""
        infinitive = self.tree.lemmas[adjective][:-1]
        verb = self.grammar.morphology.verb(infinitive)
        if verb and (len(verb) < len(infinitive) or self.tree.has(adjective, "mark")):
            self._make_passive(adjective, verb, noun)

    def _make_passive(self, adjective: int, verb: str, noun: int) -> None:
        self.tree.participles[adjective] = verb
        self.tree.traits[adjective] |= PASSIVE
        self.tree.objects.append((adjective, noun))

    def _subjects(self, predicate: int) -> list[int]:
        """Returns the predicate's subjects, its own or borrowed. The subject of a passive counts as one here."""
        tree, clause = self.tree, self.clauses.get(predicate)
        if clause and clause.subjects:
            return clause.subjects
        if predicate not in self.known_subjects:
            own = [] if clause else tree.below(predicate, "nsubj", "nsubj:pass")
            self.known_subjects[predicate] = own or self._borrowed_subjects(predicate)
        return self.known_subjects[predicate]

    def _borrowed_subjects(self, predicate: int) -> list[int]:
        """Returns the subjects that a conjunct, a complement or a modifier takes from the word above it."""
        tree = self.tree
        head, label = tree.heads[predicate], tree.labels[predicate]
        if label == "conj":
            verbal = tree.pos[head] in ("VERB", "ADJ") or tree.has(head, "nsubj", "nsubj:pass", "cop")
            return self._subjects(head) if verbal and self._shares_subject(predicate, head) else []
        if label == "xcomp":
            return self._controllers(predicate, head)
        return [head] if label == "amod" or (label in NOUN_CLAUSES and self._describes_head(predicate)) else []

    def _controllers(self, predicate: int, head: int) -> list[int]:
        """Returns the subject or the object of `head`, whichever its infinitive or adjective is said of."""
        tree, words, lemma = self.tree, self.words, self.tree.lemmas[head]
        governor = self.clauses.get(head)
        if lemma in words.copulas and predicate in self.clauses and not tree.traits[predicate] & PASSIVE:
            return []  # "the goal is to win"
        if governor is None:
            graded = any(tree.forms[token] in words.degree_words for token in tree.children[head])
            return [] if graded or lemma in words.tough_adjectives else self._subjects(head)
        directs = lemma in words.directives
        if directs and (addressees := self._addressees(head, predicate)):
            return addressees
        if governor.objects and lemma not in words.subject_control:
            return governor.objects[:1] if directs or lemma in words.object_control else []
        if tree.traits[head] & PASSIVE:
            return self._subjects(head) if directs or lemma in words.object_control else []
        if tree.pos[predicate] == "ADJ" and lemma not in words.linking_verbs and not tree.has(predicate, "cop"):
            return []
        return self._subjects(head) if lemma not in words.causatives or tree.traits[head] & REFLEXIVE else []

    def _addressees(self, verb: int, infinitive: int) -> list[int]:
        """Returns the noun that is told to do something, like "habitants" in "demander aux habitants de partir"."""
        tree = self.tree
        between = [noun for noun in tree.below(verb, "obl", "iobj") if verb < noun < infinitive]
        return [noun for noun in between if tree.preposition_of(noun) == self.words.receiver_marker][:1]

    def _shares_subject(self, conjunct: int, first: int) -> bool:
        """Whether a joined predicate has the subject of the first, with which it must then agree."""
        tree, one, other = self.tree, self.clauses.get(conjunct), self.clauses.get(first)
        if one is None:
            return True
        joined = tree.has(conjunct, "cc", "conj") or tree.has(first, "cc") or conjunct < max(tree.below(first, "conj"))
        if not joined:
            return False  # A comma alone joins no verbs: "..., said the minister".
        is_unlike = tree.traits[first] & FINITE and one.agreement & (INFINITIVE | GERUND)
        if is_unlike and self.grammar.inverts_subjects:  # These languages' infinitives are tagged reliably.
            return False
        if other and one.agreement & other.agreement & FINITE:
            return agree(one.agreement, other.agreement) and not (one.agreement ^ other.agreement) & SPEAKER
        return not one.agreement & SPEAKER

    def _describes_head(self, predicate: int) -> bool:
        """Whether a clause is said of its noun.

        A participle is, and so is a passive infinitive: "steps to be taken".
        """
        tree, clause = self.tree, self.clauses.get(predicate)
        if clause is None:
            return not tree.has(predicate, "cop", "mark")
        traits, noun = tree.traits[predicate], tree.heads[predicate]
        if clause.agreement & FINITE or (clause.marker >= 0 and not traits & PASSIVE):
            return False
        if traits & PARTICIPLE and not agree(traits, tree.traits[noun]) and not tree.has(noun, "conj"):
            return False
        return bool(traits & (PARTICIPLE | GERUND)) and (
            predicate - noun < _NEAR or self._is_unrivalled(noun, predicate)
        )

    def _is_unrivalled(self, noun: int, modifier: int) -> bool:
        """Whether the modifier can belong to this noun, and to no nearer one."""
        tree, start = self.tree, self.tree.first_token(modifier)
        if noun not in tree.nouns_before(start):
            return False
        return not is_rivalled(tree, self.grammar, noun, start, tree.traits[modifier])

    def _shared_objects(self, clause: Clause) -> list[int]:
        """Returns a joined verb's objects, if only verbs stand between the two: "signed and ratified the treaty"."""
        tree, verb = self.tree, clause.verb
        other = self.clauses.get(tree.heads[verb] if tree.labels[verb] == "conj" else clause.conjunct)
        if other is None or not clause.lacks_object:
            return []
        further = clause if other.conjunct == verb else other
        while not other.objects and further.conjunct in self.clauses:  # The object may be further along the list.
            other = further = self.clauses[further.conjunct]
        left, right = sorted((verb, other.verb))
        if any(pos not in _BETWEEN_VERBS for pos in tree.pos[left + 1 : right]):
            return []
        return [noun for noun in other.objects if noun > right or other.verb == left]
