import re

import pytest
import requests
from playwright.sync_api import expect

from tests.texts import WEATHER
from tests.web.samples import ENGLISH, FRENCH, MEMORY

pytestmark = pytest.mark.long


def test_dropped_files_become_a_corpus_and_what_is_skipped_is_explained(tab, server):
    tab.open("?view=corpora")
    tab.audit()
    tab.drop({"My weather.txt": WEATHER, "memory.tsv": MEMORY, "broken.pdf": "%PDF-1.7 and no more"})
    expect(tab.find(".job")).to_contain_text("Added 2 documents")
    [skipped] = server.get("/jobs", corpus="My-weather").json()["jobs"][0]["skipped"]
    expect(tab.find(".job li")).to_have_text(f"broken.pdf {skipped['reason']}")
    assert "conclu un accord" in tab.downloaded("French TMX")
    tab.audit()

    tab.link("Translations").click()
    tab.link("reach an agreement").press("a")
    expect(tab.button("Approved conclure un accord")).to_be_visible()
    [entry] = server.get("/glossaries/Approved en-fr/entries").json()["entries"]
    assert entry["translation"] == "conclure un accord" and "reached an agreement" in entry["example"]
    tab.button("Undo").click()
    tab.link("reach an agreement").click()
    tab.press("a")
    expect(tab.find(".notice")).to_contain_text("“reach an agreement” with “conclure un accord”")
    tab.link("Documents").click()
    tab.button("Delete memory.tsv").click()
    tab.answer("Delete")
    expect(tab.find("tbody a")).to_have_text(["My weather.txt"])
    expect(tab.progressbar()).to_have_count(0)

    tab.button("Delete the corpus").click()
    tab.answer("Cancel")
    expect(tab.button("Delete the corpus")).to_be_focused()
    assert server.get("/corpora/My-weather").ok
    tab.press("Enter")
    tab.answer("Delete")
    expect(tab.find(".tile h2")).to_have_text(["debates", "talks"])


def test_a_failed_first_upload_leaves_no_empty_corpus(tab, server):
    tab.allow_refusal(422)
    tab.open("?view=corpora")
    refused_at_once, failed_in_its_job = "%PDF-1.7", "%PDF-1.7".ljust(10_100_000)
    for content, words in {refused_at_once: "could be read", failed_in_its_job: "could be added"}.items():
        tab.drop({"broken.pdf": content})
        expect(tab.find(".notice")).to_contain_text(f"Nothing {words}. broken.pdf")
        expect(tab.find(".tile h2")).to_have_text(["debates", "talks"])
    assert server.get("/corpora/broken").status_code == 404


def test_an_upload_that_meets_a_restart_leaves_no_empty_corpus(tab, server):
    tab.allow("ERR_CONNECTION_REFUSED")
    tab.open("?view=corpora")
    tab.page.route(re.compile("/corpora/weather"), lambda route: route.abort("connectionrefused"), times=2)
    with tab.page.expect_response(lambda reply: reply.request.method == "DELETE"):
        tab.drop({"weather.txt": WEATHER})
        expect(tab.find(".notice")).to_contain_text("does not answer")
    assert server.get("/corpora/weather").status_code == 404


def test_a_page_past_the_end_leads_to_the_last(tab):
    tab.open("?view=corpora&name=debates&tab=documents&offset=500")
    tab.button("Previous page").click()
    expect(tab.link("news/week 1?.txt")).to_be_visible()


def test_files_are_paired_with_their_translations(tab):
    tab.open("?view=corpora")
    tab.textbox("Name").fill("paired")
    tab.button("Create it empty").click()
    tab.find("summary").filter(has_text="separate files").click()
    tab.combobox("Translations are in").select_option("French")
    tab.drop({"a.en.txt": ENGLISH, "a.fr.txt": FRENCH})
    expect(tab.row().filter(has_text="a.en.txt")).to_contain_text("en, fr")


def test_a_switch_shares_a_corpus(tab, server):
    tab.open("?view=corpora&name=talks")
    for shared in (True, False):
        with tab.page.expect_response(lambda reply: reply.request.method == "PATCH"):
            tab.checkbox("Shared with readers").set_checked(shared)
        assert server.get("/corpora/talks").json()["shared"] is shared


def test_a_taken_name_is_refused_in_words(tab):
    tab.allow_refusal(409)
    tab.open("?view=corpora")
    tab.textbox("Name").fill("debates")
    tab.press("Enter")
    expect(tab.find(".notice")).to_contain_text("already")


def test_a_list_is_filtered_by_type_word_and_ranges(tab, server):
    tab.open("?view=corpora&name=debates")
    tab.button("Next page").click()
    expect(tab.find("tbody td").first).to_have_text("26")
    expect(tab.find("tbody td").first).to_be_in_viewport()
    tab.find("summary").click()
    tab.checkbox("adjective + noun").check()
    tab.checkbox("verb + object").check()
    for name, value in {"Lowest frequency": "2", "Highest frequency": "9", "Lowest rank": "2"}.items():
        tab.spinbutton(name).fill(value)
    tab.press("Enter")
    query = {"type": ["A-N", "V-O"], "min_frequency": 2, "max_frequency": 9, "min_rank": 2}
    phrases = [it["phrase"] for it in server.get("/corpora/debates/collocations", **query).json()["collocations"]]
    expect(tab.find("td .phrase")).to_have_text(phrases)
    assert len(tab.downloaded("Export as CSV").splitlines()) == 1 + len(phrases) > 2
    tab.audit()

    tab.link("Clear all").click()
    expect(tab.checkbox("verb + object")).not_to_be_checked()
    tab.searchbox("With the word").fill("rain")
    tab.combobox("Length").select_option("3 words")
    expect(tab.link("rain floods the valley")).to_be_visible()

    tab.link("Distinctive").click()
    expect(tab.find("main")).to_contain_text("than in talks")


def test_a_hit_opens_in_its_document_and_leads_to_the_others(tab):
    tab.open("?view=corpora&name=debates&word=decision&type=V-O")
    tab.link("make a decision").click()
    first, second = (tab.find(".examples .sentence").nth(n).inner_text() for n in (0, 1))
    tab.link("debates · news/week 1?.txt").first.click()

    def sentence():
        return "".join(tab.find(".prose .hit").all_text_contents())

    expect(tab.find(".prose mark")).to_have_text(["made", "decision"])
    assert sentence() == first
    tab.button("Next hit").click()
    expect(tab.find(".pager")).to_have_text("2 of 40")
    tab.audit()
    assert sentence() == second
    tab.spinbutton("Go to").fill("40")
    tab.press("Enter")
    expect(tab.button("Next hit")).to_be_disabled()
    expect(tab.find(".prose mark").first).to_be_in_viewport()


def test_a_saved_link_follows_its_hit_or_says_that_it_has_gone(tab, server):
    def replace(text):
        reply = requests.put(f"{server.url}/corpora/notes/documents/a.txt", json={"text": text}, timeout=120)
        server.wait(reply.json())
        tab.page.reload()

    server.store("notes", [{"name": "a.txt", "text": "Deep snow fell."}])
    tab.open("?q=deep+snow&corpus=notes")
    tab.link("notes · a.txt").click()
    replace("It was late. Deep snow fell.")
    expect(tab.find(".prose mark")).to_have_text(["Deep", "snow"])
    replace("It was late. Nobody had seen such deep snow.")
    expect(tab.find(".callout")).to_contain_text("The document has changed")
    expect(tab.find(".prose mark")).to_have_count(0)
    tab.link("Go to the first hit").click()
    expect(tab.find(".prose mark")).to_have_text(["deep", "snow"])


def test_skipped_files_can_be_found_after_later_jobs(tab, server):
    server.store("notes", [{"name": "a.txt", "text": WEATHER}])
    files = [("file", ("broken.pdf", b"%PDF-1.7")), ("file", ("b.txt", b"Deep snow fell."))]
    server.wait(server.post("/corpora/notes/documents", files=files).json())
    for _ in range(3):
        server.wait(server.post("/corpora/notes/rebuild").json())
    tab.open("?view=corpora&name=notes&tab=documents")
    tab.button("Next uploads").click()
    expect(tab.find(".job li")).to_contain_text("broken.pdf")


def test_terms_are_approved_and_rejected_with_one_key_each(tab, server):
    first, second, third, *_ = server.get("/corpora/talks/terms", to="fr").json()["terms"]
    tab.open("?view=corpora&name=talks&tab=terms&to=fr")
    tab.link(first["term"]).first.focus()
    tab.press("a", "r")
    expect(tab.find(".terms .phrase").nth(1)).to_have_text(third["term"])
    expect(tab.find(".terms .phrase").nth(1)).to_be_focused()
    tab.audit()
    [entry] = server.get("/glossaries/Approved en-fr/entries").json()["entries"]
    assert (entry["phrase"], entry["example"]) == (first["term"], first["examples"][0]["text"])

    tab.combobox("Show").select_option("Rejected terms")
    tab.button(f"Bring back {second['term']}").click()
    expect(tab.heading("No term is rejected")).to_be_visible()


def test_a_memory_opens_with_both_sides(tab):
    tab.open("?view=corpora&name=talks&tab=documents")
    tab.link("talks.txt").click()
    pair = tab.find(".parallel > li").first.locator("p")
    expect(pair).to_have_text(["We reached an agreement on Monday.", "Nous avons conclu un accord lundi."])
    tab.audit()


def test_a_running_build_shows_its_progress_and_can_be_cancelled(tab, server):
    """A real build of a small text ends too soon to be caught running."""
    [job] = server.get("/jobs", corpus="talks").json()["jobs"]
    job |= {"state": "running", "progress": 0.4}

    def cancel(route):
        job["state"] = "cancelled" if route.request.method == "DELETE" else "failed"
        route.fulfill(json=job)

    tab.page.route(re.compile(r"/jobs\?"), lambda route: route.fulfill(json={"jobs": [job], "total": 1}))
    tab.page.route(re.compile(f"/jobs/{job['id']}"), cancel)
    tab.open("?view=corpora&name=talks&tab=documents")
    expect(tab.find(".job")).to_contain_text("Reading, 40%")
    job["progress"] = 0.7
    expect(tab.progressbar("Progress")).to_have_js_property("value", 0.7)
    tab.button("Cancel the build").click()
    expect(tab.find(".job")).to_have_text("Cancelled, and the corpus is unchanged")
