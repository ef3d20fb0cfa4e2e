"""What holds for every view."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from collocant.grammar.types import TYPES
from collocant.ranking.measures import MEASURES

pytestmark = pytest.mark.long

VIEWS = [
    "?q=argument",
    "?q=argument&pick=strong+argument",
    "?q=strong&vs=powerful",
    "?view=analyse&step=marked#text=The+council+did+a+decision.",
    "?view=translate&q=reach+an+agreement&to=fr",
    "?view=corpora&name=debates",
    "?view=corpora&name=talks&tab=translations",
    "?view=corpora&name=talks&tab=terms",
    "?view=corpora&name=debates&tab=documents",
    "?view=glossary",
    "?view=practise&q=decision",
]


def test_views_fit_a_phone_in_the_dark(new_tab):
    tab = new_tab(viewport={"width": 360, "height": 740}, color_scheme="dark", has_touch=True, is_mobile=True)
    for view in VIEWS:
        tab.open(view)
        tab.audit()
        assert tab.page.evaluate("innerWidth") == 360  # a phone widens its viewport to fit what overflows
    expect(tab.find("body")).to_have_css("background-color", "rgb(20, 24, 26)")


def test_a_failed_call_can_be_tried_again(tab):
    tab.page.route("**/sketch?*", lambda route: route.fulfill(status=500, body="<h1>Proxy error</h1>"), times=1)
    tab.allow_refusal(500)
    tab.open("?q=rain")
    expect(tab.alert()).to_contain_text("The server answered 500.")
    tab.button("Try again").click()
    expect(tab.link("heavy rain")).to_be_visible()


def test_a_list_that_is_being_prepared_appears_by_itself(tab):
    building = {"status": 503, "json": {"message": "", "reason": "building"}, "headers": {"Retry-After": "1"}}
    tab.page.route("**/terms?*", lambda route: route.fulfill(**building), times=2)
    tab.allow_refusal(503)
    tab.open("?view=corpora&name=talks&tab=terms")
    expect(tab.find(".waiting")).to_contain_text("being prepared")
    expect(tab.find(".terms")).to_be_visible()


def test_an_unknown_view_leads_home(tab):
    tab.open("?view=constructor")
    tab.link("Look up a word instead").click()
    expect(tab.heading("Which words go together?")).to_be_visible()


def test_the_menus_offer_every_type_and_measure(tab):
    tab.open("?view=corpora&name=debates")
    values = "(elements) => elements.map((it) => it.value)"
    assert tab.find("[name=type]").evaluate_all(values) == list(TYPES)
    assert set(tab.find("[name=measure] option").evaluate_all(values)) == set(MEASURES)


def test_cutting_keeps_the_text_and_gives_each_mark_its_own_code_points(tab):
    tab.open()
    cut = """async ([text, spans]) => {
      const { codePoints, cut } = await import("/web/core/spans.js");
      return cut(codePoints(text), spans.map(([start, end], number) => ({ start, end, number })));
    }"""
    places = st.integers(0, 12)

    @given(st.text("ab 🙂é\n", max_size=10), st.lists(st.tuples(places, places).map(sorted), max_size=4))
    def check(text, spans):
        pieces = tab.page.evaluate(cut, [text, spans])
        assert "".join(piece["text"] for piece in pieces) == text
        for number, (start, end) in enumerate(spans):
            own = [it["text"] for it in pieces if any(mark["number"] == number for mark in it["marks"])]
            assert "".join(own) == text[start:end]

    check()


def test_the_policy_allows_only_the_services_own_files(server):
    policy = server.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy


def test_the_api_browser_needs_no_other_host(tab):
    tab.open()
    tab.link("API").click()
    expect(tab.page.get_by_text("Rank a word's collocates.")).to_be_visible()
