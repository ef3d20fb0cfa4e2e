"""Which sentences are shown as examples. All the sentences are model-written."""

import re

import pytest

from collocant.lang import module_of
from collocant.languages import LANGUAGES
from collocant.ranking import examples
from collocant.ranking.quality import varied
from collocant.ranking.suitability import is_fit_for_class
from collocant.service import Collocant
from collocant.settings import Settings

UNFIT = [
    ("en", "I can't do this FUCKING homework."),
    ("en", "I can't do this f***ing homework."),
    ("en", "He was shot dead at breakfast."),
    ("en", "The war's end was near."),
    ("fr", "Il a été tué dans la rue."),
    ("fr", "Il a e\u0301te\u0301 tue\u0301 dans la rue."),
    ("fr", "Ils ont fait l’amour hier soir."),
    ("es", "Este examen es una mierda."),
    ("it", "Hanno ucciso il vicino di casa."),
    ("de", "Diese Scheißprüfung war zu schwer."),
    ("pt", "O vizinho foi assassinado ontem."),
    ("nl", "De buurman is gisteren vermoord."),
]
FIT = [
    ("en", "The class passed the assessment in Essex with skill."),
    ("en", "Take a bite of the cocktail sausage."),
    ("en", "She sang a song about the pros and cons."),
    ("en", "The milk was adulterated."),
    ("fr", "Il porte une salopette."),
    ("es", "Tomo un café con leche en un vaso negro."),
    ("it", "Vado a scuola con mio fratello."),
    ("de", "Das Zimmer war hell und warm."),
    ("de", "Du kriegst ein Buch über homosexuelle Dichter."),
    ("pt", "Ele mora perto da mata."),
    ("nl", "Wij negeren het advies."),
]


@pytest.mark.parametrize(("lang", "text"), UNFIT + FIT)
def test_a_sentence_is_held_to_the_list_of_its_own_language(lang, text):
    assert is_fit_for_class(text, lang) == is_fit_for_class(text) == ((lang, text) in FIT)


def test_only_the_words_being_taught_are_excused():
    assert is_fit_for_class("The frost killed the plants.", "en", ["killed", "plants"])
    assert not is_fit_for_class("The bloody frost killed the plants.", "en", ["killed", "plants"])
    assert not is_fit_for_class("They made love and made a promise.", "en", ["made", "promise"])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_entry_of_a_list_takes_effect(lang):
    lists = module_of(lang, "unsuitable")
    for entry in " ".join([lists.SEXUAL, lists.VIOLENT, lists.SWEARING, lists.SLURS]).split():
        assert re.fullmatch(r"\*?[^\W\d_]+\*?|[^\W\d]+", entry)
        assert not is_fit_for_class(entry.replace("*", "x").replace("_", " "), lang), entry
    assert all(is_fit_for_class(word.replace("*", "x"), lang) for word in lists.HARMLESS.split())


def test_a_web_snippet_is_passed_over_and_a_posted_sentence_is_not():
    rude = {"text": "Do your damn homework.", "spans": [(0, 2), (13, 21)]}
    assert varied([rude | {"source": {"url": "https://example.org"}}], 1) == []
    assert len(varied([rude | {"source": {"document": "text"}}], 1)) == 1


@pytest.fixture
def service(tmp_path):
    return Collocant(Settings(data_dir=tmp_path, build_processes=1))


def store(service, name, text, **options):
    service.corpora.ensure(name, "en", **options)
    assert service.finish(service.corpora.add_documents(name, [{"name": "a", "text": text}])).state == "done"


def shown(service, word, other):
    rows = service.collocates(word, type=["V-O"], examples=5)["collocations"]
    return [example["text"] for row in rows if other in row["lemmas"] for example in row["examples"]]


def test_a_corpus_shows_no_unfit_example_but_its_concordance_has_all(service):
    fit, war = "She washed her hair in the morning.", "They won the war in the end."
    store(service, "mine", f"{fit} The killer washed his hair. The bastard cut his hair. {war}")
    assert (shown(service, "hair", "wash"), shown(service, "hair", "cut")) == ([fit], [])
    assert (shown(service, "war", "win"), shown(service, "win", "war")) == ([war], [])
    assert service.profiles.concordance(word="hair", corpus="mine")["total"] == 3


def test_common_words_come_first(service, monkeypatch):
    monkeypatch.setattr(examples, "_RARE_SHARE", 0.03)  # In so short a text, this makes a word rare if it occurs once.
    rare, common = "The vicar washed the car near the gazebo.", "The boy washed the car near the house."
    store(service, "mine", f"{rare} {common} The boy is in the house. A boy has a house. The house is near the boy.")
    assert shown(service, "car", "wash") == [common, rare]


def test_changing_a_reply_leaves_the_kept_examples_whole(service):
    store(service, "mine", "The boy washed the car.")
    pool = service.library.open("mine", "en").view.pool
    (hit,) = pool.hits(pool.candidates(["V-O"]).keys)
    (example,) = pool.examples(hit, 2)
    example["spans"].clear()
    example["source"].clear()
    assert pool.examples(hit, 2) == list(hit.examples())


def test_own_corpora_come_first_and_then_the_best_of_any_starter(service):
    own, short = "so we washed the car", "The boy washed the car in the yard."
    long = (
        "The members washed the car, as they had been asked to do by all those who had come to the last long meeting."
    )
    store(service, "a-debates", long, starter=True)
    store(service, "b-everyday", short, starter=True)
    store(service, "mine", own)
    assert shown(service, "car", "wash") == [own, short, long]
