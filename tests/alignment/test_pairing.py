from pathlib import PurePosixPath, PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collocant.alignment.pairing import FileGroup, pair_files
from collocant.errors import InvalidInputError


@pytest.mark.parametrize(
    ("english", "french"),
    [
        ("a.en.txt", "a.fr.txt"),
        ("a_EN.txt", "A-fr.TXT"),
        ("en_a.txt", "fr_a.txt"),
        ("a (English).docx", "a (français).docx"),
        ("a (English).docx", "a (franc\u0327ais).docx"),
        ("reportEN.txt", "reportFR.txt"),
        ("a.en-US.txt", "a.fr_CA.txt"),
        ("a.eng.txt", "a.fre.txt"),
        ("en/x/a.txt", "fr/x/a.txt"),
        ("all.zip/English/a.txt", "all.zip/French/a.txt"),
        ("docs_en.zip/a.txt", "docs_fr.zip/a.txt"),
        ("english/ep-00.en", "french/ep-00.fr"),
        ("en/a.txt", "fr/a_fr.txt"),
        ("35E", "35F"),
        ("en/35e.txt", "fr/35f.txt"),
        ("35_e.pdf", "35_f.pdf"),
        ("README.md", "README.fr.md"),
        ("docs/a.md", "docs/fr/a.md"),
        ("a.en.docx", "a.fr.pdf"),
        ("europarl.fr-en.en", "europarl.fr-en.fr"),
        ("en-fr/a.en", "en-fr/a.fr"),
        ("mise-en-page.en.txt", "mise-en-page.fr.txt"),
        (PureWindowsPath(r"en\a.txt"), PurePosixPath("fr/a.txt")),
    ],
)
def test_usual_naming(english, french):
    pairing = pair_files([french, "notes.txt", english], "en", "fr")
    assert pairing.groups == [FileGroup(english, {"fr": french})]
    assert pairing.unpaired == ["notes.txt"]


@pytest.mark.parametrize(
    "names",
    [
        ["a.en.txt", "b.fr.txt"],
        ["a.en.txt", "a.de.txt"],
        ["a.de.txt", "a.fr.txt"],
        ["x/a.en.txt", "y/a.fr.txt"],
        ["appendix_E.txt", "appendix_F.txt"],
        ["35.txt", "35f.txt"],
        ["often.txt", "oftfr.txt"],
        ["1-23.en", "12-3.fr"],
        ["a.en.txt", "a.fr-CA.txt", "a.fr-FR.txt"],
    ],
)
def test_doubtful_names_stay_unpaired(names):
    pairing = pair_files(names, "en", "fr")
    assert (pairing.groups, pairing.unpaired) == ([], names)


def test_the_closest_name_wins():
    pairing = pair_files(["a.txt", "a.en.txt", "a.en.pdf", "a.fr.pdf", "a.fr.txt"], "en", "fr")
    assert pairing.groups == [FileGroup("a.en.txt", {"fr": "a.fr.txt"}), FileGroup("a.en.pdf", {"fr": "a.fr.pdf"})]
    assert pairing.unpaired == ["a.txt"]


def test_several_target_languages():
    names = ["tour-de-france.en.txt", "tour-de-france.de.txt", "tour-de-france.fr.txt", "b.en", "b.de", "c.fr", "c.de"]
    pairing = pair_files(names, "EN-us", ["fr", "German"])
    assert pairing.groups == [FileGroup(names[0], {"fr": names[2], "de": names[1]}), FileGroup("b.en", {"de": "b.de"})]
    assert pairing.unpaired == ["c.fr", "c.de"]


@pytest.mark.parametrize(
    ("rule", "source", "target"),
    [
        ("original/*.txt, done/*_v2.txt", "job/Original/x/a.txt", "job/done/x/a_v2.txt"),
        ("*.txt,*_t.txt", "x/a.txt", "x/a_t.txt"),
        ("*,trad-*", "x/a.txt", "x/trad-a.txt"),
    ],
)
def test_a_rule_replaces_the_usual_naming(rule, source, target):
    pairing = pair_files([target, source, "b.en", "b.fr"], "en", "fr", rule)
    assert (pairing.groups, pairing.unpaired) == ([FileGroup(source, {"fr": target})], ["b.en", "b.fr"])


@pytest.mark.parametrize("rule", ["*.txt", "a,b", "*.a,*.a", "*/*.a,*/*.b", "*.a,*.b,*.c"])
def test_a_bad_rule_is_explained(rule):
    with pytest.raises(InvalidInputError, match="pattern for each of en, fr"):
        pair_files([], "en", "fr", rule)


@pytest.mark.parametrize("to", ["en-GB", []])
def test_two_languages_are_needed(to):
    with pytest.raises(InvalidInputError, match="different languages"):
        pair_files([], "en", to)


pieces = st.sampled_from(["en", "fr", "de", "a", "1", "E", "F", ".", "-", "/", ".txt"])


@given(st.lists(st.lists(pieces, max_size=5).map("".join), max_size=30))
def test_every_file_comes_back_once(names):
    pairing = pair_files(names, "en", ["fr", "de"])
    grouped = [name for group in pairing.groups for name in (group.source, *group.translations.values())]
    assert sorted(grouped + pairing.unpaired) == sorted(names)
