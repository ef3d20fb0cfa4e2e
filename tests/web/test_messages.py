"""The screen speaks of what the user sees, never of parameters, commands or settings."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import collocant

SOURCE = Path(collocant.__file__).parent


def test_every_reason_that_is_worded_is_one_that_the_service_gives():
    worded = re.findall(r"^  (\w+): \(", (SOURCE / "web/parts/problems.js").read_text(), re.MULTILINE)
    python = "".join(path.read_text() for path in SOURCE.rglob("*.py"))
    assert worded and [reason for reason in worded if f'"{reason}"' not in python] == []


@pytest.mark.long
def test_advice_for_programmers_is_left_out(tab):
    tab.open()
    messages = {
        "It is past 5 files (COLLOCANT_MAX_LIST_ITEMS). Split it.": "It is past 5 files. Split it.",
        "There is no such job. `GET /jobs` lists them.": "There is no such job.",
        "No text is stored; `collocant corpus add` brings some.": "No text is stored.",
        "The file a.b.txt has no column `en`.": "The file a.b.txt has no column en.",
    }
    plain = "async (all) => all.map((await import('/web/core/messages.js')).plain)"
    assert tab.page.evaluate(plain, list(messages)) == list(messages.values())


@pytest.mark.long
def test_refusals_are_worded_for_the_screen(tab):
    refusals = {
        "?q=argument&vs=arguments": (422, "Both words are forms of “argument”."),
        "?q=forte&vs=debole&lang=it": (503, "Italian"),
        "?view=document&in=debates&document=gone.txt": (404, "The corpus no longer has “gone.txt”."),
        "?view=practise&glossary=gone": (404, "There is no glossary named “gone”."),
    }
    for address, (status, words) in refusals.items():
        tab.allow_refusal(status)
        tab.open(address)
        expect(tab.alert()).to_contain_text(words)


@pytest.mark.long
def test_a_file_that_is_too_large_is_refused_in_megabytes(tab, tmp_path):
    tab.allow_refusal(413)
    (path := tmp_path / "large.txt").write_bytes(bytes(51_000_000))
    tab.open("?view=analyse")
    tab.find("[type=file]").set_input_files(path)
    expect(tab.find(".notice")).to_contain_text("up to 50 MB")


@pytest.mark.long
def test_a_misspelt_word_leads_to_the_right_one(tab):
    tab.allow_refusal(404)
    tab.open("?q=strong&vs=powerfull&lang=en")
    tab.link("powerful").click()
    expect(tab.heading("strong or powerful")).to_be_visible()
    tab.open("?view=practise&q=decison&lang=en")
    tab.link("decision").click()
    expect(tab.textbox("The missing word")).to_be_visible()
    tab.open("?q=make+a+decison&lang=en")
    tab.link("make a decision").click()
    expect(tab.find(".examples mark").first).to_have_text("made")
    tab.open("?view=translate&q=reach+an+agreemnet&lang=en&to=fr")
    tab.link("reach an agreement").click()
    expect(tab.link("conclure un accord")).to_be_visible()
