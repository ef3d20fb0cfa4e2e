"""Each command once, in an order that leaves the corpus and the glossary for the other interfaces."""

import shlex

import click

from benchmarks import europarl
from benchmarks.paths.inputs import WORDS
from benchmarks.running import command
from collocant.cli.root import root

# `extraction` and `corpora` time the first two. The others download, or only print what the code holds.
UNTIMED = {"serve", "worker", "corpus pull", "models install", "openapi"}
LINES = {
    "corpus add": "europarl texts",
    "corpus add, one file": "other a.en.txt",
    "corpus list": "",
    "corpus share": "europarl",
    "corpus unshare": "europarl",
    "corpus documents": "europarl",
    "corpus collocations": "europarl",
    "corpus collocations, length 3": "europarl --length 3",
    "corpus translations": "europarl --to fr --limit 20",
    "corpus memory": "europarl --to fr",
    "corpus rebuild": "europarl",
    "corpus add, a second file": "other b.en.txt",
    "corpus remove": "other b.en.txt",
    "glossary create": "terms --lang en",
    "glossary update": "terms --to fr",
    "glossary share": "terms",
    "glossary unshare": "terms",
    "glossary import": "terms terms.csv",
    "glossary list": "",
    "glossary search": "terms risk",
    "glossary add": "terms 'heavy rain' 'fortes pluies'",
    "glossary edit": "terms 1 --note checked",
    "glossary remove": "terms 1",
    "glossary export": "terms",
    "terms list": "europarl --to fr",
    "terms accept": "europarl 'internal market' --glossary accepted --to fr",
    "terms reject": "europarl 'internal market'",
    "terms rejected": "europarl",
    "terms restore": "europarl 'internal market'",
    "extract": "a.en.txt",
    "collocates": "argument",
    "fill": "'? a decision'",
    "dictionary": "words.txt",
    "align": "a.en.txt a.fr.txt",
    "translate": "'play a role' --to fr",
    "check": "a.en.txt",
    "qa": "fr.po --no-wording",
    "exercises": "argument",
    "mark": "'They [made] a decision.' reached",
    "models list": "",
    "doctor": "",
    "backup": "backup.tar",
}
ON_A_COPY = {"restore": "backup.tar", "corpus delete": "europarl --yes", "glossary delete": "terms --yes"}


def _names(group, path=""):
    for name, member in group.commands.items():
        yield from _names(member, f"{path}{name} ") if isinstance(member, click.Group) else [path + name]


def time_commands(folder, inputs):
    """Seconds by command."""
    missing = set(_names(root)) - UNTIMED - {name.partition(",")[0] for name in LINES | ON_A_COPY}
    assert not missing, f"Not timed: {missing}"
    europarl.write_folder(folder / "texts", inputs.documents, ("en", "fr"))
    terms = (line.split(",") for line in inputs.terms.splitlines()[1:])
    files = {
        "a.en.txt": inputs.english,
        "a.fr.txt": inputs.french,
        "b.en.txt": inputs.text(),
        "terms.csv": inputs.terms,
        "fr.po": "".join(f'msgid "A {term}."\nmsgstr "Un {other}."\n\n' for term, other in terms),
        "words.txt": "\n".join(WORDS),
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return {
        f"collocant {name}": [
            command(*shlex.split(f"{name.partition(',')[0]} {line}"), cwd=folder, data_dir=data).seconds
        ]
        for lines, data in ((LINES, folder / "data"), (ON_A_COPY, folder / "copy"))
        for name, line in lines.items()
    }
