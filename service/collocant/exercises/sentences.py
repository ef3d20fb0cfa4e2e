"""Which stored sentences can stand in an exercise, and how a long one is cut down to the clause that matters."""

import re
from collections.abc import Collection

from collocant.grammar.language import Grammar
from collocant.grammar.morphology import Morphology
from collocant.grammar.traits import FINITE
from collocant.grammar.tree import AUXILIARIES, Tree
from collocant.parsing.sentence import Sentence

_SHORTEST, _LONGEST, _LONGEST_WITHOUT_STOP = 5, 32, 12  # tokens in a stored sentence
_SHORT_ENOUGH, _SHORTEST_CLAUSE = 20, 7
_CLUTTER = re.compile(r'[][(){}<>*_/|=#@`"“”«»„…–—]|\.\.|--|\s-|-\s')
_PAUSES = frozenset(",;:–—")
_SUBJECTS = ("nsubj", "nsubj:pass", "expl")
# A clause is whole without these. The second kind must be set off by punctuation.
_OPTIONAL = ("punct", "vocative", "discourse", "parataxis", "advcl")
_OPTIONAL_IF_SET_OFF = ("advmod", "obl", "appos")


def is_presentable(sentence: Sentence, morphology: Morphology) -> bool:
    """Whether it is whole and short, and has no markup, asides, quotations or misprints.

    A dictionary's examples have no full stop. Unlike a heading or a broken line, they are short clauses.
    """
    text = sentence.text
    if not text.lstrip("¿¡")[:1].isupper() or _CLUTTER.search(text):
        return False
    common_words = (it for it in sentence.words if it.isalpha() and it.islower())
    if not all(morphology.is_in_use(it) or morphology.knows(it) for it in common_words):
        return False
    if text.endswith((".", "?", "!")):
        return _SHORTEST <= len(sentence.words) <= _LONGEST
    is_clause = any("VerbForm=Fin" in it for it in sentence.features) and sentence.pos[-1] in ("NOUN", "ADV")
    return is_clause and _SHORTEST <= len(sentence.words) <= _LONGEST_WITHOUT_STOP


def shortened(tree: Tree, kept: Collection[int], grammar: Grammar) -> str | None:
    """The shortest stretch of a long statement that holds the `kept` tokens and is a sentence by itself."""
    sentence, size = tree.sentence, len(tree.forms)
    if (size <= _SHORT_ENOUGH and is_presentable(sentence, grammar.morphology)) or not sentence.text.endswith("."):
        return None
    starts = [it for it in range(min(kept) + 1) if it == 0 or _is_joint(tree, it - 1)]
    ends = [it for it in range(max(kept) + 1, size) if it == size - 1 or _is_joint(tree, it)]
    spans = (range(start, end) for start in starts for end in ends if _SHORTEST_CLAUSE <= end - start < size - 1)
    for span in sorted(spans, key=len):
        if _stands_alone(tree, span, grammar) and not _may_be_broken(tree, span, max(kept), grammar):
            text = sentence.text[sentence.starts[span[0]] : sentence.ends[span[-1]]]
            return f"{text[0].upper()}{text[1:]}."
    return None


def _is_joint(tree: Tree, token: int) -> bool:
    return tree.forms[token] in _PAUSES or tree.pos[token] in ("CCONJ", "SCONJ")


def _stands_alone(tree: Tree, span: range, grammar: Grammar) -> bool:
    tops = [it for it in span if tree.labels[it] != "punct" and (tree.heads[it] == it or tree.heads[it] not in span)]
    if len(tops) != 1 or _is_joint(tree, span[0]) or _is_joint(tree, span[-1]):
        return False
    [top] = tops
    verbs = [it for it in (top, *tree.below(top, *AUXILIARIES)) if tree.traits[it] & FINITE]
    if not (verbs and _is_statement(tree, top, grammar)) or "Mood=Sub" in tree.sentence.features[verbs[0]]:
        return False
    if not (grammar.drops_subjects or tree.has(top, *_SUBJECTS)):
        return False
    # Where the verb comes second, what stands before it cannot go.
    if grammar.verb_final and (span[0] in verbs or span[-1] in verbs):
        return False
    cut = (child for token in span for child in tree.children[token] if child not in span)
    return all(_may_go(tree, child, span, top, grammar) for child in cut)


def _may_be_broken(tree: Tree, span: range, last_kept: int, grammar: Grammar) -> bool:
    """The parser errs in long sentences. These signs of a clause that is left open do not depend on its arcs."""
    openers = sum(
        (tree.pos[it] == "SCONJ" and tree.forms[it] not in grammar.words.prepositions)
        or "PronType=Rel" in tree.sentence.features[it]
        for it in span
    )
    if sum(bool(tree.traits[it] & FINITE) for it in span) <= openers:
        return True
    is_cut_short = span.stop < len(tree.forms) - 1
    if is_cut_short and any(tree.forms[it] == "," or tree.pos[it] == "CCONJ" for it in range(last_kept, span.stop)):
        return True
    return any(tree.forms[it] in _PAUSES - {","} for it in span)


def _is_statement(tree: Tree, verb: int, grammar: Grammar) -> bool:
    """Whether its clause has the form of a main one. Where verbs come last, a reported clause has another order."""
    label, head = tree.labels[verb], tree.heads[verb]
    if head == verb:
        return not tree.has(verb, "mark")
    if label == "ccomp":
        return not grammar.verb_final and tree.lemmas[head] in grammar.words.bridge_verbs and tree.has(verb, "mark")
    return label in ("conj", "parataxis") and not tree.has(verb, "mark") and _is_statement(tree, head, grammar)


def _may_go(tree: Tree, token: int, span: range, top: int, grammar: Grammar) -> bool:
    label = tree.labels[token]
    if label == "mark":
        return tree.heads[token] == top
    if label == "cc":  # Unless it joins clauses, it may be part of a set phrase: "d'ores et déjà".
        return tree.heads[token] == top
    if label == "conj":
        return tree.is_finite(token) or tree.pos[token] == "VERB"
    is_set_off = tree.forms[span[0] - 1 if token < span[0] else span[-1] + 1] in _PAUSES
    if label == "acl:relcl":  # A comma shows that it only adds a remark, unless every such clause has one.
        return is_set_off and not grammar.verb_final
    return label in _OPTIONAL or (is_set_off and label in _OPTIONAL_IF_SET_OFF)
