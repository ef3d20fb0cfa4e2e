"""V-O, S-V and A-N lemma pairs against those of a treebank's sentences, whose lemmas have some noise."""

from collections import Counter
from collections.abc import Callable, Iterable

from evaluation import treebank
from evaluation.run import Run
from evaluation.scores import Figures, as_one_word, f_score, ratio

TYPES = ("V-O", "S-V", "A-N")
Pairs = Iterable[tuple[str, ...]]


def score(run: Run) -> Figures:
    return score_extractor(run, run.extract)


def score_extractor(run: Run, extract: Callable[[str, str], Pairs]) -> Figures:
    """A pair is right if the treebank allows it. Recall is over the pairs that the treebank requires."""
    figures: Figures = {}
    for lang in run.languages:
        counts: Counter[str] = Counter()
        for text, words in run.treebank_sentences(lang):
            found = _comparable(extract(text, lang), lang)
            required, allowed = _comparable(treebank.required(words), lang), _comparable(treebank.allowed(words), lang)
            counts.update(found=len(found), right=len(found & allowed))
            counts.update(required=len(required), recalled=len(found & required))
            if found - allowed or required - found:
                run.miss("wrong", found - allowed, "lacking", required - found, text)
        precision, recall = ratio(counts["right"], counts["found"]), ratio(counts["recalled"], counts["required"])
        figures |= {f"{lang} precision": precision, f"{lang} recall": recall, f"{lang} F": f_score(precision, recall)}
        figures[f"{lang} right pairs"] = counts["right"]
    return figures


def _comparable(pairs: Pairs, lang: str) -> set[tuple[str, ...]]:
    return {tuple(as_one_word(part, lang) for part in pair) for pair in pairs if pair[0] in TYPES}
