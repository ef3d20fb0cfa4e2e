import pytest
from hypothesis import given
from hypothesis import strategies as st

from collocant.languages import LANGUAGES
from collocant.parsing.cleaning import visible
from collocant.parsing.repair import masked, repair
from collocant.parsing.segments import split_sentences

NOTE_MARKS = ["[4]", "[4][5]", "[4, 7-9]", "[4], [5]", "[4]:12", "[note 2]", "[citation needed]", "[b]", "[^n]"]
NOTE_MARKS += ["²", "⁴,⁵", "⁽¹⁾", "ᵃ", "4", "4,5", "4\u200b5\u200b", "(4)", "*", "†", "<sup>4</sup>"]
FRAGMENTS = [
    *NOTE_MARKS,
    *"<>{}%&;\\(). \n´·/:_@",
    "rain",
    "Lehrer",
    "innen",
    "e",
    "s",
    "<b>",
    "<br/>",
    "&#1;",
    "&nvlt;",
]
FRAGMENTS += ["&amp;", "%s", "{n}", "{n, plural, other {# a}}", "<sup>", "</sup>", "I", "x", "The", "2019"]


def reading(text, lang):
    return " ".join(visible(masked(text, lang)).split())


def analysis(parser, text):
    return [(it.lemmas, it.heads, it.labels) for it in parser.parse([text])[0]]


@pytest.mark.parametrize("mark", NOTE_MARKS)
def test_a_text_parses_as_if_its_note_marks_were_not_there(english, mark):
    text = "They signed the lease{0} in the spring.{0} The rent fell,{0} and we saved money.{0}"
    assert analysis(english, text.format(mark)) == analysis(english, text.format(""))


def test_a_mark_after_a_short_word_or_a_year_ends_a_sentence():
    assert len(split_sentences("They left the EU.3 It was in 2020.4 The end came. See p.4 The Times.", "en")) == 4


@pytest.mark.parametrize(
    ("lang", "text", "plain"),
    [
        ("en", "Attach the file(s), box(es) or copy(-ies).", "Attach the file, box or copy."),
        ("en", "Take a <t0>walk</t0> in heavy<br>rain &amp; wind", "Take a walk in heavy rain & wind"),
        ("en", "Take a {1}walk{2} or **run**, then Sa&ve\\nit", "Take a walk or run, then Save it"),
        ("en", "{n, plural, one {# file} other {# files}} left", "3 files left"),
        ("de", "Ärzt*innen, Lehrer:innen, Maler_in und LeserInnen", "Ärztinnen, Lehrerinnen, Malerin und Leserinnen"),
        ("de", "jede*r Kunde/in, ein(e) Lehrer(in), Datei(en)", "jede Kunde, eine Lehrerin, Datei"),
        ("fr", "les élu·e·s, acteur.rice.s et candidat(e)s", "les élus, acteurs et candidats"),
        ("fr", "un·e directeur/trice s´ev`ere", "un directeur sévère"),
        ("es", "los/las alumnos/as, niñ@s y profesor(a)", "los alumnos, niños y profesor"),
        ("it", "il/la candidato/a e tutt*", "il candidato e tutti"),
        ("pt", "os(as) alunos(as) e tod@s", "os alunos e todos"),
        ("nl", "de medewerk(st)er en kind(eren)", "de medewerker en kind"),
    ],
)
def test_text_is_read_as_it_is_meant(lang, text, plain):
    assert reading(text, lang) == plain


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "40 m², 3 km³, 10³, E = mc², x² + y² and ¹⁴C"),
        ("en", "See 3.4, Fig.4, No.5, p.12, v1.2 and Article 5(1)."),
        ("en", "It rose to 2019.75"),
        ("en", "mp3, CO2, B12, COVID-19, Windows10 and sha256"),
        ("en", "as shown in [4], a[1] and x[i] [sic]"),
        ("en", "The sets {a, b} and {1, 2}"),
        ("en", "50% off, 50%off, 100%sure, 20 %discount and $5"),
        ("en", "If x < y and y > z, or a<b and c>d"),
        ("en", "R&D at AT&T; Q&A; rock&roll & more"),
        ("en", "5*3, a * b, f(s), km/s, snake_case and C:\\new\\table"),
        ("en", "Write to <jo@example.org> at 10:30."),
        ("de", "Lehrer: innen ist es warm, außen/innen nicht."),
        ("fr", "Prends-le, dit-elle, et/ou l´ecole, peut-être."),
        ("it", "Il crollo dell’1,8 percento"),
        ("es", "y/o ana@example.org, entrada/salida"),
    ],
)
def test_ordinary_text_is_left_alone(lang, text):
    assert masked(text, lang) == text


@pytest.mark.parametrize(
    "placeholder",
    ["%{name}", "{folder}", "{{ amount }}", "${vendor}", "{ $user }", "{first name}", "<%= item %>", "%(file)s",
     "%<file>s", "%1$s", "%d", "{0}", "$price", ":attribute", "%NAME%", "<file>", "$t(key)"],
)  # fmt: skip
def test_a_placeholder_is_in_no_pair(service, placeholder):
    text = "We sent the invoice to @. @ opened the new @. Delete @ files. The @ folder is empty.".replace(
        "@", placeholder
    )
    pairs = [it["lemmas"] for it in service.extractor.extract(text=text, lang="en")["collocations"]]
    assert ["send", "invoice"] in pairs
    assert {lemma for pair in pairs for lemma in pair} <= {
        *text.lower().replace(placeholder.lower(), "").split(),
        "send",
        "open",
        "file",
        "empty",
    } - {"."}


def test_words_keep_their_place_in_the_text_as_sent(english):
    text = "<b>Sign</b> the&nbsp;form(s)[1] at the caf&eacute;.² %s paid."
    first, second = english.parse([text])[0]
    spans = [
        text[it.offset + a : it.offset + b] for it in (first, second) for a, b in zip(it.starts, it.ends, strict=True)
    ]
    assert spans == ["Sign", "the", "form(s)", "at", "the", "caf&eacute;", ".", "%s", "paid", "."]


@pytest.mark.parametrize("lang", LANGUAGES)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join))
def test_no_offset_ever_moves(lang, text):
    assert len(masked(text, lang)) == len(repair(text, lang)) == len(text)
    assert all(0 <= start < end <= len(text) for start, end in split_sentences(text, lang))


@given(
    st.lists(st.sampled_from(["rain", "The", "falls", "3.4", "20%", "-", "(yes)", "no,", "end.", "a/b"])).map(" ".join)
)
def test_plain_words_are_never_hidden(text):
    assert masked(text, "en") == text
