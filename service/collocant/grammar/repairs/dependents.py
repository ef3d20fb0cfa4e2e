"""Mends subjects, objects and complements whose label disagrees with their class, their place or their head."""

from collocant.grammar.language import Grammar
from collocant.grammar.reading import retag
from collocant.grammar.repairs.nouns import mend_second_noun, read_as_noun
from collocant.grammar.repairs.verbs import read_objects_verb, read_subjects_verb
from collocant.grammar.traits import GERUND, INFINITIVE, MEMBER, PARTICIPLE, SPEAKER
from collocant.grammar.tree import Tree


def mend_subject(tree: Tree, grammar: Grammar, noun: int) -> None:
    """A subject should be a noun and its head a verb. A noun that addresses somebody is no subject."""
    verb = tree.heads[noun]
    if noun < verb and tree.pos[verb] != "VERB":
        read_subjects_verb(tree, grammar, verb, noun)
    if noun < verb and "PUNCT" in tree.pos[noun:verb] and _is_address(tree, noun, verb):
        tree.labels[noun] = "vocative"
    elif tree.pos[noun] not in ("NOUN", "PRON"):
        read_as_noun(tree, grammar, noun)


def _is_address(tree: Tree, noun: int, verb: int) -> bool:
    """Whether the noun addresses somebody, as in "Ladies, let us begin". A lone comma or a later "I" shows that."""
    marks = [form for form in tree.forms[noun:verb] if form in (",", ":")]
    has_speaker = any(noun < it < verb and tree.traits[it] & SPEAKER for it in tree.below(verb, "nsubj"))
    return (has_speaker or marks == [tree.forms[verb - 1]]) and not tree.has(noun, "det", "acl", "acl:relcl")


def mend_object(tree: Tree, grammar: Grammar, noun: int) -> None:
    """An object should be a noun and its head a full verb, so either may be retagged."""
    verb, words = tree.heads[noun], grammar.words
    if words.infinitive_openers:
        _free_from_opener(tree, grammar, noun)
    if tree.lemmas[verb] in words.transitive_modals and tree.pos[noun] == "NOUN" and not tree.has(verb, "xcomp"):
        tree.pos[verb] = "VERB"  # "zij willen duidelijkheid"
        tree.traits[verb] |= MEMBER
    elif tree.pos[verb] == "AUX":
        retag(tree, grammar, verb, "VERB")  # "have" as a verb in its own right
    elif tree.pos[verb] != "VERB":
        if tree.has(noun, "case"):
            tree.labels[noun] = "obl"
        else:
            read_objects_verb(tree, grammar, verb)
    if tree.pos[noun] == "PRON":
        if tree.forms[noun] not in words.personal_objects:
            mend_loose_word(tree, grammar, noun)
    elif tree.pos[noun] == "ADJ" and tree.lemmas[verb] in words.linking_verbs:
        tree.labels[noun] = "xcomp"
    elif tree.pos[noun] != "NOUN":
        read_as_noun(tree, grammar, noun)
    if tree.forms[verb] in words.transitive_homographs and _is_sure_object(tree, grammar, verb):
        tree.lemmas[verb] = words.transitive_homographs[tree.forms[verb]]


def _free_from_opener(tree: Tree, grammar: Grammar, noun: int) -> None:
    """In "om de kwaliteit te verbeteren", the preposition is the verb's, and the noun is its object."""
    verb, preposition, openers = tree.heads[noun], tree.child(noun, "case"), grammar.words.infinitive_openers
    if preposition is None or preposition != tree.first_token(verb) or not tree.traits[verb] & INFINITIVE:
        return
    # In "hij slaagt er niet in de aanval te stoppen", the preposition goes with "er".
    is_stranded = not grammar.words.expletives.isdisjoint(tree.forms[max(tree.heads[verb] - 1, 0) : preposition])
    if tree.has(verb, "mark") and (tree.labels[noun] == "obj" or tree.forms[preposition] in openers or is_stranded):
        tree.attach(preposition, verb, "mark")
        if not tree.has(verb, "obj"):
            tree.labels[noun] = "obj"


def _is_sure_object(tree: Tree, grammar: Grammar, verb: int) -> bool:
    """Whether the verb's object can be trusted. A subject that follows its verb is often taken for one."""
    return grammar.subject_first or (tree.has(verb, "nsubj") and not tree.has(verb, "compound:prt"))


def mend_oblique(tree: Tree, grammar: Grammar, noun: int) -> None:
    """Checks a noun that was attached as if it had a preposition. Romance parsers also attach other words so."""
    if tree.pos[noun] in ("ADJ", "VERB"):
        read_as_noun(tree, grammar, noun)
    elif grammar.words.infinitive_openers:
        _free_from_opener(tree, grammar, noun)
    elif grammar.wording.adjectives_follow and tree.heads[noun] < noun and not tree.has(noun, "case"):
        article = tree.child(noun, "det")
        if article is None:
            mend_second_noun(tree, grammar, noun)
        elif tree.forms[article] in grammar.words.contractions:
            tree.labels[article] = "case"  # the "des" of "bénéficier des aides"
        elif tree.pos[noun] == "NOUN":
            _return_to_verb(tree, grammar, noun)
    elif grammar.wording.adjectives_follow and tree.lemmas[tree.heads[noun]] in grammar.words.support_verbs:
        _give_to_object(tree, grammar, noun)


def _give_to_object(tree: Tree, grammar: Grammar, noun: int) -> None:
    """Right after a support verb's object, "de" completes that object: "faire l'objet d'un examen"."""
    verb, start = tree.heads[noun], tree.first_token(noun)
    follows_object = verb < start - 1 and tree.heads[start - 1] == verb and tree.labels[start - 1] == "obj"
    if follows_object and tree.pos[start - 1] == "NOUN" and tree.lemmas[start] == grammar.words.partitive:
        tree.attach(noun, start - 1, "nmod")


def _return_to_verb(tree: Tree, grammar: Grammar, noun: int) -> None:
    """Moves a noun to the verb above, since one with an article and no preposition cannot modify another noun."""
    above = tree.heads[noun]
    while tree.labels[above] == "nmod":
        above = tree.heads[above]
    verb = tree.heads[above]
    follows_verb = tree.labels[above] in ("obl", "advmod") and tree.pos[verb] == "VERB" and verb < above
    if noun < verb and tree.forms[above - 1] in grammar.words.interrogatives:
        tree.attach(noun, verb, "nsubj")  # "quelles mesures le maire prend-il"
    elif follows_verb and tree.pos[tree.first_token(noun) - 1] != "PUNCT":
        tree.attach(noun, verb, "obl")  # "prendre à son tour son autonomie"


def mend_complement(tree: Tree, grammar: Grammar, token: int) -> None:
    """Checks a word that was taken to complete a verb. It may be the main verb, an adjective or an object."""
    verb, words = tree.heads[token], grammar.words
    if tree.traits[token] & PARTICIPLE and tree.lemmas[verb] in words.auxiliaries:
        _restore_question(tree, grammar, token)
    elif tree.traits[token] & GERUND and not tree.children[token] and tree.lemmas[verb] in words.judging_verbs:
        retag(tree, grammar, token, "ADJ")  # "find it convincing"
    elif tree.pos[token] == "NOUN" and _is_plain_object(tree, grammar, token, verb):
        tree.labels[token] = "obj"


def _restore_question(tree: Tree, grammar: Grammar, participle: int) -> None:
    """In "what progress have the parties made", "have" is an auxiliary and its seeming object the subject."""
    helper = tree.heads[participle]
    asked, doer = tree.child(helper, "nsubj"), tree.child(helper, "obj")
    if asked is not None and doer is not None and tree.forms[asked - 1] in grammar.words.interrogatives:
        tree.labels[asked], tree.labels[doer], tree.pos[helper] = "obj", "nsubj", "AUX"
        tree.promote(participle, "aux")


def _is_plain_object(tree: Tree, grammar: Grammar, noun: int, verb: int) -> bool:
    """Whether the noun is the verb's object, and does not say what its subject or another object is."""
    if tree.pos[verb] != "VERB" or tree.lemmas[verb] in grammar.words.linking_verbs or tree.labels[verb] == "acl":
        return False
    is_plain = tree.has(noun, "det", "conj") and not tree.has(noun, "cop", "case", "mark")
    return is_plain and not tree.has(verb, "obj", "aux:pass", "expl")


def mend_clause(tree: Tree, grammar: Grammar, verb: int) -> None:
    """Lets an infinitive after a verb such as "seem" share that verb's subject."""
    follows_link = tree.traits[verb] & INFINITIVE and tree.lemmas[tree.heads[verb]] in grammar.words.linking_verbs
    if follows_link and not tree.has(verb, "nsubj", "nsubj:pass", "aux", "expl"):
        tree.labels[verb] = "xcomp"


def mend_listed_verb(tree: Tree, grammar: Grammar, verb: int) -> None:
    """Makes a conjunct of the second verb in "drafted, debated and adopted", which parsers take for an adverbial."""
    if tree.heads[verb] == verb - 2 and tree.forms[verb - 1] == "," and tree.has(verb, "conj"):
        tree.labels[verb] = "conj"


def mend_loose_word(tree: Tree, grammar: Grammar, token: int) -> None:
    """Finds a role for a word that the parser left without one.

    A pronoun that is hyphenated to its verb is a subject, and a list after an object and a comma continues that object.
    """
    if tree.pos[token] == "PRON":
        if tree.sentence.words[token].startswith("-") and tree.forms[token] in grammar.words.pronouns:
            tree.labels[token] = "nsubj"
    elif tree.pos[token] == "VERB":
        read_as_noun(tree, grammar, token)  # "which steps does it take"
    elif tree.pos[token] == "NOUN" and tree.has(token, "conj"):
        first = tree.child(tree.heads[token], "obj")
        if first is not None and first < token and tree.forms[tree.first_token(token) - 1] == ",":
            tree.attach(token, first, "conj")
