import re

from playwright.sync_api import expect

from tests.web.samples import MARKUP


def test_a_word_is_completed_opened_and_approved_by_keyboard_alone(tab, server):
    tab.open()
    expect(tab.combobox("Word or phrase")).to_be_focused()
    tab.page.keyboard.type("argu")
    expect(tab.option("argument")).to_be_visible()
    tab.audit()
    tab.press("ArrowDown", "Enter")
    column = tab.find("section").filter(has=tab.heading("verbs with argument as object"))
    expect(column.get_by_role("link")).to_have_text(["present an argument", "reject the argument"])
    expect(tab.find(".picture")).to_contain_text("present")
    expect(tab.find(".origin").first).to_contain_text("debates")

    column.get_by_role("link").first.focus()
    tab.press("ArrowDown", "a")
    expect(tab.button("Approved reject the argument")).to_be_visible()
    [entry] = server.get("/glossaries/Approved en/entries").json()["entries"]
    assert (entry["type"], entry["example"]) == ("V-O", "Her rivals rejected the argument at once.")

    tab.press("ArrowUp", "Enter")
    details = tab.complementary("Details")
    expect(details.get_by_role("heading", level=2)).to_be_focused()
    expect(details.get_by_role("listitem").filter(has_text="passive")).to_contain_text("33%")
    expect(details.locator(".examples > li")).to_have_count(3)
    tab.audit()
    tab.press("Escape")
    expect(column.get_by_role("link").first).to_be_focused()
    tab.press("/")
    expect(tab.combobox("Word or phrase")).to_be_focused()


def test_back_and_a_shared_url_restore_the_view(tab, new_tab):
    tab.open("?q=arguments&lang=EN-us")
    tab.link("strong argument").click()
    shared = tab.address()
    tab.combobox("Word or phrase").fill("rain")
    tab.press("Enter")
    expect(tab.link("heavy rain")).to_be_visible()

    tab.page.go_back()
    colleague = new_tab()
    colleague.page.goto(shared)
    for visitor in (tab, colleague):
        expect(visitor.heading("strong argument")).to_be_visible()
        expect(visitor.combobox("Word or phrase")).to_have_value("arguments")
        expect(visitor.page).to_have_title("arguments · Look up · Collocant")


def test_a_long_column_grows_on_request(tab):
    tab.open("?q=play")
    column = tab.find("section").filter(has=tab.heading("subjects of play"))
    expect(column.get_by_role("link")).to_have_count(8)
    column.get_by_role("button", name="More").click()
    expect(column.get_by_role("link", name="teachers play")).to_be_visible()
    expect(column.get_by_role("button", name="More")).to_have_count(0)


def test_a_phrase_shows_its_usage_and_translations(tab):
    tab.open("?q=reached+an+agreement&lang=en&to=fr")
    expect(tab.find(".examples mark")).to_have_text(["reached", "agreement"] * 4)
    expect(tab.listitem().filter(has_text="indefinite article")).to_contain_text("100%")
    expect(tab.link("conclure un accord")).to_be_visible()
    tab.audit()


def test_words_that_form_no_pair_show_their_examples_and_no_error(tab):
    tab.allow_refusal(404)
    tab.open("?q=at+once&lang=en")
    expect(tab.find(".examples mark")).to_have_text(["at", "once"])
    expect(tab.alert()).to_have_count(0)


def test_a_sentence_is_taken_apart(tab):
    tab.open("?q=We+all+know+that+the+heavy+rain+has+flooded+the+valley.&lang=en")
    tab.link("heavy rain").click()
    expect(tab.complementary("Details")).to_contain_text("2 stored examples")


def test_two_words_diverge(tab):
    tab.open("?q=strong")
    tab.combobox("Compare with").fill("powerful")
    tab.press("Enter")
    expect(tab.rowheader()).to_have_text(["argument", "wind", "storm"])
    tab.audit()
    tab.link("powerful storm: 1").click()
    expect(tab.complementary("Details")).to_contain_text("A powerful storm destroyed the harbour.")


def test_a_misspelling_and_an_unseen_phrase_say_what_to_try(tab):
    tab.open("?q=argumnet")
    tab.link("argument").click()
    expect(tab.heading("argument")).to_be_visible()
    tab.open("?q=purple+rain")
    tab.link("rain").click()
    expect(tab.link("heavy rain")).to_be_visible()


def test_a_language_that_is_stored_but_unread_leads_to_the_reason(tab, server):
    catalogue = server.get("/corpora").json()
    [talks] = (it for it in catalogue["corpora"] if it["name"] == "talks")
    talks["languages"]["fr"]["words"] = 0
    tab.page.route("**/corpora?limit*", lambda route: route.fulfill(json=catalogue))
    tab.open("?lang=fr")
    tab.link("See why").click()
    expect(tab.find(".job")).to_contain_text("Added 1 document")


def test_markup_in_a_corpus_or_a_url_stays_text(tab):
    tab.allow_refusal(404)  # Amid the markup, the parser may find no pair whose usage could be shown.
    tab.open("?q=thick+fog")
    expect(tab.find(".sentence")).to_contain_text(MARKUP)
    expect(tab.find(".sentence mark")).to_have_text(["thick", "fog"])
    tab.link("debates · <i>odd</i>.txt").click()
    expect(tab.heading("<i>odd</i>.txt")).to_be_visible()
    expect(tab.find(".prose mark")).to_have_text(["thick", "fog"])
    expect(tab.find("main :is(img, b, i)")).to_have_count(0)

    tab.open(f"?view=corpora&name={MARKUP}")
    expect(tab.heading()).to_contain_text(MARKUP)
    expect(tab.find("main :is(img, b)")).to_have_count(0)


def test_a_slow_web_source_joins_when_it_answers_and_only_web_addresses_become_links(tab, server):
    sketch = server.get("/sketch", word="rain").json()
    examples = [
        {"text": "Heavy rain fell.", "spans": [[0, 5], [6, 10]], "source": {"url": url, "title": title}}
        for url, title in [(f"{server.url}/wiki/Rain", "Rain"), ("javascript:alert(1)", "A script")]
    ]
    for relation in sketch["relations"]:
        relation["collocations"] = [it | {"examples": examples} for it in relation["collocations"]]
    web = {"name": "wikipedia", "kind": "web", "contexts": 2}
    pending, done = (sketch | {"sources": [web | {"status": status}]} for status in ("pending", "ok"))
    replies = iter([pending])
    tab.page.route("**/sketch?*", lambda route: route.fulfill(json=next(replies, done)))
    tab.open("?q=rain")
    expect(tab.find(".origin")).to_have_text("wikipedia: 2 snippets")
    tab.link("heavy rain").click()
    expect(tab.find(".examples > li")).to_have_count(4)
    expect(tab.find(".examples a[target]")).to_have_text(["Rain"])


def test_a_predicted_pair_is_marked_and_opening_it_searches_the_web(tab, server):
    sketch = server.get("/sketch", word="rain", type="A-N").json()
    [heavy, *_] = sketch["relations"][0]["collocations"]
    steady = {"lemmas": ["steady", "rain"], "phrase": "steady rain", "collocate": "steady", "attested": False}
    sketch["relations"][0]["collocations"] = [heavy, heavy | steady | {"frequency": 0, "examples": []}]
    example = {"text": "Steady rain fell.", "spans": [[0, 6], [7, 11]], "source": {"url": server.url, "title": "Rain"}}
    tab.page.route("**/sketch?*", lambda route: route.fulfill(json=sketch | {"pos": "noun", "other_pos": ["verb"]}))
    tab.page.route("**/web-examples?*steady*", lambda route: route.fulfill(json={"examples": [example], "sources": []}))
    tab.open("?q=rain")
    expect(tab.find(".column .count")).to_have_text([str(heavy["frequency"]), "predicted"])
    tab.link("steady rain").click()
    expect(tab.complementary("Details")).to_contain_text("predicted by the model")
    expect(tab.find(".examples mark")).to_have_text(["Steady", "rain"])
    tab.audit()
    tab.link("verb").click()
    assert "pos=verb" in tab.address()


def test_a_gap_is_filled_and_leads_to_the_phrase(tab):
    tab.open("?q=heavy+%3F")
    expect(tab.find(".fillers mark").first).to_have_text(re.compile("heavy", re.IGNORECASE))
    tab.audit()
    tab.link("heavy rain").click()
    expect(tab.heading("heavy rain")).to_be_visible()
