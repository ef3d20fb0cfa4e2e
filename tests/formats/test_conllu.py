import pytest

from tests.formats.samples import cause_of, read

TREEBANK = """1 Oui oui INTJ _ _ 0 root _ _

# text = Il parle du café.
1 Il il PRON _ _ 2 nsubj _ _
2 parle parler VERB V Number=Sing|Person=3 0 root _ _
2.1 parle parler VERB _ _ _ _ 0:root _
3-4 du _ _ _ _ _ _ _ _
3 de de ADP _ _ 5 case _ _
4 le le DET _ _ 5 det _ _
5 café café NOUN _ _ 2 obl:arg _ SpaceAfter=No
6 . . PUNCT _ _ 2 punct _ _
"""


def tabbed(source):
    return "\n".join(line if line.startswith("#") else line.replace(" ", "\t") for line in source.split("\n"))


@pytest.mark.parametrize("source", [TREEBANK, TREEBANK.replace("# text", "# other"), TREEBANK.replace("= Il", "= On")])
def test_parses_are_kept_and_placed_in_the_text(source):
    [document] = read("a.conllu", tabbed(source))
    sentence = document.sentences[1]
    assert document.text == "Oui\nIl parle du café."
    assert (sentence.offset, sentence.scheme) == (4, "treebank")
    written = [sentence.text[start:end] for start, end in zip(sentence.starts, sentence.ends, strict=True)]
    assert written == ["Il", "parle", "du", "du", "café", "."]
    assert sentence.lemmas == ["il", "parler", "de", "le", "café", "."]
    assert sentence.heads == [1, 1, 4, 4, 1, 1]
    assert sentence.labels == ["nsubj", "ROOT", "case", "det", "obl:arg", "punct"]
    assert sentence.features[:2] == ["", "Number=Sing|Person=3"]


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ("2 nsubj", "9 nsubj", "no head"),
        ("2 nsubj", "_ nsubj", "no head"),
        ("2 obl", "4 obl", "cycle"),
        (" 2 punct _ _", "", "columns"),
        ("6 . .", "1 . .", "numbered"),
        ("3-4", "3-9", "multiword"),
    ],
)
def test_a_broken_sentence_is_located(good, bad, cause):
    message = cause_of("a.conllu", tabbed(TREEBANK.replace(good, bad)))
    assert "line 3" in message
    assert cause in message
