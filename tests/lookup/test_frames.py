"""The templates that the language model is asked with."""

import pytest

from collocant.words.classes import Relation
from collocant.words.prediction.frames import GAP, Headword, frames, templates_of

NOUNS = {"en": "exam", "fr": "examen", "es": "examen", "de": "Fehler", "it": "esame", "pt": "exame", "nl": "fout"}


@pytest.mark.parametrize(("lang", "noun"), NOUNS.items())
def test_every_template_for_a_noun_gives_a_frame_with_the_noun(lang, noun):
    """A misspelt name in braces would drop its template without a word."""
    for relation, templates in templates_of(lang).FRAMES.items():
        if Relation(*relation).own_class == "noun":
            texts = [it.gap.text for it in frames(templates, Headword(noun, "noun", lang))]
            assert len(texts) == len(templates), relation
            assert all(it.count(GAP) == 1 and noun[:-1] in it and "{" not in it for it in texts), texts
