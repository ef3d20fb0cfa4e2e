"""What German and Dutch phrases have in common: the verb comes last, and its particle is written onto its front."""

from typing import ClassVar

from collocant.grammar.language import Wording


class VerbFinalWording(Wording):
    reflexive_pronoun: ClassVar[str]

    def separate(self, lemma: str) -> tuple[str, str]:
        """Splits a verb into the particle that comes off in a main clause, which may be empty, and the rest."""
        raise NotImplementedError

    def verb(self, lemma: str, reflexive: bool) -> str:
        return f"{self.reflexive_pronoun} {lemma}" if reflexive else lemma

    def phrasal_verb(self, lemma: str, particle: str) -> str:
        return particle + lemma

    def _present(self, lemma: str, reflexive: bool, plural: bool) -> str:
        particle, verb = self.separate(lemma)
        finite = self.morphology.present(verb, plural)
        return " ".join(filter(None, (finite, self.reflexive_pronoun * reflexive, particle)))

    def predicate(self, finite: str, complements: str) -> str:
        front, _, last = finite.rpartition(" ")
        if complements and last in self.words.particles:
            return f"{front} {complements} {last}"
        return super().predicate(finite, complements)

    def clause(self, lemma: str, reflexive: bool, complements: str) -> str:
        front, _, last = complements.rpartition(" ")
        is_open = last in self.words.prepositions  # one with no noun follows the verb: "einen Beitrag leisten zu"
        rest = (front, lemma, last) if is_open else (complements, lemma)
        return " ".join(filter(None, (self.reflexive_pronoun * reflexive, *rest)))
