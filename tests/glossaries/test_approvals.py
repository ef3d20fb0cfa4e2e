import uuid

import hypothesis
import pytest
from hypothesis import strategies as st

from collocant.approvals import loaded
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


def test_preferred_comes_first_and_forbidden_is_never_offered(glossaries):
    glossaries.add("legal", "heavy rain", "lourde pluie", status="forbidden")
    glossaries.add("legal", "heavy rain", "forte pluie")
    glossaries.add("legal", "heavy rain", "pluie battante", status="preferred")
    assert translated(glossaries, "heavy rains", "en", "fr") == ["pluie battante", "forte pluie"]
    assert glossaries.phrases("fr") == ("forte pluie", "pluie battante")
    assert not glossaries.approves("lourdes pluies", "fr")
    assert not glossaries.phrases_among(["lourd", "pluie"], "fr")
    assert glossaries.phrases_among(["fort", "pluie"], "fr") == ("forte pluie",)
    glossaries.create("client", "en", "fr")
    glossaries.add("client", "heavy rain", "forte pluie", status="forbidden")
    assert translated(glossaries, "heavy rain", "en", "fr") == ["pluie battante"]


def test_forbidden_wordings_are_taken_out_of_a_corpus_s_suggestions(glossaries):
    glossaries.add("legal", "heavy rain", "lourde pluie", status="forbidden")
    glossaries.create("style", "fr")
    glossaries.add("style", "grosse pluie", status="forbidden")
    found = [{"phrase": phrase, "approved": False} for phrase in ("lourdes pluies", "grosses pluies", "forte pluie")]
    assert list(glossaries.allowed("heavy rain", "en", "fr")(found)) == found[2:]
    assert list(glossaries.allowed("heavy rain", "en", "fr", "legal")(found)) == found[1:]


WORDINGS = st.sampled_from(["heavy rain", "heavy rains", "strong tea", "tea"])


@hypothesis.settings(max_examples=15, suppress_health_check=[hypothesis.HealthCheck.function_scoped_fixture])
@hypothesis.given(st.lists(st.tuples(st.sampled_from(["add", "edit", "remove", "share"]), WORDINGS, st.booleans())))
def test_a_worker_that_follows_the_changes_agrees_with_one_that_reads_afresh(glossaries, settings, steps):
    database = Database(settings)
    follower = Glossaries(settings, database)

    def seen(worker):
        return worker.entries("legal"), [translated(worker, it, "en", "fr") for it in ("heavy rain", "strong teas")]

    for action, phrase, is_watched in steps:
        stored = [entry["id"] for entry in glossaries.search("legal")["entries"]]
        if action == "share":
            glossaries.update("legal", shared=is_watched)
        elif action == "add" or not stored:
            glossaries.add("legal", phrase, uuid.uuid4().hex)
        elif action == "edit":
            glossaries.edit("legal", stored[0], phrase=phrase)
        else:
            glossaries.remove("legal", stored[-1])
        if is_watched:
            assert seen(follower) == seen(Glossaries(settings, database))
    assert seen(follower) == seen(Glossaries(settings, database))


def test_an_edit_makes_a_worker_read_only_that_entry(glossaries, monkeypatch):
    ids = [glossaries.add("legal", phrase, translation)["id"] for phrase, translation in PAIRS.items()]
    translated(glossaries, "heavy rain", "en", "fr")
    glossaries.edit("legal", ids[-1], translation="forte pluie")
    read, read_entries = [], loaded.read_entries
    monkeypatch.setattr(loaded, "read_entries", lambda *query: read.append(read_entries(*query)) or read[-1])
    assert translated(glossaries, "heavy rain", "en", "fr") == ["forte pluie"]
    assert [list(entries) for entries in read] == [ids[-1:]]
