"""Model-written text in the layout and with the faults of NLTK's corpora."""

from collocant.languages import LANGUAGES
from collocant.parsing import models
from collocant.settings import Settings

EUROPARL = {
    "europarl_raw/README": "A sample.",
    "europarl_raw/english/ep-00-01-17.en": " \nWe took a decision .\nI accept the Council ' s argument .\n",
    "europarl_raw/french/ep-00-01-17.fr": " \nNous avons pris une décision .\nJ' accepte l ' argument du Conseil .\n",
    "europarl_raw/german/ep-00-01-17.de": " \nWir faßten einen Beschluß .\nIch akzeptiere das Argument des Rates .\n",
    "europarl_raw/german/ep-00-01-20.de": " \nWir stellen eine Frage .\nSie geben eine Antwort .\n",
    "europarl_raw/danish/ep-00-01-17.da": " \nVi traf en beslutning .\n",
}
GENERAL = {
    "abc/README": "News.",
    "abc/rural.txt": b"Heavy rain fell at 5\xb0C.\r\nFarmers were glad.\r\n\r\nFarmers were glad.\r\n",
    "masc_tagged/categories.txt": "written/essay.txt essays\nwritten/offer.txt spam\n",
    "masc_tagged/written/essay.txt": "She_PRP did_VBD n't_RB make_VB a_DT well_RB -_- known_JJ argument_NN ._. \n",
    "masc_tagged/written/offer.txt": "Claim_VB your_PRP$ prize_NN !_. \n",
    "state_union/1970-Speech.txt": b"The Nation\xa1\xa6s hope\xa1Xpeace. (Applause.)\n",
}
EVERYDAY = {
    "framenet_v17/frame/Eating.xml": "<frame><definition>Someone eats.</definition></frame>",
    "framenet_v17/fulltext/Report.xml": "<sentence><text>The plant was inspected .</text></sentence>",
    "framenet_v17/lu/lu1.xml": f"""<lexUnit>
        <sentence><text>She did n't eat her breakfast . </text><annotationSet status="UNANN"/></sentence>
        <sentence><text>` Fish &amp; chips , &quot; he said . </text></sentence>
        <sentence><text>We cooked a meal . &quot; </text></sentence>
        <sentence><text>It went on{" and on" * 12} . </text></sentence></lexUnit>""",
    "framenet_v17/lu/lu2.xml": "<lexUnit><sentence><text>She did n't eat her breakfast .</text></sentence></lexUnit>",
    "wordnet/LICENSE": "WordNet's terms.",
    "wordnet/index.noun": "exam n 1 1 @ 1 0 07197021",
    "wordnet/data.noun": '07197021 10 n 01 exam 0 000 | a test, or "paper"; "she passed the exam"; "a hard exam"  \n',
}
PACKAGE = EUROPARL | GENERAL | EVERYDAY


def settings_with(folder, languages, **more):
    """Downloads go to `folder`. Only these languages have a model, and no other can be fetched."""
    shared = Settings()
    (folder / "models").mkdir(exist_ok=True)
    (shared.models_dir / "engine").mkdir(parents=True, exist_ok=True)
    (folder / "models" / "engine").symlink_to(shared.models_dir / "engine")
    for lang in languages:
        install(folder, lang)
    pipelines = {lang: str(folder / lang) for lang in LANGUAGES}
    return Settings(data_dir=folder / "data", models_dir=folder / "models", model=pipelines, build_processes=1, **more)


def install(folder, lang):
    (folder / lang).symlink_to(models.install(Settings(), lang))
