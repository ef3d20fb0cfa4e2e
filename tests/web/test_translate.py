from playwright.sync_api import expect


def test_renderings_come_with_shares_and_marked_sentences(tab, server):
    tab.open("?view=translate&lang=en&to=fr")
    tab.link("reach an agreement").click()
    expect(tab.find(".renderings li")).to_have_text(["conclure un accord100%"])
    expect(tab.find(".parallel > li")).to_have_count(4)
    expect(tab.find(".parallel > li").first.locator("mark")).to_have_text(["reached", "agreement", "conclu", "accord"])
    tab.audit()

    tab.link("conclure un accord").press("a")
    expect(tab.button("Approved conclure un accord")).to_be_visible()
    [entry] = server.get("/glossaries/Approved en-fr/entries").json()["entries"]
    assert (entry["phrase"], entry["translation"]) == ("reach an agreement", "conclure un accord")

    tab.press("Enter")
    tab.button("Swap the languages").click()
    expect(tab.searchbox("Collocation or sentence")).to_have_value("conclure un accord")
    tab.find(".parallel .source a").first.click()
    expect(tab.find(".prose mark")).to_have_text(["conclu", "accord"])


def test_a_segment_from_a_cat_tool_is_translated_piece_by_piece(tab):
    tab.open("?view=translate&lang=EN-GB&to=fr_CA&q=After+ten+days+the+two+sides+reached+an+agreement.")
    expect(tab.find(".quoted mark")).to_have_text(["reached", "agreement"])
    expect(tab.link("conclure un accord")).to_be_visible()
    tab.audit()


def test_languages_that_no_corpus_pairs_lead_to_the_corpora(tab):
    tab.open("?view=translate&lang=en&to=de&q=heavy+rain")
    tab.link("Add a translation memory").click()
    expect(tab.heading("New corpus")).to_be_visible()


def test_a_short_sentence_is_not_said_to_have_no_translation(tab):
    tab.open("?view=translate&lang=en&to=fr&q=Yesterday+we+reached+an+agreement+again")
    expect(tab.find(".renderings")).to_contain_text("conclure un accord")
    expect(tab.find(".empty")).to_have_count(0)


def test_a_translation_is_held_to_the_glossary(tab, server):
    server.post("/glossaries", {"name": "house", "lang": "en", "to": "fr"})
    for translation, status in {"démon": "preferred", "daemon": "forbidden"}.items():
        server.post("/glossaries/house/entries", {"phrase": "daemon", "translation": translation, "status": status})
    tab.open("?view=translate&lang=en&to=fr&q=Restart+the+daemon.")
    tab.textbox("Your translation").fill("Relancez le daemon.")
    tab.press("Enter")
    issue = tab.list("Issues").get_by_role("listitem").filter(has_text="forbidden term")
    expect(issue.locator("mark")).to_have_text("daemon")
    tab.audit()
    tab.textbox("Your translation").fill("Relancez le démon.")
    tab.press("Enter")
    expect(tab.find(".passed")).to_be_visible()
