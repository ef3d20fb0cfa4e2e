"""A server that has keys and, as yet, no text."""

import pytest
from playwright.sync_api import expect

from tests.servers.gunicorn import gunicorn

KEY, READ_KEY = "a-key-that-may-write", "a-key-that-only-reads"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with gunicorn(tmp_path_factory.mktemp("locked"), api_keys=KEY, read_keys=READ_KEY, workers=1) as running:
        yield running


def give_key(tab, key):
    tab.textbox("Key").fill(key)
    tab.press("Enter")


def test_the_key_is_asked_for_until_it_is_right_and_then_kept_for_the_tab(tab):
    tab.allow_refusal(401)
    tab.open("?view=glossary")
    give_key(tab, "not-the-right-key")
    expect(tab.alert()).to_contain_text("does not know that key")
    tab.press("Escape")
    tab.button("Give a key").click()
    give_key(tab, KEY)
    tab.textbox("Name").fill("locked")
    tab.button("Create").click()
    assert "<martif" in tab.downloaded("TBX")

    tab.page.reload()
    expect(tab.heading("locked")).to_be_visible()
    assert KEY not in tab.address() + str(tab.page.context.storage_state())
    tab.button("API key").click()
    tab.audit()
    tab.button("Forget the present key").click()
    expect(tab.find("main .waiting")).to_be_visible()
    expect(tab.dialog("API key")).to_be_visible()


def test_a_refusal_that_comes_after_the_question_was_closed_does_not_ask_again(tab):
    tab.allow_refusal(401)
    late = tab.hold("**/corpora?*")
    tab.open()
    tab.page.get_by_role("button", name="Cancel").click()
    late().continue_()
    expect(tab.button("Give a key")).to_be_visible()
    expect(tab.dialog()).to_have_count(0)


def test_a_key_that_is_forgotten_in_one_tab_is_forgotten_in_all(tab):
    tab.allow_refusal(401)
    tab.open()
    tab.checkbox("Remember it on this device").check()
    give_key(tab, KEY)
    other = tab.page.context.new_page()
    other.goto(f"{tab.url}/?view=glossary")
    expect(other.get_by_role("button", name="Create")).to_be_visible()
    tab.button("API key").click()
    tab.button("Forget the present key").click()
    expect(other.get_by_role("dialog", name="API key")).to_be_visible()
    tab.page.get_by_role("button", name="Cancel").click()
    expect(tab.alert()).to_have_text("This server asks for a key.Give a key")


def test_a_reading_key_is_shown_no_control_that_changes_anything(tab, server):
    writer = {"headers": {"Authorization": f"Bearer {KEY}"}}
    server.post("/corpora", {"name": "open", "lang": "en", "shared": True}, **writer).raise_for_status()
    server.post("/glossaries", {"name": "open", "lang": "en", "shared": True}, **writer)
    server.post("/glossaries/open/entries", {"phrase": "heavy rain"}, **writer)
    tab.allow_refusal(401)
    tab.open()
    give_key(tab, READ_KEY)
    controls = {
        "?view=corpora": [],
        "?view=corpora&name=open": [],
        "?view=glossary": [],
        "?view=glossary&name=open": ["Search", "TBX", "OmegaT", "CSV", "Excel"],
    }
    for address, buttons in controls.items():
        tab.open(address)
        expect(tab.find("main h1")).to_be_visible()
        expect(tab.find("main :is(button, [type=file], [type=checkbox])")).to_have_text(buttons)
    tab.button("API key").click()
    give_key(tab, KEY)
    expect(tab.button("Delete heavy rain")).to_be_visible()
