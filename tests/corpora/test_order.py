"""Whatever is uploaded, in whatever order, every text is kept and none counts twice. Nothing is parsed here."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from xxhash import xxh3_64_hexdigest

from collocant.corpora.intake.admission import Admission, Inventory
from collocant.corpora.intake.pending import PendingFile
from collocant.corpora.intake.report import Report
from collocant.formats.document import Document


def text(*label):
    """Texts with different labels have no word in common."""
    return "\n".join(
        " ".join(f"{xxh3_64_hexdigest(repr((label, line, word)).encode())}" for word in range(4)) for line in range(3)
    )


@st.composite
def documents(draw, revisions=False):
    number = draw(st.integers(0, 2))
    ending = draw(st.sampled_from(["", " more", " other"])) if revisions else ""
    versions = draw(st.dictionaries(st.sampled_from(["fr", "de"]), st.integers(0, 1)))
    translations = {lang: text(number, lang, version) + ending for lang, version in versions.items()}
    is_memory = bool(translations) and draw(st.booleans())
    has_original = not translations or draw(st.integers(0, 5)) > 0
    # Only its name tells what a lone translation belongs to, so that name must not be a wrong one.
    name = draw(st.sampled_from(["a", "b", "a (2)"])) if has_original or revisions else f"lone {number}"
    return Document(name, text(number) + ending if has_original else "\n\n", translations, is_memory)


def admitted(*uploads, replacing=False):
    pending, inventory = PendingFile(io.BytesIO()), Inventory([])
    for upload in uploads:
        Admission(inventory, pending, Report(), replacing=replacing).admit(map(pending.add, upload))
    return {name: document.whole() for name, document in inventory.by_name.items()}


def texts_of(documents):
    return sorted(
        " ".join(it.split()) for one in documents for it in (one.text, *one.translations.values()) if it.strip()
    )


@settings(max_examples=100)
@given(st.lists(st.lists(documents(), min_size=1, max_size=4), min_size=1, max_size=3))
def test_each_text_is_kept_once(uploads):
    sent = texts_of(document for upload in uploads for document in upload)
    assert texts_of(admitted(*uploads).values()) == sorted(set(sent))


@settings(max_examples=100)
@given(st.lists(documents(True), max_size=3), st.lists(documents(True), max_size=5), st.booleans(), st.data())
def test_the_order_within_an_upload_decides_nothing(stored, upload, replacing, data):
    result = admitted(stored, upload, replacing=replacing)
    assert admitted(stored, data.draw(st.permutations(upload)), replacing=replacing) == result
    originals = [it.text.split() for it in result.values() if it.text.strip()]
    assert len(originals) == len(set(map(tuple, originals)))
    assert replacing or {*texts_of(upload)} <= {*texts_of(result.values())}


def memory(lang, numbers, **changed):
    """A memory named after its language. `changed` gives other wordings, as `en2` or `fr2` for the sides of unit 2."""
    source, target = ("\n".join(changed.get(f"{it}{n}", f"{it} {n}") for n in numbers) for it in ("en", lang))
    return Document(lang, source, {lang: target}, aligned=True)


def units_of(documents, lang):
    sides = ((it.text.split("\n"), it.translations[lang].split("\n")) for it in documents if lang in it.translations)
    return {unit for sources, targets in sides for unit in zip(sources, targets, strict=True)}


@pytest.mark.parametrize("german", [8, 9], ids=["new to the corpus", "known in another language"])
@pytest.mark.parametrize("changed", [{}, {"en2": "mended"}, {"fr8": ""}], ids=["grown", "mended", "untranslated"])
def test_a_merged_memory_takes_the_new_units_of_a_later_export(german, changed):
    first, later = [memory("de", range(german)), memory("fr", range(8))], memory("fr", range(9), **changed)
    stored = admitted(first, [later])
    assert list(stored) == ["de"]
    assert units_of(stored.values(), "fr") == units_of([first[1], later], "fr")
    assert admitted(first, [later], [later]) == stored


def test_a_rival_translation_is_kept_apart_and_its_new_units_still_go_in():
    stored = admitted([memory("de", range(8)), memory("fr", range(8))], [memory("fr", range(9), fr2="rival")])
    assert units_of([stored["de"]], "fr") == units_of([memory("fr", range(9))], "fr")
    assert "rival" in stored["fr"].translations["fr"]


def test_memories_that_cut_one_text_differently_count_it_once():
    whole = Document("fr", "en 0 en 1", {"fr": "fr 0 fr 1"}, aligned=True)
    assert texts_of(admitted([memory("de", range(2)), whole]).values()) == ["de 0 de 1", "en 0 en 1", "fr 0 fr 1"]


def test_digests_are_those_of_the_first_stored_format():
    document = Document("a", "We pay\r\n rent.", {"fr": "Nous payons.", "de": " "})
    released = ":7353bc3a3aeb4f7aefa98ac34d092d43 fr:55710b34fda1dd9725d77e919f4fd3c7"
    assert PendingFile(io.BytesIO()).add(document).digest == released
