"""CoNLL-U: sentences that come with their parses."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import BinaryIO

import conllu
from conllu.exceptions import ParseException

from collocant.errors import InvalidInputError
from collocant.formats.text import lines, open_text
from collocant.parsing.sentence import Sentence

_COLUMNS = 10


def read_conllu(file: BinaryIO) -> Iterator[Sentence]:
    """Reads the sentences of a treebank, each with offset 0."""
    with open_text(file) as text:
        for blank, group in groupby(enumerate(lines(text), 1), key=lambda numbered: numbered[1].isspace()):
            block = list(group)
            if blank or all(line.startswith("#") for _, line in block):
                continue
            try:
                yield _sentence(conllu.parse_token_and_metadata("".join(line for _, line in block)))
            except (ParseException, ValueError) as error:
                raise InvalidInputError(f"The sentence at line {block[0][0]} is not CoNLL-U: {error}.") from error


def _sentence(tokens: conllu.TokenList) -> Sentence:
    if any(len(token) < _COLUMNS for token in tokens):
        raise ValueError(f"a line has fewer than {_COLUMNS} columns separated by tabs")
    words = [token for token in tokens if isinstance(token["id"], int)]
    heads = _heads(words)
    written = _written_tokens(tokens)
    text = tokens.metadata.get("text") or ""
    spans = _spans(written, text)
    if spans is None:
        text = "".join(token["form"] + _space_after(token) for token, _ in written).rstrip(" ")
        spans = _spans(written, text)
    if spans is None or len(spans) != len(words):
        raise ValueError("a multiword token names words that are not there")
    return Sentence(
        text=text,
        offset=0,
        scheme="treebank",
        starts=[start for start, _ in spans],
        ends=[end for _, end in spans],
        words=[_clean(word["form"]) for word in words],
        lemmas=[_clean(word["form"] if word["lemma"] == "_" else word["lemma"]) for word in words],
        pos=[word["upos"] for word in words],
        tags=[word["xpos"] or word["upos"] for word in words],
        features=["|".join(f"{key}={value}" for key, value in (word["feats"] or {}).items()) for word in words],
        heads=heads,
        labels=[word["deprel"] if word["head"] else "ROOT" for word in words],
    )


def _heads(words: list[conllu.Token]) -> list[int]:
    """Gives the index of each word's head. A root is its own head."""
    if not words or [word["id"] for word in words] != list(range(1, len(words) + 1)):
        raise ValueError("its words are not numbered from 1 (a blank line must separate sentences)")
    if any(word["head"] not in range(len(words) + 1) for word in words):
        raise ValueError("a word has no head in the sentence (send text that is not parsed as plain text)")
    heads = [word["head"] - 1 if word["head"] else index for index, word in enumerate(words)]
    ancestors = heads
    for _ in range(len(heads).bit_length()):
        ancestors = [ancestors[it] for it in ancestors]
    if any(words[it]["head"] for it in ancestors):
        raise ValueError("its heads form a cycle")
    return heads


def _written_tokens(tokens: conllu.TokenList) -> list[tuple[conllu.Token, int]]:
    """Gives the tokens as they stand in the text, each with its number of words: "du" holds "de" and "le"."""
    written, covered = [], 0
    for token in tokens:
        match token["id"]:
            case (first, "-", last):
                written.append((token, min(last - first + 1, len(tokens))))
                covered = last
            case int(number) if number > covered:
                written.append((token, 1))
    return written


def _spans(written: list[tuple[conllu.Token, int]], text: str) -> list[tuple[int, int]] | None:
    spans, end = [], 0
    for token, size in written:
        if (start := text.find(token["form"], end)) < 0:
            return None
        end = start + len(token["form"])
        spans += [(start, end)] * size
    return spans


def _space_after(token: conllu.Token) -> str:
    return "" if (token["misc"] or {}).get("SpaceAfter") == "No" else " "


def _clean(word: str) -> str:
    return unicodedata.normalize("NFC", word).replace("’", "'")
