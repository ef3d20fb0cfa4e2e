"""The first answer's lemmas for 61 frequent English V-O, into French, from 25,000 Europarl sentence pairs."""

from evaluation.run import Run
from evaluation.scores import Figures, plain, ratio

FREE_WORDS = ("se", "à", "de", "en", "sur", "dans", "pour", "avec")


def score(run: Run) -> Figures:
    return score_corpus(run, run.parallel_europarl()) if "en" in run.languages else {}


def score_corpus(run: Run, corpus: str) -> Figures:
    cases, answered, right = run.cases("translations.tsv"), 0, 0
    for case in cases:
        reply = run.service.get("/translate", collocation=case["source"], lang="en", to="fr", corpus=corpus)
        first = [it["lemmas"] for it in reply["translations"][:1]]
        is_right = bool(first) and accepts(case["accepted"], first[0])
        answered, right = answered + len(first), right + is_right
        if not is_right:
            run.miss(case["source"], "->", first)
    return {"precision": ratio(right, answered), "coverage": ratio(answered, len(cases))}


def accepts(accepted: str, lemmas: list[str]) -> bool:
    """A preposition or reflexive pronoun in the answer is free."""
    answer = plain(" ".join(lemmas)).replace("s'", "").replace("point de vue", "vue")
    return fills_slots(accepted, [word for word in answer.split() if word not in FREE_WORDS])


def fills_slots(accepted: str, words: list[str]) -> bool:
    """`accepted` reads "verb/verb noun/noun; verb": ";" parts the answers, and "/" the words that may fill a slot."""
    answers = ([slot.split("/") for slot in answer.split()] for answer in accepted.split(";"))
    return any(len(slots) == len(words) and all(map(list.__contains__, slots, words)) for slots in answers)
