"""The preposition that an expression governs: the "de" of "tenir compte de"."""

from collections import Counter
from collections.abc import Sequence

from collocant.alignment.sketches import NOUN
from collocant.translation.wording.instances import Instance, marks_of

# A preposition is governed if this share of the instances have it. It takes more if the query ends in none.
_COUNTERPART, _BEFORE_OBJECT = 0.4, 0.6


def prepositions_after(instance: Instance) -> list[int]:
    """Gives the tokens of the prepositions that the expression may govern here."""
    line, verb = instance.line, instance.verb
    if not line.grammar.verb_final:
        found = line.next_preposition(
            max(*instance.words, *([verb, *line.particle(verb)] if verb is not None else [0]))
        )
        return [] if found is None else [found]
    tokens = [it for it in (*map(line.next_preposition, instance.words), *instance.habitual) if it is not None]
    return [it for it in tokens if it not in marks_of(instance)]


def has_free_preposition(instance: Instance) -> bool:
    """Tells whether a preposition that is no part of the expression follows it or its verb."""
    after_verb = None if instance.verb is None else instance.line.next_preposition(instance.verb)
    return bool(prepositions_after(instance)) or (after_verb is not None and after_verb not in marks_of(instance))


def governed_preposition(instances: Sequence[Instance], out_of: int, *, is_expected: bool) -> str:
    """Gives the preposition that the instances share, if any. One `is_expected` if the query ends in one."""
    seen: Counter[str] = Counter()
    followers: Counter[tuple[str, str]] = Counter()
    for instance in instances:
        for token in {instance.line.lemma(it): it for it in prepositions_after(instance)}.values():
            # One sentence is enough where the preposition is a habit of the word, or follows a fixed complement.
            follows_complement = len(instance.words) > 1 and not instance.line.grammar.verb_final
            is_telling = is_expected and (token in instance.habitual or follows_complement)
            seen[instance.line.lemma(token)] += 1 + (is_telling and out_of == 1)
            if instance.verb is not None and instance.line.class_of(token + 1) == NOUN:
                followers[instance.line.lemma(token), instance.line.lemma(token + 1)] += 1
    for (preposition, _), count in followers.items():  # The "avec" of "avec impatience" leaves no place open.
        seen[preposition] -= count if count > 1 else 0
    # Of two that are common enough, the habit wins: "llamar la atención sobre" something, but "de" somebody.
    habits = {it.line.lemma(token) for it in instances for token in it.habitual}
    preposition = max(seen, key=lambda it: seen[it] * (1 + (it in habits)), default="")
    # Where the verb comes last, any preposition of its clause may seem to be governed.
    is_sure = is_expected and not any(it.line.grammar.verb_final for it in instances)
    return preposition if seen[preposition] >= max(2, out_of * (_COUNTERPART if is_sure else _BEFORE_OBJECT)) else ""
