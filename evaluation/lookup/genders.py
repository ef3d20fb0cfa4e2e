"""Shows which nouns of `genders.tsv` (model-labelled) get a wrong gender, for some values of `TAGGER_ODDS`."""

from pathlib import Path
from unittest.mock import patch

from collocant import Collocant
from collocant.words.prediction import predictor
from evaluation.data import read_rows


def main() -> None:
    service = Collocant()
    for row in read_rows(Path(__file__).with_suffix(".tsv")):
        lang, *nouns = row.values()
        if not (model := service.language_models.get(lang)):
            raise SystemExit(f"The language model for {lang} is not ready.")
        headword = predictor.Predictor(model, service.parsers, lang, service.cache, 0).headword
        genders = {noun: gender for gender, listed in enumerate(nouns) for noun in listed.split("|") if noun}
        for odds in (1, 2, 3, 5):
            with patch.object(predictor, "TAGGER_ODDS", odds):
                print(lang, odds, *(noun for noun, it in genders.items() if headword(noun, "noun").gender != it))


if __name__ == "__main__":
    main()
