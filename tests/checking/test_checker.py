import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collocant.checking import proofreader
from collocant.checking.results import edited
from collocant.service import Collocant
from tests.checking.reference import repeated, store


def corrected(service, text, lang="en", **options):
    matches = service.check(text, lang=lang, **options)["matches"]
    return edited(text, [edit for match in matches for edit in match["suggestions"][0]["edits"]])


def test_a_match_gives_the_word_the_evidence_and_an_example(client):
    text = "🙂 Well.  We did a decision."
    report = client.post("/check", json={"text": text, "lang": "en"}).json
    [match] = report["matches"]
    assert (text[match["start"] : match["end"]], match["type"], match["frequency"]) == ("did", "V-O", 0)
    assert text[slice(*match["sentence"])] == "We did a decision."
    best = match["suggestions"][0]
    assert (best["replacement"], best["phrase"], best["frequency"]) == ("made", "make a decision", 70)
    assert best["example"]["text"][slice(*best["example"]["spans"][1])] == "decision"
    assert "make a decision" in match["message"] and report["reference_words"] > 4000


@pytest.mark.parametrize(
    ("lang", "written", "meant"),
    [
        ("en", "She [does] a decision every week.", "She makes a decision every week."),
        ("en", "[Doing] a decision is hard.", "Making a decision is hard."),
        ("en", "WE [DID] A DECISION TODAY.", "WE MADE A DECISION TODAY."),
        ("en", "The decision that we [did] was good.", "The decision that we made was good."),
        ("en", "They [did] no decision.", "They made no decision."),
        ("en", "We [made] an experiment.", "We carried out an experiment."),
        ("en", "We had a [strong] debate.", "We had an intense debate."),
        ("en", "A\n[strong] debate followed.", "An\nintense debate followed."),
        ("en", "It depends [of] the money.", "It depends on the money."),
        ("en", "We want [economical] growth.", "We want economic growth."),
        ("fr", "Nous voulons [adapter] une mesure.", "Nous voulons adopter une mesure."),
        ("fr", "Il est temps de [faire] une mesure.", "Il est temps d'adopter une mesure."),
        ("fr", "C’est le moment de [faire] une mesure.", "C’est le moment d’adopter une mesure."),
        ("fr", "Je [ferai] une mesure demain.", "J'adopterai une mesure demain."),
        ("fr", "Je [faisais] une mesure.", "J'adoptais une mesure."),
        ("fr", "Il faut [faire] une mesure.", "Il faut adopter une mesure."),
        ("fr", "La mesure a été [faite] hier.", "La mesure a été adoptée hier."),
        ("fr", "Nous avons un [haut] chômage.", "Nous avons un chômage élevé."),
        ("fr", "Nous participons [dans] le débat.", "Nous participons au débat."),
        ("de", "Er [macht] eine Untersuchung, weil er muss.", "Er leitet eine Untersuchung ein, weil er muss."),
        ("de", "Ich weiß, dass er eine Untersuchung [macht].", "Ich weiß, dass er eine Untersuchung einleitet."),
        ("de", "Er hofft, eine Untersuchung zu [machen].", "Er hofft, eine Untersuchung einzuleiten."),
        ("de", "Er hat eine Untersuchung [gemacht].", "Er hat eine Untersuchung eingeleitet."),
        ("de", "Wir leiden an [großer] Arbeitslosigkeit.", "Wir leiden an hoher Arbeitslosigkeit."),
        ("de", "Wir warten [mit] dem neuen Zug.", "Wir warten auf den neuen Zug."),
        ("es", "Es la decisión que hemos [hecho].", "Es la decisión que hemos tomado."),
        ("es", "Ellos han [hecho] una decisión.", "Ellos han tomado una decisión."),
    ],
)
def test_a_suggestion_fits_its_sentence(service, lang, written, meant):
    text = written.replace("[", "").replace("]", "")
    best, *_ = service.checker.alternatives(text, written.index("["), lang=lang)["alternatives"]
    assert edited(text, best["edits"]) == meant


@pytest.mark.parametrize(
    ("lang", "written", "meant"),
    [
        ("en", "She does a decision.", "She makes a decision."),
        ("en", "It depends of the money.", "It depends on the money."),
        ("fr", "Nous participons dans le débat.", "Nous participons au débat."),
    ],
)
def test_counts_alone_mend_the_commonest_slips(service, lang, written, meant):
    assert corrected(service, written, lang) == meant


@pytest.mark.parametrize(
    "text",
    [
        "We took a decision.",  # rarer than its rival, but attested
        "We postponed a decision.",  # never seen, and like no rival
        "We did a painting.",  # the reference knows nothing of the noun
        "We did the match.",  # or too little
        "We fear uneconomic growth.",  # spelt like a rival, and its opposite
        "They make the work easier.",
        "It depends of course on the weather.",
        "That is a decision which they don't.",
        "",
    ],
)
def test_silence(service, text):
    assert service.check(text, lang="en")["matches"] == []


def test_a_glossary_entry_is_never_flagged(service):
    assert corrected(service, "She does a decision.") == "She makes a decision."
    service.glossaries.create("house", "en")
    service.glossaries.add("house", "do a decision")
    service.glossaries.add("house", "depend of luck")
    try:
        assert corrected(service, "It depends of luck. It depends of us.") == "It depends of luck. It depends on us."
        assert corrected(service, "She does a decision.") == "She does a decision."
    finally:
        service.glossaries.delete("house")


def test_with_no_corpus_nothing_matches_and_the_reply_says_why(client):
    report = client.post("/check", json={"text": "Dobbiamo fare una decisione.", "lang": "it"}).json
    assert (report["matches"], report["reference_words"]) == ([], 0)


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("/check", {}, 422, "text"),
        ("/check", {"text": "Hi.", "texts": ["Hi."]}, 422, "either"),
        ("/check", {"text": "Hi.", "min_confidence": 2}, 422, "min_confidence"),
        ("/check", {"text": "Hi.", "corpus": "missing"}, 404, "missing"),
        ("/check", {"text": "a" * 2_000_001}, 413, "COLLOCANT_MAX_TEXT_CHARACTERS"),
        ("/alternatives", {"text": "Hi.", "offset": 4}, 422, "outside"),
    ],
)
def test_refusals(client, route, body, status, cause):
    reply = client.post(route, json=body)
    assert reply.status_code == status and cause in reply.json["message"]


def test_several_texts_and_a_floor(client):
    body = {"texts": ["Hello there.", "Well. We did a decision."], "lang": "en"}
    report = client.post("/check", json=body).json
    [match] = report["matches"]
    assert (match["document"], match["start"], report["language_model"]) == (1, 9, None)
    for floor, count in ((match["confidence"], 1), (match["confidence"] + 0.0005, 0)):
        assert len(client.post("/check", json=body | {"min_confidence": min(floor, 1)}).json["matches"]) == count


def test_a_text_that_outlasts_its_time_is_finished_by_later_calls(service, monkeypatch):
    service.check("This loads the parser.", lang="en", seconds=300)
    monkeypatch.setattr(proofreader, "_BATCH_BY_COUNTS", 1)
    text = "First we did a decision. Then we did a decision. Last we did a decision."
    reports = [service.check(text, lang="en", seconds=0) for _ in range(3)]
    assert [(len(it["matches"]), it["unchecked"]) for it in reports] == [(1, 2), (2, 1), (3, 0)]


def test_a_reply_does_not_wait_for_loading(service, monkeypatch):
    fresh, release = Collocant(service.settings), threading.Event()
    monkeypatch.setattr(fresh.language_models, "get", lambda _: release.wait() and None)
    report = fresh.check("We did a decision.", lang="en", seconds=0)
    assert (report["matches"], report["unchecked"]) == ([], 1)
    release.set()
    assert len(fresh.check("We did a decision.", lang="en", seconds=300)["matches"]) == 1


def stocked(settings, counts, **translations):
    service = Collocant(settings.model_copy(update={"build_processes": 1}))
    store(service, "alone", "en", repeated(counts), **translations)
    return service


def test_a_verb_that_takes_no_object_gives_way_to_one_spelt_alike(settings):
    counts = {"They will meet the standard.": 60, "They will raise the standard.": 20, "They will agree the plan.": 5}
    service = stocked(settings, counts | {"Prices will rise to a peak.": 40, "They will eat the apple.": 300})
    assert corrected(service, "We must agree the standard.") == "We must agree the standard."
    assert corrected(service, "We must rise the standard.") == "We must raise the standard."


def test_a_common_slip_is_flagged_though_the_corpus_has_it_too(settings):
    counts = {"It will depend on the weather.": 300, "It will depend of the price.": 3, "They think of a plan.": 400}
    assert corrected(stocked(settings, counts), "We depend of the bus.", min_confidence=0.3) == "We depend on the bus."


def test_a_shared_translation_makes_two_words_rivals(settings):
    # The numbers tell the aligner which of these like sentences belong together.
    english = {
        f"They will {it} at {n}.": 1 for n in range(60) for it in ("repair the road", "mend the shirt", "eat it")
    }
    french = {
        f"Ils {it} à {n}.": 1 for n in range(60) for it in ("réparent la route", "réparent la chemise", "mangent")
    }
    service = stocked(settings, english, fr=repeated(french))
    store(service, "untranslated", "en", repeated(english))

    def confidence(corpus):
        matches = service.check("We can mend the road.", lang="en", corpus=corpus, min_confidence=0)["matches"]
        return sum(it["confidence"] for it in matches if it["suggestions"][0]["replacement"] == "repair")

    assert confidence("alone") > 2 * confidence("untranslated")


def test_a_mistyped_word_is_not_replaced_by_another(service):
    assert service.check("We postponned a decision.", lang="en", min_confidence=0)["matches"] == []
    assert service.checker.alternatives("We postponned a decision.", 4, lang="en")["alternatives"] == []
    assert service.checker.alternatives("We postponed a decision.", 4, lang="en")["alternatives"]


def test_translations_tell_an_alternative_from_another_meaning(settings):
    english = {"They will repair the road.": 20, "They will mend the shirt.": 20, "They will close the road.": 20}
    french = {"Ils réparent la route.": 20, "Ils réparent la chemise.": 20, "Ils ferment la route.": 20}
    service = Collocant(settings.model_copy(update={"build_processes": 1}))
    store(service, "parallel", "en", repeated(english), fr=repeated(french))
    found = service.checker.alternatives("We can mend the road.", 7, lang="en")["alternatives"]
    assert [it["replacement"] for it in found] == ["repair"]


@pytest.mark.parametrize("offset", [12, 14, 16])
def test_alternatives_for_the_word_at_the_cursor(client, offset):
    reply = client.post("/alternatives", json={"text": "Hello. They made a decision.", "offset": offset}).json
    assert (reply["start"], reply["end"], reply["word"]) == (12, 16, "made")
    assert [it["replacement"] for it in reply["alternatives"]] == ["took"]


def test_an_alternative_takes_the_old_particle_away(service):
    text = "They carried the work out."
    [other] = service.checker.alternatives(text, 6, lang="en")["alternatives"]
    assert edited(text, other["edits"]) == "They did the work."


_WORDS = "We did do a decision strong debate depends of the faire une mesure de l' macht Untersuchung mit dem zu , . 🙂"
texts = st.lists(st.sampled_from([*_WORDS.split(), "\n", "\r\n\r\n", "We did a decision."]), max_size=14).map(" ".join)


@given(texts, st.sampled_from(["en", "fr", "de"]), st.data())
def test_spans_and_edits_are_sound_in_any_text(service, text, lang, data):
    matches = service.check(text, lang=lang)["matches"]
    asked = service.checker.alternatives(text, data.draw(st.integers(0, len(text))), lang=lang)
    assert [it["start"] for it in matches] == sorted({it["start"] for it in matches})
    for word in (*matches, asked):
        assert text[word["start"] : word["end"]] == word["word"]
        for suggestion in word.get("suggestions") or word["alternatives"]:
            bounds = [0, *(edit[side] for edit in suggestion["edits"] for side in ("start", "end")), len(text)]
            assert bounds == sorted(bounds) and edited(text, suggestion["edits"]) != text
