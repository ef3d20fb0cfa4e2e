"""Model-written corpora, glossaries and files, under the names that the manual's examples use."""

import docx

from tests.checking.reference import SENTENCES, repeated
from tests.texts import DEBATE, WEATHER
from tests.translation.samples import ROWS

MORE_ROWS = [
    ("Italy took measures in 2004.", "L'Italie a pris des mesures en 2004.", "Italien hat 2004 Maßnahmen ergriffen."),
    (
        "The 8 cities must take measures.",
        "Les 8 villes doivent prendre des mesures.",
        "Die 8 Städte müssen Maßnahmen ergreifen.",
    ),
    ("Berlin has taken measures.", "Berlin a pris des mesures.", "Berlin hat Maßnahmen ergriffen."),
    ("Eva took a decision in 1999.", "Eva a pris une décision en 1999.", "Eva hat 1999 eine Entscheidung getroffen."),
]
EN, FR, DE = (list(side) for side in zip(*ROWS, *MORE_ROWS, strict=True))

NEWS = "\n\n".join(
    [DEBATE, WEATHER, "The mayor presented a strong plan and rejected a weak plan.", repeated(SENTENCES["en"])]
)

TMX = """<tmx version="1.4"><header srclang="en"/><body><tu>
<tuv xml:lang="en"><seg>The tenant must meet the conditions.</seg></tuv>
<tuv xml:lang="fr"><seg>Le locataire doit remplir les conditions.</seg></tuv>
</tu></body></tmx>"""

TBX = """<martif type="TBX" xml:lang="en"><text><body><termEntry>
<langSet xml:lang="en"><tig><term>sign a lease</term></tig></langSet>
<langSet xml:lang="fr"><tig><term>signer un bail</term></tig></langSet>
</termEntry></body></text></martif>"""

MANUAL = [
    ("Install a package with apt 2.", "Installez un paquet avec apt 2."),
    ("You can install a package in 5 steps.", "Vous pouvez installer un paquet en 5 étapes."),
    ("The configuration file has 12 lines.", "Le fichier de configuration a 12 lignes."),
    ("Edit the configuration file with Vim.", "Modifiez le fichier de configuration avec Vim."),
    ("GRUB reads a configuration file.", "GRUB lit un fichier de configuration."),
]

TEXT_FILES = {
    "manuals/guide.en.txt": "\n\n".join(english for english, _ in MANUAL),
    "manuals/guide.fr.txt": "\n\n".join(french for _, french in MANUAL),
    "README.md": "# Plans\n\nWe made a decision.",
    "docs/plan.md": "We talk about the plan.",
    "lesson.txt": "The children eat an apple. The board took a decision.",
    "texts/debate.txt": DEBATE,
    "texts/weather.txt": WEATHER,
    "terms.tbx": TBX,
    "my-project/tm/lease.tmx": TMX,
    "my-project/target/lease.tmx": TMX,
    "my-project/glossary/glossary.txt": "",
}
WORD_FILES = {"report.en.docx": EN, "report.fr.docx": FR}


def store_starters(server):
    server.store("general-en", [{"name": "news", "text": NEWS}])
    translations = {"fr": " ".join(FR), "de": " ".join(DE)}
    server.store("europarl-sample", [{"name": "debates", "text": " ".join(EN), "translations": translations}])
    server.post("/glossaries", {"name": "course", "lang": "en"}).raise_for_status()
    server.post("/glossaries/course/entries", {"phrase": "make a decision"}).raise_for_status()


def write_files(folder):
    for name, text in TEXT_FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    for name, paragraphs in WORD_FILES.items():
        document = docx.Document()
        for paragraph in paragraphs:
            document.add_paragraph(paragraph)
        document.save(folder / name)
