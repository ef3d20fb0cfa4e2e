import random
from itertools import accumulate

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from collocant.alignment.sentences import align
from collocant.alignment.sentences.band import band_around
from collocant.alignment.sentences.sides import read_sides
from collocant.errors import InvalidInputError

# Model-written.
STORY = {
    "en": [
        "Marta opened her bakery in Turin in 1987.",
        "At first nobody came.",
        "She got up at four every morning, baked 200 loaves and gave what was left to the hospital.",
        "Was it worth it?",
        "Today her daughter Elena runs the business, which employs 35 people.",
    ],
    "fr": [
        "Marta a ouvert sa boulangerie à Turin en 1987.",
        "Au début, personne ne venait.",
        "Elle se levait à quatre heures chaque matin, cuisait 200 pains et donnait le reste à l'hôpital.",
        "Cela en valait-il la peine ?",
        "Aujourd'hui, sa fille Elena dirige l'entreprise, qui emploie 35 personnes.",
    ],
    "de": [
        "Marta eröffnete 1987 ihre Bäckerei in Turin.",
        "Zuerst kam niemand.",
        "Sie stand jeden Morgen um vier auf, buk 200 Brote und schenkte den Rest dem Krankenhaus.",
        "Hat es sich gelohnt?",
        "Heute führt ihre Tochter Elena den Betrieb, der 35 Menschen beschäftigt.",
    ],
    "es": [
        "Marta abrió su panadería en Turín en 1987.",
        "Al principio no venía nadie.",
        "Se levantaba a las cuatro cada mañana, horneaba 200 panes y daba lo que sobraba al hospital.",
        "¿Valió la pena?",
        "Hoy su hija Elena dirige el negocio, que emplea a 35 personas.",
    ],
    "it": [
        "Marta aprì il suo panificio a Torino nel 1987.",
        "All'inizio non veniva nessuno.",
        "Si alzava alle quattro ogni mattina, sfornava 200 pagnotte e dava il resto all'ospedale.",
        "Ne è valsa la pena?",
        "Oggi sua figlia Elena dirige l'azienda, che impiega 35 persone.",
    ],
}


def invented(sentences, seed=0, words=None):
    """A text in two invented languages that share one word in ten. All seeds give texts on the same subject."""
    rng = random.Random(0)
    ours, theirs = (["".join(rng.choices(abc, k=6)) for _ in range(1500)] for abc in ("abcdefghi", "lmnoprstu"))
    theirs[9::10] = ours[9::10]
    weights = list(accumulate(1 / rank for rank in range(3, 1503)))
    rng = random.Random(seed)
    source, target = [], []
    for _ in range(sentences):
        chosen = rng.choices(range(1500), cum_weights=weights, k=words or rng.randint(6, 30))
        source.append(" ".join(ours[word] for word in chosen).capitalize() + ".")
        target.append(" ".join(theirs[word] for word in chosen if words or rng.random() < 0.9).capitalize() + ".")
    return source, target


def pairs(alignment):
    return [(list(link.source), list(link.target)) for link in alignment.links if link.source and link.target]


def one_to_one(sources, targets):
    return [([i], [j]) for i, j in zip(sources, targets, strict=True)]


def assert_well_formed(alignment, source, target):
    assert [i for link in alignment.links for i in link.source] == list(range(len(source)))
    assert [j for link in alignment.links for j in link.target] == list(range(len(target)))
    assert all((link.source or link.target) and 0 <= link.score <= 1 for link in alignment.links)
    assert alignment.parallel == bool(pairs(alignment))


@pytest.mark.parametrize(("lang", "to"), [(lang, to) for lang in STORY for to in STORY if lang != to])
def test_any_two_languages(lang, to):
    first, second, *rest = STORY[to]
    alignment = align(STORY[lang], [f"{first} {second}", *rest])
    assert pairs(alignment) == [([0, 1], [0]), *one_to_one(range(2, 5), range(1, 4))]


def test_two_short_sentences_are_enough():
    alignment = align(["It is raining.", "We stay at home."], ["Il pleut.", "Nous restons à la maison."])
    assert pairs(alignment) == one_to_one(range(2), range(2))
    assert all(link.sure for link in alignment.links)


@pytest.mark.parametrize("shape", [(1, 0), (0, 1), (1, 2), (2, 1), (1, 3), (4, 1), (1, 5), (2, 2)])
def test_shapes(shape):
    source, target = invented(300)
    passage = invented(1, seed=1, words=60)

    def cut(sentence, parts, skew):
        words = sentence.split()
        bounds = [0, *(part * 60 // parts + skew for part in range(1, parts)), 60]
        return [" ".join(words[bounds[part] : bounds[part + 1]]).capitalize() + "." for part in range(parts)]

    skew = 18 if shape == (2, 2) else 0
    source[100:100], target[100:100] = cut(passage[0][0], shape[0], skew), cut(passage[1][0], shape[1], -skew)
    link = align(source, target).links[100]
    assert (link.source, link.target) == (range(100, 100 + shape[0]), range(100, 100 + shape[1]))
    assert link.sure == all(shape)


@pytest.mark.parametrize("missing", [range(200), range(200, 400), range(300, 600), range(40, 600)])
@pytest.mark.parametrize("swap", [False, True])
def test_a_missing_part(missing, swap):
    source, target = invented(600)
    kept = [number for number in range(600) if number not in missing]
    target = [target[number] for number in kept]
    found = [pair[::-1] for pair in pairs(align(target, source))] if swap else pairs(align(source, target))
    expected = one_to_one(kept, range(len(kept)))
    assert sum(pair not in found for pair in expected) <= 2
    assert sum(pair not in expected for pair in found) <= 2


def test_a_replaced_chapter_is_no_evidence():
    source, target = invented(400)
    target[150:250] = invented(100, seed=1)[1]
    sure = [link.source.start for link in align(source, target).links if link.sure]
    assert len(sure) > 290
    assert sum(150 <= number < 250 for number in sure) <= 2


@pytest.mark.parametrize("sentences", [20, 100, 1000])
def test_another_text_on_the_same_subject_is_not_a_translation(sentences):
    source, target = invented(sentences)
    assert align(source, target).parallel
    unrelated = align(source, invented(sentences, seed=1)[1])
    assert not unrelated.parallel
    assert not any(link.sure for link in unrelated.links)


def test_everyday_words_tell_a_short_translation_from_another_text_of_fitting_length():
    ours = ["We never work at night, because our children are still very small.", "But today I must, and so must she."]
    right = ["Wir arbeiten nie nachts, weil unsere Kinder noch sehr klein sind.", "Aber heute muss ich, und sie auch."]
    other = ["Der Zug nach Hamburg fällt wegen einer Störung am Stellwerk aus.", "Bitte beachten Sie die Durchsagen."]
    assert all(link.sure for link in align(ours, right).links)
    assert not align(ours, other).parallel


def test_learnt_words_find_a_gap_that_lengths_and_shared_words_miss():
    source, target = invented(400, words=8)
    for gap in range(380, 0, -40):
        del target[gap]
    left_out = [link.source.start for link in align(source, target).links if not link.target]
    assert left_out == list(range(20, 400, 40))


@pytest.mark.parametrize(("paragraphs", "first"), [([0, 0, 1], [0, 1]), ([0, 1, 1], [0])])
def test_paragraphs_settle_where_a_sentence_belongs(paragraphs, first):
    source = ["The children walked down to the river.", "So be it.", "Their mother waited by the old bridge."]
    target = ["Die Kinder gingen hinunter zum Fluss hin.", "Ihre Mutter wartete an der alten Brücke."]
    alignment = align(source, target, source_paragraphs=paragraphs, target_paragraphs=[0, 1])
    assert pairs(alignment)[0] == (first, [0])


def test_paragraph_numbers_must_fit():
    with pytest.raises(InvalidInputError, match="not 1 for 2"):
        align(["a", "b"], ["c"], source_paragraphs=[0])


def test_blank_lines_change_no_link():
    plain = align(STORY["en"], STORY["fr"])
    spaced = align([line for sentence in STORY["en"] for line in (sentence, " ")], STORY["fr"])
    assert pairs(spaced) == one_to_one(range(0, 10, 2), range(5))
    assert [link.score for link in spaced.links if link.target] == [link.score for link in plain.links]


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [("culture", "Kultur"), ("system", "sistema"), ("Zurich", "Zu\u0308rich"), ("“", "«"), ("Without", "ohne")],
)
def test_cognates_and_everyday_words_share_a_stem(ours, theirs):
    source, target = read_sides([f"{ours} 12345"], [f"{theirs} 12346"], None, None)
    assert (source.stems == target.stems).tolist() == [True, False]


@pytest.mark.parametrize("lines", [1, 3])
def test_repeated_lines(lines):
    source, target = (STORY[lang][1 : 1 + lines] * 1000 for lang in ("en", "fr"))
    assert pairs(align(source, target)) == one_to_one(range(len(source)), range(len(target)))


def test_a_much_wordier_translation():
    alignment = align(["We must take a decision."] * 50, ["Wir müssen eine Entscheidung treffen."] * 50)
    assert pairs(alignment) == one_to_one(range(50), range(50))


def test_one_huge_sentence():
    assert pairs(align([" ".join(STORY["en"] * 600)], [" ".join(STORY["fr"] * 600)])) == [([0], [0])]
    source, target = invented(3000)
    assert not align([" ".join(source)], target).parallel


sentences = st.lists(
    st.one_of(st.sampled_from([*STORY["en"], *STORY["fr"], "", "?", "\ud800"]), st.text()), max_size=40
)


@given(sentences, sentences)
def test_every_sentence_is_in_one_link(source, target):
    alignment = align(source, target, source_paragraphs=[number // 3 for number in range(len(source))])
    assert_well_formed(alignment, source, target)
    assert align(source, target) == align(source, target)


@given(st.integers(1, 5000), st.integers(1, 5000), st.integers(0, 30), st.integers(0, 1000))
def test_the_band_joins_the_corners_and_grows_linearly(sources, targets, anchors, seed):
    points = np.sort(np.random.default_rng(seed).integers((sources, targets), size=(anchors, 2)), axis=0)
    low, high, _ = band_around(points, sources, targets)
    assert (low[0], high[-1]) == (0, targets)
    assert (np.diff(low) >= 0).all() and (np.diff(high) >= 0).all() and (low[1:] <= high[:-1]).all()
    assert all(low[i] <= j <= high[i] for i, j in points)
    assert (high - low + 1).sum() < 30 * (sources + targets)
