import csv
import io

import docx
import pytest
from playwright.sync_api import expect

from tests.web.samples import MARKUP

pytestmark = pytest.mark.long


def analyse(tab, text):
    tab.open("?view=analyse&lang=en")
    tab.textbox("Your text").fill(text)
    tab.button("Analyse").click()


def test_distant_pairs_are_marked_and_listed(tab):
    analyse(tab, f"🙂🙂 The role that schools must play is vital. {MARKUP}\n\nHeavy rain fell. 🙂 Heavy rain fell.")
    tab.find(".prose mark").filter(has_text="role").click()
    expect(tab.find(".prose .current")).to_have_text(["role", "play"])
    expect(tab.find(".prose")).to_contain_text(MARKUP)
    expect(tab.find("main :is(img, b)")).to_have_count(0)

    tab.button("heavy rain").click()
    expect(tab.find(".prose .selected")).to_have_text(["Heavy", "rain"] * 2)
    tab.button("Next occurrence").click()
    expect(tab.find(".prose .selected").last).to_contain_class("current")
    tab.audit()


def test_the_list_sorts_filters_and_exports(tab):
    text = 'Young teachers play a role. Young teachers work. Heavy rain flooded\nthe "valley".'
    analyse(tab, text)
    tab.combobox("Type").select_option("adjective + noun")
    for heading, order in {"Collocation": 1, "Count": -1}.items():
        phrases = ["heavy rain", "young teachers"][::order]
        tab.button(heading).click()
        expect(tab.find("td .phrase")).to_have_text(phrases)
        rows = csv.DictReader(io.StringIO(tab.downloaded("Export as CSV")))
        assert [row["phrase"] for row in rows] == phrases
    assert "teachers" not in tab.address()

    tab.page.go_back()
    expect(tab.button("play a role")).to_be_visible()
    tab.page.go_back()
    expect(tab.textbox("Your text")).to_have_value(text)


def test_a_hint_applies_with_one_click_and_can_be_undone(tab):
    analyse(tab, "🙂🙂 Good news! The council did a decision.")
    expect(tab.find(".prose .doubtful")).to_have_text("did")
    tab.audit()
    tab.button("Use made").click()
    expect(tab.find(".prose")).to_have_text("🙂🙂 Good news! The council made a decision.")
    expect(tab.find("main")).to_contain_text("Nothing unusual was found.")
    tab.button("Undo").click()
    expect(tab.find(".prose .doubtful")).to_have_text("did")


def test_a_hint_is_ignored_for_this_tab_or_allowed_for_good(tab, server):
    analyse(tab, "The council did a decision.")
    expect(tab.find(".hints .badge")).to_contain_text("% sure")
    tab.button("Ignore did").click()
    tab.page.reload()
    expect(tab.button("do a decision")).to_be_visible()
    expect(tab.find(".hints, .doubtful")).to_have_count(0)
    tab.button("Show the 1 ignored").click()
    tab.button("Always allow").click()
    expect(tab.find("main")).to_contain_text("Nothing unusual was found.")


def test_another_word_replaces_the_chosen_one(tab):
    analyse(tab, "🙂 It was late. They did a decision.")
    tab.button("do a decision").click()
    tab.find(".occurrence").get_by_role("button", name="Use made").click()
    expect(tab.find(".prose")).to_have_text("🙂 It was late. They made a decision.")


def test_a_file_fills_the_box(tab):
    tab.open("?view=analyse")
    tab.drop({"page.html": "<p>Heavy rain flooded the valley.</p>"})
    expect(tab.textbox("Your text")).to_have_value("Heavy rain flooded the valley.")

    document, saved = docx.Document(), io.BytesIO()
    document.add_paragraph("A strong wind followed the storm.")
    document.save(saved)
    tab.find("[type=file]").set_input_files({"name": "a.docx", "mimeType": "", "buffer": saved.getvalue()})
    expect(tab.textbox("Your text")).to_have_value("A strong wind followed the storm.")
    tab.button("Undo").click()
    tab.button("Analyse").click()
    expect(tab.button("heavy rain")).to_be_visible()


def test_a_long_text_turns_to_the_page_of_the_chosen_collocation(tab):
    analyse(tab, "Schools play a role.\n" * 800 + "Heavy rain fell.")
    tab.button("heavy rain").click()
    expect(tab.find(".prose .current").first).to_be_in_viewport()
    expect(tab.find(".page .pager")).to_have_text("2 of 2")


def test_a_copied_link_carries_the_text_past_the_server(new_tab):
    tab, colleague = new_tab(permissions=["clipboard-read", "clipboard-write"]), new_tab()
    analyse(tab, "Heavy rain & wind #1 came.")
    tab.page.evaluate("window.clipboard = navigator.clipboard; delete Navigator.prototype.clipboard")  # as over HTTP
    tab.button("Copy a link").click()
    expect(tab.find(".notice")).to_contain_text("Copied")
    shared = tab.page.evaluate("clipboard.readText()")
    assert "rain" not in shared.partition("#")[0]
    colleague.page.goto(shared)
    expect(colleague.find(".prose")).to_have_text("Heavy rain & wind #1 came.")
