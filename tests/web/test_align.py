import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from tests.web.samples import ENGLISH, FRENCH, MEMORY

pytestmark = pytest.mark.long


def align(tab, source=ENGLISH, target=FRENCH):
    tab.open("?view=align")
    tab.textbox("Original").fill(source)
    tab.textbox("Translation").fill(target)
    tab.button("Align").click()
    return tab.find(".parallel > li")


def exported(tab):
    return re.findall("<seg>(.*?)</seg>", tab.downloaded("Export as TMX"))


def test_names_and_collocations_are_found_on_either_side(tab):
    pairs = align(tab)
    expect(pairs).to_have_count(7)
    expect(pairs.nth(1).locator("p")).to_contain_text(["The ministers", "Les ministres"])
    tab.audit()
    searches = {
        "the  commission": ["The Commission", "Commission"],
        "a presente (": [],
        "a presente": ["a présenté"],
        "reach an agreement": ["reached", "agreement", "conclu", "accord"] * 4,
    }
    for words, marked in searches.items():
        tab.searchbox("Find words or a collocation").fill(words)
        tab.press("Enter")
        expect(tab.find(".parallel mark")).to_have_text(marked)
    expect(tab.find(".renderings")).to_contain_text("conclure un accord")


def test_links_are_mended_left_out_and_confirmed_before_the_export(tab):
    pairs = align(tab)
    pairs.first.get_by_role("button", name="Move the translated sentence down").click()
    expect(pairs.first).to_contain_text("no counterpart")
    pairs.first.get_by_role("button", name="Move the original sentence down").click()
    pairs.last.get_by_role("button", name="Leave out").click()
    tab.page.reload()
    segments = exported(tab)
    assert segments[0] == "We reached an agreement on Monday. The ministers reached an agreement in 2001."
    assert len(segments) == 10

    tab.button("Split").click()
    tab.combobox("Show").select_option("Those left out")
    tab.button("Confirm").press("a")
    segments = exported(tab)
    assert (" ".join(segments[::2]), " ".join(segments[1::2]), len(segments)) == (ENGLISH, FRENCH, 14)


def test_two_short_texts_are_exported(tab):
    expect(align(tab, "It rained.", "Il a plu.")).to_have_count(1)
    assert exported(tab) == ["It rained.", "Il a plu."]


def test_doubtful_pairs_are_confirmed_all_at_once(tab):
    english = "The Welsh Parliament met on Monday. Nobody objected. It left."
    align(tab, english, "Le Parlement gallois s'est réuni lundi. Il est parti.")
    tab.button("Confirm all").click()
    assert exported(tab)[-1] == "Il est parti."


def test_a_memory_fills_both_boxes(tab):
    tab.open("?view=align")
    tab.drop({"memory.tsv": MEMORY})
    expect(tab.textbox("Translation")).to_have_value(re.compile("^Nous avons conclu"))
    tab.button("Align").click()
    expect(tab.find(".parallel > li")).to_have_count(7)


def test_no_mending_loses_repeats_or_reorders_a_sentence(tab):
    tab.open()
    mend = """async ([sizes, steps]) => {
      const { inOrder, moved, split } = await import("/web/views/align/links.js");
      let links = inOrder(...sizes.map((length) => ({ length })));
      for (const [place, side, direction] of steps) {
        const n = place % links.length;
        if (!direction) links = split(links, n);
        else if (links[n + direction] && links[n][side].length) links = moved(links, n, side, direction);
      }
      return links;
    }"""
    step = st.tuples(st.integers(0, 9), st.sampled_from(["source", "target"]), st.integers(-1, 1))

    @given(st.tuples(st.integers(1, 5), st.integers(1, 5)), st.lists(step, max_size=12))
    def check(sizes, steps):
        links = tab.page.evaluate(mend, [sizes, steps])
        for side, size in zip(("source", "target"), sizes, strict=True):
            assert [number for link in links for number in link[side]] == list(range(size))
        assert all(link["source"] and link["target"] for link in links if link["sure"])

    check()
