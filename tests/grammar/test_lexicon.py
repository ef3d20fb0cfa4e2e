import pytest
from hypothesis import given
from hypothesis import strategies as st

from collocant.grammar.analysis import analyse
from collocant.grammar.language import grammar_of
from collocant.grammar.lexicon import possible_lemmas, typed_lemmas
from collocant.languages import LANGUAGES
from tests.grammar.notation import constructions, sentence


@pytest.mark.parametrize(
    ("lang", "word", "tag", "guess", "lemma"),
    [
        ("en", "won", "VERB.fin", "won", "win"),
        ("en", "fixed", "VERB.pp", "fixe", "fix"),
        ("en", "broke", "VERB.fin", "broke", "break"),
        ("en", "found", "VERB.inf", "found", "found"),
        ("en", "data", "NOUN.pl", "datum", "data"),
        ("es", "consumen", "VERB.fin", "consumir", "consumir"),
        ("es", "contrataques", "NOUN.pl", "contrataqu", "contrataque"),
        ("de", "Versprechen", "NOUN.n.pl", "Versprechen", "Versprechen"),
        ("fr", "joue", "VERB.fin", "joue", "jouer"),
        ("fr", "joue", "NOUN.sg", "jouer", "joue"),
        ("fr", "prise", "VERB.pp", "priser", "prendre"),
        ("fr", "oeuvres", "NOUN.pl", "oeuvre", "œuvre"),
        ("fr", "nouvelles", "ADJ", "nouvelle", "nouveau"),
        ("fr", "franco-tunisienne", "ADJ", "franco-tunisienn", "franco-tunisien"),
        ("es", "darme", "VERB.inf", "dar yo", "dar"),
        ("es", "diciéndoselo", "VERB.ger", "diciéndoselo", "decir"),
        ("es", "cuenta", "VERB.fin", "cuenta", "contar"),
        ("es", "políticas", "ADJ", "política", "político"),
        ("it", "Conosciamo", "VERB.fin", "Conosciamo", "conoscere"),
        ("it", "lavori", "NOUN.pl", "lavorio", "lavoro"),
        ("it", "porlo", "VERB.inf", "porlo", "porre"),
        ("de", "Grenzregionen", "NOUN.pl", "Grenzregione", "Grenzregion"),
        ("de", "EU-Staaten", "NOUN.pl", "EU-Staate", "EU-Staat"),
        ("nl", "vice-president", "NOUN.sg", "vice-president", "vicepresident"),
        ("nl", "sprinters", "NOUN.sg", "sprinter", "sprinter"),
        ("nl", "vredeswens", "NOUN.pl", "vredeswen", "vredeswens"),
        ("nl", "slachtoffertjes", "NOUN.pl", "slachtoffertje", "slachtoffer"),
        ("nl", "telefoontje", "NOUN.sg", "telefoontje", "telefoontje"),
        ("de", "Trägst", "VERB.fin", "Trägst", "tragen"),
        ("de", "abzusagen", "VERB.inf", "abzusagen", "absagen"),
        ("de", "getroffene", "ADJ", "treffen", "getroffen"),
        ("de", "Ausschuss", "NOUN.sg", "Ausschuss", "Ausschuss"),
    ],
)
def test_a_lemma_is_repaired_given_its_class(lang, word, tag, guess, lemma):
    parsed = sentence(f"{word}/{tag}", lang)
    parsed.lemmas = [guess]
    assert analyse(parsed, lang)[0].lemmas == [lemma]


@pytest.mark.parametrize(
    ("lang", "word", "lemmas"),
    [
        ("en", "saw", ["saw", "see"]),
        ("en", "ARGUMENTS", ["argument"]),
        ("en", "played", ["play"]),
        ("en", "loss", ["loss"]),
        ("en", "interesting", ["interesting", "interest"]),
        ("en", "carried out", ["carry out"]),
        ("en", "xyzzy", ["xyzzy"]),
        ("en", " ", []),
        ("fr", "FAUTES", ["faute", "fauter"]),
        ("fr", "l’attention", ["attention"]),
        ("fr", "de\u0301cisions", ["décision"]),
        ("fr", "se rendre", ["rendre"]),
        ("es", "dárselo", ["dar"]),
        ("it", "decisioni", ["decisione"]),
        ("de", "entscheidungen", ["Entscheidung"]),
        ("de", "massnahmen", ["Maßnahme"]),
        ("de", "lehnt ab", ["ablehnen"]),
    ],
)
def test_a_lone_word_gives_every_lemma_it_may_stand_for(lang, word, lemmas):
    assert possible_lemmas(word, lang) == lemmas


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_word_as_it_stands_in_a_text_leads_to_its_lemma_in_a_pair(lang):
    for case in constructions():
        if case.lang == lang:
            tree, pairs = analyse(sentence(case.parse, lang), lang)
            for token in {
                token for pair in pairs for token in pair.tokens if tree.pos[token] in ("NOUN", "VERB", "ADJ")
            }:
                if token not in tree.parts:
                    assert tree.lemmas[token] in possible_lemmas(tree.sentence.words[token], lang)


@pytest.mark.parametrize(
    ("lang", "phrase", "lemmas"),
    [
        ("en", "has played a role", "play role"),
        ("en", "to have an effect", "have effect"),
        ("en", "be aware of", "aware of"),
        ("en", "lose one's temper", "lose temper"),
        ("en", "political will", "political will"),
        ("fr", "s'est rendu compte", "rendre compte"),
        ("fr", "prendre des mesures", "prendre mesure"),
        ("fr", "parler des prix", "parler de prix"),
        ("fr", "a eu lieu", "avoir lieu"),
        ("fr", "appliquer cette procédure", "appliquer procédure"),
        ("de", "keine Erklärung abgeben", "Erklärung abgeben"),
        ("es", "llegar al acuerdo", "llegar a acuerdo"),
        ("es", "darse cuenta", "dar cuenta"),
        ("it", "ha partecipato alla riunione", "partecipare a riunione"),
        ("de", "zur Verfügung stellen", "zu Verfügung stellen"),
        ("de", "sich Mühe geben", "Mühe geben"),
    ],
)
def test_a_typed_collocation_keeps_content_words_and_prepositions(lang, phrase, lemmas):
    for lemma, possible in zip(lemmas.split(), typed_lemmas(phrase, lang), strict=True):
        assert lemma in possible


@pytest.mark.parametrize(
    ("lang", "typed", "lemma"),
    [
        ("en", "to take", "take"),
        ("en", "rain.", "rain"),
        ("en", "notes", "note"),
        ("en", "themes", "theme"),
        ("en", "toes", "toe"),
        ("fr", "decision", "décision"),
        ("es", "atencion", "atención"),
        ("de", "Massnahme", "Maßnahme"),
    ],
)
def test_a_word_typed_loosely_is_understood(lang, typed, lemma):
    assert possible_lemmas(typed, lang)[0] == lemma


def test_a_common_short_word_does_not_take_a_verbs_forms():
    assert [possible_lemmas(form, "en")[-1] for form in ("noted", "noting", "hoped", "hopped")] == [
        *("note", "note", "hope", "hop")
    ]


@given(st.text(st.characters() | st.sampled_from("-' aes\ud800"), max_size=30), st.sampled_from(sorted(LANGUAGES)))
def test_anything_typed_gives_distinct_lemmas(text, lang):
    for lemmas in (possible_lemmas(text, lang), *typed_lemmas(text, lang)):
        assert all(lemmas)
        assert len(set(lemmas)) == len(lemmas)
    assert bool(possible_lemmas(text, lang)) == bool(text.strip())


@pytest.mark.parametrize(
    ("lang", "form", "lemma", "ending"),
    [
        ("fr", "tirerons", "tirer", "rons"),
        ("fr", "tirons", "tirer", ""),
        ("fr", "préparait", "préparer", "ait"),
        ("fr", "fait", "faire", ""),
        ("fr", "étudions", "étudier", ""),
        ("es", "querremos", "querer", "remos"),
        ("es", "queremos", "querer", ""),
        ("it", "prendendo", "prendere", "ndo"),
        ("it", "prendo", "prendere", ""),
    ],
)
def test_an_ending_tells_a_tense_only_if_it_is_no_part_of_the_stem(lang, form, lemma, ending):
    assert grammar_of(lang).morphology.telling_ending(form, lemma) == ending


@pytest.mark.parametrize(
    ("phrase", "lemmas"),
    [
        ("tomar a decisão", ["tomar", "decisão"]),
        ("levar a cabo", ["levar", "a", "cabo"]),
        ("votar a favor", ["votar", "a", "favor"]),
        ("levar a um acordo", ["levar", "a", "acordo"]),
        ("dar origem a", ["dar", "origem", "a"]),
    ],
)
def test_the_portuguese_a_is_an_article_only_where_it_can_be(phrase, lemmas):
    assert [readings[0] for readings in typed_lemmas(phrase, "pt")] == lemmas


@pytest.mark.parametrize(
    ("word", "stem"), [("shower", "show"), ("corner", "corn"), ("offer", "off"), ("forest", "for")]
)
def test_a_typed_word_is_no_comparative_for_its_ending_alone(word, stem):
    readings = grammar_of("en").morphology.readings
    assert stem not in readings(word)
    assert "big" in readings("bigger")


@pytest.mark.parametrize(
    ("verb", "ending", "form"),
    [("lanzar", "é", "lancé"), ("tocar", "en", "toquen"), ("menguar", "e", "mengüe"), ("llegar", "ó", "llegó")],
)
def test_a_spanish_stem_keeps_its_sound(verb, ending, form):
    assert grammar_of("es").morphology.inflected(verb, "ar", ending) == form
