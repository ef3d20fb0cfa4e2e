from pathlib import Path

import pytest

from collocant.parsing.detection import detect_language, is_in_another_language

TEXTS = Path(__file__).parent / "texts"


@pytest.mark.parametrize("lang", ["en", "fr", "de", "es"])
def test_each_sentence_and_the_whole_text(lang):
    text = (TEXTS / f"{lang}.txt").read_text("utf-8")
    assert {detect_language(sample) for sample in [text, text.upper(), *text.splitlines()]} == {lang}


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("heavy rain", "en"),
        ("Il pleut.", "fr"),
        ("Il treno è partito.", "it"),
        ("de\u0301cision difficile", "fr"),
        ("Regeringen har fattat ett svårt beslut.", None),
        ("El govern ha pres una decisió molt difícil aquesta setmana.", None),
        ("Правительство приняло решение.", None),
        ("政府做出了决定", None),
        ("12 + 3 😀 \ud800", None),
        ("", None),
    ],
)
def test_short_and_foreign_texts(text, lang):
    assert detect_language(text) == lang


@pytest.mark.parametrize(
    "text",
    [
        "Regeringen har fattat ett svårt beslut, och det är inte säkert att alla kommer att förstå det.",
        "Rząd podjął trudną decyzję, ale nie jest pewne, czy wszyscy się z nią zgodzą i jak to będzie.",
        "Правительство приняло трудное решение, и не все с ним согласны.",
        "O governo tomou uma decisão difícil, mas não é certo que todos os cidadãos estejam de acordo com ela.",
        "De regering heeft een moeilijke beslissing genomen, maar het is niet zeker dat iedereen het begrijpt.",
    ],
)
@pytest.mark.parametrize("lang", ["en", "es", "de"])
def test_running_text_in_another_language_is_told(text, lang):
    assert is_in_another_language(text, lang)


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("", "en"),
        ("déjà vu", "en"),
        ("apt-get install libssl-dev\nsudo make install\nexport PATH=/usr/local/bin\ngit clone --depth 1", "fr"),
        ("Santa Cruz de la Sierra\nSan Juan del Sur\nLos Angeles\nEl Paso\nLas Palmas de Gran Canaria", "en"),
        ("ibuprofen 200 mg\nparacetamol 500 mg\namoxicillin 250 mg\nomeprazole 20 mg\nmetformin 850 mg", "de"),
    ],
)
def test_names_code_and_lists_are_in_no_other_language(text, lang):
    assert not is_in_another_language(text, lang)


def test_the_greater_part_of_a_mixed_text_decides():
    english, french = ((TEXTS / f"{lang}.txt").read_text("utf-8") for lang in ("en", "fr"))
    text = french + english * 8 + french
    assert is_in_another_language(text, "fr")
    assert not is_in_another_language(text, "en")
