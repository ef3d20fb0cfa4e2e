"""The checker's alarms per 1,000 words of edited text: every treebank of the data folder, and the NTREX news.

The checker is fitted on parts of NTREX, en_gum, fr_gsd, es_gsd, pt_bosque and nl_alpino, so those figures flatter it.
"""

from evaluation.data import find, read_lines
from evaluation.measures.slips import alarm_rate
from evaluation.run import Run
from evaluation.scores import Figures

TEXT_COMMENT = "# text = "


def score(run: Run) -> Figures:
    figures = {}
    for lang in run.languages:
        for path in find(run.data, f"ud/{lang}_*"):
            sentences = [line.removeprefix(TEXT_COMMENT) for line in read_lines(path) if line.startswith(TEXT_COMMENT)]
            figures[path.name.partition("-")[0]] = alarm_rate(run, sentences, lang)
        for path in run.data.glob(f"parallel/en-{'fr' if lang == 'en' else lang}/ntrex.*"):
            sentences = [line.split("\t")[lang != "en"] for line in read_lines(path)]
            figures[f"{lang}_ntrex"] = alarm_rate(run, sentences, lang)
    return figures
