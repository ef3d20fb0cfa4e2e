"""Fills gaps: the places of objects that stand before their clause, as in "the risks he takes" and "hard to solve"."""

from collocant.grammar.language import Grammar
from collocant.grammar.relations.clause import Clause
from collocant.grammar.relations.nouns import is_rivalled
from collocant.grammar.traits import FINITE, INFINITIVE, MEMBER
from collocant.grammar.tree import NOUN_CLAUSES, Tree


def give_to_preposition(tree: Tree, grammar: Grammar, verb: int, noun: int) -> bool:
    """Gives the noun to a preposition that lacks one ("the problem we deal with"). Returns whether it did."""
    for child in tree.below(verb, "obl"):
        if not tree.children[child] and tree.lemmas[child] in grammar.words.prepositions:
            tree.traits[child] |= MEMBER
            tree.obliques.append((verb, child, noun))
            return True
    return False


class Gaps:
    """Finds the gaps of one sentence, and adds the nouns that fill them to the objects of its clauses."""

    __slots__ = ("clauses", "grammar", "opened", "tree", "words")

    def __init__(self, tree: Tree, grammar: Grammar, clauses: dict[int, Clause]) -> None:
        self.tree, self.grammar, self.words, self.clauses = tree, grammar, grammar.words, clauses
        self.opened: set[int] = set()  # verbs whose clause a relative pronoun opens

    def fill_without_pronouns(self) -> None:
        """Fills the gaps that no relative pronoun marks: those of questions, clefts, infinitives and bare relatives."""
        tree = self.tree
        for noun, determiner in tree.determiners.items():
            if tree.forms[determiner] in self.words.interrogatives:
                self._question(noun)
        for verb, clause in self.clauses.items():
            if verb in self.opened:
                continue
            if clause.agreement & FINITE:
                if self.grammar.drops_relatives and tree.labels[verb] == "acl:relcl":
                    self._bare_relative(clause)
                elif tree.labels[verb] == "csubj":
                    self._pseudo_cleft(clause)
            elif clause.marker >= 0 and tree.traits[verb] & INFINITIVE:
                self._infinitive(clause)

    def fill(self, clause: Clause, noun: int, sure: bool = False) -> None:
        """Gives the noun to the deepest verb if that lacks an object, or to a preposition that lacks a noun.

        A verb that governs a clause is taken to lack none, unless the caller is `sure` of the gap.
        """
        tree, clause = self.tree, self.deepest(clause)
        if give_to_preposition(tree, self.grammar, clause.verb, noun) or clause.objects or not clause.transitive:
            return
        if sure or clause.complement < 0 or tree.pos[clause.complement] == "ADJ":
            clause.objects.append(noun)
            conjunct = self.clauses.get(clause.conjunct)
            if conjunct and conjunct.lacks_object and not conjunct.subjects:
                conjunct.objects.append(noun)

    def deepest(self, clause: Clause) -> Clause:
        """Follows complements down to the clause with the gap: "meet" in "the terms they are expected to meet"."""
        while deeper := self._deeper(clause):
            clause = deeper
        return clause

    def _deeper(self, clause: Clause) -> Clause | None:
        tree = self.tree
        deeper = self.clauses.get(clause.complement)
        if deeper is None or (deeper.objects and clause.transitive and not clause.objects):
            return None
        is_open = tree.labels[deeper.verb] == "xcomp" or not deeper.agreement & FINITE
        return deeper if is_open or tree.lemmas[clause.verb] in self.words.bridge_verbs else None

    def release(self, token: int) -> None:
        """Takes a word out of the role that the parser gave it."""
        if clause := self.clauses.get(self.tree.heads[token]):
            clause.subjects[:] = [noun for noun in clause.subjects if noun != token]
            clause.objects[:] = [noun for noun in clause.objects if noun != token]

    def hidden_subject(self, clause: Clause) -> tuple[Clause, int] | None:
        """Finds a seeming object of the verb or its infinitive that could be the subject. Returns its clause and it."""
        infinitive = self.clauses.get(clause.complement)
        holder = infinitive if infinitive and not infinitive.agreement & FINITE else clause
        if self.grammar.inverts_subjects and holder.objects and clause.may_have_subject(self.tree, holder.objects[0]):
            return holder, holder.objects[0]
        return None

    def invert(self, clause: Clause) -> None:
        """Makes a noun after the verb its subject, when the object is in front: "le rôle que jouent les parents"."""
        if not clause.subjects and (hidden := self.hidden_subject(clause)):
            clause.subjects.append(hidden[0].objects.pop(0))

    def _bare_relative(self, clause: Clause) -> None:
        """Fills the gap of a relative clause that has no pronoun: "the risks he takes"."""
        tree, words, noun = self.tree, self.words, self.tree.heads[clause.verb]
        if not clause.subjects or tree.lemmas[noun] in words.time_nouns:
            return
        if is_rivalled(tree, self.grammar, noun, tree.first_token(clause.verb), 0):
            return
        opening = tree.forms[tree.first_token(clause.verb) : clause.subjects[0] + 1]
        if words.oblique_relatives.isdisjoint(opening) and words.relatives.isdisjoint(opening):
            self.fill(clause, noun)

    def _pseudo_cleft(self, clause: Clause) -> None:
        """Makes "reform" the object in "what we need is reform"."""
        tree, noun = self.tree, self.tree.heads[clause.verb]
        if tree.pos[noun] == "NOUN" and noun > clause.verb and tree.has(noun, "cop") and noun not in tree.prepositions:
            objects = self.deepest(clause).objects
            objects[:] = [noun if tree.forms[word] in self.words.free_relatives else word for word in objects]

    def _infinitive(self, clause: Clause) -> None:
        """Finds the object of an infinitive in "a role to play" and "the problem is hard to solve"."""
        tree, words = self.tree, self.words
        head = tree.heads[clause.verb]
        if tree.lemmas[head] in words.tough_adjectives and clause.marker > head:
            for noun in [tree.heads[head]] if tree.labels[head] == "amod" else tree.below(head, "nsubj"):
                self.fill(clause, noun)
        elif tree.lemmas[clause.marker] in words.infinitive_markers:
            before = head if tree.labels[clause.verb] in NOUN_CLAUSES else self.noun_before(clause.marker)
            if before is not None and self._awaits_action(before, clause):
                self.fill(clause, before)
            elif before is None and tree.lemmas[head] in words.existentials & words.linking_verbs:
                for noun in tree.below(head, "nsubj"):  # "des obstacles restent à surmonter"
                    self.fill(clause, noun)

    def _awaits_action(self, noun: int, clause: Clause) -> bool:
        """Whether the noun is the infinitive's object, as in "have a role to play" but not "the right to vote"."""
        tree, words = self.tree, self.words
        if tree.lemmas[noun] in words.clause_nouns or tree.lemmas[noun] in words.time_nouns:
            return False
        if tree.heads[clause.verb] != noun:
            return tree.lemmas[tree.heads[clause.verb]] in words.existentials
        if tree.labels[noun] != "obj" or tree.lemmas[tree.heads[noun]] in words.existentials:
            return True
        return tree.lemmas[clause.verb] in words.support_verbs

    def noun_before(self, token: int) -> int | None:
        """Returns the noun that stands just before this token, or before the adjectives that do."""
        tree, before = self.tree, token - 1
        while before > 0 and tree.pos[before] in ("ADJ", "ADV") and self.grammar.wording.adjectives_follow:
            before -= 1
        return before if before >= 0 and tree.pos[before] == "NOUN" else None

    def _question(self, noun: int) -> None:
        """Makes the noun after a word such as "which" an object, unless it is the subject."""
        tree = self.tree
        clause = self.clauses.get(tree.heads[noun])
        if noun > tree.heads[noun] or noun in tree.prepositions:
            return
        if clause is None:
            self._question_with_copula(noun)
            return
        if tree.lemmas[noun] in self.words.time_nouns and tree.labels[noun] != "obj":
            return
        if clause.subjects == [noun] and clause.may_have_subject(tree, noun) and not self._has_subject_after(clause):
            return
        self.release(noun)
        self.invert(clause)
        self.fill(clause, noun, sure=True)

    def _question_with_copula(self, asked: int) -> None:
        """In "what risks are investors willing to run", the parser makes "investors" the predicate."""
        tree, subject = self.tree, self.tree.heads[asked]
        if tree.pos[subject] in ("NOUN", "PRON") and tree.has(subject, "cop"):
            for adjective in tree.below(subject, "amod"):
                if adjective > subject and (verb := tree.child(adjective, "xcomp")) in self.clauses:
                    self.fill(self.clauses[verb], asked)

    def _has_subject_after(self, clause: Clause) -> bool:
        """Whether the noun after the verb is the likelier subject, as in "quali misure adotta il governo"."""
        if not (hidden := self.hidden_subject(clause)):
            return False
        verb, noun = self.tree.lemmas[hidden[0].verb], self.tree.lemmas[hidden[1]]
        return verb in self.words.support_verbs or noun in self.words.actors
