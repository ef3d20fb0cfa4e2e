"""The Europarl text of the data folder, as running text with a sitting per document."""

from pathlib import Path

from evaluation.data import europarl_sittings


def sittings(data: Path) -> dict[str, tuple[str, str]]:
    """Each sitting's English and French, with an agenda item per paragraph."""
    return dict(europarl_sittings(data))


def a_tenth(documents: dict) -> dict:
    return dict(list(documents.items())[::10])


def write_folder(folder: Path, documents: dict[str, tuple[str, str]], languages=("en",)) -> Path:
    folder.mkdir(parents=True)
    for name, texts in documents.items():
        for lang, text in zip(languages, texts, strict=False):
            (folder / f"{name}.{lang}.txt").write_text(text, encoding="utf-8")
    return folder
