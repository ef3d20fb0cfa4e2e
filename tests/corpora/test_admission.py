"""What goes into a corpus: no text is lost, none counts twice, and none is in the wrong language.

The texts are model-written.
"""

import io
import zipfile

import pytest

from collocant.corpora.storing import shards
from tests.corpora.support import files
from tests.texts import DEBATE, WEATHER, frequencies

FRENCH = (
    "De fortes pluies ont inondé la vallée. Les fortes pluies ont détruit le vieux pont.\n"
    "Une violente tempête a détruit le port. Un vent fort a suivi la tempête. Le vent violent a cassé une fenêtre."
)
OTHER_FRENCH = (
    "La vallée fut noyée sous des trombes d'eau. Elles eurent raison du pont ancien.\n"
    "Un ouragan ravagea le port. Puis une bourrasque se leva. Elle brisa une vitre."
)
GERMAN = (
    "Starker Regen überflutete das Tal. Der starke Regen zerstörte die alte Brücke.\n"
    "Ein heftiger Sturm zerstörte den Hafen. Ein starker Wind folgte dem Sturm. Der Wind zerbrach ein Fenster."
)
FRENCH_DEBATE = (
    "La ministre a présenté un argument solide. Ses rivaux ont aussitôt rejeté l'argument.\n"
    "Ils ont présenté leurs propres arguments lundi. Un argument solide a été présenté par le maire.\n\n"
    "Les banques locales jouent un rôle important dans la région. Les écoles jouent un rôle important dans la ville.\n"
    "Les parents jouent aussi un rôle. Les rôles que jouent les enseignants changent."
)
FOREIGN = {
    "nl": "De regering heeft gisteren een besluit genomen over de nieuwe brug, maar het is nog niet duidelijk wie "
    "voor de kosten zal betalen en wanneer het werk kan beginnen.",
    "pt": "O governo tomou ontem uma decisão sobre a nova ponte, mas ainda não se sabe quem vai pagar os custos nem "
    "quando é que as obras podem começar na cidade.",
    "sv": "Regeringen fattade i går ett beslut om den nya bron, men det är ännu inte klart vem som ska betala för "
    "den och när arbetet kan börja i staden.",
    "ru": "Правительство вчера приняло решение о новом мосте, но пока неясно, кто будет платить за его строительство.",
}
MENDED = WEATHER.replace("old bridge", "stone bridge")
UNITS = {
    "We pay rent.": ("Nous payons le loyer.", "Wir zahlen Miete."),
    "They made a decision.": ("Ils ont pris une décision.", "Sie haben eine Entscheidung getroffen."),
    "She plays a role.": ("Elle joue un rôle.", "Sie spielt eine Rolle."),
    "He asked a question.": ("Il a posé une question.", "Er hat eine Frage gestellt."),
    "You run a risk.": ("Vous courez un risque.", "Sie gehen ein Risiko ein."),
}


def memory(to, sources=UNITS):
    return "\n".join([f"en\t{to}", *(f"{it}\t{UNITS[it][to == 'de']}" for it in sources)])


@pytest.fixture
def texts(client):
    """The stored texts, by document and language."""

    def text(name, lang):
        return client.get(f"/corpora/own/documents/{name}?lang={lang}").json["text"]

    def read():
        listed = client.get("/corpora/own/documents").json["documents"]
        return {it["name"]: {lang: text(it["name"], lang) for lang in it["languages"]} for it in listed}

    return read


@pytest.fixture
def put(client, service):
    def replace(name, text, **translations):
        reply = client.put(f"/corpora/own/documents/{name}", json={"text": text, "translations": translations})
        return service.finish(service.corpora.jobs.get(reply.json["id"]))

    return replace


def exported(client, to="fr"):
    return client.get(f"/corpora/own/memory?to={to}").text


def counts(client, word, **query):
    return frequencies(client.get("/collocates", query_string={"word": word, **query}).json)


def test_unrelated_uploads_of_one_name_are_both_kept_and_each_can_be_revised(store, texts):
    store("own", file=files(notes_txt=DEBATE))
    job = store("own", file=files(notes_txt=WEATHER))
    assert texts() == {"notes.txt": {"en": DEBATE}, "notes.txt (2)": {"en": WEATHER}}
    assert job["replaced"] == [] and "notes.txt (2)" in job["notes"][0]["note"]
    assert store("own", file=files(notes_txt=MENDED))["replaced"] == ["notes.txt (2)"]
    assert texts() == {"notes.txt": {"en": DEBATE}, "notes.txt (2)": {"en": MENDED}}


def test_an_upload_may_ask_to_replace(store, texts):
    store("own", file=files(notes_txt=DEBATE))
    assert store("own", file=files(notes_txt=WEATHER), replace="true")["replaced"] == ["notes.txt"]
    assert texts() == {"notes.txt": {"en": WEATHER}}


def test_a_broken_file_does_not_take_its_namesake_with_it(store, texts):
    store("own", file=[*files(a_txt=WEATHER), *files(a_txt=b"%PDF-1.7 broken")])
    assert texts() == {"a.txt": {"en": WEATHER}}


@pytest.mark.parametrize("by_put", [False, True])
def test_a_translation_outlives_a_revised_original_and_is_aligned_again(client, store, put, texts, by_put):
    store("own", file=files(a_en_txt=WEATHER, a_fr_txt=FRENCH))
    put("a.en.txt", MENDED) if by_put else store("own", file=files(a_en_txt=MENDED))
    assert texts() == {"a.en.txt": {"en": MENDED, "fr": FRENCH}}
    assert "stone bridge" in exported(client) and "vieux pont" in exported(client)


def test_a_translation_of_replaced_text_is_kept_but_translates_nothing(store, put, texts):
    store("own", [{"name": "a", "text": WEATHER, "translations": {"fr": FRENCH}}])
    assert "a (2)" in put("a", DEBATE).report["notes"][0]["note"]
    assert texts() == {"a": {"en": DEBATE}, "a (2)": {"fr": FRENCH}}


def test_translations_may_come_later_and_be_revised_alone(client, store, texts):
    store("own", file=files(a_en_txt=WEATHER))
    store("own", file=files(a_fr_txt=FRENCH))
    store("own", file=files(a_de_txt=GERMAN))
    job = store("own", file=files(a_fr_txt=(mended := FRENCH.replace("vieux", "petit"))))
    assert (job["replaced"], job["skipped"], job["unpaired"]) == (["a.en.txt"], [], [])
    assert texts() == {"a.en.txt": {"en": WEATHER, "fr": mended, "de": GERMAN}}
    assert "petit pont" in exported(client) and "alte Brücke" in exported(client, "de")
    assert counts(client, "rain", type="A-N") == {"heavy rain": 2}


@pytest.mark.parametrize("together", [True, False])
def test_a_translation_finds_its_own_among_originals_of_one_name(store, texts, together):
    uploads = [files(a_en_txt=WEATHER), files(a_en_txt=DEBATE), files(a_fr_txt=FRENCH_DEBATE), files(a_fr_txt=FRENCH)]
    for upload in [[file for it in uploads for file in it]] if together else uploads:
        store("own", file=upload)
    assert {it["en"]: it["fr"] for it in texts().values()} == {WEATHER: FRENCH, DEBATE: FRENCH_DEBATE}


def test_a_new_language_is_merged_in_whatever_the_name(store, texts):
    store("own", [{"name": "a", "text": WEATHER, "translations": {"fr": FRENCH}}])
    job = store("own", [{"name": "b", "text": WEATHER, "translations": {"de": GERMAN}}])
    assert texts() == {"a": {"en": WEATHER, "fr": FRENCH, "de": GERMAN}}
    assert [it["name"] for it in job["notes"]] == ["b"]


def test_a_second_translation_into_one_language_is_kept_and_the_original_counts_once(store, texts):
    store("own", [{"name": "a", "text": WEATHER, "translations": {"fr": FRENCH}}])
    for _ in range(2):
        job = store("own", [{"name": "b", "text": WEATHER, "translations": {"fr": OTHER_FRENCH}}])
        assert texts() == {"a": {"en": WEATHER, "fr": FRENCH}, "b": {"fr": OTHER_FRENCH}}
    assert (job["state"], job["added"]) == ("done", 0)


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize("german", [slice(None), slice(None, 0, -1)], ids=["alike", "shorter and in another order"])
def test_memories_of_one_source_become_one(client, store, texts, together, german):
    def uploads():
        return [files(fr_tsv=memory("fr")), files(de_tsv=memory("de", list(UNITS)[german]))]

    for upload in [[file for it in uploads() for file in it]] if together else uploads():
        store("own", file=upload)
    [stored] = texts().values()
    lines = zip(*(stored[lang].split("\n") for lang in ("en", "fr", "de")), strict=True)
    assert sorted(lines) == sorted((en, fr, de * (en in list(UNITS)[german])) for en, (fr, de) in UNITS.items())
    assert counts(client, "decision", type="V-O") == {"make decision": 1}
    assert [store("own", file=upload)["added"] for upload in uploads()] == [0, 0]


def test_a_revised_memory_keeps_the_other_language_of_a_mended_segment(store, texts):
    store("own", file=files(de_tsv=memory("de"), fr_tsv=memory("fr")))
    store("own", file=files(de_tsv=memory("de").replace("She plays a role", "She played a role")))
    [stored] = texts().values()
    assert stored["en"].split("\n")[2:4] == ["She played a role.", "He asked a question."]
    assert stored["fr"].split("\n") == [fr for fr, _ in UNITS.values()]


def test_a_line_with_no_original_is_kept(client, store, texts):
    french = "Nous payons le loyer.\nIls ont pris une décision.\nElle joue un rôle."
    store("own", file=files(a_en_txt="We pay rent.\n\nShe plays a role.", a_fr_txt=french), line_aligned="true")
    assert texts()["a.en.txt"]["fr"] == french
    assert exported(client).count("<tu>") == 2


def test_a_translation_finds_a_numbered_original_whose_namesake_was_removed(store, service, texts):
    store("own", file=files(a_en_txt=DEBATE))
    store("own", file=files(a_en_txt=WEATHER))
    service.finish(service.corpora.remove_documents("own", ["a.en.txt"]))
    store("own", file=files(a_fr_txt=FRENCH))
    assert texts() == {"a.en.txt (2)": {"en": WEATHER, "fr": FRENCH}}


def test_supplied_parses_outlive_a_new_translation(client, store):
    rows = ["1\tBlorf\tblorf\tVERB\t_\t_\t0\troot\t_\t_", "2\tgleeps\tgleep\tNOUN\t_\tNumber=Plur\t1\tobj\t_\t_"]
    store("own", file=files(a_conllu="\n".join(rows) + "\n\n"))
    store("own", [{"name": "a.conllu", "text": "", "translations": {"fr": "Blorfez des glipes"}}])
    assert client.get("/corpora/own/documents/a.conllu").json["languages"] == ["en", "fr"]
    assert counts(client, "gleep") == {"blorf gleep": 1}


def test_putting_the_text_of_another_document_changes_nothing(store, put, texts):
    store("own", [{"name": "a", "text": WEATHER}, {"name": "b", "text": DEBATE}])
    job = put("b", WEATHER)
    assert job.state == "failed" and "as a" in job.error
    assert texts() == {"a": {"en": WEATHER}, "b": {"en": DEBATE}}


def test_translations_follow_texts_that_swap_their_names(store, service, texts):
    store("own", [{"name": "a", "text": WEATHER, "translations": {"fr": FRENCH}}, {"name": "b", "text": DEBATE}])
    swapped = [{"name": "a", "text": DEBATE}, {"name": "b", "text": WEATHER}]
    service.finish(service.corpora.add_documents("own", swapped, replace=True))
    assert texts() == {"a": {"en": DEBATE}, "b": {"en": WEATHER, "fr": FRENCH}}


def test_foreign_documents_stay_out(store, texts):
    job = store("own", file=files(own_txt=WEATHER, **{f"text{n}_txt": it for n, it in enumerate(FOREIGN.values())}))
    assert (list(texts()), len(job["skipped"])) == (["own.txt"], len(FOREIGN))


MANUAL = f"{DEBATE}\n\n{WEATHER}\n\n{' '.join(UNITS)}\n\n{DEBATE.upper()}"
PARTLY_FRENCH = MANUAL.replace(WEATHER, FRENCH)


@pytest.mark.parametrize("order", ["together", "in an archive", "original first", "twin first"])
def test_a_partly_translated_twin_is_a_translation(client, store, texts, order):
    sent = {"ch03.en.txt": MANUAL, "ch03.fr.txt": PARTLY_FRENCH}
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, text in sent.items():
            archive.writestr(name, text)
    both = files(**sent)
    uploads = {
        "together": [both],
        "in an archive": [files(all_zip=packed.getvalue())],
        "original first": [both[:1], both[1:]],
        "twin first": [both[1:], both[:1]],
    }
    for upload in uploads[order]:
        store("own", file=upload)
    assert list(texts().values()) == [{"en": MANUAL, "fr": PARTLY_FRENCH}]
    assert exported(client).count("<tu>") == FRENCH.count(".")


def test_a_twin_that_is_partly_in_a_language_not_served_stays_out(store, texts):
    job = store("own", file=files(ch03_en_txt=MANUAL, ch03_sv_txt=MANUAL.replace(WEATHER, FOREIGN["sv"])))
    assert list(texts()) == ["ch03.en.txt"] and "ch03.en.txt" in job["skipped"][0]["reason"]


def test_names_that_only_look_like_a_pair_are_two_documents(store, texts):
    store("own", file=files(**{"35E.txt": WEATHER, "35F.txt": DEBATE}))
    assert texts() == {"35E.txt": {"en": WEATHER}, "35F.txt": {"en": DEBATE}}


@pytest.mark.parametrize("step", [1, -1])
def test_a_short_stored_text_is_not_taken_for_a_translation_by_its_name(store, texts, step):
    for upload in [files(plan_txt="We pay the rent."), files(plan_it_txt="They bought new printers.")][::step]:
        store("own", file=upload)
    assert texts() == {"plan.txt": {"en": "We pay the rent."}, "plan.it.txt": {"en": "They bought new printers."}}


def test_untranslated_text_is_no_evidence_once_an_earlier_corpus_is_indexed_again(client, store, service, monkeypatch):
    outdated = PARTLY_FRENCH.replace("in the region", "in the whole region")  # left over from an earlier original
    with monkeypatch.context() as earlier:
        earlier.setattr("collocant.corpora.storing.annotation._drop_untranslated", lambda *_: None)
        earlier.setattr(shards, "RULES_VERSION", "earlier")
        store("own", [{"name": "a", "text": MANUAL, "translations": {"fr": outdated}}])
    assert "whole region" in exported(client)
    service.finish(service.corpora.rebuild("own"))
    assert "region" not in exported(client) and "vieux pont" in exported(client)
    assert client.get("/corpora/own").json["languages"]["fr"]["sentences"] == FRENCH.count(".")
    assert service.translate("play a role", "fr")["translations"] == []
    assert client.get("/corpora/own/documents/a?lang=fr").json["text"] == outdated
