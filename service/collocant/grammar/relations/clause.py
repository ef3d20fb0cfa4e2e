"""The record of a verb and its dependents, which the other modules here fill and correct."""

from dataclasses import dataclass

from collocant.grammar.traits import FINITE, PLURAL, SPEAKER, agree
from collocant.grammar.tree import Tree


@dataclass(slots=True)
class Clause:
    """A verb with its dependents as the text has them, so a passive's subject is among `subjects`.

    Words are given as token numbers, with -1 for none.
    """

    verb: int
    agreement: int  # the traits of its finite auxiliary, or else of the verb itself
    subjects: list[int]
    objects: list[int]
    agents: list[int]
    complement: int = -1  # a clause or a predicate that the verb governs
    conjunct: int = -1  # a verb that is joined to this one
    marker: int = -1  # the word that opens the clause: "to", "that"
    transitive: bool = True  # an object could stand here
    marked_passive: bool = False  # the parser read its reflexive pronoun as a passive

    @property
    def lacks_object(self) -> bool:
        return self.transitive and not self.objects and self.complement < 0

    def may_have_subject(self, tree: Tree, noun: int) -> bool:
        """Whether the noun has no preposition and agrees with the finite verb."""
        if self.agreement & SPEAKER or noun in tree.prepositions:
            return False
        if not self.agreement & FINITE or agree(self.agreement, tree.traits[noun]):
            return True
        return bool(self.agreement & PLURAL) and tree.has(noun, "conj", "nmod")  # "a number of people are"

    def make_subject(self, tree: Tree, noun: int) -> None:
        self.objects.remove(noun)
        self.subjects.append(noun)
        tree.labels[noun] = "nsubj"

    def make_object(self, tree: Tree, noun: int) -> None:
        self.subjects.remove(noun)
        self.objects.append(noun)
        tree.labels[noun] = "obj"
