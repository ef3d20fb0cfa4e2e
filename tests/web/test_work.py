"""Nothing that a user has typed, answered or decided is lost to a second click, a reload, Back or a cut connection."""

import pytest
from playwright.sync_api import expect

from tests.web.samples import FRENCH, NEWS

pytestmark = pytest.mark.long

SLIPS = "The council did a decision. Our board did a decision too."
QUIZ = "?view=practise&tab=text&step=quiz&lang=en#text=" + " ".join(NEWS.splitlines()[::40])


def analyse(tab, text):
    tab.open("?view=analyse")
    tab.textbox("Your text").fill(text)
    tab.button("Analyse").click()


def slow_double_click(tab, control):
    """The page has answered the first click by the time of the second."""
    control.hover()
    for count in (1, 2):
        tab.page.mouse.down(click_count=count)
        tab.page.mouse.up(click_count=count)
        tab.settle()
    tab.page.evaluate("new Promise(requestAnimationFrame)")


def test_a_double_click_deletes_one_entry_and_every_deletion_can_be_undone(tab, server):
    server.post("/glossaries", {"name": "mine", "lang": "en"})
    for phrase in ("one", "two", "three"):
        server.post("/glossaries/mine/entries", {"phrase": phrase})
    tab.open("?view=glossary&name=mine")
    slow_double_click(tab, tab.button("Delete one"))
    expect(tab.find("tbody a")).to_have_text(["two", "three"])
    expect(tab.link("two")).to_be_focused()
    tab.button("Delete two").click()
    tab.press("u", "u")
    expect(tab.find("tbody a")).to_have_text(["three", "two", "one"])


def test_a_double_click_applies_one_hint_and_the_next_gets_the_focus(tab):
    analyse(tab, SLIPS)
    slow_double_click(tab, tab.button("Use made").first)
    expect(tab.find(".prose")).to_have_text(SLIPS.replace("did", "made", 1))
    expect(tab.button("Use made")).to_be_focused()


def test_neither_a_double_click_nor_a_held_key_answers_the_next_question(tab):
    tab.open(QUIZ)
    tab.button("Show me").click()
    slow_double_click(tab, tab.button("Next"))
    tab.textbox("The missing word").fill("made")
    for _ in range(3):
        tab.page.keyboard.down("Enter")
        tab.settle()
    expect(tab.find(".quiz")).to_contain_text("2 of")
    expect(tab.button("Next")).to_be_visible()


def test_a_form_that_is_sent_twice_stores_once(tab, server):
    tab.open("?view=glossary")
    creation = tab.hold("**/glossaries?")
    tab.textbox("Name").fill("once")
    for _ in range(2):
        tab.page.keyboard.press("Enter")
    creation().continue_()
    expect(tab.heading("once")).to_be_visible()


def test_a_corrected_text_outlasts_a_reload(tab):
    analyse(tab, SLIPS)
    tab.button("Use made").first.click()
    tab.page.reload()
    expect(tab.find(".prose")).to_contain_text("The council made a decision.")
    tab.link("Edit the text").click()
    tab.button("Clear").click()
    tab.button("Undo").click()
    expect(tab.textbox("Your text")).to_have_value(SLIPS.replace("did", "made", 1))


def test_typing_never_sends_a_form_whatever_the_url_says(tab):
    forms = {
        "?view=analyse&step=marked": ["Your text"],
        "?view=align&step=aligned": ["Original", "Translation"],
        "?view=practise&tab=text&step=quiz": ["Text to practise"],
    }
    for address, boxes in forms.items():
        tab.open(address)
        for name in boxes:
            tab.textbox(name).press_sequentially("We")
            expect(tab.textbox(name)).to_have_value("We")


def test_leaving_is_questioned_when_a_text_is_too_large_to_keep(tab):
    tab.open("?view=analyse")
    tab.page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('Full'); }; }")
    tab.textbox("Your text").click()
    tab.page.keyboard.type("An essay")
    with tab.page.expect_event("dialog") as question:
        tab.page.evaluate("setTimeout(() => location.reload())")
    question.value.dismiss()
    expect(tab.textbox("Your text")).to_have_value("An essay")


def test_another_text_takes_neither_the_language_nor_the_filters_of_the_last(tab):
    tab.open("?view=analyse")
    tab.button("Try a sample").click()
    assert "lang" not in tab.address()
    tab.open("?view=analyse&step=marked&lang=en&word=rain")
    tab.link("Edit the text").click()
    tab.textbox("Your text").fill(FRENCH)
    tab.button("Analyse").click()
    expect(tab.button("conclure un accord")).to_be_visible()
    expect(tab.find("main")).to_contain_text("French")


def test_a_quiz_goes_on_after_a_link_and_after_a_reload(tab):
    tab.open(QUIZ)
    for name in ("Show me", "Next", "Show me"):
        tab.button(name).click()
    shown = tab.find(".quiz").text_content()
    tab.find(".quiz .callout a").click()
    expect(tab.find(".headword")).to_be_visible()
    for step in (tab.page.go_back, tab.page.reload):
        step()
        expect(tab.find(".quiz")).to_have_text(shown)


def test_a_cut_connection_costs_no_answer(tab):
    tab.allow("ERR_FAILED")
    tab.open(QUIZ)
    tab.page.route("**/exercises/mark*", lambda route: route.abort(), times=1)
    tab.textbox("The missing word").fill("qzxv")
    tab.press("Enter")
    expect(tab.find(".notice")).to_contain_text("does not answer")
    tab.press("Enter")
    expect(tab.find(".quiz .failed")).to_contain_text("Not “qzxv”")


def test_a_control_keeps_the_rest_of_the_question(tab):
    tab.open("?view=translate&lang=fr&to=en")
    tab.searchbox("Collocation or sentence").fill("reach an agreement")
    tab.button("Swap the languages").click()
    expect(tab.link("conclure un accord")).to_be_visible()

    tab.open("?q=strong&vs=powerful&lang=en")
    tab.combobox("Corpus").select_option("debates")
    expect(tab.heading("strong or powerful")).to_be_visible()

    tab.open("?view=corpora&name=debates&type=A-N")
    for length in ("3 words", "2 words"):
        tab.combobox("Length").select_option(length)
    assert "type=A-N" in tab.address()


def test_the_page_mends_itself_after_a_restart(tab):
    tab.allow("ERR_CONNECTION_REFUSED")
    tab.open("?view=glossary")
    tab.textbox("Name").fill("typed before")
    tab.page.route("**/*?*", lambda route: route.abort("connectionrefused"))
    tab.page.evaluate("dispatchEvent(new Event('visibilitychange'))")
    expect(tab.textbox("Name")).to_have_value("typed before")
    tab.link("Look up").click()
    tab.combobox("Word or phrase").fill("rain")
    tab.press("Enter")
    expect(tab.alert()).to_contain_text("does not answer")
    tab.page.unroute("**/*?*")
    expect(tab.link("heavy rain")).to_be_visible()


def test_a_tick_that_another_tab_has_outdated_does_not_stop_an_approval(tab, server):
    tab.open("?q=rain")
    tab.button("Approve heavy rain").click()
    tab.button("Approved heavy rain").wait_for()
    [entry] = server.get("/glossaries/Approved en/entries").json()["entries"]
    tab.page.request.delete(f"{server.url}/glossaries/Approved en/entries/{entry['id']}")
    tab.button("Approved heavy rain").click()
    tab.settle()
    assert server.get("/glossaries/Approved en").json()["entries"] == 1
