"""A small model-written reference, in which repetition stands in for size."""

from collocant.api.app import create_app
from collocant.settings import Settings

SENTENCES = {
    "en": {
        "They made a decision last week.": 30,
        "We must make a decision soon.": 30,
        "She makes a decision every day.": 10,
        "The board has taken a decision.": 10,
        "The board took a decision yesterday.": 10,
        "We are making a mistake again.": 20,
        "The students carried out an experiment.": 30,
        "We can do the work ourselves.": 50,
        "We did the work ourselves.": 10,
        "They can do without help.": 100,
        "The children eat an apple every day.": 300,
        "They will win the match tomorrow.": 6,
        "We had an intense debate about it.": 30,
        "She has a strong arm.": 30,
        "The country needs economic growth.": 60,
        "They live in a small house.": 60,
        "The result depends on the weather.": 150,
        "They think of their friends.": 200,
        "We talk about the plan.": 150,
    },
    "fr": {
        "Nous devons adopter une mesure.": 40,
        "Ils ont adopté une mesure.": 10,
        "Nous devons faire le travail.": 60,
        "Je voterai la loi, je signerai la lettre et je donnerai la clé.": 2,
        "Je votais la loi, je signais la lettre et je donnais la clé.": 2,
        "Les enfants mangent une pomme.": 60,
        "Le pays connaît un chômage élevé.": 30,
        "Il voit une haute montagne.": 60,
        "Nous participons à la réunion.": 150,
        "Ils parlent de la guerre.": 200,
        "Elle habite dans la ville.": 150,
    },
    "de": {
        "Wir wollen eine Untersuchung einleiten.": 30,
        "Wir haben eine Untersuchung eingeleitet.": 10,
        "Die Polizei leitet eine Untersuchung ein.": 10,
        "Wir wollen die Arbeit machen.": 60,
        "Die Kinder essen einen Apfel.": 60,
        "Das Land hat eine hohe Arbeitslosigkeit.": 30,
        "Sie sieht ein großes Haus.": 60,
        "Wir warten auf eine Antwort.": 150,
        "Er arbeitet für die Stadt.": 200,
        "Sie spricht mit dem Lehrer.": 150,
    },
    "es": {
        "Tenemos que tomar una decisión.": 40,
        "El gobierno ha tomado una decisión.": 10,
        "Tenemos que hacer el trabajo.": 60,
        "Los niños comen una manzana.": 60,
    },
}


def repeated(counts):
    return "\n\n".join(sentence for sentence, count in counts.items() for _ in range(count))


def store(service, name, lang, text, **translations):
    service.corpora.ensure(name, lang)
    job = service.corpora.add_documents(name, [{"name": "text", "text": text, "translations": translations}])
    assert service.finish(job).state == "done"


def stocked_app(folder, *languages):
    app = create_app(Settings(data_dir=folder, build_processes=1))
    for lang in languages:
        store(app.extensions["collocant"], f"sample-{lang}", lang, repeated(SENTENCES[lang]))
    return app
