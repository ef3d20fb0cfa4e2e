"""Which word was meant."""

import pytest

from collocant.words.lemmas import readings


@pytest.mark.parametrize(
    ("lang", "typed", "first", "other"),
    [
        ("en", "shower", "shower", None),
        ("en", "saw", "saw", "see"),
        ("en", "lives", "life", "live"),
        ("fr", "marches", "marche", "marché"),
        ("fr", "taches", "tache", "tâche"),
        ("fr", "repas", "repas", None),
        ("fr", "eleve", "élevé", None),
        ("de", "grossen", "groß", None),
        ("de", "Loesungen", "Lösung", None),
        ("de", "Laender", "Land", None),
        ("de", "Masse", "Masse", "Maß"),
        ("de", "Fragen", "Frage", "fragen"),
        ("de", "fragen", "fragen", "Frage"),
    ],
)
def test_the_likeliest_reading_is_first_and_the_others_are_offered(lang, typed, first, other):
    found = readings(typed, lang, [])
    assert found[0] == first
    assert other is None or other in found


def test_a_part_of_speech_picks_the_lemma():
    assert [readings("leaves", "en", [], pos=pos)[0] for pos in ("noun", "verb")] == ["leaf", "leave"]


def test_a_lemma_without_pairs_does_not_answer_for_another(client, store):
    store("own", [{"name": "a", "text": "The figures show a trend. They showed the way."}])
    [word] = client.get("/collocates?word=shower").json["words"]
    assert (word["total"], word["lemma"]) == (0, None)


def test_pos_keeps_the_pairs_of_one_reading(client, store):
    store("own", [{"name": "a", "text": "We missed the train. They will train the dogs."}])
    for pos, collocate, other in (("noun", "miss", "verb"), ("verb", "dog", "noun")):
        reply = client.get(f"/collocates?word=train&type=V-O&pos={pos}").json
        assert ([it["collocate"] for it in reply["collocations"]], reply["words"][0]["other_pos"]) == (
            [collocate],
            [other],
        )
