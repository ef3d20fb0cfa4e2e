"""Finds the noun that each relative pronoun stands for (its antecedent), and the role that it has in its clause."""

from collocant.grammar.language import Grammar
from collocant.grammar.relations.clause import Clause
from collocant.grammar.relations.gaps import Gaps
from collocant.grammar.relations.nouns import is_rivalled
from collocant.grammar.traits import FINITE, GENDER, MEMBER, PLURAL, REFLEXIVE, SPEAKER, agree
from collocant.grammar.tree import NOMINALS, NOUN_CLAUSES, Tree


class Relatives:
    __slots__ = ("gaps", "grammar", "tree", "words")

    def __init__(self, tree: Tree, grammar: Grammar, gaps: Gaps) -> None:
        self.tree, self.grammar, self.words, self.gaps = tree, grammar, grammar.words, gaps

    def resolve(self) -> None:
        tree, relatives = self.tree, self.words.relatives
        for token, form in enumerate(tree.forms):
            if form in relatives and tree.labels[token] != "det" and 0 < token < tree.heads[token]:
                self._resolve(token)

    def _resolve(self, pronoun: int) -> None:
        """Climbs from the pronoun to the top word of its clause, and gives the antecedent its role there."""
        tree = self.tree
        top = tree.heads[pronoun]
        while tree.labels[top] not in NOUN_CLAUSES and pronoun < tree.heads[top] != top:
            if tree.heads[top] > top and tree.is_finite(top):
                break  # the clause ends, and the main one goes on
            top = tree.heads[top]
        noun = self._antecedent(pronoun, top)
        if noun is None or (tree.pos[pronoun - 1] == "ADP" and pronoun not in tree.prepositions):
            return
        self.gaps.opened.add(top)
        clause = self.gaps.clauses.get(top)
        if pronoun in tree.prepositions:
            tree.antecedents[pronoun] = noun
        elif tree.forms[pronoun] in self.words.fused_relatives:
            if clause:
                self._as_oblique(pronoun, noun, clause)
        elif clause is None:
            self._with_copula(pronoun, noun, top)
        elif self._is_subject(pronoun, noun, clause):
            self._as_subject(pronoun, self._agreeing(noun, pronoun, clause.agreement), clause)
        else:
            self._as_object(pronoun, self._agreeing(noun, pronoun, 0), clause)

    def _antecedent(self, pronoun: int, top: int) -> int | None:
        """Returns the noun that the clause hangs on, or the noun before it if the parser hung it on a verb."""
        tree = self.tree
        head, is_pronoun = tree.heads[top], tree.pos[pronoun] == "PRON"
        if tree.labels[top] in NOUN_CLAUSES and head < pronoun and tree.pos[head] in NOMINALS:
            return head
        if self.grammar.relatives_are_pronouns and not is_pronoun:
            return None
        if tree.labels[top] == "ccomp" and tree.lemmas[head] in self.words.bridge_verbs:
            return None  # "told the minister that we understood"
        if is_pronoun and head < pronoun and tree.pos[head] == "NOUN" and tree.has(head, "cop"):
            return head  # a cleft
        return self.gaps.noun_before(pronoun - (is_pronoun and tree.forms[pronoun - 1] == ","))

    def _agreeing(self, noun: int, pronoun: int, verb_traits: int) -> int:
        """Returns the noun, or an earlier one that agrees with the pronoun and the verb if this one does not."""
        tree = self.tree
        genders = self.words.relative_genders.get(tree.forms[pronoun])

        def agrees(candidate: int) -> bool:
            traits = tree.traits[candidate]
            if genders and not traits & genders & PLURAL and (traits & PLURAL or not agree(traits, genders, GENDER)):
                return False
            return agree(traits, verb_traits) or (bool(verb_traits & PLURAL) and tree.is_coordinated(candidate))

        return noun if agrees(noun) else next(filter(agrees, tree.nouns_before(pronoun)), noun)

    def _is_subject(self, pronoun: int, noun: int, clause: Clause) -> bool:
        """Whether the pronoun is its clause's subject, judged by its form, the other nouns and agreement."""
        tree, form = self.tree, self.tree.forms[pronoun]
        if form in self.words.subject_relatives or form in self.words.object_relatives:
            return form in self.words.subject_relatives
        labelled = pronoun in clause.subjects
        if len(clause.subjects) > labelled or not (labelled or clause.agreement & FINITE):
            return False
        if self.grammar.subject_first:
            return True
        if clause.agreement & SPEAKER or self._has_better_subject(noun, clause):
            return False
        noun = self._agreeing(noun, pronoun, clause.agreement) if labelled else noun
        if agree(clause.agreement, tree.traits[noun]) or tree.is_coordinated(noun):
            if tree.lemmas[clause.verb] in self.words.ergatives and clause.complement < 0:
                return True
            return labelled or (not clause.lacks_object and tree.labels[pronoun] != "obj")
        return labelled and not clause.lacks_object and not self.gaps.hidden_subject(clause)

    def _has_better_subject(self, noun: int, clause: Clause) -> bool:
        """Whether the clause names people and the antecedent is a thing: "die Politik, die die Partei verfolgt"."""
        hidden, lemmas, actors = self.gaps.hidden_subject(clause), self.tree.lemmas, self.words.actors
        if not hidden or lemmas[noun] in actors or lemmas[hidden[1]] not in actors:
            return False
        return lemmas[hidden[0].verb] in self.words.support_verbs

    def _as_subject(self, pronoun: int, noun: int, clause: Clause) -> None:
        if not self._is_doubtful(pronoun, noun, clause.agreement):
            self.tree.antecedents[pronoun] = noun
        self.gaps.release(pronoun)
        if not self.grammar.subject_first and clause.transitive and not clause.objects:
            clause.objects += clause.subjects
        clause.subjects[:] = [pronoun]

    def _is_doubtful(self, pronoun: int, noun: int, verb_traits: int) -> bool:
        """Whether another noun could be the antecedent: a nearer one or, after a comma, the one above this."""
        tree = self.tree
        if self.words.relative_genders:
            return False
        is_loose = tree.forms[pronoun - 1] == "," and tree.labels[noun] == "nmod"
        if is_loose and agree(verb_traits, tree.traits[tree.heads[noun]]):
            return True
        return is_rivalled(tree, self.grammar, noun, pronoun, verb_traits)

    def _as_object(self, pronoun: int, noun: int, clause: Clause) -> None:
        """Makes the antecedent an object, unless the clause has no gap: "the fact that", "the day that"."""
        tree, lemma = self.tree, self.tree.lemmas[noun]
        labelled = tree.labels[pronoun] == "obj"
        needs_subject = labelled or pronoun in clause.subjects or not self.grammar.drops_subjects
        self.gaps.release(pronoun)
        if needs_subject:
            self.gaps.invert(clause)
        if self._is_doubtful(pronoun, noun, 0) or tree.forms[noun] in self.words.fact_nouns:
            return
        is_conjunction = tree.pos[pronoun] == "SCONJ" and (not labelled or tree.labels[clause.verb] == "acl")
        is_adverbial = not labelled and lemma in self.words.time_nouns
        if not is_adverbial and not (is_conjunction and lemma in self.words.clause_nouns):
            self.gaps.fill(clause, noun, labelled)

    def _as_oblique(self, pronoun: int, noun: int, clause: Clause) -> None:
        """Resolves a pronoun that holds a preposition: "les moyens dont il dispose". "Dont" may also mean "whose"."""
        tree, preposition = self.tree, self.words.fused_relatives[self.tree.forms[pronoun]]
        self.gaps.release(pronoun)
        verb = self.gaps.deepest(clause).verb
        complements = tree.below(verb, "obl", "obj")
        if preposition == self.words.partitive:
            governs = tree.lemmas[verb] in self.words.prepositional_verbs or tree.traits[verb] & REFLEXIVE
            has_owner = any(tree.pos[subject] == "NOUN" and subject < verb for subject in clause.subjects)
            if not governs or (has_owner and any(other > verb for other in complements)):
                return
        if all(tree.preposition_of(other) != preposition for other in complements):
            self.gaps.invert(clause)
            tree.lemmas[pronoun], tree.traits[pronoun] = preposition, MEMBER
            tree.obliques.append((verb, pronoun, noun))

    def _with_copula(self, pronoun: int, noun: int, predicate: int) -> None:
        """Resolves clauses such as "a promise that is empty" and "a promise that he was unable to keep"."""
        tree = self.tree
        infinitives = [self.gaps.clauses[verb] for verb in tree.below(predicate, "xcomp") if verb in self.gaps.clauses]
        if "nsubj" in tree.labels[pronoun]:
            tree.antecedents[pronoun] = noun
        elif infinitives and tree.lemmas[noun] not in self.words.clause_nouns:
            self.gaps.release(pronoun)
            self.gaps.fill(infinitives[0], noun)
