import pytest

from collocant.errors import NotFoundError
from collocant.glossaries.store import Glossaries
from collocant.storage.database import Database

PAIRS = {
    "meet a condition": "remplir une condition",
    "take place": "avoir lieu",
    "take the place": "prendre la place",
    "give an account": "rendre compte",
    "realise": "se rendre compte",
    "house boat": "péniche",
    "heavy rain": "",
}


def translated(glossaries, *query):
    return [approved.phrase for approved in glossaries.translations(*query)]


@pytest.mark.parametrize(
    ("typed", "lang", "to", "expected"),
    [
        ("Met the conditions", "en", "fr", ["remplir une condition"]),
        ("conditions are met", "en", "fr", ["remplir une condition"]),
        ("remplit les conditions", "fr", "en", ["meet a condition"]),
        ("take place", "en", "fr", ["avoir lieu"]),
        ("took place", "en", "fr", ["avoir lieu"]),
        ("took the place", "en", "fr", ["prendre la place"]),
        ("s’est rendu compte", "fr", "en", ["realise"]),
        ("rendent compte", "fr", "en", ["give an account"]),
        ("boat house", "en", "fr", []),
        ("heavy rain", "en", "fr", []),
        ("meet a condition", "en", "de", []),
        ("the", "en", "fr", []),
    ],
)
def test_translations_are_matched_by_lemmas(glossaries, typed, lang, to, expected):
    for phrase, translation in PAIRS.items():
        glossaries.add("legal", phrase, translation=translation)
    assert translated(glossaries, typed, lang, to) == expected


def test_phrases_come_from_either_side(glossaries):
    glossaries.create("style", "fr")
    glossaries.add("style", "café serré")
    glossaries.add("legal", "heavy rain", translation="forte pluie")
    glossaries.add("legal", "strong tea")
    assert glossaries.phrases("fr") == ("forte pluie", "café serré")
    assert glossaries.phrases("fr", "style") == ("café serré",)
    assert glossaries.phrases("de") == ()
    assert glossaries.approves("des cafés serrés", "fr")
    assert not glossaries.approves("des cafés serrés", "fr", "legal")
    with pytest.raises(NotFoundError):
        glossaries.phrases("fr", "absent")


def test_another_workers_edits_show_at_once(glossaries, settings):
    other = Glossaries(settings, Database(settings))

    def seen():
        return other.phrases("fr"), translated(other, "heavy rains", "en", "fr")

    assert seen() == ((), [])
    entry = glossaries.add("legal", "heavy rain", translation="forte pluie")
    assert seen() == (("forte pluie",), ["forte pluie"])
    glossaries.edit("legal", entry["id"], translation="pluie battante")
    assert seen() == (("pluie battante",), ["pluie battante"])
    glossaries.delete("legal")
    glossaries.create("legal", "en", "fr")
    assert seen() == ((), [])


@pytest.mark.parametrize(
    ("entry", "typed"), [("mice ran", "mouse runs"), ("took feet", "takes a foot"), ("going", "go"), ("Went", "goes")]
)
def test_an_entry_of_irregular_forms_answers_for_the_others(glossaries, entry, typed):
    glossaries.add("legal", entry)
    assert glossaries.approves(typed, "en")


def test_translations_may_be_in_a_language_that_is_not_served(glossaries):
    glossaries.create("nordic", "en", "Swedish")
    glossaries.add("nordic", "take a decision", translation="fatta ett beslut")
    assert translated(glossaries, "took the decision", "en", "sv") == ["fatta ett beslut"]
