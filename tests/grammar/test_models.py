"""Faults that users of other tools have reported, on the real parsers."""

from collections import Counter

import pytest

from collocant.grammar.analysis import analyse
from collocant.parsing.parsers import Parsers
from collocant.settings import Settings


@pytest.fixture(scope="module")
def count():
    parsers = Parsers(Settings())

    def count_pairs(text, lang, kind):
        [sentences] = parsers.get(lang).parse([text])
        pairs = (pair for sentence in sentences for pair in analyse(sentence, lang)[1])
        return Counter(" ".join(pair.lemmas) for pair in pairs if pair.type == kind)

    return count_pairs


@pytest.mark.parametrize(
    ("lang", "text", "pair"),
    [
        ("en", "She won the argument. The arguments that we win are few.", "win argument"),
        ("fr", "Elle lance un appel. Ils ont lancé un appel.", "lancer appel"),
        ("fr", "Il joue un rôle. Voici le rôle qu’il joue.", "jouer rôle"),
        ("es", "Debemos prestarle atención. Nadie presta atención.", "prestar atención"),
        ("de", "Du trägst die Verantwortung. Trägst du die Verantwortung?", "tragen Verantwortung"),
        ("de", "Der Chor sagt das Konzert ab. Der Chor hat das Konzert abgesagt.", "absagen Konzert"),
    ],
)
def test_the_forms_of_one_pair_are_counted_together(count, lang, text, pair):
    assert count(text, lang, "V-O") == {pair: 2}


def test_words_are_not_made_neighbours_by_dropping_those_between(count):
    text = "She put the kettle on before the storm."
    assert set(count(text, "en", "V-O")) in ({"put kettle"}, {"put on kettle"})
    assert not count(text, "en", "N-N")


@pytest.mark.parametrize(
    ("lang", "text", "pairs"),
    [
        ("es", "Yo limpio el horno.", ["limpiar horno"]),
        ("es", "Yo suelto el volante.", ["soltar volante"]),
        ("es", "Tú sueltas el freno.", ["soltar freno"]),
        ("es", "Yo riego el jardín.", ["regar jardín"]),
        ("es", "Yo bajo la escalera.", ["bajar escalera"]),
        ("es", "Yo despierto a los niños.", ["despertar niño"]),
        ("es", "Lavo la ropa y seco los platos.", ["lavar ropa", "secar plato"]),
        ("fr", "Tu fermes la porte.", ["fermer porte"]),
        ("es", "Yo misma la vi.", []),
        ("es", "Con ella bajo el brazo salió a la calle.", []),
        ("es", "Es muy corto el plazo.", []),
        ("es", "Ella vino como la alcaldesa y él como el juez.", []),
    ],
)
def test_a_verb_is_told_from_the_adjective_or_noun_that_is_spelt_alike(count, lang, text, pairs):
    assert list(count(text, lang, "V-O")) == pairs
