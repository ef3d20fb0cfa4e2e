"""Ties what `analyse` finds to `RULES_VERSION`, on which stored counts and cached answers depend.

parses/ holds parses of the cases' sentences, and each language's digest of their analysis. The parses are stored so
that the digests depend on no parser or processor. A test compares the digests, and `python -m evaluation.rules` records
new ones, but only for a new version or a new language.
"""

import gzip
import hashlib
import json
from dataclasses import asdict
from pathlib import Path

from collocant.grammar.analysis import RULES_VERSION, analyse_all
from collocant.languages import LANGUAGES
from collocant.parsing.parsers import Parsers
from collocant.parsing.sentence import Sentence
from collocant.settings import Settings
from evaluation.data import CASES, read_lines, read_rows
from evaluation.measures.slips import unbracketed
from tests.grammar import notation

FOLDER = Path(__file__).with_name("parses")
CASE_FILES = ("constructions.tsv", "slips.tsv", "right.tsv")


def digest(lang: str, folder: Path = FOLDER) -> str:
    """The digest of all that an index keeps of the stored parses: each word's lemma and class, and the pairs."""
    sentences = [Sentence(**json.loads(line)) for line in read_lines(folder / f"{lang}.jsonl.gz")]
    found = [(tree.lemmas, tree.pos, sorted(pairs)) for tree, pairs in analyse_all(sentences, lang)]
    return hashlib.sha256(json.dumps(found).encode()).hexdigest()[:16]


def recorded(folder: Path = FOLDER) -> tuple[str, dict[str, str]]:
    """The version of the rules that was last recorded, and its digest for each language."""
    record = json.loads((folder / "digests.json").read_bytes())
    return record["version"], record["digests"]


def record(folder: Path = FOLDER) -> None:
    version, digests = recorded(folder)
    if version != RULES_VERSION:
        digests = {}
    if changed := [lang for lang in LANGUAGES if lang in digests and digest(lang, folder) != digests[lang]]:
        raise SystemExit(f"`analyse` has changed for {', '.join(changed)}. Raise RULES_VERSION from {version} first.")
    for lang in LANGUAGES.keys() - digests.keys():
        lines = "".join(json.dumps(asdict(sentence), ensure_ascii=False) + "\n" for sentence in _parses(lang))
        (folder / f"{lang}.jsonl.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))
        digests[lang] = digest(lang, folder)
    text = json.dumps({"version": RULES_VERSION, "digests": digests}, indent=2, sort_keys=True)
    (folder / "digests.json").write_text(text + "\n", encoding="utf-8")


def _parses(lang: str) -> list[Sentence]:
    """The parser's, whose mistakes reach the repairs, and the written ones with which the rules are tested."""
    rows = (row for name in CASE_FILES for row in read_rows(CASES / name) if row["lang"] == lang)
    parsed = Parsers(Settings()).get(lang).parse([unbracketed(row["sentence"]) for row in rows])
    written = [notation.sentence(case.parse, lang) for case in notation.constructions() if case.lang == lang]
    return [*(sentence for sentences in parsed for sentence in sentences), *written]


if __name__ == "__main__":
    record()
