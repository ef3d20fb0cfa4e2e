import zipfile

import pytest
from playwright.sync_api import expect

from tests.web.samples import NEWS

pytestmark = pytest.mark.long


def test_gaps_are_marked_and_the_missed_ones_come_again(tab):
    tab.open("?view=practise&lang=en")
    tab.combobox("Word to practise").fill("decision")
    with tab.page.expect_response("**/exercises*") as reply:
        tab.press("Enter")
    first, *others = exercises = reply.value.json()["exercises"]
    tab.textbox("The missing word").fill("qzxv")
    tab.press("Enter")
    expect(tab.find(".quiz .failed")).to_contain_text(f"Not “qzxv”. The sentence has “{first['answer']}”")
    tab.audit()
    tab.press("Enter")
    for exercise in others:
        expect(tab.textbox("The missing word")).to_be_focused()
        tab.page.keyboard.type(f" {exercise['answer'].upper()}\n")
        expect(tab.find(".quiz .passed")).to_contain_text("Right.")
        tab.press("Enter")
    expect(tab.heading(f"{len(others)} of {len(exercises)} right")).to_be_visible()
    tab.button("Try these again").click()
    expect(tab.find(".quiz")).to_contain_text("1 of 1")
    with tab.page.expect_download() as download:
        tab.button("Export for Anki").click()
    with zipfile.ZipFile(download.value.path()) as package:
        assert f"c1::{first['answer']}".encode() in package.read("collection.anki2")


def test_a_typed_word_is_marked_by_the_service(tab):
    tab.open("?view=practise&q=decision&lang=en")
    tab.page.route("**/exercises/mark*", lambda route: route.fulfill(json={"verdict": "right"}), times=1)
    tab.textbox("The missing word").fill("ponder")
    tab.press("Enter")
    expect(tab.find(".quiz .passed")).to_contain_text("Right.")
    tab.button("Another set").click()
    tab.textbox("The missing word").fill("ponder")
    tab.press("Enter")
    expect(tab.find(".quiz .callout")).to_contain_text("“ponder” may not be right here.")


def test_a_glossary_is_practised_by_multiple_choice(tab, server):
    server.post("/glossaries", {"name": "mine", "lang": "en"})
    server.post("/glossaries/mine/entries", {"phrase": "make a decision"})
    tab.open("?view=glossary&name=mine")
    tab.link("Practise these").click()
    tab.combobox("Kind").select_option("Multiple choice")
    expect(tab.find(".empty")).to_contain_text("multiple choice needs it")

    # This server has no language model, so the options are added to its reply.
    made = server.post("/exercises", {"glossary": "mine"}).json()
    [exercise] = made["exercises"]
    exercise["choices"] = ["did", exercise["answer"]]
    tab.page.route("**/exercises*", lambda route: route.fulfill(json=made))
    tab.page.reload()
    expect(tab.find(".choices button").nth(1)).to_be_visible()
    tab.audit()
    tab.button(exercise["answer"]).click()
    expect(tab.find(".quiz .passed")).to_contain_text("make a decision")


def test_a_copied_link_gives_a_pupil_the_teachers_set(new_tab):
    teacher, pupil = new_tab(permissions=["clipboard-read", "clipboard-write"]), new_tab()
    teacher.open("?view=practise")
    teacher.link("decision").click()
    teacher.button("Another set").click()
    teacher.button("Copy a link").click()
    expect(teacher.find(".notice")).to_contain_text("Copied")
    pupil.page.goto(teacher.page.evaluate("navigator.clipboard.readText()"))
    expect(pupil.find(".quiz .quoted")).to_have_text(teacher.find(".quiz .quoted").text_content())


def test_a_word_without_exercises_is_explained(tab, server):
    shortfall = server.post("/exercises", {"word": "zebra", "lang": "en"}).json()["shortfall"]
    tab.open("?view=practise&q=zebra&lang=en")
    expect(tab.find(".empty")).to_contain_text(shortfall.partition(". ")[0])


def test_a_text_is_practised_and_its_link_gives_a_class_the_same_set(new_tab):
    teacher, pupil = new_tab(permissions=["clipboard-read", "clipboard-write"]), new_tab()
    text = NEWS.splitlines()[0].replace("council", "orchestra")
    teacher.open("?view=analyse")
    teacher.textbox("Your text").fill(text)
    teacher.button("Analyse").click()
    teacher.button("Practise it").click()
    expect(teacher.find(".quiz .quoted")).to_contain_text("orchestra")
    teacher.link("Edit the text").click()
    teacher.textbox("Text to practise").fill(text.replace("orchestra", "choir"))
    teacher.button("Start").click()
    teacher.button("Copy a link").click()
    expect(teacher.find(".notice")).to_contain_text("Copied")
    shared = teacher.page.evaluate("navigator.clipboard.readText()")
    assert "choir" not in shared.partition("#")[0]
    pupil.page.goto(shared)
    expect(pupil.find(".quiz .quoted")).to_have_text(teacher.find(".quiz .quoted").text_content())
    expect(pupil.find(".quiz .quoted")).to_contain_text("choir")
