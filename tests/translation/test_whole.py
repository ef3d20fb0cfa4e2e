"""Whole renderings, and phrases that are found by their words. The sentences are model-written."""

import pytest

from tests.translation.samples import EN, FR, marked

MISTAKES = [
    ("Anna did not make a mistake.", "Anna n'a pas commis d'erreur."),
    ("Tom made a mistake in 2003.", "Tom a commis une erreur en 2003."),
    ("Do not make mistakes.", "Ne commettez pas d'erreurs."),
]
COMMITTEES = [
    ("The minister set up a committee in 2019.", "Le ministre a mis en place un comité en 2019."),
    ("We will set up a committee on Monday.", "Nous mettrons en place un comité lundi."),
    ("A committee was set up in Paris.", "Un comité a été mis en place à Paris."),
]
EXCEPTIONS = [
    ("Programs can handle some exceptions.", "Les programmes peuvent prendre en charge certaines exceptions."),
    (
        "The loop only handles the exceptions of 2 calls.",
        "La boucle ne prend en charge que les exceptions de 2 appels.",
    ),
    (
        "Most exceptions are not handled by Python.",
        "La plupart des exceptions ne sont pas prises en charge par Python.",
    ),
]
HOPES = [
    ("I look forward to your reply.", "J'attends avec impatience votre réponse."),
    ("We look forward to the 2030 games.", "Nous attendons avec impatience les jeux de 2030."),
    ("Anna looks forward to the holidays.", "Anna attend les vacances avec impatience."),
]
HINTS = [
    ("Ich weise auf das Problem hin.", "I draw attention to the problem."),
    ("Anna hat auf 3 Fehler hingewiesen.", "Anna drew attention to 3 errors."),
    ("Der Bericht weist auf die Kosten hin.", "The report draws attention to the costs."),
]
DOUBTS = [
    ("Anna questioned the decision.", "Anna stellte die Entscheidung in Frage."),
    ("Nobody questions this decision in Berlin.", "Niemand stellt diese Entscheidung in Berlin in Frage."),
    ("The 3 judges will question the decision.", "Die 3 Richter werden die Entscheidung in Frage stellen."),
]
WALES = [
    ("The Welsh Parliament met on 3 May.", "Le Parlement gallois s'est réuni le 3 mai."),
    ("Anna sits in the Welsh Parliament.", "Anna siège au Parlement gallois."),
    ("The law was passed by the Welsh Parliament in 2021.", "La loi a été votée par le Parlement gallois en 2021."),
]
COUNTRIES = [
    ("The developed countries met in 2001.", "Les pays développés se sont réunis en 2001."),
    ("Tom visited the developing countries.", "Tom a visité les pays en développement."),
    ("Anna wrote to the developed countries.", "Anna a écrit aux pays développés."),
]
FILES = [
    ("Anna opened the configuration files.", "Anna a ouvert les fichiers de configuration."),
    ("Tom wrote 3 configuration files.", "Tom a écrit 3 fichiers de configuration."),
]


def translate(client, collocation, rows, lang="en", to="fr"):
    source, target = map(list, zip(*rows, strict=True))
    body = {"collocation": collocation, "source": source, "target": target, "lang": lang, "to": to, "examples": 5}
    return client.post("/translate", json=body).json


@pytest.mark.parametrize(
    ("collocation", "rows", "languages", "phrase", "marks"),
    [
        ("make a mistake", MISTAKES, "en fr", "commettre une erreur", "commis erreur"),
        ("set up a committee", COMMITTEES, "en fr", "mettre en place un comité", "mettrons en place comité"),
        ("handle exceptions", EXCEPTIONS, "en fr", "prendre en charge les exceptions", "prendre en charge exceptions"),
        ("look forward to", HOPES, "en fr", "attendre avec impatience", "attends avec impatience"),
        ("hinweisen auf", HINTS, "de en", "draw attention to", "drew attention to"),
        ("question a decision", DOUBTS, "en de", "die Entscheidung in Frage stellen", "stellte Entscheidung in Frage"),
        ("welsh parliament", WALES, "en fr", "Parlement gallois", "gallois Parlement"),
        ("developed countries", COUNTRIES, "en fr", "pays développés", "développés pays"),
        ("configuration file", FILES, "en fr", "fichier de configuration", "fichiers de configuration"),
        ("configuration files", FILES, "en fr", "fichiers de configuration", "fichiers de configuration"),
    ],
)
def test_a_rendering_is_whole_and_marked_in_full(stocked, collocation, rows, languages, phrase, marks):
    [rendering] = translate(stocked, collocation, rows, *languages.split())["translations"]
    assert rendering["phrase"] == phrase
    assert marks.split() in map(marked, rendering["examples"])


def test_the_original_is_marked_in_full(stocked):
    [rendering] = translate(stocked, "hinweisen auf", HINTS, "de", "en")["translations"]
    assert ["weise", "hin", "auf"] in [marked(it["original"]) for it in rendering["examples"]]


def test_a_participle_is_found_only_in_its_typed_form(stocked):
    assert translate(stocked, "developed countries", COUNTRIES)["contexts"] == 2


def test_a_rendering_that_no_sentence_gives_in_a_citable_form_is_left_out(stocked):
    reply = translate(stocked, "make a mistake", MISTAKES[:1])
    assert reply["translations"] == [] and [it["text"] for it in reply["examples"]] == [MISTAKES[0][1]]


@pytest.mark.parametrize(
    ("collocation", "source", "target", "marks"),
    [
        ("call into question", "Tom called these 3 figures into question.", "Tom doute de ces 3 chiffres.", 3),
        ("level playing field", "In 2020 we want a level playing field.", "En 2020, nous voulons l'équité.", 3),
        ("by and large", "By and large, Anna agreed in 2020.", "En gros, Anna était d'accord en 2020.", 3),
    ],
)
def test_an_idiom_is_found_by_its_words(stocked, collocation, source, target, marks):
    reply = translate(stocked, collocation, [*zip(EN, FR, strict=True), (source, target)])
    [example] = reply["examples"] or reply["translations"][0]["examples"]
    assert (example["text"], len(example["original"]["spans"])) == (target, marks)


def test_an_adverbial_is_not_found_without_its_determiner(stocked):
    rows = [("Anna won by fair means in 2020.", "Anna a gagné par des moyens honnêtes en 2020.")]
    assert translate(stocked, "by no means", rows)["contexts"] == 0


def test_a_sentence_left_untranslated_gives_no_rendering(stocked):
    rows = [(f"The kernel starts in {n} seconds.", f"Le noyau démarre en {n} secondes.") for n in (2, 3)]
    rows += [(f"Tom builds kernel {n} on Linux.",) * 2 for n in (4, 5)]
    rows += [("Anna changed the kernel.", "Anna a changé le noyau.")]
    reply = translate(stocked, "kernel", [*zip(EN, FR, strict=True), *rows])
    assert [it["phrase"] for it in reply["translations"]] == ["noyau"]


def test_a_reflexive_verb_keeps_its_pronoun_in_any_person(stocked):
    rows = [
        ("Anna gets rid of 3 cars.", "Anna se débarrasse de 3 voitures."),
        ("We want to get rid of the boats.", "Nous voulons nous débarrasser des bateaux."),
        ("We must get rid of these 5 rules.", "Il faut nous débarrasser de ces 5 règles."),
    ]
    assert translate(stocked, "get rid of", rows)["translations"][0]["phrase"] == "se débarrasser de"
